"""Another room, service or person in the place of the one that is booked."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.commands import DOUBTFUL
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.lettings import price_of
from dora.dialogue.model import Intent
from dora.dialogue.narrowing import KINDS
from dora.dialogue.pending import ReadBack
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

_SPENT = (c.Affirm, c.Deny, c.Book, c.Change, c.HasBooking)
_ADDING = frozenset({"too", "also", "both", "another"})


def swapped(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    state, domain = utterance.state, utterance.domain
    if not (domain.declared and state.opened and any(isinstance(e, _SPENT) for e in found)):
        return list(found)
    asked = any(action.act is Act.OFFERBOOK for action in state.last_actions)
    if not (asked or c.Change in map(type, found)):
        return list(found)
    booking = utterance.world.ledger.find(state.opened[-1])
    booked = booking and booking.status == "confirmed" and utterance.world.venue(booking.venue_id)
    if not booked or booked.domain != domain.name:
        return list(found)
    instead = _to_the_one_offered(utterance, found, booked) if asked else []
    return instead or _of_its_kind(utterance, found, booked)


def _to_the_one_offered(
    utterance: Utterance, found: Sequence[c.Command], booked: Venue
) -> list[c.Command]:
    """We offered a further booking, and they want it instead: "switch mine to that"."""
    state, domain, offered = utterance.state, utterance.domain, utterance.venue()
    changing = any(action.slot in ("change", "cancel") for action in state.last_actions)
    amends = any(isinstance(e, c.Identify | c.Note) for e in found)  # "but under her name"
    if not offered or changing or amends or offered.id == booked.id:
        return []
    naming = [*dict.fromkeys(filter(None, (domain.label, domain.rules.holds)))]
    wishes = [each for each in found if isinstance(each, c.Wish)]
    named = [w for w in wishes if isinstance(w, c.Want) and w.field in naming]
    known = {row.facts.get(slot) for row in (booked, offered) for slot in naming}
    if len(named) < len(wishes) or not all(known.issuperset(w.values) for w in named):
        return []  # it is some other change
    ordered = isinstance(state.pending, ReadBack)
    rejects = ordered and any(w.negated and w.values == booked.values(w.field) for w in named)
    changes = c.Change in map(type, found) or "instead" in fold(utterance.text).split()
    # Whoever takes the cheaper one that they asked about hardly wants both.
    saves = not (ordered or wishes) and price_of(offered, domain) < price_of(booked, domain)
    saves = saves and c.Deny not in map(type, found) and _asked_for_less(utterance, offered, booked)
    if not (rejects or changes or saves):
        return []
    values = {slot: offered.facts[slot] for slot in naming if slot in offered.facts}
    if ordered and (date := state.dates.get(domain.name)):
        values |= {s: v for s in domain.booking if (v := state.value(s))} | {"day": str(date)}
    rest = (each for each in found if each not in named and not isinstance(each, _SPENT))
    return [c.Change(), c.HasBooking(), *rest, *_wants(utterance, values)]


def _asked_for_less(utterance: Utterance, offered: Venue, booked: Venue) -> bool:
    """Whether our offer came of a ranking, or is of the same service from somebody else."""
    ranked = any(action.act is Act.RANK for action in utterance.state.last_actions)
    adds = utterance.means(Intent.ALSO) or not _ADDING.isdisjoint(fold(utterance.text).split())
    return (ranked or offered.label == booked.label) and not adds


def _of_its_kind(
    utterance: Utterance, found: Sequence[c.Command], booked: Venue
) -> list[c.Command]:
    """ "Swap me to an indoor court" keeps the sport, and gives up what else picked out the old."""
    domain = utterance.domain
    given = {each.field for each in found if type(each) is c.Want}.intersection(domain.searchable)
    changes = any(isinstance(each, c.Change) for each in found)
    if not (changes and given) or domain.label in given or domain.label != domain.rules.holds:
        return list(found)
    others = [slot for slot in domain.searchable if slot not in (*given, domain.label)]
    kind = {slot: booked.facts[slot] for slot in others if slot in KINDS and slot in booked.facts}
    stale = (slot for slot in others if slot not in kind and utterance.state.value(slot))
    forgotten = (c.Forget(domain=domain.name, field=slot) for slot in stale)
    return [*found, *forgotten, *_wants(utterance, kind)]


def _wants(utterance: Utterance, values: dict[str, str]) -> list[c.Want]:
    name = utterance.domain.name
    return [
        c.Want(domain=name, field=slot, values=(value,), source="pointing", confidence=DOUBTFUL)
        for slot, value in values.items()
    ]
