"""A booking as a row of the `bookings` table, and back."""

import datetime as dt
import hashlib
import re
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa

from dora.db.tables.ledger import bookings
from dora.dialogue.bookings import Booking, Customer, Origin
from dora.dialogue.text import fold
from dora.dialogue.values.contacts import phone_key

Row = Mapping[str, Any]

CONTACT = ("customer_name", "customer_phone", "customer_email")

# No vowels, so it spells no words, and nothing that is misread: 0 and O, 1 and L, 5 and S.
_LETTERS = "BCDFGHJKMNPQRTVWXYZ"
_ALPHABET = _LETTERS + "2346789"
_REFERENCE_LENGTH = 8

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_BY_REFERENCE = sa.select(bookings).where(bookings.c.reference == sa.bindparam("reference"))
_LOCK_BY_REFERENCE = _BY_REFERENCE.with_for_update(key_share=True)


@dataclass(frozen=True, slots=True)
class BookingRecord:
    """A booking as staff see it. Times are in UTC."""

    booking: Booking
    customer: Customer | None
    created_at: dt.datetime
    updated_at: dt.datetime


def new_reference() -> str:
    """One of about 150 billion. A letter leads, so that no spreadsheet reads it as a number."""
    rest = (secrets.choice(_ALPHABET) for _ in range(_REFERENCE_LENGTH - 1))
    return secrets.choice(_LETTERS) + "".join(rest)


def storable(text: str) -> str:
    """Replace NUL, which PostgreSQL refuses, and lone surrogates, which UTF-8 cannot hold."""
    return _UNSTORABLE.sub("\ufffd", text)


def stored_reference(reference: str) -> str:
    return storable(reference).strip().upper()


def request_key(origin: Origin) -> dict[str, str]:
    """A request is known by its id, at whatever turn it is retried; lacking one, by its turn."""
    if origin.request_id is None:
        request = f"turn {origin.turn}"
    else:
        request = hashlib.sha256(origin.request_id.encode(errors="surrogatepass")).hexdigest()
    return {"conversation": storable(origin.conversation), "request": request}


def rows(connection: sa.Connection, statement: sa.Executable, parameters: Any = None) -> list[Row]:
    return [row._asdict() for row in connection.execute(statement, parameters)]


def first(
    connection: sa.Connection, statement: sa.Executable, parameters: Any = None
) -> Row | None:
    return next(iter(rows(connection, statement, parameters)), None)


def find(connection: sa.Connection, reference: str, *, lock: bool = False) -> Row | None:
    statement = _LOCK_BY_REFERENCE if lock else _BY_REFERENCE
    return first(connection, statement, {"reference": stored_reference(reference)})


def derived(row: Row) -> dict[str, Any]:
    """The columns that are kept only to find a booking by."""
    phone = row["customer_phone"] or ""
    key = phone_key(phone) if phone else ""
    words = (row["reference"].lower(), fold(row["customer_name"] or ""), digits(phone), key)
    return {
        "length": row["ends"] - row["starts"],
        "phone_key": key or None,
        "search_text": "|".join(words),
    }


def digits(text: str) -> str:
    return re.sub("[^0-9]", "", text)


def contact_columns(customer: Customer | None) -> dict[str, str]:
    """Only what is given, so that the rest stays as it is."""
    given = asdict(customer or Customer())
    return {f"customer_{field}": storable(text) for field, text in given.items() if text}


def to_customer(row: Row) -> Customer | None:
    contact = [row[column] for column in CONTACT]
    return Customer(*contact) if any(contact) else None


def to_booking(row: Row) -> Booking:
    columns = ("reference", "status", "domain", "venue", "venue_id", "date", "details")
    return Booking(**{name: row[name] for name in (*columns, "version", "by_staff")})


def to_record(row: Row) -> BookingRecord:
    return BookingRecord(to_booking(row), to_customer(row), row["created_at"], row["updated_at"])
