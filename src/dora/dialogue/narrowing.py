"""Whether the user has yet said which venue they want, and what to ask if not."""

import datetime as dt
from math import inf

from dora.dialogue import commands as c
from dora.dialogue.actions import Act, Action
from dora.dialogue.clock import minute_of
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import MOST_LET, is_let, suiting
from dora.dialogue.offers import LISTED, list_values, list_venues
from dora.dialogue.opening_hours import WHOSE, each_on_that_day, every_row, on_that_day
from dora.dialogue.queries import OPEN, names_a_row
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way
from dora.dialogue.values.hours import timetable
from dora.dialogue.venues import Venue

KINDS = ("type", "kind", "sport", "activity", "category")
"""Fields that say what a row is, so that one of another value would not do."""

_MOST_SERVICES = 8
MOST_ASKED_FOR = 16


def is_blind(scene: Scene) -> bool:
    """Whether there are several venues, and the user has said nothing of which they want."""
    domain, state = scene.domain, scene.state
    if domain.label not in domain.search or domain.name in scene.world.sole:
        return False
    if domain.way is Way.APPOINTMENT:  # any free resource serves, but not any service
        if state.value(domain.label) or _is_too_many(scene):
            return False
        return len(_labels(scene)) > 1 and (domain.label != domain.rules.holds or _differ(scene))
    wishes = any(slot in (*domain.searchable, OPEN) for slot in state.belief.get(domain.name, {}))
    wishes = wishes or any(owner == domain.name for owner, *_ in state.excluded)
    if is_let(domain) and _is_too_many(scene):
        return False
    undecided = scene.own and len(scene.candidates) > 1
    return domain.name not in state.focus and not scene.defers and (undecided or not wishes)


def _is_too_many(scene: Scene) -> bool:
    """Whether no row takes the party, so that there is nothing to choose."""
    rows = scene.candidates if scene.domain.rules.party or is_let(scene.domain) else ()
    return bool(rows) and not suiting(rows, scene.domain, scene.state)


def _differ(scene: Scene) -> bool:
    """Whether the rooms that would serve are of several types, so that not any of them will do."""
    domain = scene.domain
    # To a party any difference may matter, such as an escape room's theme. A court is a court.
    slots = filter(None, domain.search[1:] if domain.rules.party else [_kind(scene)])
    return any(scene.world.catalogue.options(scene.query, slot, limit=2)[1:] for slot in slots)


def _kind(scene: Scene) -> str:
    return next((slot for slot in KINDS if slot in scene.domain.search), "")


def narrowing(scene: Scene, slot: str) -> tuple[str, ...]:
    """The values among which an answer about the slot would choose, if it is worth asking for."""
    domain = scene.domain
    if (
        slot not in domain.search
        or slot == domain.label
        or slot in scene.state.belief.get(domain.name, {})
    ):
        return ()
    options = scene.world.catalogue.options(scene.query, slot, limit=LISTED)
    return options if len(options) > 1 else ()


def next_question(scene: Scene) -> Outcome | None:
    domain = scene.domain
    if is_let(domain) and 1 < len(scene.candidates) <= _MOST_SERVICES:
        return list_venues(scene, scene.candidates)
    if is_let(domain) and scene.candidates[1:]:
        unknown = not scene.state.value("people") and not scene.followed(Act.REQUEST)
        ask = Outcome([Action(domain.name, Act.REQUEST, "people")], scene.state)
        return ask if unknown else list_venues(scene, scene.candidates[:_MOST_SERVICES])
    unnamed = scene.own and domain.label == domain.rules.holds and _kind(scene) and _differ(scene)
    if unnamed and 1 < len(types := _labels(scene, _kind(scene))) <= _MOST_SERVICES:
        return list_values(scene, _kind(scene), types)  # their own names tell a stranger nothing
    if scene.own and len(labels := _labels(scene)) > 1:
        running = _running(scene, labels)
        if not running and (shut := _nothing_on(scene)):
            return shut
        labels = running or labels
        if not labels[1:]:
            told = Action(domain.name, Act.INFORM, domain.label, labels[0])
            state = scene.state.put(domain.name, domain.label, labels[0])
            return Outcome([told, Action(domain.name, Act.OFFERBOOK)], state)
        if len(labels) <= (MOST_ASKED_FOR if scene.has(c.List, c.Unheard) else _MOST_SERVICES):
            return list_values(scene, domain.label, labels)
        return Outcome([Action(domain.name, Act.REQUEST, domain.label)], scene.state)
    slot = next((slot for slot in domain.search if narrowing(scene, slot)), None)
    return Outcome([Action(domain.name, Act.REQUEST, slot)], scene.state) if slot else None


def which_branch(scene: Scene) -> Outcome | None:
    """A name that several venues share picks none of them."""
    domain = scene.domain
    named = names_a_row(domain) and domain.label in scene.query.constraints
    if not named or domain.name in scene.state.focus or len(scene.candidates) < 2:
        return None
    return list_venues(scene, scene.candidates)


def _running(scene: Scene, labels: tuple[str, ...]) -> tuple[str, ...]:
    """Those that are on, on the day and at the time of day that they have given."""
    date, limit = scene.state.dates.get(scene.domain.name), scene.state.limit("time")
    earliest, latest = (limit.bound.least or 0, limit.bound.most or inf) if limit else (0, inf)

    if date and (time := scene.state.value("time")):
        earliest, latest = minute_of(time), minute_of(time) + 1

    def is_on(row: Venue) -> bool:
        opening = timetable(row.facts)
        periods = [each for day in days for each in opening.periods(day)] if opening else [(0, inf)]
        return any(opens < latest and earliest < closes for opens, closes in periods)

    days = [date] if date else [scene.world.today + dt.timedelta(ahead) for ahead in range(7)]
    rows = _matching(scene) if date or limit else ()
    off = {row.label for row in rows} - {row.label for row in rows if is_on(row)}
    return tuple(label for label in labels if label not in off)


def _nothing_on(scene: Scene) -> Outcome | None:
    """No list is offered for a day, or a part of one, on which none of it can be had."""
    domain, date = scene.domain, scene.state.dates.get(scene.domain.name)
    rows = _matching(scene) if date else ()
    if not date or not (day := on_that_day(scene, rows, date, None)):
        return None
    who = rows[0].facts.get(holds) if scene.state.value(holds := domain.rules.holds or "") else None
    whose = [Action(domain.name, Act.INFORM, WHOSE, who)] * bool(who)
    ask = Action(domain.name, Act.REQUEST, "time" if day.value == "yes" else "day")
    everyone = who or len(rows) == len(every_row(scene.world, domain))
    if everyone:
        return Outcome([*whose, day, ask], scene.state)
    each = [*each_on_that_day(scene, rows, date, None)]  # the rest of the business may be open
    return Outcome([*each, ask], scene.state) if each else None


def _matching(scene: Scene) -> tuple[Venue, ...]:
    return scene.world.catalogue.search(scene.query, limit=MOST_LET).venues


def _labels(scene: Scene, slot: str = "") -> tuple[str, ...]:
    slot = slot or scene.domain.label
    query = replace(scene.query, skip=scene.state.passed)
    if scene.domain.declared and scene.state.value("people"):
        rows = scene.world.catalogue.search(query, limit=MOST_LET).venues
        if large := suiting(rows, scene.domain, scene.state):
            return tuple(dict.fromkeys(value for row in large for value in row.values(slot)))
    return scene.world.catalogue.options(query, slot, limit=MOST_ASKED_FOR + 1)
