"""When a venue is open, on its own wall clock."""

import datetime as dt
from dataclasses import dataclass

from dora.dialogue.clock import DAY
from dora.dialogue.values.almanac import feast

Period = tuple[int, int]  # minutes after midnight; the end may be on the next day
ALL_DAY: tuple[Period, ...] = ((0, DAY),)


@dataclass(frozen=True, slots=True)
class Season:
    """From one (month, day) to another in every year, or between two (year, month, day)."""

    first: tuple[int, ...]
    last: tuple[int, ...]

    def __contains__(self, date: dt.date) -> bool:
        day = (date.year, date.month, date.day)[-len(self.first) :]
        if self.first <= self.last:
            return self.first <= day <= self.last
        return day >= self.first or day <= self.last


@dataclass(frozen=True, slots=True)
class Feast:
    name: str

    def __contains__(self, date: dt.date) -> bool:
        return date == feast(self.name, date.year)


@dataclass(frozen=True, slots=True)
class Rule:
    """The periods of these weekdays within these dates. With no periods, the venue is closed."""

    weekdays: frozenset[int]
    dates: tuple[Season | Feast, ...]
    periods: tuple[Period, ...]
    replaces: bool = False  # all earlier periods, and not only those that it overlaps

    def covers(self, date: dt.date) -> bool:
        in_season = not self.dates or any(date in season for season in self.dates)
        return date.weekday() in self.weekdays and in_season


@dataclass(frozen=True, slots=True)
class Hours:
    rules: tuple[Rule, ...]
    names_holidays: bool = False  # public holidays differ by place, so they limit nothing

    def periods(self, date: dt.date) -> tuple[Period, ...]:
        periods: list[Period] = []
        for rule in self.rules:
            if rule.covers(date):
                kept = periods if rule.periods and not rule.replaces else []
                apart = (p for p in kept if all(p[1] <= a or b <= p[0] for a, b in rule.periods))
                periods = [*apart, *rule.periods]
        return tuple(sorted(periods))


@dataclass(frozen=True, slots=True)
class Closures:
    rules: tuple[Rule, ...]
    names_holidays: bool = False

    def __contains__(self, date: dt.date) -> bool:
        return any(rule.covers(date) for rule in self.rules)


@dataclass(frozen=True, slots=True)
class Opening:
    hours: Hours | None = None  # unknown hours limit nothing
    closures: Closures | None = None

    def periods(self, date: dt.date) -> tuple[Period, ...]:
        """The services that begin on this date."""
        if self.closures and date in self.closures:
            return ()
        return self.hours.periods(date) if self.hours else ALL_DAY

    def is_closed_on(self, date: dt.date) -> bool:
        return not self.periods(date)

    def is_open(self, moment: dt.datetime) -> bool:
        return self.period_at(moment) is not None

    def period_at(self, moment: dt.datetime) -> tuple[dt.datetime, dt.datetime] | None:
        """The service under way, which may have begun the day before. Its end is not in it."""
        for days_ago in (0, 1):
            midnight = dt.datetime.combine(moment.date() - dt.timedelta(days_ago), dt.time())
            for period in self.periods(midnight.date()):
                opens, closes = (midnight + dt.timedelta(minutes=m) for m in period)
                if opens <= moment < closes:
                    return opens, closes
        return None
