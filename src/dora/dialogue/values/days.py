"""The day that a phrase names. Nothing here minds how far off it is, or that it has passed."""

import calendar
import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass

from dora.dialogue.frozen import replace
from dora.dialogue.values.almanac import MONTHS, WEEKDAYS, feast, real_date, weekdays_in
from dora.dialogue.values.grammar import FEAST_NAMES
from dora.dialogue.values.phrases import Parts, Phrase
from dora.dialogue.values.readings import Refused, Why

Day = dt.date | Refused

_WEEKDAYS = [name[:3] for name in WEEKDAYS]
_MONTH_FIRST = ("US", "PH")
_MOTHERS_DAY = {"GB": "mothering sunday", "IE": "mothering sunday", "": ""}
_AMERICAN = ("thanksgiving", "independence", "labor", "fathers")  # other lands have their own
_SOON = 45  # days within which a weekday may pick the next month's, or the last year's, date
_SEASONS, _SEASON = ("christmas", "easter", "thanksgiving"), 7  # and their days on either side
_FURTHEST = 40_000  # days


@dataclass(frozen=True, slots=True)
class Reckoner:
    """Reads days as seen from one day, in one country ("" if it is unknown)."""

    today: dt.date
    country: str

    def read(self, said: Phrase) -> Day | None:
        if said.fits("NEAR") or said.words == ("now",):
            return self.ahead(1 if "tomorrow" in said else -said.has("yesterday", "last"))
        if said.words == ("after", "tomorrow"):
            return self.ahead(2)
        if parts := said.read("BY_PLACE"):
            return self._by_place(parts)
        if said.fits("BY_FEAST"):
            return self._by_feast(said)
        if said.fits("BY_WEEK"):
            return self._by_week(said)
        if said.fits("WEEKEND"):
            return (
                max(self.today, self.saturday(said)) if "last" not in said else self.saturday(said)
            )
        if said.fits("VAGUE") or said.fits("MONTH"):
            return Refused(Why.AMBIGUOUS)
        if said.fits("SAID_NUMBER"):
            return self._by_number(said)
        if parts := said.read("BY_SPAN") or said.read("SAID_LATER"):
            return self._by_span(parts)
        return self.read(said[1:]) if said.words[:1] == ("the",) else None

    def ahead(self, days: int) -> dt.date:
        return self.today + dt.timedelta(days)

    def saturday(self, weekend: Phrase) -> dt.date:
        return self.ahead(5 - self.today.weekday() + 7 * _shift(weekend))

    def _by_week(self, said: Phrase) -> dt.date:
        ahead = _weekday(said) - self.today.weekday()
        if week := said.find("WEEK"):
            # On a Sunday, "this week" is the one that is about to begin.
            return self.ahead(
                ahead + 7 * (_shift(week) or (ahead < 0 and self.today.weekday() == 6))
            )
        if said.has("last", "past"):
            return self.ahead(ahead % 7 - (14 if "before" in said else 7))
        if "next" in said:
            return self.ahead(ahead % 7 + 7 if "after" in said else ahead % 7 or 7)
        return self.ahead(ahead % 7)

    def _by_feast(self, said: Phrase) -> Day:
        found = said.find("FEAST")
        name = (
            FEAST_NAMES[found.words] if found else _MOTHERS_DAY.get(self.country, "us mothers day")
        )
        if not name:
            both = (self._feast(name, said) for name in ("mothering sunday", "us mothers day"))
            return Refused(Why.AMBIGUOUS, tuple(both))
        if said.has(*_AMERICAN) and self.country not in ("", "US", "GB"):
            return Refused(Why.AMBIGUOUS)
        return self._feast(name, said)

    def _feast(self, name: str, said: Phrase) -> dt.date:
        if year := self._year(said):
            return feast(name, year)
        year = self.today.year + (feast(name, self.today.year) < self.today)
        return feast(name, year - ("last" in said))

    def _by_place(self, parts: Parts) -> Day:
        """ "The second Saturday of March"."""
        nth = 0 if "last" in parts["nth"] else parts["nth"].count
        for year, month in self._months(parts["month"]):
            last = calendar.monthrange(year, month)[1]
            days = [dt.date(year, month, day) for day in range(1, last + 1)]
            if "day" not in parts["day"]:
                days = weekdays_in(year, month, _weekday(parts["day"]))
            if nth > len(days):
                return Refused(Why.IMPOSSIBLE)
            if (date := days[nth - 1]) >= self.today:
                break
        return date

    def _by_number(self, said: Phrase) -> Day:
        if said.find("FEAST") and (day := self._in_its_season(said)):
            return day
        readings = self._numbered(said)
        if not readings:
            return Refused(Why.IMPOSSIBLE)
        firsts = [next((d for d in dates if d >= self.today), dates[-1]) for dates in readings]
        if said.find("WEEKDAY") and not said.find("FEAST"):
            weekday = _weekday(said)
            near = (d for dates in readings for d in dates if abs(d - self.today).days <= _SOON)
            near = (d for d in near if d >= self.today or said.find("MONTH"))
            fitting = [d for d in firsts if d.weekday() == weekday]
            fitting = fitting or [d for d in near if d.weekday() == weekday][:1]
            if not fitting and firsts[0] >= self.today and firsts[0].year < dt.MAXYEAR:
                nearest = firsts[0] + dt.timedelta((weekday - firsts[0].weekday() + 3) % 7 - 3)
                nearest += dt.timedelta(7 * (nearest < self.today))
                return Refused(Why.CONTRADICTION, (firsts[0], nearest))
            firsts = fitting or firsts
        if len(firsts) > 1:
            return Refused(Why.AMBIGUOUS, tuple(sorted(firsts)))
        also = said.find("NEAR") or said.find("FEAST")
        if also and isinstance(other := self.read(also), dt.date) and other != firsts[0]:
            return Refused(Why.CONTRADICTION, (firsts[0], other))
        return firsts[0]

    def _in_its_season(self, said: Phrase) -> dt.date | None:
        """In "Christmas, the 24th", the feast says only which month, or nothing new."""
        name = said.find("FEAST")
        if not name or FEAST_NAMES[name.words] not in _SEASONS:
            return None
        day = self._feast(FEAST_NAMES[name.words], said)
        before = replace(self, today=max(self.today, day - dt.timedelta(_SEASON)))
        dates = (date for dates in before._numbered(said) for date in dates if date >= before.today)
        return next((date for date in dates if abs(date - day).days <= _SEASON), None)

    def _numbered(self, said: Phrase) -> list[list[dt.date]]:
        """For each way to read the numbers, the dates that have them, from last year on."""
        figures = next((t.text for t in said.tokens if t.word == "<figures>"), None)
        numbers = [
            int(t.number) for t in said.tokens if t.number is not None and t.word != "<year>"
        ]
        year = self._year(said)
        if figures is None and not numbers:  # "tomorrow, Monday"
            return [[self.ahead("tomorrow" in said)]]
        if figures is None:
            year = year or (_full_year(numbers[1]) if numbers[1:] else None)
            found = [[real_date(y, m, numbers[0]) for y, m in self._months(said, year, back=1)]]
        else:
            first, second, *rest = map(int, re.split(r"\D", figures))
            orders = [(first, second), (second, first)]
            if len(re.split(r"\D", figures)[0]) > 2:
                year, orders = first, [(second, rest[0])]
            elif rest:
                year = _full_year(rest[0])
            if self.country and max(first, second) <= 12:
                orders = orders[:1] if self.country in _MONTH_FIRST else orders[-1:]
            years = range(self.today.year, self.today.year + 5) if year is None else [year]
            found = [[real_date(y, m, d) for y in years] for m, d in dict.fromkeys(orders)]
        return [real for dates in found if (real := [date for date in dates if date])]

    def _months(
        self, said: Phrase, year: int | None = None, back: int = 0
    ) -> Iterator[tuple[int, int]]:
        """The years and months that the phrase allows, in order."""
        year, now = year or self._year(said), 12 * self.today.year + self.today.month - 1
        if named := said.find("MONTH"):
            years = [year] if year else range(self.today.year - back, self.today.year + 5)
            return ((y, MONTHS.index(named.words[0]) + 1) for y in years)
        which = said.find("WHICH_MONTH")
        months = [now + _shift(which)] if which else range(now, now + 4)
        return ((year or month // 12, month % 12 + 1) for month in months)

    def _year(self, said: Phrase) -> int | None:
        year = said.find("IN_YEAR")
        if year is None:
            return None
        return max(1, year.count) if year.numbers else self.today.year + _shift(year)

    def _by_span(self, parts: Parts) -> Day | None:
        span = parts["span"]
        start = self.read(parts["anchor"]) if "anchor" in parts else self.today
        if not isinstance(start, dt.date):
            return start
        sign = -1 if "way" in parts and parts["way"].has("before", "ago") else 1
        months, days = length_of(span)
        if span.find("WEEKDAY"):
            months, days = (
                0,
                (sign * (_weekday(span) - start.weekday()) % 7 or 7) + 7 * span.count - 7,
            )
        if days + 30 * months > _FURTHEST or not 200 < start.year < 9800:
            return Refused(Why.FAR if sign > 0 and start >= self.today else Why.PAST)
        year, month = divmod(12 * start.year + start.month - 1 + sign * months, 12)
        day = min(start.day, calendar.monthrange(year, month + 1)[1])
        date = dt.date(year, month + 1, day) + dt.timedelta(sign * days)
        if "weekday" not in parts:
            return date
        # "Friday in two weeks" is in that week, or two weeks after the coming Friday.
        in_week = date + dt.timedelta(_weekday(parts["weekday"]) - date.weekday())
        coming = replace(self, today=date)._by_week(parts["weekday"])
        return coming if coming == in_week else Refused(Why.AMBIGUOUS, (in_week, coming))


def length_of(span: Phrase) -> tuple[int, int]:
    """The months and the days of "a month and two weeks"."""
    terms = list(span.find_all("TERM"))
    months = sum(t.count * {"month": 1, "year": 12}.get(t.words[-1], 0) for t in terms)
    days = {"week": 7, "fortnight": 14, "month": 0, "year": 0}
    return months, sum(term.count * days.get(term.words[-1], 1) for term in terms)


def _weekday(said: Phrase) -> int:
    return next(_WEEKDAYS.index(day.words[0][:3]) for day in said.find_all("WEEKDAY"))


def _shift(which: Phrase) -> int:
    if which.has("last", "past"):
        return -1
    return ("next" in which) + ("after" in which) or int(which.words[-2:] == ("coming", "week"))


def _full_year(year: int) -> int:
    return year + 2000 if year < 70 else year + 1900 if year < 100 else year
