"""The truth guard: keeps the actions that the catalogue bears out, and gives them their values."""

from collections.abc import Iterator, Sequence

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS, Kind
from dora.dialogue.understanding.consent import own_details
from dora.dialogue.venues import Venue

LISTED = 3
QUESTIONS = (Act.ALTERNATIVE, Act.SELECT, Act.REQUEST, Act.OFFERBOOK, Act.REQMORE, Act.BYE)
"""The acts that can end a reply. It has one kind, and the first of these wins."""

_TELLING = (Act.INFORM, Act.RECOMMEND, Act.OFFERBOOK, Act.BOOK, Act.UNKNOWN)
_MOST_REQUESTS = 2
_STAND_INS = {"openhours": ("opens", "closes"), "price": ("pricerange",), "pricerange": ("price",)}


def truthful(draft: Draft, actions: Sequence[Action], firm: Sequence[Action]) -> list[Action]:
    """Those of `actions` that are true, and that neither repeat nor contradict the firm ones."""
    domain = DOMAINS[draft.domain]
    own = [action for action in actions if action.domain == domain.name]
    kept = [
        a
        for a in actions
        if a.domain == GENERAL and a.act in (*QUESTIONS[-2:], Act.WELCOME, Act.HANDOFF)
    ]
    kept += _questions(draft, own)
    endings = {action.act for action in (*firm, *kept)}
    ending = (
        None
        if any(a.act in QUESTIONS for a in firm)
        else next(filter(endings.__contains__, QUESTIONS), None)
    )
    kept = [action for action in kept if action.act not in QUESTIONS or action.act is ending]
    said = {(action.domain, action.slot) for action in firm if action.value}
    listing = any(a.act is Act.SELECT and a.slot == domain.label for a in (*firm, *kept))
    failed = any(
        a.act in (Act.NOOFFER, Act.CANCEL) or (a.act is Act.ALTERNATIVE and a.slot == domain.label)
        for a in firm
    )
    if not failed:
        kept += _facts(draft, own, None if listing else draft.venue, counting=not firm or listing)
    for action in actions:  # a question about a venue of another domain
        asked = (action.domain, action.slot) in draft.requests and action.act in _TELLING
        asked = asked and action.slot != "reference"
        if asked and action.domain != domain.name and (venue := draft.in_focus(action.domain)):
            kept += [Action(venue.domain, Act.INFORM, DOMAINS[venue.domain].label, venue.label)]
            kept += answer(venue, action.slot or "")
    return [action for action in dict.fromkeys(kept) if (action.domain, action.slot) not in said]


def columns(domain: str, slot: str) -> tuple[str, ...]:
    """The columns that answer a question about the slot."""
    known = DOMAINS[domain].columns
    if slot in ("name", "id"):
        return (DOMAINS[domain].label,)
    return (slot,) if slot in known else tuple(s for s in _STAND_INS.get(slot, ()) if s in known)


def answer(venue: Venue, slot: str) -> list[Action]:
    known = [column for column in columns(venue.domain, slot) if column in venue.facts]
    facts = [Action(venue.domain, Act.INFORM, column, venue.facts[column]) for column in known]
    return facts or [Action(venue.domain, Act.UNKNOWN, slot)]


def narrowing(draft: Draft, slot: str) -> tuple[str, ...]:
    """The values among which an answer about the slot would choose, if it is worth asking for."""
    domain = DOMAINS[draft.domain]
    if slot not in domain.search or slot in draft.belief.get(domain.name, {}) or slot == "name":
        return ()
    options = draft.world.catalogue.options(draft.query(), slot, limit=LISTED)
    return options if len(options) > 1 else ()


def _questions(draft: Draft, actions: Sequence[Action]) -> Iterator[Action]:
    domain, venue = DOMAINS[draft.domain], draft.venue
    undecided = domain.name not in draft.focus and len(draft.candidates) > 1
    ignored = {a.slot for a in draft.before.last_actions if a.act in (Act.REQUEST, Act.SELECT)}
    asked = 0
    for action in dict.fromkeys(Action(a.domain, a.act, a.slot) for a in actions):
        slot = action.slot or domain.label
        if action.act is Act.SELECT and slot == domain.label:
            if undecided and slot not in ignored and not draft.requests and not domain.timetabled:
                yield from (
                    Action(domain.name, Act.SELECT, slot, v.label)
                    for v in draft.candidates[:LISTED]
                )
        elif action.act in (Act.REQUEST, Act.SELECT) and slot not in own_details(domain.name):
            options = narrowing(draft, slot) if undecided and slot not in ignored else ()
            if (
                options
                and action.act is Act.SELECT
                and domain.slots[slot] is Kind.TERM
                and not asked
            ):
                asked = _MOST_REQUESTS
                yield from (Action(domain.name, Act.SELECT, slot, option) for option in options)
            elif options and asked < _MOST_REQUESTS:
                asked += 1
                yield Action(domain.name, Act.REQUEST, slot)
        # Only the desk asks for a booking's details, once the user wants one.
        elif (
            action.act in (Act.OFFERBOOK, Act.REQUEST, Act.BOOK)
            and venue
            and _bookable(draft, venue)
        ):
            yield Action(domain.name, Act.OFFERBOOK)


def _bookable(draft: Draft, venue: Venue) -> bool:
    domain = DOMAINS[venue.domain]
    declined = Intent.DECLINE in draft.intents and not draft.searching
    if not domain.booking or not domain.search or declined or draft.booking:
        return False
    return all(booking.venue_id != venue.id for booking in draft.held())


def _facts(
    draft: Draft, actions: Sequence[Action], venue: Venue | None, *, counting: bool
) -> Iterator[Action]:
    domain = DOMAINS[draft.domain]
    told = {a.slot: a.act for a in reversed(actions) if a.act in _TELLING and a.slot}
    asked = [slot for owner, slot in draft.requests if owner == domain.name and slot != "reference"]
    answers = {column for slot in asked for column in (slot, *columns(domain.name, slot))}
    shared = draft.query().constraints  # true of every match
    count = draft.matches[domain.name].count
    first = domain.name not in draft.before.focus or draft.searching
    counted = counting and "choice" in told and count > 1 and first and not asked
    counted = counted and "name" not in shared and not draft.accepted and not draft.passed
    if counted:
        yield Action(domain.name, Act.INFORM, "choice", str(count))
    named = bool(venue) and (domain.name in draft.focus or domain.label in told or "name" in told)
    if not domain.search and not asked and not draft.booking:  # no car comes until it is ordered
        told = {slot: act for slot, act in told.items() if slot in ("name", "phone")}
    for slot in reversed(told):
        if venue and slot in asked:
            yield from answer(venue, slot)
        elif venue and slot in (domain.label, "name"):
            act = Act.RECOMMEND if told[slot] is Act.RECOMMEND and draft.searching else Act.INFORM
            yield Action(domain.name, act, domain.label, venue.label)
        elif (
            venue
            and slot in venue.facts
            and (
                slot in answers
                or (named and not counted)
                or (named and slot not in domain.search)
                or (named and domain.timetabled and slot in ("leave", "arrive"))
            )
        ):
            yield Action(domain.name, Act.INFORM, slot, venue.facts[slot])
        elif counted and slot in shared and domain.slots[slot] is not Kind.TIME:
            yield Action(domain.name, Act.INFORM, slot, shared[slot])
