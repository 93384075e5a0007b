"""Domains and slots, as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum

DONTCARE = "dontcare"
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Kind(StrEnum):
    """How a slot's value is grounded."""

    TERM = "term"  # one of the catalogue's values for the column: a name, a food, a station
    PLACE = "place"  # any venue or station, or free text
    TIME = "time"
    DAY = "day"
    COUNT = "count"
    FLAG = "flag"


class Gate(IntEnum):
    """The slot gates of DORA's equation 23."""

    COPY = 0
    UPDATE = 1
    DONTCARE = 2
    DELETE = 3


@dataclass(frozen=True, kw_only=True)
class Domain:
    name: str
    noun: str  # what a reply calls one venue
    slots: Mapping[str, Kind]  # what the belief state tracks
    search: tuple[str, ...]  # the slots that constrain a search
    columns: tuple[str, ...]  # the catalogue's columns
    label: str = "name"  # the column that names a row in a reply
    required: tuple[str, ...] = ()  # the slots that a search or a booking cannot do without
    booking: tuple[str, ...] = ()  # the slots that a booking records; none if not bookable

    @property
    def details(self) -> tuple[str, ...]:
        """The slots that only a booking needs."""
        return tuple(slot for slot in self.booking if slot not in self.search)

    @property
    def timetabled(self) -> bool:
        """Whether its rows are departures, found by route and time."""
        return "leave" in self.search


_CONTACT = ("address", "phone", "postcode")

DOMAINS: Mapping[str, Domain] = {
    domain.name: domain
    for domain in (
        Domain(
            name="restaurant",
            noun="restaurant",
            slots={
                **dict.fromkeys(("name", "food", "area", "pricerange"), Kind.TERM),
                **{"people": Kind.COUNT, "day": Kind.DAY, "time": Kind.TIME},
            },
            search=("name", "food", "area", "pricerange"),
            columns=(
                *("name", "food", "area", "pricerange", *_CONTACT),
                *("capacity", "sitting", "opens", "closes"),
            ),
            booking=("people", "day", "time"),
        ),
        Domain(
            name="hotel",
            noun="place to stay",
            slots={
                **dict.fromkeys(("name", "type", "area", "pricerange"), Kind.TERM),
                **{"stars": Kind.COUNT, "parking": Kind.FLAG, "internet": Kind.FLAG},
                **{"people": Kind.COUNT, "day": Kind.DAY, "stay": Kind.COUNT},
            },
            search=("name", "type", "area", "pricerange", "stars", "parking", "internet"),
            columns=(
                *("name", "type", "area", "pricerange", "stars", "parking", "internet"),
                *(*_CONTACT, "capacity"),
            ),
            booking=("people", "day", "stay"),
        ),
        Domain(
            name="attraction",
            noun="attraction",
            slots=dict.fromkeys(("name", "type", "area"), Kind.TERM),
            search=("name", "type", "area"),
            columns=("name", "type", "area", "price", "openhours", *_CONTACT),
        ),
        Domain(
            name="train",
            noun="train",
            slots={
                **{"departure": Kind.TERM, "destination": Kind.TERM, "day": Kind.DAY},
                **{"leave": Kind.TIME, "arrive": Kind.TIME, "people": Kind.COUNT},
            },
            search=("departure", "destination", "day", "leave", "arrive"),
            columns=(
                *("id", "departure", "destination", "day", "leave", "arrive"),
                *("price", "duration", "capacity"),
            ),
            label="id",
            required=("departure", "destination", "day"),
            booking=("people", "day"),
        ),
        Domain(
            name="taxi",
            noun="taxi",
            slots={
                **{"departure": Kind.PLACE, "destination": Kind.PLACE},
                **{"leave": Kind.TIME, "arrive": Kind.TIME, "day": Kind.DAY},
            },
            search=(),
            columns=("name", "phone", "car"),
            required=("departure", "destination"),
            booking=("departure", "destination", "leave", "arrive", "day"),
        ),
        Domain(
            name="hospital",
            noun="hospital",
            slots={"department": Kind.TERM},
            search=("department",),
            columns=("name", "department", *_CONTACT),
        ),
        Domain(
            name="police", noun="police station", slots={}, search=(), columns=("name", *_CONTACT)
        ),
    )
}

Slot = tuple[str, str]
"""A domain's name and a slot's name."""

SLOTS: tuple[Slot, ...] = tuple((name, slot) for name, d in DOMAINS.items() for slot in d.slots)

NAMED_DOMAINS = tuple(name for name, domain in DOMAINS.items() if "name" in domain.slots)
"""The domains whose venues a user can ask for by name."""

FLAGS = frozenset(slot for name, slot in SLOTS if DOMAINS[name].slots[slot] is Kind.FLAG)
