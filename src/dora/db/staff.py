"""Bookings as staff see them: across conversations, and with their customers."""

import datetime as dt
import re
from collections.abc import Mapping

import sqlalchemy as sa

from dora.db import forgetting, handoffs, occupancy, staff_orders, writes
from dora.db.booking_rows import BookingRecord, Row, digits, find, rows, storable, to_record
from dora.db.capacity import Capacity
from dora.db.forgetting import Forgotten
from dora.db.handoff_rows import Handoff
from dora.db.occupancy import Occupancy
from dora.db.staff_writes import ORIGIN, Edits, StaffWrites
from dora.db.store import LONG_PATIENCE, Store
from dora.db.tables.catalogue import venues
from dora.db.tables.ledger import bookings
from dora.dialogue.bookings import Customer, Refusal
from dora.dialogue.clock import DAY
from dora.dialogue.schema import DOMAINS, Schema
from dora.dialogue.text import fold
from dora.dialogue.values.contacts import phone_key
from dora.errors import DoraError

__all__ = ["BookingRecord", "Forgotten", "Handoff", "Occupancy", "Staff"]

_EPOCH = dt.datetime(1970, 1, 1, tzinfo=dt.UTC)
_END = dt.datetime(9000, 1, 1, tzinfo=dt.UTC)
_MICROSECOND = dt.timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9]{1,17})-([0-9]{1,9})")


class Staff:
    """References match in any case. Times are in UTC.

    A write that is not a booking at all raises `staff_orders.InvalidBookingError`.
    """

    def __init__(
        self, store: Store, schema: Schema = DOMAINS, *, zone: dt.tzinfo | None = None
    ) -> None:
        self._store = store
        self._schema = schema
        self._zone = zone
        self._writes = StaffWrites(store, Capacity(schema, zone))

    def get(self, reference: str) -> BookingRecord | None:
        row = self._store.read(lambda connection: find(connection, reference))
        return to_record(row) if row else None

    def add(
        self,
        domain: str,
        venue: str | int,
        date: dt.date,
        details: Mapping[str, str],
        customer: Customer | None = None,
        *,
        key: str | None = None,
    ) -> BookingRecord | Refusal:
        """Book at a venue's name or id. The same `key` again gives the same booking."""
        outcome = self._writes.add(domain, venue, date, details, customer, key)
        return outcome if isinstance(outcome, Refusal) else to_record(outcome)

    def amend(
        self,
        reference: str,
        *,
        date: dt.date | None = None,
        details: Edits | None = None,
        customer: Edits | None = None,
        venue: str | int | None = None,
    ) -> BookingRecord | Refusal | None:
        """Merge these into the booking. An empty value removes a note or a customer's detail."""
        outcome = self._writes.amend(reference, date, details or {}, customer or {}, venue)
        return outcome if outcome is None or isinstance(outcome, Refusal) else to_record(outcome)

    def cancel(self, reference: str) -> BookingRecord | None:
        """Cancelling again changes nothing."""

        def work(connection: sa.Connection) -> BookingRecord | None:
            if row := find(connection, reference, lock=True):
                return to_record(writes.revise(connection, row, {"status": "cancelled"}, ORIGIN))
            return None

        return self._store.write(work)

    def search(
        self,
        *,
        date: dt.date | None = None,
        venue: str | None = None,
        text: str | None = None,
        limit: int = 500,
        offset: int = 0,
    ) -> tuple[BookingRecord, ...]:
        """By time, cancelled ones too. `text` is part of a name, a phone number or a reference."""
        statement = sa.select(bookings).order_by(bookings.c.starts, bookings.c.id)
        if date is not None:
            midnight = date.toordinal() * DAY
            indexed = bookings.c.starts.between(midnight, midnight + 2 * DAY - 1)
            statement = statement.where(indexed, bookings.c.date == date)
        if venue:
            statement = statement.where(_at(venue))
        if text and text.strip():
            statement = statement.where(_containing(storable(text)))
        page = statement.limit(limit).offset(offset)
        return tuple(map(to_record, self._store.read(lambda connection: rows(connection, page))))

    def occupancy(self, date: dt.date) -> tuple[Occupancy, ...]:
        """Of each venue, or each stylist or court, that has a booking on that day."""
        return self._store.read(lambda connection: occupancy.on(connection, self._schema, date))

    def handoffs(self, *, limit: int = 500) -> tuple[Handoff, ...]:
        """The open ones, oldest first."""
        return self._store.read(lambda connection: handoffs.still_open(connection, limit=limit))

    def close_handoff(self, number: int) -> Handoff | None:
        """Closing again changes nothing."""
        return self._store.write(lambda connection: handoffs.close(connection, number))

    def forget(
        self, *, phone: str | None = None, email: str | None = None, before: dt.date | None = None
    ) -> Forgotten:
        """Erase that customer, or else everyone. `before` keeps to what was over by then."""
        return forgetting.forget(
            self._store, phone=phone, email=email, before=before, zone=self._zone
        )

    def detail_names(self) -> frozenset[str]:
        """Of every booking, also in a domain that has left the assistant's file."""

        def work(connection: sa.Connection) -> frozenset[str]:
            every = connection.scalars(sa.select(bookings.c.details))
            return frozenset(name for details in every for name in details)

        return self._store.read(work, patience=LONG_PATIENCE)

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
        found = self._store.read(lambda connection: rows(connection, statement.limit(limit + 1)))
        following = _cursor(found[limit - 1]) if len(found) > limit else None
        return tuple(map(to_record, found[:limit])), following


def _at(venue: str) -> sa.ColumnElement[bool]:
    """A venue by its name now or when it was booked, or by its id; or else a resource."""
    ids = sa.select(venues.c.id).where(sa.or_(*staff_orders.matching(venue)))
    resource = bookings.c.resource.endswith(f":{fold(storable(venue))}", autoescape=True)
    return bookings.c.venue_id.in_(ids) | (bookings.c.venue == storable(venue)) | resource


def _containing(text: str) -> sa.ColumnElement[bool]:
    parts = {fold(text)}
    if digits(text) and not any(character.isalpha() for character in text):
        parts |= {digits(text).lstrip("0"), phone_key(text)}  # +44 1632 is also 01632
    found = (bookings.c.search_text.contains(part, autoescape=True) for part in parts if part)
    return sa.or_(sa.false(), *found)


def _cursor(row: Row) -> str:
    return f"{(row['updated_at'] - _EPOCH) // _MICROSECOND}-{row['id']}"


def _position(cursor: str) -> tuple[dt.datetime, int]:
    match = _CURSOR.fullmatch(cursor)
    if not match:
        raise DoraError("the cursor is not valid; send the one that came with the previous page")
    return _EPOCH + int(match[1]) * _MICROSECOND, int(match[2])
