"""What a text is about, and how well something of the operator's matches it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from dora.dialogue.faq import Vectors, unit
from dora.dialogue.hearing.linking.topics import Topics

_NAMING = 0.25  # added to a topic's score when the text has one of its words
_BELONGS = 0.6  # the score from which a field, an entry or a value takes on a topic
_ALSO = 0.2  # it also takes on a topic that it names, if that is this close to its best
_STANDING_IN = 0.05  # taken off for a topic that is only near
_OWN_WORDS = 0.2  # the share of a match that the texts themselves decide, within one topic


@dataclass(frozen=True, slots=True, eq=False)
class Meaning:
    vector: Vectors  # placed in the space
    scores: Vectors  # for each topic
    named: frozenset[int]

    @property
    def topic(self) -> int:
        return int(self.scores.argmax())

    @property
    def strength(self) -> float:
        return float(self.scores.max())


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    """A field, an FAQ entry, a value or a domain."""

    vectors: Vectors  # a row for each way in which the operator put it
    topics: frozenset[int]


class Scorer:
    """Scores texts against one file's topics."""

    def __init__(self, topics: Topics, phrasings: Vectors) -> None:
        self.topics = topics
        self._phrasings = phrasings
        self._starts = np.cumsum([0, *(len(topic.phrasings) for topic in topics.all[:-1])])
        self._centres = unit(np.add.reduceat(phrasings, self._starts))
        self._stands_in_for: Mapping[int, Sequence[int]] = {
            at: [other for other, near in enumerate(topics.near) if at in near]
            for at in range(len(topics.all))
        }

    def meaning(self, gist: str, vector: Vectors) -> Meaning:
        nearest = np.maximum.reduceat(self._phrasings @ vector, self._starts)
        scores = (nearest + self._centres @ vector) / 2
        named = self.topics.named(gist)
        scores[list(named)] += _NAMING
        return Meaning(vector, scores, named)

    def candidate(self, meanings: Sequence[Meaning], *, topic: int | None = None) -> Candidate:
        """Its topics are found from its meanings, unless one is given."""
        vectors = np.stack([meaning.vector for meaning in meanings])
        if topic is not None:
            return Candidate(vectors, frozenset({topic}))
        best = max(meanings, key=lambda meaning: meaning.strength)
        least = max(_BELONGS, best.strength - _ALSO)
        topics = {at for at in {best.topic, *best.named} if best.scores[at] >= least}
        return Candidate(vectors, frozenset(topics))

    def match(self, meaning: Meaning, candidate: Candidate) -> float:
        """By their own words, or through a topic that they share."""
        direct = float((candidate.vectors @ meaning.vector).max())
        shared = max(
            (
                float(meaning.scores[at]) - cost
                for topic in candidate.topics
                for cost, group in ((0.0, [topic]), (_STANDING_IN, self._stands_in_for[topic]))
                for at in group
            ),
            default=0.0,
        )
        return max(direct, shared) + _OWN_WORDS * direct


def blend(first: Meaning, second: Meaning, share: float) -> Meaning:
    """`share` of the first, and the rest of the second."""
    return Meaning(
        unit(share * first.vector + (1 - share) * second.vector),
        share * first.scores + (1 - share) * second.scores,
        first.named | second.named,
    )
