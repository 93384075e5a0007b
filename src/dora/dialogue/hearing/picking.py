"""On a business's own site, the picker has the last word on what the readers made little of."""

from collections.abc import Collection, Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, GUESS, LINKER, Gap, Heard
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.choosing import among_the_listed, fitting_rows
from dora.dialogue.hearing.contents import descriptions
from dora.dialogue.hearing.corrections import corrected
from dora.dialogue.hearing.faq import is_adrift, with_its_entries
from dora.dialogue.hearing.fitting import fitted, large_enough
from dora.dialogue.hearing.following import of_what_is_in_hand
from dora.dialogue.hearing.lacking import unlisted
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.picking import favouring
from dora.dialogue.hearing.linking.roots import rare_words, roots_of, shared
from dora.dialogue.hearing.naming import LEAD, is_described
from dora.dialogue.hearing.sequences import after_the_yes
from dora.dialogue.hearing.swaps import swapped
from dora.dialogue.hearing.utterance import Utterance, blanked, is_taken
from dora.dialogue.lettings import is_let
from dora.dialogue.model import Intent, Tag
from dora.dialogue.schema import Kind
from dora.dialogue.text import fold

# docs/linker.md says how these were chosen.
_SURE = 0.9  # to be taken with no question: below it, one in three is wrong
_LIKELY = 0.75  # of the few that are offered, together
_PERHAPS = 0.6  # of one that is offered beside the next
_BY_ITS_WORDS = 4  # times the odds of a service that some of the words name
_WORTH_OFFERING = 0.12
_MOST_OFFERED = 3
_GUESSES = (LINKER, "words", LEAD)
_IN_ITS_PLACE = (Gap.WISH, Gap.QUESTION, Gap.TURN)
_ORDERING = {Intent.BOOK, Intent.AVAILABILITY, Intent.SOONEST, Intent.CHANGE}
_ELSEWHERE = (c.Cancel, c.Undo, c.Recall, c.HasBooking, c.Compare, c.Rank, c.Pick, c.Then, c.Hold)


def picked(utterance: Utterance, heard: Heard) -> Heard:
    world = utterance.world
    home = next(iter((*heard.domains, *utterance.state.domains, *sorted(world.own))), "")
    if home not in world.own or not utterance.linker or heard.has(c.Person):
        return heard
    utterance = replace(utterance, tracked=replace(utterance.tracked, domains=(home,)))
    found = heard.commands
    if [getattr(each, "gap", None) for each in found] == [Gap.TURN]:
        found = (among_the_listed(utterance, found[0], found),)
    settled = corrected(utterance, found)
    settled = settled or _with_its_service(utterance, with_its_entries(utterance, found))
    settled = of_what_is_in_hand(utterance, unlisted(utterance, fitted(utterance, settled)))
    found = tuple(after_the_yes(utterance, swapped(utterance, settled)))
    return heard if found == heard.commands else Heard(heard.domains or (home,), found)


def _with_its_service(utterance: Utterance, found: list[c.Command]) -> list[c.Command]:
    """The service that meets a need which is told in other words: "it rattles at speed"."""
    domain = utterance.domain
    about = [e for e in found if isinstance(e, c.Wish | c.Unheard) and e.field == domain.label]
    if not (odds := _odds(utterance, found, about)):
        return found
    guessed = {value for each in about for value in _values(each)}
    odds = favouring(odds, guessed, _BY_ITS_WORDS)
    ranked = sorted(odds, key=odds.__getitem__, reverse=True)
    first, best = ranked[0], odds[ranked[0]]
    chosen = utterance.state.value(domain.label, domain.name)
    entries = [each for each in found if isinstance(each, c.Ask) and each.entry]
    if chosen and entries and about and best < _SURE and not utterance.intents & _ORDERING:
        return [each for each in found if each not in about]  # a word of the question's
    if best < _SURE and (entries or (chosen and not about) or c.Message in map(type, found)):
        return found
    worded = first in guessed or shared(fold(utterance.text).split(), first) >= 1
    listed = {row.label for row in utterance.listed()} if utterance.tags(Tag.RANK) else ()
    if listed and first not in listed and not worded:
        return found  # "the smaller one" is one of those that we listed
    unlikely = all(each.confidence < DOUBTFUL for each in entries)
    offers = worded and unlikely and utterance.means(Intent.OFFERS)
    if entries and not offers and any(part.asks for part in parts_of(utterance.text)):
        return (
            [*found, utterance.guess(first, LINKER)] if worded and not (about or chosen) else found
        )
    if any(each.source == LEAD for each in about) and (first in guessed or best < _LIKELY):
        return found
    rest = [e for e in found if e not in (*about, *entries) and not _gives_way(e, best)]
    named = roots_of(first) & roots_of(utterance.text)
    in_full = named == roots_of(first) or len(named) > 1
    pointed = named and first in {row.label for row in utterance.listed()}
    if guessed == {first} and (best > _SURE or in_full or pointed):
        return [*rest, *about]
    if len(guessed) == 1 and best < _SURE and _is_all_they_want(utterance, found, min(guessed)):
        return found
    if len(guessed) > 1 and _names_them_alike(utterance, guessed):
        return [*rest, *about]
    if best > _SURE:
        return [*rest, utterance.guess(first, LINKER if worded else GUESS)]
    few = tuple(each for each in ranked[:_MOST_OFFERED] if odds[each] > _WORTH_OFFERING)
    few = few if few[1:] or best < _PERHAPS else tuple(ranked[:2])
    if len(guessed) > 1:
        return [*rest, *about]
    if few[1:] and (best > _PERHAPS or sum(odds[each] for each in few) > _LIKELY):
        if [each for each in few if is_described(utterance, each)] == [first]:
            return [*rest, utterance.guess(first, GUESS)]
        name, label = domain.name, domain.label
        return [*rest, c.Unheard(gap=Gap.CHOICE, domain=name, field=label, options=few)]
    admitted = any(isinstance(e, c.Unheard) and e.gap in _IN_ITS_PLACE for e in found)
    if guessed and (admitted or odds.get(min(guessed), 1) < _WORTH_OFFERING):
        others = [each for each in found if each not in about]
        return others or (found if chosen else [c.List(source=LINKER)])
    return [replace(each, source=GUESS) if each in about else each for each in found]


def _is_all_they_want(utterance: Utterance, found: Sequence[c.Command], label: str) -> bool:
    """Whether its name has every uncommon word of what an order asks for: "a new zip"."""
    spans = (tag.span for tag in utterance.tags(Tag.WANTED) if not is_taken(tag.span, found))
    wanted = " ".join(utterance.at(span)["text"] for span in spans)
    rare = rare_words(wanted) - {utterance.domain.noun}
    return bool(rare and utterance.intents & _ORDERING) and shared(rare, label) == len(rare)


def _names_them_alike(utterance: Utterance, labels: Collection[str]) -> bool:
    """Whether they are one service in several sizes, and the turn tells of nothing but that."""
    names = [set(fold(label).split()) for label in labels]
    common = set.intersection(*names)
    rare, variants = _rare_words(utterance), all(len(name - common) == 1 for name in names)
    return variants and shared(rare, " ".join(common)) == len(rare)


def _rare_words(utterance: Utterance) -> set[str]:
    text = blanked(utterance.text, ((each.start, each.end) for each in utterance.stretches))
    return rare_words(text)


def _odds(
    utterance: Utterance, found: Sequence[c.Command], about: Sequence[c.Command]
) -> dict[str, float]:
    """Nothing, if the turn names its service, or is not after one."""
    domain, heard = utterance.domain, Heard((), tuple(found))
    named = any(each.source not in _GUESSES or getattr(each, "negated", False) for each in about)
    if not (utterance.linker and domain.declared) or named or heard.has(*_ELSEWHERE):
        return {}
    chosen = utterance.state.value(domain.label, domain.name)
    if chosen and not about and not is_adrift(found):
        return {}
    if (chosen or about) and utterance.means(Intent.COVERS) and heard.has(c.Ask):
        return {}
    wishes = (each.field for each in heard.all(c.Want) if each.field != domain.rules.holds)
    searches = any(f != domain.label and f in domain.searchable for f in wishes)
    facts = (ask.field for ask in heard.all(c.Ask) if ask.field and ask.confidence > DOUBTFUL)
    of_all = any(domain.kind(f) not in (Kind.MONEY, Kind.MINUTES) for f in facts)
    labels = utterance.world.lexicon.values((domain.name, domain.label))
    if searches and about:  # "a yurt" is none of the tents
        labels = tuple(dict.fromkeys(row.label for row in fitting_rows(utterance, found)))
    if is_let(domain) and not about:
        if not _rare_words(utterance):
            return {}  # a date and a party tell of no room
        labels = tuple(filter(large_enough(utterance, found).__contains__, labels))
    if (searches and not about) or of_all or len(labels) < 2:
        return {}
    prose = descriptions(utterance)
    return utterance.linker.services(utterance.text, {each: prose.get(each, "") for each in labels})


def _values(command: c.Command) -> tuple[str, ...]:
    return command.options if isinstance(command, c.Unheard) else getattr(command, "values", ())


def _gives_way(command: c.Command, best: float) -> bool:
    """Whether it was only a way of telling the need."""
    if isinstance(command, c.Unheard):
        return command.gap in _IN_ITS_PLACE
    if isinstance(command, c.Ask):
        return command.confidence <= DOUBTFUL
    told = isinstance(command, c.Message | c.Note) and best > _SURE
    return told or isinstance(command, c.OffTopic | c.List | c.Open | c.Help)
