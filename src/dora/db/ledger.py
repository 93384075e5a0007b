"""The ledger that the engine writes to. It holds under races, retries and crashes.

A write takes its locks, and only then looks for an earlier try of its request. The request is
recorded in the same transaction as the booking.
"""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

import sqlalchemy as sa

from dora.db import events, handoffs, lookups, writes
from dora.db.booking_rows import Row, find, to_booking, to_customer
from dora.db.capacity import Capacity
from dora.db.store import Store
from dora.dialogue.bookings import Booking, Customer, Order, Origin, Refusal, Write
from dora.dialogue.schema import DOMAINS, Schema
from dora.errors import DoraError

_Changes = Callable[[sa.Connection, Row], Row | Refusal]


class SqlLedger:
    """Implements `dialogue.bookings.Ledger`."""

    def __init__(
        self, store: Store, schema: Schema = DOMAINS, *, zone: dt.tzinfo | None = None
    ) -> None:
        self._store = store
        self._capacity = Capacity(schema, zone)

    def bookings(self, conversation: str) -> tuple[Booking, ...]:
        return tuple(map(to_booking, self._store.read(lambda c: lookups.written(c, conversation))))

    def latest(self, conversation: str) -> Booking | None:
        row = self._store.read(lambda c: lookups.last_written(c, conversation))
        return to_booking(row) if row else None

    def find(self, reference: str) -> Booking | None:
        row = self._store.read(lambda c: find(c, reference))
        return to_booking(row) if row else None

    def find_by_contact(self, name: str, phone: str, *, since: dt.date) -> tuple[Booking, ...]:
        found = self._store.read(lambda c: lookups.by_contact(c, name, phone, since))
        return tuple(map(to_booking, found))

    def overlapping(self, order: Order, *, conversation: str) -> Booking | None:
        schema = self._capacity.schema
        row = self._store.read(lambda c: lookups.overlapping(c, schema, order, conversation))
        return to_booking(row) if row else None

    def known_customer(self, conversation: str) -> Customer | None:
        row = self._store.read(lambda c: lookups.last_made(c, conversation))
        return to_customer(row) if row else None

    def recorded(self, origin: Origin) -> tuple[Write, Booking] | None:
        row = self._store.read(lambda c: writes.earlier_try(c, origin))
        return (row["action"], to_booking(row)) if row else None

    def check(self, order: Order, *, replacing: str | None = None) -> Refusal | None:
        return self.checks([order], replacing=replacing)[0]

    def checks(
        self, orders: Sequence[Order], *, replacing: str | None = None
    ) -> tuple[Refusal | None, ...]:
        def work(connection: sa.Connection) -> tuple[Refusal | None, ...]:
            row = find(connection, replacing) if replacing else None
            if replacing and (row is None or row["status"] != "confirmed"):
                return (Refusal.GONE,) * len(orders)
            places = self._capacity.places(connection, orders, replacing=row)
            return tuple(place if isinstance(place, Refusal) else None for place in places)

        return self._store.read(work)

    def book(self, order: Order, origin: Origin) -> Booking | Refusal:
        row = writes.transact(self._store, lambda c: writes.book(c, self._capacity, order, origin))
        return row if isinstance(row, Refusal) else to_booking(row)

    def change(self, reference: str, order: Order, origin: Origin) -> Booking | Refusal:
        def changes(connection: sa.Connection, row: Row) -> Row | Refusal:
            if row["status"] != "confirmed":
                return Refusal.GONE
            note = order.details.get("note", row["details"].get("note", ""))
            wanted = replace(order, details={**order.details, "note": note})
            (place,) = self._capacity.places(connection, [wanted], replacing=row, lock=True)
            return place if isinstance(place, Refusal) else writes.columns_of(place)

        return self._revise(reference, origin, "change", changes)

    def cancel(self, reference: str, origin: Origin) -> Booking:
        outcome = self._revise(reference, origin, "cancel", lambda *_: {"status": "cancelled"})
        if isinstance(outcome, Refusal):
            raise DoraError("no booking has that reference; check it")
        return outcome

    def previous(self, reference: str) -> Booking | Refusal:
        def work(connection: sa.Connection) -> Booking | Refusal:
            row = find(connection, reference)
            version = _before(connection, row) if row else Refusal.GONE
            return version if isinstance(version, Refusal) else to_booking(version)

        return self._store.read(work)

    def undo(self, reference: str, origin: Origin) -> Booking | Refusal:
        def changes(connection: sa.Connection, row: Row) -> Row | Refusal:
            version = _before(connection, row)
            if isinstance(version, Refusal):
                return version
            refusal = self._capacity.restorable(connection, version, row)
            return refusal or {name: version[name] for name in events.VERSIONED}

        return self._revise(reference, origin, "undo", changes)

    def leave_message(
        self,
        origin: Origin,
        *,
        kind: Literal["person", "message"],
        message: str,
        customer: Customer | None,
        reference: str | None,
    ) -> None:
        writes.transact(
            self._store,
            lambda connection: handoffs.leave(
                connection,
                origin,
                kind=kind,
                message=message,
                customer=customer,
                reference=reference,
            ),
        )

    def _revise(
        self, reference: str, origin: Origin, action: Write, changes: _Changes
    ) -> Booking | Refusal:
        def work(connection: sa.Connection) -> Booking | Refusal:
            row = find(connection, reference, lock=True)
            if earlier := writes.earlier_try(connection, origin):
                return to_booking(earlier)
            if row is None:
                return Refusal.GONE
            columns = changes(connection, row)
            if isinstance(columns, Refusal):
                return columns
            written = writes.revise(connection, row, columns, origin)
            return to_booking(writes.record(connection, origin, action, written))

        return writes.transact(self._store, work)


def _before(connection: sa.Connection, row: Row) -> Row | Refusal:
    return Refusal.STAFF if row["by_staff"] else events.before(connection, row) or Refusal.NOTHING
