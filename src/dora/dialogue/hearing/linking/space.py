"""The space in which texts are compared, and the topics' places in it.

The encoder finds "do you have a gym?" much like "do you have a sauna?", and unlike "ok great, can I
work out there?". So we shrink the directions in which a phrasing moves when it is put in one of the
frames of topics.yaml (within-class covariance normalisation). All of this is computed ahead, and
shipped in space.npz.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Self

import numpy as np

from dora.dialogue.faq import Encoder, Vectors, pack, unit
from dora.dialogue.hearing.linking.topics import FOLDER, Topics

SHIPPED = FOLDER / "space.npz"
_SHRINK = 1.0  # added to each direction's variance, in units of the mean variance


@dataclass(frozen=True, eq=False)
class Space:
    key: str  # of the encoder and the texts that it was made from
    centre: Vectors
    axes: Vectors
    phrasings: Vectors  # placed already: the topics', and then the terms'

    @classmethod
    def of(cls, encoder: Encoder, topics: Topics, terms: Topics) -> Self:
        """The shipped space, or for another encoder a new one."""
        with np.load(SHIPPED) as stored:
            key = str(stored["key"])
            if key != key_of(encoder, topics, terms):
                return cls.compute(encoder, topics, terms)
            axes = stored["axes"].astype(np.float32)
            return cls(key, stored["centre"], axes, unit(stored["phrasings"]))

    @classmethod
    def compute(cls, encoder: Encoder, topics: Topics, terms: Topics) -> Self:
        plain = encoder.embed(_phrasings(topics, terms))
        framed = encoder.embed(_framed(topics))
        moves = (framed - plain[: len(framed)]).astype(np.float64)
        variances, directions = np.linalg.eigh(moves.T @ moves)
        axes = (directions / np.sqrt(variances / variances.mean() + _SHRINK)).astype(np.float32)
        centre = plain.mean(axis=0)
        return cls(key_of(encoder, topics, terms), centre, axes, unit((plain - centre) @ axes))

    def place(self, vector: Vectors) -> Vectors:
        return unit((vector - self.centre) @ self.axes)

    def save(self) -> None:
        axes, phrasings = self.axes.astype(np.float16), pack(self.phrasings)
        np.savez(SHIPPED, key=self.key, centre=self.centre, axes=axes, phrasings=phrasings)


def key_of(encoder: Encoder, topics: Topics, terms: Topics) -> str:
    texts = (str(_SHRINK), *_phrasings(topics, terms), *_framed(topics))
    return f"1:{encoder.hash}:{hashlib.sha256(';'.join(texts).encode()).hexdigest()[:16]}"


def _phrasings(*files: Topics) -> Sequence[str]:
    return [text for file in files for topic in file.all for text in topic.phrasings]


def _framed(topics: Topics) -> Sequence[str]:
    """Each phrasing in one frame, by turns."""
    for_words, for_says = cycle(topics.frames["words"]), cycle(topics.frames["says"])
    return [
        next(frames).format(text)
        for topic in topics.all
        for frames, texts in ((for_words, topic.words), (for_says, topic.says))
        for text in texts
    ]
