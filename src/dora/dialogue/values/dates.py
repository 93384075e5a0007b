"""Dates and stays, as people say them."""

import datetime as dt

from dora.dialogue.frozen import replace
from dora.dialogue.values.almanac import MONTHS, WEEKDAYS
from dora.dialogue.values.days import Day, Reckoner, length_of
from dora.dialogue.values.phrases import Phrase, phrase_of
from dora.dialogue.values.readings import Refused, Stay, Why

__all__ = ["HORIZON", "MONTHS", "parse_date", "parse_stay", "spoken_date"]

HORIZON = dt.timedelta(days=731)  # the furthest booking
_NIGHT = dt.timedelta(days=1)
_LONGEST_STAY = dt.timedelta(days=180)  # beyond it, the two dates are likelier in the wrong order


def parse_date(phrase: str, *, today: dt.date, locale: str | None = None) -> Day | None:
    """The date that the phrase means.

    A weekday is the next such day, today included. "Next Friday" is the first Friday after today:
    speakers disagree on whether it skips a week, and a reply reads the date back.
    """
    said, reckoner = phrase_of(phrase), Reckoner(today, _country(locale))
    if parts := said.read("SAID_LENGTH"):
        said = parts["first"]
    if day := _bookable_day(said, reckoner):
        return day
    if parts := said.read("SAID_EITHER"):
        days = [_day(parts[side], reckoner) for side in ("first", "last")]
        if any(days):
            return Refused(Why.AMBIGUOUS, tuple(day for day in days if isinstance(day, dt.date)))
    return said.unread("DATE_WORD")


def parse_stay(
    phrase: str, *, today: dt.date, locale: str | None = None, start: dt.date | None = None
) -> Stay | Refused | None:
    """The first day and the day of leaving. `start` is a first day that is already known."""
    said, reckoner = phrase_of(phrase), Reckoner(today, _country(locale))
    if parts := said.read("SAID_WEEKEND"):
        return _weekend(parts.get("first"), said, reckoner)
    if parts := said.read("SAID_END"):
        end = _end(parts["last"], start, reckoner)
        return _stay(start, end, today) if end else said.unread("DATE_WORD")
    if parts := said.read("SAID_NIGHTS") or said.read("SAID_LENGTH"):
        if not isinstance(first := _bookable_day(parts["first"], reckoner), dt.date):
            return first
        if "span" in parts:
            months, nights = length_of(parts["span"])
            if months or nights > _LONGEST_STAY.days:
                return Refused(Why.AMBIGUOUS if months else Why.IMPOSSIBLE)
            return _stay(first, first + nights * _NIGHT, today)
        days = [replace(reckoner, today=first).read(day) for day in said.find_all("WEEKDAY")]
        if days != [first + n * _NIGHT for n in range(len(days))]:
            return Refused(Why.AMBIGUOUS)
        return Stay(first, first + len(days) * _NIGHT)
    if parts := said.read("SAID_RANGE"):
        return _range(parts["first"], parts["last"], reckoner) or said.unread("DATE_WORD")
    return None


def spoken_date(date: dt.date, *, today: dt.date | None = None, locale: str | None = None) -> str:
    """Such as "Friday 8 January", with the year if it is far from today."""
    weekday, month = WEEKDAYS[date.weekday()].title(), MONTHS[date.month - 1].title()
    far = today is not None and not -30 <= (date - today).days <= 330
    if _country(locale) in ("US", "CA", "PH"):
        return f"{weekday}, {month} {date.day}" + (f", {date.year}" if far else "")
    return f"{weekday} {date.day} {month}" + (f" {date.year}" if far else "")


def _country(locale: str | None) -> str:
    return (locale or "").replace("-", "_").partition("_")[2].upper()


def _day(said: Phrase, reckoner: Reckoner) -> Day | None:
    said = said.after("DATE_LEAD")
    if (day := reckoner.read(said)) is None and (parts := said.read("SAID_DATE")):
        return reckoner.read(parts["date"])
    return day


def _bookable_day(said: Phrase, reckoner: Reckoner) -> Day | None:
    day = _day(said, reckoner)
    return None if day is None else _bookable(day, reckoner.today)


def _bookable(day: Day, today: dt.date) -> Day:
    if isinstance(day, Refused):
        far = day.dates and min(day.dates) > today + HORIZON
        return Refused(Why.FAR) if far else day
    if day < today:
        return Refused(Why.PAST, (day,))
    return Refused(Why.FAR) if day > today + HORIZON else day


def _weekend(named: Phrase | None, said: Phrase, reckoner: Reckoner) -> Stay | Refused | None:
    day = _bookable_day(named, reckoner) if named else reckoner.saturday(said)
    if not isinstance(day, dt.date):
        return day
    sunday = day + (6 - day.weekday()) * _NIGHT
    sunday += 7 * _NIGHT * (sunday == reckoner.today and not said.has("last", "past"))
    if sunday <= reckoner.today:
        return Refused(Why.PAST, (day,))
    return Stay(max(reckoner.today, sunday - 2 * _NIGHT), sunday, guessed=True)


def _range(first: Phrase, last: Phrase, reckoner: Reckoner) -> Stay | Refused | None:
    if not first.find("DATE_WORD") and not last.find("DATE_WORD"):
        return None
    end = None
    if first.fits("DAY_ALONE") and last.find("IN_MONTH"):  # "12-15 February"
        if not isinstance(end := _bookable_day(last, reckoner), dt.date):
            return end
        day = _numbered(first, replace(reckoner, today=end - 28 * _NIGHT))
        start = None if day is None else _bookable(day, reckoner.today)
    else:
        start = _bookable_day(first, reckoner)
    if not isinstance(start, dt.date):
        return start
    end = end or _end(last, start, reckoner)
    return None if end is None else _stay(start, end, reckoner.today)


def _numbered(said: Phrase, reckoner: Reckoner) -> Day | None:
    """Within a range, a bare number is a day of the month."""
    if not said.fits("DAY_ALONE"):
        return _day(said, reckoner)
    tokens = [t._replace(word="<nth>") if t.number and t.number < 100 else t for t in said.tokens]
    return _day(Phrase.of(tokens), reckoner)


def _end(said: Phrase, start: dt.date | None, reckoner: Reckoner) -> Day | None:
    """ "Sunday" counts from the first night, but "tomorrow" and "next week" from today."""
    if said.find("FROM_TODAY"):
        end = _day(said, reckoner)
        if not (start and isinstance(end, dt.date) and end <= start and said.fits("NEXT_WEEKDAY")):
            return end
    return _numbered(said, replace(reckoner, today=(start or reckoner.today) + _NIGHT))


def _stay(start: dt.date | None, end: Day, today: dt.date) -> Stay | Refused:
    if isinstance(last := _bookable(end, today), Refused):
        return last
    if start and not _NIGHT <= last - start <= _LONGEST_STAY:
        return Refused(Why.IMPOSSIBLE)
    return Stay(start, last)
