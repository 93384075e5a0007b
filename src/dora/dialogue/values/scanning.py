"""Finds the stretches of a turn that look like values, so that none is cut short or dropped."""

from functools import cache
from re import Pattern

from dora.dialogue.values.contacts import find_emails, find_phones, find_references
from dora.dialogue.values.grammar import SYMBOLS, first_symbols, pattern
from dora.dialogue.values.phrases import Phrase
from dora.dialogue.values.readings import Shape, Stretch
from dora.dialogue.values.tokens import MOST_TOKENS, tokenise

# Of the rules that fit first, the longest wins, and then the earliest here.
_SHAPES = {
    **{"STEP": Shape.STEP, "DATE": Shape.DATE, "VAGUE": Shape.DATE, "UNREAD": Shape.DATE},
    **{"STAY": Shape.STAY, "DELAY": Shape.DELAY, "TIME": Shape.TIME, "WINDOW": Shape.WINDOW},
    **{"PARTY": Shape.PARTY, "NIGHTS": Shape.NIGHTS, "BOUND": Shape.BOUND},
    **{"AMOUNT": Shape.AMOUNT, "SCANNED_NUMBER": Shape.NUMBER},
}
# Then, in turn, these build on the dates that were found.
_OF_DATES = {"SHIFTED": Shape.DATE, "EITHER_DATE": Shape.DATE, "RANGE": Shape.STAY}
_MOST_TRIES = 600  # of a rule at a token
_TRIES_A_VALUE = 12


def scan(text: str) -> tuple[Stretch, ...]:
    """The longest stretches that do not overlap, in order.

    The work is bounded. What is left of a turn that would take more is one stretch, a NUMBER that
    no parser reads, so that it goes unheard and not unnoticed.
    """
    contacts: list[Stretch] = []
    for find in (find_emails, find_phones, find_references):
        for found in find(text):
            contacts.append(found)
            text = text[: found.start] + ";".ljust(found.end - found.start) + text[found.end :]
    turn = Phrase.of(tokenise(text))
    symbols = _without_prose(turn.symbols)
    spans, reached = _longest(symbols)
    for rule, shape in _OF_DATES.items():
        if any(span.shape is Shape.DATE for span in spans):
            spans = _joined(spans, symbols[:reached], rule, shape)
    values = [
        Stretch(turn.tokens[s.start].start, turn.tokens[s.end - 1].end, s.shape) for s in spans
    ]
    if reached < len(turn) or reached >= MOST_TOKENS:
        rest = turn.tokens[reached - 1].end
        contacts = [contact for contact in contacts if contact.end <= rest]
        values += [Stretch(rest, len(text), Shape.NUMBER)] if rest < len(text) else []
    return tuple(sorted((*contacts, *values), key=lambda stretch: stretch.start))


def _without_prose(symbols: str) -> str:
    """Make an unknown word of the "sat" in "we sat outside", and of its like."""
    plain, at = list(symbols), 0
    while found := pattern("PROSE").search(symbols, at):
        plain[found.start(found.lastindex or 0)] = SYMBOLS["<word>"]
        at = found.start() + 1
    return "".join(plain)


@cache
def _rules_from(symbol: str) -> tuple[tuple[Pattern[str], Shape], ...]:
    rules = (rule for rule in _SHAPES if symbol in first_symbols(rule))
    return tuple((pattern(rule), _SHAPES[rule]) for rule in rules)


def _longest(symbols: str) -> tuple[list[Stretch], int]:
    """The stretches, counted in tokens, and how many tokens were looked at."""
    spans: list[Stretch] = []
    at = tries = 0
    while at < len(symbols) and tries + _TRIES_A_VALUE * len(spans) < _MOST_TRIES:
        end, longest = at, None
        for rule, shape in _rules_from(symbols[at]):
            tries += 1
            if (found := rule.match(symbols, at)) and found.end() > end:
                end, longest = found.end(), shape
        if longest:
            spans.append(Stretch(at, end, longest))
        at = max(end, at + 1)
    return spans, at


def _joined(spans: list[Stretch], symbols: str, rule: str, shape: Shape) -> list[Stretch]:
    for span in spans:
        if span.shape is Shape.DATE:
            date = SYMBOLS["<date>"].ljust(span.end - span.start, SYMBOLS["<rest>"])
            symbols = symbols[: span.start] + date + symbols[span.end :]
    for found in pattern(rule).finditer(symbols):
        start, end = found.span()
        spans = [span for span in spans if span.end <= start or end <= span.start]
        spans.append(Stretch(start, end, shape))
    return spans
