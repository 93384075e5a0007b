"""End-to-end entries of the MultiWOZ leaderboard's standard table, on the test split."""

from typing import NamedTuple


class Entry(NamedTuple):
    name: str
    inform: float
    success: float
    bleu: float
    combined: float


PUBLISHED = (
    Entry("DiactTOD", 89.5, 84.2, 17.5, 104.4),
    Entry("RewardNet", 87.6, 81.5, 17.6, 102.2),
    Entry("GALAXY", 85.4, 75.7, 19.6, 100.2),
    Entry("PPTOD", 83.1, 72.7, 18.2, 96.1),
    Entry("UBAR", 83.4, 70.3, 17.6, 94.4),
    Entry("DoTS", 80.4, 68.7, 16.8, 91.4),
    Entry("MinTL", 73.7, 65.4, 19.4, 89.0),
)
