"""The catalogue as users and the judge know it, searched without the engine's help."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from dora.dialogue.schema import DOMAINS, Schema, Way
from dora.dialogue.text import fold
from dora.dialogue.values.hours import timetable
from dora.dialogue.venues import Catalogue, Query, Venue

Slots = Mapping[str, str]

NOW = dt.datetime(2027, 1, 6, 9, 0)
"""The simulation's clock, a Wednesday morning."""

CONTACTS = ("address", "phone", "postcode")
TRAITS = ("food", "area", "pricerange", "type")
BOUNDS = ("leave", "arrive")

_DEFAULT_SITTING = 120
_NO_LIMIT = 10**9


class World:
    def __init__(self, venues: Iterable[Venue], schema: Schema = DOMAINS) -> None:
        self.schema = schema
        self.venues: dict[str, list[Venue]] = {}
        self.by_id: dict[int, Venue] = {}
        self.values: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)  # folded to spelt
        # Folded labels and contact details, each with its column and its rows.
        self.phrases: dict[str, list[tuple[str, Venue]]] = {}
        self._holders: dict[tuple[str, str, str], set[int]] = defaultdict(set)
        self._party: dict[str, float] = defaultdict(lambda: _NO_LIMIT)
        for venue in venues:
            self._add(venue)
        self.longest_phrase = max((phrase.count(" ") + 1 for phrase in self.phrases), default=0)
        self.visited = {name: rows for name in self.venues if (rows := self._visited(name))}

    def _visited(self, name: str) -> list[Venue]:
        """The rows that a visitor can ask for by name alone."""
        domain = self.schema[name]
        if domain.way is Way.APPOINTMENT:
            return self.venues[name]
        if not domain.declared and domain.way not in (Way.SITTING, Way.NIGHTS):
            return []
        return [v for v in self.venues[name] if len(self.phrases.get(fold(v.label), ())) == 1]

    def largest_party(self, domain: str, most: int) -> int:
        """Up to `most`, the largest that no venue of the domain passes to a person."""
        return int(min(most, self.schema[domain].rules.max_people or most, self._party[domain]))

    def surely_allows(self, venue: Venue, details: Slots) -> bool:
        """Whether its size, hours and house rules leave no doubt about an order."""
        rules = self.schema[venue.domain].rules
        ahead = (dt.date.fromisoformat(details["day"]) - NOW.date()).days
        if obstacle(venue, details) or ahead > (rules.horizon_days or ahead):
            return False
        lasts = venue.numbers.get(rules.lasts) if isinstance(rules.lasts, str) else rules.lasts
        needed = max(lasts or _DEFAULT_SITTING, rules.last_seating_minutes)
        return _minutes_to_closing(venue, details) >= needed

    def _add(self, venue: Venue) -> None:
        domain = self.schema[venue.domain]
        self.venues.setdefault(domain.name, []).append(venue)
        self.by_id[venue.id] = venue
        party = venue.numbers.get("max_people", _NO_LIMIT)
        self._party[domain.name] = min(self._party[domain.name], party)
        for column, value in venue.facts.items():
            folded = fold(value)
            for term in venue.values(column) if column in domain.search else ():
                self.values[domain.name, column].setdefault(fold(term), term)
                self._holders[domain.name, column, fold(term)].add(venue.id)
            if folded and (column == domain.label or column in CONTACTS):
                self.phrases.setdefault(folded, []).append((column, venue))

    def matching(self, domain: str, wanted: Slots) -> Sequence[Venue]:
        """The rows that meet every constraint. Of trains, only those nearest the time asked for."""
        equal = [(slot, value) for slot, value in wanted.items() if slot not in BOUNDS]
        if not equal:
            return self.venues.get(domain, ())
        holders = (self._holders.get((domain, slot, fold(value)), set()) for slot, value in equal)
        ids = set.intersection(*sorted(holders, key=len))
        rows = [self.by_id[venue_id] for venue_id in sorted(ids)]
        for slot, best in (("leave", min), ("arrive", max)):
            if slot in wanted:
                rows = [row for row in rows if meets(row, slot, wanted[slot])]
                time = best((row.facts[slot] for row in rows), default=None)
                rows = [row for row in rows if row.facts[slot] == time]
        return rows


def meets(venue: Venue, slot: str, value: str) -> bool:
    fact = venue.facts.get(slot, "")
    if slot == "leave":
        return fact >= value
    if slot == "arrive":
        return venue.facts["leave"] <= fact <= value
    return fold(value) in map(fold, venue.values(slot))


def obstacle(venue: Venue, details: Slots) -> str | None:
    """The booking slot that the venue's size or hours rule out, whoever else has booked.

    The day is an ISO date.
    """
    if int(details.get("people", 0)) > room_for(venue):
        return "people"
    opening = timetable(venue.facts)
    if opening is None or "day" not in details:
        return None
    first = dt.date.fromisoformat(details["day"])
    if "time" in details and _minutes_to_closing(venue, details) > 0:
        return None
    nights = (first + dt.timedelta(night) for night in range(int(details.get("stay", 1))))
    if any(map(opening.is_closed_on, nights)):
        return "day"
    return "time" if "time" in details else None


def room_for(venue: Venue) -> int:
    beds = venue.numbers.get("rooms", _NO_LIMIT) * venue.numbers.get("sleeps", 2)
    return int(min(venue.numbers.get("capacity", _NO_LIMIT), beds))


def near_closing(venue: Venue, details: Slots) -> bool:
    """Whether the sitting runs past closing time, so that either answer would be fair."""
    return _minutes_to_closing(venue, details) < int(venue.facts.get("sitting", _DEFAULT_SITTING))


def opening_time(venue: Venue, day: str) -> int:
    """The minute at which it opens, on a day when it does."""
    opening = timetable(venue.facts)
    return opening.periods(dt.date.fromisoformat(day))[0][0] if opening else 0


def _minutes_to_closing(venue: Venue, details: Slots) -> float:
    opening = timetable(venue.facts)
    if opening is None or not {"day", "time"} <= details.keys():
        return 24 * 60
    moment = dt.datetime.fromisoformat(f"{details['day']}T{details['time']}")
    period = opening.period_at(moment)
    return (period[1] - moment).total_seconds() / 60 if period else 0


def minutes(time: str) -> int:
    return 60 * int(time[:2]) + int(time[3:])


def clock(minute: int) -> str:
    return f"{minute // 60 % 24:02}:{minute % 60:02}"


def all_venues(catalogue: Catalogue) -> Iterator[Venue]:
    for domain, size in catalogue.sizes().items():
        yield from catalogue.search(Query(domain), limit=size).venues
