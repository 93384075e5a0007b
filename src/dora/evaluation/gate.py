"""CASPI's safety promise, checked: P(new >= old - zeta) >= 1 - delta, by a paired bootstrap."""

from dataclasses import dataclass

import numpy as np

from dora.evaluation.scores.bootstrap import measures, resample
from dora.evaluation.scores.totals import Scores

RESAMPLES = 10_000


@dataclass(frozen=True, kw_only=True)
class Verdict:
    passed: bool
    measure: str
    old: float
    new: float
    lower_bound: float  # of new - old, with confidence 1 - delta
    zeta: float
    delta: float
    dialogues: int


def compare(old: Scores, new: Scores, *, measure: str, zeta: float, delta: float) -> Verdict:
    """Each resample draws the same dialogues from both runs, so their difficulty cancels."""
    if [d.id for d in old.per_dialogue] != [d.id for d in new.per_dialogue]:
        raise ValueError("a paired bootstrap needs both runs to cover the same dialogues")
    before, after = (resample(run.per_dialogue, resamples=RESAMPLES)[measure] for run in (old, new))
    # Rounded, so that a difference of exactly zeta does not fail on floating-point noise.
    bound = round(float(np.quantile(after - before, delta, method="lower")), 9)
    return Verdict(
        passed=bound >= -zeta,
        measure=measure,
        old=round(measures(old.per_dialogue)[measure], 2),
        new=round(measures(new.per_dialogue)[measure], 2),
        lower_bound=round(bound, 3),
        zeta=zeta,
        delta=delta,
        dialogues=old.dialogues,
    )
