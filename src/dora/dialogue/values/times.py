"""Times of day, windows and delays, as people say them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from dora.dialogue.clock import DAY
from dora.dialogue.values.opening import Period
from dora.dialogue.values.phrases import Parts, Phrase, phrase_of
from dora.dialogue.values.readings import Bound, Refused, Unit, Why
from dora.dialogue.values.tokens import tokenise

_TWELVE_HOUR_LOCALES = ("US", "CA", "AU", "NZ", "IN", "PH")
# The hours that a word can speak of.
_HOURS = {
    **{"morning": range(12), "breakfast": range(5, 12), "brunch": range(9, 15)},
    **{"lunch": range(10, 17), "afternoon": range(12, 20), "evening": range(15, 25)},
    **{"dinner": range(16, 23), "tonight": range(16, 28), "night": range(16, 28)},
}
# Each part of the day's first and last hour, and the hour at which a journey in it would start.
_PARTS = {
    **{"early morning": (5, 9, 7), "late morning": (10, 12, 11), "morning": (6, 12, 9)},
    **{"mid morning": (9, 11, 10), "early afternoon": (12, 15, 13), "mid afternoon": (14, 16, 15)},
    **{"late afternoon": (15, 18, 16), "afternoon": (12, 18, 14), "early evening": (17, 19, 18)},
    **{"late evening": (20, 23, 21), "evening": (17, 23, 18), "late night": (22, 26, 23)},
    **{"night": (18, 24, 21), "tonight": (18, 24, 19), "breakfast": (7, 10, 8)},
    **{"brunch": (10, 13, 11), "lunch": (12, 14, 12), "dinner": (18, 22, 19)},
}


@dataclass(frozen=True, slots=True)
class _Clock:
    """The hours that a time can mean, and the minutes to add: "quarter to 8" is (8, 20), -15."""

    hours: tuple[int, ...]
    minutes: int
    printed: bool = False  # as on a timetable

    def at(self, hour: int) -> int:
        return (60 * hour + self.minutes) % DAY


def parse_time(
    phrase: str, *, dining: bool = False, context: str = "", periods: Sequence[Period] = ()
) -> str | Refused | None:
    """The phrase's time as `HH:MM`.

    Without am or pm, the half of the day is settled by a word in the context (the whole turn), by
    the venue's open periods, or by its being a meal. Failing those, a spoken hour from 1 to 6 is in
    the afternoon, while "5:15" is read as a timetable would print it.
    """
    said = phrase_of(phrase)
    if parts := said.read("SAID_PERIOD"):
        return None if dining else f"{_part(parts['period'])[2]:02}:00"
    clock = _clock(said)
    if not isinstance(clock, _Clock):
        return clock
    return "{:02}:{:02}".format(*divmod(_settled(clock, dining, context, periods), 60))


def is_bare(phrase: str) -> bool:
    """Whether the phrase is a time whose own words leave its half of the day open."""
    clock = _clock(phrase_of(phrase))
    return isinstance(clock, _Clock) and len(clock.hours) > 1


def parse_window(
    phrase: str, *, dining: bool = False, context: str = "", periods: Sequence[Period] = ()
) -> Bound | None:
    """Minutes after midnight, both ends counting. An end in the small hours passes 1,440."""
    said = phrase_of(phrase).after("WINDOW_LEAD")
    if said.fits("ANY_HOUR"):
        return Bound(None, None, Unit.CLOCK)
    if parts := said.read("SAID_PERIOD"):
        start, end, _ = _part(parts["period"])
        return Bound(60 * start, 60 * end, Unit.CLOCK)
    if parts := said.read("SAID_BETWEEN"):
        first, last = _clock(parts["first"]), _clock(parts["last"])
        if not (isinstance(first, _Clock) and isinstance(last, _Clock)):
            return None
        starts = [first.at(hour) for hour in first.hours]
        if len(last.hours) > 1:
            starts = [_settled(first, dining, f"{phrase} {context}", periods)]
        length, start = min(((last.at(h) - s) % DAY, s) for h in last.hours for s in starts)
        return Bound(start, start + length, Unit.CLOCK)
    if (parts := said.read("SAID_LIMIT")) is None:
        return None
    if period := parts["limit"].read("SAID_PERIOD"):
        limit = 60 * _part(period["period"])[said.has("after")]
    elif isinstance(clock := _clock(parts["limit"]), _Clock):
        limit = _settled(clock, dining, f"{phrase} {context}", periods) or DAY
    else:
        return None
    return Bound(limit, None, Unit.CLOCK) if "least" in parts else Bound(None, limit, Unit.CLOCK)


def parse_delay(phrase: str) -> int | None:
    """Minutes from now."""
    if (parts := phrase_of(phrase).read("SAID_DELAY")) is None:
        return None
    return minutes_in(parts["spell"]) if "spell" in parts else 0


def spoken_time(time: str, locale: str | None = None) -> str:
    if not (locale or "").endswith(_TWELVE_HOUR_LOCALES):
        return time
    hour, minutes = map(int, time.split(":"))
    return f"{(hour - 1) % 12 + 1}:{minutes:02} {'AM' if hour % 24 < 12 else 'PM'}"


def minutes_in(spell: Phrase) -> int:
    """The length of "three quarters of an hour", "1 hour 30", or a bare "quarter"."""
    fraction = 30 if "half" in spell else 15 if spell.has("quarter", "quarters") else 0
    if "hour" not in spell:
        return fraction or spell.count
    hours = spell[: spell.words.index("hour")]
    if fraction and "and" not in spell:
        return fraction * hours.count
    whole = hours.numbers[0] if hours.numbers else hours.count
    return round(60 * whole + fraction + sum(spell[len(hours) :].numbers))


def _part(period: Phrase) -> tuple[int, int, int]:
    words = [word for word in period.words if word != "time"]
    return _PARTS.get(" ".join(words)) or _PARTS[words[-1]]


def _clock(said: Phrase) -> _Clock | Refused | None:
    said = said.after("TIME_LEAD")
    if said.find("ZONED"):
        return Refused(Why.ZONE)
    if parts := said.read("SAID_TIME"):
        return _read(parts)
    return Refused(Why.AMBIGUOUS) if said.fits("SAID_TIMES") else said.unread("TIME")


def _read(parts: Parts) -> _Clock | Refused:
    said, token = parts["whole"], parts["hour"].tokens[0]
    hour, minute = _figures(parts)
    offset = minutes_in(parts["offset"]) if "offset" in parts else 0
    if "way" in parts and not parts["way"].has("past", "after"):
        if offset % 5 and "minute" not in parts["offset"]:
            return Refused(Why.AMBIGUOUS)  # "7 to 8" is a range, not 07:53
        offset = -offset
    half = parts["half"].words[0][0] if "half" in parts else ""
    half = "p" if "noon" in said else "a" if "midnight" in said else half
    if hour > 24 or (minute or 0) > 59 or (half == "a" and 12 < hour < 24):
        return Refused(Why.IMPOSSIBLE)
    padded = token.text.startswith("0") or said.words[0] == "oh"
    hours: tuple[int, ...] = (hour % 12, hour % 12 + 12)
    if hour > 12:
        hours = (hour,)
    elif half:
        hours = (hours[half == "p"],)
    elif meant := _meant(hours, offset, said.words):
        hours = meant
    elif padded or hour == 0:
        hours = (hour,)
    return _Clock(hours, (minute or 0) + offset, printed=minute is not None)


def _figures(parts: Parts) -> tuple[int, int | None]:
    token = parts["hour"].tokens[0]
    if token.word in ("<clock>", "<dotted>"):
        hour, minute, *_ = re.split(r"\D", f"{token.text}:")
        return int(hour), int(minute) if len(minute) == 2 and "minute" not in parts else 60
    number = 12 if token.number is None else int(token.number)
    if "minute" in parts:
        return number, parts["minute"].count
    return divmod(number, 100) if number >= 100 or token.word == "<packed>" else (number, None)


def _meant(hours: tuple[int, ...], minutes: int, words: Sequence[str]) -> tuple[int, ...]:
    """The one of these hours that the words speak of, if there is just one."""
    spoken_of = {hour % 24 for word in words for hour in _HOURS.get(word, ())}
    meant = tuple(hour for hour in hours if (hour + minutes // 60) % 24 in spoken_of)
    return meant if len(meant) == 1 else ()


def _settled(clock: _Clock, dining: bool, context: str, periods: Sequence[Period]) -> int:
    if len(clock.hours) == 1:
        return clock.at(clock.hours[0])
    turn = Phrase.of(tokenise(context))
    # Neither a greeting nor "one night" says anything about the hour.
    asides = {token for aside in turn.find_all("ASIDE") for token in aside.tokens}
    if meant := _meant(
        clock.hours, clock.minutes, [t.word for t in turn.tokens if t not in asides]
    ):
        return clock.at(meant[0])
    hour = clock.hours[0]
    early, late = map(clock.at, clock.hours)
    if lead := _distance(early, periods) - _distance(late, periods):
        return late if lead > 0 else early
    if dining:
        # "10:30" is already a time on the 24-hour clock, while "ten" is a late dinner.
        return early if hour >= (10 if clock.printed else 11) else late
    return late if hour == 0 or (hour <= 6 and not clock.printed) else early


def _distance(minute: int, periods: Sequence[Period]) -> int:
    gaps = (max(a - m, m + 1 - b, 0) for a, b in periods for m in (minute, minute + DAY))
    return min(gaps, default=0)
