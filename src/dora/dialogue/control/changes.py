"""Changing a booking. Until the ledger takes a change, the belief state keeps the old details."""

import re

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking, Refusal
from dora.dialogue.control.held import named_bookings, outcome
from dora.dialogue.control.orders import missing, order_of, read_booking, read_order
from dora.dialogue.control.refusals import refuse
from dora.dialogue.control.repair import impossible
from dora.dialogue.draft import AMENDS, Draft
from dora.dialogue.model import Intent
from dora.dialogue.numbers import digits
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold
from dora.dialogue.understanding.counts import BARE_CHANGE, DINNER_HOURS

_AGREEING = re.compile(r"y|ok|sure|go |do |please do|fine|correct|that")
_THEIR_BOOKING = re.compile(
    r"\b(?:change|move|amend|alter) (?:my|our) (?:\w+ )?(?:book|reserv|table)"
)
_SPOKEN_OF = {
    **dict.fromkeys(("time", "leave"), re.compile(r"\b(?:time|later|earlier)\b")),
    "day": re.compile(r"\b(?:day|date)\b"),
    "stay": re.compile(r"\b(?:nights|longer|shorter|extend)\b"),
    "people": re.compile(r"\b(?:people|party|guests|numbers)\b"),
}


def change(draft: Draft) -> list[Action]:
    domain, intents = DOMAINS[draft.domain], draft.intents
    amending = [b for b in draft.held() if b.reference == draft.before.proposal.get(AMENDS)]
    amending = [] if draft.switched else amending
    held = amending or named_bookings(draft) or draft.held(domain.name)
    if not draft.bookings and not draft.before.belief and _THEIR_BOOKING.search(fold(draft.text)):
        return [Action(GENERAL, Act.RECALL)]
    if not held or (domain.name in draft.before.wanted and not amending):
        return []
    booking = held[-1]
    on_it = draft.before.focus.get(domain.name, booking.venue_id) == booking.venue_id
    wishes = draft.among(draft.said | set(draft.invalid), domain.booking)
    searched = draft.among(draft.changed, domain.search)
    moved = domain.timetabled and on_it and intents & {Intent.EARLIER, Intent.LATER}
    sure = bool(amending and (wishes or draft.accepted)) or (Intent.CHANGE in intents and on_it)
    # "Book it" is no answer to "Shall I change it?"
    asked = amending and draft.followed(Act.OFFERBOOK) and Intent.BOOK in intents
    if asked and not (Intent.CHANGE in intents or _AGREEING.match(fold(draft.text))):
        return _amend(draft, booking, sure=False, moved=draft.accepted)
    if not sure and not moved and _is_new_business(draft, booking, on_it=on_it):
        return []
    if searched and not domain.timetabled and not draft.accepted and "name" not in searched:
        return []
    if not (sure or wishes or moved or draft.consents or Intent.CHANGE in intents):
        return []
    draft.wanted = [name for name in draft.wanted if name != domain.name]
    _restore(draft, booking, keep=wishes)
    sure = sure and not _is_vague(draft, wishes)
    return _amend(
        draft,
        booking,
        sure=sure and ("name" not in searched or draft.accepted),
        moved=bool(searched or moved or draft.accepted),
    )


def _spoken_of(draft: Draft) -> str:
    """The detail that the user wants to change without saying to what, or else "change"."""
    slots = (slot for slot, words in _SPOKEN_OF.items() if words.search(fold(draft.text)))
    return next((slot for slot in slots if slot in DOMAINS[draft.domain].booking), "change")


def _is_vague(draft: Draft, wishes: list[str]) -> bool:
    """ "Make it 8" may be the time or the party, unless it answers a question about one."""
    bare = BARE_CHANGE.search(digits(fold(draft.text)))
    if not bare or int(bare["number"]) not in DINNER_HOURS:
        return False
    if not {"time", "people"} <= {*DOMAINS[draft.domain].booking}:
        return False
    asked = {action.slot for action in draft.before.last_actions if action.act is Act.REQUEST}
    return asked.isdisjoint(wishes) and bool(bare["verb"] or "change" in asked)


def _is_new_business(draft: Draft, booking: Booking, *, on_it: bool) -> bool:
    """Whether the turn is about a further booking, and not about this one."""
    domain = DOMAINS[draft.domain]
    if Intent.CHANGE in draft.intents and draft.among(draft.said, domain.details):
        return False
    elsewhere = draft.focus.get(domain.name) != booking.venue_id
    another_day = draft.consents and draft.dates.get(domain.name, booking.date) != booking.date
    another_route = bool(draft.among(draft.changed, domain.required))
    if another_route and not domain.search:  # the old journey's times are not this one's
        for slot in {"leave", "arrive"}.difference(draft.among(draft.said, domain.booking)):
            draft.drop((domain.name, slot))
    confirmed = draft.followed(Act.OFFERBOOK) and draft.consents
    return (
        elsewhere
        or another_day
        or another_route
        or confirmed
        or Intent.ANOTHER in draft.intents
        or not on_it
    )


def _amend(draft: Draft, booking: Booking, *, sure: bool, moved: bool) -> list[Action]:
    domain = DOMAINS[booking.domain]
    venue = draft.in_focus() if moved else draft.world.catalogue.venue(booking.venue_id)
    draft.proposal[AMENDS] = booking.reference
    if draft.invalid or not venue:
        return impossible(draft)
    if slots := missing(draft):
        return [Action(domain.name, Act.REQUEST, slot) for slot in slots]
    order = order_of(draft, venue)
    if (venue.id, order.date, order.details) == (booking.venue_id, booking.date, booking.details):
        actions = read_booking(draft, Act.RECALL, booking)
        if Intent.CHANGE in draft.intents and not draft.among(draft.said, domain.booking):
            return [*actions, Action(domain.name, Act.REQUEST, _spoken_of(draft))]
        del draft.proposal[AMENDS]
        return actions
    wished = {slot: order.details[slot] for slot in order.details} | {"day": order.date.isoformat()}
    if sure:
        result = draft.world.ledger.change(booking.reference, order, draft.origin)
        if not isinstance(result, Refusal):
            del draft.proposal[AMENDS]
            return outcome(draft, Act.CHANGE, result)
        actions = refuse(draft, order, result, replacing=booking.reference)
    else:
        draft.offered = (venue.id,)
        actions = [
            *read_order(draft, Act.OFFERBOOK, order),
            Action(domain.name, Act.OFFERBOOK, "change"),
        ]
    if any(action.act in (Act.ALTERNATIVE, Act.OFFERBOOK) for action in actions):
        draft.proposal = wished | draft.proposal
    _restore(draft, booking, keep=[])
    draft.focus[domain.name] = booking.venue_id
    return actions


def _restore(draft: Draft, booking: Booking, *, keep: list[str]) -> None:
    """Put the booking's details back into the belief state."""
    slots = draft.belief.setdefault(booking.domain, {})
    timed = {"leave", "arrive"}.intersection(keep)
    for slot, value in booking.details.items():
        if slot in ("leave", "arrive") and timed - {slot} and slot not in keep:
            slots.pop(slot, None)
        elif slot not in keep:
            slots[slot] = value
    if "day" not in keep:
        draft.dates[booking.domain] = booking.date
