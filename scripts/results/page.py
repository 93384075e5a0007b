"""Writes the page from the runs that have finished, and names those that have not."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from scripts.results.claims import CLAIMS, FEWEST_STEPS, difference, verdict
from scripts.results.plan import PLAN, RULES, Experiment
from scripts.results.records import Record, Scored, read_record

_DIGITS = {"inform": 1, "success": 1, "bleu": 1, "combined": 1, "unrequested": 2}

Scores = Mapping[str, Mapping[str, Scored]]
"""By run, and then by rules."""


def render(work: Path, scope: str) -> str:
    found = {name: record for name in PLAN if (record := read_record(work / name))}
    scores = {
        name: record.scores[scope] for name, record in found.items() if scope in record.scores
    }
    records = {name: found[name] for name in scores}
    every = [scored for some in scores.values() for scored in some.values()]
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
        rewards=[(PLAN[name].label, r.reward) for name, r in records.items() if r.reward],
    )


def _table(scores: Scores) -> str:
    rows, absent = [], []
    for experiment in PLAN.values():
        done = scores.get(experiment.name, {})
        rows += [_row(experiment.label, r, done[r]) for r in RULES if r in done]
        if lacking := [rules for rules in experiment.rules if rules not in done]:
            partly = f" with rules {' or '.join(lacking)}" if done else ""
            absent.append(f"`{experiment.name}`{partly}")
    head = ["| Run | Rules | Inform | Success | BLEU | Combined | Unrequested |", "|---" * 7 + "|"]
    parts = ["\n".join(head + rows)] * bool(rows)
    parts += [f"**Not run:** {', '.join(absent)}."] * bool(absent)
    return "\n\n".join(parts)


def _row(label: str, rules: str, scored: Scored) -> str:
    cells = [
        "{:.{n}f} ({:.{n}f} to {:.{n}f})".format(scored.measures[m], *scored.intervals[m], n=digits)
        for m, digits in _DIGITS.items()
    ]
    return f"| {label} | `{rules}` | {' | '.join(cells)} |"


def _claims(scores: Scores, records: Mapping[str, Record]) -> Iterator[tuple[str, str, str]]:
    for claim in CLAIMS:
        better = scores.get(claim.better, {}).get(claim.rules)
        worse = scores.get(claim.worse, {}).get("none")
        if not (better and worse):
            yield claim.text, "", "Not run"
        elif any(
            PLAN[name].after and records[name].steps < FEWEST_STEPS
            for name in (claim.better, claim.worse)
        ):
            yield claim.text, "", "Too short to tell"
        else:
            gap, low, high = difference(better.successes, worse.successes)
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
