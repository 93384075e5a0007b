"""A run's figures as text: a table for the terminal, and a section of a Markdown page."""

import math
import os
from dataclasses import dataclass
from pathlib import Path

import jinja2

from dora.errors import DoraError
from dora.evaluation.bench.figures import Figures
from dora.evaluation.bench.plot import plot
from dora.evaluation.bench.workload import CLIENTS

BEGIN = "<!-- dora bench --page writes from here -->"
END = "<!-- to here -->"

MEANINGS = {
    "p50_ms": "One whole engine turn, SQL included: the median",
    "p99_ms": "Its 99th percentile",
    "padded_ms": "The costliest of 15 texts that are padded to the limit",
    "http_p50_ms": "The same turns through /turn on loopback",
    "floor_p50_ms": "The encoder's pass alone",
    "paper_p50_ms": "The paper preset in fp32 torch",
    "t5_p50_ms": "t5-small in fp32 torch, reading the history",
    "t5_int8_p50_ms": "The same as int8 in CTranslate2",
    "sample_p50_ms": "The engine, on just the baselines' turns",
    "turns_per_second": f"Over HTTP, with {CLIENTS} conversations at once",
    "load_p99_ms": "Their 99th percentile",
    "load_errors": "Their turns that got no 200",
    "cuda_turns_per_second": f"The engine on CUDA, in batches of {CLIENTS}",
    "rss_mb": "One worker's memory after the load",
    "ready_seconds": "From launch to /readyz",
}


@dataclass(frozen=True)
class Sizing:
    """Arithmetic for a million conversations a day."""

    figures: Figures
    conversations = 1_000_000
    peak = 5  # the busiest hour's rate over the day's mean
    busy = 0.6  # the share of a worker's throughput that the peak may take
    ttl = 3600

    @property
    def mean_rate(self) -> float:
        return self.conversations * self.figures.turns_per_conversation / 86_400

    @property
    def peak_rate(self) -> float:
        return self.peak * self.mean_rate

    @property
    def sessions(self) -> float:
        return self.peak * self.conversations * self.ttl / 86_400

    @property
    def state_bytes(self) -> float:
        return max(point.state_bytes for point in self.figures.by_turn)

    def workers(self, turns_per_second: float) -> int:
        return math.ceil(self.peak_rate / (self.busy * turns_per_second))


def table(figures: Figures) -> str:
    lines = [
        f"{key:<22}{_shown(getattr(figures, key)):>9}  {what}" for key, what in MEANINGS.items()
    ]
    lines += ["", *(f"{name:<34}{_shown(ratio):>7}" for name, ratio in figures.ratios.items())]
    method = (
        f"{figures.turns} turns, {figures.baseline_turns} of them by the baselines; "
        f"threads: {figures.threads}; sessions: {figures.sessions}; CPU: {figures.machine.cpu}"
    )
    return "\n".join([*lines, "", method])


def check_page(page: Path) -> None:
    """So that a mistake shows before the minutes of measuring."""
    if page.suffix != ".md" or page.is_dir():
        raise DoraError(f"{page} is not a Markdown file; give --page a name that ends in .md")
    if not os.access(page if page.exists() else page.parent, os.W_OK):
        raise DoraError(f"cannot write {page}; give --page a file in a folder that you can write")


def write_page(page: Path, figures: Figures) -> None:
    """Replace what an earlier run wrote, or add to the end. The plot is written beside the page."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    environment.filters["shown"] = _shown
    image = page.with_suffix(".svg")
    section = environment.get_template("figures.md.jinja").render(
        figures=figures, meanings=MEANINGS, sizing=Sizing(figures), image=image.name
    )
    try:
        text = page.read_text(encoding="utf-8") if page.exists() else ""
        before, _, rest = text.partition(BEGIN)
        after = rest.partition(END)[2] or "\n"
        image.write_text(plot(figures.by_turn), encoding="utf-8")
        page.write_text(f"{before}{BEGIN}\n\n{section}\n\n{END}{after}", encoding="utf-8")
    except (OSError, UnicodeError) as error:
        raise DoraError(f"cannot write {page} ({error}); change --page") from None


def _shown(number: float | None) -> str:
    """To about three figures, which is more than a second run repeats."""
    if number is None:
        return "null"
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"
