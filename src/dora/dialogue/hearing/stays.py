"""The nights and the rooms of a stay, where they go without saying."""

import datetime as dt
from collections.abc import Sequence
from itertools import pairwise

from dora.dialogue import commands as c
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.utterance import Utterance, overlap
from dora.dialogue.lettings import is_let
from dora.dialogue.model import Intent, Tag
from dora.dialogue.schema import Way
from dora.dialogue.text import fold
from dora.dialogue.values.counts import infants_in, parse_count, parse_party
from dora.dialogue.values.readings import Party, Shape, Stretch

_WEEKS = {"a week": "7", "a fortnight": "14"}
_LONGEST = 60  # nights
_ENDS = frozenset({"day", "date", "checkout", "check", "departure", "end"})
_ONLY = frozenset({"just", "only"})
_STARTING = frozenset({"from", "starting", "arriving", "arrive", "beginning", "in"})


def one_night(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """ "For Saturday night" is one night, and so is "just the Saturday" when we ask how many."""
    domain, fields = utterance.domain, [getattr(each, "field", "") for each in found]
    known = "stay" in fields or utterance.state.value("stay", domain.name)
    span = found[fields.index("day")].span if "day" in fields else None
    if domain.way is not Way.NIGHTS or known or not span or any(map(_is_unheard, found)):
        return []
    lead = set(fold(utterance.text[: span[0]]).split()[-2:])
    said = fold(utterance.text[span[0] : span[1] + len(" nights")]).split()
    nightly = "night" in said or "tonight" in said or lead == {"night", "of"}
    if (nightly and not lead & _STARTING) or ("stay" in utterance.awaited and lead & _ONLY):
        return [c.Want(domain=domain.name, field="stay", values=("1",), confidence=c.DOUBTFUL)]
    return []


def named_nights(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """Two dates are the nights of one stay, as in "the 9th and 10th", or else its two ends."""
    domain = utterance.domain
    days = [e for e in found if isinstance(e, c.Want) and e.field == "day" and e.span]
    if domain.way is not Way.NIGHTS or len(days) != 2:
        return list(found)
    first, second = (dt.date.fromisoformat(each.values[0]) for each in days)
    ends = [each.span for each in days if each.span]
    between, away = fold(utterance.text[ends[0][1] : ends[1][0]]).split(), (second - first).days
    leaves = 0 < away <= _LONGEST and bool(utterance.tags(Tag.END, on=ends[1]))
    if not leaves and (away != 1 or between != ["and"]):
        return list(found)
    told = any(getattr(each, "field", "") == "stay" for each in found)
    nights = c.Want(
        domain=domain.name, field="stay", values=(str(away + (not leaves)),), confidence=c.DOUBTFUL
    )
    return [*(each for each in found if each is not days[1]), *[nights] * (not told)]


def whole_weeks(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """ "A week" with no "for" before it, and that is part of no date."""
    domain, text = utterance.domain, utterance.text.lower()
    known = utterance.state.value("stay", domain.name) or "stay" in (
        getattr(each, "field", "") for each in found
    )
    for words, nights in _WEEKS.items() if domain.way is Way.NIGHTS and not known else ():
        span = (text.find(words), text.find(words) + len(words))
        whole = span[0] >= 0 and not text[span[1] :][:1].isalpha()
        if whole and not any(overlap(span, (s.start, s.end)) for s in utterance.stretches):
            return [
                c.Want(domain=domain.name, field="stay", values=(nights,), confidence=c.DOUBTFUL)
            ]
    return []


def lengthened(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """The day on which a stay ends does not move its start: "Sunday night too"."""
    domain, state = utterance.domain, utterance.state
    day = next((e for e in found if isinstance(e, c.Want) and e.field == "day" and e.span), None)
    start, nights = state.dates.get(domain.name), state.value("stay", domain.name)
    if domain.way is not Way.NIGHTS or not (day and day.span and start and nights):
        return list(found)
    date = dt.date.fromisoformat(day.values[0])
    away = ((date - start).days % 7 or 7) if day.weekly else (date - start).days
    more = utterance.means(Intent.ALSO) or utterance.tags(Tag.SHIFT, on=day.span)
    adds = away == int(nights) and bool(more)
    if not adds and (away < 1 or not utterance.tags(Tag.END, on=day.span)):
        return list(found)
    stay = c.Want(
        domain=domain.name, field="stay", values=(str(away + adds),), confidence=c.DOUBTFUL
    )
    others = (e for e in found if e is not day and getattr(e, "field", "") != "stay")
    return [*others, replace(stay, span=day.span), *[c.Change()] * bool(state.opened)]


def to_the_same_end(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """To arrive on another day, "and leave on the same one", changes the number of nights."""
    domain, state = utterance.domain, utterance.state
    start, nights = state.dates.get(domain.name), state.value("stay", domain.name)
    wishes = {each.field: each for each in found if isinstance(each, c.Want | c.Shift)}
    if domain.way is not Way.NIGHTS or not (start and nights) or wishes.keys() != {"day"}:
        return []
    day, words = wishes["day"], fold(utterance.text).split()
    kept = {noun for word, noun in pairwise(words) if word == "same"}
    later = day.by if isinstance(day, c.Shift) else _days_from(start, day)
    if kept.isdisjoint(_ENDS) or not 0 < int(nights) - later <= _LONGEST:
        return []
    stay = (str(int(nights) - later),)
    return [c.Want(domain=domain.name, field="stay", values=stay, confidence=c.DOUBTFUL)]


def _days_from(start: dt.date, day: c.Want) -> int:
    """A bare weekday is the nearest such day."""
    away = (dt.date.fromisoformat(day.values[0]) - start).days
    return (away + 3) % 7 - 3 if day.weekly else away


def without_infants(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A baby takes no bed. The staff hear of it in a note."""
    party = next((e for e in found if type(e) is c.Want and e.field == "people"), None)
    if utterance.domain.way is not Way.NIGHTS or not party or party.bound:
        return list(found)
    sleepers = int(party.values[0]) - infants_in(party.text)
    if not 0 < sleepers < int(party.values[0]):
        return list(found)
    fewer = replace(party, values=(str(sleepers),), confidence=c.DOUBTFUL)
    return [*(fewer if each is party else each for each in found), c.Need(text=party.text)]


def rooms_of_a_kind(utterance: Utterance, stretch: Stretch) -> c.Want | None:
    """Rooms alone, or a number before the plural of a row's name: "two Garden Kings"."""
    domain, words = utterance.domain, utterance.at((stretch.start, stretch.end))
    marks = (mark for mark in utterance.marks if mark.slot == (domain.name, domain.label))
    plural = any(m.start == stretch.end + 1 and utterance.text[m.end - 1] == "s" for m in marks)
    count = parse_count(words["text"]) if stretch.shape is Shape.NUMBER and plural else None
    party = parse_party(words["text"]) if stretch.shape is Shape.PARTY else None
    count = party.rooms if isinstance(party, Party) and party.people is None else count
    if not (is_let(domain) and count and count > 1):
        return None
    return c.Want(domain=domain.name, field="rooms", values=(str(count),), **words)


def _is_unheard(command: c.Command) -> bool:
    return isinstance(command, c.Unheard)
