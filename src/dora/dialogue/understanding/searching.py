"""Step 4: counts the matches, and keeps the focus until the user moves it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue.actions import Act
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent, Situation, Tracked
from dora.dialogue.queries import query_for
from dora.dialogue.schema import DOMAINS, DONTCARE, FLAGS
from dora.dialogue.text import fold
from dora.dialogue.understanding.trains import find_train
from dora.dialogue.venues import Query, Venue

_BACK = re.compile(
    r"(?<!not )\bthe (?:(?P<first>first|original)|previous) (?:one|place)|the one before"
)
_NEEDLESS = re.compile(r"(?:n'?t|\bnot|\bno) (?:need|requir|have to|necessary)", re.IGNORECASE)


def search(draft: Draft, tracked: Tracked) -> Situation:
    for domain in reversed(draft.domains):
        if DOMAINS[domain].timetabled:
            find_train(draft, domain)
        else:
            _find_venue(draft, domain)
    return Situation(
        text=draft.text,
        memory=tracked.memory,
        domains=tuple(draft.domains),
        belief=draft.belief,
        matches={domain: draft.matches[domain].count for domain in draft.domains},
    )


def _find_venue(draft: Draft, domain: str) -> None:
    catalogue, in_hand = draft.world.catalogue, domain == draft.domain
    changed = [slot for slot in DOMAINS[domain].search if (domain, slot) in draft.changed]
    named = (domain, "name") in draft.said and draft.value("name", domain)
    venue = draft.in_focus(domain)
    if changed and in_hand:
        draft.passed = []
    if in_hand and not named and not draft.accepted and not _go_back(draft):
        _pass_over(draft, venue)
    chosen = in_hand and draft.accepted
    if not chosen and not (venue and venue.id not in draft.passed and _fits(draft, venue, changed)):
        draft.focus.pop(domain, None)
        if not named and (venue or changed):
            draft.drop((domain, "name"))
    if draft.unclear and draft.unclear[0] == (domain, "name"):
        draft.focus.pop(domain, None)
    _forgo_the_needless(draft, domain)
    query = draft.query(domain)
    found = draft.matches[domain] = catalogue.search(query)
    venues = found.venues
    if "name" in query.constraints and found.count > 1:  # branches of one chain
        venues = catalogue.search(_with_the_rest(draft, query)).venues or venues
    elif draft.passed and "name" not in query.constraints:
        venues = catalogue.search(replace(query, skip=tuple(draft.passed))).venues
        if changed and not venues:  # "no, the one in the north" is the one just passed over
            venues, draft.passed = found.venues, [] if in_hand else draft.passed
    if len(venues) == 1 and not draft.unclear:
        draft.focus.setdefault(domain, venues[0].id)
    draft.candidates = _hotels_first(draft, query, venues)


def _forgo_the_needless(draft: Draft, domain: str) -> None:
    """Somebody who "doesn't need parking" will take a place that has it, if no other fits."""
    lacks = [(domain, flag) for flag in FLAGS if draft.value(flag, domain) == "no"]
    needless = draft.said.intersection(lacks) and _NEEDLESS.search(draft.text)
    if needless and not draft.world.catalogue.search(draft.query(domain)).count:
        for slot in draft.said.intersection(lacks):
            draft.put(slot, DONTCARE)


def _hotels_first(draft: Draft, query: Query, venues: tuple[Venue, ...]) -> tuple[Venue, ...]:
    """ "A hotel" may mean any place to stay, but a hotel is sure to do."""
    said = query.domain == "hotel" and "hotel" in fold(draft.text).split()
    if not said or len(venues) < 2 or not query.constraints.keys().isdisjoint(("name", "type")):
        return venues
    typed = replace(query, constraints={**query.constraints, "type": "hotel"})
    hotels = draft.world.catalogue.search(replace(typed, skip=tuple(draft.passed))).venues
    return (*hotels, *(venue for venue in venues if venue not in hotels))


def _go_back(draft: Draft) -> bool:
    """Return to a venue that was passed over: "the first one was better"."""
    found = _BACK.search(fold(draft.text)) if draft.passed else None
    venue = found and draft.world.catalogue.venue(draft.passed[0 if found["first"] else -1])
    if not venue or venue.domain != draft.domain or draft.intents & {Intent.DECLINE}:
        return False
    draft.passed.remove(venue.id)
    draft.drop((draft.domain, "name"))
    draft.intents.discard(Intent.ANOTHER)
    draft.accepted, draft.focus[draft.domain] = True, venue.id
    return True


def _pass_over(draft: Draft, venue: Venue | None) -> None:
    if Intent.ANOTHER in draft.intents and DOMAINS[draft.domain].search:
        booked = venue and any(booking.venue_id == venue.id for booking in draft.held())
        if not (booked and Intent.BOOK in draft.intents):  # that asks for one more booking
            draft.passed += [*draft.before.offered, *([venue.id] if venue else [])]
            draft.drop((draft.domain, "name"))
    elif draft.intents & {Intent.DECLINE, Intent.LIST}:
        draft.passed += draft.before.offered
    searches_again = draft.among(draft.said, DOMAINS[draft.domain].search)
    gives_up = draft.defers or searches_again or draft.intents & {Intent.DECLINE, Intent.LIST}
    if gives_up and not venue and draft.followed(Act.NOOFFER):
        draft.drop((draft.domain, "name"))  # it was an unknown one


def _fits(draft: Draft, venue: Venue, slots: Sequence[str]) -> bool:
    belief = {venue.domain: {s: draft.value(s, venue.domain) or DONTCARE for s in slots}}
    query = query_for(venue.domain, belief, draft.world.lexicon, draft.excluded)
    facts = {slot: fold(fact) for slot, fact in venue.facts.items()}
    refused = (facts.get(s, "") in map(fold, values) for s, values in query.excluded.items())
    return all(facts.get(s) == fold(v) for s, v in query.constraints.items()) and not any(refused)


def _with_the_rest(draft: Draft, query: Query) -> Query:
    slots = {s: v for s, v in draft.belief[query.domain].items() if s != "name"}
    rest = query_for(query.domain, {query.domain: slots}, draft.world.lexicon)
    return replace(query, constraints={**rest.constraints, **query.constraints})
