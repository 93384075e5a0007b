"""Times of day and days of the week, as cells hold them."""

import re

from dora.dialogue.schema import WEEKDAYS

DAY = 24 * 60

_STORED = re.compile(r"([0-3]?[0-9]|4[0-7]):([0-5][0-9])")
_TYPED = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-9]{2})(?::[0-9]{2}(?:\.0+)?)?)?"
    r" ?(?:(?P<half>[ap])\.? ?m?\.?|h|hrs)?"
)
_NAMED = {"noon": "12:00", "midday": "12:00", "midnight": "24:00"}
_DAY_SETS = {
    **dict.fromkeys(("daily", "everyday", "all"), WEEKDAYS),
    **dict.fromkeys(("weekday", "weekdays"), WEEKDAYS[:5]),
    **dict.fromkeys(("weekend", "weekends"), WEEKDAYS[5:]),
}


def minutes(time: str | None) -> int | None:
    """Minutes after midnight, or None if this is not `HH:MM`. "24:30" is in the next day."""
    match = _STORED.fullmatch(time or "")
    return int(match[1]) * 60 + int(match[2]) if match else None


def spell_time(minute: int) -> str:
    return "{:02d}:{:02d}".format(*divmod(minute, 60))


def spell_minutes(length: int) -> str:
    return f"{length} minute" + "s" * (length != 1)


def read_time(text: str) -> int | None:
    """Minutes after midnight, however they are typed. Hours from 24 to 29 are in the next day."""
    text = text.lower()
    text = _NAMED.get(text.removeprefix("12 "), text)
    match = _TYPED.fullmatch(text)
    if not match or re.fullmatch(r"0\.[0-9]+", text):  # a day's fraction?
        return None
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if match["half"] and hour <= 12:
        hour = hour % 12 + 12 * (match["half"] == "p")
    elif match["half"] == "a":
        return None
    return hour * 60 + minute if hour < 30 and minute < 60 else None


def read_days(text: str) -> tuple[str, ...]:
    """The days meant, in the week's order. There are none unless all of the text can be read."""
    text = re.sub(r"every day|all days|all week|7 days", "daily", text.lower())
    text = re.sub(r" ?([-\u2013\u2014]|\b(?:to|through|thru)\b) ?", "-", text)
    wanted, _, unwanted = re.sub(r"\b(?:except|not|excluding)\b", "!", text).partition("!")
    try:
        days = (_day_set(wanted) if wanted else set(WEEKDAYS)) - _day_set(unwanted)
    except ValueError:
        return ()
    return tuple(day for day in WEEKDAYS if day in days)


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
    raise ValueError(word)
