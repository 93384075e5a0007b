"""The headline measures from each dialogue's counts, and their spread over resampled dialogues."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dora.evaluation.scores.causes import Failure
from dora.evaluation.scores.language import bleu
from dora.evaluation.scores.success import Outcome
from dora.evaluation.scores.tracking import Comparison

MEASURES = ("inform", "success", "bleu", "combined", "joint_goal_accuracy", "unrequested")


@dataclass(frozen=True, slots=True, kw_only=True)
class DialogueScore:
    id: str
    outcome: Outcome
    failures: tuple[Failure, ...]
    active: tuple[tuple[str, ...], ...]  # by turn
    tracking: tuple[Comparison, ...]  # by turn
    bleu_counts: tuple[int, ...]


def measures(dialogues: Sequence[DialogueScore]) -> dict[str, float]:
    return dict(zip(MEASURES, _measures(_counts(dialogues).sum(axis=0).tolist()), strict=True))


def resample(
    dialogues: Sequence[DialogueScore], *, resamples: int, seed: int = 0
) -> dict[str, NDArray[np.float64]]:
    """Each measure on each resample. Runs over the same dialogues are paired by their seed."""
    counts, random = _counts(dialogues), np.random.default_rng(seed)
    draws = (random.integers(len(counts), size=len(counts)) for _ in range(resamples))
    values = np.array([_measures(counts[draw].sum(axis=0).tolist()) for draw in draws])
    return dict(zip(MEASURES, values.T, strict=True))


def intervals(dialogues: Sequence[DialogueScore]) -> dict[str, list[float]]:
    """95% percentile intervals."""
    return {
        name: np.quantile(values, [0.025, 0.975]).round(2).tolist()
        for name, values in resample(dialogues, resamples=1000).items()
    }


def _counts(dialogues: Sequence[DialogueScore]) -> NDArray[np.int64]:
    rows = [
        (
            *(1, d.outcome.inform, d.outcome.success, d.outcome.unrequested),
            *(len(d.tracking), sum(not turn.wrong for turn in d.tracking), *d.bleu_counts),
        )
        for d in dialogues
    ]
    return np.array(rows, dtype=np.int64)


def _measures(sums: Sequence[int]) -> tuple[float, ...]:
    dialogues, informed, succeeded, unrequested, turns, joint, *bleu_counts = sums
    inform, success = 100 * informed / dialogues, 100 * succeeded / dialogues
    fluency = bleu(bleu_counts)
    combined = (inform + success) / 2 + fluency
    return inform, success, fluency, combined, 100 * joint / max(turns, 1), unrequested / dialogues
