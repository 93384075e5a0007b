"""Offers and choices, each with the pending value that says what its answer would mean."""

import datetime as dt
from collections.abc import Sequence

from dora.dialogue.actions import Act, Action
from dora.dialogue.coherence import BOUNDS
from dora.dialogue.commands import Gap, Unheard
from dora.dialogue.facts import fact
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import is_let
from dora.dialogue.opening_hours import each_on_that_day, every_row, is_shut
from dora.dialogue.pending import Choice, Offer
from dora.dialogue.queries import OPEN
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import MEASURES
from dora.dialogue.values.dates import spoken_date
from dora.dialogue.values.readings import Why
from dora.dialogue.venues import Query, Venue

LISTED = 3


def offer_instead(scene: Scene, venue: Venue) -> Outcome:
    """Describe it by the wishes, and answer any question. A yes sets the wishes to its values."""
    domain, state = scene.domain, scene.state
    asked = [slot for slot in (*domain.searchable, OPEN) if state.value(slot)]
    exact = (slot for slot in asked if domain.kind(slot) not in MEASURES or slot in domain.slots)
    values = dict.fromkeys(asked, "") | {slot: next(iter(venue.values(slot)), "") for slot in exact}
    told = (domain.label, *asked, *(slot for owner, slot in scene.requests if owner == domain.name))
    told += ("sleeps", "rate") * is_let(domain)
    actions = [
        fact(venue, slot, Act.ALTERNATIVE) for slot in dict.fromkeys(told) if slot in venue.facts
    ]
    return Outcome(actions, replace(state, offered=(venue.id,), pending=Offer(values)))


def offer_departure(scene: Scene, venue: Venue, date: dt.date) -> Outcome:
    times = {slot: venue.facts[slot] for slot in BOUNDS if scene.state.value(slot)}
    facts = {**venue.facts, "day": spoken_date(date, locale=scene.world.assistant.locale)}
    actions = [
        Action(venue.domain, Act.ALTERNATIVE, s, facts[s])
        for s in (scene.domain.label, "day", *BOUNDS)
    ]
    pending = Offer({"day": date.isoformat(), **times})
    return Outcome(actions, replace(scene.state, offered=(venue.id,), pending=pending))


def list_venues(scene: Scene, venues: Sequence[Venue]) -> Outcome:
    """Each with what tells it from the others, and with any figure that was asked for."""
    domain = scene.domain
    slots = [domain.label, *["leave"] * domain.timetabled, *scene.query.bounds]
    slots += ["sleeps", "rate"] * is_let(domain)
    if len({venue.label for venue in venues}) < len(venues):
        slots += ["area", "address"]
    actions = [
        fact(v, slot, Act.SELECT)
        for v in venues
        for slot in dict.fromkeys(slots)
        if slot in v.facts
    ]
    asked = tuple(slot for _, slot in scene.requests[:LISTED])
    state = replace(
        scene.state, offered=tuple(venue.id for venue in venues), pending=Choice(asked=asked)
    )
    return Outcome(actions, state.focused(domain.name, None))


def list_values(scene: Scene, slot: str, options: Sequence[str]) -> Outcome:
    name = scene.state.domain
    asked = tuple(each for _, each in scene.requests[:LISTED] if each != slot)
    state = replace(scene.state, pending=Choice(slot, tuple(options), asked))
    return Outcome([Action(name, Act.SELECT, slot, option) for option in options], state)


def refused_values(scene: Scene) -> Outcome:
    """Why each value cannot be taken, and one question: the nearest that works, or a choice."""
    first, reasons = scene.invalid[0], []
    if first.gap is Gap.CHOICE:
        return _clarify(scene, first)
    for each in (each for each in scene.invalid if each.gap is Gap.VALUE):
        past = each.why is Why.PAST and each.field == "day" and each.options
        remark = _when(scene, dt.date.fromisoformat(each.options[0])) if past else None
        reasons.append(Action(each.domain, Act.INVALID, each.field, each.why, remark))
    reasons = list(dict.fromkeys(reasons))
    if len(reasons) == 1 and first.why is Why.PAST and first.field != "day":
        day, time = first.options
        offer = Action(
            first.domain,
            Act.ALTERNATIVE,
            "day",
            _when(scene, dt.date.fromisoformat(day), plain=True),
        )
        actions = [*reasons, offer, Action(first.domain, Act.ALTERNATIVE, first.field, time)]
        return Outcome(
            actions,
            replace(scene.state, pending=Offer({"day": day, first.field: time}), doubted=True),
        )
    dates = [each for each in first.options if each >= scene.world.today.isoformat()]
    told = [action for action in reasons if action.value not in (Why.EITHER, Why.PERIOD)]
    if len(reasons) == 1 and first.field == "day" and len(dates) > 1:
        spoken = [_when(scene, dt.date.fromisoformat(each), plain=True) for each in dates]
        choice = [Action(first.domain, Act.SELECT, "day", each) for each in spoken]
        return Outcome([*told, *choice], replace(scene.state, pending=Choice("day", tuple(dates))))
    return Outcome([*told, *(Action(a.domain, Act.REQUEST, a.slot) for a in reasons)], scene.state)


def _clarify(scene: Scene, unclear: Unheard) -> Outcome:
    domains = tuple(dict.fromkeys((unclear.domain, *scene.state.domains)))
    scene = replace(scene, state=replace(scene.state, domains=domains))
    if unclear.field != scene.domain.label or scene.own:
        choice = list_values(scene, unclear.field, unclear.options)
        return replace(choice, actions=[*_none_is_on(scene, unclear), *choice.actions])
    queries = (Query(unclear.domain, {unclear.field: option}) for option in unclear.options)
    return list_venues(
        scene, [v for query in queries for v in scene.world.catalogue.search(query).venues[:1]]
    )


def _none_is_on(scene: Scene, unclear: Unheard) -> list[Action]:
    """Or the list would say that they can be had on the day that was asked for."""
    name = scene.domain.name
    date = scene.state.dates.get(name) if scene.own and (name, "day") in scene.said else None
    rows = every_row(scene.world, scene.domain) if date else ()
    meant = [row for row in rows if row.label in unclear.options]
    if not (date and meant and all(is_shut(row, date) for row in meant)):
        return []
    return [*each_on_that_day(scene, meant, date, None)]


def _when(scene: Scene, date: dt.date, *, plain: bool = False) -> str:
    today = scene.world.today
    if not plain and date == today - dt.timedelta(1):
        return "yesterday"
    return spoken_date(date, today=today, locale=scene.world.assistant.locale)
