"""A request for a person, or a message for staff, as a row of the `handoffs` table."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from dora.db.booking_rows import Row, to_customer
from dora.dialogue.bookings import Customer


@dataclass(frozen=True, slots=True)
class Handoff:
    id: int
    kind: Literal["person", "message"]
    message: str
    customer: Customer | None
    reference: str | None
    conversation: str
    created_at: dt.datetime
    updated_at: dt.datetime
    closed_at: dt.datetime | None = None


def to_handoff(row: Row) -> Handoff:
    columns = ("id", "kind", "message", "reference", "conversation")
    times = ("created_at", "updated_at", "closed_at")
    return Handoff(customer=to_customer(row), **{name: row[name] for name in (*columns, *times)})
