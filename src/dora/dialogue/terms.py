"""One column's values, indexed by the ways in which people say them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import islice, product

from rapidfuzz import fuzz, process

from dora.dialogue.english import EVERYDAY, FILLER, GENERIC, synonyms
from dora.dialogue.spelling import Speller
from dora.dialogue.text import MAX_VALUE_BYTES, clip, fold

MAX_MEANINGS = 4
MAX_WORDS = 12
PROPER_COLUMNS = frozenset({"name", "departure", "destination"})

_MOST_SCANNED = 400
_MOST_RESPELLINGS = 16
_MUCH_ALIKE = 80  # of 100
_LINKS = frozenset({"a", "an", "at", "in", "on", "to", "from"})
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_STEMS = {
    **dict.fromkeys(("the", "and", "of"), ""),
    # Kept apart from the next word, so that "in the expensive" is not "inexpensive".
    **{word: f"{word}_" for word in ("in", "to")},
    **{word: str(number) for number, word in enumerate(_NUMBERS.split(), start=1)},
    **{"saint": "st", "street": "st", "road": "rd", "center": "centre", "theater": "theatre"},
}


class Fit(IntEnum):
    """How much of a value a phrase says."""

    WHOLE = 0
    CORE = 1  # all but its generic words: "Acorn" of "Acorn Guest House"
    START = 2  # its first words: "Pizza Hut" of "Pizza Hut Fen Ditton"


def stem(word: str) -> str:
    """The form that a folded word shares with its plural and its variants; empty for "the"."""
    if word in _STEMS:
        return _STEMS[word]
    if len(word) > 3 and word[-1] == "s" and word[-2] != "s":
        word = word[:-2] if word.endswith(("ches", "shes", "sses", "xes")) else word[:-1]
    return word[:-2] + "y" if len(word) > 3 and word.endswith("ie") else word


def key(words: Iterable[str]) -> str:
    """Stems without spaces, so that "guest houses" meets "guesthouse"."""
    return "".join(map(stem, words))


class Terms:
    def __init__(
        self, column: str, values: Iterable[str], own: Mapping[str, Sequence[str]]
    ) -> None:
        self.proper = column in PROPER_COLUMNS
        self._names = column == "name"
        self._filler = FILLER.get(column, frozenset())
        self.spelt: dict[str, str] = {}
        for value in values:
            if folded := fold(value):
                self.spelt.setdefault(folded, value)
        # Both indexes lead to folded values.
        self.keys: dict[Fit, dict[str, tuple[str, ...]]] = {fit: {} for fit in Fit}
        self._holders: dict[str, list[str]] = defaultdict(list)
        self.words: set[str] = set()
        for folded, value in self.spelt.items():
            self._add(folded, value)
        self._add_own_synonyms(own)
        self._add_synonyms(column)

    def _add(self, folded: str, value: str) -> None:
        words = folded.split()
        stems = [stem(word) for word in words]
        self.words.update(words)
        for part in set(stems):
            self._holders[part].append(folded)
        self._file(Fit.WHOLE, "".join(stems), folded)
        for fit, start, end in self._shortenings(words):
            if not EVERYDAY.issuperset(words[start:end]):
                self._file(fit, "".join(stems[start:end]), folded)
        if max(len(value.encode(errors="replace")), len(folded.encode())) > MAX_VALUE_BYTES:
            for cut in (clip(value), clip(value.lower()), clip(folded)):
                self._file(Fit.CORE, key(fold(cut).split()), folded)

    def _shortenings(self, words: Sequence[str]) -> Iterator[tuple[Fit, int, int]]:
        if not self.proper:
            return
        telling = [at for at, word in enumerate(words) if word not in GENERIC]
        if not telling:
            return
        first, last = telling[0], telling[-1] + 1
        for start, end in {(0, last), (first, last), (first, len(words))} - {(0, len(words))}:
            if not "".join(words[start:end]).isdigit():
                yield Fit.CORE, start, end
        for end in range(first + 1, min(last, first + 4)):
            if stem(words[end - 1]) and len("".join(words[:end])) > 3:
                yield Fit.START, 0, end
        if not self._names and len(words) > 2:  # "Kings Cross" of "London Kings Cross"
            yield Fit.CORE, 1, len(words)

    def _file(self, fit: Fit, found_by: str, folded: str) -> None:
        filed = self.keys[fit].get(found_by, ())
        if found_by and len(filed) < MAX_MEANINGS and folded not in filed:
            self.keys[fit][found_by] = (*filed, folded)

    def _add_own_synonyms(self, own: Mapping[str, Sequence[str]]) -> None:
        """One phrase may mean several values, and then gets a question."""
        real = dict(self.keys[Fit.WHOLE])
        for value, phrases in own.items():
            for meaning in real.get(key(fold(value).split()), ()):
                for words in (fold(phrase).split() for phrase in phrases):
                    if key(words) not in real:
                        self._file(Fit.WHOLE, key(words), meaning)
                        self.words.update(words)

    def _add_synonyms(self, column: str) -> None:
        whole = self.keys[Fit.WHOLE]
        real = dict(whole)
        for phrase, targets in synonyms(column):
            meanings = (real.get(key(target.split())) for target in targets)
            if meaning := next(filter(None, meanings), None):
                whole.setdefault(key(phrase.split()), meaning)
                self.words.update(phrase.split())

    def resolve(self, phrase: str, speller: Speller) -> tuple[str, ...]:
        folded = fold(phrase)
        if folded in self.spelt:
            return (self.spelt[folded],)
        words = folded.split()
        if len(words) > 2 * MAX_WORDS:
            return ()
        found = self._match(words)
        if not found:
            respelt = (self._match(other) for other in self._respellings(words, speller))
            found = list(dict.fromkeys(meaning for meanings in respelt for meaning in meanings))
        return tuple(self.spelt[meaning] for meaning in found[:MAX_MEANINGS])

    def nearest(self, phrase: str) -> str | None:
        """A value that reads much alike, or that alone begins with the phrase."""
        folded = fold(phrase)
        known = list(self.spelt) if len(self.spelt) <= _MOST_SCANNED else []
        for part in sorted({stem(word) for word in folded.split()[:MAX_WORDS]} - {""}):
            known += self._holders.get(part, ())[:_MOST_SCANNED]
        known = list(dict.fromkeys(known))
        begun = [value for value in known if value.removeprefix("the ").startswith(folded)]
        alike = process.extractOne(folded, known, scorer=fuzz.ratio, score_cutoff=_MUCH_ALIKE)
        found = begun[0] if len(begun) == 1 else alike and alike[0]
        return self.spelt[found] if found else None

    def _match(self, words: Sequence[str]) -> Sequence[str]:
        trimmed = list(self._trimmings(words))
        for kept in trimmed:
            if found := self.keys[Fit.WHOLE].get(key(kept)):
                return found
        # A word that the user added must not turn part of one name into another venue.
        bare = [word for word in words if word not in _LINKS] if self._names else trimmed[-1]
        cores = self.keys[Fit.CORE]
        if near := cores.get(key(bare)) or self._holding(bare):
            return near
        return next(filter(None, (cores.get(key(kept)) for kept in trimmed)), ())

    def _trimmings(self, words: Sequence[str]) -> Iterator[Sequence[str]]:
        """The phrase with ever more filler taken off its ends."""
        telling = [at for at, word in enumerate(words) if word not in self._filler]
        if not telling:
            yield words
            return
        for start in range(telling[0] + 1):
            for end in range(len(words), telling[-1], -1):
                yield words[start:end]

    def _holding(self, words: Sequence[str]) -> list[str]:
        """The values that hold every one of the words."""
        telling = [word for word in words if word not in GENERIC and word not in self._filler]
        stems = {stem(word) for word in words} - {""}
        vague = len(stems) == 1 and (EVERYDAY.issuperset(telling) or telling[0].isdigit())
        if not telling or not stems or (self.proper and vague):
            return []
        rarest = min((self._holders.get(part, ()) for part in stems), key=len)
        needles = [part[:-1] or part for part in stems if part.isalpha() and len(part) > 2]
        found = list(self.keys[Fit.START].get(key(words), ()))
        for folded in rarest[:_MOST_SCANNED] if len(found) < MAX_MEANINGS else ():
            if all(n in folded for n in needles) and stems.issubset(map(stem, folded.split())):
                found.append(folded)
                if len(found) == 2 * MAX_MEANINGS:
                    break
        return list(dict.fromkeys(found))

    def _respellings(self, words: Sequence[str], speller: Speller) -> Iterator[Sequence[str]]:
        choices = []
        for word in words:
            near = [] if word in EVERYDAY else speller.corrections(word, limit=8)
            near = [other for other in near if other in self.words or other in self._filler]
            known = word in self.words or word in self._filler
            choices.append([word] if known or not near else near)
        respellings = islice(product(*choices), _MOST_RESPELLINGS)
        return (other for other in respellings if list(other) != words)
