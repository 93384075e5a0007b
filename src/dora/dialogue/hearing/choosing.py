"""A choice among a business's services, kept to those that could serve."""

from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, Gap
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.opening_hours import every_row
from dora.dialogue.pending import Choice
from dora.dialogue.text import fold

_MOST_COMPARED = 4


def narrowed(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    if not (utterance.own and utterance.domain.declared):
        return list(found)
    return [_among_the_listed(utterance, _by_the_rest(utterance, e, found), found) for e in found]


def _by_the_rest(utterance: Utterance, command: c.Command, found: Sequence[c.Command]) -> c.Command:
    """Without the services that the person whom they named does not give."""
    domain = utterance.domain
    if not (isinstance(command, c.Unheard) and command.gap is Gap.CHOICE):
        return command
    wants = (each for each in found if isinstance(each, c.Want) and not each.negated)
    who = {value for want in wants if want.field == domain.rules.holds for value in want.values}
    if not who or command.field != domain.label or not domain.rules.holds:
        return command
    rows = every_row(utterance.world, domain)
    given = {row.label for row in rows if who.intersection(row.values(domain.rules.holds))}
    options = tuple(each for each in command.options if each in given) or command.options
    if options[1:]:
        return replace(command, options=options)
    return c.Want(
        domain=domain.name, field=domain.label, values=options, source="words", confidence=DOUBTFUL
    )


def _among_the_listed(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> c.Command:
    """After our "which?", a word of one picks it, and a question that went nowhere compares."""
    domain, pending = utterance.domain, utterance.state.pending
    listed = pending.options if isinstance(pending, Choice) and pending.slot == domain.label else ()
    lost = isinstance(command, c.Unheard) and command.gap in (Gap.WISH, Gap.RANK, Gap.QUESTION)
    chosen = any(getattr(each, "field", "") == domain.label for each in found)
    if not lost or chosen or not 1 < len(listed) <= _MOST_COMPARED:
        return command
    if not any(part.asks and "which" in fold(part.text) for part in parts_of(utterance.text)):
        words = set(fold(command.text).split())
        named = tuple(label for label in listed if shared(words, label) >= 1)
        want = c.Want(domain=domain.name, field=domain.label, values=named, confidence=DOUBTFUL)
        return want if len(named) == 1 else command
    rows = {row.label: row.id for row in reversed(every_row(utterance.world, domain))}
    return c.Compare(venues=tuple(rows[each] for each in listed if each in rows), source="pointing")
