"""Guards on the intents that write to the ledger or wipe the state."""

import re

from dora.dialogue.model import Intent, Tracked
from dora.dialogue.schema import Gate
from dora.dialogue.text import fold

_NOT = (
    r"\b(?:dont|do not|not|never|no need|wont|without|hold off) (?:(?:want|wish|need|require|make"
    r"|making|ready|going|looking|interested|quite|yet|actually|really|think|have|be|to|for|in|on"
    r"|an?|any|the|that|you|i|ill|will|worry|about|bother|ask(?:ed|ing)?) ){0,5}"
)
_NOT_BOOKING = re.compile(rf"{_NOT}(?:book|booking|reserve|reserving|reservation)\b")
_NOT_CANCELLING = re.compile(r"\b(?:dont|do not|not|never|no need to) (?:want to |need to )?cancel")
_AFRESH = re.compile(
    r"(?:start|begin)\w* (?:\w+ )?(?:over|again|afresh)|restart|reset|from scratch|the beginning"
    r"|fresh start|(?:forget|clear|scrap|wipe) (?:everything|all|it all)|new search"
)
_AMENDING = re.compile(
    r"(?:amend|change|modify|alter|move) (?:that|the|my|our) (?:\w+ )?(?:book|reserv)"
)
_NO_NO = re.compile(
    r"(?:sure |ok |i )?(?:no (?:problem|worries|idea)|dunno|dont (?:know|mind|care)|not sure)\b"
)
_NOD = re.compile(r"\s*(?:ok|okay|\N{THUMBS UP SIGN})\W*", re.IGNORECASE)
_ORDER = re.compile(r"(?:(?:actually|ok|yes|please) )*(?:re)?book (?:it|that)(?: again| please)*")
_OPENS_WITH_YES = re.compile(r"(?:yes|ok|okay|sure|alright)\b|(?:please )?try again")
_BRIEF = 7  # words
_CLAUSES = re.compile(
    r"[,.;!?]|\b(?:but|so|just|please|if not|why not|why don.?t)\b", re.IGNORECASE
)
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
    if _NOD.fullmatch(text) and intents <= {Intent.OFFTOPIC}:
        intents = {Intent.AFFIRM}
    if not intents and _ORDER.fullmatch(fold(text)):
        intents = {Intent.BOOK}
    if not (intents or tracked.updates or tracked.requests) and _OPENS_WITH_YES.match(fold(text)):
        intents = {Intent.AFFIRM} if "?" not in text and len(text.split()) <= _BRIEF else intents
    indifferent = any(update.gate is Gate.DONTCARE for update in tracked.updates.values())
    if (indifferent and not _PLAIN[Intent.DECLINE].search(fold(text))) or _NO_NO.match(fold(text)):
        intents.discard(Intent.DECLINE)
    if forbids_booking(text):
        intents = intents - {Intent.BOOK, Intent.AFFIRM, Intent.CHANGE} | {Intent.DECLINE}
    if _in_a_clause(_NOT_CANCELLING, text):
        intents -= {Intent.CANCEL, Intent.AFFIRM}
    if _AMENDING.search(fold(text)) and Intent.BOOK in intents:
        intents = intents - {Intent.BOOK} | {Intent.CHANGE}
    tells = any(update.span for update in tracked.updates.values())
    if (tells or len(text.split()) > _BRIEF) and not _AFRESH.search(fold(text)):
        intents.discard(Intent.RESTART)  # "scrap that, make it Friday"
    if tells and Intent.CHANGE in intents:
        intents.discard(Intent.CANCEL)
    wants_reference = any(slot == "reference" for _, slot in tracked.requests)
    if Intent.RECALL in intents and not (tells or wants_reference or Intent.AFFIRM in intents):
        intents.discard(Intent.BOOK)  # "what did I book?"
    return intents


def forbids_booking(text: str) -> bool:
    return _in_a_clause(_NOT_BOOKING, text)


def _in_a_clause(words: re.Pattern[str], text: str) -> bool:
    return any(words.search(fold(clause)) for clause in _CLAUSES.split(text))
