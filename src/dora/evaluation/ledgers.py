"""The ledgers of a replay, in which there is always room."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue.bookings import Booking, Order, Origin, Refusal


class GrantingLedger:
    """Grants every booking and stores none."""

    def bookings(self, conversation: str) -> tuple[Booking, ...]:
        return ()

    def _nothing(self, *_: object, **__: object) -> None:
        return None

    latest = find = overlapping = known_customer = recorded = check = leave_message = _nothing

    def find_by_contact(self, name: str, phone: str, *, since: dt.date) -> tuple[Booking, ...]:
        return ()

    def checks(self, orders: Sequence[Order], *, replacing: str | None = None) -> tuple[None, ...]:
        return (None,) * len(orders)

    def previous(self, reference: str) -> Refusal:
        return Refusal.NOTHING

    def undo(self, reference: str, origin: Origin) -> Refusal:
        return Refusal.NOTHING

    def book(self, order: Order, origin: Origin) -> Booking:
        return self.change("REPLAYED", order, origin)

    def change(self, reference: str, order: Order, origin: Origin) -> Booking:
        venue = order.venue
        return Booking(
            reference, "confirmed", venue.domain, venue.label, venue.id, order.date, order.details
        )

    def cancel(self, reference: str, origin: Origin) -> Booking:
        raise LookupError(f"a replay stores no bookings, so {reference} cannot be cancelled")


class RememberingLedger(GrantingLedger):
    """Each conversation can also change, cancel and recall its own, as it can in service."""

    def __init__(self) -> None:
        self._made: dict[str, dict[str, Booking]] = {}

    def bookings(self, conversation: str) -> tuple[Booking, ...]:
        return tuple(self._made.get(conversation, {}).values())

    def book(self, order: Order, origin: Origin) -> Booking:
        return self.change(f"REPLAY{len(self.bookings(origin.conversation)):02}", order, origin)

    def change(self, reference: str, order: Order, origin: Origin) -> Booking:
        made = self._made.setdefault(origin.conversation, {})
        made[reference] = super().change(reference, order, origin)
        return made[reference]

    def cancel(self, reference: str, origin: Origin) -> Booking:
        made = self._made[origin.conversation]
        made[reference] = replace(made[reference], status="cancelled")
        return made[reference]
