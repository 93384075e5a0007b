"""Times of day as minutes."""

import re

DAY = 24 * 60

_TIME = re.compile(r"([0-3]?[0-9]|4[0-7]):([0-5][0-9])")


def minutes(time: str | None) -> int | None:
    """Minutes after midnight, or None if this is not `HH:MM`. "24:30" is in the next day."""
    match = _TIME.fullmatch(time or "")
    return int(match[1]) * 60 + int(match[2]) if match else None
