"""Whether a venue is open for a booking, and has room beside the holds that are in SQL."""

import datetime as dt
import hashlib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from dora.db.booked_venues import read_venue
from dora.db.booking_rows import Row
from dora.db.tables.ledger import bookings
from dora.dialogue.bookings import Order, Refusal
from dora.dialogue.desk import holds, house_rules
from dora.dialogue.desk.holds import Hold
from dora.dialogue.lettings import is_let
from dora.dialogue.schema import Domain, Schema, Way
from dora.dialogue.venues import Venue

HOLD = ("people", "starts", "ends", "rooms", "resource")

LONGEST = sa.select(sa.func.max(bookings.alias().c.length))
"""No hold lasts longer, which bounds a scan for those that meet a time."""

_HELD = sa.select(bookings.c.venue_id, *(bookings.c[name] for name in HOLD)).where(
    bookings.c.ends > sa.bindparam("starts"),
    bookings.c.ends < sa.bindparam("ends", type_=sa.BigInteger) + LONGEST.scalar_subquery(),
    bookings.c.starts + 0 < sa.bindparam("ends", type_=sa.BigInteger),  # and not by its index
    bookings.c.status == "confirmed",
    bookings.c.id != sa.bindparam("replacing"),
)
_AT_VENUES = _HELD.where(bookings.c.venue_id.in_(sa.bindparam("keys", expanding=True)))
_OF_RESOURCES = _HELD.where(bookings.c.resource.in_(sa.bindparam("keys", expanding=True)))


@dataclass(frozen=True, slots=True)
class Place:
    """An order as it would be stored, at its venue as it is now, and what it would hold."""

    order: Order
    domain: Domain
    hold: Hold


@dataclass(frozen=True)
class Capacity:
    """With `lock`, an answer stays true until the transaction ends.

    Every write takes its locks in one order: its booking, then its venue, then its resource.
    """

    schema: Schema
    zone: dt.tzinfo | None = None

    def places(
        self,
        connection: sa.Connection,
        orders: Sequence[Order],
        *,
        replacing: Row | None = None,
        lock: bool = False,
    ) -> list[Place | Refusal]:
        """For each order alone, where it would go. Its copy of the venue may be out of date."""
        ids = sorted({order.venue.id for order in orders})
        venues = {number: read_venue(connection, self.schema, number, lock=lock) for number in ids}
        wanted = [self._place(order, venues[order.venue.id]) for order in orders]
        refusals = iter(self._refusals(connection, [*filter(None, wanted)], replacing, lock=lock))
        return [(next(refusals) or place) if place else Refusal.GONE for place in wanted]

    def restorable(self, connection: sa.Connection, version: Row, row: Row) -> Refusal | None:
        """Why the booking cannot have that version's very hold again, if it cannot. It locks."""
        hold = to_hold(version)
        if version["status"] == "cancelled" or _has_already(row, version["venue_id"], hold):
            return None
        venue = read_venue(connection, self.schema, version["venue_id"], lock=True)
        if venue is None or not (domain := self.bookable(venue.domain)):
            return Refusal.GONE
        order = Order(venue, version["date"], version["details"])
        hold = replace(hold, rooms=hold.rooms or holds.rooms(order, domain))
        return self._refusals(connection, [Place(order, domain, hold)], row, lock=True)[0]

    def bookable(self, name: str) -> Domain | None:
        domain = self.schema.get(name)
        return domain if domain and domain.way else None

    def _place(self, order: Order, venue: Venue | None) -> Place | None:
        if venue is None or not (domain := self.bookable(venue.domain)):
            return None
        order = holds.completed(replace(order, venue=venue), domain)
        return Place(order, domain, holds.hold(order, domain, self.zone))

    def _refusals(
        self,
        connection: sa.Connection,
        places: Sequence[Place],
        replacing: Row | None,
        *,
        lock: bool,
    ) -> list[Refusal | None]:
        if lock:
            _lock_resources(connection, places)
        held = _Held(connection, places, replacing)

        def refusal(place: Place) -> Refusal | None:
            order, domain = place.order, place.domain
            if replacing and _has_already(replacing, order.venue.id, place.hold):
                return None
            closed = house_rules.closure(order, domain, self.zone)
            return closed or holds.refusal(place.hold, held.meeting(place), order.venue, domain)

        return [refusal(place) for place in places]


class _Held:
    """The holds that any of the places could meet, read in at most two queries."""

    def __init__(
        self, connection: sa.Connection, places: Sequence[Place], replacing: Row | None
    ) -> None:
        places = [place for place in places if _is_limited(place)]
        self._holds: dict[int | str, list[Hold]] = defaultdict(list)
        window = {
            "starts": min((place.hold.starts for place in places), default=0),
            "ends": max((place.hold.ends for place in places), default=0),
            "replacing": replacing["id"] if replacing else 0,
        }
        if venues := sorted({place.order.venue.id for place in places}):
            for venue, *hold in connection.execute(_AT_VENUES, window | {"keys": venues}):
                self._holds[venue].append(Hold(*hold))
        if resources := _resources(places):
            for row in connection.execute(_OF_RESOURCES, window | {"keys": resources}):
                self._holds[row.resource].append(Hold(*row[1:]))
        for each in self._holds.values():
            each.sort(key=lambda hold: hold.starts)
        every = (hold for each in self._holds.values() for hold in each)
        self._longest = max((hold.ends - hold.starts for hold in every), default=0)

    def meeting(self, place: Place) -> list[Hold]:
        wanted = place.hold
        at_venue = self._during(place.order.venue.id, wanted)
        if wanted.resource is None:
            return at_venue
        # The row's bookings from before it named a resource still take its time.
        unnamed = [hold for hold in at_venue if hold.resource is None]
        return unnamed + self._during(wanted.resource, wanted)

    def _during(self, key: int | str, wanted: Hold) -> list[Hold]:
        each = self._holds.get(key, [])
        begin = bisect_left(each, wanted.starts - self._longest, key=lambda hold: hold.starts)
        end = bisect_left(each, wanted.ends, key=lambda hold: hold.starts)
        return [hold for hold in each[begin:end] if hold.meets(wanted)]


def to_hold(row: Row) -> Hold:
    return Hold(**{name: row[name] for name in HOLD})


def _has_already(row: Row, venue_id: int, hold: Hold) -> bool:
    """A booking keeps the place that it has, even if an import has since taken room away."""
    return (row["status"], row["venue_id"], to_hold(row)) == ("confirmed", venue_id, hold)


def _is_limited(place: Place) -> bool:
    facts = place.order.venue.facts
    one_by_one = place.domain.way is Way.APPOINTMENT or is_let(place.domain)
    return one_by_one or "capacity" in facts or "rooms" in facts


def _resources(places: Iterable[Place]) -> list[str]:
    return sorted({place.hold.resource for place in places if place.hold.resource})


def _lock_resources(connection: sa.Connection, places: Iterable[Place]) -> None:
    """A resource has no row of its own to lock. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        for resource in _resources(places):
            key = int.from_bytes(hashlib.sha256(resource.encode()).digest()[:8], signed=True)
            connection.execute(
                sa.select(sa.func.pg_advisory_xact_lock(sa.cast(key, sa.BigInteger)))
            )
