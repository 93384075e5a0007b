"""Searching a timetable."""

import datetime as dt

from dora.dialogue import commands as c
from dora.dialogue.actions import Act, Action
from dora.dialogue.coherence import BOUNDS, ENDS
from dora.dialogue.commands import Towards
from dora.dialogue.frozen import replace
from dora.dialogue.queries import query_of
from dora.dialogue.scene import Scene
from dora.dialogue.schema import DONTCARE, WEEKDAYS, Domain
from dora.dialogue.state import State
from dora.dialogue.venues import Matches, Query, Venue
from dora.dialogue.world import World

_LONGEST_DAY = 300  # departures on one route
_SHOWN = 4


def find_departure(scene: Scene, domain: Domain) -> tuple[State, Matches, tuple[Venue, ...]]:
    """ "Leave at" gets the earliest departure that does, and "arrive by" the latest."""
    world, name, in_hand = scene.world, domain.name, domain.name == scene.state.domain
    state = _with_the_only_route(scene, domain) if in_hand else scene.state
    query = query_of(state, domain, world)
    found = world.catalogue.search(query)
    complete = all(state.value(slot, name) for slot in domain.required)
    if complete and state.dates.get(name) == world.today:
        found = _still_to_leave(world, world.catalogue.search(query, limit=_LONGEST_DAY))
    venues = found.venues[:_SHOWN] if complete else ()
    if in_hand and scene.accepted:
        return state, found, venues
    changed = [slot for slot in domain.search if (name, slot) in scene.changed]
    timed = any(state.value(slot, name) for slot in BOUNDS)
    known, move = scene.in_focus(name), scene.heard.first(c.Next) if in_hand else None
    at_an_end = move and move.towards in (Towards.FIRST, Towards.LAST) and not timed
    if move and at_an_end and (day := departures(world, state, domain)):
        venues = (day[-1 if move.towards is Towards.LAST else 0],)
        return state.focused(name, venues[0].id), found, venues
    if changed or not complete or not known or _is_ruled_out(scene, known, venues):
        same = departures(world, state, domain) if changed == ["day"] and known else []
        best = [each for each in same if known and each.facts["leave"] == known.facts["leave"]]
        any_time = DONTCARE in map(state.belief.get(name, {}).get, BOUNDS)
        best = best or (list(venues) if timed or any_time or found.count == 1 else [])
        return state.focused(name, best[0].id if best else None), found, venues
    if move and not at_an_end:
        venues = tuple(neighbours(world, state, domain, known, move.towards)[:_SHOWN])
        state = state.focused(name, venues[0].id) if venues else state
    return state, found, venues


def departures(
    world: World, state: State, domain: Domain, date: dt.date | None = None
) -> list[Venue]:
    """The route's departures on the day that was asked for, or on another, earliest first."""
    asked = query_of(state, domain, world).constraints
    route = {slot: value for slot, value in asked.items() if slot in domain.required}
    if len(route) < len(domain.required):
        return []
    if date:
        route["day"] = WEEKDAYS[date.weekday()]
    found = world.catalogue.search(Query(domain.name, route), limit=_LONGEST_DAY)
    today = (date or state.dates.get(domain.name)) == world.today
    return list((_still_to_leave(world, found) if today else found).venues)


def neighbours(
    world: World, state: State, domain: Domain, known: Venue, towards: Towards = Towards.OTHER
) -> list[Venue]:
    """The day's other departures in one direction, nearest first."""
    by_arrival = state.value("arrive", domain.name) and not state.value("leave", domain.name)
    day, leave = departures(world, state, domain), known.facts["leave"]
    if towards is Towards.EARLIER or (by_arrival and towards is not Towards.LATER):
        return [other for other in reversed(day) if other.facts["leave"] < leave]
    return [other for other in day if other.facts["leave"] > leave]


def _is_ruled_out(scene: Scene, known: Venue, best: tuple[Venue, ...]) -> bool:
    """Whether the turn gave a time again, and the departure in hand misses it."""
    leave, arrive = (
        scene.state.value(slot, known.domain) if (known.domain, slot) in scene.said else None
        for slot in BOUNDS
    )
    return bool(leave and known.facts["leave"] < leave) or bool(arrive and (known,) != best[:1])


def _with_the_only_route(scene: Scene, domain: Domain) -> State:
    """A user who goes on without naming an end means the only one that the timetable has."""
    state, ends = scene.state, [slot for slot in ENDS if slot in scene.lacking]
    if len(ends) != 1:
        return state
    asked = Action(domain.name, Act.REQUEST, ends[0]) in scene.before.last_actions
    going_on = asked and (scene.said or scene.has(c.Affirm, c.Book))
    if not (going_on or scene.requests or (scene.has(c.Book) and state.value("people"))):
        return state
    known = {slot: value for slot, value in scene.query.constraints.items() if slot in ENDS}
    options = scene.world.catalogue.options(
        replace(scene.query, constraints=known), ends[0], limit=2
    )
    return state.put(domain.name, ends[0], options[0]) if len(options) == 1 else state


def _still_to_leave(world: World, found: Matches) -> Matches:
    left = tuple(each for each in found.venues if each.facts["leave"] >= f"{world.now:%H:%M}")
    return Matches(len(left), left)
