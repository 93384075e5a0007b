"""The booking desk: books only what the user asked for, and says what really happened."""

from collections.abc import Sequence

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking, Order, Refusal
from dora.dialogue.control.asides import has_business
from dora.dialogue.control.changes import change
from dora.dialogue.control.held import cancel, outcome, recall
from dora.dialogue.control.orders import missing, order_of, read_order
from dora.dialogue.control.refusals import refuse
from dora.dialogue.control.repair import is_blind, next_question
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS
from dora.dialogue.understanding.consent import leaves_it_to_us, objects

_CONCERNS = {Intent.BOOK, Intent.CHANGE, Intent.CANCEL, Intent.RECALL, Intent.EARLIER, Intent.LATER}


def booking_desk(draft: Draft, policy: Sequence[Action]) -> list[Action]:
    """Nothing, if the turn is not about a booking."""
    domain = DOMAINS[draft.domain]
    guessed = any(action.act is Act.BOOK and action.domain == domain.name for action in policy)
    concerned = (
        draft.intents & _CONCERNS
        or draft.among(draft.said | set(draft.invalid), domain.booking)
        or any(slot == "reference" for _, slot in draft.requests)
        or domain.name in draft.wanted
        or draft.before.proposal
    )
    withdrawn = domain.name in draft.before.wanted and not concerned and not draft.requests
    if withdrawn and draft.intents & {Intent.DECLINE, Intent.BYE} == {Intent.DECLINE}:
        return [Action(GENERAL, Act.NOBOOK), Action(GENERAL, Act.REQMORE)]
    if reminder := _unconfirmed(draft):
        return reminder
    if not concerned and not guessed:
        return []
    # A replica may have died after the ledger's commit, and before the state was saved.
    if done := draft.world.ledger.recorded(draft.origin):
        return outcome(draft, Act(done[0]), done[1])
    return cancel(draft) or recall(draft) or change(draft) or _book(draft, guessed=guessed)


def _unconfirmed(draft: Draft) -> list[Action]:
    """Somebody who only thanks us for a read-back may believe that it is booked."""
    read_back = Action(draft.domain, Act.OFFERBOOK, "day") in draft.before.last_actions
    parting = draft.intents and draft.intents <= {Intent.THANKS, Intent.BYE}
    if not read_back or not parting or draft.before.proposal or has_business(draft):
        return []
    if Intent.BYE in draft.intents or not draft.venue or missing(draft):
        return [Action(GENERAL, Act.NOBOOK)]
    return _confirm(draft, order_of(draft, draft.venue))


def _book(draft: Draft, *, guessed: bool) -> list[Action]:
    domain, venue = DOMAINS[draft.domain], draft.venue
    if not domain.booking:
        asked = Intent.BOOK in draft.intents and not draft.said and not draft.switched
        return [Action(domain.name, Act.NOBOOK)] if asked and not draft.requests else []
    browsing = Intent.LIST in draft.intents and domain.search
    if not venue or draft.invalid or draft.unclear or browsing:
        return []
    details = draft.among(draft.said, domain.details)
    if domain.name not in draft.wanted:
        hinted = (guessed or details) and Intent.DECLINE not in draft.intents
        hinted = hinted and (details or not draft.held(domain.name)) and not is_blind(draft)
        return _confirm(draft, order_of(draft, venue)) if hinted and not missing(draft) else []
    acts = draft.consents or details or draft.searching
    if not acts and draft.intents & {Intent.THANKS, Intent.AMENITY}:
        return []
    if is_blind(draft) and not draft.followed(Act.REQUEST) and (question := next_question(draft)):
        return question
    if draft.followed(Act.SELECT) and draft.before.offered and not draft.searching:
        draft.intents.add(Intent.LIST)  # "book it" does not say which
        draft.passed = []
        return []
    unheard = draft.before.focus.get(domain.name) != venue.id
    if slots := missing(draft):
        questions = [Action(domain.name, Act.REQUEST, slot) for slot in slots]
        if not unheard or not domain.search or "leave" in slots:
            return questions
        draft.focus[domain.name] = venue.id
        times = ["leave", "arrive"] * domain.timetabled
        wishes = [slot for slot in draft.among(draft.said, domain.search) if slot != "day"]
        told = [s for s in dict.fromkeys((domain.label, *wishes, *times)) if s in venue.facts]
        return [*(Action(domain.name, Act.INFORM, s, venue.facts[s]) for s in told), *questions]
    order = order_of(draft, venue)
    picked = draft.accepted or (domain.name, "name") in draft.said or leaves_it_to_us(draft)
    picked = picked or bool(draft.said and not draft.changed and draft.followed(Act.REQUEST))
    timed = domain.timetabled and draft.among(draft.changed, domain.search)
    if not draft.consents and (objects(draft) or not (details or picked or timed)):
        return _confirm(draft, order) if draft.searching or details else []
    if is_blind(draft):  # they have neither chosen a venue nor heard of one
        return _confirm(draft, order)
    # The details of an earlier booking may not be those of this one.
    if draft.held(domain.name) and not details and not _has_heard_details(draft):
        return _confirm(draft, order)
    return _write(draft, order)


def _write(draft: Draft, order: Order) -> list[Action]:
    result: Booking | Refusal = draft.world.ledger.book(order, draft.origin)
    if isinstance(result, Refusal):
        return refuse(draft, order, result)
    return outcome(draft, Act.BOOK, result)


def _confirm(draft: Draft, order: Order) -> list[Action]:
    if any(b.venue_id == order.venue.id and b.details == order.details for b in draft.held()):
        return [Action(GENERAL, Act.REQMORE)]
    draft.focus[draft.domain] = order.venue.id
    return read_order(draft, Act.OFFERBOOK, order)


def _has_heard_details(draft: Draft) -> bool:
    told = (a for a in draft.before.last_actions if a.act in (Act.OFFERBOOK, Act.NOBOOK))
    return any(action.slot == "day" for action in told)
