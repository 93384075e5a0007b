"""What the linker needs: a sentence encoder, and the operator's FAQ."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from dora.dialogue.text import fold

Vectors = NDArray[np.float32]


class Among(IntEnum):
    ENTRIES = 0
    SERVICES = 1


class Encoder(Protocol):
    @property
    def hash(self) -> str:
        """Names the weights. Vectors of different hashes cannot be compared."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A row of length one for each text."""

    def knows(self, word: str) -> bool:
        """Whether a word in lower case is one piece of its vocabulary."""

    def pick(self, text: str, options: Sequence[str], among: Among) -> list[float]:
        """The odds that the text means each option. What they lack of one is the odds of none."""


@dataclass(frozen=True, slots=True)
class FaqEntry:
    id: int
    question: str
    answer: str
    venue_id: int | None = None  # None if it holds for all venues


@dataclass(frozen=True, slots=True)
class EmbeddedEntry:
    entry: FaqEntry
    gist: str  # of its question
    vector: Vectors = field(compare=False)


class Faq(Protocol):
    def nearest(
        self, vector: Vectors, venue_id: int | None, encoder: Encoder
    ) -> Sequence[EmbeddedEntry]:
        """A few dozen of today's entries, for all venues or for this one and never another."""


class _NoFaq:
    def nearest(
        self, vector: Vectors, venue_id: int | None, encoder: Encoder
    ) -> Sequence[EmbeddedEntry]:
        return ()


NO_FAQ: Faq = _NoFaq()

_LONGEST = 400  # characters; the encoder reads no further
_FILLERS = frozenset({"uh", "uhh", "um", "umm", "ummm", "uhm", "er", "erm", "ah", "hmm", "mm"})


def gist(text: str, name: str | None = None) -> str:
    """The words to embed: folded, without hesitations, and without the venue's name.

    A name outweighs the rest of a short sentence, so that all questions about one venue would look
    alike. One word is left in, since a row may be named for its subject: "Colour", "Massage".
    """
    words = " ".join(word for word in fold(text[:_LONGEST]).split() if word not in _FILLERS)
    named = fold(name or "").removeprefix("the ")
    if " " not in named:
        return words
    return f" {words} ".replace(f" the {named} ", " it ").replace(f" {named} ", " it ").strip()


def pack(vectors: Vectors) -> NDArray[np.int8]:
    """A quarter of the size. Each row takes the whole range, since only its direction matters."""
    return np.round(vectors * (127 / np.abs(vectors).max(axis=-1, keepdims=True))).astype(np.int8)


def unit(vectors: NDArray[np.number]) -> Vectors:
    """Rows of length one. This also undoes `pack`."""
    rows = vectors.astype(np.float32)
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), np.float32(1e-9))
