"""Searching a timetable."""

import datetime as dt
import re
from dataclasses import replace

from dora.dialogue.actions import Act, Action
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS, WEEKDAYS
from dora.dialogue.text import fold
from dora.dialogue.venues import Matches, Venue

_LONGEST_DAY = 300  # trains on one route
_ENDS = ("departure", "destination")
_FIRST_OR_LAST = re.compile(r"\b(?:first|earliest|(?P<last>last|latest)) (?:train|one)\b")


def find_train(draft: Draft, domain: str) -> None:
    """ "Leave at" gets the earliest train that does, and "arrive by" the latest."""
    if in_hand := domain == draft.domain:
        _assume_route(draft)
    query = draft.query(domain)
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
    end = _FIRST_OR_LAST.search(fold(draft.text)) if in_hand and not draft.before.offered else None
    if end and (day := timetable(draft, domain)) and not _is_timed(draft, domain):
        draft.candidates = (day[-1 if end["last"] else 0],)
        draft.focus[domain] = draft.candidates[0].id
        draft.defers = True
    elif changed or not complete or not train or _is_ruled_out(draft, train):
        draft.focus.pop(domain, None)
        same = timetable(draft, domain) if changed == ["day"] and train else []
        best = [t for t in same if train and t.facts["leave"] == train.facts["leave"]]
        if _is_timed(draft, domain) or found.count == 1:
            best = best or list(draft.candidates)
        if best:
            draft.focus[domain] = best[0].id
    elif in_hand and draft.intents & {Intent.EARLIER, Intent.LATER, Intent.ANOTHER}:
        _neighbour(draft, train)


def _is_timed(draft: Draft, domain: str) -> bool:
    return bool(draft.value("leave", domain) or draft.value("arrive", domain))


def _is_ruled_out(draft: Draft, train: Venue) -> bool:
    """Whether the turn gave a time again, and the train in hand misses it."""
    leave, arrive = (
        draft.value(slot, train.domain) if (train.domain, slot) in draft.said else None
        for slot in ("leave", "arrive")
    )
    best = next(iter(draft.candidates), None)
    return bool(leave and train.facts["leave"] < leave) or bool(arrive and train != best)


def _assume_route(draft: Draft) -> None:
    """A user who goes on without naming an end means the only one that the timetable has."""
    ends = [slot for slot in _ENDS if slot in draft.lacking]
    if len(ends) != 1:
        return
    asked = Action(draft.domain, Act.REQUEST, ends[0]) in draft.before.last_actions
    going_on = asked and (draft.said or draft.intents & {Intent.AFFIRM, Intent.BOOK})
    if going_on or draft.requests or (draft.consents and draft.value("people")):
        query = draft.query()
        known = {s: value for s, value in query.constraints.items() if s in _ENDS}
        options = draft.world.catalogue.options(replace(query, constraints=known), ends[0], limit=2)
        if len(options) == 1:
            draft.put((draft.domain, ends[0]), options[0])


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
