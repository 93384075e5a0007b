"""The texts that the picker reads, in training and in a turn, and what sways its odds."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from dora.dialogue.faq import FaqEntry, gist

T = TypeVar("T")

MOST_OPTIONS = 30  # entries or services; each costs a pass of the picker, once
_MOST_WORDS = 48


def of_turn(text: str) -> str:
    """A long turn's question comes last."""
    return gist(" ".join(text.split()[-_MOST_WORDS:]))


def of_entry(entry: FaqEntry) -> str:
    return gist(f"{entry.question} {entry.answer}")


def of_service(label: str, description: str) -> str:
    return gist(f"{label} {description}")


def favouring(odds: Mapping[T, float], some: Collection[T], times: float) -> dict[T, float]:
    """The odds once other evidence has spoken for some of the options."""
    weighed = {each: odd * (times if each in some else 1) for each, odd in odds.items()}
    total = 1 - sum(odds.values()) + sum(weighed.values())
    return {each: odd / total for each, odd in weighed.items()}
