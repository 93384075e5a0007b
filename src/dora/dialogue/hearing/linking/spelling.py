"""To the encoder a mistyped word is only pieces, so it is mended from the business's own words."""

from collections.abc import Callable, Iterable

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from dora.dialogue.english import EVERYDAY
from dora.dialogue.text import fold

_SHORTEST = 5  # letters
_STOPS = ".,;:!?"


def respelt(text: str, knows: Callable[[str], bool], texts: Callable[[], Iterable[str]]) -> str:
    """A word that the encoder lacks becomes the one in `texts` that is one slip away."""
    words = text.split(" ")
    bare = (word.rstrip(_STOPS).lower() for word in words)
    strange = {
        at: word
        for at, word in enumerate(bare)
        if len(word) >= _SHORTEST and word.isalpha() and word not in EVERYDAY and not knows(word)
    }
    own = sorted({word for each in texts() for word in fold(each).split()}) if strange else []
    for at, word in strange.items():
        if nearest := extractOne(word, own, scorer=OSA.distance, score_cutoff=1):
            words[at] = nearest[0] + words[at][len(word) :]
    return " ".join(words)
