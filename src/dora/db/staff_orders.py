"""What staff typed, checked and made into orders."""

import datetime as dt
from collections.abc import Mapping

import sqlalchemy as sa

from dora.db.booked_venues import read_venue
from dora.db.booking_rows import storable
from dora.db.tables.catalogue import venues
from dora.db.venue_rows import is_id, twin
from dora.dialogue.bookings import Refusal
from dora.dialogue.clock import DAY
from dora.dialogue.desk import holds
from dora.dialogue.schema import WEEKDAYS, Domain, Schema, Way
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue
from dora.errors import DoraError

REASONS: Mapping[Refusal, str] = {
    Refusal.FULL: "There is not enough room left then.",
    Refusal.TOO_LARGE: "The venue cannot hold so many people.",
    Refusal.CLOSED: "The venue is closed at that time.",
    Refusal.CLOSED_DAY: "The venue is closed on that day.",
    Refusal.LATE: "It would end after closing time.",
    Refusal.SKIPPED: "The clocks go forward over that time.",
    Refusal.GONE: "The booking is cancelled, or its venue no longer takes bookings.",
}
"""Each refusal that staff can meet."""

_COUNTS = ("people", "stay", "rooms")
_TIMES = ("time", "leave", "arrive")
_MOST = 100_000
_LONGEST = 1000  # characters
_ROWS = 200  # that share one name
_YEARS = range(1970, 9000)


class InvalidBookingError(DoraError):
    """What staff sent is not a booking. The message says what to send."""


def checked(domain: Domain, date: dt.date, details: Mapping[str, str | None]) -> dict[str, str]:
    """The details in their stored form, with `day` taken from the date."""
    if date.year not in _YEARS:
        raise InvalidBookingError(f"date must be in the years {_YEARS[0]} to {_YEARS[-1]}")
    given = {name: text.strip() for name, text in details.items() if text and text.strip()}
    given["day"] = WEEKDAYS[date.weekday()]
    allowed = _allowed(domain)
    if unknown := [name for name in given if name not in allowed]:
        raise InvalidBookingError(
            f"details has {unknown[0][:40]!r}, which {domain.name} does not record; "
            f"use {', '.join(allowed)}"
        )
    missing = [slot for slot in domain.booking if slot not in (*given, "leave", "arrive")]
    if domain.way is Way.RIDE and not given.keys() & {"leave", "arrive"}:
        missing.append("leave or arrive")
    if missing:
        raise InvalidBookingError(f"details lacks {' and '.join(missing)}")
    return {name: value(name, given[name]) for name in allowed if name in given}


def value(name: str, text: str) -> str:
    if len(text) > _LONGEST:
        raise InvalidBookingError(f"{name} may have at most {_LONGEST} characters")
    if name in _COUNTS:
        if not (text.isdecimal() and 1 <= int(text) <= _MOST):
            raise InvalidBookingError(f"{name} must be a whole number from 1 to {_MOST}")
        return str(int(text))
    if name in _TIMES:
        time = holds.minutes(text)
        if time is None or time >= DAY:
            raise InvalidBookingError(f"{name} must be a time such as 19:30")
        return f"{time // 60:02}:{time % 60:02}"
    return storable(text)


def matching(venue: str | int) -> list[sa.ColumnElement[bool]]:
    """The ways in which staff name a row, the likeliest first."""
    text = storable(str(venue)).strip()
    number = text.isdecimal() and len(text) < 12 and is_id(int(text))
    numbered = [venues.c.id == int(text)] if number else []
    if isinstance(venue, int):
        return [venues.c.code == text, *numbered]
    named = [venues.c.label == twin(text)] if twin(text) else []
    return [*named, venues.c.code == text, *numbered]


def named_rows(
    connection: sa.Connection, schema: Schema, domain: Domain, venue: str | int, wish: str | None
) -> list[Venue]:
    """The rows that could serve. `wish` is the resource that was asked for, if any."""
    live = sa.select(venues.c.id).where(venues.c.domain == domain.name, ~venues.c.retired)
    searches = (live.where(way).order_by(venues.c.id).limit(_ROWS) for way in matching(venue))
    ids = next(filter(None, (connection.scalars(search).all() for search in searches)), ())
    found = [row for number in ids if (row := read_venue(connection, schema, number))]
    if not found:
        raise InvalidBookingError(f"venue is not a name or an id in {domain.name}")
    field = holds.holds_field(domain)
    if field and wish:
        found = [row for row in found if fold(wish) == fold(row.facts.get(field, ""))]
        if not found:
            raise InvalidBookingError(f"{field} is not one that this venue has")
    if len(found) > 1 and domain.way is not Way.APPOINTMENT and not domain.timetabled:
        numbers = ", ".join(row.facts.get("id") or str(row.id) for row in found[:10])
        raise InvalidBookingError(f"several venues have that name; send one of the ids {numbers}")
    return found


def _allowed(domain: Domain) -> tuple[str, ...]:
    more = (
        "rooms" if domain.way is Way.NIGHTS else None,
        domain.label if domain.declared else None,
        holds.holds_field(domain),
    )
    return tuple(dict.fromkeys((*domain.booking, *filter(None, more), "note")))
