"""Staff's bookings and amendments. The hours and the capacity bind them as they do the chat."""

import datetime as dt
import uuid
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import partial

import sqlalchemy as sa

from dora.db import events, staff_orders, writes
from dora.db.booked_venues import read_venue
from dora.db.booking_rows import CONTACT, Row, find
from dora.db.capacity import Capacity
from dora.db.staff_orders import InvalidBookingError
from dora.db.store import Store
from dora.dialogue.bookings import Customer, Order, Origin, Refusal
from dora.dialogue.desk import holds
from dora.dialogue.schema import Domain
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

Edits = Mapping[str, str | None]

ORIGIN = Origin(events.STAFF, 0)


@dataclass(frozen=True)
class StaffWrites:
    """Where several rows could serve, each is tried in a transaction of its own, for its locks."""

    store: Store
    capacity: Capacity

    def add(
        self,
        name: str,
        venue: str | int,
        date: dt.date,
        details: Edits,
        customer: Customer | None,
        key: str | None,
    ) -> Row | Refusal:
        origin = Origin(events.STAFF, 0, key or uuid.uuid4().hex)
        if earlier := self.store.read(lambda c: writes.earlier_try(c, origin)):
            return earlier
        domain = self.capacity.bookable(name)
        if domain is None:
            known = ", ".join(filter(self.capacity.bookable, self.capacity.schema))
            raise InvalidBookingError(f"domain must be one that takes bookings: {known}")
        wanted = staff_orders.checked(domain, date, details)
        customer = Customer(*_contact(asdict(customer or Customer())).values())
        refusals = []
        for row in self._rows(domain, venue, wanted.get(holds.holds_field(domain) or "")):
            order = Order(row, date, wanted, customer)
            work = partial(writes.book, capacity=self.capacity, order=order, origin=origin)
            outcome = writes.transact(self.store, work)
            if not isinstance(outcome, Refusal):
                return outcome
            refusals.append(outcome)
        return _truest(refusals)

    def amend(
        self,
        reference: str,
        date: dt.date | None,
        details: Edits,
        customer: Edits,
        venue: str | int | None,
    ) -> Row | Refusal | None:
        contact = _contact(customer)
        row = self.store.read(lambda connection: find(connection, reference))
        if row is None:
            return None
        if date is None and fold(details.get("day") or "") not in ("", row["details"].get("day")):
            raise InvalidBookingError("day follows the date; send a date to move the booking")

        def work(connection: sa.Connection, moved_to: Venue | None) -> Row | Refusal:
            locked = find(connection, reference, lock=True)
            if locked is None or locked["status"] != "confirmed":
                return Refusal.GONE
            changes = self._changes(connection, locked, date or locked["date"], details, moved_to)
            if isinstance(changes, Refusal):
                return changes
            return writes.revise(connection, locked, {**changes, **contact}, ORIGIN)

        refusals = []
        for target in self._targets(row, details, venue):
            outcome = writes.transact(self.store, partial(work, moved_to=target))
            if not isinstance(outcome, Refusal):
                return outcome
            refusals.append(outcome)
        return _truest(refusals)

    def _targets(self, row: Row, details: Edits, venue: str | int | None) -> list[Venue | None]:
        """The rows that an amendment may move it to, or None alone if it stays at its own."""
        domain = self.capacity.bookable(row["domain"])
        if domain is None:
            return [None]
        field = holds.holds_field(domain) or ""
        edited = {
            name: text
            for name in (domain.label, field)
            if (text := details.get(name)) and fold(text) != fold(row["details"].get(name, ""))
        }
        if venue is None and not (domain.declared and edited):
            return [None]
        name: str | int = edited.get(domain.label) or row["venue"] if venue is None else venue
        found = self._rows(domain, name, edited.get(field))
        kept = row["details"].get(field)
        return [*sorted(found, key=lambda each: kept != each.facts.get(field))]

    def _changes(
        self,
        connection: sa.Connection,
        row: Row,
        date: dt.date,
        edits: Edits,
        moved_to: Venue | None,
    ) -> Row | Refusal:
        stored = row["details"]
        details = {name: text for name, text in {**stored, **edits}.items() if text}
        differing = {name for name in (*stored, *details) if stored.get(name) != details.get(name)}
        if moved_to is None and date == row["date"] and differing <= {"note"}:
            # It takes no other place, so its venue or its whole domain may have gone.
            if "note" in details:
                details["note"] = staff_orders.value("note", details["note"])
            return {"details": details}
        domain = self.capacity.bookable(row["domain"])
        venue = moved_to or read_venue(connection, self.capacity.schema, row["venue_id"])
        if domain is None or venue is None:
            return Refusal.GONE
        if "rooms" not in edits and row["rooms"] == holds.rooms_for(row["people"], venue):
            details.pop("rooms", None)  # nobody asked for those rooms, so they follow the party
        order = Order(venue, date, staff_orders.checked(domain, date, details))
        (place,) = self.capacity.places(connection, [order], replacing=row, lock=True)
        return place if isinstance(place, Refusal) else writes.columns_of(place)

    def _rows(self, domain: Domain, venue: str | int, wish: str | None) -> list[Venue]:
        schema = self.capacity.schema
        return self.store.read(lambda c: staff_orders.named_rows(c, schema, domain, venue, wish))


def _contact(customer: Edits) -> dict[str, str | None]:
    columns = {f"customer_{field}": (text or "").strip() for field, text in customer.items()}
    if not columns.keys() <= set(CONTACT):
        raise InvalidBookingError("customer may have only name, phone and email")
    return {name: staff_orders.value(name, text) or None for name, text in columns.items()}


def _truest(refusals: list[Refusal]) -> Refusal:
    """If one stylist is busy and another is off that day, the salon is full and not closed."""
    return Refusal.FULL if Refusal.FULL in refusals else refusals[0]
