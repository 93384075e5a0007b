"""The ledger that the engine writes to. It holds under races, retries and crashes.

A write locks its venue, then looks for an earlier try of its request, then counts the seats. The
request is recorded in the same transaction as the booking.
"""

import datetime as dt
import hashlib
from dataclasses import asdict
from typing import Any, Literal, TypeVar

import sqlalchemy as sa

from dora.db import capacity
from dora.db.booking_rows import (
    amend,
    cancelled,
    find,
    new_reference,
    storable,
    stored_reference,
    to_booking,
)
from dora.db.filters import is_id
from dora.db.prepared import Prepared
from dora.db.store import Store, Work
from dora.db.tables import bookings, requests, venues
from dora.db.venue_rows import to_venue
from dora.dialogue.bookings import Booking, Order, Origin, Refusal
from dora.dialogue.venues import Venue
from dora.errors import DoraError

T = TypeVar("T")
_Action = Literal["book", "change", "cancel"]

_VENUE = sa.select(venues).where(venues.c.id == sa.bindparam("id"), venues.c.retired == sa.false())
_LOCK_VENUE = _VENUE.with_for_update(key_share=True)
_INSERT = bookings.insert().returning(bookings)
_OF_CONVERSATION = (
    sa.select(bookings)
    .where(bookings.c.conversation == sa.bindparam("conversation"))
    .order_by(bookings.c.id)
)
_RECORDED = (
    sa.select(bookings, requests.c.action)
    .join_from(requests, bookings)
    .where(
        requests.c.conversation == sa.bindparam("conversation"),
        requests.c.request == sa.bindparam("request"),
    )
)
# Most turns have no booking, and these say so at a fraction of the full queries' cost.
_ANY_BOOKING = Prepared(_OF_CONVERSATION.with_only_columns(bookings.c.id))
_ANY_RECORD = Prepared(_RECORDED.with_only_columns(requests.c.action))


class SqlLedger:
    """Implements `dialogue.bookings.Ledger`."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def bookings(self, conversation: str) -> tuple[Booking, ...]:
        parameters = {"conversation": storable(conversation)}
        rows = self._store.read(
            lambda c: (
                _ANY_BOOKING.rows(c, parameters) and c.execute(_OF_CONVERSATION, parameters).all()
            )
        )
        return tuple(map(to_booking, rows))

    def recorded(self, origin: Origin) -> tuple[_Action, Booking] | None:
        row = self._store.read(lambda connection: _earlier_try(connection, origin))
        return (row.action, to_booking(row)) if row else None

    def check(self, order: Order, *, replacing: str | None = None) -> Refusal | None:
        def work(connection: sa.Connection) -> Refusal | None:
            venue = _venue(connection, order, _VENUE)
            if venue is None or (replacing and not _is_live(find(connection, replacing))):
                return Refusal.GONE
            reference = replacing and stored_reference(replacing)
            return capacity.refusal(connection, venue, order, replacing=reference)

        return self._store.read(work)

    def book(self, order: Order, origin: Origin) -> Booking | Refusal:
        def work(connection: sa.Connection) -> Booking | Refusal:
            venue = _venue(connection, order, _LOCK_VENUE)
            if earlier := _earlier_try(connection, origin):
                return to_booking(earlier)
            if venue is None:
                return Refusal.GONE
            if refusal := capacity.refusal(connection, venue, order, replacing=None):
                return refusal
            now = dt.datetime.now(dt.UTC)
            columns = _columns(venue, order) | {
                "reference": new_reference(),
                "status": "confirmed",
                "conversation": storable(origin.conversation),
                "created_at": now,
                "updated_at": now,
            }
            return _record(connection, origin, "book", connection.execute(_INSERT, columns).one())

        return self._write(work)

    def change(self, reference: str, order: Order, origin: Origin) -> Booking | Refusal:
        def work(connection: sa.Connection) -> Booking | Refusal:
            venue = _venue(connection, order, _LOCK_VENUE)
            row = find(connection, reference, lock=True)
            if earlier := _earlier_try(connection, origin):
                return to_booking(earlier)
            if venue is None or row is None or not _is_live(row):
                return Refusal.GONE
            if refusal := capacity.refusal(connection, venue, order, replacing=row.reference):
                return refusal
            changed = amend(connection, row, **_columns(venue, order))
            return _record(connection, origin, "change", changed)

        return self._write(work)

    def cancel(self, reference: str, origin: Origin) -> Booking:
        def work(connection: sa.Connection) -> Booking:
            row = find(connection, reference, lock=True)
            if earlier := _earlier_try(connection, origin):
                return to_booking(earlier)
            if row is None:
                raise DoraError("no booking has that reference; check it")
            return _record(connection, origin, "cancel", cancelled(connection, row))

        return self._write(work)

    def _write(self, work: Work[T]) -> T:
        try:
            return self._store.write(work)
        except sa.exc.IntegrityError:
            # Another try of this request won while locking another venue, and will now be found.
            # Or else the new reference was taken, and another will be drawn.
            return self._store.write(work)


def _venue(connection: sa.Connection, order: Order, statement: sa.Select[Any]) -> Venue | None:
    """The venue as it is now. The order's copy may be from before an import."""
    if not is_id(order.venue.id):
        return None
    row = connection.execute(statement, {"id": order.venue.id}).first()
    return to_venue(row) if row else None


def _is_live(row: sa.Row[Any] | None) -> bool:
    return row is not None and row.status == "confirmed"


def _columns(venue: Venue, order: Order) -> dict[str, object]:
    # A change that names no customer keeps the one that the booking has.
    customer = asdict(order.customer) if order.customer else {}
    return {
        "domain": venue.domain,
        "venue_id": venue.id,
        "venue": venue.label,
        "date": order.date,
        "details": {slot: storable(value) for slot, value in order.details.items()},
        **asdict(capacity.hold(venue, order)),
        **{f"customer_{field}": storable(text) for field, text in customer.items() if text},
    }


def _request_key(origin: Origin) -> dict[str, str]:
    """A request is known by its id, at whatever turn it is retried; lacking one, by its turn."""
    if origin.request_id is None:
        request = f"turn {origin.turn}"
    else:
        request = hashlib.sha256(origin.request_id.encode(errors="surrogatepass")).hexdigest()
    return {"conversation": storable(origin.conversation), "request": request}


def _earlier_try(connection: sa.Connection, origin: Origin) -> sa.Row[Any] | None:
    key = _request_key(origin)
    return connection.execute(_RECORDED, key).first() if _ANY_RECORD.rows(connection, key) else None


def _record(
    connection: sa.Connection, origin: Origin, action: _Action, row: sa.Row[Any]
) -> Booking:
    columns = {**_request_key(origin), "turn": origin.turn, "action": action, "booking_id": row.id}
    connection.execute(requests.insert(), columns)
    return to_booking(row)
