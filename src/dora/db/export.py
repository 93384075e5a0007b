"""Bookings as CSV that is safe to open in a spreadsheet."""

import csv
import datetime as dt
import re
from collections.abc import Sequence
from typing import TextIO

from dora.db.staff import BookingRecord, Staff
from dora.dialogue.bookings import Customer

# Spreadsheets and scripts count on these places, so any other column comes after them.
_DETAILS = ("people", "day", "time", "stay", "departure", "destination", "leave", "arrive")
_ADDED = ("note", "rooms")
_HEADER = (
    *("reference", "status", "domain", "venue", "date", *_DETAILS),
    *("customer_name", "customer_phone", "customer_email", "created_at", "updated_at"),
)
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
# Where the separator is set to ";", a cell also starts after one, whatever the quotes say.
_FORMULA = re.compile('(^|;)(?=[\\s"]*[=+\\-@\uff1d\uff0b\uff0d\uff20])')


def write_bookings(staff: Staff, out: TextIO, *, since: dt.datetime | None = None) -> None:
    writer = csv.writer(out, lineterminator="\n")
    more = (*_ADDED, *sorted(staff.detail_names() - {*_DETAILS, *_ADDED}))
    names = (f"details.{name}" if name in _HEADER else _as_text(name) for name in more)
    writer.writerow((*_HEADER, *names))
    cursor = None
    while True:
        records, cursor = staff.since(since, cursor=cursor, limit=1000)
        writer.writerows(
            [_as_text(cell or "") for cell in _cells(record, more)] for record in records
        )
        if cursor is None:
            return


def _cells(record: BookingRecord, more: Sequence[str]) -> tuple[str | None, ...]:
    booking, customer = record.booking, record.customer or Customer()
    return (
        *(booking.reference, booking.status, booking.domain, booking.venue, str(booking.date)),
        *(booking.details.get(slot) for slot in _DETAILS),
        *(customer.name, customer.phone, customer.email),
        *(time.isoformat(timespec="seconds") for time in (record.created_at, record.updated_at)),
        *(booking.details.get(name) for name in more),
    )


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from running a formula, or dropping a leading zero."""
    cell = _FORMULA.sub(r"\1'", _CONTROL.sub(" ", cell))
    return f"'{cell}" if re.fullmatch(r"0[0-9]+", cell) else cell
