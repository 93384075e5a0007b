"""Whether a venue can take a booking: its opening hours, and the seats already held."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from dora.db.clock import DAY, minutes
from dora.db.tables import bookings
from dora.dialogue.bookings import Order, Refusal
from dora.dialogue.venues import Venue

DEFAULT_SITTING = 120  # minutes
_MOST = 10**9  # people or nights; more would overflow a column

_OVERLAPPING = sa.select(bookings.c.people, bookings.c.starts, bookings.c.ends).where(
    bookings.c.venue_id == sa.bindparam("venue"),
    bookings.c.ends > sa.bindparam("starts"),
    bookings.c.starts < sa.bindparam("ends"),
    bookings.c.status == "confirmed",
    bookings.c.reference != sa.bindparam("replacing"),
)


@dataclass(frozen=True, slots=True)
class Hold:
    """Seats or beds, from one minute up to another, counted from the start of the calendar.

    A table is held for a sitting, a bed for its nights, and a train's seat for its date.
    """

    people: int
    starts: int
    ends: int


def hold(venue: Venue, order: Order) -> Hold:
    midnight = order.date.toordinal() * DAY
    people = _count(order.details, "people")
    time = minutes(order.details.get("time"))
    if time is None:
        return Hold(people, midnight, midnight + _count(order.details, "stay") * DAY)
    sitting = int(venue.facts.get("sitting", DEFAULT_SITTING))
    return Hold(people, midnight + time, midnight + time + sitting)


def refusal(
    connection: sa.Connection, venue: Venue, order: Order, *, replacing: str | None
) -> Refusal | None:
    """The answer stays true only while the caller holds the venue's lock."""
    if "time" in order.details and not _is_open(venue, minutes(order.details["time"])):
        return Refusal.CLOSED
    if "capacity" not in venue.facts:
        return None
    capacity = int(venue.facts["capacity"])
    wanted = hold(venue, order)
    if wanted.people > capacity:
        return Refusal.TOO_LARGE if capacity else Refusal.FULL
    others = connection.execute(
        _OVERLAPPING,
        {
            "venue": venue.id,
            "starts": wanted.starts,
            "ends": wanted.ends,
            "replacing": replacing or "",
        },
    )
    return Refusal.FULL if _peak(Hold(*row) for row in others) + wanted.people > capacity else None


def _is_open(venue: Venue, time: int | None) -> bool:
    """From opening until just before closing, which may be after midnight."""
    if time is None:
        return False
    opens = minutes(venue.facts.get("opens")) or 0
    closes = minutes(venue.facts.get("closes")) or 0
    return (time - opens) % DAY < ((closes - opens) % DAY or DAY)


def _peak(holds: Iterable[Hold]) -> int:
    """The most people present at once. Two sittings that never meet can share their seats."""
    changes: Counter[int] = Counter()
    for held in holds:
        changes[held.starts] += held.people
        changes[held.ends] -= held.people
    present = peak = 0
    for minute in sorted(changes):
        present += changes[minute]
        peak = max(peak, present)
    return peak


def _count(details: Mapping[str, str], slot: str) -> int:
    count = int(details.get(slot, "1"))
    if count < 1:
        raise ValueError(f"an order's {slot} must be at least 1")
    return min(count, _MOST)
