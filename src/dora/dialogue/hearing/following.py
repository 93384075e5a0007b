"""Questions and choices that lean on the last reply: "do either?", "and the Depot?"."""

import datetime as dt
from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.rankings import named_venues
from dora.dialogue.hearing.topics import column_for
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent
from dora.dialogue.opening_hours import every_row
from dora.dialogue.queries import OPEN, names_a_row
from dora.dialogue.schema import Kind
from dora.dialogue.text import fold

_OF_SEVERAL = frozenset({"either", "both", "each"})
_CHARGES = frozenset({"charge", "cost", "extra", "fee", "pay"})
_PLAIN_LINK = 0.9
_MOST_ECHOED = 2  # facts


def following(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    if not any(part.asks for part in parts_of(utterance.text)) or Intent.BOOK in utterance.intents:
        return list(found)
    found = [_with_its_field(utterance, each, found) for each in found]
    return (
        _of_several(utterance, found)
        or _of_another_day(utterance, found)
        or [*found, *_echoed(utterance, found)]
    )


def of_what_is_in_hand(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A question that nothing answers may be of the service that it names, or of a past wish."""
    domain, state = utterance.domain, utterance.state
    lost = [e for e in found if isinstance(e, c.Unheard) and e.gap is c.Gap.QUESTION]
    wished = {each.field for each in found if isinstance(each, c.Want)}
    rest = [each for each in found if each not in lost]
    if lost and domain.rules.holds != domain.label and wished == {domain.label, domain.rules.holds}:
        return rest if len(lost) == 1 and utterance.may_mean(Intent.OFFERS) else list(found)
    if not (domain.declared and utterance.means(Intent.PRICE)):
        return list(found)
    if lost and domain.label in wished and Intent.AMENITY not in utterance.intents:
        prices = [name for name in domain.fields if domain.kind(name) is Kind.MONEY][:1]
        return [*rest, *(c.Ask(domain=domain.name, field=f, source=c.LINKER) for f in prices)]
    told = {action.slot for action in state.last_actions}
    flags = [s for s in domain.searchable if state.value(s, domain.name) == "yes" or s in told]
    rows = every_row(utterance.world, domain) if flags else ()
    priced = [flag for flag in flags if any(flag in row.remarks for row in rows)]
    bare = (FUNCTION_WORDS | _CHARGES).issuperset(fold(utterance.text).split())
    if bare and len(priced) == 1 and Intent.AMENITY in utterance.intents:  # "is there a charge?"
        return [c.Ask(domain=domain.name, field=priced[0], source=c.LINKER)]
    return list(found)


def _with_its_field(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> c.Command:
    """ "Can I take my dog to either?" compares them by one thing."""
    domain, linker = utterance.domain, utterance.linker
    bare = isinstance(command, c.Compare) and not (command.fields or command.span)
    if not bare or not linker or any(isinstance(each, c.Ask) for each in found):
        return command
    link = linker.question(utterance.text, utterance.text, domain, None)
    if isinstance(command, c.Compare) and link and link.field and link.score > _PLAIN_LINK:
        telling = link.field not in (domain.label, "rooms")
        return replace(command, fields=(link.field,)) if telling else command
    return command


def _of_several(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A question about two venues is a comparison, and no search."""
    domain, state = utterance.domain, utterance.state
    asked = [
        each
        for each in found
        if isinstance(each, c.Ask | c.Want) and each.field in domain.fields
        if isinstance(each, c.Ask) or domain.kind(each.field) is Kind.FLAG
    ]
    if not asked or domain.timetabled or any(isinstance(e, c.Compare | c.Rank) for e in found):
        return []
    venues = tuple(dict.fromkeys(named_venues(utterance).values()))
    words = set(fold(utterance.text).split())
    compared = any(action.act is Act.COMPARE for action in state.last_actions)
    goes_on = words & {"they", "them"} or utterance.means(Intent.ECHO)
    pointed = words & _OF_SEVERAL or (compared and goes_on)
    venues = venues if venues[1:] else state.offered if pointed else ()
    if not venues[1:] or (not names_a_row(domain) and not pointed):
        return []
    fields = tuple(dict.fromkeys(each.field for each in asked if each.field))
    rest = [each for each in found if not isinstance(each, c.Ask | c.Wish | c.Unheard)]
    rest += [each for each in found if isinstance(each, c.Ask) and each.entry and not each.field]
    rest += [each for each in found if isinstance(each, c.Want) and each.field in domain.details]
    return [*rest, c.Compare(venues=venues, fields=fields, source="pointing")]


def _of_another_day(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """After one day's hours, "and Friday?" asks for Friday's."""
    domain = utterance.domain
    rest = [each for each in found if not isinstance(each, c.CheckAvailability)]
    days = [e for e in rest if isinstance(e, c.Want) and e.field == "day" and not e.bound]
    told = any(a.act is Act.INFORM and a.slot == OPEN for a in utterance.state.last_actions)
    field = column_for(domain, "openhours")
    if not (told and field and days and days == rest and utterance.means(Intent.ECHO)):
        return []
    date = dt.date.fromisoformat(days[0].values[0])
    return [c.Ask(domain=domain.name, field=field, date=date, general=True, source="echo")]


def _echoed(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """The last question again, of another venue or service."""
    domain, last = utterance.domain, utterance.state.last_actions
    named = [each for each in found if isinstance(each, c.Want) and each.field == domain.label]
    offered = any(action.act is Act.OFFERBOOK for action in last)
    if not utterance.means(Intent.ECHO) or named != list(found) or offered:
        return []
    told = [a.slot for a in last if a.act in (Act.INFORM, Act.UNKNOWN, Act.COMPARE)]
    fields = [slot for slot in told if slot in domain.fields and slot != domain.label]
    asks = (c.Ask(domain=domain.name, field=field, source="echo") for field in fields)
    return list(asks) if named and len(fields) <= _MOST_ECHOED else []
