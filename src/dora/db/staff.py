"""Bookings as staff see them: across conversations, and with their customers."""

import datetime as dt
import re
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from dora.db.booking_rows import cancelled, find, to_booking
from dora.db.store import Store
from dora.db.tables import bookings
from dora.dialogue.bookings import Booking, Customer
from dora.errors import DoraError

_EPOCH = dt.datetime(1970, 1, 1, tzinfo=dt.UTC)
_END = dt.datetime(9000, 1, 1, tzinfo=dt.UTC)
_MICROSECOND = dt.timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9]{1,17})-([0-9]{1,9})")


@dataclass(frozen=True, slots=True)
class BookingRecord:
    booking: Booking
    customer: Customer | None
    created_at: dt.datetime
    updated_at: dt.datetime


class Staff:
    """References match in any case. Times are in UTC."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, reference: str) -> BookingRecord | None:
        row = self._store.read(lambda connection: find(connection, reference))
        return _to_record(row) if row else None

    def cancel(self, reference: str) -> BookingRecord | None:
        """Cancelling again changes nothing."""

        def work(connection: sa.Connection) -> BookingRecord | None:
            row = find(connection, reference, lock=True)
            return _to_record(cancelled(connection, row)) if row else None

        return self._store.write(work)

    def since(
        self, time: dt.datetime | None, *, cursor: str | None = None, limit: int = 100
    ) -> tuple[tuple[BookingRecord, ...], str | None]:
        """A page of the bookings made or changed at `time` or later, oldest change first.

        The cursor returned fetches the next page, and is None after the last. A naive time is UTC.
        """
        statement = sa.select(bookings).order_by(bookings.c.updated_at, bookings.c.id)
        if time is not None:
            time = time if time.tzinfo else time.replace(tzinfo=dt.UTC)
            # At the calendar's very ends, converting to UTC would overflow.
            statement = statement.where(bookings.c.updated_at >= min(max(time, _EPOCH), _END))
        if cursor:
            updated, number = _position(cursor)
            statement = statement.where(
                bookings.c.updated_at >= updated,
                (bookings.c.updated_at > updated) | (bookings.c.id > number),
            )
        rows = self._store.read(lambda c: c.execute(statement.limit(limit + 1)).all())
        following = _cursor(rows[limit - 1]) if len(rows) > limit else None
        return tuple(map(_to_record, rows[:limit])), following


def _cursor(row: sa.Row[Any]) -> str:
    return f"{(row.updated_at - _EPOCH) // _MICROSECOND}-{row.id}"


def _position(cursor: str) -> tuple[dt.datetime, int]:
    match = _CURSOR.fullmatch(cursor)
    if not match:
        raise DoraError("the cursor is not valid; send the one that came with the previous page")
    return _EPOCH + int(match[1]) * _MICROSECOND, int(match[2])


def _to_record(row: sa.Row[Any]) -> BookingRecord:
    contact = (row.customer_name, row.customer_phone, row.customer_email)
    customer = Customer(*contact) if any(contact) else None
    return BookingRecord(to_booking(row), customer, row.created_at, row.updated_at)
