"""States in the standard scores' conventions, and the active domain that they imply."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from dora.dialogue.schema import DOMAINS, DONTCARE
from dora.dialogue.state import Belief
from dora.evaluation.corpus.spellings import clock_time, venue_type

ScoredState = Mapping[str, Mapping[str, str]]
"""Domain to slot to value, with MultiWOZ 2.2's slot names and no `dontcare`."""

BOOKING_NAMES = {
    (domain.name, slot): f"book{slot}"
    for domain in DOMAINS.values()
    for slot in domain.booking
    if domain.search and slot not in domain.search
}
_UNSCORED = {("taxi", "day")}
_SLOT_NAMES = {"arriveby": "arrive", "leaveat": "leave"}
# Of the public evaluator's respellings, those that decide dialogues in published predictions.
_FOODS = {"english": "british", "brazilian": "portuguese", "portugese": "portuguese"}
_NAMES = {
    "christ college": "christ's college",
    "restaurant 2 two": "restaurant two two",
    # These two lead away from the table's spelling, so a search for either venue finds nothing.
    "the junction": "junction theatre",
    "parkside pools": "parkside swimming pool",
}


def standard_state(belief: Belief) -> dict[str, dict[str, str]]:
    """One of our belief states. Its order stays, because the active domain depends on it."""
    state = {
        domain: {
            BOOKING_NAMES.get((domain, slot), slot): value
            for slot, value in slots.items()
            if value != DONTCARE and (domain, slot) not in _UNSCORED
        }
        for domain, slots in belief.items()
    }
    return {domain: slots for domain, slots in state.items() if slots}


@lru_cache(maxsize=256)
def slot_name(name: str) -> str:
    name = name.lower().replace(" ", "")
    return _SLOT_NAMES.get(name, name)


def slot_value(slot: str, value: str) -> str:
    match slot:
        case "type":
            return venue_type(value)
        case "name" | "departure" | "destination":
            name = value.strip().lower().replace(" & ", "&").replace("&", " and ")
            name = name.replace(" '", "'")
            return _NAMES.get(name, name)
        case "food":
            food = value.strip().lower()
            return _FOODS.get(food, food)
        case "parking" | "internet":
            return "yes" if value == "free" else value
        case "arrive" | "leave" | "time":
            return clock_time(value)
    return value


def active_domains(states: Sequence[ScoredState]) -> list[tuple[str, ...]]:
    """Each turn's domain, if it has one yet: it follows the state's changes."""
    active: list[tuple[str, ...]] = []
    current = None
    previous: ScoredState = {}
    changed_before: list[str] = []
    for state in states:
        changed = [d for d in state if not state[d].items() <= previous.get(d, {}).items()]
        if changed and current not in changed:
            current = max(changed, key=lambda domain: len(state[domain]))
        elif not changed and len(changed_before) > 1:
            current = next((d for d in changed_before if d in state and d != current), current)
        active.append((current,) if current else ())
        previous, changed_before = state, changed
    return active
