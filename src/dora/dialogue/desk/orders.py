"""Between the belief state, an order for the ledger, and the actions that read one back."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import astuple

from dora.dialogue.actions import Act, Action
from dora.dialogue.bookings import Booking, Customer, Order
from dora.dialogue.coherence import BOUNDS, ENDS
from dora.dialogue.desk.diary import Diary
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import price_of
from dora.dialogue.pending import Choice, Offer, ReadBack
from dora.dialogue.queries import names_a_row
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import WEEKDAYS, Kind, Way
from dora.dialogue.state import State
from dora.dialogue.text import fold
from dora.dialogue.values.dates import spoken_date
from dora.dialogue.venues import Venue

MOST_OPENED = 4
_MOST_RESOURCES = 16


def diary_of(scene: Scene) -> Diary:
    world, before = scene.world, scene.before
    return Diary(
        world.ledger, world.schema, world.now, _promised(before) if before.dates else frozenset()
    )


def _promised(state: State) -> frozenset[tuple[dt.date, str]]:
    """The times that our last reply said could be had, or that it asked for a name for."""
    pending, date = state.pending, state.dates.get(state.domain)
    named = any((action.slot or "").startswith("customer_") for action in state.last_actions)
    match pending:
        case Choice(slot="time"):
            times = pending.options
        case Offer() if "day" not in pending.values:
            times = (pending.values.get("time", ""),)
        case _:
            times = (state.value("time") or "",) * (named or isinstance(pending, ReadBack))
    return frozenset((date, time) for time in times if date and time)


def spoken(scene: Scene, date: dt.date) -> str:
    return spoken_date(date, today=scene.world.today, locale=scene.world.assistant.locale)


def missing(scene: Scene) -> list[str]:
    """The details to ask for before the domain in hand can be booked."""
    domain, state = scene.domain, scene.state
    slots = [s for s in domain.booking if not state.value(s) and s not in (*BOUNDS, "day")]
    if BOUNDS[0] in domain.slots and not any(map(state.value, BOUNDS)):
        slots += [BOUNDS[0]] * (not domain.search or domain.name not in state.focus)
    if _date(scene) is None:
        slots.append("day")
    return [slot for slot in domain.slots if slot in slots]


def customer_of(scene: Scene) -> Customer | None:
    """What the front end sent, then what they told us, then who their last booking was for."""
    known = [scene.caller.customer, scene.state.customer]
    if scene.bookings:
        known.append(scene.world.ledger.known_customer(scene.state.conversation))
    return merged(*known)


def unknown_details(scene: Scene) -> list[str]:
    """The slots of the contact details that the house asks for, and that we have not got."""
    asked = () if scene.caller.customer else scene.domain.rules.ask
    customer = (customer_of(scene) if asked else None) or Customer()
    return [f"customer_{detail}" for detail in asked if not getattr(customer, detail)]


def merged(*customers: Customer | None) -> Customer | None:
    details = [
        next(filter(None, each), None)
        for each in zip(*map(astuple, filter(None, customers)), strict=True)
    ]
    return Customer(*details) if any(details) else None


def order_of(scene: Scene, venue: Venue) -> Order:
    state, date = scene.state, _date(scene) or scene.world.today
    slots = (*scene.domain.booking, *["rooms"] * (scene.domain.way is Way.NIGHTS))
    details = {slot: value for slot in slots if (value := state.value(slot))}
    details |= {"day": WEEKDAYS[date.weekday()]} | ({"note": state.note} if state.note else {})
    return Order(venue, date, details, merged(scene.caller.customer, state.customer))


def orders_of(scene: Scene, venue: Venue) -> list[Order]:
    """The order at each row that would serve. With no wish for a resource, any of them does."""
    order, domain = order_of(scene, venue), scene.domain
    if domain.way is not Way.APPOINTMENT:
        return [order]
    query = scene.query
    if domain.label != domain.rules.holds:
        query = replace(query, constraints={**query.constraints, domain.label: venue.label})
    rows = scene.world.catalogue.search(query, limit=_MOST_RESOURCES).venues
    cheapest = sorted(rows, key=lambda row: price_of(row, domain))
    return [order, *(replace(order, venue=row) for row in cheapest if row.id != venue.id)]


def read_order(scene: Scene, act: Act, order: Order) -> list[Action]:
    """A question before a write also has the contact details that were given in the chat."""
    values = _values(scene, order.venue.domain, order.venue.label, order.venue, order)
    if act is not Act.OFFERBOOK:
        values.pop("note", None)
    if act in (Act.NOBOOK, Act.AVAILABLE) and not scene.state.value(
        _resource(scene, order.venue.domain)
    ):
        values = (
            values
            if act is Act.AVAILABLE
            else {
                s: v
                for s, v in values.items()
                if s not in (_resource(scene, order.venue.domain), "total", "rooms")
            }
        )
    values |= _given(scene) if act is Act.OFFERBOOK else {}
    return [Action(order.venue.domain, act, slot, value) for slot, value in values.items()]


def read_booking(scene: Scene, act: Act, booking: Booking) -> list[Action]:
    """It never holds a stored phone number or email."""
    venue = scene.world.venue(booking.venue_id)
    values = _values(scene, booking.domain, booking.venue, venue, booking)
    if act is Act.BOOK and scene.before.focus.get(booking.domain) == booking.venue_id:
        timetabled = scene.world.schema[booking.domain].timetabled  # its route is known
        values = {s: value for s, value in values.items() if not timetabled or s not in ENDS}
    values |= _given(scene) if act in (Act.BOOK, Act.CHANGE) else {}
    if act is Act.CANCEL:
        values.pop("note", None)
    values["reference"] = booking.reference
    return [Action(booking.domain, act, slot, value) for slot, value in values.items()]


def written(scene: Scene, act: Act, booking: Booking) -> Outcome:
    """Read back what the ledger did. The belief state then agrees with it."""
    state = scene.state.unwanted(booking.domain)
    state = replace(state, opened=in_hand(state, [booking]))
    if act is Act.CANCEL:
        state = state.put_all(
            booking.domain, dict.fromkeys(scene.world.schema[booking.domain].details, "")
        )
    else:
        found = any(venue.id == booking.venue_id for venue in scene.candidates)
        if found and names_a_row(scene.domain):  # the wishes that found it still stand
            state = state.focused(booking.domain, booking.venue_id)
        state = replace(holding(scene, state, booking), customer=Customer(), note="")
    return Outcome(read_booking(scene, act, booking), state, booking)


def in_hand(state: State, bookings: Sequence[Booking]) -> tuple[str, ...]:
    """The references that the state keeps, with those of these bookings last."""
    last = [booking.reference for booking in bookings]
    return (*(each for each in state.opened if each not in last), *last)[-MOST_OPENED:]


def holding(scene: Scene, state: State, booking: Booking) -> State:
    """The state with the booking's venue in focus, and its details as the belief."""
    name, domain = booking.domain, scene.world.schema[booking.domain]
    values = {slot: booking.details.get(slot, "") for slot in domain.booking}
    values["day"] = booking.date.isoformat()
    venue = scene.world.venue(booking.venue_id)
    if venue and state.focus.get(name) != venue.id:
        values = dict.fromkeys(domain.search, "") | values
        wishes = ENDS if domain.timetabled else (domain.label,) * (domain.label in domain.search)
        values |= {slot: venue.facts[slot] for slot in wishes}
    return state.put_all(name, values).focused(name, booking.venue_id)


def _resource(scene: Scene, name: str) -> str:
    domain = scene.world.schema[name]
    return domain.rules.holds if domain.rules.holds and domain.rules.holds != domain.label else ""


def _given(scene: Scene) -> dict[str, str]:
    given = zip(("name", "phone", "email"), astuple(scene.state.customer), strict=True)
    return {f"customer_{detail}": value for detail, value in given if value}


def _values(
    scene: Scene, name: str, label: str, venue: Venue | None, what: Order | Booking
) -> dict[str, str]:
    domain, facts = scene.world.schema[name], venue.facts if venue else {}
    values = {domain.label: label}
    if domain.timetabled:
        values |= {slot: facts[slot] for slot in (*ENDS, BOUNDS[0]) if slot in facts}
    if (resource := _resource(scene, name)) and (
        who := what.details.get(resource) or facts.get(resource)
    ):
        values[resource] = who
    for slot in domain.booking:
        if slot == "day":
            values[slot] = spoken(scene, what.date)
        elif value := what.details.get(slot):
            values[slot] = _as_listed(scene, value) if domain.slots[slot] is Kind.PLACE else value
    if venue and "stay" in values and (facts.keys() & {"rooms", "rate"} or domain.declared):
        diary, order = diary_of(scene), Order(venue, what.date, what.details)
        values["until"] = spoken(scene, what.date + dt.timedelta(int(values["stay"])))
        if "people" in values:
            rooms = diary.rooms(order)
            said = rooms if not domain.declared or (rooms or 0) > 1 else None
            stay = {"rooms": said, "total": diary.total(order)}
            values |= {slot: str(value) for slot, value in stay.items() if value}
    elif "rooms" in what.details:
        values["rooms"] = what.details["rooms"]
    return values | ({"note": what.details["note"]} if what.details.get("note") else {})


def _as_listed(scene: Scene, place: str) -> str:
    """A place as the catalogue writes it, if it is there."""
    world = scene.world
    known = (name for d in world.sizes for name in world.lexicon.resolve((d, "name"), place))
    return next((name for name in known if fold(name) == fold(place)), place)


def _date(scene: Scene) -> dt.date | None:
    """A ride with no day is for that of the booking it serves, or else for later today."""
    state, now = scene.state, scene.world.now
    if state.domain in state.dates or scene.domain.way is not Way.RIDE:
        return state.dates.get(state.domain)
    ends = {fold(state.value(slot) or "") for slot in ENDS}
    served = [booking for booking in scene.held() if fold(booking.venue) in ends]
    served.sort(key=lambda booking: "time" in booking.details)
    arrivals = [b for b in scene.held() if scene.world.schema[b.domain].timetabled]
    date = max((served or arrivals)[-1].date, now.date()) if served or arrivals else now.date()
    past = any(time < f"{now:%H:%M}" for time in map(state.value, BOUNDS) if time)
    return None if past and date == now.date() else date
