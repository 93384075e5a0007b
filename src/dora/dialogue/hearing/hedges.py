"""Doubts that the tracker lacks: it can be certain of a yes or an order, and miss the rest."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.parts import begins_to_ask
from dora.dialogue.hearing.rivals import fallbacks
from dora.dialogue.hearing.topics import cued
from dora.dialogue.hearing.utterance import Utterance, is_taken, overlap
from dora.dialogue.model import Intent
from dora.dialogue.pending import Amendment, Cancellation, ReadBack
from dora.dialogue.schema import Way
from dora.dialogue.text import fold

_CONTRASTS = frozenset({"but", "though", "although", "however", "unless", "except"})
_CONDITIONS = frozenset({"if", "as", "before", "first", "only"})
_BARE_YES, _PLAIN_YES = 4, 6  # words
_HEDGED, _WAVERING, _UNHEDGED = 0.5, 0.2, 0.02  # the tracker's odds of a hedge
_MAY_CHECK, _CERTAIN = 0.02, 0.98


def hedged(utterance: Utterance, commands: Sequence[c.Command]) -> list[c.Command]:
    """A doubtful yes or order is read back, and so writes nothing."""
    if utterance.tracked.odds.get(Intent.HEDGE, 0) > _HEDGED and not _only_falls_back(utterance):
        commands = [_doubted(each, c.Affirm, c.Book, c.Change, c.Cancel) for each in commands]
    if _orders_another_venue(utterance, commands):
        return [_doubted(each, c.Book, c.Want) for each in commands]
    if _orders_something_else(utterance, commands):
        return [_doubted(each, c.Affirm, c.Book, c.Want) for each in commands]
    if _has_a_reservation(utterance, commands):
        kept = (each for each in commands if not isinstance(each, c.Book))
        return [_doubted(each, c.Affirm) for each in kept]
    if _agrees_and_then_asks(utterance, commands):
        return [replace(e, source=c.OUTRIGHT) if isinstance(e, c.Affirm) else e for e in commands]
    if "?" in utterance.text and any(isinstance(e, c.Ask) and e.entry for e in commands):
        return [_doubted(each, c.Cancel) for each in commands]  # "is there a fee if I cancel?"
    if _may_only_enquire(utterance, commands) or _orders_nothing_of_ours(utterance, commands):
        return [_doubted(each, c.Book) for each in commands]
    return list(commands)


def _orders_another_venue(utterance: Utterance, commands: Sequence[c.Command]) -> bool:
    """A name of another domain, that this one has no use for, may be what the order is for."""
    name = utterance.domain.name
    if Intent.BOOK not in utterance.intents or name in cued(utterance):
        return False
    marks = (m for m in utterance.marks if m.exact and m.slot[1] == "name" and m.slot[0] != name)
    ours = [each for each in commands if getattr(each, "domain", name) == name]
    one_thing = not parts_of(utterance.text)[1:]  # or a second task has its own sentence
    return any(not is_taken((m.start, m.end), ours if one_thing else commands) for m in marks)


def _orders_something_else(utterance: Utterance, commands: Sequence[c.Command]) -> bool:
    """An order is in doubt if its one sentence speaks of a ride, or if it has details of a task
    that it does not name: "book it for 5 nights", of a train."""
    name, schema = utterance.domain.name, utterance.world.schema
    if Intent.BOOK not in utterance.intents or not utterance.world.sizes.keys() - {name}:
        return False
    wants = (each for each in commands if isinstance(each, c.Want) and each.domain != name)
    detailed = {w.domain for w in wants if w.span and w.field in schema[w.domain].details}
    named = {e.domain for e in commands if isinstance(e, c.Want) and e.field == "name"}
    cues = cued(utterance)
    rides = any(schema[each].way is Way.RIDE for each in cued(utterance, surely=True) - {name})
    return bool(detailed - cues - named) or (rides and not parts_of(utterance.text)[1:])


def _only_falls_back(utterance: Utterance) -> bool:
    """The one "if" of an order leads to a second choice, and holds nothing back."""
    words = fold(utterance.text).split()
    alone = words.count("if") == 1 and (_CONTRASTS | _CONDITIONS - {"if"}).isdisjoint(words)
    return alone and Intent.BOOK in utterance.intents and bool(fallbacks(utterance))


def _has_a_reservation(utterance: Utterance, commands: Sequence[c.Command]) -> bool:
    """Whether a yes to our offer goes on to say something of which nothing was heard."""
    offers = [action for action in utterance.state.last_actions if action.act is Act.OFFERBOOK]
    kinds = {type(each) for each in commands}
    if not offers or c.Affirm not in kinds or not kinds <= {c.Affirm, c.Book, c.Thank}:
        return False
    words = fold(utterance.text).split()
    # Without a name, nothing is written yet.
    unnamed = utterance.domain.rules.ask and not utterance.state.customer.name
    rambles = kinds == {c.Affirm} and len(words) > _PLAIN_YES and bool(utterance.state.pending)
    rambles = rambles and not unnamed and not _is_wholehearted(utterance)
    return bool(rambles or _CONTRASTS.intersection(words))


def _is_wholehearted(utterance: Utterance) -> bool:
    """A checkpoint that was not taught hedges cannot tell a long yes from a guarded one."""
    odds = utterance.tracked.odds
    return odds.get(Intent.HEDGE, 1) < _UNHEDGED and odds.get(Intent.AFFIRM, 0) > _CERTAIN


def _agrees_and_then_asks(utterance: Utterance, commands: Sequence[c.Command]) -> bool:
    """A yes that is a sentence of its own stands, unless the question after it is a condition."""
    odds = utterance.tracked.odds
    wavers = max(odds.get(Intent.HEDGE, 1), odds.get(Intent.HOLD, 0)) > _WAVERING
    if wavers or not utterance.state.pending:
        return False
    first, words = utterance.clause((0, 1)), set(fold(utterance.text).split())
    alone = first.endswith((".", "!")) and len(first.split()) <= _BARE_YES
    pending = utterance.state.pending
    cancels = isinstance(pending, Cancellation) and not utterance.may_mean(Intent.PRICE)
    cancels = cancels and not any(isinstance(each, c.Ask) and each.field for each in commands)
    proposed = cancels or isinstance(pending, ReadBack | Amendment)
    # Whatever else leads up to the question or follows it may take the yes back: "hang on".
    rest = parts_of(utterance.text[len(first) :])
    asks = bool(rest) and begins_to_ask(rest[0]) and all(part.asks for part in rest)
    asks = asks and any(isinstance(each, c.Ask | c.Unheard) for each in commands)
    return alone and proposed and asks and words.isdisjoint(_CONTRASTS | _CONDITIONS)


def _may_only_enquire(utterance: Utterance, commands: Sequence[c.Command]) -> bool:
    """An order that is put as a question must be certain: "is there a table for two at 8?"."""
    may_check = utterance.tracked.odds.get(Intent.AVAILABILITY, 0) > _MAY_CHECK
    if not may_check or Intent.BOOK not in utterance.intents or Intent.AFFIRM in utterance.intents:
        return False
    if any(word.startswith(("book", "reserv")) for word in fold(utterance.text).split()):
        return False
    details = (e for e in commands if isinstance(e, c.Want) and e.field in utterance.domain.details)
    spans = [each.span for each in details if each.span]
    asking = [part.span for part in parts_of(utterance.text) if part.asks]
    return bool(spans) and all(any(overlap(span, part) for part in asking) for span in spans)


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
