"""Dates and stays, as people say them."""

import datetime as dt
from dataclasses import replace

from dora.dialogue.values.almanac import MONTHS, WEEKDAYS
from dora.dialogue.values.days import Day, Diary, length_of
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
    said, diary = phrase_of(phrase), Diary(today, _country(locale))
    if parts := said.read("SAID_LENGTH"):
        said = parts["first"]
    if (day := _day(said, diary)) is not None:
        return _bookable(day, today)
    if parts := said.read("SAID_EITHER"):
        days = [_day(parts[side], diary) for side in ("first", "last")]
        if any(days):
            return Refused(Why.AMBIGUOUS, tuple(day for day in days if isinstance(day, dt.date)))
    return said.unread("DATE_WORD")


def parse_stay(
    phrase: str, *, today: dt.date, locale: str | None = None, start: dt.date | None = None
) -> Stay | Refused | None:
    """The first day and the day of leaving. `start` is a first day that is already known."""
    said, diary = phrase_of(phrase), Diary(today, _country(locale))
    if parts := said.read("SAID_WEEKEND"):
        return _weekend(parts.get("first"), said, diary)
    if parts := said.read("SAID_END"):
        end = _end(parts["last"], start, diary)
        return _stay(start, end, today) if end else said.unread("DATE_WORD")
    if parts := said.read("SAID_NIGHTS") or said.read("SAID_LENGTH"):
        first = _day(parts["first"], diary)
        if not isinstance(first := first and _bookable(first, today), dt.date):
            return first
        if "span" in parts:
            months, nights = length_of(parts["span"])
            if months or nights > _LONGEST_STAY.days:
                return Refused(Why.AMBIGUOUS if months else Why.IMPOSSIBLE)
            return _stay(first, first + nights * _NIGHT, today)
        days = [replace(diary, today=first).read(day) for day in said.find_all("WEEKDAY")]
        if days != [first + n * _NIGHT for n in range(len(days))]:
            return Refused(Why.AMBIGUOUS)
        return Stay(first, first + len(days) * _NIGHT)
    if parts := said.read("SAID_RANGE"):
        return _range(parts["first"], parts["last"], diary) or said.unread("STAY")
    return said.unread("STAY")


def spoken_date(date: dt.date, *, today: dt.date | None = None, locale: str | None = None) -> str:
    """Such as "Friday 8 January", with the year if it is far from today."""
    weekday, month = WEEKDAYS[date.weekday()].title(), MONTHS[date.month - 1].title()
    far = today is not None and not -30 <= (date - today).days <= 330
    if _country(locale) in ("US", "CA", "PH"):
        return f"{weekday}, {month} {date.day}" + (f", {date.year}" if far else "")
    return f"{weekday} {date.day} {month}" + (f" {date.year}" if far else "")


def _country(locale: str | None) -> str:
    return (locale or "").replace("-", "_").partition("_")[2].upper()


def _day(said: Phrase, diary: Diary) -> Day | None:
    said = said.after("DATE_LEAD")
    if (day := diary.read(said)) is None and (parts := said.read("SAID_DATE")):
        return diary.read(parts["date"])
    return day


def _bookable(day: Day, today: dt.date) -> Day:
    if isinstance(day, Refused):
        far = day.dates and min(day.dates) > today + HORIZON
        return Refused(Why.FAR) if far else day
    if day < today:
        return Refused(Why.PAST, (day,))
    return Refused(Why.FAR) if day > today + HORIZON else day


def _weekend(named: Phrase | None, said: Phrase, diary: Diary) -> Stay | Refused | None:
    day = _day(named, diary) if named else diary.saturday(said)
    if not isinstance(day, dt.date) or day > diary.today + HORIZON:
        return day and Refused(Why.FAR) if not isinstance(day, Refused) else day
    sunday = day + (6 - day.weekday()) * _NIGHT
    sunday += 7 * _NIGHT * (sunday == diary.today and not said.has("last", "past"))
    if sunday <= diary.today:
        return Refused(Why.PAST, (day,))
    return Stay(max(diary.today, sunday - 2 * _NIGHT), sunday, guessed=True)


def _range(first: Phrase, last: Phrase, diary: Diary) -> Stay | Refused | None:
    if not first.find("DATE_WORD") and not last.find("DATE_WORD"):
        return None
    if first.fits("DAY_ALONE") and last.find("IN_MONTH"):  # "12-15 February"
        end = _day(last, diary)
        if not isinstance(end := end and _bookable(end, diary.today), dt.date):
            return end
        start = _numbered(first, replace(diary, today=end - 28 * _NIGHT))
    else:
        start = _day(first, diary)
        if not isinstance(start := start and _bookable(start, diary.today), dt.date):
            return start
        end = _end(last, start, diary)
    if not isinstance(start := start and _bookable(start, diary.today), dt.date):
        return start
    return end and _stay(start, end, diary.today)


def _numbered(said: Phrase, diary: Diary) -> Day | None:
    """Within a range, a bare number is a day of the month."""
    if not said.fits("DAY_ALONE"):
        return _day(said, diary)
    tokens = [t._replace(word="<nth>") if t.number and t.number < 100 else t for t in said.tokens]
    return _day(Phrase.of(tokens), diary)


def _end(said: Phrase, start: dt.date | None, diary: Diary) -> Day | None:
    """ "Sunday" counts from the first night, but "tomorrow" and "next week" from today."""
    if said.find("FROM_TODAY"):
        end = _day(said, diary)
        if not (start and isinstance(end, dt.date) and end <= start and said.fits("NEXT_WEEKDAY")):
            return end
    return _numbered(said, replace(diary, today=(start or diary.today) + _NIGHT))


def _stay(start: dt.date | None, end: Day, today: dt.date) -> Stay | Refused:
    if isinstance(last := _bookable(end, today), Refused):
        return last
    if start and not _NIGHT <= last - start <= _LONGEST_STAY:
        return Refused(Why.IMPOSSIBLE)
    return Stay(start, last)
