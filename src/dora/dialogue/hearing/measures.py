"""Bounds, rankings and comparisons, each put to one of the domain's own fields."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.commands import Gap
from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.hearing.naming import compared, of_a_kind
from dora.dialogue.hearing.utterance import Span, Utterance, is_taken, overlap
from dora.dialogue.lettings import is_let
from dora.dialogue.model import Intent, Tag, Tagged
from dora.dialogue.queries import OPEN
from dora.dialogue.schema import MEASURES, Kind
from dora.dialogue.text import fold
from dora.dialogue.values.amounts import parse_bound, parse_rank
from dora.dialogue.values.readings import Bound, Shape, Unit
from dora.dialogue.values.times import parse_time, parse_window
from dora.dialogue.venues import Query

_KINDS = {Unit.MONEY: Kind.MONEY, Unit.MINUTES: Kind.MINUTES, Unit.STARS: Kind.COUNT}
_MOST_RANKED = 8
_SIZES = ("sleeps", "capacity", "max_people")
_BANDS = "pricerange"
_MOST_COMPARED = _MOST_BOUNDS = 4
_POINTING = frozenset({"those", "these", "them", "two", "three", "both"})
_CLOCKS = (Shape.TIME, Shape.WINDOW, Shape.NUMBER, Shape.DELAY)
_OPEN = re.compile(r"\bopen(?: (?:at|past|until|till?|after))?\b(?P<now> (?:right )?now)?", re.I)
_OPEN_FOR = re.compile(r" ?(?:for [a-z]+ (?:[a-z]+ )?)?", re.I)
_FREE = re.compile(r"free(?: (?:ones?|entry|entrance|admission|to enter|of charge))?", re.I)
_WORD = re.compile(r"\w+(?:er|est)\b")


def bounds(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    if not utterance.domain.search or _is_one_venue(utterance):
        return
    for span in (span for span in _bounding(utterance)[:_MOST_BOUNDS] if not is_taken(span, taken)):
        words = utterance.at(span)
        if _OPEN.match(utterance.text, span[0]):
            if not utterance.own and not (utterance.venue(taken) and _asks(utterance)):
                yield _open(utterance, span)
            continue
        bound = parse_bound("free" if _FREE.fullmatch(words["text"]) else words["text"])
        if not isinstance(bound, Bound) or bound.unit in (Unit.CLOCK, Unit.PEOPLE, Unit.NIGHTS):
            continue
        rough = (
            fold(words["text"]).startswith(("around", "about")) and "time" in utterance.domain.slots
        )
        if not bound.unit and (rough or utterance.tags(Tag.PEOPLE, Tag.TIME, Tag.LENGTH, on=span)):
            continue
        field = _field(utterance, span, bound.unit)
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


def _bounding(utterance: Utterance) -> list[Span]:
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


def rankings(utterance: Utterance) -> Iterator[c.Command]:
    domain, fields, picked, comparative = utterance.domain, [], False, False
    at_hand = utterance.own or any(a.act is Act.COMPARE for a in utterance.state.last_actions)
    for tag in _ranking(utterance) if domain.search and not _is_one_venue(utterance) else ():
        words = utterance.at(tag.span)
        comparative = at_hand and words["text"].lower().endswith("er")
        end, unit = (
            parse_rank(words["text"]) or parse_rank(utterance.clause(tag.span)) or ("most", None)
        )
        field = _field(utterance, tag.span, unit)
        field = field or (_BANDS if unit is Unit.MONEY and _is_filled(utterance, _BANDS) else None)
        if domain.timetabled and not field:
            continue  # "the earliest" is a step through the timetable
        if field and (pick := _the_better(utterance, tag.span, field, most=end == "most")):
            picked = True
            yield pick
        elif field:
            fields.append(field)
            yield c.Rank(field=field, most=end == "most", confidence=tag.confidence, **words)
        elif utterance.own and _OPEN.search(utterance.clause(tag.span)):  # "the latest you open"
            yield c.Ask(domain=domain.name, field="hours", general=True, source=c.LINKER, **words)
        else:
            yield c.Unheard(gap=Gap.RANK, domain=domain.name, **words)
    named = named_venues(utterance)
    if (
        not (named or fields)
        and Intent.COMPARE in utterance.intents
        and (ask := _of_the_one_in_hand(utterance))
    ):
        yield ask
        return
    ranks_a_kind = domain.declared and fields and not _bounding(utterance)  # or it is a search
    if len(named) < 2 and (ranks_a_kind or Intent.COMPARE in utterance.intents):
        named = _partly_named(utterance, ranks=bool(fields)) or named
    picked = picked or (fold(utterance.text).startswith("both ") and "?" not in utterance.text)
    if picked or (domain.rules.holds and fold(utterance.text).startswith("who ") and not fields):
        return  # "who does it, Noor or Tom?" compares nothing
    # "Which is the best rated?" is of all the matches, and not only of those that we listed.
    pointed = not fields or _POINTING.intersection(fold(utterance.text).split()) or comparative
    of_the_list = pointed and at_hand and _spoken_of(utterance)[1:]
    if Intent.COMPARE in utterance.intents or (fields and (len(named) > 1 or of_the_list)):
        others = _spoken_of(utterance) if len(named) < 2 and (named or pointed) else ()
        ids = tuple(dict.fromkeys((*named.values(), *others)))
        ids = ids[:_MOST_RANKED] if fields and utterance.own else ids[:_MOST_COMPARED]
        if len(ids) > 1:
            marked = (m.slot[1] for m in utterance.marks if m.exact and m.slot[0] == domain.name)
            others_marked = [slot for slot in marked if slot != domain.label and not named]
            fields = fields or others_marked  # "do they both face the sea?"
            span = (min(named)[0], max(named)[1]) if named else None
            yield c.Compare(venues=ids, fields=tuple(fields), **utterance.at(span))


def _of_the_one_in_hand(utterance: Utterance) -> c.Ask | None:
    """ "Is it a bath or a shower?" compares no rows."""
    domain, words = utterance.domain, fold(utterance.text)
    one = words.startswith(("is it ", "does it ", "has it ", "is that ")) and utterance.venue()
    slots = [s for s in domain.search[1:] if one and domain.declared and compared(utterance, s)]
    return c.Ask(domain=domain.name, field=slots[0], **utterance.whole) if slots else None


def _the_better(utterance: Utterance, span: Span, field: str, *, most: bool) -> c.Pick | None:
    """ "The cheaper one" takes one of those that we have just listed or compared."""
    lead, said, rest = (
        fold(utterance.text[start:end]).split() for start, end in pairwise((0, *span, None))
    )
    degree = any(word.endswith("er") or word in ("more", "less") for word in said)
    bare = not lead and rest[:1] == ["one"]
    comparative = degree and ("the" in (*lead[-1:], *said) or "whichever" in lead or bare)
    swaps = Intent.CHANGE in utterance.intents
    chooses = (
        Intent.BOOK in utterance.intents or swaps or "?" not in utterance.text or "one" in rest[:1]
    )
    kind = _partly_named(utterance, ranks=True).values() if swaps and comparative else ()
    rows = [*filter(None, map(utterance.world.venue, kind))] or utterance.listed()
    venues = [venue for venue in rows if field in venue.numbers]
    if not (comparative and chooses and venues[1:]):
        return None
    best = (max if most else min)(venues, key=lambda venue: venue.numbers[field])
    return c.Pick(venue=best.id, label=best.label, source="rank", **utterance.at(span))


def _ranking(utterance: Utterance) -> list[Tagged]:
    """A comparison's "cheaper" counts though it is not tagged. So does "cheapest", given prices."""
    domain, compares = utterance.domain, Intent.COMPARE in utterance.intents
    band = utterance.tracked.updates.get((domain.name, _BANDS))
    prices = (name for name in domain.searchable if domain.kind(name) is Kind.MONEY)
    compares = compares or bool(utterance.state.offered[1:])
    if band and not compares and not any(_is_filled(utterance, name) for name in prices):
        return []  # then the cheapest is any in the cheap band
    words = _WORD.finditer(utterance.text) if compares or band or domain.declared else ()
    ranks = (
        word for word in words if _is_a_rank(word[0]) and (compares or word[0].endswith("est"))
    )
    listed = domain.declared and utterance.state.offered[1:]  # "the cheap one"
    wished = [
        t for t in utterance.tags(Tag.WANTED) if listed and parse_rank(utterance.at(t.span)["text"])
    ]
    return (utterance.tags(Tag.RANK) or [Tagged(Tag.RANK, w.span()) for w in ranks] or wished)[:1]


def _is_a_rank(word: str) -> bool:
    """Not "the earliest", which is for the diary, nor "best", which is mostly a pleasantry."""
    rank = parse_rank(word)
    return rank is not None and (not word.endswith("est") or rank[1] not in (None, Unit.CLOCK))


def named_venues(utterance: Utterance) -> dict[Span, int]:
    domain, world, found = utterance.domain, utterance.world, {}
    marks = [mark for mark in utterance.marks if mark.slot == (domain.name, domain.label)]
    for mark in marks[:_MOST_COMPARED] if Intent.COMPARE in utterance.intents or marks[1:] else ():
        for label in world.lexicon.resolve(mark.slot, utterance.text[mark.start : mark.end])[:1]:
            for venue in world.catalogue.search(Query(domain.name, {domain.label: label})).venues[
                :1
            ]:
                found[mark.start, mark.end] = venue.id
    return found


def _partly_named(utterance: Utterance, *, ranks: bool) -> dict[Span, int]:
    """Those on either side of an "or", or the kind that is ranked: "your cheapest massage"."""
    domain = utterance.domain
    slots = domain.search if domain.declared else domain.search[:1] * (not domain.timetabled)
    sides = ((slot, compared(utterance, slot)) for slot in slots)
    slot, values = next((side for side in sides if side[1][1:]), ("", []))
    if (
        domain.declared
        and ranks
        and not values
        and len(kind := of_a_kind(utterance)) <= _MOST_RANKED
    ):
        slot, values = domain.label, kind if kind[1:] else []
    queries = (Query(domain.name, {slot: value}) for value in values[:_MOST_RANKED])
    rows = (row for q in queries for row in utterance.world.catalogue.search(q).venues[:1])
    return {(at, len(utterance.text)): row.id for at, row in enumerate(rows)}


def _spoken_of(utterance: Utterance) -> tuple[int, ...]:
    """What "those two" means: the last list, or the venue in focus and the one before it."""
    state = utterance.state
    if utterance.own and not state.offered and (listed := utterance.listed())[1:]:
        return tuple(row.id for row in listed)
    focus = state.focus.get(utterance.domain.name)
    return state.offered if state.offered[1:] else (*state.passed[-1:], *([focus] if focus else []))


def _field(utterance: Utterance, span: Span, unit: Unit | None) -> str | None:
    """The one measure of that kind, or else the one that the linker takes the words for."""
    domain, linker = utterance.domain, utterance.linker
    measures = [name for name in domain.searchable if domain.kind(name) in MEASURES - {Kind.TIME}]
    measures = [name for name in measures if _is_filled(utterance, name)]
    if unit is Unit.PEOPLE:
        sizes = (name for name in _SIZES if domain.declared and _is_filled(utterance, name))
        unit, size = None, next(sizes, None)
        if size:
            return size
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
    when = re.sub(r"^\w+ (?:for [a-z]+ )?", "", words["text"])
    window = parse_window(when) if not isinstance(time, str) else None
    if isinstance(window, Bound) and window.least is not None:
        time = "{:02}:{:02}".format(*divmod(int(window.least) % (24 * 60), 60))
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
