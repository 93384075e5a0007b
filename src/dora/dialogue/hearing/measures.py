"""Bounds, rankings and comparisons, each put to one of the domain's own fields."""

from collections.abc import Iterator, Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import Gap
from dora.dialogue.hearing.utterance import Span, Utterance, is_taken, overlap
from dora.dialogue.model import Intent, Tag
from dora.dialogue.queries import OPEN
from dora.dialogue.schema import MEASURES, Kind
from dora.dialogue.text import fold
from dora.dialogue.values.amounts import parse_bound, parse_rank
from dora.dialogue.values.readings import Bound, Shape, Unit
from dora.dialogue.values.times import parse_time
from dora.dialogue.venues import Query

_KINDS = {Unit.MONEY: Kind.MONEY, Unit.MINUTES: Kind.MINUTES, Unit.STARS: Kind.COUNT}
_BANDS = "pricerange"
_MOST_COMPARED = 4


def bounds(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    tagged = [tag.span for tag in utterance.tags(Tag.BOUND)]
    spans = [(s.start, s.end) for s in utterance.stretches if s.shape is Shape.BOUND]
    spans = [
        span
        for span in spans
        if not utterance.tags(Tag.PEOPLE, Tag.TIME, Tag.LENGTH, Tag.ASKED, on=span)
    ]
    spans += [span for span in tagged if not any(overlap(span, other) for other in spans)]
    for span in spans if utterance.domain.search and not _is_one_venue(utterance) else ():
        words = utterance.at(span)
        if is_taken(span, taken):
            continue
        if "open" in fold(utterance.text[max(0, span[0] - 8) : span[1]]):
            yield _open(utterance, span)
            continue
        bound = parse_bound(words["text"])
        if not isinstance(bound, Bound) or bound.unit in (Unit.CLOCK, Unit.PEOPLE, Unit.NIGHTS):
            continue
        if field := _field(utterance, span, bound.unit):
            sign = next((letter for letter in words["text"] if letter in "$£€"), "")
            said = _worded(bound, sign if bound.unit is Unit.MONEY else "")
            yield c.Want(
                domain=utterance.domain.name, field=field, values=said, bound=bound, **words
            )
        else:
            yield c.Unheard(gap=Gap.WISH, domain=utterance.domain.name, **words)


def rankings(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    domain, fields = utterance.domain, []
    for tag in (
        utterance.tags(Tag.RANK)[:1] if domain.search and not _is_one_venue(utterance) else ()
    ):
        words = utterance.at(tag.span)
        end, unit = (
            parse_rank(words["text"]) or parse_rank(utterance.clause(tag.span)) or ("most", None)
        )
        field = _field(utterance, tag.span, unit)
        field = field or (_BANDS if unit is Unit.MONEY and _is_filled(utterance, _BANDS) else None)
        if domain.timetabled and not field:
            continue  # "the earliest" is a step through the timetable
        if field:
            fields.append(field)
            yield c.Rank(field=field, most=end == "most", confidence=tag.confidence, **words)
        else:
            yield c.Unheard(gap=Gap.RANK, domain=domain.name, **words)
    named = _named(utterance)
    if Intent.COMPARE in utterance.intents or (fields and len(named) > 1):
        venues = named if len(named) > 1 else {None: (*named.values(), *_spoken_of(utterance))}
        ids = tuple(dict.fromkeys(venues[None] if None in venues else named.values()))
        ids = ids[:_MOST_COMPARED]
        if len(ids) > 1:
            spans = sorted(span for span in named if span)
            span = (spans[0][0], spans[-1][1]) if spans else None
            yield c.Compare(venues=ids, fields=tuple(fields), **utterance.at(span))


def _named(utterance: Utterance) -> dict[Span | None, int]:
    domain, world, found = utterance.domain, utterance.world, {}
    marks = [mark for mark in utterance.marks if mark.slot == (domain.name, domain.label)]
    for mark in marks[:_MOST_COMPARED] if Intent.COMPARE in utterance.intents or marks[1:] else ():
        for label in world.lexicon.resolve(mark.slot, utterance.text[mark.start : mark.end])[:1]:
            for venue in world.catalogue.search(Query(domain.name, {domain.label: label})).venues[
                :1
            ]:
                found[mark.start, mark.end] = venue.id
    return dict(found.items())


def _spoken_of(utterance: Utterance) -> tuple[int, ...]:
    """What "those two" means: the last list, or the venue in focus and the one before it."""
    state = utterance.state
    focus = state.focus.get(utterance.domain.name)
    return state.offered if state.offered[1:] else (*state.passed[-1:], *([focus] if focus else []))


def _field(utterance: Utterance, span: Span, unit: Unit | None) -> str | None:
    """The one measure of that kind, or else the one that the linker takes the words for."""
    domain, linker = utterance.domain, utterance.linker
    measures = [name for name in domain.searchable if domain.kind(name) in MEASURES - {Kind.TIME}]
    measures = [name for name in measures if _is_filled(utterance, name)]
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
    return fitting[0] if fitting and unit is Unit.MONEY else None


def _is_filled(utterance: Utterance, field: str) -> bool:
    domain = utterance.domain
    query = Query(domain.name, ranked_by=field)
    return field in domain.fields and bool(utterance.world.catalogue.search(query, limit=1).count)


def _is_one_venue(utterance: Utterance) -> bool:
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
    if isinstance(time, str):
        minute = (
            int(time[:2]) * 60 + int(time[3:]) - bool({"until", "till", "til"}.intersection(said))
        )
        value = "{:02}:{:02}".format(*divmod(minute % (24 * 60), 60))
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
