"""The papers' claims about Success, each as a difference between two of our runs."""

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


def difference(better: str, worse: str) -> tuple[float, float, float]:
    """In points of Success, with the ends of a 95% paired bootstrap interval."""
    gaps = 100 * (np.array(list(better), int) - np.array(list(worse), int))
    means = np.random.default_rng(0).choice(gaps, (RESAMPLES, len(gaps))).mean(1)
    low, high = np.quantile(means, [0.025, 0.975])
    return float(gaps.mean()), float(low), float(high)


def verdict(low: float, high: float) -> str:
    if low > 0:
        return "Held"
    return "**Did not hold**: the reverse" if high < 0 else "**Not shown**: it may be zero"
