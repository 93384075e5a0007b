"""Step 3: a turn's commands. Each reader takes what those before it left."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dora.dialogue import commands as c
from dora.dialogue.commands import Gap, Heard
from dora.dialogue.facts import HOURS
from dora.dialogue.hearing.answers import branch, moves, picks
from dora.dialogue.hearing.details import details
from dora.dialogue.hearing.identities import identities
from dora.dialogue.hearing.intents import DOUBTFUL, guarded, intent_commands
from dora.dialogue.hearing.marking import MAX_READ
from dora.dialogue.hearing.measures import bounds, rankings
from dora.dialogue.hearing.questions import questions, stray_question
from dora.dialogue.hearing.rides import ride_ends
from dora.dialogue.hearing.terms import tracked_wishes
from dora.dialogue.hearing.topics import cued, settle_topic
from dora.dialogue.hearing.utterance import Utterance, is_taken, joined, overlap
from dora.dialogue.hearing.wishes import as_a_field, linked_wishes, marked_wishes, merged
from dora.dialogue.model import Intent, Tag, Tracked
from dora.dialogue.pending import Lookup
from dora.dialogue.queries import OPEN
from dora.dialogue.schema import Kind
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Shape

_SURELY_OFF_TOPIC = 0.95
_SPOKEN_OF = {
    "day": {"day", "date", "dates"},
    "time": {"time", "later", "earlier"},
    "leave": {"time", "later", "earlier"},
    "stay": {"nights", "longer", "shorter", "extend"},
    "people": {"people", "party", "guests", "numbers", "number"},
}


def hear(utterance: Utterance, tracked: Tracked) -> Heard:
    rest, utterance = (
        utterance.text[MAX_READ:],
        replace(utterance, text=utterance.text[:MAX_READ], tracked=joined(utterance.text, tracked)),
    )
    utterance = _with_intents(utterance)
    known = [*identities(utterance), *picks(utterance)]
    if known or _shifts(utterance):  # a name or a pick is no other subject
        utterance = _without(utterance, Intent.OFFTOPIC, *[Intent.PERSON] * _shifts(utterance))
    if any(isinstance(each, c.Pick | c.Want) for each in known):
        utterance = _as_an_answer(utterance)
    heard = _aside(utterance, known) or _business(
        replace(utterance, tracked=settle_topic(utterance)), known
    )
    commands = list(heard.commands)
    if rest.strip():
        span = (MAX_READ, MAX_READ + len(rest))
        commands.append(
            c.Unheard(
                gap=Gap.VALUE, text=f"{' '.join(rest[:40].split())}…", span=span, source="length"
            )
        )
    return replace(heard, commands=tuple(commands or [c.Unheard(gap=Gap.TURN, **utterance.whole)]))


def _with_intents(utterance: Utterance) -> Utterance:
    tracked = replace(utterance.tracked, intents=guarded(utterance))
    if Intent.RESTART in (tracked.intents or ()):
        said = {slot: update for slot, update in tracked.updates.items() if update.span}
        tracked = replace(tracked, domains=(), updates=said, requests=())
        return replace(utterance, tracked=tracked, state=utterance.state.afresh())
    utterance = replace(utterance, tracked=tracked)
    plain = cued(utterance).intersection(tracked.domains, utterance.world.sizes)
    opens = plain.difference(utterance.state.domains) and not utterance.world.own
    # The tracker has never met a declared domain's words, and may take them for another subject.
    unsure = tracked.odds.get(Intent.OFFTOPIC, 1) < _SURELY_OFF_TOPIC
    declared = any(utterance.world.schema[name].declared for name in utterance.world.sizes)
    theirs = any(m.exact and utterance.world.schema[m.slot[0]].declared for m in utterance.marks)
    if theirs or (declared and unsure and utterance.tags(Tag.DAY, Tag.TIME, Tag.WANTED)):
        return _without(utterance, Intent.OFFTOPIC)
    if opens or (plain and Intent.BOOK in utterance.intents):
        return _without(utterance, Intent.OFFTOPIC)  # "my wallet was stolen" is for the police
    return utterance


def _aside(utterance: Utterance, known: list[c.Command]) -> Heard | None:
    """A turn that asks for a person or is about something else changes no wish."""
    if Intent.PERSON in utterance.intents:
        return Heard(
            (),
            (*(each for each in intent_commands(utterance) if isinstance(each, c.Person)), *known),
        )
    if Intent.OFFTOPIC not in utterance.intents:
        return None
    return _last_resort(utterance) or Heard(
        (), (c.OffTopic(confidence=utterance.tracked.odds.get(Intent.OFFTOPIC, 1.0)),)
    )


def _last_resort(utterance: Utterance) -> Heard | None:
    """The operator's own words may cover it: an FAQ entry, or a service that we asked for."""
    world = utterance.world
    home = (
        utterance.state.domain
        if utterance.state.domain in world.sizes
        else next(iter(world.sizes), "")
    )
    if not home:
        return None
    unsure = utterance.tracked.odds.get(Intent.OFFTOPIC, 0) < _SURELY_OFF_TOPIC or utterance.awaited
    utterance = replace(utterance, tracked=Tracked(domains=(home,), intents=frozenset(), tags=()))
    found = [*linked_wishes(utterance, ())] if unsure else []
    found = found or [stray_question(utterance)]
    unfocused = (
        isinstance(found[0], c.Ask)
        and not found[0].entry
        and not (utterance.venue() or utterance.own)
    )
    domains = (home,) if world.own else utterance.state.domains
    return Heard(domains, (found[0],)) if found[0] and not unfocused else None


def _business(utterance: Utterance, known: list[c.Command]) -> Heard:
    domains, intents = utterance.tracked.domains, list(intent_commands(utterance))
    if not domains or domains[0] not in utterance.world.sizes:
        idle = Intent.AMENITY in utterance.intents or (not known and (domains or not intents))
        lost: list[c.Command] = (
            [c.Unheard(gap=Gap.QUESTION, **utterance.whole)]
            if Intent.AMENITY in utterance.intents
            else []
        )
        lost += [c.Open()] * bool(utterance.tags(Tag.DAY, Tag.PEOPLE, Tag.WANTED) and not domains)
        return (_last_resort(utterance) if idle else None) or Heard(
            domains, (*intents, *known, *lost)
        )
    found = list(known)
    found += rankings(utterance, found)
    found += bounds(utterance, found)
    found += [as_a_field(utterance, each) for each in tracked_wishes(utterance, found)]
    found += marked_wishes(utterance, found)
    if any(isinstance(each, c.Compare) for each in found):
        found = [each for each in found if not isinstance(each, c.Wish)]
    if pick := branch(utterance, found):
        found = [*(each for each in found if not overlap(each.span, pick.span)), pick]
    found += [*moves(utterance), *ride_ends(utterance, found)]
    found += questions(utterance, found)
    found = _with_values(utterance, found)
    # "Is it cheap?" asks, and is no wish.
    asked = {(each.domain, each.field) for each in found if isinstance(each, c.Ask)}
    found = [each for each in found if not _only_asks(utterance, each, asked)]
    if any(isinstance(each, c.Ask) and each.field in HOURS for each in found) and not any(
        isinstance(each, c.Want) and each.field in utterance.domain.details for each in found
    ):
        intents = [each for each in intents if not isinstance(each, c.CheckAvailability)]
    found += _reopened(utterance, found)
    found = list(_of_one_venue(utterance, merged(found, utterance)))
    if any(isinstance(each, c.Pick) and each.source != c.MODEL for each in found):
        intents = [each for each in intents if not isinstance(each, c.Next | c.List | c.Deny)]
    elif any(isinstance(each, c.Next | c.Pick | c.Shift) for each in found):
        intents = [each for each in intents if not isinstance(each, c.Next | c.List)]
    if not found and not intents and (last := _last_resort(utterance)):
        return last
    if isinstance(utterance.state.pending, Lookup) and not any(
        isinstance(each, c.Identify) for each in found
    ):
        found.append(c.HasBooking(text=utterance.whole["text"], source="answer"))
    opens = domains[0] != utterance.state.domain and not utterance.own
    if opens and not (found or intents):
        found.append(c.Open())
    return Heard(domains, (*intents, *found))


def _with_values(utterance: Utterance, found: list[c.Command]) -> list[c.Command]:
    """With its days, times and counts, then its wishes in other words, and what is left over."""
    values = list(details(utterance, [each for each in found if not _is_loose(each)]))
    stray = [each for each in values if isinstance(each, c.Unheard) and not each.field]
    found = [*found, *(each for each in values if each not in stray)]
    found += linked_wishes(utterance, found)
    others = [each for each in found if not isinstance(each, c.Ask)]
    return [*found, *(each for each in stray if each.span and not is_taken(each.span, others))]


def _only_asks(
    utterance: Utterance, command: c.Command, asked: set[tuple[str, str | None]]
) -> bool:
    if type(command) is not c.Want or (command.domain, command.field) not in asked:
        return False
    in_focus = command.domain in utterance.state.focus
    return command.confidence < DOUBTFUL or (in_focus and not command.span)


def _is_loose(command: c.Command) -> bool:
    """Whether its span may run over a detail that is not its own."""
    return (
        isinstance(command, c.Unheard | c.Ask)
        and not getattr(command, "date", None)
        and getattr(command, "gap", None) is not Gap.CHOICE
    )


def _reopened(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[c.Command]:
    """The detail that they want to change, without saying to what."""
    if not utterance.intents & {Intent.REOPEN, Intent.CHANGE} or any(
        isinstance(each, c.Wish) for each in found
    ):
        return
    words, domain = set(fold(utterance.text).split()), utterance.domain
    slots = [slot for slot in domain.booking if words & _SPOKEN_OF.get(slot, {slot})]
    slots += [
        slot
        for slot in domain.search
        if words & {slot, domain.fields[slot].noun} and slot not in slots
    ]
    if slots:
        yield c.Reopen(domain=domain.name, field=slots[0])
    elif Intent.CHANGE not in utterance.intents:
        yield c.Change()


def _of_one_venue(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[c.Command]:
    """With no other venue to choose, a wish is a question about this one."""
    domain = utterance.domain
    if not utterance.own or domain.name not in utterance.world.sole:
        yield from found
        return
    venue, asked = (
        utterance.world.sole[domain.name],
        {each.field for each in found if isinstance(each, c.Ask)},
    )
    for command in found:
        if not isinstance(command, c.Wish) or command.field not in (*domain.searchable, OPEN):
            yield command
        elif isinstance(command, c.Want) and command.field not in asked:
            true = fold(command.values[0]) in map(fold, venue.values(command.field))
            if domain.kind(command.field) is Kind.FLAG or (
                not true and command.field != domain.label and command.field in venue.facts
            ):
                yield c.Ask(
                    domain=domain.name,
                    field=command.field,
                    text=command.text,
                    span=command.span,
                    source=command.source,
                )
            elif not true and command.span:
                yield c.Unheard(
                    gap=Gap.WISH, domain=domain.name, text=command.text, span=command.span
                )


def _shifts(utterance: Utterance) -> bool:
    """ "One more person" asks for no person."""
    steps = any(stretch.shape is Shape.STEP for stretch in utterance.stretches)
    return bool(
        steps
        and utterance.state.domain
        and (utterance.tracked.tags is None or utterance.tags(Tag.SHIFT))
    )


def _without(utterance: Utterance, *intents: Intent) -> Utterance:
    tracked = replace(utterance.tracked, intents=utterance.intents - set(intents))
    return replace(utterance, tracked=tracked)


def _as_an_answer(utterance: Utterance) -> Utterance:
    """A pick from our list is about its domain, and searches for nothing more."""
    name, tracked = utterance.state.domain, utterance.tracked
    searched = utterance.world.schema[name].search if name else ()
    updates = {
        slot: u
        for slot, u in tracked.updates.items()
        if slot[0] == name and slot[1] not in searched
    }
    requests = tuple((name, slot) for _, slot in tracked.requests if slot != "name")
    return replace(
        utterance,
        tracked=replace(
            tracked, domains=(name,) if name else (), updates=updates, requests=requests
        ),
    )
