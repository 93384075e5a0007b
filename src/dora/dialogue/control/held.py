"""Bookings that exist: reading them back, and cancelling them."""

import re

from rapidfuzz.fuzz import ratio

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking
from dora.dialogue.control.asides import pending
from dora.dialogue.control.orders import read_booking
from dora.dialogue.draft import CANCELS, Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold

_EVERY = re.compile(r"\b(?:all|both|everything|bookings|reservations)\b")
# Without such words, the model's `cancel` only leads to a question.
_CALLING_OFF = re.compile(
    r"cancel|call\w* (?:\w+ ){0,3}off|scrap|delete|undo|remove|unbook|no longer|any ?more"
    r"|drop (?:it|that|the|my|our)|not coming|(?:cant|wont) (?:make|come|be|need)|get rid"
)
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
    meant = named_bookings(draft) or draft.held(draft.domain)
    other_venue = (draft.domain, "name") in draft.changed and not named_bookings(draft)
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
    if asked and awaited and not (draft.said or draft.consents) and (questions := pending(draft)):
        return [*_NO_BOOKING, *questions]
    if not asked or new or awaited or (draft.consents and not _is_booked(draft)):
        return []
    draft.wanted = list(draft.before.wanted)
    own = (
        [] if _EVERY.search(fold(draft.text)) else named_bookings(draft) or draft.held(draft.domain)
    )
    if meant := (own or draft.held())[-_MOST_READ:]:
        return [action for each in meant for action in read_booking(draft, Act.RECALL, each)]
    if draft.bookings:
        return read_booking(draft, Act.CANCEL, draft.bookings[-1])
    return [] if draft.searching else _NO_BOOKING


def _is_booked(draft: Draft) -> bool:
    return any(booking.venue_id == draft.focus.get(draft.domain) for booking in draft.held())


def named_bookings(draft: Draft) -> list[Booking]:
    """The bookings whose reference or venue the text gives."""
    text = f" {fold(draft.text)} "
    quoted = [b for b in draft.held() if f" {b.reference.lower()} " in text]
    name = fold(draft.value("name") or "") if (draft.domain, "name") in draft.said else ""
    return quoted or [b for b in draft.held(draft.domain) if fold(b.venue) == name]
