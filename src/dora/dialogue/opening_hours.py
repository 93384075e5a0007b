"""A business's hours as actions. Where its rows keep different ones, each is said to be whose."""

import datetime as dt
from collections.abc import Iterator, Sequence

from dora.dialogue.actions import Act, Action
from dora.dialogue.clock import DAY, time_of
from dora.dialogue.facts import HOURS, hours_of
from dora.dialogue.queries import OPEN
from dora.dialogue.scene import Scene
from dora.dialogue.schema import Domain
from dora.dialogue.values.dates import spoken_date
from dora.dialogue.values.hours import timetable
from dora.dialogue.values.times import spoken_time
from dora.dialogue.venues import Query, Venue
from dora.dialogue.world import World

WHOSE = "whose"
"""The slot of the service or the resource that the hours after it belong to."""

_MOST_ROWS = 40
MOST_TOLD = 6


def every_row(world: World, domain: Domain) -> tuple[Venue, ...]:
    return world.catalogue.search(Query(domain.name), limit=_MOST_ROWS).venues


def owner(world: World, venue: Venue) -> str | None:
    """Whose hours the row has. None if they are the whole business's, or it is in a directory."""
    domain = world.schema[venue.domain]
    rows = every_row(world, domain) if domain.name in world.own else ()
    if len({_kept(row) for row in rows}) < 2:
        return None
    for field in filter(None, (domain.rules.holds, domain.label)):
        alike = (row for row in rows if row.facts.get(field) == venue.facts.get(field))
        if all(_kept(row) == _kept(venue) for row in alike):
            return venue.facts.get(field)
    return f"{venue.label} ({venue.facts.get(domain.rules.holds or '', '')})"


def told(world: World, rows: Sequence[Venue], *, closures: bool = True) -> Iterator[Action]:
    """Those of one business's rows, with the closures that they share said once."""
    domain, owners = world.schema[rows[0].domain], dict[tuple[str, ...], list[str]]()
    for row in rows:
        owners.setdefault(_kept(row), []).append(owner(world, row) or "")
    shared = domain.name not in world.own or close_together(world, domain)
    for at, (kept, names) in enumerate(list(owners.items())[:MOST_TOLD], 1):
        *others, final = [*dict.fromkeys(filter(None, names))] or [""]
        whose = " and ".join(filter(None, (", ".join(others), final)))
        lead = [Action(domain.name, Act.INFORM, WHOSE, whose)] * bool(whose)
        hours = hours_of(domain, next(row for row in rows if _kept(row) == kept))
        times, closed = ([a for a in hours if (a.slot == "closed") is c] for c in (False, True))
        yield from (*lead, *times) if times else ()
        if closures and closed and (not shared or at == min(len(owners), MOST_TOLD)):
            yield from (*lead * (not shared), *closed)


def close_together(world: World, domain: Domain) -> bool:
    """Whether all of a business's rows have the same closures, which are then its own."""
    return len({row.facts.get("closed") for row in every_row(world, domain)}) == 1


def on_that_day(
    scene: Scene, rows: Sequence[Venue], date: dt.date, time: str | None
) -> Action | None:
    """Whether any of the rows is open then. Several rows' hours on one day are told as one."""
    openings = [each for row in rows if (each := timetable(row.facts))]
    locale = scene.world.assistant.locale
    if not openings or not (openings[0].hours or openings[0].is_closed_on(date)):
        return None
    when = f"on {spoken_date(date, today=scene.world.today, locale=locale)}"
    if time:
        moment = dt.datetime.combine(date, dt.time.fromisoformat(time))
        is_open = any(each.is_open(moment) for each in openings)
        when = f"{when} at {spoken_time(time, locale)}"
    elif is_open := bool(periods := _merged([p for o in openings for p in o.periods(date)])):
        spans = (f"from {time_of(start)} to {time_of(end)}" for start, end in periods)
        when = f"{when} {' and '.join(spans)}" if periods != [(0, DAY)] else f"{when}, all day"
    return Action(rows[0].domain, Act.INFORM, OPEN, "yes" if is_open else "no", when)


def each_on_that_day(
    scene: Scene, rows: Sequence[Venue], date: dt.date, time: str | None
) -> Iterator[Action]:
    """Those who are in then; or if none is, those who are not."""
    owners = {owner(scene.world, row): row for row in rows}
    days = [
        (who, day) for who, row in owners.items() if (day := on_that_day(scene, [row], date, time))
    ]
    for who, day in ([each for each in days if each[1].value == "yes"] or days)[:MOST_TOLD]:
        yield from (Action(day.domain, Act.INFORM, WHOSE, who), day)


def is_shut(venue: Venue, date: dt.date) -> bool:
    opening = timetable(venue.facts)
    return bool(opening and opening.is_closed_on(date))


def differ(rows: Sequence[Venue]) -> bool:
    return len({_kept(row) for row in rows}) > 1


def _kept(row: Venue) -> tuple[str, ...]:
    return tuple(row.facts.get(field, "") for field in HOURS)


def _merged(periods: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(periods):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
