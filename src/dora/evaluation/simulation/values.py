"""Says times, days and counts in the many ways that people do, and never ambiguously."""

import datetime as dt
import random
from collections.abc import Mapping

from dora.dialogue.bookings import Customer
from dora.dialogue.schema import WEEKDAYS
from dora.dialogue.values.dates import MONTHS
from dora.evaluation.simulation.goals import NOW

_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
)  # fmt: skip
_FIRST_NAMES = ("Ada", "Imran", "Megan", "Tomasz", "Grace", "Owen", "Yuki", "Daniel")
_LAST_NAMES = ("Finch", "Okafor", "Patel", "Novak", "Murray", "Chen", "Davies", "Rossi")
_PAST = {15: ("quarter past {}", "{} fifteen"), 30: ("half {}", "half past {}", "{} thirty")}
_PARTIES = {
    1: ("just me", "just myself"),
    2: ("me and my partner", "my husband and me", "the two of us", "me and a colleague"),
    3: ("me and two friends",),
    4: ("2 adults and 2 children", "me and three others"),
}


def customer(rng: random.Random) -> Customer:
    """An invented one, with a number from Ofcom's range for drama."""
    first, last = rng.choice(_FIRST_NAMES), rng.choice(_LAST_NAMES)
    phone = f"07700 900{rng.randrange(1000):03}"
    return Customer(f"{first} {last}", phone, f"{first}.{last}@example.org".lower())


def say_order(date: dt.date, details: Mapping[str, str], rng: random.Random, *, plain: bool) -> str:
    parts = [say_day(date.isoformat(), rng, plain=plain)[1]]
    if "people" in details:
        parts.insert(0, f"for {say_party(details['people'], rng, plain=plain)}")
    if "time" in details:
        parts.append(f"at {say_time(details['time'], rng, plain=plain, meal=False)}")
    if "stay" in details:
        parts.append(f"for {say_nights(details['stay'], rng, plain=plain)}")
    return " ".join(parts)


def say_number(value: str, rng: random.Random) -> str:
    return _WORDS[int(value)] if int(value) < len(_WORDS) and rng.random() < 0.4 else value


def say_party(value: str, rng: random.Random, *, plain: bool) -> str:
    if value == "1":
        return "1 person" if plain else rng.choice(("one person", "1", *_PARTIES[1]))
    count = say_number(value, rng)
    ways = (f"{count} people", count, f"{count} of us", f"a party of {count}", f"{count} adults")
    return f"{value} people" if plain else rng.choice((*ways, *_PARTIES.get(int(value), ())))


def say_nights(value: str, rng: random.Random, *, plain: bool) -> str:
    idioms = {"1": "a single night", "2": "a couple of nights", "7": "a week"}
    if value in idioms and not plain and rng.random() < 0.3:
        return idioms[value]
    return f"{value if plain else say_number(value, rng)} night{'s' * (value != '1')}"


def say_time(value: str, rng: random.Random, *, plain: bool, meal: bool) -> str:
    hour, minute = int(value[:2]), int(value[3:])
    twelve, half = hour % 12 or 12, "am" if hour < 12 else "pm"
    figures = f"{twelve}{rng.choice(':::.')}{minute:02}" if minute else str(twelve)
    if plain or hour == 0 or rng.random() < 0.25:
        return value
    if rng.random() < 0.45:
        return figures + rng.choice((half, half, f" {half}", f" {half.upper()}"))
    if value == "12:00":
        return rng.choice(("noon", "midday"))
    spoken = [f"{_WORDS[twelve]} o'clock", f"{twelve} o'clock"] if not minute else [figures]
    spoken += [form.format(_WORDS[twelve]) for form in _PAST.get(minute, ())]
    if minute == 45 and twelve != 11:
        spoken.append(f"quarter to {_WORDS[twelve % 12 + 1]}")
    if meal and 12 <= hour <= 21:  # nobody means half past seven in the morning
        return rng.choice(spoken)
    part = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
    return f"{rng.choice(spoken)} in the {part}"


def say_day(value: str, rng: random.Random, *, plain: bool) -> tuple[str, str]:
    """The day by itself, and as an adverb: "Friday" and "on Friday"."""
    date = dt.date.fromisoformat(value)
    ahead = (date - NOW.date()).days
    weekday, month = WEEKDAYS[date.weekday()].title(), MONTHS[date.month - 1].title()
    ending = "th" if 10 < date.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(date.day % 10, "th")
    nth = f"{date.day}{ending}"
    dated = [f"{date.day} {month}", f"the {nth} of {month}", f"{month} {nth}"]
    dated.append(f"{weekday} {date.day} {month}")
    adverbs = {0: ["today"], 1: ["tomorrow"], 2: ["the day after tomorrow"]}.get(ahead, [])
    if 0 < ahead < 7:
        dated = [weekday] * 6 + [weekday[:3], dated[0]]
        # Said of a day in this calendar week, "next" means different days to different people.
        adverbs.append(f"{'this' if date.weekday() > NOW.weekday() else 'next'} {weekday}")
    if ahead == 0 or (adverbs and not plain and rng.random() < 0.35):
        adverb = rng.choice(adverbs)
        return adverb, adverb
    day = dated[0] if plain else rng.choice(dated)
    return day, f"on {day}"
