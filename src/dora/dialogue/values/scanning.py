"""Finds the stretches of a turn that look like values, so that none is cut short or dropped."""

from collections.abc import Iterator

from dora.dialogue.values.contacts import find_emails, find_phones, find_references
from dora.dialogue.values.grammar import SYMBOLS, finder, pattern
from dora.dialogue.values.phrases import Phrase
from dora.dialogue.values.readings import Shape, Stretch
from dora.dialogue.values.tokens import tokenise

# Of the rules that fit first, the longest wins, and then the earliest here.
_SHAPES = {
    **{"STEP": Shape.STEP, "DATE": Shape.DATE, "VAGUE": Shape.DATE, "UNREAD": Shape.DATE},
    **{"STAY": Shape.STAY, "DELAY": Shape.DELAY, "TIME": Shape.TIME, "WINDOW": Shape.WINDOW},
    **{"PARTY": Shape.PARTY, "NIGHTS": Shape.NIGHTS, "BOUND": Shape.BOUND},
    **{"AMOUNT": Shape.AMOUNT, "SCANNED_NUMBER": Shape.NUMBER},
}


def scan(text: str) -> tuple[Stretch, ...]:
    """The longest stretches that do not overlap, in order."""
    stretches: list[Stretch] = []
    for find in (find_emails, find_phones, find_references):
        for found in find(text):
            stretches.append(found)
            text = text[: found.start] + ";".ljust(found.end - found.start) + text[found.end :]
    turn = Phrase.of(tokenise(text))
    for start, end, shape in _longest(_without_prose(turn.symbols)):
        stretches.append(Stretch(turn.tokens[start].start, turn.tokens[end - 1].end, shape))
    return tuple(sorted(stretches, key=lambda stretch: stretch.start))


def _without_prose(symbols: str) -> str:
    """Make an unknown word of the "sat" in "we sat outside", and of its like."""
    plain, at = list(symbols), 0
    while found := pattern("PROSE").search(symbols, at):
        plain[found.start(found.lastindex or 0)] = SYMBOLS["<word>"]
        at = found.start() + 1
    return "".join(plain)


def _longest(symbols: str) -> Iterator[tuple[int, int, Shape]]:
    ahead = {rule: found for rule in _SHAPES if (found := finder(rule).search(symbols))}
    while ahead:
        rule = min(ahead, key=lambda rule: (ahead[rule].start(), -ahead[rule].end()))
        start, end = ahead[rule].span()
        yield start, end, _SHAPES[rule]
        ahead = {
            rule: found
            for rule, last in ahead.items()
            if (found := last if last.start() >= end else finder(rule).search(symbols, end))
        }
