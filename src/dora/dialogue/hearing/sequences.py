"""Two services or rooms for one visit: "a trim and a beard tidy", "yes, and a wax after"."""

from collections.abc import Sequence
from math import ceil

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.clock import time_of
from dora.dialogue.commands import DOUBTFUL, Gap
from dora.dialogue.desk.holds import length, minutes
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.grounding import count, ground
from dora.dialogue.hearing.hires import hired
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.hearing.naming import compared
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.lettings import is_let, size
from dora.dialogue.model import Intent, Tag
from dora.dialogue.pending import ReadBack
from dora.dialogue.schema import Domain, Way
from dora.dialogue.text import fold

_PERHAPS = 0.3
_PARTIES = ("couple", "duo", "family", "group")
_ORDERING = {Intent.BOOK, Intent.AVAILABILITY, Intent.SOONEST}


def in_turn(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """The first is the order in hand, and the second waits for it."""
    domain, adds = utterance.domain, utterance.means(Intent.ALSO)
    services = _takes_several(domain)
    several = [e for e in found if isinstance(e, c.Unheard) and e.gap is Gap.SEVERAL]
    if several and _is_for_a_party(utterance, found):
        found = [each for each in found if each not in several]
    if domain.way is Way.APPOINTMENT and (later := _straight_after(utterance, found)):
        kept = (
            each for each in found if not isinstance(each, c.Shift | c.Change | c.Book | c.Next)
        )
        return [*kept, c.Book(), later]
    if services and _is_for_another(utterance, found):
        return [*found, c.Next()]
    agrees = isinstance(utterance.state.pending, ReadBack) and Intent.AFFIRM in utterance.intents
    sequel = _has_just_booked(utterance)  # "that too"
    chosen = utterance.venue() if services and agrees and adds and not sequel else None
    named = any(getattr(each, "field", "") in domain.slots for each in found)
    if chosen and not named and not utterance.tags(Tag.WANTED):
        # "Yes, and the same again for my other dog", unless that one is waiting already.
        waits = utterance.state.then and not utterance.means(Intent.STRAIGHT_AFTER)
        return [*found, *[c.Then(label=chosen.label)] * (not waits)]
    if services and adds and (both := _both_listed(utterance, found)):
        return [*found, *both]
    pair = any(
        isinstance(e, c.Unheard) and e.gap is Gap.SEVERAL and count(e.text) == 2 for e in found
    )
    labels = [e.values[0] for e in found if type(e) is c.Want and e.field == domain.label]
    if services and pair and len(labels) == 1 and not any(isinstance(e, c.Then) for e in found):
        others = [each for each in compared(utterance, domain.label) if each != labels[0]]
        # "Both my cats need a jab" is one after the other, and "both of us" is side by side.
        times = [
            e.values[0] for e in found if type(e) is c.Want and e.field == "time" and not e.bound
        ]
        theirs = not {"us", "we"}.isdisjoint(fold(utterance.text).split())
        theirs = theirs or " and i " in f" {fold(utterance.text)} "
        theirs = theirs or utterance.qualifiers.get(Intent.SAME_TIME, 0) > _PERHAPS
        together = next(iter(times), c.TOGETHER) if theirs else ""
        return [*found, c.Then(label=(others or labels)[0], time=together)]
    if domain.declared and domain.label == domain.rules.holds:
        return hired(utterance, found)
    if not services:
        return list(found)
    if utterance.intents & {Intent.DECLINE, Intent.CANCEL, Intent.HOLD}:
        return list(found)
    both = [e for e in found if type(e) is c.Want and e.field == domain.label and not e.negated]
    if len(both) == 2 and (then := as_the_next(utterance, *both)):
        return [then if each is both[1] else each for each in found]
    return [each for command in found for each in _split(utterance, command)]


def after_the_yes(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """ "Yes, and then a trim at 11" leaves what was read back as it is."""
    domain = utterance.domain
    agrees = isinstance(utterance.state.pending, ReadBack) and c.Affirm in map(type, found)
    if not (agrees and _takes_several(domain) and utterance.means(Intent.ALSO)):
        return list(found)
    wants = {each.field: each for each in found if type(each) is c.Want and not each.bound}
    chosen = fold(utterance.state.value(domain.label, domain.name) or "")
    label = wants[domain.label].values[0] if domain.label in wants else chosen
    if fold(label) == chosen or wants.keys() - {domain.label, "time"}:
        return list(found)
    then = c.Then(label=label, time=wants["time"].values[0] if "time" in wants else "")
    return [*(each for each in found if each not in wants.values()), then]


def with_its_time(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """Of two times for two services, the one that is said last is the second's."""
    domain = utterance.domain
    then = next((each for each in found if isinstance(each, c.Then)), None)
    rivals = [each for each in found if isinstance(each, c.Unheard) and each.gap is Gap.RIVAL]
    timed = next((e for e in found if type(e) is c.Want and e.field == "time"), None)
    if domain.label == domain.rules.holds:
        return list(found)  # the other is when they will leave the court
    if not (then and timed and timed.span and len(rivals) == 1 and (span := rivals[0].span)):
        return list(found)
    if not (utterance.tags(Tag.TIME, on=span) or utterance.text[: span[0]].endswith(" at ")):
        return list(found)
    read = ground(utterance, domain, "time", rivals[0].text, None, found)
    other = next((each for each in read if isinstance(each, c.Want) and not each.bound), None)
    if not other:
        return list(found)
    first, second = (other, timed) if span < timed.span and not timed.bound else (timed, other)
    rest = (each for each in found if each not in (then, timed, rivals[0]))
    return [*rest, first, replace(then, time=second.values[0])]


def shared_out(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A party that is too large for the first of its two rooms has half in each."""
    two = is_let(utterance.domain) and any(isinstance(each, c.Then) for each in found)
    room = utterance.venue(found) if two else None

    def share(each: c.Command) -> c.Command:
        if not (room and isinstance(each, c.Want) and each.field == "people") or each.bound:
            return each
        people = int(each.values[0])
        half = replace(each, values=(str(ceil(people / 2)),), confidence=DOUBTFUL)
        return half if people > size(room, utterance.domain) else each

    return [*map(share, found)]


def as_the_next(utterance: Utterance, first: c.Command, second: c.Command) -> c.Then | None:
    """The second of two services that one order names apart: "a trim while she has a wax"."""
    domain = utterance.domain
    if not (isinstance(first, c.Want) and isinstance(second, c.Want) and _takes_several(domain)):
        return None
    two = second.field == domain.label and second.values != first.values and not second.negated
    adds = utterance.means(Intent.ALSO) or _are_both_ordered(utterance, first, second)
    return c.Then(label=second.values[0]) if two and adds else None


def _is_for_a_party(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """Whether one booking of the service takes them all, by its name: "Family portrait"."""
    label = utterance.domain.label
    named = (e.values[0] for e in found if isinstance(e, c.Want) and e.field == label)
    return bool(shared(_PARTIES, next(named, None) or utterance.state.value(label) or ""))


def _both_listed(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """An order for more than one that names none is for the two that we have just told of."""
    domain = utterance.domain
    labels = [*dict.fromkeys(row.label for row in utterance.listed())]
    named = any(isinstance(e, c.Pick) or getattr(e, "field", "") == domain.label for e in found)
    if len(labels) != 2 or named or Intent.BOOK not in utterance.intents:
        return []
    return [utterance.guess(labels[0]), c.Then(label=labels[1])]


def _are_both_ordered(utterance: Utterance, first: c.Command, second: c.Command) -> bool:
    """Whether an order joins them with an "and"."""
    (_, end), (start, _) = sorted((first.span or (0, 0), second.span or (0, 0)))
    between = set(fold(utterance.text[end:start]).split()) if end else set()
    joined = "and" in between and between.isdisjoint({"or", "not"})
    return joined and Intent.BOOK in utterance.intents and Intent.CHANGE not in utterance.intents


def _takes_several(domain: Domain) -> bool:
    return domain.declared and domain.way is not None and domain.label != domain.rules.holds


def _has_just_booked(utterance: Utterance) -> bool:
    return any(action.act is Act.BOOK for action in utterance.state.last_actions)


def _is_for_another(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """The order that was just booked, given again "for my sister", is a second one."""
    booked = _has_just_booked(utterance)
    only_orders = [type(each) for each in found] == [c.Book]
    return booked and only_orders and utterance.means(Intent.ALSO)


def _straight_after(utterance: Utterance, found: Sequence[c.Command]) -> c.Want | None:
    """A further order "right after" begins when the one that was just booked ends."""
    domain, state, venue = utterance.domain, utterance.state, utterance.venue()
    booked = _has_just_booked(utterance)
    timed = any(isinstance(each, c.Want) and each.field in ("day", "time") for each in found)
    orders = Intent.BOOK in utterance.intents or utterance.means(Intent.ALSO)
    if not (venue and booked and utterance.means(Intent.STRAIGHT_AFTER) and orders) or timed:
        return None
    minute = (minutes(state.value("time", domain.name)) or 0) + length(venue, domain)
    time = time_of(minute)
    return c.Want(domain=domain.name, field="time", values=(time,), confidence=DOUBTFUL)


def _split(utterance: Utterance, command: c.Command) -> Sequence[c.Command]:
    domain, state = utterance.domain, utterance.state
    if getattr(command, "field", "") != domain.label:
        return [command]
    if isinstance(command, c.Unheard) and command.gap is Gap.CHOICE:
        said = fold(command.text).split()
        named = any(shared(said, option) >= 1 for option in command.options)
        both = len(command.options) == 2 and named and "and" in said
        if not both or not (utterance.intents & _ORDERING or "?" not in utterance.text):
            return [command]
        first, second = command.options
        want = c.Want(domain=domain.name, field=domain.label, values=(first,), confidence=DOUBTFUL)
        return [replace(want, span=command.span), c.Then(label=second)]
    chosen = state.value(domain.label, domain.name)
    if not isinstance(command, c.Want) or not chosen or fold(command.values[0]) == fold(chosen):
        return [command]
    ordering = isinstance(state.pending, ReadBack) or domain.name in state.wanted
    adds = ordering and utterance.means(Intent.ALSO) and not utterance.tracked.requests
    return [c.Then(label=command.values[0], span=command.span)] if adds else [command]
