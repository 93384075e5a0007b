"""End-to-end entries of the MultiWOZ leaderboard's standard table, on the test split."""

from typing import NamedTuple


class Entry(NamedTuple):
    name: str
    inform: float
    success: float
    bleu: float

    @property
    def combined(self) -> float:
        return (self.inform + self.success) / 2 + self.bleu


PUBLISHED = (
    Entry("DiactTOD", 89.5, 84.2, 17.5),
    Entry("RewardNet", 87.6, 81.5, 17.6),
    Entry("GALAXY", 85.4, 75.7, 19.6),
    Entry("PPTOD", 83.1, 72.7, 18.2),
    Entry("UBAR", 83.4, 70.3, 17.6),
    Entry("DoTS", 80.4, 68.7, 16.8),
    Entry("MinTL", 73.7, 65.4, 19.4),
)
