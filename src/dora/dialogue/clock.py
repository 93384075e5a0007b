"""A time of day as the state holds it, `HH:MM`, and as minutes after midnight."""

DAY = 24 * 60


def minute_of(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def time_of(minute: int) -> str:
    """A minute past the day's end is on the next day's clock."""
    return "{:02}:{:02}".format(*divmod(minute % DAY, 60))
