"""What to say when a timetable has no train to give."""

import datetime as dt
from collections.abc import Iterator

from dora.dialogue.actions import OTHER, Act, Action
from dora.dialogue.dates import spoken_date
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS
from dora.dialogue.understanding.trains import timetable
from dora.dialogue.venues import Query, Venue

_ROUTE = ("departure", "destination")
_DAY = 24 * 60


def no_train(draft: Draft) -> list[Action]:
    """Nothing, if there is a train."""
    domain, asked = draft.domain, draft.query().constraints
    route = {slot: asked[slot] for slot in _ROUTE if slot in asked}
    if not draft.matches[domain].count and (unserved := _unserved(draft, route)):
        return unserved
    if draft.lacking:
        slots = [slot for slot in _ROUTE if slot in draft.lacking] or draft.lacking
        timed = "leave" in draft.belief.get(domain, {}) or "arrive" in draft.belief.get(domain, {})
        slots = [*slots, *["leave"] * (slots == ["day"] and not timed)]
        slots = draft.lacking if len(draft.lacking) == 2 else slots
        return [Action(domain, Act.REQUEST, slot) for slot in slots]
    if (
        draft.venue
        and not draft.candidates
        and draft.intents & {Intent.EARLIER, Intent.LATER, Intent.ANOTHER}
    ):
        return [Action(domain, Act.NOOFFER, OTHER)]
    if draft.venue:
        return []
    if not draft.searching and not draft.requests and not draft.consents:
        return (
            []
            if draft.followed(Act.REQUEST)
            else [Action(domain, Act.REQUEST, "day"), Action(domain, Act.REQUEST, "leave")]
        )
    actions = [Action(domain, Act.NOOFFER, slot, value) for slot, value in asked.items()]
    if draft.world.catalogue.search(draft.query()).count:  # they have all left
        actions.append(Action(domain, Act.NOOFFER, OTHER))
    nearest = min(_nearby(draft), key=lambda option: option[0], default=None)
    return [*actions, *(offer_train(draft, *nearest[1:]) if nearest else [])]


def offer_train(draft: Draft, train: Venue, date: dt.date) -> list[Action]:
    bounds = {slot: train.facts[slot] for slot in ("leave", "arrive") if draft.value(slot)}
    draft.offered = (train.id,)
    draft.proposal |= {"day": date.isoformat(), **bounds}
    facts = {**train.facts, "day": spoken_date(date)}
    slots = (DOMAINS[train.domain].label, "day", "leave", "arrive")
    return [Action(train.domain, Act.ALTERNATIVE, slot, facts[slot]) for slot in slots]


def _unserved(draft: Draft, route: dict[str, str]) -> list[Action]:
    """Say which end of the route has no trains, and where they do run."""
    domain, catalogue = draft.domain, draft.world.catalogue
    if not route or catalogue.search(Query(domain, route)).count:
        return []
    unknown = [s for s in route if not catalogue.search(Query(domain, {s: route[s]})).count]
    slot = (unknown or _ROUTE)[-1]
    if not draft.among(draft.said, _ROUTE) and draft.followed(Act.NOOFFER):
        return [Action(domain, Act.REQUEST, slot)]
    rest = {s: value for s, value in route.items() if s != slot and s not in unknown}
    options = catalogue.options(Query(domain, rest), slot, limit=3)
    if unknown and (meant := draft.world.lexicon.nearest((domain, slot), route[slot])):
        options = (meant,)
    actions = [Action(domain, Act.NOOFFER, s, route[s]) for s in unknown or route]
    if len(options) == 1:
        draft.proposal[slot] = options[0]
        return [*actions, Action(domain, Act.ALTERNATIVE, slot, options[0])]
    return [*actions, *(Action(domain, Act.SELECT, slot, option) for option in options)]


def _nearby(draft: Draft) -> Iterator[tuple[int, Venue, dt.date]]:
    """The route's trains on the days around, with their minutes from the wanted time."""
    asked, today = draft.dates.get(draft.domain), draft.world.now.date()
    leave, arrive = draft.value("leave"), draft.value("arrive")
    for days in range(-1, 7):
        if not asked or (date := asked + dt.timedelta(days)) < today:
            continue
        for train in timetable(draft, draft.domain, date):
            leaves, arrives = _minutes(train.facts["leave"]), _minutes(train.facts["arrive"])
            arrives += _DAY * (arrives < leaves)
            own, wanted = (arrives, arrive) if arrive else (leaves, leave or "23:59")
            yield abs(days * _DAY + own - _minutes(wanted)), train, date


def _minutes(time: str) -> int:
    hours, _, minutes = time.partition(":")
    return int(hours) * 60 + int(minutes) if hours.isdigit() and minutes.isdigit() else 0
