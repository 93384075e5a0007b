"""From a belief state to a search of the catalogue."""

from collections.abc import Iterable

from dora.dialogue.lexicon import Lexicon
from dora.dialogue.schema import DOMAINS, DONTCARE, Kind
from dora.dialogue.state import Belief
from dora.dialogue.venues import Query


def query_for(
    domain: str, belief: Belief, lexicon: Lexicon, excluded: Iterable[tuple[str, str, str]] = ()
) -> Query:
    """The domain's search. A name picks its venue, whatever else was asked for before it."""
    slots = belief.get(domain, {})
    wanted = {s: slots[s] for s in DOMAINS[domain].search if slots.get(s, DONTCARE) != DONTCARE}
    if "name" in wanted:
        return Query(domain, {"name": spelt(domain, "name", wanted["name"], lexicon)})
    refused: dict[str, tuple[str, ...]] = {}
    for owner, slot, value in excluded:
        if owner == domain:
            refused[slot] = (*refused.get(slot, ()), spelt(domain, slot, value, lexicon))
    constraints = {slot: spelt(domain, slot, value, lexicon) for slot, value in wanted.items()}
    return Query(domain, constraints, refused)


def spelt(domain: str, slot: str, value: str, lexicon: Lexicon) -> str:
    """A belief's value as the catalogue spells it, if the catalogue has it."""
    if DOMAINS[domain].slots.get(slot) is not Kind.TERM:
        return value
    meanings = lexicon.resolve((domain, slot), value)
    return meanings[0] if len(meanings) == 1 else value
