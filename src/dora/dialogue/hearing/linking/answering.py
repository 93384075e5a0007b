"""Finds an FAQ entry by what its answer says, where its question alone is not like theirs."""

from collections.abc import Sequence
from itertools import pairwise

from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS
from dora.dialogue.faq import EmbeddedEntry, FaqEntry, gist
from dora.dialogue.hearing.linking.meanings import Meaning
from dora.dialogue.hearing.linking.reading import Reader
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.text import fold
from dora.dialogue.values.scanning import scan

# docs/linker.md says how these were chosen.
_MOST_READ = 2  # entries; each may cost a pass of the encoder, once
_IN_REACH = -0.3  # of the bar
_A_WORD, _MOST_WORDS = 0.1, 3
_ENOUGH = 0.36
_ENOUGH_WORDS = 2


def by_its_whole(
    reader: Reader, meaning: Meaning, clause: str, entries: Sequence[EmbeddedEntry]
) -> FaqEntry | None:
    """A near miss is made up by the likeness of the question and the answer together."""
    words = set(clause.split()) - FUNCTION_WORDS

    def nearness(each: EmbeddedEntry) -> float:
        overlap = min(shared(words, whole_of(each)), _MOST_WORDS)
        return reader.entry(each).match(meaning) - meaning.bar + _A_WORD * overlap

    near = sorted(((nearness(each), each) for each in entries), key=lambda pair: -pair[0])
    scored = [
        (score + float(reader.embed(whole_of(each)) @ meaning.vector), each.entry)
        for score, each in near[:_MOST_READ]
        if score >= _IN_REACH
    ]
    best, entry = max(scored, key=lambda pair: pair[0], default=(0, None))
    return entry if best >= _ENOUGH else None


def by_its_words(clause: str, entries: Sequence[EmbeddedEntry]) -> FaqEntry | None:
    """An answer may hold what its question does not: "Express? Yes, next-day hems"."""
    words = set(clause.split()) - FUNCTION_WORDS
    scored = [
        (shared(words, whole_of(e)) + shared(words, _brands(e.entry)), e.entry) for e in entries
    ]
    (best, entry), (second, _), *_ = sorted([*scored, (0, None), (0, None)], key=lambda s: -s[0])
    return entry if best >= _ENOUGH_WORDS and best - second >= 1 else None


def whole_of(embedded: EmbeddedEntry) -> str:
    return gist(f"{embedded.gist} {embedded.entry.answer}")


def _brands(entry: FaqEntry) -> str:
    """The proper names in an answer, each of which tells as much as two words."""
    pairs = pairwise(entry.answer.split())
    names = (w for lead, w in pairs if w[0].isupper() and lead[-1].islower() and lead[0].islower())
    return " ".join(name for name in names if fold(name) not in EVERYDAY and not scan(name))
