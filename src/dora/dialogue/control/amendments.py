"""Bookings that exist: reading them back, changing them and cancelling them."""

import re

from rapidfuzz.fuzz import ratio

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking, Refusal
from dora.dialogue.control.orders import missing, order_of, read_booking, read_order
from dora.dialogue.control.refusals import refuse
from dora.dialogue.control.repair import impossible
from dora.dialogue.draft import AMENDS, CANCELS, Draft
from dora.dialogue.model import Intent
from dora.dialogue.numbers import digits
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold

_EVERY = re.compile(r"\b(?:all|both|everything|bookings|reservations)\b")
# Without such words, the model's `cancel` only leads to a question.
_CALLING_OFF = re.compile(
    r"cancel|call\w* (?:\w+ ){0,3}off|scrap|delete|undo|remove|unbook|no longer|any ?more"
    r"|drop (?:it|that|the|my|our)|not coming|(?:cant|wont) (?:make|come|be|need)|get rid"
)
_BARE = re.compile(r"\b(?:make (?:it|that)|it to|that to) (?:[5-9]|10)(?: instead| please| then)*$")
_MOST_READ = 3
_ALSO = "also"  # in a proposal: go on to the other bookings
_NO_BOOKING = [Action(GENERAL, Act.RECALL)]


def outcome(draft: Draft, act: Act, booking: Booking) -> list[Action]:
    """Record what the ledger did, and read it back."""
    draft.booking = booking
    draft.wanted = [domain for domain in draft.wanted if domain != booking.domain]
    if act is not Act.CANCEL:
        draft.focus[booking.domain] = booking.venue_id
    return read_booking(draft, act, booking)


def cancel(draft: Draft) -> list[Action]:
    proposed = [b for b in draft.held() if b.reference == draft.before.proposal.get(CANCELS)]
    if proposed and (draft.accepted or (Intent.CANCEL in draft.intents and not draft.switched)):
        return _cancel(draft, proposed[0], more=_ALSO in draft.before.proposal)
    if Intent.CANCEL not in draft.intents:
        return []
    every = bool(_EVERY.search(fold(draft.text)))
    if draft.domain in draft.before.wanted and not draft.held(None if every else draft.domain):
        return [Action(GENERAL, Act.NOBOOK), Action(GENERAL, Act.REQMORE)]  # it was not made yet
    if not draft.held():
        return _NO_BOOKING
    meant = _named(draft) or draft.held(draft.domain)
    other_venue = (draft.domain, "name") in draft.changed and not _named(draft)
    words = fold(draft.text)
    plain = _CALLING_OFF.search(words) or any(ratio(w, "cancel") > 75 for w in words.split())
    if plain and ((len(meant) == 1 and not other_venue) or every):
        return _cancel(draft, (meant or draft.held())[-1], more=every)
    return _ask_to_cancel(draft, (meant or draft.held())[-1])


def _cancel(draft: Draft, booking: Booking, *, more: bool) -> list[Action]:
    """A request writes once, so that its retry is safe. Further bookings wait for a yes."""
    rest = [other for other in draft.held() if other != booking]
    actions = outcome(draft, Act.CANCEL, draft.world.ledger.cancel(booking.reference, draft.origin))
    if more and rest:
        draft.proposal[_ALSO] = "yes"
        actions += _ask_to_cancel(draft, rest[-1])
    return actions


def _ask_to_cancel(draft: Draft, booking: Booking) -> list[Action]:
    draft.proposal[CANCELS] = booking.reference
    return [*read_booking(draft, Act.RECALL, booking), Action(draft.domain, Act.REQUEST, "cancel")]


def recall(draft: Draft) -> list[Action]:
    asked = Intent.RECALL in draft.intents or any(s == "reference" for _, s in draft.requests)
    new = draft.among(draft.changed, DOMAINS[draft.domain].booking)
    awaited = draft.domain in draft.wanted and not draft.held()
    if not asked or new or awaited or (draft.consents and not _is_booked(draft)):
        return []
    draft.wanted = list(draft.before.wanted)
    own = [] if _EVERY.search(fold(draft.text)) else _named(draft) or draft.held(draft.domain)
    if meant := (own or draft.held())[-_MOST_READ:]:
        return [action for each in meant for action in read_booking(draft, Act.RECALL, each)]
    if draft.bookings:
        return read_booking(draft, Act.CANCEL, draft.bookings[-1])
    return [] if draft.searching else _NO_BOOKING


def _is_booked(draft: Draft) -> bool:
    return any(booking.venue_id == draft.focus.get(draft.domain) for booking in draft.held())


def change(draft: Draft) -> list[Action]:
    domain, intents = DOMAINS[draft.domain], draft.intents
    amending = [b for b in draft.held() if b.reference == draft.before.proposal.get(AMENDS)]
    amending = [] if draft.switched else amending
    held = amending or _named(draft) or draft.held(domain.name)
    if not held or (domain.name in draft.before.wanted and not amending):
        return []
    booking = held[-1]
    on_it = draft.before.focus.get(domain.name, booking.venue_id) == booking.venue_id
    wishes = draft.among(draft.said | set(draft.invalid), domain.booking)
    searched = draft.among(draft.changed, domain.search)
    moved = domain.timetabled and on_it and intents & {Intent.EARLIER, Intent.LATER}
    sure = bool(amending and (wishes or draft.accepted)) or (Intent.CHANGE in intents and on_it)
    if not sure and not moved and _is_new_business(draft, booking, on_it=on_it):
        return []
    if searched and not domain.timetabled and not draft.accepted and "name" not in searched:
        return []
    if not (sure or wishes or moved or draft.consents or Intent.CHANGE in intents):
        return []
    draft.wanted = [name for name in draft.wanted if name != domain.name]
    _restore(draft, booking, keep=wishes)
    # "Make it 8" may be the time or the party.
    vague = {"time", "people"} <= {*domain.booking} and _BARE.search(digits(fold(draft.text)))
    sure = sure and not (vague and not amending)
    return _amend(
        draft,
        booking,
        sure=sure and ("name" not in searched or draft.accepted),
        moved=bool(searched or moved or draft.accepted),
    )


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
            return [*actions, Action(domain.name, Act.REQUEST, "change")]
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


def _named(draft: Draft) -> list[Booking]:
    """The bookings whose reference or venue the text gives."""
    text = f" {fold(draft.text)} "
    quoted = [b for b in draft.held() if f" {b.reference.lower()} " in text]
    name = fold(draft.value("name") or "") if (draft.domain, "name") in draft.said else ""
    return quoted or [b for b in draft.held(draft.domain) if fold(b.venue) == name]
