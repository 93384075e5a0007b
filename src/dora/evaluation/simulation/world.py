"""The catalogue as users and the judge know it, searched without the engine's help."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold
from dora.dialogue.venues import Catalogue, Query, Venue

Slots = Mapping[str, str]

CONTACTS = ("address", "phone", "postcode")
TRAITS = ("food", "area", "pricerange", "type")
BOUNDS = ("leave", "arrive")

_DEFAULT_SITTING = 120


class World:
    def __init__(self, venues: Iterable[Venue]) -> None:
        self.venues: dict[str, list[Venue]] = {}
        self.by_id: dict[int, Venue] = {}
        self.values: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)  # folded to spelt
        # Folded labels and contact details, each with its column and its rows.
        self.phrases: dict[str, list[tuple[str, Venue]]] = {}
        self._holders: dict[tuple[str, str, str], set[int]] = defaultdict(set)
        for venue in venues:
            self._add(venue)
        self.longest_phrase = max((phrase.count(" ") + 1 for phrase in self.phrases), default=0)

    def _add(self, venue: Venue) -> None:
        domain = DOMAINS[venue.domain]
        self.venues.setdefault(domain.name, []).append(venue)
        self.by_id[venue.id] = venue
        for column, value in venue.facts.items():
            folded = fold(value)
            if column in domain.search:
                self.values[domain.name, column].setdefault(folded, value)
                self._holders[domain.name, column, folded].add(venue.id)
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
    return fold(fact) == fold(value)


def obstacle(venue: Venue, details: Slots) -> str | None:
    """The booking slot that the venue's size or hours rule out, whoever else has booked."""
    if int(details.get("people", 0)) > int(venue.facts.get("capacity", 10**9)):
        return "people"
    return "time" if _minutes_to_closing(venue, details) <= 0 else None


def near_closing(venue: Venue, details: Slots) -> bool:
    """Whether the sitting runs past closing time, so that either answer would be fair."""
    return _minutes_to_closing(venue, details) < int(venue.facts.get("sitting", _DEFAULT_SITTING))


def _minutes_to_closing(venue: Venue, details: Slots) -> int:
    if "time" not in details or not {"opens", "closes"} <= venue.facts.keys():
        return 24 * 60
    opens, closes, time = map(
        minutes, (venue.facts["opens"], venue.facts["closes"], details["time"])
    )
    return ((closes - opens) % (24 * 60) or 24 * 60) - (time - opens) % (24 * 60)


def minutes(time: str) -> int:
    return 60 * int(time[:2]) + int(time[3:])


def clock(minute: int) -> str:
    return f"{minute // 60 % 24:02}:{minute % 60:02}"


def all_venues(catalogue: Catalogue) -> Iterator[Venue]:
    for domain, size in catalogue.sizes().items():
        yield from catalogue.search(Query(domain), limit=size).venues
