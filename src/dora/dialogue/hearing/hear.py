"""Step 3: a turn's commands. Each reader takes what those before it left."""

from dora.dialogue import commands as c
from dora.dialogue.commands import Gap, Heard
from dora.dialogue.english import EVERYDAY
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.answers import as_an_answer, branch, moves, picks, reopened
from dora.dialogue.hearing.asides import (
    about_the_town,
    as_a_question,
    aside,
    last_resort,
    with_intents,
    without_a_domain,
)
from dora.dialogue.hearing.choosing import narrowed
from dora.dialogue.hearing.contents import (
    named_fields,
    of_those_that_say_so,
    prices_meant,
    the_price,
    with_its_fee,
)
from dora.dialogue.hearing.departures import with_its_departure
from dora.dialogue.hearing.details import details
from dora.dialogue.hearing.flags import as_a_field, named_flags, notes_as_flags, with_their_flags
from dora.dialogue.hearing.following import following
from dora.dialogue.hearing.hedges import hedged
from dora.dialogue.hearing.identities import identities
from dora.dialogue.hearing.intents import intent_commands, qualifiers_of
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.links import plain_entry
from dora.dialogue.hearing.marking import MAX_READ
from dora.dialogue.hearing.measures import bounds
from dora.dialogue.hearing.naming import with_its_service
from dora.dialogue.hearing.notes import needs, notes, notes_as_wishes
from dora.dialogue.hearing.owners import with_their_owners
from dora.dialogue.hearing.picking import picked
from dora.dialogue.hearing.questions import questions
from dora.dialogue.hearing.rankings import rankings
from dora.dialogue.hearing.reconciling import reconciled
from dora.dialogue.hearing.rides import ride_ends
from dora.dialogue.hearing.sequences import in_turn, shared_out, with_its_time
from dora.dialogue.hearing.standing import without_the_old_time
from dora.dialogue.hearing.terms import tracked_wishes
from dora.dialogue.hearing.topics import cued, settle_topic
from dora.dialogue.hearing.untaught import with_the_untaught
from dora.dialogue.hearing.utterance import Utterance, is_taken, joined, overlap
from dora.dialogue.hearing.wishes import linked_wishes, marked_wishes
from dora.dialogue.model import Intent, Tracked
from dora.dialogue.pending import Lookup
from dora.dialogue.text import fold


def hear(utterance: Utterance, tracked: Tracked) -> Heard:
    read, unread = utterance.text[:MAX_READ], utterance.text[MAX_READ:]
    tracked = joined(read, with_the_untaught(read, tracked))
    utterance = replace(utterance, text=read, tracked=tracked, qualifiers=qualifiers_of(tracked))
    utterance = notes_as_wishes(utterance)
    utterance = without_the_old_time(with_intents(utterance))
    known = [*identities(utterance), *notes(utterance), *picks(utterance)]
    if any(isinstance(each, c.Pick | c.Want) for each in known):
        utterance = as_an_answer(utterance)
    heard = aside(utterance, known) or _business(utterance, known)
    commands = list(heard.commands)
    if unread.strip():
        start, span = " ".join(unread[:40].split()), (MAX_READ, MAX_READ + len(unread))
        commands.append(c.Unheard(gap=Gap.VALUE, text=f"{start}…", span=span, source="length"))
    if not commands:
        asks = any(part.asks and len(part.text.split()) > 3 for part in parts_of(read))
        commands.append(c.Unheard(gap=Gap.QUESTION if asks else Gap.TURN, **utterance.whole))
    heard = picked(utterance, replace(heard, commands=tuple(commands)))
    needed = needs(utterance, heard)
    return replace(heard, commands=(*heard.commands, *needed)) if needed else heard


def _business(utterance: Utterance, known: list[c.Command]) -> Heard:
    utterance = replace(utterance, tracked=settle_topic(utterance))
    domains, state = utterance.tracked.domains, utterance.state
    if not domains or domains[0] not in utterance.world.sizes:
        return without_a_domain(utterance, known)
    if general := about_the_town(utterance):
        return Heard(state.domains, (*known, general))
    found = reconciled(utterance, list(intent_commands(utterance)), _read(utterance, known))
    if Intent.MESSAGE in utterance.intents and not any(isinstance(e, c.Ask) for e in found):
        found += filter(None, [plain_entry(utterance)])  # "we hold tables for 15 minutes"
    found = shared_out(utterance, in_turn(utterance, following(utterance, found)))
    found = hedged(utterance, with_its_time(utterance, found))
    found = as_a_question(utterance, found)
    if not found and (last := last_resort(utterance)):
        return last
    answers = not any(isinstance(each, c.Identify | c.Book) for each in found)
    if isinstance(state.pending, Lookup) and answers:
        found.append(c.HasBooking(text=utterance.whole["text"], source="answer"))
    if not found and not utterance.own and domains[0] != state.domain:
        if not cued(utterance) and EVERYDAY.isdisjoint(fold(utterance.text).split()):
            return Heard((), ())  # a turn with no word that we know opens no search
        found.append(c.Open())
    return Heard(domains, tuple(found))


def _read(utterance: Utterance, known: list[c.Command]) -> list[c.Command]:
    """From the most particular reading of a stretch to the most general."""
    found = list(known)
    found += rankings(utterance)
    found += bounds(utterance, found)
    found += [as_a_field(utterance, each) for each in tracked_wishes(utterance, found)]
    found += marked_wishes(utterance, found)
    found = notes_as_flags(utterance, found)
    if pick := branch(utterance, found):
        found = [*(each for each in found if not overlap(each.span, pick.span)), pick]
    found += [*moves(utterance), *ride_ends(utterance, found)]
    found += questions(utterance, found)
    values = list(details(utterance, [each for each in found if not _may_hold_a_detail(each)]))
    strays = [each for each in values if isinstance(each, c.Unheard) and not each.field]
    found += [each for each in values if each not in strays]
    found = with_its_service(utterance, [*found, *linked_wishes(utterance, found)])
    found += [*named_flags(utterance, found), *named_fields(utterance, found)]
    claims = [each for each in found if not isinstance(each, c.Ask)]
    found += [each for each in strays if each.span and not is_taken(each.span, claims)]
    found = with_its_departure(utterance, found) if utterance.domain.timetabled else found
    found = narrowed(utterance, the_price(utterance, prices_meant(utterance, found)))
    found = with_their_owners(utterance, of_those_that_say_so(utterance, found))
    found = with_their_flags(utterance, with_its_fee(utterance, found))
    return [*found, *reopened(utterance, found)]


def _may_hold_a_detail(command: c.Command) -> bool:
    """A question's span may run over a day or a party that is not its own."""
    if isinstance(command, c.Unheard):
        return command.gap is not Gap.CHOICE
    return isinstance(command, c.Ask) and not command.date
