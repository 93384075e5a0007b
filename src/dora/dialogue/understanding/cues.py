"""Which domains a text plainly speaks of, whatever the tracker made of it."""

import re
from functools import lru_cache

from dora.dialogue.english import CUES, EVERYDAY
from dora.dialogue.spelling import Speller
from dora.dialogue.text import fold

PARKING = re.compile(r"\bcar ?park|\b(?:i|we|to|can) park\b|\bparking", re.IGNORECASE)

_SPELLER = Speller(word for words in CUES.values() for word in words)
_WEAK = {"see", "visit", "stay", "room", "table", "ride", "lift", "food", "dinner", "lunch", "hurt"}
_SHORTEST_TYPO = 5


@lru_cache(maxsize=256)
def cued(text: str, *, surely: bool = False) -> frozenset[str]:
    """`surely` leaves out the words that have other uses: "I see", "a lift"."""
    words = {meant for word in fold(PARKING.sub(" ", text)).split() for meant in _readings(word)}
    words -= _WEAK if surely else set()
    return frozenset(domain for domain, cues in CUES.items() if words & cues)


def _readings(word: str) -> tuple[str, ...]:
    slip = len(word) >= _SHORTEST_TYPO and word not in EVERYDAY
    # A slip of the finger seldom changes a word's first letter; "strain" is no train.
    near = [meant for meant in _SPELLER.corrections(word) if meant[0] == word[0]] if slip else []
    return (word.removesuffix("s"), *(meant for meant in near if len(meant) > _SHORTEST_TYPO))
