"""Rows that are let whole by the night, such as cabins or boats, and which of them suit a party."""

from collections.abc import Iterable
from math import inf

from dora.dialogue.schema import Domain, Kind, Way
from dora.dialogue.state import State
from dora.dialogue.venues import Venue

MOST_LET = 40  # rows that are weighed for one party


def is_let(domain: Domain) -> bool:
    return domain.declared and domain.way is Way.NIGHTS


def units(venue: Venue, domain: Domain) -> int | None:
    """How many of it there are. An operator's own row is one, unless people share its capacity."""
    if (rooms := venue.facts.get("rooms", "")).isdecimal():
        return int(rooms)
    return 1 if is_let(domain) and "capacity" not in venue.facts else None


def suiting(venues: Iterable[Venue], domain: Domain, state: State) -> tuple[Venue, ...]:
    """Those that take the party in one, or in as many as they asked for; the cheapest first."""
    people, rooms = (int(state.value(slot, domain.name) or 1) for slot in ("people", "rooms"))
    large = (venue for venue in venues if size(venue, domain, rooms) >= people)
    return tuple(sorted(large, key=lambda venue: venue.numbers.get("rate", inf)))


def price_of(venue: Venue, domain: Domain) -> float:
    """By `price`, or else by its first column of money, whatever that is called."""
    prices = (n for field, n in venue.numbers.items() if domain.kind(field) is Kind.MONEY)
    return venue.numbers.get("price") or next(prices, 0)


def size(venue: Venue, domain: Domain, rooms: int = 1) -> float:
    """The largest party that so many of it would take."""
    beds = venue.numbers.get("sleeps", inf) * min(rooms, units(venue, domain) or rooms)
    return min(beds, venue.numbers.get("capacity", inf), venue.numbers.get("max_people", inf))
