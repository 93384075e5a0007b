"""What was guessed or named loosely, held to the rows that fit what the turn plainly says."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import GUESS, LINKER, Gap
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.choosing import fitting_rows
from dora.dialogue.hearing.contents import descriptions
from dora.dialogue.hearing.linking.roots import rare_words, roots_of, shared
from dora.dialogue.hearing.schedules import at_its_own_time, on_their_day, the_day_asked_about
from dora.dialogue.hearing.terms import is_negated
from dora.dialogue.hearing.utterance import Utterance, blanked
from dora.dialogue.lettings import size
from dora.dialogue.model import Intent, Tag
from dora.dialogue.opening_hours import every_row
from dora.dialogue.schema import Kind
from dora.dialogue.text import fold

_MOST_VALUES = 8


def fitted(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    if not utterance.domain.declared:
        return list(found)
    found = [on_their_day(utterance, _with_its_compounds(utterance, e), found) for e in found]
    found = [_from_whom_they_name(utterance, each, found) for each in found]
    found = [each for each in found if not _is_only_a_term(utterance, each, found)]
    if _asks_about_their_own(found):  # "I booked a pod. What would it cost to cancel?"
        found = [each for each in found if not _is_a_term(utterance, each)]
    found = [_by_the_prose(utterance, _as_a_guess(utterance, each), found) for each in found]
    found = [new for each in found for new in _the_only_one(utterance, each)]
    found += [*at_its_own_time(utterance, found), *the_day_asked_about(utterance, found)]
    picked = {each.label for each in found if isinstance(each, c.Pick)}  # "the smaller service"
    return [e for e in found if not (isinstance(e, c.Unheard) and picked.intersection(e.options))]


def large_enough(utterance: Utterance, found: Sequence[c.Command]) -> set[str]:
    """The labels of the rows that take the party."""
    domain, rows = utterance.domain, every_row(utterance.world, utterance.domain)
    rooms, people = (int(utterance.value(slot, found) or 1) for slot in ("rooms", "people"))
    return {row.label for row in rows if size(row, domain, rooms) >= people}


def _from_whom_they_name(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> c.Command:
    """A pick from our list is of the service, and not of whoever's row stood for it."""
    domain = utterance.domain
    named = any(isinstance(e, c.Want) and e.field == domain.rules.holds for e in found)
    if (
        not (named and isinstance(command, c.Pick) and command.venue)
        or domain.label == domain.rules.holds
    ):
        return command
    return c.Want(
        domain=domain.name, field=domain.label, values=(command.label,), source=command.source
    )


def _by_the_prose(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> c.Command:
    """What a description has is never said not to be listed: "the one with the scan"."""
    domain = utterance.domain
    if not isinstance(command, c.Unheard) or command.gap is not Gap.WISH:
        return command
    words = rare_words(command.text)
    named = any(getattr(each, "field", "") == domain.label for each in found)
    if not words or named or is_negated(utterance, command.span or (0, 0)):
        return command
    prose = descriptions(utterance)
    having = tuple(e for e in prose if shared(words, f"{e} {prose[e]}") == len(words))
    if having[1:]:
        return c.Unheard(gap=Gap.CHOICE, domain=domain.name, field=domain.label, options=having)
    return utterance.guess(having[0]) if having else command


def _as_a_guess(utterance: Utterance, command: c.Command) -> c.Command:
    """A service that has only some of the words of "do you do…?" is no plain yes."""
    loose = type(command) is c.Want and command.source in ("words", LINKER)
    if not (loose and isinstance(command, c.Want) and utterance.means(Intent.OFFERS)):
        return command
    asked = utterance.tagged(Tag.ASKED)
    words, label = rare_words(asked), command.values[0]
    written = f"{label} {descriptions(utterance).get(label, '')}"
    partly = command.field == utterance.domain.label and shared(words, written) < len(words)
    return replace(command, source=GUESS) if partly else command


def _the_only_one(utterance: Utterance, command: c.Command) -> list[c.Command]:
    """The one row whose prose answers them is what "book it" will mean."""
    if not isinstance(command, c.Compare) or command.source != LINKER or command.venues[1:]:
        return [command]
    if not (row := utterance.world.venue(command.venues[0])):
        return [command]
    name, want = utterance.domain.name, utterance.guess(row.label, "facts")
    return [want, *(c.Ask(domain=name, field=field, source=LINKER) for field in command.fields)]


def _asks_about_their_own(found: Sequence[c.Command]) -> bool:
    heard = c.Heard((), tuple(found))
    answered = any(ask.entry for ask in heard.all(c.Ask))
    return answered and heard.has(c.HasBooking) and not heard.has(c.Change, c.Book)


def _is_a_term(utterance: Utterance, command: c.Command) -> bool:
    """Whether it wishes for a value, in the catalogue's words, that is no service and nobody."""
    domain = utterance.domain
    if type(command) is not c.Want or command.source != "mark":
        return False
    other = command.field not in (domain.label, domain.rules.holds)
    return other and domain.kind(command.field) is Kind.TERM


def _with_its_compounds(utterance: Utterance, command: c.Command) -> c.Command:
    """A room with "Bath and shower" has a bath."""
    if not (_is_a_term(utterance, command) and isinstance(command, c.Want)):
        return command
    wanted = tuple(f" {fold(value)}" for value in command.values)

    def has_it(value: str) -> bool:
        parts = fold(value).split(" and ")
        return bool(parts[1:]) and any(f" {part}".endswith(wanted) for part in parts)

    compounds = filter(has_it, utterance.world.lexicon.values((command.domain, command.field)))
    values = tuple(dict.fromkeys((*command.values, *compounds)))
    return replace(command, values=values[:_MOST_VALUES])


def _is_only_a_term(utterance: Utterance, command: c.Command, found: Sequence[c.Command]) -> bool:
    """ "Anything for beginners?" is of all that have that level, though one is named for it."""
    terms = [each for each in found if _is_a_term(utterance, each)]
    if not (terms and type(command) is c.Want and command.field == utterance.domain.label):
        return False
    listed = command.values[0] in {row.label for row in utterance.listed()}
    if command.source != "words" or command.negated or listed:
        return False
    named = roots_of(command.values[0])
    rest = blanked(utterance.text, (each.span for each in terms if each.span))
    by_the_term = named & roots_of(utterance.text) and not named & roots_of(rest)
    return bool(by_the_term) and len({row.label for row in fitting_rows(utterance, terms)}) > 1
