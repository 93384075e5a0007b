"""The facts that a reply may give, with their values."""

from collections.abc import Iterator, Mapping, Sequence

from dora.dialogue.actions import Act, Action
from dora.dialogue.draft import Draft
from dora.dialogue.schema import DOMAINS, Kind
from dora.dialogue.venues import Venue

_TELLING = (Act.INFORM, Act.RECOMMEND, Act.OFFERBOOK, Act.BOOK, Act.UNKNOWN)
_FIRM_TELLING = (Act.UNKNOWN, Act.NOBOOK, Act.RECALL, Act.INVALID)
_STAND_INS = {"openhours": ("opens", "closes"), "price": ("pricerange",), "pricerange": ("price",)}


def true_facts(draft: Draft, actions: Sequence[Action], firm: Sequence[Action]) -> Iterator[Action]:
    """`firm` is the rest of the reply, which decides how much else there is room for."""
    domain = DOMAINS[draft.domain]
    telling = [action for action in actions if action.act in _TELLING and action.slot]
    told: dict[str, Act] = {}
    for action in telling:
        if action.domain == domain.name and action.slot:
            told.setdefault(domain.label if action.slot == "name" else action.slot, action.act)
    asked = [slot for owner, slot in draft.requests if owner == domain.name and slot != "reference"]
    answers = {column for slot in asked for column in (slot, *_columns(domain.name, slot))}
    listing = any(a.act is Act.SELECT and a.slot == domain.label for a in firm)
    # After these, "it" would not be the venue in hand.
    other = any(
        a.act in (Act.NOOFFER, Act.CANCEL) or (a.act is Act.ALTERNATIVE and a.slot == domain.label)
        for a in firm
    )
    # Nor is there an "it" while the user is still being asked which they want.
    choosing = any(a.act is Act.REQUEST and a.slot in domain.search for a in firm)
    if not other:
        told = {s: act for s, act in told.items() if s in answers or _has_room(draft, s, firm)}
        if "phone" in told and not domain.search and not draft.booking:  # say whose it is
            told = {domain.label: Act.INFORM} | told
        if count := _count(draft, told):
            yield from count
            told = {
                s: act for s, act in told.items() if s not in domain.search or _is_own(s, draft)
            }
        if draft.venue and not listing and (domain.name in draft.focus or not choosing):
            named = domain.name in draft.focus or domain.label in told
            if "type" not in asked and _type_is_idle(draft.venue, told):
                told.pop("type")
            for slot, act in told.items():
                if slot in asked:
                    yield from answer(draft.venue, slot)
                elif slot in draft.venue.facts and (named or slot in answers):
                    new = act is Act.RECOMMEND and slot == domain.label and draft.searching
                    act = Act.RECOMMEND if new and not draft.value("name") else Act.INFORM
                    yield Action(domain.name, act, slot, draft.venue.facts[slot])
    for action in telling:  # a question about a venue of another domain
        elsewhere = action.domain != domain.name and action.slot != "reference"
        venue = draft.in_focus(action.domain) if elsewhere else None
        if venue and action.slot and (action.domain, action.slot) in draft.requests:
            yield Action(venue.domain, Act.INFORM, DOMAINS[venue.domain].label, venue.label)
            yield from answer(venue, action.slot)


def answer(venue: Venue, slot: str) -> list[Action]:
    known = [column for column in _columns(venue.domain, slot) if column in venue.facts]
    facts = [Action(venue.domain, Act.INFORM, column, venue.facts[column]) for column in known]
    return facts or [Action(venue.domain, Act.UNKNOWN, slot)]


def _columns(domain: str, slot: str) -> tuple[str, ...]:
    """The columns that answer a question about the slot."""
    known = DOMAINS[domain].columns
    if slot in ("name", "id"):
        return (DOMAINS[domain].label,)
    return (slot,) if slot in known else tuple(s for s in _STAND_INS.get(slot, ()) if s in known)


def _type_is_idle(venue: Venue, told: Mapping[str, Act]) -> bool:
    """As in "The Toy Museum is a museum"."""
    obvious = "type" in told and venue.facts.get("type", "").lower() in venue.label.lower()
    return obvious and told.keys().isdisjoint(("stars", "pricerange"))


def _has_room(draft: Draft, slot: str, firm: Sequence[Action]) -> bool:
    """Whether a fact that nobody asked for belongs in this reply."""
    domain = DOMAINS[draft.domain]
    if draft.booking:
        return slot not in (*domain.search, "choice")
    if not domain.search and domain.booking:  # no car comes until it is ordered
        ordering = any(action.act is Act.REQUEST for action in firm)
        return slot == "phone" and ordering and not draft.followed(Act.INFORM)
    if firm and all(action.act is Act.UNKNOWN for action in firm):
        return slot == "phone"
    asking = {action.slot for action in firm if action.act in (Act.REQUEST, Act.SELECT)}
    if asking & {*domain.search, domain.label}:
        return slot == "choice"
    if any(action.act in (*_FIRM_TELLING, Act.OFFERBOOK) and action.slot for action in firm):
        return False
    if asking or any(action.act in _FIRM_TELLING for action in firm):
        return slot != "choice" and (
            draft.searching or (slot == domain.label and bool(draft.requests))
        )
    return True


def _count(draft: Draft, told: Mapping[str, Act]) -> list[Action]:
    """The number of matches, described only by what they all share."""
    domain, shared = DOMAINS[draft.domain], draft.query().constraints
    count = draft.matches[domain.name].count
    settled = "name" in shared or draft.accepted or draft.passed or draft.requests
    if "choice" not in told or count < 2 or settled or draft.unclear or not draft.searching:
        return []
    slots = [slot for slot in told if slot in shared and domain.slots[slot] is not Kind.TIME]
    values = {"choice": str(count)} | {slot: shared[slot] for slot in slots}
    return [Action(domain.name, Act.INFORM, slot, value) for slot, value in values.items()]


def _is_own(slot: str, draft: Draft) -> bool:
    """Whether a searched slot, told beside a count, is plainly about the one venue."""
    return slot == "name" or DOMAINS[draft.domain].slots[slot] is Kind.TIME
