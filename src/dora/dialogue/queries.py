"""From a belief state to a search of the catalogue."""

import datetime as dt
from collections.abc import Collection

from dora.dialogue.frozen import replace
from dora.dialogue.lexicon import Lexicon
from dora.dialogue.schema import DOMAINS, DONTCARE, Domain, Kind, Way
from dora.dialogue.state import EITHER, Belief, State
from dora.dialogue.text import fold
from dora.dialogue.values.hours import timetable
from dora.dialogue.venues import Query, Venue
from dora.dialogue.world import World

OPEN = "open"
"""The slot of a wish to be open at a time. It holds `now`, or `HH:MM`."""


def names_a_row(domain: Domain) -> bool:
    """Whether its label picks a venue. A service has a row for each of those who give it."""
    return domain.label in domain.search and domain.way is not Way.APPOINTMENT


def query_of(state: State, domain: Domain, world: World, *, by_name: bool = True) -> Query:
    """A name picks its venue, whatever else was asked for before it."""
    slots, lexicon = state.belief.get(domain.name, {}), world.lexicon
    bounds = {
        limit.slot: limit.bound
        for limit in state.limits
        if limit.domain == domain.name and limit.slot in domain.searchable
    }
    wanted = {
        slot: tuple(_spelt(domain, slot, each, lexicon) for each in slots[slot].split(EITHER))
        for slot in domain.searchable
        if slots.get(slot, DONTCARE) != DONTCARE and slot not in bounds
    }
    if names_a_row(domain) and (names := wanted.pop(domain.label, None)) and by_name:
        return Query(domain.name, {domain.label: names[0]})
    refused: dict[str, tuple[str, ...]] = {}
    for owner, slot, value in state.excluded:
        if owner == domain.name and slot in domain.searchable:
            refused[slot] = (*refused.get(slot, ()), _spelt(domain, slot, value, lexicon))
    return Query(
        domain.name,
        {slot: values[0] for slot, values in wanted.items() if len(values) == 1},
        refused,
        any_of={slot: values for slot, values in wanted.items() if len(values) > 1},
        bounds=bounds,
        open_at=_moment(slots.get(OPEN), world.now),
    )


def wishes_of(query: Query) -> list[str]:
    return [*query.constraints, *query.any_of, *query.bounds, *[OPEN] * bool(query.open_at)]


def without(query: Query, slots: Collection[str]) -> Query:
    return replace(
        query,
        constraints={s: value for s, value in query.constraints.items() if s not in slots},
        any_of={s: values for s, values in query.any_of.items() if s not in slots},
        bounds={s: bound for s, bound in query.bounds.items() if s not in slots},
        open_at=None if OPEN in slots else query.open_at,
    )


def fits(venue: Venue, query: Query) -> bool:
    """Whether a search of anything but a timetable would find the venue."""

    def has(slot: str, values: Collection[str]) -> bool:
        return not {*map(fold, venue.values(slot))}.isdisjoint(map(fold, values))

    def within(slot: str, least: float | None, most: float | None) -> bool:
        number = venue.numbers.get(slot)
        return (
            number is not None and (least or number) <= number and (most is None or number <= most)
        )

    opening = timetable(venue.facts) if query.open_at else None
    return (
        all(has(slot, (value,)) for slot, value in query.constraints.items())
        and all(has(slot, values) for slot, values in query.any_of.items())
        and not any(has(slot, values) for slot, values in query.excluded.items())
        and all(within(slot, bound.least, bound.most) for slot, bound in query.bounds.items())
        and (not query.open_at or bool(opening and opening.is_open(query.open_at)))
    )


def query_for(domain: str, belief: Belief, lexicon: Lexicon) -> Query:
    """The search that a corpus's belief state stands for."""
    slots = belief.get(domain, {})
    wanted = {s: slots[s] for s in DOMAINS[domain].search if slots.get(s, DONTCARE) != DONTCARE}
    wanted = {"name": wanted["name"]} if "name" in wanted else wanted
    return Query(domain, {s: spelt(domain, s, value, lexicon) for s, value in wanted.items()})


def spelt(domain: str, slot: str, value: str, lexicon: Lexicon) -> str:
    """A built-in slot's value as the catalogue spells it, if the catalogue has it."""
    return _spelt(DOMAINS[domain], slot, value, lexicon)


def _spelt(domain: Domain, slot: str, value: str, lexicon: Lexicon) -> str:
    meanings = lexicon.resolve((domain.name, slot), value) if domain.kind(slot) is Kind.TERM else ()
    return meanings[0] if len(meanings) == 1 else value


def _moment(time: str | None, now: dt.datetime) -> dt.datetime | None:
    """The next time that the clock shows it."""
    now = now.replace(tzinfo=None, second=0, microsecond=0)
    if time in (None, DONTCARE, "now"):
        return now if time == "now" else None
    moment = dt.datetime.combine(now.date(), dt.time.fromisoformat(time or ""))
    return moment if moment >= now else moment + dt.timedelta(1)
