"""The standard evaluator's spellings of times and venue types."""

import re

_TYPES = {
    "guest house": "guesthouse",
    "swimming pool": "swimmingpool",
    "night club": "nightclub",
    "mutliple sports": "multiple sports",
}
_PHRASES = {"morning": "08:00", "noon": "12:00", "lunch": "12:00", "afternoon": "13:00"}
_CLOCK = re.compile(r"(\d{1,2})(?::(\d\d))?|(\d\d)(\d\d)")
_MERIDIEM = re.compile(r"(.*?) ?(?:([ap])\.?m\.?)?[.,?]?", re.DOTALL)


def venue_type(value: str) -> str:
    return _TYPES.get(value, value)


def clock_time(value: str) -> str:
    """`HH:MM` where the value is a time, and else the value. Like the evaluator, 12pm is 24:00."""
    text = value.strip().lower().removeprefix("by").removeprefix("after ").strip()
    if text in _PHRASES:
        return _PHRASES[text]
    if not text:
        return "00:00"
    parts = _MERIDIEM.fullmatch(text)
    clock = parts and _CLOCK.fullmatch(parts[1].replace(" ", ""))
    if not parts or not clock:
        return value
    hour = int(clock[1] or clock[3]) + (12 if parts[2] == "p" else 0)
    return f"{hour:02d}:{clock[2] or clock[4] or '00'}"
