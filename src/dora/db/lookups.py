"""The ways in which a conversation finds bookings without their references."""

import datetime as dt

import sqlalchemy as sa

from dora.db.booked_venues import read_venue
from dora.db.booking_rows import Row, rows, storable
from dora.db.prepared import Prepared
from dora.db.tables.ledger import bookings, events, requests
from dora.dialogue.bookings import Order
from dora.dialogue.clock import DAY
from dora.dialogue.desk import holds
from dora.dialogue.english import untitled
from dora.dialogue.schema import Schema
from dora.dialogue.values.contacts import phone_key

_CONVERSATION = sa.bindparam("conversation", type_=sa.Text)
_WRITTEN_IDS = sa.select(requests.c.booking_id).where(requests.c.conversation == _CONVERSATION)
# Most turns have no booking, and this says so at a fraction of the full queries' cost.
_ANY_WRITTEN = Prepared(_WRITTEN_IDS)
_WRITTEN = sa.select(bookings).where(bookings.c.id.in_(_WRITTEN_IDS)).order_by(bookings.c.id)
_LAST_WRITTEN = (
    sa.select(bookings)
    .join_from(events, bookings)
    .where(events.c.conversation == _CONVERSATION)
    .order_by(events.c.id.desc())
    .limit(1)
)
_MADE = sa.select(bookings).where(bookings.c.conversation == _CONVERSATION).order_by(bookings.c.id)
_OF_PHONE = sa.select(bookings).where(bookings.c.phone_key == sa.bindparam("phone"))


def written(connection: sa.Connection, conversation: str) -> list[Row]:
    return _of_conversation(connection, _WRITTEN, conversation)


def last_written(connection: sa.Connection, conversation: str) -> Row | None:
    return next(iter(_of_conversation(connection, _LAST_WRITTEN, conversation)), None)


def last_made(connection: sa.Connection, conversation: str) -> Row | None:
    return next(reversed(_of_conversation(connection, _MADE, conversation)), None)


def by_contact(connection: sa.Connection, name: str, phone: str, since: dt.date) -> list[Row]:
    """The name must be the whole name, whatever its title, case, accents and punctuation."""
    return [
        row
        for row in _of_phone(connection, phone)
        if row["ends"] > since.toordinal() * DAY
        and untitled(name)
        and untitled(name) == untitled(row["customer_name"] or "")
    ]


def overlapping(
    connection: sa.Connection, schema: Schema, order: Order, conversation: str
) -> Row | None:
    domain = schema.get(order.venue.domain)
    if domain is None or domain.way is None:
        return None
    phone = order.customer.phone if order.customer else None
    starts, ends = holds.span(order, domain)
    for row in (*written(connection, conversation), *_of_phone(connection, phone)):
        near = row["starts"] - DAY < ends and starts < row["ends"] + DAY
        if near and (row["status"], row["domain"]) == ("confirmed", domain.name):
            begins, finishes = _span(connection, schema, row)
            if begins < ends and starts < finishes:
                return row
    return None


def _span(connection: sa.Connection, schema: Schema, row: Row) -> tuple[int, int]:
    """A journey holds its whole date, but the way back need not clash with the way out."""
    domain = schema[row["domain"]]
    venue = (
        read_venue(connection, schema, row["venue_id"]) if domain.way in holds.JOURNEYS else None
    )
    if venue is None:
        return row["starts"], row["ends"]
    return holds.span(Order(venue, row["date"], row["details"]), domain)


def _of_conversation(
    connection: sa.Connection, statement: sa.Executable, conversation: str
) -> list[Row]:
    key = {"conversation": storable(conversation)}
    return rows(connection, statement, key) if _ANY_WRITTEN.rows(connection, key) else []


def _of_phone(connection: sa.Connection, phone: str | None) -> list[Row]:
    key = phone_key(storable(phone)) if phone else ""
    found = rows(connection, _OF_PHONE, {"phone": key}) if key else []
    return sorted(found, key=lambda row: (row["starts"], row["id"]))
