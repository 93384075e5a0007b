"""The catalogue's words: marks them in a user's text, and grounds a phrase in them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from dora.dialogue.english import EVERYDAY, FILLER
from dora.dialogue.schema import Slot
from dora.dialogue.spelling import Speller
from dora.dialogue.terms import MAX_WORDS, Fit, Terms, stem
from dora.dialogue.text import fold

_LETTERS = r"[^\s\x00-/:-@\[-`{-\xbf\u2000-\u206f\u3000-\u3004]+"
_WORD = re.compile(rf"{_LETTERS}(?:['`\u2019]{_LETTERS})*|&")
_MOST_TYPOS = 12  # looked up in one text
_COMPASS = frozenset(
    {"north", "south", "east", "west", "northern", "southern", "eastern", "western"}
)

_Reading = tuple[Slot, Fit]


@dataclass(frozen=True, slots=True)
class Mark:
    """`text[start:end]` looks like one of the slot's values."""

    start: int
    end: int
    slot: Slot
    exact: bool


@dataclass(frozen=True, slots=True)
class _Stretch:
    first: int
    last: int  # in words, and inclusive
    slot: Slot
    exact: bool
    weak: bool  # a name made of everyday words, which hides nothing inside it


class Lexicon:
    """An index of the values of each (domain, column). No look-up scans them all."""

    def __init__(
        self,
        terms: Mapping[Slot, Iterable[str]],
        *,
        synonyms: Mapping[Slot, Mapping[str, Sequence[str]]] | None = None,
    ) -> None:
        """`synonyms` are the operator's: for each slot, phrases by the value that they mean."""
        own = synonyms or {}
        self._terms = {s: Terms(s[1], values, own.get(s, {})) for s, values in terms.items()}
        words = {word for column in self._terms.values() for word in column.words}
        self._speller = Speller(words.union(*FILLER.values()))
        self._stems = frozenset(map(stem, words))
        self._readings: dict[str, tuple[_Reading, ...]] = {}
        shared: dict[tuple[_Reading, ...], tuple[_Reading, ...]] = {}
        for slot, column in self._terms.items():
            for fit, keys in column.keys.items():
                for key in keys:
                    readings = (*self._readings.get(key, ()), (slot, fit))
                    self._readings[key] = shared.setdefault(readings, readings)

    def values(self, slot: Slot) -> Collection[str]:
        """The slot's values as the operator spelt them; one spelling of those that fold alike."""
        return self._terms[slot].spelt.values() if slot in self._terms else ()

    def resolve(self, slot: Slot, phrase: str) -> tuple[str, ...]:
        """The values that the phrase can mean: one if clear, up to four if not, none if unknown."""
        return self._terms[slot].resolve(phrase, self._speller) if slot in self._terms else ()

    def nearest(self, slot: Slot, phrase: str) -> str | None:
        """The value that an unknown phrase may have meant. It is fit to offer, not to assume."""
        return self._terms[slot].nearest(phrase) if slot in self._terms else None

    def mark(self, text: str) -> tuple[Mark, ...]:
        """The stretches that look like values, in order. A stretch hides those inside it."""
        tokens = list(_WORD.finditer(text))
        words = [_folded(token[0]) for token in tokens]
        stems = [stem(word) for word in words]
        found = list(self._stretches(words, stems, range(len(words)), typo=None))
        for at in islice(self._suspects(words, stems, found), _MOST_TYPOS):
            starts = range(max(0, at - MAX_WORDS // 2), at + 1)
            for correction in self._speller.corrections(words[at], limit=3):
                respelt = [*stems[:at], stem(correction), *stems[at + 1 : at + MAX_WORDS]]
                found += self._stretches(words, respelt, starts, typo=at)
        return tuple(
            Mark(tokens[kept.first].start(), tokens[kept.last].end(), kept.slot, kept.exact)
            for kept in _outermost(found, words)
        )

    def _suspects(
        self, words: Sequence[str], stems: Sequence[str], found: Iterable[_Stretch]
    ) -> Iterator[int]:
        explained = {at for s in found if s.exact for at in range(s.first, s.last + 1)}
        for at, word in enumerate(words):
            known = word in EVERYDAY or stems[at] in EVERYDAY or stems[at] in self._stems
            if not known and at not in explained:
                yield at

    def _stretches(
        self, words: Sequence[str], stems: Sequence[str], starts: range, *, typo: int | None
    ) -> Iterator[_Stretch]:
        for first in starts:
            if not stems[first]:
                continue
            key = ""
            for last, part in enumerate(stems[first : first + MAX_WORDS], first):
                key += part
                if key in self._readings and part and (typo is None or last >= typo):
                    yield from self._read(key, words, first, last, exact=typo is None)

    def _read(
        self, key: str, words: Sequence[str], first: int, last: int, *, exact: bool
    ) -> Iterator[_Stretch]:
        readings = self._readings[key]
        everyday = EVERYDAY.issuperset(words[first : last + 1])
        # "Chinese" is a cuisine before it is the start of "Chinese Kitchen".
        common = any(fit is Fit.WHOLE and slot[1] != "name" for slot, fit in readings)
        article = first > 0 and words[first - 1] == "the"
        # Marking the "Golden" of an unknown "Golden Dragon" would invite snapping it to a venue.
        goes_on = any(w not in EVERYDAY and not w.isdigit() for w in words[last + 1 : last + 2])
        for slot, fit in readings:
            column = self._terms[slot]
            if fit is not Fit.WHOLE and (common or everyday or (goes_on and first == last)):
                continue
            weak = column.proper and everyday and last - first < 2
            if weak and not article and column.keys[fit][key][0].startswith("the "):
                continue
            yield _Stretch(first, last, slot, exact and not weak and fit is not Fit.START, weak)


def _folded(token: str) -> str:
    return token.lower() if token.isascii() and token.isalnum() else fold(token).replace(" ", "")


def _outermost(found: Iterable[_Stretch], words: Sequence[str]) -> list[_Stretch]:
    kept: dict[tuple[int, int, Slot], _Stretch] = {}
    cover = (-1, -1)
    for stretch in sorted(found, key=lambda s: (s.first, -s.last, not s.exact)):
        span = (stretch.first, stretch.last)
        if stretch.last > cover[1] or span == cover:
            kept.setdefault((*span, stretch.slot), stretch)
            cover = cover if stretch.weak else span
    # The "north" of "north Indian" is no area.
    foods = {stretch.first for stretch in kept.values() if stretch.slot[1] == "food"}
    return [s for s in kept.values() if not (s.last + 1 in foods and words[s.first] in _COMPASS)]
