"""The papers' claims about Success, each as a difference between two of our runs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

RESAMPLES = 10_000
FEWEST_STEPS = 500  # of a run whose claim gets a verdict


class Claim(NamedTuple):
    text: str
    better: str
    worse: str
    rules: str = "none"  # of the better run; the other has none


CLAIMS = (
    Claim("DORA: REINFORCE raises Success (by 15.4 there)", "reinforce-none", "supervised"),
    Claim("DORA: the `base` action rate adds to that (0.7)", "reinforce-base", "reinforce-none"),
    Claim("DORA: the `weighted` action rate does (1.9)", "reinforce-weighted", "reinforce-none"),
    Claim("DORA: so does its action control (1.2)", "reinforce-none", "reinforce-none", "paper"),
    Claim("CASPI: the learned reward raises Success", "caspi", "supervised"),
    Claim("CASPI: its second loss adds to that", "caspi", "caspi-weights"),
    Claim("CASPI: it gains with half of that data", "caspi-half", "supervised-half"),
    Claim("CASPI: it gains with a quarter", "caspi-quarter", "supervised-quarter"),
)


def difference(pairs: Sequence[tuple[str, str]]) -> tuple[float, float, float]:
    """In points of Success, with the ends of a 95% paired bootstrap interval.

    Each pair is one seed's outcomes, the better run's first. Seeds and dialogues are resampled.
    """
    outcomes = np.array([[list(better), list(worse)] for better, worse in pairs], int)
    gaps, rng = 100 * (outcomes[:, 0] - outcomes[:, 1]), np.random.default_rng(0)
    seeds, dialogues = (rng.multinomial(n, [1 / n] * n, RESAMPLES) / n for n in gaps.shape)
    low, high = np.quantile(((seeds @ gaps) * dialogues).sum(1), [0.025, 0.975])
    return float(gaps.mean()), float(low), float(high)


def verdict(low: float, high: float) -> str:
    if low > 0:
        return "Held"
    return "**Did not hold**: the reverse" if high < 0 else "**Not shown**: it may be zero"
