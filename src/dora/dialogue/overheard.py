"""The state after a reply that somebody else gave, as when a corpus's clerk is replayed."""

import datetime as dt
from collections.abc import Sequence

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.frozen import replace
from dora.dialogue.lexicon import Lexicon
from dora.dialogue.pending import Offer
from dora.dialogue.schema import WEEKDAYS, Kind
from dora.dialogue.state import EITHER, State
from dora.dialogue.text import fold
from dora.dialogue.venues import Query, Venue
from dora.dialogue.world import World


def told(
    own: State, actions: Sequence[Action], named: tuple[str, str] | None, world: World
) -> State:
    """What the user never heard does not count. A venue that misses the search is an offer."""
    # A booking whose reference the user was not given is still awaited.
    untold = _booked(own.last_actions) - _booked(actions)
    untold -= {action.domain for action in actions if action.slot == "car"}  # a ride needs none
    wanted = tuple(dict.fromkeys((*own.wanted, *sorted(untold))))
    state = replace(
        own, last_actions=tuple(actions), offered=(), pending=None, stalled=0, wanted=wanted
    )
    if any(action.act is Act.OFFERBOOK for action in actions):
        state = replace(state, checking="")
    state = replace(state, doubted=False)  # the clerk's own questions have settled any doubt
    acts = {action.act for action in own.last_actions if action.domain == own.domain}
    venue = (
        _named_venue(own, *named, world, refused=Act.NOOFFER in acts)
        if named and named[0] in world.sizes
        else None
    )
    if not venue:
        # With no match, and no other venue or question, the nearest is all that a yes can mean.
        stands = Act.ALTERNATIVE in acts and all(a.act is not Act.REQUEST for a in actions)
        return replace(state, offered=own.offered, pending=own.pending) if stands else state
    state = state.focused(venue.domain, venue.id)
    if venue.domain == own.domain and (differences := _differences(own, venue, world)):
        return replace(state, offered=(venue.id,), pending=Offer(differences))
    return state


def _named_venue(
    state: State, name: str, label: str, world: World, *, refused: bool
) -> Venue | None:
    domain = world.schema[name]
    wanted = {domain.label: label if domain.timetabled else _as_listed(name, label, world.lexicon)}
    rows = world.catalogue.search(Query(name, wanted), limit=16).venues
    venue = min(rows, key=lambda row: len(_differences(state, row, world)), default=None)
    # Nobody can tell from a departure's id that it runs elsewhere, so a yes is not to its route.
    wrong = venue and any(state.value(slot, name) for slot in _differences(state, venue, world))
    return None if domain.timetabled and wrong and not refused else venue


def _as_listed(domain: str, said: str, lexicon: Lexicon) -> str:
    """A clerk may misspell a name, or add to it: "the Byard Art museum"."""
    slot = (domain, "name")
    marked = (said[mark.start : mark.end] for mark in lexicon.mark(said) if mark.slot == slot)
    meanings = (lexicon.resolve(slot, phrase) for phrase in (said, *marked))
    clear = next((found[0] for found in meanings if len(found) == 1), None)
    return clear or lexicon.nearest(slot, said) or said


def _booked(actions: Sequence[Action]) -> set[str]:
    return {
        a.domain
        for a in actions
        if a.slot == "reference" and a.act is not Act.REQUEST and a.domain != GENERAL
    }


def _differences(state: State, venue: Venue, world: World) -> dict[str, str]:
    """The values that a yes to the venue would set."""
    domain, differences = world.schema[venue.domain], {}
    for slot in domain.search:
        wish, fact = state.value(slot, domain.name), venue.facts.get(slot, "")
        if domain.slots[slot] is Kind.TIME or not (wish or slot in domain.required):
            continue
        if fold(fact) not in map(fold, (wish or "").split(EITHER)):
            days = (WEEKDAYS.index(fact) - world.today.weekday()) % 7 if slot == "day" else None
            differences[slot] = fact if days is None else str(world.today + dt.timedelta(days))
    return differences
