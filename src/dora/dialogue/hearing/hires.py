"""Courts and rooms that are hired for longer than one booking, or two at once."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.clock import DAY, time_of
from dora.dialogue.commands import Gap
from dora.dialogue.desk.holds import length, minutes
from dora.dialogue.hearing.choosing import fitting_rows
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent
from dora.dialogue.pending import ReadBack
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Bound
from dora.dialogue.values.times import parse_delay, parse_window


def hired(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """Where any row would serve, more is the same one for longer, or a second beside it."""
    domain, state = utterance.domain, utterance.state
    found = [_as_its_end(utterance, each, found) for each in found]
    lengths = [e.text for e in found if isinstance(e, c.Unheard) and e.gap is Gap.LENGTH]
    adds = utterance.means(Intent.ALSO) and Intent.BOOK in utterance.intents
    if not (lengths or adds):
        return list(found)
    named = [e for e in found if type(e) is c.Want and e.field == domain.label and not e.negated]
    rows, chosen = fitting_rows(utterance, found), utterance.venue()
    if lengths:  # "court 2 from 2 to 4"
        row = utterance.venue(found) or next(iter(rows), None)
        asked, start = _minutes_asked(lengths[0]), minutes(utterance.value("time", found))
        end = time_of(start + asked) if start and start + asked < DAY else ""
        longer = row and asked > length(row, domain)
        return [*found, c.Then(label=row.label, time=end)] if row and longer else list(found)
    ordering = domain.name in state.wanted or isinstance(state.pending, ReadBack)
    timed = any(isinstance(each, c.Want) and each.field in domain.details for each in found)
    if ordering and chosen and len(named) == 1 and not timed:
        other = named[0].values[0]
        then = c.Then(label=other, time=c.TOGETHER)
        return [then if e is named[0] and other != chosen.label else e for e in found]
    if len(rows) != 2 or named or ordering or state.opened:
        return list(found)
    first = utterance.guess(rows[0].label)
    return [*found, first, c.Then(label=rows[1].label, time=c.TOGETHER)]


def _as_its_end(utterance: Utterance, command: c.Command, found: Sequence[c.Command]) -> c.Command:
    """The second time of "9 till 12" says how long."""
    rival = isinstance(command, c.Unheard) and command.gap is Gap.RIVAL and command.span
    lead = fold(utterance.text[: command.span[0]]) if rival and command.span else ""
    if not (lead.endswith((" till", " until")) and (start := utterance.value("time", found))):
        return command
    return c.Unheard(gap=Gap.LENGTH, text=f"from {start} to {command.text}", span=command.span)


def _minutes_asked(phrase: str) -> int:
    window = parse_window(phrase)
    if isinstance(window, Bound) and window.least and window.most:
        return int(window.most - window.least)
    return parse_delay(f"in {phrase}") or 0
