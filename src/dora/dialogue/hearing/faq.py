"""On a business's own site, its whole FAQ has the last word on which entry a question wants."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import LINKER, Gap
from dora.dialogue.facts import HOURS, has_fact
from dora.dialogue.hearing.flags import seeks_among_them
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.links import linked_question
from dora.dialogue.hearing.moments import speaks_of_hours
from dora.dialogue.hearing.precedence import PLAIN_LINK, is_bare
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent
from dora.dialogue.opening_hours import every_row
from dora.dialogue.text import fold

# docs/linker.md says how these were chosen.
_LIKELY = 0.55  # answers a question that nothing else does
_SURE = 0.8  # is told beside whatever else was heard
_UNLIKELY = 0.1
_TERSE = 4  # words, which ask though they have no question's form
_PARTITIVE = ("of", "your", "the")
_SLOTS = frozenset({"slot", "slots", "space", "spaces", "availability", "appointments"})
_LOST = (Gap.QUESTION, Gap.WISH, Gap.RANK, Gap.TURN)
_OPENINGS = (c.Book, c.CheckAvailability, c.Soonest, c.List, c.OffTopic)
_OF_A_BOOKING = {Intent.CHANGE, Intent.CANCEL, Intent.UNDO, Intent.RECALL, Intent.MESSAGE}


def with_its_entry(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    asks = [each for each in found if isinstance(each, c.Ask)]
    given = [ask for ask in asks if ask.entry and not ask.field]
    lost: list[c.Command] = [e for e in found if isinstance(e, c.Unheard) and e.gap in _LOST]
    if utterance.own and _asks_for_the_list(utterance):
        return [*(each for each in found if each not in given), *[c.List()] * bool(given)]
    linker = utterance.linker if utterance.own and not given[1:] else None
    if not (linker and _has_one_question(utterance, found)):
        return list(found)
    if not (odds := linker.odds(utterance.text, utterance.domain)):
        return list(found) if asks else _with_its_need(utterance, found)
    entry, best = max(odds.items(), key=lambda pair: pair[1])
    lost += [ask for ask in asks if not ask.entry and _is_blank(utterance, ask)]
    guesses = all(each.confidence <= c.DOUBTFUL for each in found)
    if guesses and best > _SURE:
        lost += [each for each in found if isinstance(each, c.Ask | c.Want)]
    if not utterance.venue(found):  # of no row, a column or a likeness of words says little
        guessed = (e for e in found if isinstance(e, c.Ask | c.Compare) and e.source == LINKER)
        vague = [each for each in guessed if each not in (*lost, *given)]
        lost += vague if best > _SURE else []
    rest = [each for each in found if each not in (*lost, *given)]
    answered, busy = any(ask in rest for ask in asks), _is_busy(utterance, found)
    busy = busy or (answered and any(isinstance(each, c.Want) for each in rest))
    open_question = given or (not answered and (lost or not rest))
    if best > (_LIKELY if open_question else 1 if busy else _SURE):
        name = utterance.domain.name
        ask = c.Ask(domain=name, field=None, entry=entry, source=LINKER, confidence=best)
        return [*(each for each in rest if busy or not _only_opens(utterance, each)), ask]
    doubted = [ask for ask in given if ask.entry and ask.confidence < PLAIN_LINK]
    if any(odds.get(ask.entry, 1) < _UNLIKELY for ask in doubted if ask.entry):
        unheard = c.Unheard(gap=Gap.QUESTION, source=LINKER, **utterance.whole)
        return [*rest, *[unheard] * (not answered)]
    return list(found)


def _with_its_need(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """ "I'm pregnant, can I have a massage?" is no order until that is answered."""
    careful = utterance.linker and utterance.linker.has_a_need(utterance.text)
    if not careful or _is_busy(utterance, found):
        return list(found)
    ask = linked_question(utterance, (0, len(utterance.text)), utterance.venue(found))
    if not isinstance(ask, c.Ask) or not ask.entry:
        return list(found)
    return [*(each for each in found if not _only_opens(utterance, each)), ask]


def _asks_for_the_list(utterance: Utterance) -> bool:
    """ "What lessons do you do?" resembles any entry about lessons."""
    asked = (fold(part.text).split() for part in parts_of(utterance.text) if part.asks)
    sought = (words[1:] for words in asked if words[:1] in (["what"], ["which"]))
    kinds = [next((word for word in words if word not in _PARTITIVE), "") for words in sought]
    rows = every_row(utterance.world, utterance.domain) if kinds else ()
    names = [fold(label).split()[-1:] for label in {row.label for row in rows}]
    return any(names.count([kind.removesuffix("s")]) > 1 for kind in kinds)


def _has_one_question(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """And not one about the rows themselves, which they answer."""
    text = utterance.text
    terse = len(text.split()) <= _TERSE and all(isinstance(each, c.Unheard) for each in found)
    asks = terse or any(part.asks for part in parts_of(text))
    compares = any(isinstance(e, c.Rank | c.Compare) and e.source != LINKER for e in found)
    of_rows = compares or any(getattr(each, "bound", None) for each in found)
    of_rows = of_rows or is_bare(utterance, text) or seeks_among_them(utterance, text)
    return asks and text.count("?") < 2 and not of_rows


def _only_opens(utterance: Utterance, command: c.Command) -> bool:
    """Whether it would follow the answer with the list of what there is."""
    kinds = utterance.domain.search[1:]
    of_a_kind = isinstance(command, c.Want) and command.field in kinds and utterance.domain.declared
    chooses = isinstance(command, c.Unheard) and command.gap is Gap.CHOICE
    return isinstance(command, _OPENINGS) or of_a_kind or chooses


def _is_busy(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """Whether the turn plainly gets on with a booking."""
    details = any(isinstance(e, c.Wish) and e.field in utterance.domain.details for e in found)
    named = any(isinstance(each, c.Identify) for each in found)
    words = fold(utterance.text).split()
    orders = Intent.BOOK in utterance.intents and "book" in words
    checks = Intent.AVAILABILITY in utterance.intents and not _SLOTS.isdisjoint(words)
    return bool(details or named or orders or checks or utterance.intents & _OF_A_BOOKING)


def _is_blank(utterance: Utterance, ask: c.Ask) -> bool:
    rows = every_row(utterance.world, utterance.domain)
    sole = utterance.world.sole.get(ask.domain)
    if ask.field == "food" and sole:  # a dish is no cuisine
        return not any(
            fold(each) in fold(utterance.text) for each in (*sole.values("food"), "food")
        )
    if ask.field in HOURS and not speaks_of_hours(utterance.text):
        return True  # any "what time…?" resembles them
    return ask.field != "reference" and not any(has_fact(row, ask.field) for row in rows)
