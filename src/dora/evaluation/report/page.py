"""Gathers what the report shows, and renders it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from dora.evaluation.corpus.dialogues import Dialogue, Exchange
from dora.evaluation.job import Evaluation
from dora.evaluation.replay import Trace
from dora.evaluation.report.published import PUBLISHED, Entry
from dora.evaluation.scores.bootstrap import DialogueScore
from dora.evaluation.scores.causes import Cause
from dora.evaluation.scores.states import slot_name, standard_state
from dora.evaluation.scores.summary import LABELS
from dora.evaluation.scores.totals import percent
from dora.evaluation.scores.tracking import flatten

_DEEPEST = 12  # few dialogues are longer, so the later turns are pooled


class _SlotRow(NamedTuple):
    slot: str
    ours: str | None
    gold: str | None
    wrong: bool


class _TurnView(NamedTuple):
    exchange: Exchange
    trace: Trace
    active: tuple[str, ...]
    slots: list[_SlotRow]


def render_report(evaluation: Evaluation, summary: Mapping[str, Any]) -> str:
    """`summary` is what `scores.json` holds."""
    scores = evaluation.scores
    ours = Entry("This run", scores.inform, scores.success, scores.bleu, scores.combined)
    failed = [
        (dialogue, score, list(_turns(dialogue, score, evaluation.replay.traces[dialogue.id])))
        for dialogue, score in zip(evaluation.dialogues, scores.per_dialogue, strict=True)
        if not score.outcome.success
    ]
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("report.html").render(
        run=summary,
        labels=LABELS,
        ours=ours,
        entries=sorted((ours, *PUBLISHED), key=lambda entry: -entry.combined),
        depths=list(_depths(evaluation)),
        failed=failed,
        all_causes=list(Cause),
    )


def _depths(evaluation: Evaluation) -> Iterator[dict[str, Any]]:
    """Tracking at each depth, and the Success of the dialogues that get so far."""
    scored = evaluation.scores.per_dialogue
    for depth in range(1, _DEEPEST + 1):
        end = None if depth == _DEEPEST else depth
        if reached := [score for score in scored if len(score.tracking) >= depth]:
            turns = [turn for score in reached for turn in score.tracking[depth - 1 : end]]
            yield {
                "label": f"{depth}{'' if end else '+'}",
                "turns": len(turns),
                "joint": percent(not turn.wrong for turn in turns),
                "success": percent(score.outcome.success for score in reached),
            }


def _turns(dialogue: Dialogue, score: DialogueScore, traces: list[Trace]) -> Iterator[_TurnView]:
    for exchange, trace, active, comparison in zip(
        dialogue.exchanges, traces, score.active, score.tracking, strict=True
    ):
        ours = flatten(standard_state(trace.belief))
        gold = flatten(standard_state(exchange.labelled))
        rows = [
            _SlotRow(
                " ".join(slot),
                ours.get(slot),
                gold.get(slot),
                (slot[0], slot_name(slot[1])) in comparison.wrong,
            )
            for slot in gold | ours
        ]
        yield _TurnView(exchange, trace, active, rows)
