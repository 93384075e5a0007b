"""A booking as a row of the `bookings` table, and the steps that customers and staff share."""

import datetime as dt
import re
import secrets
from typing import Any

import sqlalchemy as sa

from dora.db.tables import bookings
from dora.dialogue.bookings import Booking

# No vowels, so it spells no words, and nothing that is misread: 0 and O, 1 and L, 5 and S.
_LETTERS = "BCDFGHJKMNPQRTVWXYZ"
_ALPHABET = _LETTERS + "2346789"
_REFERENCE_LENGTH = 8

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_BY_REFERENCE = sa.select(bookings).where(bookings.c.reference == sa.bindparam("reference"))
_LOCK_BY_REFERENCE = _BY_REFERENCE.with_for_update(key_share=True)


def new_reference() -> str:
    """One of about 150 billion. A letter leads, so that no spreadsheet reads it as a number."""
    rest = (secrets.choice(_ALPHABET) for _ in range(_REFERENCE_LENGTH - 1))
    return secrets.choice(_LETTERS) + "".join(rest)


def storable(text: str) -> str:
    """Replace NUL, which PostgreSQL refuses, and lone surrogates, which UTF-8 cannot hold."""
    return _UNSTORABLE.sub("\ufffd", text)


def stored_reference(reference: str) -> str:
    return storable(reference).strip().upper()


def find(connection: sa.Connection, reference: str, *, lock: bool = False) -> sa.Row[Any] | None:
    statement = _LOCK_BY_REFERENCE if lock else _BY_REFERENCE
    return connection.execute(statement, {"reference": stored_reference(reference)}).first()


def amend(connection: sa.Connection, row: sa.Row[Any], **columns: object) -> sa.Row[Any]:
    statement = bookings.update().where(bookings.c.id == row.id).returning(bookings)
    return connection.execute(statement, columns | {"updated_at": dt.datetime.now(dt.UTC)}).one()


def cancelled(connection: sa.Connection, row: sa.Row[Any]) -> sa.Row[Any]:
    return row if row.status == "cancelled" else amend(connection, row, status="cancelled")


def to_booking(row: sa.Row[Any]) -> Booking:
    return Booking(
        row.reference, row.status, row.domain, row.venue, row.venue_id, row.date, row.details
    )
