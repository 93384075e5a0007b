"""Settles what the readers of one turn disagree about."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.commands import DOUBTFUL, Gap
from dora.dialogue.facts import HOURS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.contents import ages_of
from dora.dialogue.hearing.flags import seeks_among_them
from dora.dialogue.hearing.grounding import is_held
from dora.dialogue.hearing.leftovers import ORDERING
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.mentions import (
    behind_the_question,
    is_a_word_of_an_entry,
    is_beside_the_question,
    only_asks,
    only_mentions_it,
    only_names_them,
)
from dora.dialogue.hearing.utterance import Utterance, is_taken, overlap
from dora.dialogue.hearing.wishes import merged
from dora.dialogue.lettings import is_let, units
from dora.dialogue.model import Intent
from dora.dialogue.narrowing import KINDS
from dora.dialogue.opening_hours import every_row
from dora.dialogue.pending import Choice, Offer
from dora.dialogue.queries import OPEN
from dora.dialogue.schema import Kind
from dora.dialogue.text import fold

_FEW = 3
_BARE_ANSWER = 3  # words: "how about 8?"
_IS_IT = re.compile(r"\b(?:is it|are they|does it|do they)(?: \w+){0,3} $", re.IGNORECASE)


def reconciled(
    utterance: Utterance, intents: Sequence[c.Command], found: Sequence[c.Command]
) -> list[c.Command]:
    """What was read in the words outranks an intent that says otherwise."""
    if _gives_up(utterance, found):
        return [each for each in intents if not isinstance(each, c.CheckAvailability)]
    if isinstance(offer := utterance.state.pending, Offer) and c.Deny in map(type, intents):
        # "No, 17:00 is too late" says back what they turn down.
        found = [e for e in found if not (type(e) is c.Want and _is_offered(e, offer))]
    wished = [each for each in found if type(each) is c.Want]
    if wished and _changes_what_is_cancelled(utterance):
        intents = [c.Book(), *(e for e in intents if not isinstance(e, c.Change | c.HasBooking))]
    found = _one_at_a_time(utterance, [_as_a_question(utterance, each) for each in found])
    if any(type(e) is c.Want and utterance.domain.kind(e.field) is Kind.FLAG for e in found):
        lost = [e for e in found if isinstance(e, c.Unheard) and e.gap is Gap.QUESTION]
        found = [each for each in found if each not in lost or not seeks_among_them(utterance)]
    intents = [*intents, *[c.CheckAvailability(source="question")] * _enquires(utterance, found)]
    if _asks_for_all(utterance, found):
        intents = [
            c.List(source="question"),
            *(e for e in intents if type(e) is not c.CheckAvailability),
        ]
    if Intent.LIST in utterance.intents and utterance.own:
        found = _of_a_kind(utterance, found)
    found = [each for each in found if not is_beside_the_question(utterance, each, found)]
    found = [c.List() if _asks_what_there_is(utterance, e, found) else e for e in found]
    found = [each for each in found if not is_a_word_of_an_entry(utterance, each, found)]
    found = [each for each in found if not only_mentions_it(utterance, each)]
    picked = {e.field for e in found if isinstance(e, c.Want) and e.source == "position"}
    found = [  # to choose from our list outranks a likeness
        each
        for each in found
        if not (isinstance(each, c.Want) and each.source == c.LINKER and each.field in picked)
    ]
    asked = {(each.domain, each.field) for each in found if isinstance(each, c.Ask)}
    compares = any(isinstance(each, c.Compare) for each in found)
    found = [_by_the_flags(utterance, each, found) for each in found] if compares else found
    found = [
        each
        for each in found
        if not (compares and only_names_them(utterance, each, found))
        if not only_asks(utterance, each, asked)
    ]
    stepped = {each.field for each in found if isinstance(each, c.Shift)}
    # Beside "back an hour", lunch only says which booking, and a time that has no tag says why.
    vague = [e for e in found if isinstance(e, c.Want) and (e.bound or e.source == "scanner")]
    found = [e for e in found if not (e in vague and getattr(e, "field", "") in stepped)]
    given = {each.field for each in found if type(each) is c.Want}
    if Intent.DECLINE in utterance.intents and "name" in given:  # "no, the better rated: Luna"
        found = [each for each in found if not isinstance(each, c.Rank)]
    if utterance.domain.label in given:  # "the cheaper one, the classic"
        takes = utterance.own and "?" not in utterance.text
        ranks = [e for e in found if isinstance(e, c.Rank) and (takes or e.text.endswith("er"))]
        found = [each for each in found if each not in ranks]
    if utterance.domain.rules.holds in given and utterance.state.value(utterance.domain.label):
        ranked = {(utterance.domain.name, e.field) for e in found if isinstance(e, c.Rank)}
        if ranked & asked:  # "is Tom cheaper?" asks his price for the same service
            found = [each for each in found if not isinstance(each, c.Rank)]
    if Intent.HAS_BOOKING in utterance.intents and _steps_from_its_day(found):
        given.discard("day")
    shifted = {each.field for each in found if isinstance(each, c.Shift)}
    found = [  # a value outranks a step or an indifference, but beside a step it is in doubt
        replace(each, confidence=DOUBTFUL)
        if type(each) is c.Want and each.field in shifted
        else each
        for each in found
        if not (isinstance(each, c.Shift | c.DontMind) and each.field in given)
    ]
    found = list(_of_one_venue(utterance, merged(found, utterance)))
    found += behind_the_question(utterance, wished, found)
    outranked = tuple(_outranked(utterance, found))
    return [*(each for each in intents if not isinstance(each, outranked)), *found]


def _changes_what_is_cancelled(utterance: Utterance) -> bool:
    """Straight after a cancellation, "Friday instead" is a new order."""
    cancelled = any(action.act is Act.CANCEL for action in utterance.state.last_actions)
    return cancelled and Intent.CHANGE in utterance.intents and not utterance.state.opened[1:]


def _by_the_flags(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> c.Command:
    """A wish beside a comparison by nothing is what they are compared by."""
    if not isinstance(command, c.Compare) or command.fields:
        return command
    wished = (each.field for each in found if isinstance(each, c.Want))
    flags = tuple(field for field in wished if utterance.domain.kind(field) is Kind.FLAG)
    return replace(command, fields=flags)


def _of_a_kind(utterance: Utterance, found: list[c.Command]) -> list[c.Command]:
    """ "What pottery classes do you run?" lists the classes, though only one has that word."""
    domain, wants = utterance.domain, [each for each in found if isinstance(each, c.Want)]
    if not any(want.field in KINDS for want in wants):
        return found
    partly = [w for w in wants if w.field == domain.label and fold(w.text) != fold(w.values[0])]
    return [each for each in found if each not in partly]


def _gives_up(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """A no or a thanks that only repeats what we refused or recalled: "no, it has to be Sunday"."""
    refused = any(action.act is Act.NOBOOK for action in utterance.state.last_actions)
    repeats = found and all(type(each) is c.Want and is_held(utterance, each) for each in found)
    repeats = repeats or (refused and found and Intent.HOLD in utterance.intents)
    told = any(action.act is Act.RECALL for action in utterance.state.last_actions)
    leaves = (refused and Intent.DECLINE in utterance.intents) or (
        told and Intent.THANKS in utterance.intents
    )
    # Somebody who plainly leaves it may say why, with times that the tracker takes for no wish.
    reasons = found and all(
        each.source == "scanner" and type(each) is not c.Identify for each in found
    )
    explains = reasons and utterance.surely(Intent.HOLD) and Intent.DECLINE in utterance.intents
    return bool(utterance.own and ((repeats and leaves) or explains) and "?" not in utterance.text)


def _steps_from_its_day(found: Sequence[c.Command]) -> bool:
    """ "I booked for 7 May, but must push it back a week"."""
    days = [e for e in found if isinstance(e, c.Wish) and e.field == "day" and e.span]
    return [type(each) for each in sorted(days, key=lambda e: e.span or (0, 0))] == [
        c.Want,
        c.Shift,
    ]


def _outranked(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[type[c.Command]]:
    yield c.OffTopic
    if any(isinstance(each, c.Change) for each in found):
        yield c.Book  # one more night is no new stay
    if any(isinstance(each, c.Next | c.Pick | c.Shift) for each in found):
        yield from (c.Next, c.List)
    if any(isinstance(each, c.Pick) and each.source != c.MODEL for each in found):
        yield c.Deny  # "no, the second"
    if any(
        isinstance(e, c.Want) and e.field in ("day", "time") and _was_listed(utterance, e)
        for e in found
    ):
        yield c.Soonest  # of those that we listed
    if any(_mends_a_contact(utterance, each) for each in found):
        yield c.Deny  # which is to the old one
    details = any(isinstance(e, c.Want) and e.field in utterance.domain.details for e in found)
    asks = [each.field for each in found if isinstance(each, c.Ask)]
    opens = any(isinstance(each, c.Want) and each.field == OPEN for each in found)
    domain = utterance.domain
    if utterance.own and not details and any(f and f in (*HOURS, ages_of(domain)) for f in asks):
        yield c.List  # "who works late?"
    if utterance.own and utterance.state.opened and asks and not details:
        yield c.CheckAvailability  # "has my room got one?"
    if not details and (opens or any(field in HOURS for field in asks)):
        yield c.CheckAvailability  # "are you open on Mondays?"


def _was_listed(utterance: Utterance, want: c.Want) -> bool:
    pending = utterance.state.pending
    options = pending.options if isinstance(pending, Choice) else ()
    return want.source == "position" or want.values[0] in options


def _mends_a_contact(utterance: Utterance, command: c.Command) -> bool:
    if not isinstance(command, c.Identify) or command.detail not in ("phone", "email"):
        return False
    return getattr(utterance.state.customer, command.detail) not in (None, "", command.value)


def _asks_for_all(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """ "Which Italian restaurants are there?" is not answered with one."""
    asked = (part.text for part in parts_of(utterance.text) if part.asks)
    words, domain = fold(next(asked, utterance.text)).split(), utterance.domain
    plural = any(word.endswith("s") and word[:-1] in domain.cues for word in words[:6])
    fields = (*domain.searchable, "people")
    searches = found and all(isinstance(each, c.Want) and each.field in fields for each in found)
    asks = words[:1] in (["what"], ["which"]) or (utterance.own and words[1:2] == ["any"])
    return bool(searches and plural and asks and not domain.timetabled)


def _enquires(utterance: Utterance, found: Sequence[c.Command]) -> bool:
    """A question that gives only a day or a time, and orders nothing, is about room."""
    state, domain = utterance.state, utterance.domain
    asks_too = [e for e in found if isinstance(e, c.Ask) and e.span and e.field not in HOURS]
    days = [e.span for e in found if isinstance(e, c.Want) and e.field == "day"]
    apart = [p for p in parts_of(utterance.text) if p.asks and not is_taken(p.span, asks_too)]
    if (
        utterance.own
        and asks_too
        and not (utterance.intents & {*ORDERING, Intent.HAS_BOOKING} or state.opened)
    ):
        return any(overlap(p.span, day) for p in apart for day in days)  # "…and is Friday free?"
    details = found and all(isinstance(e, c.Want) and e.field in domain.details for e in found)
    # "How about 8?" after a refusal or an offer goes on with the order.
    bargains = state.pending or any(action.act is Act.NOBOOK for action in state.last_actions)
    if not details or utterance.intents or bargains or state.opened:
        return False
    ordering = domain.name in state.wanted and not domain.timetabled
    sentence = len(utterance.text.split()) > _BARE_ANSWER
    asks = utterance.text.rstrip().endswith("?") and all(p.asks for p in parts_of(utterance.text))
    return asks and (sentence if ordering else bool(utterance.own))


def _as_a_question(utterance: Utterance, command: c.Command) -> c.Command:
    """ "Is it cheap?" is about the venue in focus."""
    if (
        type(command) is not c.Want
        or not command.span
        or command.domain not in utterance.state.focus
    ):
        return command
    domain = utterance.world.schema[command.domain]
    trait = (
        command.field in domain.searchable
        and command.field != domain.label
        and not domain.timetabled
    )
    if not trait or not _IS_IT.search(utterance.text, 0, command.span[0]):
        return command
    return c.Ask(domain=domain.name, field=command.field, **utterance.at(command.span))


def _asks_what_there_is(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> bool:
    """With no service in view, to ask for descriptions is to ask for the list."""
    if not isinstance(command, c.Ask) or not utterance.own:
        return False
    words = fold(utterance.text).split()
    if command.field == "rooms":  # the column holds how many there are
        return "many" not in words and "rooms" in words
    if command.field != "description":
        return False
    named = any(isinstance(each, c.Wish | c.Compare | c.Pick) for each in found)
    in_view = utterance.venue(found) or 1 < len(utterance.state.offered) <= _FEW
    return not (named or in_view)


def _one_at_a_time(utterance: Utterance, found: list[c.Command]) -> list[c.Command]:
    """Where each row is one room, two rooms are two bookings, and each has its share of them."""
    domain, wants = utterance.domain, {e.field: e for e in found if isinstance(e, c.Want)}
    if not (rooms := wants.get("rooms")) or not is_let(domain):
        return found
    rows, wanted = every_row(utterance.world, domain), int(rooms.values[0])
    if any((units(row, domain) or wanted) >= wanted for row in rows):
        return found
    new: dict[c.Command, c.Command] = {
        rooms: c.Unheard(gap=Gap.SEVERAL, text=rooms.text, span=rooms.span)
    }
    party = wants.get("people")
    # "A couple in each", apart from the rooms, is a share already.
    apart = party and party.span != rooms.span and "each" in fold(party.text).split()
    if party and not party.bound and not apart:
        share = ceil(int(party.values[0]) / wanted)
        new[party] = replace(party, values=(str(share),), confidence=DOUBTFUL)
    return [new.get(each, each) if isinstance(each, c.Want) else each for each in found]


def _of_one_venue(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[c.Command]:
    """With no other venue to choose, a wish is a question about this one."""
    domain = utterance.domain
    venue = utterance.world.sole.get(domain.name) if utterance.own else None
    asked = {each.field for each in found if isinstance(each, c.Ask)}
    ordering = utterance.intents & ORDERING
    wished = [each.span for each in found if type(each) is c.Want and each.field in domain.search]
    for command in found:
        lost = isinstance(command, c.Unheard) and command.gap is Gap.QUESTION
        if venue and lost and any(overlap(command.span, span) for span in wished):
            continue
        searches = isinstance(command, c.Wish) and command.field in (*domain.searchable, OPEN)
        if not venue or not searches:
            yield command
        elif isinstance(command, c.Want) and command.field not in asked:
            field, words = command.field, utterance.at(command.span)
            true = fold(command.values[0]) in map(fold, venue.values(field))
            known = field != domain.label and field in venue.facts
            if true and field in domain.slots and domain.kind(field) is Kind.TERM:
                yield command
            asks = known and (not true or any(part.asks for part in parts_of(utterance.text)))
            if domain.kind(field) is Kind.FLAG or (asks and not (true and ordering)):
                yield c.Ask(domain=domain.name, field=field, source=command.source, **words)
            elif not true and command.span:
                yield c.Unheard(gap=Gap.WISH, domain=domain.name, **words)


def _is_offered(want: c.Want, offer: Offer) -> bool:
    return want.field == "time" and want.values[0] == offer.values.get("time")
