"""A phrase as the value of a day, a time or a count, read by the parsers in its context."""

import datetime as dt
from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.clock import minute_of, time_of
from dora.dialogue.coherence import BOUNDS, SMALL_HOURS
from dora.dialogue.commands import DOUBTFUL, Gap
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.days import MONTHS, day_values, weekday_step
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.hearing.utterance import Span, Utterance
from dora.dialogue.model import Intent, Tag
from dora.dialogue.opening_hours import every_row
from dora.dialogue.schema import WEEKDAYS, Domain, Gate, Kind, Way
from dora.dialogue.text import fold
from dora.dialogue.values.counts import parse_count as count
from dora.dialogue.values.counts import parse_party
from dora.dialogue.values.dates import parse_stay
from dora.dialogue.values.hours import timetable
from dora.dialogue.values.readings import Refused, Shape, Unit, Why
from dora.dialogue.values.steps import parse_step
from dora.dialogue.values.times import is_bare, parse_delay, parse_time, parse_window
from dora.dialogue.venues import Query

__all__ = ["WORKING_DAY", "count", "ground", "is_held", "is_known", "of_that_night", "shift"]

_COUNTS = {"people": range(1, 1000), "stay": range(1, 366)}
_UNTIL = frozenset({"to", "until", "till"})
_PARTS_OF_A_DAY = ("morning", "afternoon", "evening")
_LONGEST_HIRE = 4  # hours
_STARS = range(8)
WORKING_DAY = ((7 * 60, 19 * 60),)
_NEAR = 4 * 60  # minutes between a ride and the meal or the arrival that it serves
_HALF_A_DAY = 12 * 60
_STEPPED = {Unit.PEOPLE: "people", Unit.NIGHTS: "stay", Unit.DAYS: "day", Unit.MINUTES: "time"}

Values = dict[str, str | Refused]


def ground(
    utterance: Utterance,
    domain: Domain,
    slot: str,
    phrase: str,
    shape: Shape | None,
    known: Sequence[c.Command],
) -> list[c.Command]:
    """Nothing, if the phrase is no value of that kind."""
    if shape is Shape.WINDOW and fold(phrase) == "first thing":
        return [c.Soonest()]
    vague = not shape and slot == "time" and fold(phrase) in _PARTS_OF_A_DAY
    if shape is Shape.WINDOW or vague:  # "the morning of…" is no stretch of its own
        return _window(utterance, domain, slot, phrase, known)
    if shape is Shape.STAY:
        return _stay(utterance, domain, phrase, known)
    if shape is Shape.DELAY and domain.way is Way.APPOINTMENT and parse_delay(phrase) == 0:
        return [c.Soonest()]
    match domain.slots[slot]:
        case Kind.DAY:
            relative = fold(phrase).endswith((" before", " after"))  # of our day, not a rival's
            held = _date_meant(utterance, domain, () if relative else known)
            referred = any(isinstance(e, c.Identify) and e.detail == "reference" for e in known)
            if not held and referred and (step := weekday_step(domain.name, phrase)):
                return [step]
            values = day_values(utterance, phrase, held or _date_meant(utterance, domain, known))
        case Kind.TIME:
            values = _time(utterance, domain, slot, phrase, known)
        case _:
            values = _count(domain, slot, phrase)
    words = [word for word in fold(phrase).split() if word not in ("the", "on")]
    weekly = (
        slot == "day" and len(words) == 1 and any(day.startswith(words[0][:3]) for day in WEEKDAYS)
    )
    monthly = slot == "day" and len(words) == 1 and words[0][:-2].isdecimal()
    monthly = (
        monthly and words[0][-2:].isalpha() and MONTHS.isdisjoint(fold(utterance.text).split())
    )
    found = [_command(domain, name, value) for name, value in values.items()]
    return [replace(e, weekly=weekly, monthly=monthly) if type(e) is c.Want else e for e in found]


def shift(utterance: Utterance, span: Span, claimed: str) -> c.Command | None:
    """With no unit, a step is of what the tracker took it for, or else of the party."""
    domain, words = utterance.domain, utterance.at(span)
    step = parse_step(words["text"])
    if not step or isinstance(step, Refused):
        return None
    usual = claimed if claimed in _COUNTS else "people" if "people" in domain.slots else ""
    slot = _STEPPED.get(step.unit, "") if step.unit else usual
    if slot == "time" and slot not in domain.slots:
        arriving = utterance.state.value("arrive") and not utterance.state.value("leave")
        slot = "arrive" if arriving else "leave"
    dated = utterance.state.value("day", domain.name) or Intent.HAS_BOOKING in utterance.intents
    if slot not in domain.slots or (claimed == "day" and not dated):
        return None
    tagged = utterance.tracked.tags is None or utterance.tags(Tag.SHIFT, on=span)
    confidence = 1.0 if tagged and (step.unit or domain.way is not Way.NIGHTS) else DOUBTFUL
    return c.Shift(
        domain=domain.name, field=slot, by=step.by, source="scanner", confidence=confidence, **words
    )


def of_that_night(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """The small hours of "Friday night" are on the Saturday. Those of a bare day are in doubt."""
    wants = (each for each in found if isinstance(each, c.Want) and not each.bound)
    times = [w for w in wants if w.field == "time" and w.values[0] < SMALL_HOURS]
    if not times:
        return list(found)
    night = any(
        word.endswith(("night", "nite", "evening"))
        for word in fold(utterance.text).split()
        if word != "midnight"
    )
    moved: list[c.Command] = []
    for command in found:
        if (
            isinstance(command, c.Want)
            and command.field == "day"
            and (night or times[0].values[0] == "00:00")
        ):
            date = dt.date.fromisoformat(command.values[0])
            early = (
                date == utterance.world.today
                and f"{utterance.world.now:%H:%M}" < times[0].values[0]
            )
            command = replace(command, values=((date + dt.timedelta(not early)).isoformat(),))
        moved.append(
            replace(command, confidence=DOUBTFUL) if command in times and not night else command
        )
    return moved


def is_held(utterance: Utterance, want: c.Want) -> bool:
    """Whether the state has that value already."""
    state = utterance.state
    held = (
        str(state.dates.get(want.domain))
        if want.field == "day"
        else state.value(want.field, want.domain)
    )
    return want.values == (held,)


def is_known(utterance: Utterance, phrase: str) -> bool:
    """Whether a phrase that nobody claims only repeats a detail: the 7 of "we can't make 7"."""
    state, name = utterance.state, utterance.domain.name
    readings = {str(count(phrase)), parse_time(phrase), parse_time(phrase, dining=True)}
    days = {str(date) for date in state.dates.values()}
    return bool(readings.intersection(state.belief.get(name, {}).values())) or (
        day_values(utterance, phrase, state.dates.get(name)).get("day") in days
    )


def _command(domain: Domain, slot: str, value: str | Refused) -> c.Command:
    if isinstance(value, Refused):
        options = tuple(date.isoformat() for date in value.dates)
        return c.Unheard(
            gap=Gap.VALUE, domain=domain.name, field=slot, why=value.why, options=options
        )
    return c.Want(domain=domain.name, field=slot, values=(value,))


def _stay(
    utterance: Utterance, domain: Domain, phrase: str, known: Sequence[c.Command]
) -> list[c.Command]:
    world = utterance.world
    start = _date_meant(utterance, domain, known)
    stay = parse_stay(phrase, today=world.today, locale=world.assistant.locale, start=start)
    if stay is None or isinstance(stay, Refused):
        return [_command(domain, "day", stay)] if stay else []
    first = stay.start or start
    if first is None:
        return [_command(domain, "day", Refused(Why.PARTLY))]
    nights = (stay.end - first).days
    values: Values = {"day": first.isoformat()} if stay.start and stay.start != start else {}
    values["stay"] = str(nights) if nights in _COUNTS["stay"] else Refused(Why.IMPOSSIBLE)
    found = [_command(domain, slot, value) for slot, value in values.items()]
    return [replace(each, confidence=DOUBTFUL) if stay.guessed else each for each in found]


def _count(domain: Domain, slot: str, phrase: str) -> Values:
    party = parse_party(phrase) if slot == "people" else None
    lead, _, rest = phrase.partition(", ")
    spelt_out = isinstance(party, Refused) and shared({"children"}, lead) * shared({"kids"}, rest)
    party = parse_party(rest) if spelt_out else party  # "the kids, 2 adults and 2 children"
    if isinstance(party, Refused):
        return {slot: party}
    number = party.people if party else count(phrase)
    values: Values = (
        {"rooms": str(party.rooms)} if party and party.rooms and domain.way is Way.NIGHTS else {}
    )
    if number is not None:
        values[slot] = (
            str(number) if number in _COUNTS.get(slot, _STARS) else Refused(Why.IMPOSSIBLE)
        )
    return values


def _window(
    utterance: Utterance, domain: Domain, slot: str, phrase: str, known: Sequence[c.Command]
) -> list[c.Command]:
    periods = _periods(utterance, domain, known) if "time" in domain.slots else ()
    window = parse_window(phrase, dining=_is_dining(domain), periods=periods)
    if not window or isinstance(window, Refused) or domain.way is Way.RIDE:
        return []
    ends = [_clock(minute) for minute in (window.least, window.most) if minute is not None]
    hires = domain.way is Way.APPOINTMENT and Intent.AVAILABILITY not in utterance.intents
    hires = hires and (Intent.BOOK in utterance.intents or domain.rules.holds == domain.label)
    named = any(mark.exact and mark.slot[1] == domain.label for mark in utterance.marks)
    hires = hires or (named and domain.rules.holds == domain.label)  # "is the studio free 2-4?"
    ranges = "-" in phrase or _UNTIL & {*fold(phrase).split()}
    if hires and ends[1:] and ranges:  # from 1 to 3 starts at 1
        start = c.Want(domain=domain.name, field=slot, values=(ends[0],), confidence=DOUBTFUL)
        return [start, c.Unheard(gap=Gap.LENGTH, field=slot)]
    if not domain.timetabled:
        return [c.Want(domain=domain.name, field=slot, values=(phrase,), bound=window)]
    if not ends:
        # "Any time" gives up one end of the journey, and the tracker may know which.
        updates = utterance.tracked.updates.items()
        known_end = (s for (_, s), u in updates if s in BOUNDS and u.gate is Gate.DONTCARE)
        return [c.DontMind(domain=domain.name, field=next(known_end, slot))]
    if slot == "arrive" or window.least is None:
        return [c.Want(domain=domain.name, field="arrive", values=(ends[-1],), confidence=DOUBTFUL)]
    # "Friday evening" has no firm end, as "between 9 and 11" has.
    firm = (
        window
        if (ends[1:] and fold(phrase).startswith(("between", "from")))
        or any(map(str.isdigit, phrase))
        else None
    )
    return [c.Want(domain=domain.name, field=slot, values=(ends[0],), bound=firm)]


def _time(
    utterance: Utterance, domain: Domain, slot: str, phrase: str, known: Sequence[c.Command]
) -> Values:
    delay = parse_delay(phrase)
    if isinstance(delay, int):
        moment = utterance.world.now + dt.timedelta(minutes=delay)
        return {"day": moment.date().isoformat(), slot: f"{moment:%H:%M}"}
    held = utterance.state.value(slot, domain.name)
    if held and fold(phrase).removeprefix("a ") in (
        "half past",
        "quarter past",
    ):  # of the same hour
        return {slot: f"{held[:2]}:{30 if 'half' in phrase.lower() else 15}"}
    first, _, last = phrase.partition(" to ")
    hours = int(last) - int(first) if first.isdecimal() and last.isdecimal() else 0
    if domain.way is Way.APPOINTMENT and 0 < hours <= _LONGEST_HIRE:  # "10 to 12" is not 11:50
        phrase = first
    periods = _periods(utterance, domain, known) if "time" in domain.slots else ()
    # With hours to go by, another sentence's "morning" is no guide.
    at = utterance.text.find(phrase)
    context = utterance.clause((at, at + len(phrase))) if periods and at >= 0 else utterance.text
    time = parse_time(phrase, dining=_is_dining(domain), context=context, periods=periods)
    if isinstance(time, str) and domain.way is Way.RIDE and is_bare(phrase):
        likelier = _likelier(utterance, time, spoken=":" not in phrase)
        # To change only the time is to ask for another than the one that they have.
        changes = Intent.CHANGE in utterance.intents and not utterance.stretches[1:]
        time = time if changes and likelier == held else likelier
    if isinstance(time, str) and domain.timetabled and is_bare(phrase):
        time = _in_service(utterance, domain, time)
    return {slot: time} if time else {}


def _in_service(utterance: Utterance, domain: Domain, time: str) -> str:
    """Where nothing leaves in the small hours, "1:45" is in the afternoon."""
    if not "01:00" <= time < SMALL_HOURS:
        return time
    first = utterance.world.catalogue.search(Query(domain.name)).venues[:1]
    runs = any(venue.facts["leave"] < SMALL_HOURS for venue in first)
    return time if runs else _clock(minute_of(time) + _HALF_A_DAY)


def _is_dining(domain: Domain) -> bool:
    return domain.way is Way.SITTING and not domain.declared


def _periods(
    utterance: Utterance, domain: Domain, known: Sequence[c.Command]
) -> tuple[tuple[int, int], ...]:
    """When the venue is open, on the day that is meant or else on any."""
    venue = utterance.venue(known, domain.name)
    anyone = domain.declared and (not venue or domain.rules.holds)  # whoever is to serve them
    rows = every_row(utterance.world, domain) if anyone else filter(None, [venue])
    openings = [each for row in rows if (each := timetable(row.facts)) and each.hours]
    if not openings:
        return WORKING_DAY if domain.declared else ()
    date = _date_meant(utterance, domain, known)
    week = [utterance.world.today + dt.timedelta(days) for days in range(7)]
    that_day = {period for each in openings for period in (each.periods(date) if date else ())}
    return tuple(sorted(that_day or {p for o in openings for day in week for p in o.periods(day)}))


def _date_meant(utterance: Utterance, domain: Domain, known: Sequence[c.Command]) -> dt.date | None:
    days = (
        w.values[0]
        for w in known
        if isinstance(w, c.Want) and (w.domain, w.field) == (domain.name, "day")
    )
    return next(map(dt.date.fromisoformat, days), utterance.state.dates.get(domain.name))


def _likelier(utterance: Utterance, time: str, *, spoken: bool) -> str:
    """A ride "at 8" is near the meal or the arrival that it serves, or else still to come today.

    "8:15" may be a 24-hour time, so only a meal or an arrival moves it.
    """
    state, world = utterance.state, utterance.world
    minute = minute_of(time)
    if minute >= _HALF_A_DAY:
        return time
    times = [slots["time"] for slots in state.belief.values() if ":" in slots.get("time", "")]
    times += [
        v.facts["arrive"]
        for v in map(world.venue, state.focus.values())
        if v and "arrive" in v.facts
    ]
    gaps = [minute_of(each) - minute for each in times]
    near = any(abs(gap - _HALF_A_DAY) <= _NEAR for gap in gaps) and all(
        abs(gap) > _NEAR for gap in gaps
    )
    gone = (
        spoken and not state.dates and not utterance.tags(Tag.DAY) and time < f"{world.now:%H:%M}"
    )
    return (
        _clock(minute + _HALF_A_DAY)
        if near or (gone and Intent.CHANGE not in utterance.intents)
        else time
    )


def _clock(minute: float) -> str:
    return time_of(min(int(minute), 2 * _HALF_A_DAY - 1))
