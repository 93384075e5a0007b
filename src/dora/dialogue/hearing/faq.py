"""On a business's own site, its whole FAQ has the last word on which entry a question wants."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import LINKER, Gap
from dora.dialogue.facts import has_fact
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.precedence import PLAIN_LINK, is_bare
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent
from dora.dialogue.opening_hours import every_row

# docs/linker.md says how these were chosen.
_LIKELY = 0.5  # answers a question that nothing else does
_SURE = 0.8  # is told beside whatever else was heard
_UNLIKELY = 0.1
_LOST = (Gap.QUESTION, Gap.WISH, Gap.RANK, Gap.TURN)
_OPENINGS = (c.Book, c.CheckAvailability, c.Soonest, c.List, c.OffTopic)
_OF_A_BOOKING = {Intent.CHANGE, Intent.CANCEL, Intent.UNDO, Intent.RECALL, Intent.MESSAGE}


def with_its_entry(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    text, linker, asks = (
        utterance.text,
        utterance.linker,
        [e for e in found if isinstance(e, c.Ask)],
    )
    asking = any(part.asks for part in parts_of(text))
    lost = [e for e in found if isinstance(e, c.Unheard) and e.gap in _LOST]
    lost += [ask for ask in asks if not ask.entry and _is_blank(utterance, ask)]
    given = [ask for ask in asks if ask.entry and not ask.field]
    one = text.count("?") < 2 and len(given) < 2
    if not (linker and utterance.own and one and (asking or lost)) or is_bare(utterance, text):
        return list(found)
    if not (odds := linker.odds(text)):
        return list(found)
    entry, best = max(odds.items(), key=lambda pair: pair[1])
    rest = [each for each in found if each not in (*lost, *given)]
    valued = any(isinstance(e, c.Wish) and e.field in utterance.domain.details for e in found)
    busy = (
        valued or utterance.intents & _OF_A_BOOKING or any(isinstance(e, c.Identify) for e in found)
    )
    needs = _LIKELY if lost or given or not rest else 1 if busy else _SURE
    if best > needs:
        ask = c.Ask(
            domain=utterance.domain.name, field=None, entry=entry, source=LINKER, confidence=best
        )
        return [*(each for each in rest if busy or not isinstance(each, _OPENINGS)), ask]
    if given and odds.get(given[0].entry, 1) < _UNLIKELY and given[0].confidence < PLAIN_LINK:
        unheard = c.Unheard(gap=Gap.QUESTION, source=LINKER, **utterance.whole)
        return [*rest, *[unheard] * (asks == given)]
    return list(found)


def _is_blank(utterance: Utterance, ask: c.Ask) -> bool:
    rows = every_row(utterance.world, utterance.domain)
    return ask.field != "reference" and not any(has_fact(row, ask.field) for row in rows)
