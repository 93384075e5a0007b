"""Whether the user asked for a booking. The policy's `book` is never proof of that."""

import re

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold
from dora.dialogue.understanding.intents import forbids_booking

_BARE_YES = re.compile(r"(?!book|reserve)\w+(?: please| pls| thanks| then)?")
_RETHINKING = re.compile(r"\b(?:instead|change|rather|switch)\b")
_NEEDING = re.compile(
    r"\b(?:(?:i|we)(?: will|ll| would|d| just| also)* (?:need|want|like|take)|lets (?:do|go with))"
    r" (?!to (?:know|see|check|find|ask))"
)
_ENQUIRING = re.compile(
    r"\b(?:availab\w+|if|whether|look\w*|find|maybe|might|think\w*|info\w*|later)\b"
)
_ABOUT_A_VENUE = (Act.INFORM, Act.RECOMMEND, Act.OFFERBOOK, Act.REQUEST, Act.BOOK)
_MOVING_ON = {Intent.ANOTHER, Intent.EARLIER, Intent.LATER}


def note_consent(draft: Draft) -> None:
    """A wish to book lasts until it is met or withdrawn."""
    if not DOMAINS[draft.domain].booking:
        return
    if _withdraws(draft):
        draft.wanted = [domain for domain in draft.wanted if domain != draft.domain]
    elif _asks(draft) or _agrees(draft) or _orders_by_telling(draft) or _orders_by_asking(draft):
        draft.consents = True
        draft.wanted = list(dict.fromkeys((*draft.wanted, draft.domain)))


def objects(draft: Draft) -> bool:
    """Whether the turn is a no, and not only an answer that begins with one."""
    domain = DOMAINS[draft.domain]
    known = draft.before.belief.get(domain.name, {})
    said = draft.among(draft.said, tuple(domain.slots))
    answers = said and all(slot in domain.details and slot not in known for slot in said)
    return Intent.DECLINE in draft.intents and not (answers and draft.followed(Act.REQUEST))


def _withdraws(draft: Draft) -> bool:
    if forbids_booking(draft.text) or Intent.CANCEL in draft.intents:
        return True
    goes_on = draft.intents & {Intent.BOOK, *_MOVING_ON} or draft.said
    return bool(draft.intents & {Intent.DECLINE, Intent.BYE}) and not goes_on


def _asks(draft: Draft) -> bool:
    """A bare yes asks for nothing by itself."""
    bare = (
        Intent.AFFIRM in draft.intents and not draft.said and _BARE_YES.fullmatch(fold(draft.text))
    )
    return Intent.BOOK in draft.intents and not bare


def _agrees(draft: Draft) -> bool:
    """A yes to an offer to book, the details that it needs, or asking for its reference."""
    domain, intents = DOMAINS[draft.domain], draft.intents
    asked = {slot for _, slot in draft.requests}
    if not draft.among(draft.said | set(draft.invalid), domain.details):
        return _says_yes(draft, asked)
    if Intent.AFFIRM in intents or "reference" in asked:
        return True
    questioned = any(
        action.act is Act.REQUEST and action.domain == domain.name and action.slot in domain.booking
        for action in draft.before.last_actions
    )
    searched = set(draft.among(draft.said, domain.search)) - {"day", "name"}
    moved = domain.timetabled and draft.among(draft.changed, ("day",)) and not draft.accepted
    amends = Intent.CHANGE in intents or _RETHINKING.search(fold(draft.text))
    searches_on = searched or moved or amends
    offered = draft.followed(Act.OFFERBOOK)
    invited = questioned or draft.followed(Act.NOBOOK) or (offered and not searches_on)
    return invited and not objects(draft)


def _says_yes(draft: Draft, asked: set[str]) -> bool:
    domain, intents = DOMAINS[draft.domain], draft.intents
    if draft.among(draft.changed, domain.search) and not draft.accepted:
        return False
    awaited = domain.name in draft.wanted and not draft.held(domain.name)
    if "reference" in asked and not draft.held(domain.name):
        spoken_of = draft.followed(*_ABOUT_A_VENUE) and domain.name in draft.focus
        return awaited or (Intent.AFFIRM in intents and spoken_of)
    # A yes to "anything else?" is no yes to a booking.
    closed = Intent.THANKS in intents or Action(GENERAL, Act.REQMORE) in draft.before.last_actions
    aside = asked - {"reference"} or intents & {Intent.AMENITY, *_MOVING_ON}
    invited = draft.followed(Act.OFFERBOOK) or (awaited and not closed)
    return invited and Intent.AFFIRM in intents and not aside


def _orders_by_telling(draft: Draft) -> bool:
    """ "I need it for two on Friday", of a venue that they know, name or leave to us."""
    domain, words = DOMAINS[draft.domain], fold(draft.text)
    if not draft.among(draft.said, domain.details) or draft.held(domain.name):
        return False
    searches_on = set(draft.among(draft.changed, domain.search)) - {"name"}
    known = domain.name in draft.before.focus and not draft.switched and not searches_on
    chosen = known or (domain.name, "name") in draft.said or leaves_it_to_us(draft)
    doubts = _ENQUIRING.search(words) or draft.intents & {Intent.CHANGE, *_MOVING_ON}
    enquires = Intent.AMENITY in draft.intents or any(s != "reference" for _, s in draft.requests)
    return bool(chosen and _NEEDING.search(words) and not doubts and not enquires)


def leaves_it_to_us(draft: Draft) -> bool:
    """ "You pick", or "I don't mind" from somebody who has already said what they want."""
    slots = DOMAINS[draft.domain].search
    said = draft.among(draft.said, slots)
    indifferent = said and not any(map(draft.value, said))
    return draft.defers or bool(indifferent and any(map(draft.value, slots)))


def _orders_by_asking(draft: Draft) -> bool:
    """A taxi is not searched for, so to ask for one is to order it; but not to ask its fare."""
    domain = DOMAINS[draft.domain]
    enquires = Intent.AMENITY in draft.intents or (domain.name, "price") in draft.requests
    if domain.search or enquires:
        return False
    begins = draft.switched and not draft.requests and not draft.held(domain.name)
    return begins or bool(draft.among(draft.said | set(draft.invalid), domain.details))
