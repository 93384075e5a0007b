"""How full each venue or resource is on one day."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

import sqlalchemy as sa

from dora.db.booked_venues import read_venue
from dora.db.booking_rows import Row, rows
from dora.db.capacity import LONGEST, to_hold
from dora.db.tables.ledger import bookings
from dora.dialogue.clock import DAY
from dora.dialogue.desk import holds
from dora.dialogue.desk.holds import Hold
from dora.dialogue.lettings import units
from dora.dialogue.schema import Schema, Way
from dora.dialogue.values.hours import timetable
from dora.dialogue.venues import Venue

_MEETING = (
    sa.select(bookings)
    .where(
        bookings.c.starts > sa.bindparam("earliest"),
        bookings.c.starts < sa.bindparam("ends"),
        bookings.c.ends > sa.bindparam("starts"),
        bookings.c.status == "confirmed",
    )
    .order_by(bookings.c.starts)
)

Unit = Literal["people", "rooms", "minutes"]


@dataclass(frozen=True, slots=True)
class Occupancy:
    domain: str
    venue: str  # or the name of a stylist or a court
    venue_id: int
    unit: Unit
    bookings: int
    people: int
    taken: int  # the most at once; or else all the minutes that are booked
    capacity: int | None  # or the minutes for which it is open
    periods: tuple[tuple[int, int, int], ...]  # from and to which minute, and how many are taken


def on(connection: sa.Connection, schema: Schema, date: dt.date) -> tuple[Occupancy, ...]:
    midnight = date.toordinal() * DAY
    earliest = midnight - (connection.scalar(LONGEST) or 0)
    window = {"earliest": earliest, "starts": midnight, "ends": midnight + DAY}
    groups: dict[int | str, list[Row]] = defaultdict(list)
    for row in rows(connection, _MEETING, window):
        groups[row["resource"] or row["venue_id"]].append(row)
    found = (
        _occupancy(group, read_venue(connection, schema, group[0]["venue_id"]), schema, date)
        for group in groups.values()
    )
    return tuple(sorted(found, key=lambda each: (each.domain, each.venue)))


def _occupancy(
    group: Sequence[Row], venue: Venue | None, schema: Schema, date: dt.date
) -> Occupancy:
    row, held = group[0], [_within(to_hold(each), date) for each in group]
    unit, amounts, capacity = _measured(held, venue, schema, date)
    steps = holds.levels(zip(held, amounts, strict=True))
    periods = tuple((begin, end, taken) for (begin, taken), (end, _) in pairwise(steps) if taken)
    if unit == "minutes":
        taken = sum(hold.ends - hold.starts for hold in held)
    else:
        taken = max(amount for _, amount in steps)
    field = (row["resource"] or "").partition(":")[0]
    name = row["details"].get(field) or (venue.label if venue else row["venue"])
    people = sum(hold.people for hold in held)
    return Occupancy(
        row["domain"], name, row["venue_id"], unit, len(held), people, taken, capacity, periods
    )


def _measured(
    held: Sequence[Hold], venue: Venue | None, schema: Schema, date: dt.date
) -> tuple[Unit, list[int], int | None]:
    """The unit, how many of it each hold takes at once, and how many there are."""
    people = [hold.people for hold in held]
    if venue is None:
        return "minutes" if held[0].resource else "people", people, None
    way, capacity = schema[venue.domain].way, holds.figure(venue, "capacity")
    if way is Way.APPOINTMENT and (held[0].resource or not capacity):
        opening = timetable(venue.facts)
        periods = opening.periods(date) if opening and opening.hours else None
        return "minutes", people, None if periods is None else sum(b - a for a, b in periods)
    if way is Way.NIGHTS and (rooms := units(venue, schema[venue.domain])) is not None:
        return "rooms", [holds.rooms_held(h, venue) for h in held], rooms
    return "people", people, capacity


def _within(hold: Hold, date: dt.date) -> Hold:
    """The part that falls on the date, counted from its midnight."""
    midnight = date.toordinal() * DAY
    return replace(hold, starts=max(hold.starts - midnight, 0), ends=min(hold.ends - midnight, DAY))
