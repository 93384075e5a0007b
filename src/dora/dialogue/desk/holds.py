"""What a booking takes from its venue, and whether that fits beside the others."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from dora.dialogue.bookings import Order, Refusal
from dora.dialogue.clock import DAY
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import is_let, units
from dora.dialogue.schema import Domain, Way
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

TIMED = frozenset({Way.SITTING, Way.APPOINTMENT})
JOURNEYS = frozenset({Way.SEATS, Way.RIDE})

_LENGTHS = {Way.SITTING: 120, Way.APPOINTMENT: 60}  # minutes, where nothing else says
_SLEEPS = 2
_RIDE = 30  # minutes: near enough to tell a second ride from the same one again
_MOST = 10**9  # people or nights; more would overflow a column


@dataclass(frozen=True, slots=True)
class Hold:
    """From one minute up to another, counted on the wall clock from the start of the calendar.

    A table is held for a sitting, a bed for its nights, and a train's seat for its date.
    """

    people: int
    starts: int
    ends: int
    rooms: int | None = None
    resource: str | None = None  # the same for every row that names this stylist or court

    def meets(self, other: "Hold") -> bool:
        return self.starts < other.ends and other.starts < self.ends


def hold(order: Order, domain: Domain, zone: dt.tzinfo | None = None) -> Hold:
    midnight, people = order.date.toordinal() * DAY, count(order.details, "people")
    time = minutes(order.details.get("time"))
    if time is None:
        ends = midnight + count(order.details, "stay") * DAY
        return Hold(people, midnight, ends, rooms=rooms(order, domain))
    starts = midnight + time
    ends = _after(starts, length(order.venue, domain), zone)
    field = holds_field(domain)
    name = order.details.get(field) if field else None
    return Hold(people, starts, ends, resource=f"{field}:{fold(name) or name}" if name else None)


def completed(order: Order, domain: Domain) -> Order:
    """The order with what its row adds to it: the rooms, or the label and the resource."""
    details, venue = dict(order.details), order.venue
    if needed := rooms(order, domain):
        details["rooms"] = str(needed)
    if domain.declared:
        details[domain.label] = venue.label
    if field := holds_field(domain):
        details[field] = venue.facts.get(field, "")
    return replace(order, details=details)


def refusal(wanted: Hold, others: Sequence[Hold], venue: Venue, domain: Domain) -> Refusal | None:
    """`others` are the holds that it meets, on the same resource or else at the same venue."""
    capacity = figure(venue, "capacity")
    if domain.way is Way.APPOINTMENT:
        alone = wanted.resource or domain.rules.party
        at_once = 1 if capacity is None else min(capacity, 1) if alone else capacity
        return Refusal.FULL if peak((other, 1) for other in others) >= at_once else None
    limits = [(capacity, wanted.people, [(other, other.people) for other in others])]
    if wanted.rooms:
        taken = [(other, rooms_held(other, venue)) for other in others]
        limits.append((units(venue, domain), wanted.rooms, taken))
    if any(most and needed > most for most, needed, _ in limits):
        return Refusal.TOO_LARGE
    full = any(most is not None and peak(held) + needed > most for most, needed, held in limits)
    return Refusal.FULL if full else None


def levels(held: Iterable[tuple[Hold, int]]) -> list[tuple[int, int]]:
    """Each minute at which the amount in use changes, and the amount from then on."""
    changes: Counter[int] = Counter()
    for each, amount in held:
        changes[each.starts] += amount
        changes[each.ends] -= amount
    steps, present = [], 0
    for minute in sorted(changes):
        if changes[minute]:
            present += changes[minute]
            steps.append((minute, present))
    return steps


def peak(held: Iterable[tuple[Hold, int]]) -> int:
    """The most in use at once. Two sittings that never meet can share their seats."""
    return max((amount for _, amount in levels(held)), default=0)


def rooms(order: Order, domain: Domain) -> int | None:
    """Those asked for, or more if the party needs them. None if nobody speaks of rooms."""
    known = "rooms" in order.details or order.venue.facts.keys() & {"rooms", "sleeps", "rate"}
    if is_let(domain) and "sleeps" not in order.venue.facts:  # its size sets no limit
        return count(order.details, "rooms") if units(order.venue, domain) else None
    if domain.way is not Way.NIGHTS or not known:
        return None
    return max(
        count(order.details, "rooms"), rooms_for(count(order.details, "people"), order.venue)
    )


def rooms_for(people: int, venue: Venue) -> int:
    return -(-people // sleeps(venue))


def rooms_held(held: Hold, venue: Venue) -> int:
    """A booking from before its venue counted rooms has only its people."""
    return held.rooms or rooms_for(held.people, venue)


def sleeps(venue: Venue) -> int:
    return figure(venue, "sleeps") or _SLEEPS


def holds_field(domain: Domain) -> str | None:
    return domain.rules.holds if domain.way is Way.APPOINTMENT else None


def runs_its_course(domain: Domain) -> bool:
    """An appointment, or a class of a stated length, must fit within the hours. A meal need not."""
    return domain.way is Way.APPOINTMENT or (domain.declared and domain.rules.lasts is not None)


def length(venue: Venue, domain: Domain) -> int:
    """The minutes of a sitting or an appointment."""
    lasts = domain.rules.lasts
    said = figure(venue, lasts) if isinstance(lasts, str) else lasts
    return figure(venue, "sitting") or said or _LENGTHS[domain.way or Way.SITTING]


def span(order: Order, domain: Domain) -> tuple[int, int]:
    """The minutes for which the customer is busy with it: a journey's own, or else its hold's."""
    held = hold(order, domain)
    if domain.way not in JOURNEYS:
        return held.starts, held.ends
    times = order.venue.facts if domain.timetabled else order.details
    leave, arrive = minutes(times.get("leave")), minutes(times.get("arrive"))
    if leave is None:
        if arrive is None:
            return held.starts, held.ends
        leave = arrive - _RIDE
    taken = _RIDE if arrive is None else (arrive - leave) % DAY or _RIDE
    return held.starts + leave, held.starts + leave + taken


def figure(venue: Venue, name: str) -> int | None:
    if name in venue.numbers:
        return round(venue.numbers[name])
    text = venue.facts.get(name, "")
    return int(text) if text.isdecimal() else None


def count(details: Mapping[str, str], slot: str) -> int:
    number = int(details.get(slot, "1"))
    if number < 1:
        raise ValueError(f"an order's {slot} must be at least 1")
    return min(number, _MOST)


def minutes(time: str | None) -> int | None:
    """Minutes after midnight, or None if this is not `HH:MM`. "24:30" is in the next day."""
    hour, _, minute = (time or "").partition(":")
    if not (hour.isdecimal() and minute.isdecimal() and len(hour) <= 2 == len(minute)):
        return None
    return int(hour) * 60 + int(minute) if int(hour) < 48 and int(minute) < 60 else None


def moment(minute: int) -> dt.datetime:
    """A hold's minute on the wall clock, kept inside the calendar."""
    inside = min(max(minute, 3 * DAY), (dt.date.max.toordinal() - 2) * DAY)
    return dt.datetime.min + dt.timedelta(minutes=inside - DAY)


def _after(starts: int, lasting: int, zone: dt.tzinfo | None) -> int:
    """Where the clocks go forward meanwhile, it ends that much later on the wall clock.

    Where they go back it is not shortened, since the repeated hour has only one set of names.
    """
    begun = moment(starts).replace(tzinfo=zone)
    ended = moment(starts + lasting).replace(tzinfo=zone, fold=1)
    gained = (ended.utcoffset() or dt.timedelta()) - (begun.utcoffset() or dt.timedelta())
    return starts + lasting + max(gained // dt.timedelta(minutes=1), 0)
