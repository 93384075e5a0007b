"""Guards on the intents that write to the ledger or wipe the state."""

import re

from dora.dialogue.model import Intent, Tracked
from dora.dialogue.text import fold

_NOT = r"\b(?:dont|do not|not|never|no need to|wont|without|hold off(?: on)?) (?:\w+ ){0,3}?"
_NOT_BOOKING = re.compile(rf"{_NOT}(?:book|booking|reserve|reserving|reservation)\b")
_NOT_CANCELLING = re.compile(r"\b(?:dont|do not|not|never|no need to) (?:want to |need to )?cancel")
_AFRESH = re.compile(r"start|reset|scratch$|fresh|everything|\ball\b|new search|again")
_CLAUSES = re.compile(r"[,.;!?]|\b(?:but|so|just|please|if not|why not)\b", re.IGNORECASE)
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
    if forbids_booking(text):
        intents = intents - {Intent.BOOK, Intent.AFFIRM, Intent.CHANGE} | {Intent.DECLINE}
    if _in_a_clause(_NOT_CANCELLING, text):
        intents -= {Intent.CANCEL, Intent.AFFIRM}
    if any(update.span for update in tracked.updates.values()):
        if not _AFRESH.search(fold(text)):  # "scrap that, make it Friday"
            intents.discard(Intent.RESTART)
        if Intent.CHANGE in intents:
            intents.discard(Intent.CANCEL)
    elif Intent.RECALL in intents and Intent.AFFIRM not in intents:  # "what did I book?"
        if not any(slot == "reference" for _, slot in tracked.requests):
            intents.discard(Intent.BOOK)
    return intents


def forbids_booking(text: str) -> bool:
    return _in_a_clause(_NOT_BOOKING, text)


def _in_a_clause(words: re.Pattern[str], text: str) -> bool:
    return any(words.search(fold(clause)) for clause in _CLAUSES.split(text))
