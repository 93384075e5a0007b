"""What can be booked, and what would work when something cannot. It writes nothing."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from dora.dialogue.bookings import Booking, Ledger, Order, Refusal
from dora.dialogue.clock import DAY, time_of
from dora.dialogue.desk import holds, house_rules, rates
from dora.dialogue.desk.holds import TIMED
from dora.dialogue.frozen import replace
from dora.dialogue.schema import WEEKDAYS, Schema, Way
from dora.dialogue.values.hours import timetable

_GRID = {Way.SITTING: 30, Way.APPOINTMENT: 15}  # minutes between the times that are offered
_DAYTIME = range(9 * 60, 21 * 60 + 1)  # what is offered first where the hours are unknown
_NEAR = 150  # minutes; further off than this, the same time on another day is the better offer
_MOST_COUNTED = 20  # places
_SEARCHED = (range(1), range(1, 8), range(8, 32))  # days ahead; each stretch is one batch

_GRACE = dt.timedelta(minutes=10)  # of notice, to take up a time that we offered
# Where the day's times lie all on one side of the wish, the closest is worth offering however far.
_OUTSIDE = frozenset({Refusal.CLOSED, Refusal.LATE, Refusal.NOTICE, Refusal.SKIPPED})
_OF_THE_ROW = frozenset({Refusal.PARTY, Refusal.TOO_LARGE, Refusal.GONE})  # no other time helps
# Of the reasons against a stretch of times, those that say most come first.
_TELLING = (
    *(Refusal.FULL, Refusal.PARTY, Refusal.TOO_LARGE, Refusal.HORIZON, Refusal.NOTICE),
    *(Refusal.LATE, Refusal.CLOSED, Refusal.CLOSED_DAY, Refusal.PAST),
)


@dataclass(frozen=True)
class Diary:
    """Where a method takes `orders`, they are one wish at each row that would serve, best first.

    Times of day are minutes after the midnight that begins the order's date, so that 1470 is half
    past midnight on the next.
    """

    ledger: Ledger
    schema: Schema
    now: dt.datetime
    promised: frozenset[tuple[dt.date, str]] = frozenset()  # the times that we have just offered

    def refusal(self, order: Order, *, replacing: str | None = None) -> Refusal | None:
        """The house rules, and then the room. A change of the note alone breaks no rule."""
        broken = self._broken_rule(order)
        if broken is Refusal.NOTICE and (order.date, order.details.get("time")) in self.promised:
            broken = replace(self, now=self.now - _GRACE)._broken_rule(order)
        if broken and not (replacing and _is_same(order, self.ledger.find(replacing))):
            return broken
        return self.ledger.checks([order], replacing=replacing)[0]

    def limit(self, order: Order, refusal: Refusal) -> int | None:
        domain = self.schema.get(order.venue.domain)
        return house_rules.limit(order, domain, refusal) if domain else None

    def free_times(
        self,
        orders: Sequence[Order],
        *,
        earliest: int = 0,
        latest: int = DAY,
        around: int | None = None,
        limit: int = 4,
        replacing: str | None = None,
    ) -> list[Order]:
        """Different start times: the nearest to `around` first, or else spread out and in order."""
        free: dict[int, Order] = {}
        for order in self.free(self._times(orders, earliest, latest), replacing):
            free.setdefault(_minute(order, orders[0].date), order)
        if around is not None:
            times = sorted(free, key=lambda time: (abs(time - around), time))[:limit]
        else:
            usual = [time for time in free if _is_usual(free[time], orders[0].date)] or list(free)
            round_times = [time for time in usual if time % 30 == 0]
            times = _spread(sorted(round_times if len(round_times) >= limit else usual), limit)
        return [free[time] for time in times]

    def why_none(self, orders: Sequence[Order], *, earliest: int, latest: int) -> Refusal:
        """Why no time between those is free. It is only full if one of them could be had."""
        options = self._times(orders, earliest, latest)
        broken = [*map(self._broken_rule, options)]
        allowed = [order for order, rule in zip(options, broken, strict=True) if not rule]
        reasons = {*broken, *(self.ledger.checks(allowed) if allowed else ())}
        return next((each for each in _TELLING if each in reasons), Refusal.CLOSED)

    def first_free(
        self,
        orders: Sequence[Order],
        *,
        earliest: int = 0,
        latest: int = DAY,
        replacing: str | None = None,
    ) -> Order | None:
        """The soonest from their date on, within about a month."""
        for days in _SEARCHED:
            options: list[Order] = []
            for same_day in self._days(orders, days):
                times = self._times(same_day, earliest, latest)
                options += [each for each in times if _is_usual(each, same_day[0].date)] or times
                options += [each for each in same_day if self._way(each) not in TIMED]
            if free := self.free(options, replacing):
                return free[0]
        return None

    def nearest(
        self, orders: Sequence[Order], refusal: Refusal, *, replacing: str | None = None
    ) -> Order | None:
        """What would work instead of the first of `orders`, which was refused."""
        kept = self.ledger.find(replacing) if replacing else None
        for options in self._instead(orders, refusal):
            if free := self.free((o for o in options if not _is_same(o, kept)), replacing):
                return free[0]
        if refusal in _OF_THE_ROW or self._way(orders[0]) not in TIMED:
            return None
        soonest = self.first_free(orders, replacing=replacing)
        return None if soonest is None or _is_same(soonest, kept) else soonest

    def places_left(self, order: Order, *, replacing: str | None = None) -> int:
        """The largest smaller party that would fit."""
        sizes = range(min(holds.count(order.details, "people") - 1, _MOST_COUNTED), 0, -1)
        free = self.free((_with(order, people=str(size)) for size in sizes), replacing)
        return holds.count(free[0].details, "people") if free and len(free) < _MOST_COUNTED else 0

    def rooms(self, order: Order) -> int | None:
        domain = self.schema.get(order.venue.domain)
        return holds.rooms(order, domain) if domain else None

    def total(self, order: Order) -> str | None:
        rooms = self.rooms(order)
        return (
            rates.total(order.venue, rooms * holds.count(order.details, "stay")) if rooms else None
        )

    def _instead(self, orders: Sequence[Order], refusal: Refusal) -> Iterator[Iterable[Order]]:
        """Kinds of alternative, and within each kind its options, all with the best first."""
        yield orders
        if refusal in _OF_THE_ROW:
            return
        wish = orders[0]
        if refusal is Refusal.HORIZON:
            beyond = (wish.date - self.now.date()).days - (self.limit(wish, refusal) or 0)
            yield (_on(o, o.date - dt.timedelta(beyond + n)) for n in range(8) for o in orders)
            return
        asked = holds.minutes(wish.details.get("time")) or 0
        away = [(abs(_minute(o, wish.date) - asked), o) for o in self._times(orders, 0, 2 * DAY)]
        away.sort(key=lambda pair: pair[0])
        that_day = [(gap, o) for gap, o in away if gap <= _NEAR or _is_usual(o, wish.date)]
        yield (order for gap, order in that_day if gap <= _NEAR or refusal in _OUTSIDE)
        for days in _SEARCHED[:2]:
            yield (order for same_day in self._days(orders, days) for order in same_day)
        yield (order for _, order in that_day)
        if self._way(wish) is Way.NIGHTS:
            most = self.schema[wish.venue.domain].rules.max_nights or _SEARCHED[-1].stop
            fewer = range(min(holds.count(wish.details, "stay") - 1, most), 0, -1)
            yield (_with(order, stay=str(nights)) for nights in fewer for order in orders)
        yield (order for same_day in self._days(orders, _SEARCHED[-1]) for order in same_day)

    def _days(self, orders: Sequence[Order], days: range) -> Iterator[list[Order]]:
        """The orders on each of those days after their date, or after today if that has gone."""
        first = max([self.now.date(), *(order.date for order in orders)])
        for day in days:
            if day < (dt.date.max - first).days:
                yield [_on(order, first + dt.timedelta(day)) for order in orders]

    def _times(self, orders: Sequence[Order], earliest: int, latest: int) -> list[Order]:
        """The timed orders at each time of their grid, soonest first."""
        last = latest - 1 if latest % DAY == 0 < latest else latest
        grids = [(o, _GRID[way], _starts(o)) for o in orders if (way := self._way(o)) in _GRID]
        return [
            _at(order, time)
            for time in range(max(earliest, 0), min(last, 2 * DAY - 1) + 1)
            for order, step, starts in grids
            if (time % step == 0 or time in starts) and order.date < dt.date.max
        ]

    def free(self, options: Iterable[Order], replacing: str | None = None) -> list[Order]:
        allowed = [order for order in options if not self._broken_rule(order)]
        refusals = self.ledger.checks(allowed, replacing=replacing) if allowed else ()
        return [order for order, refused in zip(allowed, refusals, strict=True) if not refused]

    def _broken_rule(self, order: Order) -> Refusal | None:
        domain = self.schema.get(order.venue.domain)
        return house_rules.refusal(order, domain, self.now) if domain else Refusal.GONE

    def _way(self, order: Order) -> Way | None:
        domain = self.schema.get(order.venue.domain)
        return domain.way if domain else None


def _with(order: Order, **details: str) -> Order:
    return replace(order, details={**order.details, **details})


def _on(order: Order, date: dt.date) -> Order:
    return _with(replace(order, date=date), day=WEEKDAYS[date.weekday()])


def _at(order: Order, time: int) -> Order:
    days, minute = divmod(time, DAY)
    moved = _on(order, order.date + dt.timedelta(days))
    return _with(moved, time=time_of(minute))


def _minute(order: Order, date: dt.date) -> int:
    return (order.date - date).days * DAY + (holds.minutes(order.details["time"]) or 0)


def _starts(order: Order) -> set[int]:
    """A class at a quarter past is on no grid."""
    opening = timetable(order.venue.facts)
    return {opens for opens, _ in opening.periods(order.date)} if opening else set()


def _is_usual(order: Order, date: dt.date) -> bool:
    """Whether someone who names only the date could mean this: not the night before's last hour."""
    opening, time = timetable(order.venue.facts), _minute(order, date)
    periods = opening.periods(date) if opening else ((0, DAY),)
    if periods == ((0, DAY),):
        return time in _DAYTIME
    return any(opens <= time < closes for opens, closes in periods)


def _is_same(order: Order, booking: Booking | None) -> bool:
    if booking is None or (order.venue.id, order.date) != (booking.venue_id, booking.date):
        return False
    return all(booking.details.get(k) == v for k, v in order.details.items() if k != "note")


def _spread(times: list[int], limit: int) -> list[int]:
    if len(times) <= limit or limit < 2:
        return times[:limit]
    return [times[round(n * (len(times) - 1) / (limit - 1))] for n in range(limit)]
