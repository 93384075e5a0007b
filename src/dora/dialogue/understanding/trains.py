"""Searching a timetable."""

import datetime as dt
from dataclasses import replace

from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS, WEEKDAYS
from dora.dialogue.venues import Matches, Venue

_LONGEST_DAY = 300  # trains on one route


def find_train(draft: Draft, domain: str) -> None:
    """ "Leave at" gets the earliest train that does, and "arrive by" the latest."""
    query, in_hand = draft.query(domain), domain == draft.domain
    found = draft.world.catalogue.search(query)
    complete = all(draft.value(slot, domain) for slot in DOMAINS[domain].required)
    if complete and draft.dates.get(domain) == draft.world.now.date():
        found = _still_to_leave(draft, draft.world.catalogue.search(query, limit=_LONGEST_DAY))
    draft.matches[domain] = found
    draft.candidates = found.venues[:4] if complete else ()
    changed = [slot for slot in DOMAINS[domain].search if (domain, slot) in draft.changed]
    train = draft.in_focus(domain)
    if in_hand and draft.accepted:
        return
    if changed or not complete or not train:
        draft.focus.pop(domain, None)
        same = timetable(draft, domain) if changed == ["day"] and train else []
        best = [t for t in same if train and t.facts["leave"] == train.facts["leave"]]
        if draft.value("leave", domain) or draft.value("arrive", domain) or found.count == 1:
            best = best or list(draft.candidates)
        if best:
            draft.focus[domain] = best[0].id
    elif in_hand and draft.intents & {Intent.EARLIER, Intent.LATER, Intent.ANOTHER}:
        _neighbour(draft, train)


def timetable(draft: Draft, domain: str, date: dt.date | None = None) -> list[Venue]:
    """The route's trains on the day that was asked for, or on another, earliest first."""
    query = draft.query(domain)
    route = {s: v for s, v in query.constraints.items() if s in DOMAINS[domain].required}
    if len(route) < len(DOMAINS[domain].required):
        return []
    if date:
        route["day"] = WEEKDAYS[date.weekday()]
    found = draft.world.catalogue.search(replace(query, constraints=route), limit=_LONGEST_DAY)
    today = (date or draft.dates.get(domain)) == draft.world.now.date()
    return list((_still_to_leave(draft, found) if today else found).venues)


def _still_to_leave(draft: Draft, found: Matches) -> Matches:
    now = f"{draft.world.now:%H:%M}"
    trains = tuple(train for train in found.venues if train.facts["leave"] >= now)
    return Matches(len(trains), trains)


def _neighbour(draft: Draft, train: Venue) -> None:
    by_arrival = draft.value("arrive") and not draft.value("leave")
    earlier = Intent.EARLIER in draft.intents or (by_arrival and Intent.LATER not in draft.intents)
    trains, leave = timetable(draft, train.domain), train.facts["leave"]
    if earlier:
        others = [other for other in reversed(trains) if other.facts["leave"] < leave]
    else:
        others = [other for other in trains if other.facts["leave"] > leave]
    draft.candidates = tuple(others[:4])
    if others:
        draft.focus[train.domain] = others[0].id
