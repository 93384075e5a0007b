"""Belief states, slot gates and goals, from the corpus's annotations."""

import re
from collections.abc import Mapping
from functools import lru_cache

from dora.dialogue.schema import DOMAINS, DONTCARE, Gate, Kind, Slot
from dora.dialogue.state import Belief
from dora.evaluation.corpus.dialogues import DomainGoal
from dora.evaluation.corpus.records import DomainRecord, GoalsRecord
from dora.evaluation.corpus.spellings import clock_time, venue_type

_SLOT_NAMES = {
    "leaveAt": "leave",
    "arriveBy": "arrive",
    "trainID": "id",
    "entrance fee": "price",
    "car type": "car",
}
_UNSET = frozenset({"", "none", "not mentioned"})
_INDIFFERENT = frozenset({"don't care", "dont care", "do n't care", "do not care"})


def read_labels(metadata: Mapping[str, DomainRecord], previous: Belief) -> Belief:
    """The filled slots as annotated, with domains in the order of their first mention."""
    found = {}
    for domain, record in metadata.items():
        if domain not in DOMAINS:
            continue
        slots = {}
        for part in (record.semi, record.book):
            for name, value in part.items():
                if value and isinstance(value, str) and value != "not mentioned":
                    slot, text = _SLOT_NAMES.get(name, name), value.strip().lower()
                    if text not in _UNSET and slot in DOMAINS[domain].slots:
                        slots[slot] = DONTCARE if text in _INDIFFERENT else text
        if slots:
            found[domain] = slots
    if found == previous:
        return previous  # shared, to save memory
    return {domain: found[domain] for domain in (*previous, *found) if domain in found}


def clean_belief(labels: Belief) -> Belief:
    return {
        domain: {slot: _clean(domain, slot, value) for slot, value in slots.items()}
        for domain, slots in labels.items()
    }


@lru_cache(maxsize=8192)
def _clean(domain: str, slot: str, value: str) -> str:
    """Of alternatives (`a|b`) and preferences (`a>b`), a belief holds the first."""
    value = re.split(r"(?<=.)[|>]", value)[0].strip()
    kind = DOMAINS[domain].slots[slot]
    if kind is Kind.TIME:
        return clock_time(value)
    if kind is Kind.FLAG and value == "free":
        return "yes"
    return venue_type(value) if slot == "type" else value


def slot_gates(previous: Belief, belief: Belief) -> dict[Slot, Gate]:
    """The gates that are not Copy."""
    gates = {}
    for domain in {**previous, **belief}:
        old, new = previous.get(domain, {}), belief.get(domain, {})
        for slot in {**old, **new}:
            if slot not in new:
                gates[domain, slot] = Gate.DELETE
            elif new[slot] != old.get(slot):
                gates[domain, slot] = Gate.DONTCARE if new[slot] == DONTCARE else Gate.UPDATE
    return gates


def booked_domains(metadata: Mapping[str, DomainRecord]) -> frozenset[str]:
    return frozenset(d for d, record in metadata.items() if record.book.get("booked"))


def read_goal(record: GoalsRecord) -> dict[str, DomainGoal]:
    goal = {}
    for domain in DOMAINS:
        part = getattr(record, domain)
        if part and (part.info or part.reqt or part.book):
            goal[domain] = DomainGoal(
                constraints={_SLOT_NAMES.get(s, s): value for s, value in part.info.items()},
                requests=tuple(_SLOT_NAMES.get(slot, slot) for slot in part.reqt),
                booking={s: value for s, value in part.book.items() if isinstance(value, str)},
            )
    return goal
