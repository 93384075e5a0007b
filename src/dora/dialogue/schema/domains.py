"""Fields, domains and the ways of booking, as frozen values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Literal

DONTCARE = "dontcare"
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

MAX_FIELDS = 100
"""The most fields that an operator adds to a domain, declared and kept together."""

MAX_NAME = 60  # characters in the name of a field or a domain

RESERVED = frozenset(
    {"people", "day", "date", "time", "stay", "note", "reference", "choice", "domain"}
    | {"customer_name", "customer_phone", "customer_email"}
)
"""The names of a booking's own details, which no added field may take."""

Slot = tuple[str, str]
"""A domain's name and a slot's name."""


class Kind(StrEnum):
    """What a field holds, which decides how it is read, searched and said."""

    TERM = "term"  # the catalogue's own words: a name, a food, a station
    FLAG = "flag"
    COUNT = "count"
    NUMBER = "number"
    MONEY = "money"
    MINUTES = "minutes"
    TIME = "time"
    DAY = "day"
    PLACE = "place"  # any venue or station, or free text
    TEXT = "text"


MEASURES = frozenset({Kind.COUNT, Kind.NUMBER, Kind.MONEY, Kind.MINUTES, Kind.TIME})
"""The kinds that can be bounded and ranked."""


class Gate(IntEnum):
    """The slot gates of DORA's equation 23."""

    COPY = 0
    UPDATE = 1
    DONTCARE = 2
    DELETE = 3


class Way(StrEnum):
    """How a domain is booked."""

    SITTING = "sitting"
    NIGHTS = "nights"
    APPOINTMENT = "appointment"
    SEATS = "seats"
    RIDE = "ride"


RECORDED: Mapping[Way | None, tuple[str, ...]] = {
    Way.SITTING: ("people", "day", "time"),
    Way.NIGHTS: ("people", "day", "stay"),
    Way.APPOINTMENT: ("day", "time"),
    Way.SEATS: ("people", "day"),
    Way.RIDE: ("departure", "destination", "leave", "arrive", "day"),
    None: (),
}
"""The slots that each way of booking records."""


@dataclass(frozen=True, kw_only=True)
class Field:
    name: str
    kind: Kind
    noun: str  # what a reply calls it
    about: str = ""  # a few words, for the linker
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by the term they mean
    internal: bool = False  # it serves the desk, and customers do not search by it


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """A domain's `booking` block, laid over the assistant file's own."""

    way: Way | None = None
    holds: str | None = None  # the field that names an appointment's resource
    lasts: str | int | None = None  # a field, or minutes
    party: bool = False  # whether an appointment is for a group, whose size we ask
    ask: tuple[Literal["name", "phone", "email"], ...] = ()
    confirm: Literal["unsure", "always"] = "unsure"
    max_people: int | None = None
    max_nights: int | None = None
    notice_minutes: int = 0
    horizon_days: int | None = None
    last_seating_minutes: int = 0
    lookup: tuple[Literal["reference", "contact"], ...] = ("reference",)

    @property
    def recorded(self) -> tuple[str, ...]:
        return (*["people"] * self.party, *RECORDED[self.way])


@dataclass(frozen=True, kw_only=True, eq=False)
class Domain:
    name: str
    noun: str  # what a reply calls one venue, or one booking of a declared domain
    plural: str
    about: str = ""
    cues: frozenset[str] = frozenset()  # words that plainly speak of it
    weak_cues: frozenset[str] = frozenset()  # those that have other uses: "I see", "a lift"
    label: str = "name"  # the field that names a row
    fields: Mapping[str, Field]  # the catalogue's columns
    slots: Mapping[str, Kind]  # the search slots, and then a booking's details
    search: tuple[str, ...] = ()  # the slots that pick rows, and that we may ask for
    required: tuple[str, ...] = ()  # the slots that a search or a booking cannot do without
    rules: HouseRules = HouseRules()
    declared: bool = False  # by the operator, so that the tracker has no queries of its own for it

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(self.fields)

    @cached_property
    def way(self) -> Way | None:
        return self.rules.way

    @cached_property
    def booking(self) -> tuple[str, ...]:
        """The slots that a booking records; none if it is not bookable."""
        return self.rules.recorded

    @cached_property
    def details(self) -> tuple[str, ...]:
        """The slots that only a booking needs."""
        return tuple(slot for slot in self.booking if slot not in self.search)

    @cached_property
    def searchable(self) -> tuple[str, ...]:
        """The search slots, and every other field by which a customer can pick rows."""
        others = (
            f.name for f in self.fields.values() if f.kind is not Kind.TEXT and not f.internal
        )
        return tuple(dict.fromkeys((*self.search, *others))) if self.search else ()

    @cached_property
    def timetabled(self) -> bool:
        """Whether its rows are departures, found by route and time."""
        return self.way is Way.SEATS

    def kind(self, slot: str) -> Kind | None:
        return self.slots.get(slot) or (self.fields[slot].kind if slot in self.fields else None)


Schema = Mapping[str, Domain]
"""Domains by name."""
