"""Doubts that the tracker lacks: it can be certain of a yes or an order, and miss the rest."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.links import speaks_of_money
from dora.dialogue.hearing.topics import cued
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent
from dora.dialogue.pending import Amendment, Cancellation, ReadBack
from dora.dialogue.text import fold

_CONTRASTS = frozenset({"but", "though", "although", "however", "unless", "except"})
_CONDITIONS = frozenset({"first", "before", "wait", "only", "provided", "actually", "hang"})
_YES = frozenset({"yes", "yeah", "yep", "please", "do", "go", "ahead", "book", "it", "thanks"})
_BOOKING = ("book", "reserv")
_LEADS = frozenset({"hi", "hello", "hey", "hiya", "so", "and", "also", "ok", "okay", "um", "sorry"})
_ENQUIRIES = frozenset(
    {"is there", "are there", "do you", "do they", "have you", "have they", "are you", "is it"}
)
_APOLOGIES = frozenset({("sorry", "to"), ("sorry", "about"), ("sorry", "for")})
_PLAIN_YES = 6  # words
_HEDGED, _UNHEDGED = 0.5, 0.02  # the tracker's odds of a hedge
_CERTAIN = 0.98


def hedged(utterance: Utterance, commands: Sequence[c.Command]) -> list[c.Command]:
    """A doubtful yes or order is read back, and so writes nothing."""
    if utterance.tracked.odds.get(Intent.HEDGE, 0) > _HEDGED:
        commands = [_doubted(each, c.Affirm, c.Book, c.Change, c.Cancel) for each in commands]
    if _has_a_reservation(utterance, commands):
        kept = (each for each in commands if not isinstance(each, c.Book))
        return [_doubted(each, c.Affirm) for each in kept]
    if _agrees_and_then_asks(utterance, commands):
        return [replace(e, source=c.OUTRIGHT) if isinstance(e, c.Affirm) else e for e in commands]
    if "?" in utterance.text and any(isinstance(e, c.Ask) and e.entry for e in commands):
        return [_doubted(each, c.Cancel) for each in commands]  # "is there a fee if I cancel?"
    if _only_enquires(utterance, commands):
        asks = c.CheckAvailability(source="question")
        return [asks if isinstance(each, c.Book) else each for each in commands]
    if _orders_nothing_of_ours(utterance, commands):
        return [_doubted(each, c.Book) for each in commands]
    return list(commands)


def _has_a_reservation(utterance: Utterance, commands: Sequence[c.Command]) -> bool:
    """Whether a yes to our offer goes on to say something of which nothing was heard."""
    offers = [action for action in utterance.state.last_actions if action.act is Act.OFFERBOOK]
    kinds = {type(each) for each in commands}
    if not offers or c.Affirm not in kinds or not kinds <= {c.Affirm, c.Book, c.Thank}:
        return False
    words = fold(utterance.text).split()
    plain = words[: words.index("sorry")] if "sorry" in words[1:] and _apologises(words) else words
    plain = [*takewhile(lambda word: not word.startswith("thank"), plain)] or plain
    plain = plain[:1] if plain[1:4] == ["if", "you", "would"] else plain
    # Without a name, nothing is written yet.
    unnamed = utterance.domain.rules.ask and not utterance.state.customer.name
    rambles = (
        kinds == {c.Affirm} and len(plain) > _PLAIN_YES and utterance.state.pending and not unnamed
    )
    rambles = rambles and "go ahead" not in " ".join(words[-4:]) and not _is_only_chatty(utterance)
    return bool(rambles or _CONTRASTS.intersection(words))


def _is_only_chatty(utterance: Utterance) -> bool:
    """A checkpoint that was not taught hedges cannot tell a long yes from a guarded one."""
    odds = utterance.tracked.odds
    return odds.get(Intent.HEDGE, 1) < _UNHEDGED and odds.get(Intent.AFFIRM, 0) > _CERTAIN


def _agrees_and_then_asks(utterance: Utterance, commands: Sequence[c.Command]) -> bool:
    """A yes that is a sentence of its own stands, unless the question after it is a condition."""
    first, words = utterance.clause((0, 1)), set(fold(utterance.text).split())
    alone = first.endswith((".", "!")) and set() < {*fold(first).split()} <= _YES
    pending = utterance.state.pending
    cancels = isinstance(pending, Cancellation) and not speaks_of_money(utterance.text)
    cancels = cancels and not any(isinstance(each, c.Ask) and each.field for each in commands)
    proposed = cancels or isinstance(pending, ReadBack | Amendment)
    asks = any(isinstance(each, c.Ask | c.Unheard) for each in commands)
    asks = asks and not fold(utterance.text[len(first) :]).startswith(("if ", "as long "))
    return alone and proposed and asks and words.isdisjoint(_CONTRASTS | _CONDITIONS)


def _apologises(words: Sequence[str]) -> bool:
    """ "Sorry to mess you about" holds nothing back, as "sorry, I meant…" does."""
    return any(pair in _APOLOGIES for pair in pairwise(words))


def _only_enquires(utterance: Utterance, commands: Sequence[c.Command]) -> bool:
    """ "Is there…?" and "do you have…?" order nothing, unless the turn speaks of booking."""
    words = fold(utterance.text).split()
    if any(word.startswith(_BOOKING) for word in words) or Intent.AFFIRM in utterance.intents:
        return False
    details = (e for e in commands if isinstance(e, c.Want) and e.field in utterance.domain.details)
    starts = [each.span for each in details if each.span]
    clauses = [fold(utterance.clause(span)).split() for span in starts]
    led = ([word for word in clause if word not in _LEADS][:2] for clause in clauses)
    return bool(clauses) and all(" ".join(two) in _ENQUIRIES for two in led)


def _orders_nothing_of_ours(utterance: Utterance, commands: Sequence[c.Command]) -> bool:
    """The tracker knows no declared domain's words, so to it a pizza is as good as a court."""
    domain, state = utterance.domain, utterance.state
    chosen = any(state.value(slot, domain.name) for slot in domain.search) or any(
        isinstance(each, c.Want) and each.field in domain.search for each in commands
    )
    spoken_of = chosen or domain.name in (*state.focus, *state.wanted, *cued(utterance))
    return domain.declared and not spoken_of


def _doubted(command: c.Command, *kinds: type[c.Command]) -> c.Command:
    return replace(command, confidence=c.DOUBTFUL) if isinstance(command, kinds) else command
