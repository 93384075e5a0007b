"""What the parsers give, besides plain dates, times and numbers."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum


class Why(StrEnum):
    """Why a phrase that is plainly a value cannot be taken."""

    IMPOSSIBLE = "impossible"  # 25:00, 31 February, no people
    PAST = "past"
    FAR = "far"  # beyond any booking
    CONTRADICTION = "contradiction"  # a weekday that is not its date's
    AMBIGUOUS = "ambiguous"  # "1/5" with no locale, "4 or 5", "next week"
    # Hearing tells these two from the other ambiguous days.
    EITHER = "either"  # the customer would take either day
    PERIOD = "period"  # some day of a week or a month, whose first day is given
    SKIPPED = "skipped"  # the clocks go forward over it
    ZONE = "zone"  # it is in another time zone
    PARTLY = "partly"  # some of its words could not be read


VAGUE_REASONS = frozenset({Why.AMBIGUOUS, Why.EITHER, Why.PERIOD})


@dataclass(frozen=True, slots=True)
class Refused:
    why: Why
    dates: tuple[dt.date, ...] = ()  # what may have been meant, likeliest first


@dataclass(frozen=True, slots=True)
class Stay:
    """Nights from a day. "Until Sunday" has only an end."""

    start: dt.date | None
    end: dt.date
    guessed: bool = False  # "next weekend" is worth an offer, and no more


@dataclass(frozen=True, slots=True)
class Party:
    people: int | None
    rooms: int | None = None


class Unit(StrEnum):
    PEOPLE = "people"
    NIGHTS = "nights"
    DAYS = "days"
    MINUTES = "minutes"
    CLOCK = "clock"  # minutes after midnight
    MONEY = "money"
    STARS = "stars"
    DISTANCE = "distance"


@dataclass(frozen=True, slots=True)
class Step:
    """ "An hour later" is 60 minutes, and "reduce it by 1" is -1 of no stated unit."""

    by: int
    unit: Unit | None


@dataclass(frozen=True, slots=True)
class Bound:
    """Both ends count, so "under 150" ends just short of 150."""

    least: float | None
    most: float | None
    unit: Unit | None = None


class Shape(StrEnum):
    """What a stretch of text looks like, by its words alone."""

    DATE = "date"
    STAY = "stay"  # "Jan 5-8", "Friday to Sunday", "until Monday"
    TIME = "time"
    WINDOW = "window"  # "between 9 and 11am", "in the afternoon"
    DELAY = "delay"  # "in three quarters of an hour", "right now"
    PARTY = "party"  # "me, my wife and our 7 year old", "two rooms for two people each"
    NIGHTS = "nights"
    STEP = "step"
    BOUND = "bound"  # "under $150", "at least 4 stars"
    AMOUNT = "amount"  # a number with any other unit: "$40", "4 star", "15 minutes"
    NUMBER = "number"  # with no unit
    PHONE = "phone"
    EMAIL = "email"
    REFERENCE = "reference"


@dataclass(frozen=True, slots=True)
class Stretch:
    start: int
    end: int
    shape: Shape
