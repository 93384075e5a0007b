"""The scores of a whole run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal

from dora.dialogue.schema import DOMAINS
from dora.evaluation.scores.bootstrap import DialogueScore
from dora.evaluation.scores.predictions import Missing
from dora.evaluation.scores.success import Outcome

FORMAT_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Scores:
    """Rates are percentages. The state's scores are None when the predictions lack states."""

    dialogues: int
    turns: int
    inform: float
    success: float
    bleu: float
    combined: float
    joint_goal_accuracy: float | None
    slot_f1: float | None
    slot_precision: float | None  # a fraction, as the public evaluator has it
    slot_recall: float | None
    unrequested: float  # per dialogue
    unrequested_clerks: float
    voice: Literal["phrases", "model"] | None = None  # a predictions file does not tell
    fallback_rate: float | None = None  # likewise; the phrase book never falls back
    spam: Mapping[str, float]  # Inform and Success of the same states with every placeholder
    clerks: Mapping[str, float]  # those of the corpus's own replies and states
    intervals: Mapping[str, Sequence[float]]
    states: Literal["predicted", "gold"]
    active_domains: Literal["inferred", "given"]
    missing: Missing
    warnings: Sequence[str]
    by_domain: Mapping[str, Mapping[str, float]]
    by_turn: Sequence[Mapping[str, float]]
    richness: Mapping[str, float]
    causes: Sequence[Mapping[str, Any]]
    wrong_slots: Mapping[str, int]  # the turns on which each slot differs from the gold state
    per_dialogue: Sequence[DialogueScore] = field(repr=False)

    def as_json(self) -> dict[str, Any]:
        shown = {f.name: getattr(self, f.name) for f in fields(self) if f.repr}
        return {"format_version": FORMAT_VERSION, **shown, "missing": asdict(self.missing)}


def percent(flags: Iterable[bool]) -> float:
    counts = Counter(flags)
    return round(100 * counts[True] / max(counts.total(), 1), 1)


def rates(outcomes: Sequence[Outcome]) -> dict[str, float]:
    return {
        "inform": percent(outcome.inform for outcome in outcomes),
        "success": percent(outcome.success for outcome in outcomes),
        "unrequested": round(sum(outcome.unrequested for outcome in outcomes) / len(outcomes), 3),
    }


def by_domain(outcomes: Sequence[Outcome]) -> dict[str, dict[str, float]]:
    return {
        domain: {
            "dialogues": len(wanting),
            "inform": percent(outcome.domains[domain].match for outcome in wanting),
            "success": percent(outcome.succeeded(domain) for outcome in wanting),
        }
        for domain in DOMAINS
        if (wanting := [outcome for outcome in outcomes if domain in outcome.domains])
    }


def by_turn(dialogues: Sequence[DialogueScore]) -> list[dict[str, float]]:
    """Joint goal accuracy at each depth."""
    depths = defaultdict(list)
    for dialogue in dialogues:
        for depth, turn in enumerate(dialogue.tracking, start=1):
            depths[depth].append(not turn.wrong)
    return [
        {"turn": depth, "turns": len(right), "joint_goal_accuracy": percent(right)}
        for depth, right in depths.items()
    ]


def slot_scores(dialogues: Sequence[DialogueScore]) -> tuple[float, float, float]:
    """Precision, recall and F1, pooled over all turns."""
    turns = [turn for dialogue in dialogues for turn in dialogue.tracking]
    agreed = sum(turn.agreed for turn in turns)
    predicted, gold = sum(turn.predicted for turn in turns), sum(turn.gold for turn in turns)
    f1 = 200 * agreed / max(predicted + gold, 1)
    return round(agreed / max(predicted, 1), 4), round(agreed / max(gold, 1), 4), round(f1, 2)


def wrong_slots(dialogues: Sequence[DialogueScore]) -> dict[str, int]:
    slots = (slot for dialogue in dialogues for turn in dialogue.tracking for slot in turn.wrong)
    return dict(Counter(map("-".join, slots)).most_common())
