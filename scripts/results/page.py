"""Writes the page from the runs that have finished, and names those that have not."""

from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path
from statistics import fmean

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from scripts.results.claims import CLAIMS, FEWEST_STEPS, difference, verdict
from scripts.results.plan import MOST_SEEDS, PLAN, RULES, Experiment
from scripts.results.records import Record, Scored, read_record, seeded

_DIGITS = {"inform": 1, "success": 1, "bleu": 1, "combined": 1, "unrequested": 2}

Scores = Mapping[str, Mapping[str, Mapping[int, Scored]]]
"""By run, by rules, and then by seed."""


def render(work: Path, scope: str) -> str:
    scores: dict[str, dict[str, dict[int, Scored]]] = {}
    records: dict[str, Record] = {}
    rewards = []
    for name, seed in product(PLAN, range(MOST_SEEDS)):
        if (record := read_record(seeded(work, seed) / name)) and scope in record.scores:
            records.setdefault(name, record)
            rewards += [(PLAN[name].label, seed, record.reward)] * bool(record.reward)
            for rules, scored in record.scores[scope].items():
                scores.setdefault(name, {}).setdefault(rules, {})[seed] = scored
    every = [s for run in scores.values() for seeds in run.values() for s in seeds.values()]
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template("page.md").render(
        scope=scope,
        clerks=every[0].measures["unrequested_clerks"] if every else None,
        int8="supervised" in records and records["supervised"].int8,
        table=_table(scores),
        fewest_steps=FEWEST_STEPS,
        claims=list(_claims(scores, records)),
        budgets=[_budget(PLAN[name], record) for name, record in records.items()],
        rewards=rewards,
    )


def _table(scores: Scores) -> str:
    rows, absent = [], []
    for experiment in PLAN.values():
        done = scores.get(experiment.name, {})
        rows += [_row(experiment.label, r, done[r]) for r in RULES if r in done]
        if lacking := [rules for rules in experiment.rules if rules not in done]:
            partly = f" with rules {' or '.join(lacking)}" if done else ""
            absent.append(f"`{experiment.name}`{partly}")
    columns = ["Run", "Rules", "Seeds", "Inform", "Success", "BLEU", "Combined", "Unrequested"]
    head = [f"| {' | '.join(columns)} |", "|---" * len(columns) + "|"]
    parts = ["\n".join(head + rows)] * bool(rows)
    parts += [f"**Not run:** {', '.join(absent)}."] * bool(absent)
    return "\n\n".join(parts)


def _row(label: str, rules: str, seeds: Mapping[int, Scored]) -> str:
    cells = []
    for measure, digits in _DIGITS.items():
        figures = [scored.measures[measure] for scored in seeds.values()]
        ranged = measure == "success" and figures[1:]
        spread = f" ({min(figures):.1f} to {max(figures):.1f})" if ranged else ""
        cells.append(f"{fmean(figures):.{digits}f}{spread}")
    return f"| {label} | `{rules}` | {len(seeds)} | {' | '.join(cells)} |"


def _claims(scores: Scores, records: Mapping[str, Record]) -> Iterator[tuple[str, str, str]]:
    for claim in CLAIMS:
        better = scores.get(claim.better, {}).get(claim.rules, {})
        worse = scores.get(claim.worse, {}).get("none", {})
        pairs = [
            (better[seed].successes, worse[seed].successes) for seed in better if seed in worse
        ]
        if not pairs:
            yield claim.text, "", "Not run"
        elif any(
            PLAN[name].after and records[name].steps < FEWEST_STEPS
            for name in (claim.better, claim.worse)
        ):
            yield claim.text, "", "Too short to tell"
        else:
            gap, low, high = difference(pairs)
            yield claim.text, f"{gap:+.1f} ({low:+.1f} to {high:+.1f})", verdict(low, high)


def _budget(experiment: Experiment, record: Record) -> tuple[str, ...]:
    return (
        f"`{experiment.name}`",
        f"`{experiment.after}`" if experiment.after else "",
        f"{record.minutes:.1f}",
        f"{record.steps:,}",
        f"{100 * record.fraction:.3g}%",
        record.machine or "see its `config.json`",
    )
