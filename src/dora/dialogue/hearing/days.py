"""A phrase as a day, reckoned from the day or the period that is in hand."""

import datetime as dt

from dora.dialogue import commands as c
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent
from dora.dialogue.pending import Choice
from dora.dialogue.schema import WEEKDAYS
from dora.dialogue.text import fold
from dora.dialogue.values.dates import parse_date
from dora.dialogue.values.readings import Refused, Why

_HALF_A_MONTH = dt.timedelta(14)
MONTHS = frozenset(
    "january february march april june july august september october november december".split()  # noqa: SIM905
)  # without "may", which is mostly a verb


def day_values(utterance: Utterance, phrase: str, held: dt.date | None) -> dict[str, str | Refused]:
    world, state = utterance.world, utterance.state
    words = fold(phrase).removeprefix("on ").removeprefix("the ")
    if held and (beside := _beside(held, words)) and beside >= world.today:
        return {"day": beside.isoformat()}
    # With 2 February in hand, "the 3rd" is of February. After "next week", so is "Thursday" of it.
    ordinal = words[:-2].isdecimal() and words[-2:].isalpha()
    weekday = len(words) > 2 and any(day.startswith(words) for day in WEEKDAYS)
    if weekday and (listed := _listed(utterance, words)):
        return {"day": listed}
    months = MONTHS.intersection(fold(utterance.text).split()) if ordinal else ()
    if len(months) == 1:  # "in August, from the 7th"
        phrase = f"{words} of {next(iter(months))}"
    near = held - _HALF_A_MONTH if held and ordinal else world.today
    dated = words.partition(" ")[0] in WEEKDAYS and words.rpartition(" ")[2][:1].isdecimal()
    near = state.since if state.since and (ordinal or weekday or dated) else near
    date = parse_date(phrase, today=max(near, world.today), locale=world.assistant.locale)
    if held and dated and len(words.replace(" the ", " ").split()) == 2:  # "Sunday 7th"
        around = max(held - _HALF_A_MONTH, world.today)
        then = parse_date(phrase, today=around, locale=world.assistant.locale)
        date = then if isinstance(then, dt.date) and then <= held + _HALF_A_MONTH else date
    in_a_month = words.rpartition(" in ")[2] in MONTHS and not any(map(str.isdigit, words))
    if isinstance(date, Refused) and (date.why is Why.AMBIGUOUS or in_a_month):
        date = _left_open(utterance, words, date)
    month = date.dates[0] if isinstance(date, Refused) and date.why is Why.PERIOD else None
    if held and month == held.replace(day=1) and Intent.ANOTHER in utterance.intents:
        date = held  # "what else is open in November?"
    return {"day": date if isinstance(date, Refused) else date.isoformat()} if date else {}


def _listed(utterance: Utterance, weekday: str) -> str | None:
    """The date with that weekday, among those that we asked them to choose from."""
    pending = utterance.state.pending
    days = pending.options if isinstance(pending, Choice) and pending.slot == "day" else ()
    fitting = [d for d in days if WEEKDAYS[dt.date.fromisoformat(d).weekday()].startswith(weekday)]
    return fitting[0] if len(fitting) == 1 else None


def weekday_step(domain: str, phrase: str) -> c.Shift | None:
    """ "The Sunday after", of a booking whose day is not known yet."""
    day, _, side = fold(phrase).removeprefix("on ").removeprefix("the ").partition(" ")
    if day not in WEEKDAYS or side not in ("after", "before"):
        return None
    by = 7 if side == "after" else -7
    return c.Shift(domain=domain, field="day", by=by, weekday=WEEKDAYS.index(day))


def _beside(held: dt.date, words: str) -> dt.date | None:
    """ "The Sunday after" and "the next day" count from the day in hand."""
    day, _, side = words.partition(" ")
    day, side = (side, "after") if day == "following" else (day, side)
    if words in ("next day", "following day"):
        return held + dt.timedelta(1)
    if day not in WEEKDAYS or side not in ("after", "before"):
        return None
    sign = 1 if side == "after" else -1
    return held + dt.timedelta(sign * (sign * (WEEKDAYS.index(day) - held.weekday()) % 7 or 7))


def _left_open(utterance: Utterance, words: str, refused: Refused) -> dt.date | Refused:
    """Two days to choose from, or a week or a month, are no mistake of theirs."""
    today = utterance.world.today
    if len(refused.dates) == 2 and " or " in words:
        first, second = refused.dates
        following = second == today < first and words.endswith(WEEKDAYS[today.weekday()])
        return Refused(Why.EITHER, (first, second + dt.timedelta(7 * following)))
    period = " ".join(words.split()[-3:] if words.endswith("after next") else words.split()[-2:])
    month = period.removeprefix("in ").removeprefix("of ")
    first_day = f"monday {period}" if "week" in period else f"the 1st of {month}"
    start = None if refused.dates else parse_date(first_day, today=today)
    # The first of this month is taken for next year's.
    if not isinstance(start, dt.date) or (start.month == today.month and start.year > today.year):
        return refused
    return start if Intent.SOONEST in utterance.intents else Refused(Why.PERIOD, (start,))
