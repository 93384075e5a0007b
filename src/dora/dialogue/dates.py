"""Days and dates, as people say them."""

import datetime as dt
import re
from collections.abc import Iterator

from dora.dialogue.numbers import digits
from dora.dialogue.schema import WEEKDAYS
from dora.dialogue.spelling import Speller
from dora.dialogue.text import fold

MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip

_LONGEST = 100
_SPELT = (*WEEKDAYS, *MONTHS, "today", "tonight", "tomorrow", "yesterday", "weekend")
_SPELLER = Speller(word for word in _SPELT if len(word) > 4)
_SHORT = {
    **{name[:size]: name for name in (*WEEKDAYS, *MONTHS) for size in (3, 4, 5)},
    **{name + "s": name for name in WEEKDAYS},
    **{name: name for name in _SPELT},
    **dict.fromkeys(("tmrw", "tmr", "tomoz", "tomoro", "tommorow", "2moro", "tmw"), "tomorrow"),
    **dict.fromkeys(("weds", "wensday", "wendsday"), "wednesday"),
    **{"tonite": "tonight", "2nite": "tonight", "2day": "today", "nxt": "next"},
}
_MONTH = f"(?P<month>{'|'.join(MONTHS)})"
_NTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?: (?P<year>(?:19|20)\d\d)\b)?"
_NAMED = (
    re.compile(rf"\b{_NTH} ?(?:of )?{_MONTH}\b{_YEAR}"),
    re.compile(rf"\b{_MONTH} (?:the )?{_NTH}\b{_YEAR}"),
    re.compile(r"\b(?P<day>\d\d?)(?:st|nd|rd|th)\b"),
    re.compile(r"\bthe (?P<day>\d\d?)$"),
)
_ISO = re.compile(r"\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_FIGURES = re.compile(r"\b(\d\d?)(?:/|[-.](?=\d\d?[-.]\d))(\d\d?)(?:[-/.](\d{4}|\d\d))?\b")
_SPAN = re.compile(r"\b(?:(\d{1,3}|a|couple(?: of)?) (day|week)s?|(fortnight))\b")
_FEASTS = {
    **{"christmas eve": "24 december", "christmas day": "25 december"},
    **{"boxing day": "26 december", "new years eve": "31 december"},
    **{"new years day": "1 january", "valentines": "14 february"},
}


def parse_date(phrase: str, *, today: dt.date) -> dt.date | None:
    """The date that the phrase means, or None if it is impossible, ambiguous or not a date.

    A weekday is the next such day, today included. "Next Friday" is the first Friday after today:
    speakers disagree on whether it skips a week, and a reply reads the date back. "Friday next
    week" is in the coming Monday-to-Sunday week. A date that is plainly past is returned as it is.
    """
    if len(phrase) > _LONGEST:
        return None
    if iso := _ISO.search(phrase):
        return _date(*map(int, iso.groups()))
    if figures := _FIGURES.search(phrase):
        return _from_figures(figures, today)
    spaced = re.sub(r"(?<=[a-z]{3})(?=\d)|(?<=\d)(?=[a-z]{3}\b)(?!day)", " ", fold(phrase))
    text = digits(" ".join(map(_respelt, spaced.split())))
    for feast, date in _FEASTS.items():
        text = text.replace(feast, date)
    weekdays = {WEEKDAYS.index(word) for word in text.split() if word in WEEKDAYS}
    if len(weekdays) > 1:
        return None
    weekday = min(weekdays, default=None)
    for pattern in _NAMED:
        if named := pattern.search(text):
            return _from_calendar(named.groupdict(), text, weekday, today)
    days = _days_ahead(text, weekday, today)
    return None if days is None else today + dt.timedelta(days)


def _respelt(word: str) -> str:
    if word in _SHORT or len(word) < 5:
        return _SHORT.get(word, word)
    near = _SPELLER.corrections(word)
    return near[0] if len(near) == 1 else word


def _date(year: int, month: int, day: int) -> dt.date | None:
    try:
        return dt.date(year, month, day)
    except ValueError:
        return None


def _coming(day: int, month: int | None, today: dt.date) -> Iterator[dt.date]:
    """The dates with this day and month, from today to the next leap year."""
    for year in range(today.year, today.year + 5):
        for candidate in (month,) if month is not None else range(1, 13):
            if (date := _date(year, candidate, day)) and date >= today:
                yield date


def _from_figures(figures: re.Match[str], today: dt.date) -> dt.date | None:
    """Day and month in either order, if only one order can be meant."""
    month, day = sorted((int(figures[1]), int(figures[2])))
    if day <= 12 and day != month:
        return None
    if year := figures[3]:
        return _date(int(year) + (2000 if len(year) == 2 else 0), month, day)
    return next(_coming(day, month, today), None)


def _from_calendar(
    parts: dict[str, str], text: str, weekday: int | None, today: dt.date
) -> dt.date | None:
    day = int(parts["day"])
    month = MONTHS.index(parts["month"]) + 1 if "month" in parts else None
    years = {"last year": today.year - 1, "this year": today.year, "next year": today.year + 1}
    year = int(parts.get("year") or 0) or next((y for w, y in years.items() if w in text), None)
    if month is None and "next month" in text:
        year, month = today.year + today.month // 12, today.month % 12 + 1
    date = _date(year, month, day) if year and month else next(_coming(day, month, today), None)
    # A weekday that contradicts its date leaves us not knowing which was meant.
    return date if date and weekday in (None, date.weekday()) else None


def _days_ahead(text: str, weekday: int | None, today: dt.date) -> int | None:
    anchor = _anchor(text, weekday, today)
    if span := _SPAN.search(text):
        count = int(span[1]) if (span[1] or "").isdecimal() else 1 if span[1] == "a" else 2
        days = count * (1 if span[2] == "day" else 7)
        before, after = text[: span.start()].split(), text[span.end() :].split()
        if before[-1:] == ["for"] and after[:1] != ["time"]:  # the length of a stay
            return anchor
        if after[:1] in (["ago"], ["before"]):
            return (anchor or 0) - days
        if "in" in before[-2:] or after[:1] in (["time"], ["from"], ["after"], ["later"]):
            return (anchor or 0) + days
        if anchor is not None and span[2] != "day":
            return anchor + days
    if anchor is not None and re.search(r"(?:day|tomorrow) week$|after next\b", text):
        return anchor + 7
    return anchor


def _anchor(text: str, weekday: int | None, today: dt.date) -> int | None:
    """Days from today to the one day that the text names."""
    words = text.split()
    if weekday is None and "weekend" in words:
        if today.weekday() == 6 and not {"next", "last"}.intersection(words):
            return 0
        weekday = 5
    if weekday is not None:
        ahead = weekday - today.weekday()
        if re.search(r"\bnext week(?:end)?\b", text):
            return ahead + 7
        if "last week" in text:
            return ahead - 7
        if "last" in words:
            return ahead % 7 - 7
        return ahead % 7 or (7 if "next" in words and "after" not in words else 0)
    if "tomorrow" in words:
        return 2 if re.search(r"\bday after\b|^after tomorrow", text) and "days" not in words else 1
    if "yesterday" in words or "last night" in text:
        return -2 if "day before" in text else -1
    now = r"\b(?:today|tonight|now|this (?:morning|afternoon|evening|lunchtime))\b"
    return 0 if re.search(now, text) else None


def spoken_date(date: dt.date, *, today: dt.date | None = None) -> str:
    """Such as "Friday 8 January", with the year if it is far from today."""
    text = f"{WEEKDAYS[date.weekday()].title()} {date.day} {MONTHS[date.month - 1].title()}"
    return f"{text} {date.year}" if today and (date - today).days > 330 else text
