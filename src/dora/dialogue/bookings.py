"""What the engine needs from a ledger of bookings."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Protocol

from dora.dialogue.venues import Venue


@dataclass(frozen=True, slots=True)
class Customer:
    name: str | None = None
    phone: str | None = None
    email: str | None = None


@dataclass(frozen=True, slots=True)
class Origin:
    """The request that caused a write. A retry has the same origin, and writes nothing more."""

    conversation: str
    turn: int
    request_id: str | None = None


@dataclass(frozen=True, slots=True)
class Order:
    """A booking that is wanted. `details` holds the domain's booking slots, as belief values."""

    venue: Venue
    date: dt.date
    details: Mapping[str, str]
    customer: Customer | None = None


@dataclass(frozen=True, slots=True)
class Booking:
    reference: str
    status: Literal["confirmed", "cancelled"]
    domain: str
    venue: str  # the name, or the train's id
    venue_id: int
    date: dt.date
    details: Mapping[str, str]


class Refusal(StrEnum):
    FULL = "full"
    CLOSED = "closed"  # outside the opening hours
    TOO_LARGE = "too-large"  # the party exceeds the venue's whole capacity
    GONE = "gone"  # the venue was retired, or the booking to change was cancelled


class Ledger(Protocol):
    def bookings(self, conversation: str) -> tuple[Booking, ...]:
        """The conversation's bookings, cancelled ones too, oldest first."""

    def recorded(
        self, origin: Origin
    ) -> tuple[Literal["book", "change", "cancel"], Booking] | None:
        """What an earlier try of this request already wrote."""

    def check(self, order: Order, *, replacing: str | None = None) -> Refusal | None:
        """Why the order would be refused now, if it would be. Writes nothing."""

    def book(self, order: Order, origin: Origin) -> Booking | Refusal: ...

    def change(self, reference: str, order: Order, origin: Origin) -> Booking | Refusal:
        """Replace the booking's venue, date and details. A refusal leaves it as it was."""

    def cancel(self, reference: str, origin: Origin) -> Booking: ...
