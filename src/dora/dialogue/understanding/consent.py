"""Whether the user asked for a booking. The policy's `book` is never proof of that."""

import re

from dora.dialogue.actions import Act
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent, Tracked
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold

_NOT = r"\b(?:dont|do not|not|never|no need to|wont|without|hold off(?: on)?) (?:\w+ ){0,3}?"
_NOT_BOOKING = re.compile(rf"{_NOT}(?:book|booking|reserve|reserving|reservation)\b")
_NOT_CANCELLING = re.compile(r"\b(?:dont|do not|not|never|no need to) (?:want to |need to )?cancel")
_AFRESH = re.compile(r"start|reset|scratch$|fresh|everything|\ball\b|new search|again")
_CLAUSES = re.compile(r"[,.;!?]|\b(?:but|so|just|please|if not)\b", re.IGNORECASE)
# All that a checkpoint with no intent head can be told.
_PLAIN = {
    Intent.AFFIRM: re.compile(r"^(?:yes|yeah|yep|sure|ok|okay|please do|go ahead)\b"),
    Intent.DECLINE: re.compile(r"^(?:no|nope|nah)\b"),
    Intent.GREET: re.compile(r"^(?:hi|hello|hey)\b"),
    Intent.THANKS: re.compile(r"\bthank"),
    Intent.BYE: re.compile(r"\b(?:good)?bye\b"),
}


def heard_intents(text: str, tracked: Tracked) -> set[Intent]:
    """The tracker's intents. A plain "don't" always stops a booking or a cancellation."""
    if tracked.intents is None:
        intents = {intent for intent, words in _PLAIN.items() if words.search(fold(text))}
    else:
        intents = set(tracked.intents)
    clauses = [fold(clause) for clause in _CLAUSES.split(text)]
    if any(_NOT_BOOKING.search(clause) for clause in clauses):
        intents = intents - {Intent.BOOK, Intent.AFFIRM, Intent.CHANGE} | {Intent.DECLINE}
    if any(_NOT_CANCELLING.search(clause) for clause in clauses):
        intents -= {Intent.CANCEL, Intent.AFFIRM}
    if any(update.span for update in tracked.updates.values()):
        if not _AFRESH.search(fold(text)):  # "scrap that, make it Friday"
            intents.discard(Intent.RESTART)
        if Intent.CHANGE in intents:
            intents.discard(Intent.CANCEL)
    return intents


def note_consent(draft: Draft) -> None:
    domain, intents = DOMAINS[draft.domain], draft.intents
    if not domain.booking:
        return
    details = draft.among(draft.said | set(draft.invalid), own_details(domain.name))
    forbids = any(_NOT_BOOKING.search(fold(clause)) for clause in _CLAUSES.split(draft.text))
    leaving = intents & {Intent.DECLINE, Intent.BYE} and not draft.among(
        draft.said, (*domain.slots,)
    )
    moves_on = intents & {Intent.ANOTHER, Intent.EARLIER, Intent.LATER}
    if (
        forbids
        or Intent.CANCEL in intents
        or (leaving and not moves_on and Intent.BOOK not in intents)
    ):
        draft.wanted = [name for name in draft.wanted if name != domain.name]
        return
    asked = {slot for _, slot in draft.requests}
    questioned = any(
        action.act is Act.REQUEST and action.slot in domain.booking and action.domain == domain.name
        for action in draft.before.last_actions
    )
    offered = draft.followed(Act.OFFERBOOK)
    aside = asked - {"reference"} or draft.among(draft.changed, domain.search) or moves_on
    invited = offered or questioned or draft.followed(Act.NOBOOK)
    objects = (
        Intent.DECLINE in intents
        or draft.among(draft.said, domain.search)
        and offered
        and Intent.AFFIRM not in intents
        and not draft.among(draft.said, ("day", "name"))
    )
    draft.consents = bool(
        Intent.BOOK in intents
        or (offered and Intent.AFFIRM in intents and not aside and Intent.AMENITY not in intents)
        or (details and invited and not objects)
        or (details and (Intent.AFFIRM in intents or "reference" in asked))
        # A taxi is not searched for, so to ask for one is to order it.
        or (
            not domain.search
            and (details or (draft.switched and not asked and not draft.held(domain.name)))
        )
    )
    if draft.consents and domain.name not in draft.wanted:
        draft.wanted.append(domain.name)


def own_details(domain: str) -> tuple[str, ...]:
    """The slots that only a booking needs."""
    return tuple(slot for slot in DOMAINS[domain].booking if slot not in DOMAINS[domain].search)
