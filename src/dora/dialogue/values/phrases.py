"""A run of tokens, and the questions that a parser asks of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from re import Match

from dora.dialogue.values.grammar import SYMBOLS, pattern
from dora.dialogue.values.readings import Refused, Why
from dora.dialogue.values.tokens import Token, tokenise

LONGEST = 200  # characters
_TRAILING = ("<stop>", "<comma>", "please")


@dataclass(frozen=True, slots=True)
class Phrase:
    tokens: Sequence[Token]
    symbols: str

    @classmethod
    def of(cls, tokens: Sequence[Token]) -> "Phrase":
        return cls(tokens, "".join([SYMBOLS[token.word] for token in tokens]))

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, part: slice) -> "Phrase":
        return Phrase(self.tokens[part], self.symbols[part])

    def __contains__(self, word: str) -> bool:
        return SYMBOLS[word] in self.symbols

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens)

    @property
    def numbers(self) -> list[float]:
        return [token.number for token in self.tokens if token.number is not None]

    @property
    def count(self) -> int:
        """Its first number. "A couple" is 2, and "a" or nothing is 1."""
        number = int(self.numbers[0]) if self.numbers else 2 if "couple" in self else 1
        return -number if "minus" in self else number

    def has(self, *words: str) -> bool:
        return any(word in self for word in words)

    def fits(self, rule: str) -> bool:
        return pattern(rule).fullmatch(self.symbols) is not None

    def read(self, rule: str) -> "Parts | None":
        """The rule's named parts, if it covers the whole phrase."""
        return self._parts(pattern(rule).fullmatch(self.symbols))

    def read_start(self, rule: str, at: int = 0) -> "Parts | None":
        return self._parts(pattern(rule).match(self.symbols, at))

    def find(self, rule: str) -> "Phrase | None":
        return next(self.find_all(rule), None)

    def find_all(self, rule: str) -> Iterator["Phrase"]:
        return (self[slice(*found.span())] for found in pattern(rule).finditer(self.symbols))

    def after(self, rule: str) -> "Phrase":
        found = pattern(rule).match(self.symbols)
        return self[found.end() :] if found else self

    def unread(self, rule: str) -> Refused | None:
        """The verdict on a phrase that could not be read whole."""
        return Refused(Why.PARTLY) if self.find(rule) else None

    def _parts(self, found: Match[str] | None) -> "Parts | None":
        if found is None:
            return None
        named = (name for name, symbols in found.groupdict().items() if symbols is not None)
        parts = {name.rpartition("_")[0]: self[slice(*found.span(name))] for name in named}
        return {"whole": self[slice(*found.span())], **parts}


Parts = dict[str, Phrase]


@lru_cache(maxsize=256)
def _phrase(text: str) -> Phrase:
    tokens = tokenise(text, lenient=True)
    while tokens and tokens[-1].word in _TRAILING:
        tokens.pop()
    return Phrase.of(tuple(tokens))


def phrase_of(text: str) -> Phrase:
    """A phrase that is thought to be a value. One that is too long for that is empty."""
    return _phrase(text if len(text) <= LONGEST else "")
