"""Finds where a user said a labelled value."""

import re
from collections.abc import Iterable, Iterator

from rapidfuzz import fuzz

from dora.dialogue.lexicon import Lexicon
from dora.dialogue.model import Context
from dora.dialogue.queries import spelt
from dora.dialogue.schema import DOMAINS, Kind, Slot
from dora.dialogue.text import fold
from dora.dialogue.values.counts import parse_count
from dora.dialogue.values.times import parse_time
from dora.training.data.examples import Span

_TIME = re.compile(
    r"\b(?:\d{1,2}(?:[:.;]? ?\d\d)?(?: ?[ap]\.?m\b| o'?clock)?|noon|midnight)(?!\w)", re.IGNORECASE
)
_WORD = re.compile(r"[^\W_]+")
_UNITS = {
    "people": r"\W*(people|person|guest|adult|ticket|seat|of us)",
    "stay": r"\W*(night|day)",
    "stars": r"\W*star",
}
_SIMILAR = 84


def find_spans(
    context: Context, slot: Slot, value: str, surfaces: Iterable[str], lexicon: Lexicon
) -> tuple[Span, ...]:
    """`surfaces` are the spellings that the turn's dialogue acts give for the slot."""
    text = context.text
    match DOMAINS[slot[0]].slots[slot[1]]:
        case Kind.FLAG:
            return ()
        case Kind.TIME:
            times = _TIME.finditer(text)
            dining = slot[1] == "time"
            return tuple(
                time.span()
                for time in times
                if value in (parse_time(time[0], dining=dining, context=text), time[0].zfill(5))
            )
        case Kind.COUNT:
            return _counts(text, slot[1], value)
    marked = [
        (mark.start, mark.end)
        for mark in context.marks
        if (mark.slot == slot or (slot[0] == "taxi" and mark.slot[1] in ("name", slot[1])))
        and lexicon.resolve(mark.slot, text[mark.start : mark.end])
        == (spelt(*mark.slot, value, lexicon),)
    ]
    spans = marked or list(_literal(text, value)) or list(_similar(text, value))
    for surface in surfaces:
        if not spans and fuzz.partial_ratio(fold(surface), fold(value)) > _SIMILAR:
            spans = list(_literal(text, surface))
    return tuple(dict.fromkeys(spans))


def _literal(text: str, phrase: str) -> Iterator[Span]:
    if letters := fold(phrase).replace(" ", ""):
        pattern = r"\b" + r"\W?".join(map(re.escape, letters)) + r"s?\b"
        yield from (match.span() for match in re.finditer(pattern, text, re.IGNORECASE))


def _similar(text: str, value: str) -> Iterator[Span]:
    words = [word.span() for word in _WORD.finditer(text)]
    lower, longest = text.lower(), len(value.split()) + 1
    stretches = [(s, end) for at, (s, _) in enumerate(words) for _, end in words[at : at + longest]]
    scored = [(fuzz.ratio(lower[start:end], value), (start, end)) for start, end in stretches]
    if scored and max(scored)[0] >= _SIMILAR:
        yield max(scored)[1]


def _counts(text: str, slot: str, value: str) -> tuple[Span, ...]:
    lower = text.lower()
    found = [
        word.span()
        for word in re.finditer(r"(?<![\w:])\w+(?![\w:])", lower)
        if word[0] == value or (word[0] in _NUMBER_WORDS and str(parse_count(word[0])) == value)
    ]
    with_unit = [span for span in found if re.match(_UNITS[slot], lower[span[1] :])]
    other_unit = "|".join(_UNITS.values())
    bare = [span for span in found if not re.match(other_unit, lower[span[1] :])]
    return tuple(with_unit or bare)


_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
