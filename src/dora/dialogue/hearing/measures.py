"""Bounds, and the measure of the domain that a phrase is put to."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

from dora.dialogue import commands as c
from dora.dialogue.clock import minute_of, time_of
from dora.dialogue.commands import Gap
from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.hearing.terms import is_denied
from dora.dialogue.hearing.utterance import Span, Utterance, is_taken, overlap
from dora.dialogue.lettings import is_let
from dora.dialogue.model import Tag
from dora.dialogue.opening_hours import every_row
from dora.dialogue.queries import OPEN
from dora.dialogue.schema import MEASURES, Kind
from dora.dialogue.text import fold
from dora.dialogue.values.amounts import parse_bound
from dora.dialogue.values.readings import Bound, Shape, Unit
from dora.dialogue.values.times import parse_time, parse_window
from dora.dialogue.venues import Query

_KINDS = {Unit.MONEY: Kind.MONEY, Unit.MINUTES: Kind.MINUTES, Unit.STARS: Kind.COUNT}
_SIZES = ("sleeps", "capacity", "max_people")
_MOST_BOUNDS = 4
_CLOCKS = (Shape.TIME, Shape.WINDOW, Shape.NUMBER, Shape.DELAY)
_OPEN = re.compile(r"\bopen(?: (?:at|past|until|till?|after))?\b(?P<now> (?:right )?now)?", re.I)
_OPEN_FOR = re.compile(r" ?(?:for [a-z]+ (?:[a-z]+ )?)?", re.I)
_FREE = re.compile(r"free(?: (?:ones?|entry|entrance|admission|to enter|of charge))?", re.I)


def bounds(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    if not utterance.domain.search or is_one_venue(utterance):
        return
    for span in (span for span in bounding(utterance)[:_MOST_BOUNDS] if not is_taken(span, taken)):
        words = utterance.at(span)
        if _OPEN.match(utterance.text, span[0]):
            if not utterance.own and not (utterance.venue(taken) and _asks(utterance)):
                yield _open(utterance, span)
            continue
        bound = parse_bound("free" if _FREE.fullmatch(words["text"]) else words["text"])
        if not isinstance(bound, Bound) or bound.unit in (Unit.CLOCK, Unit.PEOPLE, Unit.NIGHTS):
            continue
        bound = _opposite(bound) if is_denied(utterance, span[0]) else bound
        rough = (
            fold(words["text"]).startswith(("around", "about")) and "time" in utterance.domain.slots
        )
        counts = [Tag.PEOPLE] * (not (is_let(utterance.domain) and bound.most is None))
        if not bound.unit and (rough or utterance.tags(*counts, Tag.TIME, Tag.LENGTH, on=span)):
            continue
        field = measure_meant(utterance, span, bound.unit) or _by_its_size(utterance, bound)
        if (
            is_let(utterance.domain)
            and not bound.unit
            and field in (None, "sleeps")
            and bound.least
        ):
            party = (str(ceil(bound.least)),)  # "that sleeps at least four"
            yield c.Want(
                domain=utterance.domain.name,
                field="people",
                values=party,
                confidence=c.DOUBTFUL,
                **words,
            )
        elif field:
            sign = next((letter for letter in words["text"] if letter in "$£€"), "")
            said = _worded(bound, sign if bound.unit is Unit.MONEY else "")
            yield c.Want(
                domain=utterance.domain.name, field=field, values=said, bound=bound, **words
            )
        else:
            yield c.Unheard(gap=Gap.WISH, domain=utterance.domain.name, **words)


def _by_its_size(utterance: Utterance, bound: Bound) -> str | None:
    """A bare "under 150" is of the one measure whose figures are of about that size."""
    domain, figure = utterance.domain, bound.most or bound.least
    rows = every_row(utterance.world, domain) if utterance.own and not bound.unit else ()

    def is_near(field: str) -> bool:
        figures = [row.numbers[field] for row in rows if field in row.numbers]
        return bool(figure and figures and min(figures) / 2 <= figure <= max(figures) * 2)

    near = [f for f in domain.searchable if domain.kind(f) in MEASURES and is_near(f)]
    return near[0] if len(near) == 1 and domain.kind(near[0]) is Kind.MONEY else None


def _opposite(bound: Bound) -> Bound:
    """ "I won't pay more than 50". Only an end that leaves its figure out is turned round."""
    if bound.most is None and bound.least and round(bound.least, 1) != bound.least:
        return Bound(None, round(bound.least, 1), bound.unit)
    if bound.least is None and bound.most and round(bound.most, 1) != bound.most:
        return Bound(round(bound.most, 1), None, bound.unit)
    return bound


def bounding(utterance: Utterance) -> list[Span]:
    """The scanner's bounds, "open" with the time after it, and what is tagged or is "free"."""
    text, spans = utterance.text, []
    for found in _OPEN.finditer(text):
        clocks = (
            s
            for s in utterance.stretches
            if s.shape in _CLOCKS and _OPEN_FOR.fullmatch(text, found.end(), s.start)
        )
        if end := next((clock.end for clock in clocks), found["now"] and found.end()):
            spans.append((found.start(), end))
    scanned = [(each.start, each.end) for each in utterance.stretches if each.shape is Shape.BOUND]
    tagged = [tag.span for tag in utterance.tags(Tag.BOUND)]
    free = (tag.span for tag in utterance.tags(Tag.WANTED) if _FREE.fullmatch(text, *tag.span))
    for span in (*scanned, *tagged, *free):
        spans += [span] * (not any(overlap(span, other) for other in spans))
    return spans


def _asks(utterance: Utterance) -> bool:
    return not utterance.tags(Tag.BOUND) or bool(utterance.tracked.requests)


def measure_meant(utterance: Utterance, span: Span, unit: Unit | None) -> str | None:
    """The one measure of that kind, or else the one that the linker takes the words for."""
    domain, linker = utterance.domain, utterance.linker
    measures = [name for name in domain.searchable if domain.kind(name) in MEASURES - {Kind.TIME}]
    measures = [name for name in measures if is_filled(utterance, name)]
    if unit is Unit.PEOPLE:
        sizes = (name for name in _SIZES if domain.declared and is_filled(utterance, name))
        unit, size = None, next(sizes, None)
        lasts = domain.rules.lasts if domain.rules.holds not in (None, domain.label) else None
        if size or lasts in measures:  # the smaller of two services is the shorter
            return size or str(lasts)
    if unit is Unit.STARS and "stars" in measures:
        return "stars"
    fitting = [
        name
        for name in measures
        if unit is None or domain.kind(name) is _KINDS.get(unit, Kind.NUMBER)
    ]
    if len(fitting) == 1 and unit in (Unit.MONEY, Unit.MINUTES):
        return fitting[0]
    phrase = utterance.at(span)["text"]
    link = linker.wish(phrase, utterance.clause(span), domain) if linker and measures else None
    if link and link.field in (fitting if unit in (Unit.MONEY, Unit.MINUTES) else measures):
        return link.field
    after = set(fold(utterance.text[span[1] :]).split()[:3]) - FUNCTION_WORDS  # "nearer the beach"
    named = [name for name in measures if shared(after, domain.fields[name].noun)]
    if len(named) == 1 and unit is not Unit.MONEY:
        return named[0]
    return fitting[0] if fitting and unit is Unit.MONEY else None


def is_filled(utterance: Utterance, field: str) -> bool:
    domain = utterance.domain
    query = Query(domain.name, ranked_by=field)
    return field in domain.fields and bool(utterance.world.catalogue.search(query, limit=1).count)


def is_one_venue(utterance: Utterance) -> bool:
    return utterance.own and utterance.domain.name in utterance.world.sole


def _open(utterance: Utterance, span: Span) -> c.Command:
    """ "Open after midnight" is open a minute later; "open late" names no time."""
    name, words = utterance.domain.name, utterance.at(span)
    clocks = [s for s in utterance.stretches if overlap(span, (s.start, s.end))]
    time = (
        parse_time(utterance.text[clocks[0].start : clocks[0].end], context=utterance.text)
        if clocks
        else None
    )
    said = fold(words["text"]).split()
    when = re.sub(r"^\w+ (?:for [a-z]+ )?", "", words["text"])
    window = parse_window(when) if not isinstance(time, str) else None
    if isinstance(window, Bound) and window.least is not None:
        time = time_of(int(window.least))
    if isinstance(time, str):
        minute = minute_of(time) - bool({"until", "till", "til"}.intersection(said))
        value = time_of(minute)
        return c.Want(domain=name, field=OPEN, values=(value,), **words)
    if "now" in said:
        return c.Want(domain=name, field=OPEN, values=("now",), **words)
    return c.Unheard(gap=Gap.WISH, domain=name, **words)


def _worded(bound: Bound, sign: str) -> tuple[str, str]:
    """A bound's relation and its figure. An end that is just short of a figure leaves it out."""

    def figure(number: float) -> str:
        return f"{sign}{round(number, 1):g}"

    if bound.least and bound.most is not None and bound.least != bound.most:
        return "between", f"{figure(bound.least)} and {figure(bound.most)}"
    if bound.most is not None:
        relation = "at most" if round(bound.most, 1) == bound.most else "under"
        return ("", "free") if bound.most == 0 else (relation, figure(bound.most))
    least = bound.least or 0
    return "at least" if round(least, 1) == least else "over", figure(least)
