"""Turns that seem to be about none of our domains, and the operator's words that may cover them."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import Gap, Heard
from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.contents import named_fields
from dora.dialogue.hearing.intents import guarded, intent_commands
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.roots import rare_words, shared
from dora.dialogue.hearing.links import plain_entry, stray_questions
from dora.dialogue.hearing.naming import described
from dora.dialogue.hearing.topics import cued
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.hearing.wishes import linked_wishes
from dora.dialogue.model import Intent, Tag, Tracked
from dora.dialogue.pending import Cancellation, ReadBack, Undoing
from dora.dialogue.text import fold
from dora.dialogue.values.dates import parse_date
from dora.dialogue.values.readings import Refused, Shape, Why

_SURELY_OFF_TOPIC = 0.95
_OPENINGS = (c.List, c.Book, c.CheckAvailability, c.Open, c.Help, c.Greet)
_OPEN_QUESTIONS = frozenset({"how", "when", "where"})
_MINE = frozenset({"i", "my", "we", "our", "me", "us"})
_ALIKE = 1  # telling words
_FEW_ENTRIES = 15  # a longer list of them may be only the nearest
_BARE = 3  # words
_PERHAPS_OFF_TOPIC = 0.2  # enough, where nothing else at all was heard


def with_intents(utterance: Utterance) -> Utterance:
    """With the intents that stand. To start again is to be heard against a fresh state."""
    intents, tracked = set(guarded(utterance)), utterance.tracked
    if Intent.RESTART in intents:
        said = {slot: update for slot, update in tracked.updates.items() if update.span}
        tracked = replace(tracked, domains=(), updates=said, requests=())
        utterance = replace(utterance, state=utterance.state.afresh())
    silent = not (
        intents or tracked.tags or tracked.updates or tracked.requests or utterance.awaited
    )
    perhaps = tracked.odds.get(Intent.OFFTOPIC, 0) > _PERHAPS_OFF_TOPIC
    if silent and (perhaps or _is_of_the_past(utterance)):
        intents.add(Intent.OFFTOPIC)
    if Intent.AMENITY in intents and tracked.odds.get(Intent.OFFTOPIC, 1) < _SURELY_OFF_TOPIC:
        intents.discard(Intent.OFFTOPIC)
    if Intent.OFFTOPIC in intents and _is_ours(utterance, intents):
        intents.remove(Intent.OFFTOPIC)
    if _shifts(utterance):  # "one more person" asks for no person
        intents -= {Intent.OFFTOPIC, Intent.PERSON}
    return replace(utterance, tracked=replace(tracked, intents=frozenset(intents)))


def aside(utterance: Utterance, known: Sequence[c.Command]) -> Heard | None:
    """A turn that asks for a person, or is about something else, changes no wish."""
    if Intent.PERSON in utterance.intents:
        asking = (each for each in intent_commands(utterance) if isinstance(each, c.Person))
        return Heard((), (*asking, *known))
    if Intent.OFFTOPIC not in utterance.intents:
        return None
    if any(each.source != "answer" or len(utterance.text.split()) <= _BARE for each in known):
        return None  # a name or a pick is no other subject
    confidence = utterance.tracked.odds.get(Intent.OFFTOPIC, 1.0)
    return last_resort(utterance) or Heard((), (c.OffTopic(confidence=confidence),))


def without_a_domain(utterance: Utterance, known: Sequence[c.Command]) -> Heard:
    """Small talk, a wish that names no subject, or a domain that has no rows."""
    domains, found = utterance.tracked.domains, [*intent_commands(utterance), *known]
    asks = Intent.AMENITY in utterance.intents
    if (asks or (not known and (domains or not found))) and (last := last_resort(utterance)):
        return last
    if asks:
        found.append(c.Unheard(gap=Gap.QUESTION, **utterance.whole))
    elif utterance.tags(Tag.DAY, Tag.PEOPLE, Tag.WANTED) or (domains and not found):
        found.append(c.Open())
    return Heard(domains, tuple(each for each in found if not isinstance(each, c.OffTopic)))


def last_resort(utterance: Utterance) -> Heard | None:
    """An FAQ entry or a field that the turn asks about, or a service in the customer's words."""
    world, state = utterance.world, utterance.state
    home = state.domain if state.domain in world.sizes else next(iter(world.sizes), "")
    if not home:
        return None
    unsure = utterance.tracked.odds.get(Intent.OFFTOPIC, 0) < _SURELY_OFF_TOPIC or utterance.awaited
    utterance = replace(utterance, tracked=Tracked(domains=(home,), intents=frozenset(), tags=()))
    wish = (next(linked_wishes(utterance, ()), None) if unsure else None) or described(utterance)
    asks = [] if wish else stray_questions(utterance)
    asks = [
        ask for ask in asks if ask.entry or utterance.venue() or utterance.own
    ]  # or of no venue
    asks = asks or ([] if wish else _by_a_rare_word(utterance))
    found = (wish,) if wish else (*asks, *named_fields(utterance, asks))
    return Heard((home,) if world.own else state.domains, found) if found else None


def _by_a_rare_word(utterance: Utterance) -> list[c.Ask]:
    """A question whose only uncommon words are all in one entry: "which night is the quiz?"."""
    rare = rare_words(utterance.text)
    asks = utterance.own and rare and utterance.text.rstrip().endswith("?")
    entries = utterance.linker.having(rare) if asks and utterance.linker else []
    ask = (
        c.Ask(domain=utterance.domain.name, field=None, entry=each, source=c.LINKER)
        for each in entries
    )
    return [*ask] if len(entries) == 1 else []


def as_a_question(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A question of which only an intent was heard may be the FAQ's: "can I get a receipt?"."""
    domain, parts = utterance.domain, parts_of(utterance.text)
    if parts and (answer := _despite_the_intent(utterance, found)):
        return answer
    vague = found and all(isinstance(each, _OPENINGS) for each in found)
    if not (vague and parts and parts[-1].asks) or utterance.stretches or utterance.awaited:
        return list(found)
    if utterance.surely(Intent.LIST) and not utterance.tags(Tag.ASKED):
        return list(found)
    words = rare_words(utterance.text)
    ours = " ".join((domain.about, *domain.cues, *domain.weak_cues, *domain.search))
    strange = [word for word in words if not shared({word}, ours)]
    entries = (
        [ask for ask in stray_questions(utterance) if ask.entry and not ask.field]
        if strange
        else []
    )
    return [*(entries or found)]


def _despite_the_intent(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A question after a "no" is still one, and not all that is altered is a booking."""
    kinds, words = {type(each) for each in found}, fold(utterance.text).split()
    asking = utterance.text.rstrip().endswith("?")
    if kinds == {c.Deny} and len(words) > _BARE:
        asks = bool((asking and _OPEN_QUESTIONS & {*words}) or utterance.tags(Tag.ASKED))
        asks = asks and not isinstance(utterance.state.pending, ReadBack | Cancellation | Undoing)
        unheard = c.Unheard(gap=Gap.QUESTION, **utterance.whole)
        return ([*stray_questions(utterance)] or [unheard]) if asks else []
    ours = utterance.surely(Intent.HAS_BOOKING) or not utterance.domain.cues.isdisjoint(words)
    if (
        c.HasBooking in kinds
        and kinds <= {c.HasBooking, c.Change}
        and asking
        and not utterance.stretches
    ):
        return [*filter(None, [None if ours else plain_entry(utterance)])]
    recalls = c.Recall in kinds and kinds <= {c.Recall, c.HasBooking, c.Ask, c.Affirm}
    if (
        recalls
        and asking
        and utterance.own
        and not (ours or utterance.state.opened or _MINE & {*words})
    ):
        asked = [each for each in found if isinstance(each, c.Ask)] or stray_questions(utterance)
        return [ask for ask in asked if ask.field != "reference"]  # "is that refundable?"
    if c.HasBooking in kinds and not (ours or utterance.stretches or utterance.state.opened):
        return [*filter(None, [described(utterance)])]  # "can you alter my coat?"
    return []


def about_the_town(utterance: Utterance) -> c.Command | None:
    """A directory's FAQ comes before a search that the turn does not plainly ask for."""
    domain, text = utterance.domain, utterance.text
    guessed = domain.name not in cued(utterance) and not utterance.intents & {Intent.AFFIRM}
    named = any(mark.exact and mark.slot[1] == domain.label for mark in utterance.marks)
    if utterance.own or not guessed or named or utterance.stretches or not parts_of(text):
        return None
    in_hand = domain.name == utterance.state.domain
    if not parts_of(text)[-1].asks or (in_hand and parts_of(text)[1:]):
        return None
    if not in_hand:
        return plain_entry(utterance)
    # In the middle of a search it must have the question's own words.
    words = set(fold(text).split()) - FUNCTION_WORDS
    general = utterance.linker.general() if utterance.linker and words else ()
    alike = [each for each in general if shared(words, each.question) >= _ALIKE]
    entry = plain_entry(utterance) if alike or len(general) > _FEW_ENTRIES else None
    return (
        entry if entry and entry.entry and shared(words, entry.entry.question) >= _ALIKE else None
    )


def _is_ours(utterance: Utterance, intents: set[Intent]) -> bool:
    """Whether what the tracker takes for another subject plainly speaks of one of ours."""
    world, tracked = utterance.world, utterance.tracked
    plain = cued(utterance).intersection(tracked.domains, world.sizes)
    if plain and (
        Intent.BOOK in intents or (plain - set(utterance.state.domains) and not world.own)
    ):
        return True  # "my wallet was stolen" is for the police
    # The tracker has never met a declared domain's words.
    declared = {name for name in world.sizes if world.schema[name].declared}
    unsure = tracked.odds.get(Intent.OFFTOPIC, 1) < _SURELY_OFF_TOPIC
    marked = any(mark.exact and mark.slot[0] in declared for mark in utterance.marks)
    return marked or bool(declared and unsure and utterance.tags(Tag.DAY, Tag.TIME, Tag.WANTED))


def _is_of_the_past(utterance: Utterance) -> bool:
    """Whether a tracker that tags passed over a day that has gone: "who won yesterday?"."""
    world, dated = utterance.world, (s for s in utterance.stretches if s.shape is Shape.DATE)
    phrases = (utterance.text[each.start : each.end] for each in dated)
    dates = (parse_date(p, today=world.today, locale=world.assistant.locale) for p in phrases)
    gone = (isinstance(date, Refused) and date.why is Why.PAST for date in dates)
    return utterance.tracked.tags is not None and any(gone)


def _shifts(utterance: Utterance) -> bool:
    steps = any(stretch.shape is Shape.STEP for stretch in utterance.stretches)
    tagged = utterance.tracked.tags is None or utterance.tags(Tag.SHIFT)
    return bool(steps and utterance.state.domain and tagged)
