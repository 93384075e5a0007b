"""Each version of a booking or a handoff. Undo and the webhooks both read them."""

import datetime as dt
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from dora.db.booking_rows import CONTACT, BookingRecord, Row, first, request_key, rows, to_record
from dora.db.handoff_rows import Handoff, to_handoff
from dora.db.tables.ledger import events
from dora.dialogue.bookings import Origin

STAFF = ""
"""The conversation that staff's writes are filed under."""

VERSIONED = (
    *("status", "domain", "venue_id", "venue", "date", "details"),
    *("people", "starts", "ends", "rooms", "resource", *CONTACT),
)
"""The columns of a booking that may differ between its versions."""

_OF_HANDOFF = ("kind", "message", *CONTACT)
_PENDING = sa.select(events).where(events.c.pending == sa.true()).order_by(events.c.id)
_VERSION = sa.select(events).where(
    events.c.booking_id == sa.bindparam("booking"), events.c.version == sa.bindparam("version")
)


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    uid: str
    type: str
    created_at: dt.datetime
    subject: str  # the events of one subject are in the order of their ids
    record: BookingRecord | Handoff  # as it was then


def append(connection: sa.Connection, event_type: str, row: Row, origin: Origin) -> None:
    """Keep the row as it now is. The caller's transaction holds its lock."""
    of_booking = event_type.startswith("booking.")
    kept = ("reference", "created_at", *(VERSIONED if of_booking else _OF_HANDOFF))
    columns = {
        "uid": f"msg_{uuid.uuid4().hex}",
        "type": event_type,
        "booking_id" if of_booking else "handoff_id": row["id"],
        "version": row["version"],
        "author": "staff" if origin.conversation == STAFF else "customer",
        "snapshot": {name: _plain(row[name]) for name in kept},
        "created_at": row["updated_at"],
        "pending": True,
    }
    connection.execute(events.insert(), columns | request_key(origin))


def before(connection: sa.Connection, booking: Row) -> Row | None:
    """The booking's row as it was a version ago. Before it was made, it is itself cancelled."""
    number = max(booking["version"] - 1, 1)
    event = first(connection, _VERSION, {"booking": booking["id"], "version": number})
    if event is None:
        return None
    if booking["version"] > 1:
        return _as_row(event)
    return {**booking, "status": "cancelled"} if event["type"] == "booking.created" else None


def any_pending(connection: sa.Connection) -> bool:
    return connection.scalar(_PENDING.with_only_columns(events.c.id).limit(1)) is not None


def take(connection: sa.Connection, *, limit: int = 100) -> list[Event]:
    """The oldest events that nobody has taken. They stay taken if the caller's transaction commits.

    A mark and not a cursor, because PostgreSQL's transactions commit out of their ids' order.
    """
    found = rows(connection, _PENDING.limit(limit).with_for_update(key_share=True))
    if found:
        taken = events.c.id.in_([event["id"] for event in found])
        connection.execute(events.update().where(taken).values(pending=False))
    return [_to_event(event) for event in found]


def read(connection: sa.Connection, ids: Sequence[int]) -> list[Event]:
    statement = sa.select(events).where(events.c.id.in_(ids)).order_by(events.c.id)
    return [_to_event(event) for event in rows(connection, statement)]


def _plain(value: Any) -> Any:
    return value.isoformat() if isinstance(value, dt.date) else value


def _as_row(event: Row) -> Row:
    row = event["snapshot"] | {
        "id": event["booking_id"] or event["handoff_id"],
        "version": event["version"],
        "created_at": dt.datetime.fromisoformat(event["snapshot"]["created_at"]),
        "updated_at": event["created_at"],
    }
    if event["booking_id"] is None:
        return row | {"conversation": event["conversation"], "closed_at": None}
    return row | {
        "date": dt.date.fromisoformat(row["date"]),
        "by_staff": event["author"] == "staff",
    }


def _to_event(event: Row) -> Event:
    row = _as_row(event)
    record = to_handoff(row) if event["booking_id"] is None else to_record(row)
    subject = f"{event['type'].partition('.')[0]} {row['id']}"
    return Event(event["id"], event["uid"], event["type"], event["created_at"], subject, record)
