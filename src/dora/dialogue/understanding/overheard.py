"""The state after a reply that somebody else gave, as when a corpus's clerk is replayed."""

from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue.actions import Act, Action
from dora.dialogue.dates import parse_date
from dora.dialogue.draft import Draft
from dora.dialogue.queries import spelt
from dora.dialogue.schema import DOMAINS, Kind
from dora.dialogue.state import State
from dora.dialogue.text import fold
from dora.dialogue.venues import Query, Venue


def told(draft: Draft, actions: Sequence[Action], named: tuple[str, str] | None) -> State:
    """What the user never heard does not count. A venue that misses the search is an offer."""
    own = draft.before
    state = replace(own, last_actions=tuple(actions), offered=(), proposal={}, stalled=0)
    # A booking whose reference the user was not given is still awaited.
    untold = _booked(own.last_actions) - _booked(actions)
    state = replace(state, wanted=tuple(dict.fromkeys((*own.wanted, *sorted(untold)))))
    venue = _named_venue(draft, *named) if named and named[0] in DOMAINS else None
    if not venue:
        # With no match and no other venue named, the nearest is all that a yes can mean.
        nearest = draft.domain and draft.followed(Act.ALTERNATIVE)
        return replace(state, offered=own.offered, proposal=own.proposal) if nearest else state
    domain = DOMAINS[venue.domain]
    state = replace(state, focus={**state.focus, domain.name: venue.id})
    if domain.name == draft.domain and (differences := _differences(draft, venue)):
        return replace(state, offered=(venue.id,), proposal=differences)
    return state


def _named_venue(draft: Draft, name: str, label: str) -> Venue | None:
    domain = DOMAINS[name]
    wanted = {domain.label: spelt(name, domain.label, label, draft.world.lexicon)}
    rows = draft.world.catalogue.search(Query(name, wanted), limit=16).venues
    venue = min(rows, key=lambda row: len(_differences(draft, row)), default=None)
    # Nobody can tell from a train's id that it runs elsewhere, so a yes is not to its route.
    wrong = [s for s in _differences(draft, venue) if draft.value(s, name)] if venue else []
    return None if domain.timetabled and wrong and not draft.followed(Act.NOOFFER) else venue


def _booked(actions: Sequence[Action]) -> set[str]:
    return {action.domain for action in actions if action.slot == "reference"}


def _differences(draft: Draft, venue: Venue) -> dict[str, str]:
    """The values that a yes to the venue would set."""
    domain, differences = DOMAINS[venue.domain], {}
    for slot in domain.search:
        wish, fact = draft.value(slot, domain.name), venue.facts.get(slot, "")
        if domain.slots[slot] is Kind.TIME or not (wish or slot in domain.required):
            continue
        if fold(wish or "") != fold(fact):
            date = parse_date(fact, today=draft.world.now.date()) if slot == "day" else None
            differences[slot] = date.isoformat() if date else fact
    return differences
