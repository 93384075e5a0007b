"""What the engine needs from a ledger of bookings."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Protocol

from dora.dialogue.venues import Venue

Write = Literal["book", "change", "cancel", "undo"]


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
    """A booking that is wanted, on a calendar date: Friday night's 00:30 is on the Saturday.

    `details` holds the domain's booking slots, as belief values, and perhaps `note` and `rooms`.
    The ledger adds the rooms that the party needs, and a declared domain's label and resource.
    """

    venue: Venue
    date: dt.date
    details: Mapping[str, str]
    customer: Customer | None = None


@dataclass(frozen=True, slots=True)
class Booking:
    """One version of a booking. It never carries the customer's name, phone or email."""

    reference: str
    status: Literal["confirmed", "cancelled"]
    domain: str
    venue: str  # the name, or the train's id
    venue_id: int
    date: dt.date
    details: Mapping[str, str]
    version: int = 1
    by_staff: bool = False  # staff wrote this version


class Refusal(StrEnum):
    FULL = "full"
    CLOSED = "closed"  # outside the opening hours
    TOO_LARGE = "too-large"  # the party exceeds the venue's whole capacity
    GONE = "gone"  # the venue was retired, or the booking to change was cancelled
    CLOSED_DAY = "closed-day"  # closed for that whole day
    LATE = "late"  # after the last seating, or it would end after closing
    PAST = "past"
    NOTICE = "notice"  # sooner than `notice_minutes`
    HORIZON = "horizon"  # further off than `horizon_days`
    TOO_LONG = "too-long"  # over `max_nights`
    PARTY = "party"  # over the house's or the venue's `max_people`, so a person takes over
    SKIPPED = "skipped"  # the clocks go forward over that time
    STAFF = "staff"  # of an undo: staff wrote the latest version
    NOTHING = "nothing"  # of an undo: no earlier version is known


class Ledger(Protocol):
    """It keeps a venue's hours and its capacity. The other house rules are the diary's."""

    def bookings(self, conversation: str) -> tuple[Booking, ...]:
        """Those that the conversation made or wrote to, cancelled ones too, oldest first."""

    def latest(self, conversation: str) -> Booking | None:
        """The booking that the conversation last wrote to, as it is now."""

    def find(self, reference: str) -> Booking | None: ...

    def find_by_contact(self, name: str, phone: str, *, since: dt.date) -> tuple[Booking, ...]:
        """Those with both that name and that phone, soonest first, cancelled ones too.

        A booking that was over before `since` is left out.
        """

    def overlapping(self, order: Order, *, conversation: str) -> Booking | None:
        """A confirmed booking in the order's domain and time, of its phone or this conversation."""

    def known_customer(self, conversation: str) -> Customer | None:
        """Who the conversation's own latest new booking is for."""

    def recorded(self, origin: Origin) -> tuple[Write, Booking] | None:
        """What an earlier try of this request already wrote."""

    def check(self, order: Order, *, replacing: str | None = None) -> Refusal | None:
        """Why the order would be refused now, if it would be. Writes nothing."""

    def checks(
        self, orders: Sequence[Order], *, replacing: str | None = None
    ) -> tuple[Refusal | None, ...]:
        """`check` for each order alone, in a few queries however many they are."""

    def book(self, order: Order, origin: Origin) -> Booking | Refusal: ...

    def change(self, reference: str, order: Order, origin: Origin) -> Booking | Refusal:
        """Replace the booking's venue, date and details. A refusal leaves it as it was.

        The note and each of the customer's details stay, unless the order has new ones. An empty
        note removes it.
        """

    def cancel(self, reference: str, origin: Origin) -> Booking:
        """Cancelling again changes nothing."""

    def previous(self, reference: str) -> Booking | Refusal:
        """What `undo` would restore, given room. Before a new booking, it is cancelled."""

    def undo(self, reference: str, origin: Origin) -> Booking | Refusal:
        """Write the version before as a new version, if there is still room for it."""

    def leave_message(
        self,
        origin: Origin,
        *,
        kind: Literal["person", "message"],
        message: str,
        customer: Customer | None,
        reference: str | None,
    ) -> None:
        """Open the conversation's handoff, or add to the one that is open."""
