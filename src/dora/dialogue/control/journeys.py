"""What to say when a timetable has no departure to give."""

import datetime as dt
from collections.abc import Iterator

from dora.dialogue import commands as c
from dora.dialogue.actions import OTHER, Act, Action
from dora.dialogue.clock import DAY
from dora.dialogue.coherence import BOUNDS, ENDS
from dora.dialogue.desk.consent import consents
from dora.dialogue.facts import wish
from dora.dialogue.frozen import replace
from dora.dialogue.offers import LISTED, list_values, offer_departure
from dora.dialogue.pending import Offer
from dora.dialogue.queries import wishes_of
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.timetables import departures
from dora.dialogue.venues import Query, Venue


def no_departure(scene: Scene) -> Outcome | None:
    """None, if there is one."""
    name, state, asked = scene.state.domain, scene.state, scene.query.constraints
    route = {slot: asked[slot] for slot in ENDS if slot in asked}
    if not scene.matches[name].count and (unserved := _unserved(scene, route)):
        return unserved
    if scene.lacking:
        slots = [slot for slot in ENDS if slot in scene.lacking] or scene.lacking
        timed = not state.belief.get(name, {}).keys().isdisjoint(BOUNDS)
        slots = [*slots, *["leave"] * (slots == ["day"] and not timed)]
        return _ask(scene, *(scene.lacking if len(scene.lacking) == 2 else slots))
    if scene.venue:
        no_more = not scene.candidates and scene.has(c.Next)
        return Outcome([Action(name, Act.NOOFFER, OTHER)], state) if no_more else None
    if not scene.searching and not scene.requests and not consents(scene):
        return None if scene.followed(Act.REQUEST) else _ask(scene, "day", "leave")
    actions = [wish(scene, slot, Act.NOOFFER) for slot in wishes_of(scene.query)]
    if scene.world.catalogue.search(scene.query).count or scene.query.bounds:  # they have all left
        actions.append(Action(name, Act.NOOFFER, OTHER))
    nearest = min(_nearby(scene), key=lambda option: option[0], default=None)
    offer = offer_departure(scene, *nearest[1:]) if nearest else Outcome([], state)
    return Outcome([*actions, *offer.actions], offer.state)


def _ask(scene: Scene, *slots: str) -> Outcome:
    return Outcome([Action(scene.state.domain, Act.REQUEST, slot) for slot in slots], scene.state)


def _unserved(scene: Scene, route: dict[str, str]) -> Outcome | None:
    """Say which end of the route has no departures, and where they do run."""
    name, catalogue = scene.state.domain, scene.world.catalogue
    if not route or catalogue.search(Query(name, route)).count:
        return None
    unknown = [s for s in route if not catalogue.search(Query(name, {s: route[s]})).count]
    slot = (unknown or ENDS)[-1]
    if not scene.among(scene.said, ENDS) and scene.followed(Act.NOOFFER):
        return _ask(scene, slot)
    rest = {s: value for s, value in route.items() if s != slot and s not in unknown}
    options = catalogue.options(Query(name, rest), slot, limit=LISTED)
    if unknown and (meant := scene.world.lexicon.nearest((name, slot), route[slot])):
        options = (meant,)
    actions = [Action(name, Act.NOOFFER, s, route[s]) for s in unknown or route]
    if len(options) == 1:
        state = replace(scene.state, pending=Offer({slot: options[0]}))
        return Outcome([*actions, Action(name, Act.ALTERNATIVE, slot, options[0])], state)
    choice = list_values(scene, slot, options)
    return Outcome([*actions, *choice.actions], choice.state)


def _nearby(scene: Scene) -> Iterator[tuple[int, Venue, dt.date]]:
    """The route's departures on the days around, with their minutes from the wanted time."""
    state, world = scene.state, scene.world
    asked, (leave, arrive) = state.dates.get(state.domain), map(state.value, BOUNDS)
    for days in range(-1, 7):
        if not asked or (date := asked + dt.timedelta(days)) < world.today:
            continue
        for venue in departures(world, state, scene.domain, date):
            leaves, arrives = (_minutes(venue.facts[slot]) for slot in BOUNDS)
            arrives += DAY * (arrives < leaves)
            own, wanted = (arrives, arrive) if arrive else (leaves, leave or "23:59")
            yield abs(days * DAY + own - _minutes(wanted)), venue, date


def _minutes(time: str) -> int:
    hours, _, minutes = time.partition(":")
    return int(hours) * 60 + int(minutes) if hours.isdigit() and minutes.isdigit() else 0
