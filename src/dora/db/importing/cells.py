"""A cell as people type it, to the value that is stored. A ValueError says what would be right."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping

from dora.db.importing.sheets import Number
from dora.db.venue_rows import MAX_TERM
from dora.dialogue.schema import WEEKDAYS
from dora.dialogue.text import fold

_MAX_TEXT = 1000  # characters
_LONG_COLUMNS = ("address", "openhours", "price")

_UNKNOWN = frozenset(
    {"", "?", "-", "--", "\u2013", "\u2014", "n/a", "n.a.", "null", "unknown", "tbc"}
)
_SHEET_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|###+)")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m"  # a terminal's colour
    "|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff\u202a-\u202e\ud800-\udfff]"
)

_FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "t", "1", "1.0", "x", "free", "\u2713", "\u2714"), "yes"),
    **dict.fromkeys(("no", "n", "false", "f", "0", "0.0", "none", "\u2717", "\u2718"), "no"),
}
_PRICE_RANGES = {
    word: price
    for price, words in {
        "cheap": "cheap, budget, inexpensive, low, low cost, economy",
        "moderate": "moderate, moderately priced, mid, mid range, midrange, mid priced, medium",
        "expensive": "expensive, high, high end, upscale, upmarket, luxury, premium, pricey",
    }.items()
    for word in words.split(", ")
}
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five")
_DAY_SETS = {
    **dict.fromkeys(("daily", "everyday", "all"), WEEKDAYS),
    **dict.fromkeys(("weekday", "weekdays"), WEEKDAYS[:5]),
    **dict.fromkeys(("weekend", "weekends"), WEEKDAYS[5:]),
}
_TIME = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-9]{2})(?::[0-9]{2}(?:\.0+)?)?)?"
    r" ?(?:(?P<half>[ap])\.? ?m?\.?|h|hrs)?"
)
_LENGTH = re.compile(
    r"(?:(?P<hours>[0-9]{1,2}(?:[.,][0-9]+)?) ?(?:hours?|hrs?|h|:) ?)?"
    r"(?:(?P<minutes>[0-9]{1,4})(?:[.,]0+|:00)? ?(?:minutes?|mins?|m)?)?"
)
_AMOUNT = re.compile(r"((?:[$£€] ?)?[0-9]+[.,])([0-9]{1,2})((?: ?[$£€])?)")
_WHOLE = re.compile(r"([0-9]{1,3}(?:[, '][0-9]{3}){1,2}|[0-9]{1,9})(?:[.,]0{1,2})?(?: [a-z]+)?")


def clean_cell(column: str, cell: str) -> str | None:
    """None if the cell is blank, or says that the value is unknown."""
    text = cell if cell.isascii() else unicodedata.normalize("NFC", cell)
    text = " ".join(_INVISIBLE.sub("", text).split())
    if text.lower() in _UNKNOWN or text in ("#N/A", "NaN"):
        return None
    most = _MAX_TEXT if column in _LONG_COLUMNS else MAX_TERM
    if len(text) > most:
        raise ValueError(f"is longer than {most} characters; shorten it")
    if _SHEET_ERROR.fullmatch(text):
        raise ValueError("is a spreadsheet's error; mend the formula")
    if column == "phone":
        return _phone(text, numeric=isinstance(cell, Number))
    if column == "price":
        return _price(text, numeric=isinstance(cell, Number))
    if column in _CLEANERS:
        return _CLEANERS[column](unicodedata.normalize("NFKC", text))  # full-width digits too
    return text


def _phone(text: str, *, numeric: bool) -> str:
    if re.fullmatch(r"[0-9][.,][0-9]+E\+?[0-9]+", text, re.IGNORECASE):
        raise ValueError("was rounded by a spreadsheet; format the column as text and retype it")
    if numeric and len(text) > 6:
        raise ValueError(
            "is stored as a number, which drops a leading 0 or +; make it text and check it"
        )
    # Both are ways of telling a spreadsheet to keep the zero.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")


def _price(text: str, *, numeric: bool) -> str:
    """Free text, except that a lone amount gets both of its decimals: "£8.5" is not said."""
    if numeric:
        if not 0 <= float(text) < math.inf:
            raise ValueError("is not a price; write one such as 8.50")
        return text if text.isdigit() else f"{float(text):.2f}"
    amount = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text))
    return f"{amount[1]}{amount[2]:0<2}{amount[3]}" if amount else text


def _flag(text: str) -> str:
    if flag := _FLAGS.get(text.lower()):
        return flag
    raise ValueError("is not yes or no; write one of those, or leave it blank")


def _price_range(text: str) -> str:
    if len(set(text)) == 1 and unicodedata.category(text[0]) == "Sc":  # a currency sign
        return ("cheap", "moderate", "expensive")[min(len(text), 3) - 1]
    return _PRICE_RANGES.get(fold(text), text)


def _stars(text: str) -> str | None:
    if set(text) <= set("*\u2605\u2b50\u2606\ufe0f "):
        text = str(sum(sign in "*\u2605\u2b50" for sign in text))
    text = re.sub(r"[ -]?(stars?|[*\u2605]|/ ?5)$", "", text.lower()).replace(",", ".")
    if text in ("none", "unrated"):
        return None
    if text in _NUMBER_WORDS:
        return str(_NUMBER_WORDS.index(text))
    if re.fullmatch(r"[0-7](\.[0-9]0?)?", text):
        return f"{float(text):g}"
    raise ValueError("is not a number of stars; write one such as 4")


def _capacity(text: str) -> str | None:
    if text.lower() in ("unlimited", "no limit"):
        return None
    if match := _WHOLE.fullmatch(text.lower()):
        return str(int(re.sub(r"\D", "", match[1])))
    raise ValueError("is not a whole number of people; write one such as 40, or leave it blank")


def _minutes(text: str) -> int | None:
    match = _LENGTH.fullmatch(text.lower())
    if not match:
        return None
    return round(float((match["hours"] or "0").replace(",", ".")) * 60) + int(match["minutes"] or 0)


def _sitting(text: str) -> str:
    length = _minutes(text)
    if length is None or not 10 <= length <= 24 * 60:  # a bare "2" surely means hours
        raise ValueError("is not a sitting of 10 minutes to a day; write one such as 90 or 2 hours")
    return str(length)


def _duration(text: str) -> str:
    length = _minutes(text)
    return text if length is None else spell_minutes(length)


def spell_minutes(length: int) -> str:
    return f"{length} minute" + "s" * (length != 1)


def _time(text: str) -> str:
    """Hours from 24 to 29 are kept for now, since they move a train to the next day."""
    text = text.lower()
    text = {"noon": "12:00", "midday": "12:00", "midnight": "24:00"}.get(
        text.removeprefix("12 "), text
    )
    if match := _TIME.fullmatch(text):
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        if match["half"] and hour <= 12:
            hour = hour % 12 + 12 * (match["half"] == "p")
        elif match["half"] == "a":
            hour = 99
        if hour < 30 and minute < 60 and not re.fullmatch(r"0\.[0-9]+", text):  # a day's fraction?
            return f"{hour:02d}:{minute:02d}"
    raise ValueError("is not a time; write one such as 19:05 or 7:05 PM")


def _days(text: str) -> str:
    """The days meant, in the week's order and one space apart."""
    text = re.sub(r"every day|all days|all week|7 days", "daily", text.lower())
    text = re.sub(r" ?([-\u2013\u2014]|\b(?:to|through|thru)\b) ?", "-", text)
    wanted, _, unwanted = re.sub(r"\b(?:except|not|excluding)\b", "!", text).partition("!")
    days = (_day_set(wanted) if wanted else set(WEEKDAYS)) - _day_set(unwanted)
    if not days:
        raise ValueError("names no day; write one such as Monday, Mon-Fri or daily")
    return " ".join(day for day in WEEKDAYS if day in days)


def _day_set(text: str) -> set[str]:
    days: set[str] = set()
    for part in re.findall(r"[^ ,;/&+|()]+", text.replace(".", "")):
        if part in _DAY_SETS:
            days.update(_DAY_SETS[part])
        elif part not in ("and", "only", "every"):
            ends = [_weekday(word) for word in part.split("-")]
            if len(ends) == 2:
                ends = [(ends[0] + step) % 7 for step in range((ends[1] - ends[0]) % 7 + 1)]
            days.update(WEEKDAYS[number] for number in ends)
    return days


def _weekday(word: str) -> int:
    for number, day in enumerate(WEEKDAYS):
        if len(word) > 1 and (day.startswith(word) or word in (f"{day}s", f"{day[:3]}s")):
            return number
    raise ValueError("is not a day of the week; write one such as Monday, Mon-Fri or daily")


_CLEANERS: Mapping[str, Callable[[str], str | None]] = {
    **dict.fromkeys(("parking", "internet"), _flag),
    **dict.fromkeys(("opens", "closes", "leave", "arrive"), _time),
    "pricerange": _price_range,
    "stars": _stars,
    "capacity": _capacity,
    "sitting": _sitting,
    "duration": _duration,
    "day": _days,
}
