"""Services and classes, held to the days and the times at which they are on."""

import datetime as dt
from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.clock import time_of
from dora.dialogue.commands import DOUBTFUL, GUESS, Gap
from dora.dialogue.desk.holds import length
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.opening_hours import every_row, is_shut
from dora.dialogue.schema import Way
from dora.dialogue.values.hours import timetable


def on_their_day(utterance: Utterance, command: c.Command, found: Sequence[c.Command]) -> c.Command:
    """A choice that comes with a day is among those that are on then, if any is."""
    domain = utterance.domain
    if not isinstance(command, c.Unheard) or command.gap is not Gap.CHOICE:
        return command
    days = [e.values[0] for e in found if type(e) is c.Want and e.field == "day" and not e.bound]
    if not days or command.field != domain.label:
        return command
    date = dt.date.fromisoformat(days[0])
    running = {row.label for row in every_row(utterance.world, domain) if not is_shut(row, date)}
    options = tuple(each for each in command.options if each in running) or command.options
    if options[1:] or options == command.options:
        return replace(command, options=options)
    return utterance.guess(options[0], GUESS if command.source == c.MODEL else command.source)


def at_its_own_time(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """Another class does not keep the time of the last, if it has just one that day."""
    domain, state = utterance.domain, utterance.state
    wishes = {each.field: each for each in found if isinstance(each, c.Want | c.Shift)}
    another = domain.way is Way.SITTING and domain.label in wishes and "time" not in wishes
    row = utterance.venue(found) if another and state.value("time") else None
    date, opening = state.dates.get(domain.name), timetable(row.facts) if row else None
    match wishes.get("day"):
        case c.Want(values=(day, *_)):
            date = dt.date.fromisoformat(day)
        case c.Shift(by=by, weekday=None) if date:
            date += dt.timedelta(by)
    periods = opening.periods(date) if opening and date else ()
    if not row or [end - start for start, end in periods] != [length(row, domain)]:
        return []
    time = time_of(periods[0][0])
    want = c.Want(domain=domain.name, field="time", values=(time,), confidence=DOUBTFUL)
    return [want] * (time != state.value("time") and row != utterance.venue())


def the_day_asked_about(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """The class that they choose after "what is on on Friday?" is for Friday."""
    domain, state = utterance.domain, utterance.state
    dates = [each.date for each in found if isinstance(each, c.Ask) and each.date]
    undated = not (state.dates or state.opened or any(isinstance(e, c.Wish) for e in found))
    if not (dates and undated and domain.way is Way.SITTING):
        return []
    on = any(not is_shut(row, dates[0]) for row in every_row(utterance.world, domain))
    return [
        c.Copy(domain=domain.name, field="day", values=(str(dates[0]),), source=c.QUESTION)
    ] * on
