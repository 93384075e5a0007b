"""The writes that customers and staff share. Each is one step of its caller's transaction.

A booking's row, its new version and the request that caused it are written together.
"""

import datetime as dt
from dataclasses import asdict
from typing import Any, TypeVar

import sqlalchemy as sa

from dora.db import events
from dora.db.booking_rows import (
    CONTACT,
    Row,
    contact_columns,
    derived,
    first,
    new_reference,
    request_key,
    rows,
    storable,
)
from dora.db.capacity import Capacity, Place
from dora.db.prepared import Prepared
from dora.db.store import Store, Work
from dora.db.tables.ledger import bookings, requests
from dora.dialogue.bookings import Order, Origin, Refusal, Write

T = TypeVar("T")

_INSERT = bookings.insert().returning(bookings)
_UPDATE = bookings.update().where(bookings.c.id == sa.bindparam("number")).returning(bookings)
_RECORDED = (
    sa.select(bookings, requests.c.action)
    .join_from(requests, bookings)
    .where(
        requests.c.conversation == sa.bindparam("conversation"),
        requests.c.request == sa.bindparam("request"),
    )
)
# Most turns have written nothing, and this says so at a fraction of the full query's cost.
_ANY_RECORD = Prepared(_RECORDED.with_only_columns(requests.c.action))


def transact(store: Store, work: Work[T]) -> T:
    try:
        return store.write(work)
    except sa.exc.IntegrityError:
        # Another try of this request won while holding other locks, and will now be found.
        # Or else the new reference was taken, and another will be drawn.
        return store.write(work)


def earlier_try(connection: sa.Connection, origin: Origin) -> Row | None:
    """The booking that this request wrote to, with its `action`."""
    key = request_key(origin)
    return first(connection, _RECORDED, key) if _ANY_RECORD.rows(connection, key) else None


def record(connection: sa.Connection, origin: Origin, action: Write, row: Row) -> Row:
    columns = {"turn": origin.turn, "action": action, "booking_id": row["id"]}
    connection.execute(requests.insert(), request_key(origin) | columns)
    return row


def book(
    connection: sa.Connection, capacity: Capacity, order: Order, origin: Origin
) -> Row | Refusal:
    (place,) = capacity.places(connection, [order], lock=True)
    if earlier := earlier_try(connection, origin):
        return earlier
    if isinstance(place, Refusal):
        return place
    now = dt.datetime.now(dt.UTC)
    columns = {
        **dict.fromkeys(CONTACT),
        **columns_of(place),
        "reference": new_reference(),
        "status": "confirmed",
        "conversation": storable(origin.conversation),
        "by_staff": origin.conversation == events.STAFF,
        "created_at": now,
        "updated_at": now,
    }
    (row,) = rows(connection, _INSERT, columns | derived(columns))
    events.append(connection, "booking.created", row, origin)
    return record(connection, origin, "book", row)


def revise(connection: sa.Connection, row: Row, changes: Row, origin: Origin) -> Row:
    """Write the locked row's next version, unless it would be the same."""
    if all(row[name] == value for name, value in changes.items()):
        return row
    columns = {
        **changes,
        **derived({**row, **changes}),
        "version": row["version"] + 1,
        "by_staff": origin.conversation == events.STAFF,
        "updated_at": dt.datetime.now(dt.UTC),
    }
    (written,) = rows(connection, _UPDATE, columns | {"number": row["id"]})
    happened = "cancelled" if written["status"] == "cancelled" else "changed"
    events.append(connection, f"booking.{happened}", written, origin)
    return written


def columns_of(place: Place) -> dict[str, Any]:
    order = place.order
    return {
        "domain": order.venue.domain,
        "venue_id": order.venue.id,
        "venue": order.venue.label,
        "date": order.date,
        "details": {slot: storable(value) for slot, value in order.details.items() if value},
        **asdict(place.hold),
        **contact_columns(order.customer),
    }
