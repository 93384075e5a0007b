"""What a text is about, and how well something of the operator's matches it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from dora.dialogue.faq import Vectors, unit
from dora.dialogue.hearing.linking.space import Space
from dora.dialogue.hearing.linking.topics import Topics

# docs/linker.md says how these were chosen.
PLAIN = 0.6  # the score from which a text is plainly of a topic
_NAMING = 0.25  # added to a topic's score when the text has one of its words
_HINTING = 0.15  # or one of its hints
_ALSO = 0.2  # a candidate also takes on a topic that it names, if that is this close to its best
_NOISE, _CERTAIN = 0.25, 0.85  # the scores between which a topic is evidence
_BEHIND = 0.25
_SHARED = 1.2  # the weight of a shared topic, where the texts' own cosine weighs 1
_NEAR, _MENTIONED = 0.8, 0.7  # the share of it for a near topic, and for one that is only named
_ELSEWHERE = 0.12  # taken off a candidate whose topic is not the text's
_LEAST = 0.48  # the match that a text of no topic needs
_LIKELY = 0.45  # a text that scores more than this for a topic needs that much more


@dataclass(frozen=True, eq=False)
class Meaning:
    vector: Vectors
    scores: Vectors  # for each topic
    named: frozenset[int]

    @property
    def topic(self) -> int:
        return int(self.scores.argmax())

    @property
    def strength(self) -> float:
        return float(self.scores.max())

    @cached_property
    def evidence(self) -> Vectors:
        """For each topic. One far behind the best has none: checking out is not checking in."""
        in_reach = self.scores >= self.strength - _BEHIND
        return (self.scores.clip(_NOISE, _CERTAIN) - _NOISE) * in_reach

    @cached_property
    def bar(self) -> float:
        """The match that a link needs. A topic that the operator lacks puts it out of reach."""
        return _LEAST + min(max(self.strength, _LIKELY), _CERTAIN) - _LIKELY


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    """A field, an FAQ entry or a value."""

    vectors: Vectors  # a row for each way in which the operator put it
    topics: frozenset[int]
    serves: Mapping[int, float] = field(default_factory=dict)  # its share in each topic

    def match(self, meaning: Meaning) -> float:
        """By the texts' own words, and by a topic that they share."""
        cosines = (self.vectors @ meaning.vector).tolist()
        direct = (max(cosines) + sum(cosines) / len(cosines)) / 2
        shared = max((share * meaning.evidence[at] for at, share in self.serves.items()), default=0)
        return (
            direct + _SHARED * float(shared) - (_ELSEWHERE if self.topics and not shared else 0.0)
        )


class Scorer:
    """Scores texts against one file's topics."""

    def __init__(self, topics: Topics, space: Space, rows: slice) -> None:
        self.topics = topics
        self._space = space
        self._phrasings = space.phrasings[rows]
        self._starts = np.cumsum([0, *(len(topic.phrasings) for topic in topics.all[:-1])])
        self._centres = unit(np.add.reduceat(self._phrasings, self._starts))

    def meaning(self, gist: str, vector: Vectors) -> Meaning:
        placed = self._space.place(vector)
        nearest = np.maximum.reduceat(self._phrasings @ placed, self._starts)
        scores = (nearest + self._centres @ placed) / 2
        named = self.topics.named(gist)
        scores[list(named)] += _NAMING
        scores[list(self.topics.masked(gist))] = 0
        if not named:
            scores[list(self.topics.hinted(gist))] += _HINTING
        return Meaning(vector, scores, named)

    def candidate(
        self,
        meanings: Sequence[Meaning],
        *,
        topic: int | None = None,
        mentions: Collection[int] = (),
    ) -> Candidate:
        """Its topics are found from its meanings, unless one is given."""
        best = max(meanings, key=lambda meaning: meaning.strength)
        least = max(PLAIN, best.strength - _ALSO)
        found = {at for at in {best.topic, *best.named} if best.scores[at] >= least}
        topics = self.topics.narrowest(found if topic is None else {topic})
        near = (at for topic in topics for at in self.topics.stands_in_for[topic])
        serves = (
            dict.fromkeys((*mentions, *best.named), _MENTIONED)
            | dict.fromkeys(near, _NEAR)
            | dict.fromkeys(topics, 1.0)
        )
        return Candidate(np.stack([meaning.vector for meaning in meanings]), topics, serves)


def blend(first: Meaning, second: Meaning, share: float) -> Meaning:
    """`share` of the first, and the rest of the second."""
    return Meaning(
        unit(share * first.vector + (1 - share) * second.vector),
        share * first.scores + (1 - share) * second.scores,
        first.named | second.named,
    )
