"""Between the belief state, an order for the ledger, and the actions that read one back."""

import datetime as dt
from collections.abc import Mapping

from dora.dialogue.actions import Act, Action
from dora.dialogue.bookings import Booking, Order
from dora.dialogue.dates import spoken_date
from dora.dialogue.draft import Draft
from dora.dialogue.schema import DOMAINS, NAMED_DOMAINS, WEEKDAYS
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

_BOUNDS = ("leave", "arrive")


def missing(draft: Draft) -> list[str]:
    """The details to ask for before the domain in hand can be booked."""
    domain = DOMAINS[draft.domain]
    slots = [s for s in domain.booking if not draft.value(s) and s not in (*_BOUNDS, "day")]
    if "leave" in domain.slots and not any(map(draft.value, _BOUNDS)):
        slots += ["leave"] * (not domain.search or domain.name not in draft.focus)
    if _date(draft) is None:
        slots.append("day")
    return [slot for slot in domain.slots if slot in slots]


def order_of(draft: Draft, venue: Venue) -> Order:
    date = _date(draft) or draft.world.now.date()
    details = {s: value for s in DOMAINS[venue.domain].booking if (value := draft.value(s))}
    return Order(venue, date, details | {"day": WEEKDAYS[date.weekday()]}, draft.turn.customer)


def read_order(draft: Draft, act: Act, order: Order) -> list[Action]:
    return _read(draft, act, order.venue.domain, order.venue.label, order.venue.facts, order)


def read_booking(draft: Draft, act: Act, booking: Booking) -> list[Action]:
    venue = draft.world.catalogue.venue(booking.venue_id)
    actions = _read(
        draft, act, booking.domain, booking.venue, venue.facts if venue else {}, booking
    )
    offered = draft.before.focus.get(booking.domain) == booking.venue_id
    if act is Act.BOOK and offered and DOMAINS[booking.domain].timetabled:  # its route is known
        actions = [
            a for a in actions if a.slot not in DOMAINS[a.domain].required or a.slot == "day"
        ]
    return [*actions, Action(booking.domain, act, "reference", booking.reference)]


def _read(
    draft: Draft, act: Act, domain: str, label: str, facts: Mapping[str, str], what: Order | Booking
) -> list[Action]:
    schema = DOMAINS[domain]
    values = {schema.label: label}
    if schema.timetabled:
        values |= {
            slot: facts[slot] for slot in ("departure", "destination", "leave") if slot in facts
        }
    values |= {slot: _spelt(draft, slot, value) for slot, value in what.details.items()}
    values["day"] = spoken_date(what.date, today=draft.world.now.date())
    return [Action(domain, act, slot, value) for slot, value in values.items()]


def _spelt(draft: Draft, slot: str, value: str) -> str:
    """A place as the catalogue writes it, if it is there."""
    if slot not in ("departure", "destination"):
        return value
    known = (n for d in NAMED_DOMAINS for n in draft.world.lexicon.resolve((d, "name"), value))
    return next((name for name in known if fold(name) == fold(value)), value)


def _date(draft: Draft) -> dt.date | None:
    """A taxi with no day is for that of the booking it serves, or else for later today."""
    if draft.domain in draft.dates or DOMAINS[draft.domain].search:
        return draft.dates.get(draft.domain)
    now = draft.world.now
    ends = {fold(draft.value(slot) or "") for slot in ("departure", "destination")}
    served = [booking for booking in draft.held() if fold(booking.venue) in ends]
    served.sort(key=lambda booking: "time" in booking.details)
    date = max(served[-1].date, now.date()) if served else now.date()
    past = any(time < f"{now:%H:%M}" for time in map(draft.value, _BOUNDS) if time)
    return None if past and date == now.date() else date
