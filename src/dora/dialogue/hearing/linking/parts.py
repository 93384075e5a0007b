"""Cuts a turn into parts that each speak of one thing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from dora.dialogue.english import EVERYDAY
from dora.dialogue.text import fold

_JOINERS = frozenset({"and", "but", "also", "plus"})
_DASHES = frozenset("-\N{EN DASH}\N{EM DASH}")
_ASKING = frozenset(
    {"what", "whats", "where", "wheres", "when", "who", "which", "how", "whether", "tell", "know"}
)
_OPEN = frozenset({"where", "wheres", "when"})
_ASKING_FIRST = frozenset({"is", "are", "do", "does", "can", "could", "will", "may", "have"})


@dataclass(frozen=True, slots=True)
class Part:
    span: tuple[int, int]
    text: str
    asks: bool  # its sentence has the form of a question


@dataclass(frozen=True, slots=True)
class _Word:
    start: int
    text: str
    folded: str


@lru_cache(maxsize=64)
def parts_of(text: str) -> tuple[Part, ...]:
    """Its sentences, each cut again at an "and" or the like, which may start another question."""
    parts = []
    for sentence in _sentences(text):
        asks = _asks(sentence)
        for words in _between_joiners(sentence):
            start, end = words[0].start, words[-1].start + len(words[-1].text)
            parts.append(Part((start, end), text[start:end], asks))
    return tuple(parts)


def asking(text: str) -> str:
    """Without the sentences that do not ask: "That suits me. How much is it? Thanks"."""
    spans = [part.span for part in parts_of(text) if part.asks]
    return text[spans[0][0] : spans[-1][1]] if spans else text


def begins_to_ask(part: Part) -> bool:
    return not {*fold(part.text).split()[:1]}.isdisjoint(_ASKING | _ASKING_FIRST)


def questions_of(text: str) -> list[tuple[int, int]]:
    """The span of each question. A part that does not begin like one goes on with the last."""
    spans: list[tuple[int, int]] = []
    for part in (each for each in parts_of(text) if each.asks):
        goes_on = spans and not begins_to_ask(part) and not text[: spans[-1][1]].endswith("?")
        spans.append((spans.pop()[0], part.span[1]) if goes_on else part.span)
    return spans


def _sentences(text: str) -> Iterator[list[_Word]]:
    sentence, at = [], 0
    for word in text.split():
        at = text.index(word, at)
        sentence.append(_Word(at, word, fold(word)))
        at += len(word)
        letters = sentence[-1].folded.replace(" ", "")
        initial = word.endswith(".") and len(letters) < 3 and not letters.isdecimal()
        initial = initial and (letters not in EVERYDAY or letters in ("a", "am"))
        if word.endswith((".", "?", "!", ";")) and not initial:  # not "St." or "p.m."
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _asks(sentence: list[_Word]) -> bool:
    first = next((word.folded for word in sentence if word.folded not in _JOINERS), "")
    return (
        sentence[-1].text.endswith("?")
        or first in _ASKING_FIRST
        or any(word.folded in _ASKING for word in sentence[:-1] or sentence)
    )


def _between_joiners(sentence: list[_Word]) -> Iterator[list[_Word]]:
    words: list[_Word] = []
    for word, after in zip(sentence, [*sentence[1:], sentence[0]], strict=True):
        asks_anew = word.text in _DASHES and after.folded in _ASKING | _ASKING_FIRST
        runs_on = words and words[0].folded in _OPEN and words[-1].text.endswith(",")
        if runs_on and word.folded in _ASKING_FIRST:  # "where are you, is there parking?"
            yield words
            words = [word]
        elif word.folded not in _JOINERS and not asks_anew:
            words.append(word)
        elif words:
            yield words
            words = []
    if words:
        yield words
