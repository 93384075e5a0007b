"""The tracker's intents as commands, with guards on those that write or that wipe the state."""

import re
from collections.abc import Iterator, Mapping

from rapidfuzz.fuzz import ratio

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.commands import DOUBTFUL, Towards
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import QUALIFIERS, Intent, Tag, Tracked
from dora.dialogue.pending import Cancellation, Choice, ReadBack, Undoing
from dora.dialogue.schema import Gate
from dora.dialogue.text import fold

_COMMANDS: Mapping[Intent, type[c.Command]] = {
    Intent.BOOK: c.Book,
    Intent.AFFIRM: c.Affirm,
    Intent.DECLINE: c.Deny,
    Intent.HOLD: c.Hold,
    Intent.AVAILABILITY: c.CheckAvailability,
    Intent.SOONEST: c.Soonest,
    Intent.LIST: c.List,
    Intent.RETURN: c.Return,
    Intent.CHANGE: c.Change,
    Intent.UNDO: c.Undo,
    Intent.RESTART: c.Restart,
    Intent.OFFTOPIC: c.OffTopic,
    Intent.HELP: c.Help,
    Intent.GREET: c.Greet,
    Intent.THANKS: c.Thank,
    Intent.BYE: c.Bye,
}
# These carry the turn's words, since staff may have to read them.
_FOR_STAFF: Mapping[Intent, type[c.Command]] = {
    Intent.PERSON: c.Person,
    Intent.MESSAGE: c.Message,
    Intent.HAS_BOOKING: c.HasBooking,
}
_MOVES = {
    Intent.EARLIER: Towards.EARLIER,
    Intent.LATER: Towards.LATER,
    Intent.ANOTHER: Towards.OTHER,
}

_CLAUSES = re.compile(r"[,.;!?]|\b(?:but|so|just|please|if not|why not|why don.?t)\b", re.I)
_FORBIDS_BOOKING = re.compile(
    r"\b(?:dont|do not|not|never|no need|wont|without|hold off) (?:(?:want|wish|need|require|make"
    r"|making|ready|going|looking|interested|quite|yet|actually|really|think|have to|be|to|for|in"
    r"|on|an?|any|the|that|you|i|ill|will|worry|about|bother|ask(?:ed|ing)?) ){0,5}"
    r"(?:book|booking|reserve|reserving|reservation)\b"
)
_FORBIDS_CANCELLING = re.compile(r"\b(?:dont|not|never|no need to) (?:want to |need to )?cancel")
_CALLS_OFF = re.compile(
    r"call\w* (?:\w+ ){0,3}off|scrap|delete|remove|unbook|no longer|any ?more|get rid"
    r"|drop (?:it|that|the|my|our)"
)
_AFRESH = re.compile(
    r"(?:start|begin)\w* (?:\w+ )?(?:over|again|afresh)|restart|reset|from scratch|the beginning"
    r"|fresh start|(?:forget|clear|scrap|wipe) (?:everything|all|it all)|new search"
)

_ENQUIRING = frozenset({"is", "was", "has", "did"})
_REMOTE, _CONCEIVABLE, _PERHAPS, _LIKELY = 0.01, 0.05, 0.3, 0.5
_SLIGHT, _CERTAIN = 0.0002, 0.98
_BRIEF = 7  # words


def qualifiers_of(tracked: Tracked) -> dict[Intent, float]:
    heard = dict.fromkeys(QUALIFIERS.intersection(tracked.intents or ()), 1.0)
    return heard | {intent: odds for intent, odds in tracked.odds.items() if intent in QUALIFIERS}


def guarded(utterance: Utterance) -> frozenset[Intent]:
    """The tracker's intents. A plain "don't" always stops a booking or a cancellation."""
    tracked, words = utterance.tracked, fold(utterance.text)
    intents = set(utterance.intents) - QUALIFIERS
    proposed = isinstance(utterance.state.pending, ReadBack | Cancellation | Undoing)
    if proposed and words.split()[:1] == ["yes"] and intents <= {Intent.HAS_BOOKING, Intent.THANKS}:
        intents.add(Intent.AFFIRM)  # the pleasantries after it may have hidden it
    clauses = [fold(clause) for clause in _CLAUSES.split(utterance.text) if len(clause) > 9]
    if any(map(_FORBIDS_BOOKING.search, clauses)) and Intent.UNDO not in intents:
        intents = intents - {Intent.BOOK, Intent.AFFIRM, Intent.CHANGE} | {
            Intent.DECLINE,
            Intent.HOLD,
        }
    drops = tracked.odds.get(Intent.HOLD, 0) > _PERHAPS
    drops = drops or (Intent.THANKS in intents and len(words.split()) > _BRIEF)
    if drops and Intent.DECLINE in intents and "customer_name" in utterance.awaited:
        intents.add(Intent.HOLD)  # any other no is only to giving their name
    agrees = Intent.AFFIRM in intents and isinstance(utterance.state.pending, ReadBack)
    if agrees and Intent.CANCEL in intents and not _says_cancel(words):
        intents = intents - {Intent.CANCEL, Intent.AFFIRM}  # neither is sure, so we ask again
    if any(map(_FORBIDS_CANCELLING.search, clauses)):
        intents = intents - {Intent.CANCEL, Intent.AFFIRM} | {Intent.HOLD}
    tells = any(update.span for update in tracked.updates.values())
    pending = utterance.state.pending
    options = pending.options if Intent.RESTART in intents and isinstance(pending, Choice) else ()
    chooses = any(shared(words.split(), option) >= 1 for option in options)
    if (tells or chooses or len(words.split()) > _BRIEF) and not _AFRESH.search(words):
        intents.discard(Intent.RESTART)  # "scrap that, make it Friday"
    asked = any(
        action.act is Act.OFFERBOOK and action.slot for action in utterance.state.last_actions
    )
    if tracked.odds.get(Intent.UNDO, 0) > max(tracked.odds.get(Intent.REOPEN, 1), DOUBTFUL):
        intents.discard(Intent.REOPEN)
    backs_off = sum(tracked.odds.get(intent, 0) for intent in (Intent.HOLD, Intent.DECLINE))
    if proposed and backs_off > _PERHAPS and not (intents or tells or tracked.tags):
        intents.add(Intent.HOLD)  # to ask again would press them
    unsure = max(tracked.odds.get(intent, 0) for intent in (Intent.UNDO, Intent.CANCEL))
    holds_one = intents == {Intent.HAS_BOOKING} or (not intents and utterance.state.opened)
    least = _CONCEIVABLE if _says_cancel(words) else _PERHAPS
    if holds_one and unsure > least and not (tells or tracked.tags or agrees):
        intents.add(Intent.CANCEL)  # which only leads to a question
    if Intent.REOPEN in intents or (asked and Intent.DECLINE in intents):
        intents.discard(Intent.UNDO)  # a no to our question takes nothing back
    if (
        Intent.UNDO in intents
        and _ENQUIRING.intersection(words.split()[:2])
        and "?" in utterance.text
    ):
        intents = intents - {Intent.UNDO, Intent.AMENITY} | {Intent.RECALL}  # "so is it off?"
    booked = any(action.act is Act.BOOK for action in utterance.state.last_actions)
    if Intent.UNDO in intents and booked and _says_cancel(words):
        intents = intents - {Intent.UNDO} | {Intent.CANCEL}  # for a new booking they are the same
    if intents <= {Intent.OFFTOPIC} and len(words.split()) <= 3 and _AFRESH.match(words):
        intents = {Intent.RESTART}
    if Intent.UNDO in intents:
        intents -= {Intent.CANCEL, Intent.BYE, Intent.BOOK, Intent.AFFIRM, Intent.RESTART}
    if (tells or utterance.tags(Tag.SHIFT)) and Intent.CHANGE in intents:
        intents.discard(Intent.CANCEL)
    if Intent.BOOK in intents and _may_be_a_change(utterance):
        intents = intents - {Intent.BOOK} | {Intent.CHANGE}
    if intents == {Intent.BOOK} and _may_only_amend(utterance):
        intents = set()  # its details alone lead to "Shall I change…?"
    if {Intent.BOOK, Intent.AVAILABILITY} <= intents:
        intents.remove(min(Intent.BOOK, Intent.AVAILABILITY, key=lambda i: tracked.odds.get(i, 1)))
    if (
        Intent.AFFIRM in intents
        and len(words.split()) < 3
        and not tells
        and not words.startswith("reserve")
        and "book" not in words
    ):
        intents.discard(Intent.BOOK)  # a bare yes asks for nothing by itself
    indifferent = any(update.gate is Gate.DONTCARE for update in tracked.updates.values())
    if indifferent and not words.startswith("no "):
        intents.discard(Intent.DECLINE)
    odds = tracked.odds
    if utterance.means(Intent.AMONG) and odds.get(Intent.HAS_BOOKING, 1) < _CERTAIN:
        intents.discard(Intent.HAS_BOOKING)  # it is a search
    asks_first = odds.get(Intent.AMENITY, 0) > odds.get(Intent.BOOK, 1) and not utterance.stretches
    if asks_first and len(parts_of(utterance.text)) == 1:
        intents.discard(Intent.BOOK)  # "before I book, is there a dress code?"
    wants_reference = any(slot == "reference" for _, slot in tracked.requests)
    if Intent.RECALL in intents and not (tells or wants_reference or Intent.AFFIRM in intents):
        intents.discard(Intent.BOOK)  # "what did I book?"
    return frozenset(intents)


def intent_commands(utterance: Utterance) -> Iterator[c.Command]:
    intents, odds = utterance.intents, utterance.tracked.odds
    for intent in sorted(intents):
        confidence = odds.get(intent, 1.0) if odds.get(intent, 0) > DOUBTFUL else 1.0
        if intent is Intent.BOOK and odds.get(Intent.AVAILABILITY, 0) > DOUBTFUL:
            confidence = DOUBTFUL
        if intent is Intent.BOOK and _may_have_one(utterance):
            confidence = DOUBTFUL  # a second booking costs more than a read-back
        if intent is Intent.CHANGE and 0 < odds.get(intent, 0) < odds.get(Intent.BOOK, 0):
            confidence = DOUBTFUL
        parts = odds.get(Intent.BYE, 0) > _PERHAPS and "yes" not in fold(utterance.text).split()
        if intent is Intent.AFFIRM and parts and utterance.state.opened:
            confidence = DOUBTFUL  # "that's me done" takes no offer of another time
        if intent is Intent.UNDO and _may_mean_the_booking(utterance):
            yield c.Cancel(text=utterance.whole["text"], confidence=DOUBTFUL)
        elif kind := _COMMANDS.get(intent):
            yield kind(confidence=confidence)
        elif kind := _FOR_STAFF.get(intent):
            yield kind(text=utterance.whole["text"], confidence=confidence)
        elif intent is Intent.RECALL:
            yield c.Recall(every=Intent.EVERY in intents, confidence=confidence)
        elif intent is Intent.CANCEL:
            guessed = 0 < max(odds.get(Intent.UNDO, 0), odds.get(intent, 0)) <= _LIKELY
            plain = _says_cancel(fold(utterance.text)) and not guessed
            confidence = confidence if plain else DOUBTFUL
            yield c.Cancel(
                text=utterance.whole["text"], every=Intent.EVERY in intents, confidence=confidence
            )
    if moves := [intent for intent in _MOVES if intent in intents]:
        timed = [intent for intent in moves if intent is not Intent.ANOTHER]
        yield c.Next(towards=_MOVES[max(timed or moves, key=lambda intent: odds.get(intent, 0))])


def _may_have_one(utterance: Utterance) -> bool:
    """At first contact nothing else would tell us of a booking, so the slightest sign counts."""
    odds = utterance.tracked.odds
    if utterance.state.belief or not utterance.world.own:
        return odds.get(Intent.HAS_BOOKING, 0) > _CONCEIVABLE
    return odds.get(Intent.HAS_BOOKING, 0) + odds.get(Intent.CHANGE, 0) > _SLIGHT


def _may_be_a_change(utterance: Utterance) -> bool:
    """Beside a booking, a change that is read back costs less than a second booking."""
    odds, state = utterance.tracked.odds, utterance.state
    held = state.opened and not state.wanted and odds.get(Intent.HAS_BOOKING, 0) > _CONCEIVABLE
    return bool(held and odds.get(Intent.CHANGE, 0) > _REMOTE)


def _may_only_amend(utterance: Utterance) -> bool:
    """Whether an order gives one detail, where a booking has left all of them.

    The tracker cannot see that there is a booking, so a certain order needs a sign that it is new.
    """
    state, tracked = utterance.state, utterance.tracked
    domain = utterance.world.schema.get(state.domain) if state.opened and not state.wanted else None
    if not domain or tracked.domains[:1] != (domain.name,) or len(utterance.stretches) != 1:
        return False
    whole = all(state.value(slot) for slot in domain.booking)
    searches = any(u.span and slot in domain.search for (_, slot), u in tracked.updates.items())
    new = searches or utterance.tags(Tag.WANTED) or utterance.may_mean(Intent.ALSO)
    return (
        whole and not state.pending and not (new and tracked.odds.get(Intent.BOOK, 1) >= _CERTAIN)
    )


def _may_mean_the_booking(utterance: Utterance) -> bool:
    """After a change, "cancel that" is not surely about the change."""
    asked = [part.text for part in parts_of(utterance.text) if part.asks]  # and not their reason
    words = fold(" ".join(asked) or utterance.text)
    changed = any(action.act is Act.CHANGE for action in utterance.state.last_actions)
    return changed and _says_cancel(words) and "change" not in words


def _says_cancel(words: str) -> bool:
    """Without such words, the model's `cancel` only leads to a question."""
    spelt = any(word.startswith("cancel") or ratio(word, "cancel") > 75 for word in words.split())
    return spelt or bool(_CALLS_OFF.search(words))
