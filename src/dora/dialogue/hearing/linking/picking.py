"""The odds of each entry in one business's short FAQ, weighed against the others and against none.

All of a groomer's entries are about dogs, and so are all of her customers' questions. What they
have in common is taken out first, so that only the subject is left to compare.
"""

from collections.abc import Sequence
from math import log

import numpy as np
from numpy.typing import ArrayLike

from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS
from dora.dialogue.faq import EmbeddedEntry, Vectors, gist, unit
from dora.dialogue.hearing.linking.answering import whole_of
from dora.dialogue.hearing.linking.parts import asking
from dora.dialogue.hearing.linking.reading import Reader
from dora.dialogue.hearing.linking.roots import is_among, roots_of

SIZES = range(5, 31)  # of an FAQ. A shorter one has too little in common

# `python -m scripts.linking.fit` prints these, in the order of `clues`.
_WEIGHTS = np.array([2.5, 3.7, 8.4, 0.9, 4.6, 2.6, -2.8, 0.9, -4.5])


def odds(reader: Reader, entries: Sequence[EmbeddedEntry], text: str, about: str) -> list[float]:
    """They add up to less than one. The rest is the chance that no entry answers it."""
    scores = np.exp(clues(reader, entries, text, about) @ _WEIGHTS)
    return [float(each) for each in scores / (1 + scores.sum())]


def clues(reader: Reader, entries: Sequence[EmbeddedEntry], text: str, about: str) -> Vectors:
    """A row for each entry. `about` lists what the business offers."""
    words = gist(text)
    turn, question = reader.meaning(words), reader.meaning(gist(asking(text)) or words)
    ours = roots_of(about)
    rest = reader.embed(
        " ".join(word for word in words.split() if not is_among(word, ours)) or words
    )
    wholes = np.stack([reader.embed(whole_of(each)) for each in entries])
    common = np.linalg.qr(np.stack([wholes.mean(axis=0), reader.embed(gist(about))], axis=1)).Q

    def subject(vectors: Vectors) -> Vectors:
        return unit(vectors - vectors @ common @ common.T)

    served = (reader.entry(each).serves.items() for each in entries)
    profiles = np.stack([reader.profile(each) for each in entries])
    subjects = subject(wholes)
    columns: tuple[ArrayLike, ...] = (
        *(subjects @ subject(each) for each in (turn.vector, question.vector, rest)),
        _own_words(words, entries, ours),
        [max((share * question.evidence[at] for at, share in each), default=0) for each in served],
        profiles @ turn.profile,
        *([x] * len(entries) for x in (question.strength, log(1 + len(words.split())), 1)),
    )
    return np.stack(columns, axis=1, dtype=np.float32)


def _own_words(text: str, entries: Sequence[EmbeddedEntry], ours: frozenset[str]) -> Vectors:
    """Each word of the text is shared out among the entries that have it."""
    roots, shares = [roots_of(whole_of(each)) for each in entries], np.zeros(len(entries))
    for word in set(text.split()) - FUNCTION_WORDS:
        has = np.array([is_among(word, each) for each in roots])
        shares += has / max(1, has.sum()) / (1 + (word in EVERYDAY) + 3 * is_among(word, ours))
    return shares.clip(max=2).astype(np.float32)
