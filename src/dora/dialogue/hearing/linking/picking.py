"""The texts that the picker reads, in training and in a turn."""

from dora.dialogue.faq import FaqEntry, gist

MOST_OPTIONS = 30  # entries or services; each costs a pass of the picker, once
_MOST_WORDS = 48


def of_turn(text: str) -> str:
    """A long turn's question comes last."""
    return gist(" ".join(text.split()[-_MOST_WORDS:]))


def of_entry(entry: FaqEntry) -> str:
    return gist(f"{entry.question} {entry.answer}")


def of_service(label: str, description: str) -> str:
    return gist(f"{label} {description}")
