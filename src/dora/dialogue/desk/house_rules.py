"""The hours and the limits that stop a booking however much room there is."""

import datetime as dt

from dora.dialogue.bookings import Order, Refusal
from dora.dialogue.clock import DAY
from dora.dialogue.desk import holds
from dora.dialogue.desk.holds import TIMED
from dora.dialogue.lettings import units
from dora.dialogue.schema import WEEKDAYS, Domain, Way
from dora.dialogue.values.hours import Opening, timetable

_NIGHTS_CHECKED = 731  # closures repeat each year


def refusal(order: Order, domain: Domain, now: dt.datetime) -> Refusal | None:
    """The first rule that the order breaks. `now` is local; if aware, clock changes count."""
    rules, zone = domain.rules, now.tzinfo
    start = _start(order, domain)
    if _minutes_until(start, now) < 0:
        return Refusal.PAST
    if _over(holds.count(order.details, "people"), max_people(order, domain)):
        return Refusal.PARTY
    if domain.way is Way.NIGHTS and _over(holds.count(order.details, "stay"), rules.max_nights):
        return Refusal.TOO_LONG
    if _over((order.date - now.date()).days, rules.horizon_days):
        return Refusal.HORIZON
    if closed := closure(order, domain, zone, last_seating=rules.last_seating_minutes):
        return closed
    return Refusal.NOTICE if _minutes_until(start, now) < rules.notice_minutes else None


def closure(
    order: Order, domain: Domain, zone: dt.tzinfo | None, *, last_seating: int = 0
) -> Refusal | None:
    """Why the venue cannot serve then. This binds staff too."""
    opening = timetable(order.venue.facts) or Opening()
    if domain.way is Way.NIGHTS:
        return Refusal.CLOSED_DAY if _closed_during(order, opening) else None
    if domain.timetabled:
        days = set(order.venue.values("day")) & set(WEEKDAYS)
        runs = not days or WEEKDAYS[order.date.weekday()] in days
        return None if runs and not opening.is_closed_on(order.date) else Refusal.CLOSED_DAY
    if "time" in order.details and holds.minutes(order.details["time"]) is None:
        return Refusal.CLOSED
    start = _start(order, domain)
    if _time(order, domain) is None or not opening.is_open(start):
        if opening.is_closed_on(order.date):
            return Refusal.CLOSED_DAY
        return None if _time(order, domain) is None else Refusal.CLOSED
    if _is_skipped(start, zone):
        return Refusal.SKIPPED
    if opening.hours is None or domain.way not in TIMED:
        return None
    if holds.runs_its_course(domain) and (domain.way is Way.APPOINTMENT or not last_seating):
        until = holds.moment(holds.hold(order, domain, zone).ends)
    else:
        until = holds.moment(holds.hold(order, domain).starts + last_seating)
    opens, closes = opening.period_at(start) or (start, until)
    if domain.way is Way.SITTING and start > opens and until - start == closes - opens:
        return Refusal.LATE  # it is one class, though another may follow straight on
    return None if _stays_open(opening, start, until) else Refusal.LATE


def limit(order: Order, domain: Domain, refused: Refusal) -> int | None:
    """The figure behind a refusal: people, nights, minutes or days."""
    rules, venue = domain.rules, order.venue
    match refused:
        case Refusal.PARTY:
            return max_people(order, domain)
        case Refusal.TOO_LONG:
            return rules.max_nights
        case Refusal.NOTICE:
            return rules.notice_minutes
        case Refusal.HORIZON:
            return rules.horizon_days
        case Refusal.LATE if domain.way is Way.APPOINTMENT:
            return holds.length(venue, domain)
        case Refusal.LATE:
            course = holds.length(venue, domain) * holds.runs_its_course(domain)
            return rules.last_seating_minutes or course
        case Refusal.TOO_LARGE:
            rooms = units(venue, domain) if domain.way is Way.NIGHTS else None
            return _least(holds.figure(venue, "capacity"), rooms and rooms * holds.sleeps(venue))
    return None


def max_people(order: Order, domain: Domain) -> int | None:
    room = holds.figure(order.venue, "capacity") if domain.rules.party else None
    return _least(domain.rules.max_people, holds.figure(order.venue, "max_people"), room)


def _least(*limits: int | None) -> int | None:
    return min((each for each in limits if each is not None), default=None)


def _over(number: int, most: int | None) -> bool:
    return most is not None and number > most


def _time(order: Order, domain: Domain) -> int | None:
    times = order.venue.facts if domain.timetabled else order.details
    return holds.minutes(times.get("time") or times.get("leave") or times.get("arrive"))


def _start(order: Order, domain: Domain) -> dt.datetime:
    """What has no time, such as a stay, can begin until its date's last minute."""
    time = _time(order, domain)
    return holds.moment(order.date.toordinal() * DAY + (DAY - 1 if time is None else time))


def _minutes_until(start: dt.datetime, now: dt.datetime) -> float:
    """In real minutes. A time that comes twice is its first, until that has gone."""
    now = now.replace(second=0, microsecond=0)
    if now.tzinfo is None:
        return (start - now) / dt.timedelta(minutes=1)
    first, second = (
        (start.replace(tzinfo=now.tzinfo, fold=fold).timestamp() - now.timestamp()) / 60
        for fold in (0, 1)
    )
    return first if first >= 0 else second


def _is_skipped(start: dt.datetime, zone: dt.tzinfo | None) -> bool:
    if zone is None:
        return False
    there_and_back = start.replace(tzinfo=zone).astimezone(dt.UTC).astimezone(zone)
    return there_and_back.replace(tzinfo=None) != start


def _closed_during(order: Order, opening: Opening) -> bool:
    """Guests arrive on a day with hours, and stay through no closure."""
    left = (dt.date.max - order.date).days
    nights = range(min(holds.count(order.details, "stay"), _NIGHTS_CHECKED, left))
    closures = opening.closures
    return opening.is_closed_on(order.date) or bool(
        closures and any(order.date + dt.timedelta(night) in closures for night in nights)
    )


def _stays_open(opening: Opening, start: dt.datetime, until: dt.datetime) -> bool:
    """One service may run straight into the next, as at midnight in a place that never shuts."""
    while start < until:
        period = opening.period_at(start)
        if period is None:
            return False
        start = period[1]
    return True
