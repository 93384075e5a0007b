"""A choice among a business's services, kept to those that could serve."""

from collections.abc import Sequence
from itertools import chain, pairwise

from dora.dialogue import commands as c
from dora.dialogue.commands import LINKER, Gap
from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.ages import age_in, by_age
from dora.dialogue.hearing.contents import descriptions
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.roots import positives, shared
from dora.dialogue.hearing.naming import is_described
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.lettings import is_let
from dora.dialogue.model import Intent
from dora.dialogue.opening_hours import every_row
from dora.dialogue.schema import Domain, Kind
from dora.dialogue.text import fold
from dora.dialogue.values.cells import parse_number
from dora.dialogue.venues import Venue

_MOST_COMPARED = 4
_OLDEST_CHILD = 15


def narrowed(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    if not (utterance.own and utterance.domain.declared):
        return list(found)
    found = [_by_the_rest(utterance, _as_a_wish(utterance, e, found), found) for e in found]
    childs = [_for_a_child(utterance, each) for each in found]
    theirs = [new for new, old in zip(childs, found, strict=True) if new is not old]
    if utterance.means(Intent.ALSO) and theirs and isinstance(theirs[0], c.Want):
        childs = [*found, c.Then(label=theirs[0].values[0])]
    found = childs
    found = [among_the_listed(utterance, _and_then(utterance, e, found), found) for e in found]
    if (asked := [_of_the_named(utterance, each, found) for each in found]) != found:
        found = [e for e in asked if not (isinstance(e, c.Unheard) and e.gap is Gap.QUESTION)]
    found = _by_its_quality(utterance, [*found, *_by_its_description(utterance, found)])
    return by_age(utterance, [*found, *_compared(utterance, found), *_unmet(utterance, found)])


def _as_a_wish(utterance: Utterance, command: c.Command, found: Sequence[c.Command]) -> c.Command:
    """ "The smallest that allows dogs" is ranked among those that do."""
    domain, ranks = utterance.domain, any(isinstance(each, c.Rank) for each in found)
    wished = {each.field for each in found if type(each) is c.Want} - {domain.label}
    if isinstance(command, c.Ask) and command.field in wished and not utterance.venue(found):
        return c.List(source=LINKER)  # "do they all face the sea?" is answered by those that do
    if not (ranks and isinstance(command, c.Ask) and command.field in domain.searchable):
        return command
    if not command.field or domain.kind(command.field) is not Kind.FLAG:
        return command
    return c.Want(domain=domain.name, field=command.field, values=("yes",), source=LINKER)


def _by_its_description(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """Of those that we listed, "the firmer one" is the one whose description has that word."""
    label, words = utterance.domain.label, fold(utterance.text).split()
    telling = {word for word, noun in pairwise(words) if noun == "one"} - FUNCTION_WORDS
    chosen = any(isinstance(e, c.Pick | c.Rank) or getattr(e, "field", "") == label for e in found)
    rows = utterance.listed() if telling and not chosen else []
    listed = {row.label for row in rows}
    prose = descriptions(utterance) if len(listed) > 1 else {}
    terms = {row.label: " ".join(chain(*row.terms.values())) for row in rows}
    fitting = [
        e for e in listed if listed - {e} and shared(telling, f"{prose.get(e, '')} {terms[e]}")
    ]
    wished = any(type(e) is c.Want and e.text.endswith(" one") for e in found)  # "the indoor one"
    having = {row.label for row in fitting_rows(utterance, found)} if wished and listed else set()
    fitting = fitting or [*listed & having]
    figures = {parse_number(word) for word in telling if word.isdecimal()}  # "the £31 one"
    fitting = fitting or [*{r.label for r in rows if figures & {*_prices(r, utterance.domain)}}]
    return [utterance.guess(fitting[0], "facts")] if len(fitting) == 1 else []


def _by_its_quality(utterance: Utterance, found: list[c.Command]) -> list[c.Command]:
    """ "The gentlest" ranks by no column. It gets the one description that says "gentle"."""
    ranks = [e for e in found if isinstance(e, c.Unheard) and e.gap is Gap.RANK]
    if not ranks or len(words := fold(ranks[0].text).removeprefix("the ").split()) != 1:
        return found
    domain, choices = utterance.domain, [e for e in found if _options(utterance, e)]
    options, plain = {o for e in choices for o in _options(utterance, e)}, positives(words[0])
    saying = {
        (row.label, field)
        for row in fitting_rows(utterance, found)
        for field, text in row.facts.items()
        if (row.label in options or not options) and domain.kind(field) is Kind.TEXT
        if plain.intersection(fold(text).split())
    }
    if len(saying) != 1:
        return found
    label, field = saying.pop()
    rest = (each for each in found if each not in (*ranks, *choices))
    return [
        *rest,
        utterance.guess(label, "facts"),
        c.Ask(domain=domain.name, field=field, source=LINKER),
    ]


def _options(utterance: Utterance, command: c.Command) -> tuple[str, ...]:
    """The services among which it leaves a choice."""
    if isinstance(command, c.Unheard) and command.gap is Gap.CHOICE:
        return command.options if command.field == utterance.domain.label else ()
    return ()


def fitting_rows(utterance: Utterance, found: Sequence[c.Command]) -> list[Venue]:
    """The rows that have the turn's other terms and flags."""
    domain = utterance.domain
    wants = [
        each
        for each in found
        if isinstance(each, c.Want) and each.field in domain.searchable and not each.negated
        if each.field != domain.label and domain.kind(each.field) in (Kind.TERM, Kind.FLAG)
    ]
    rows = every_row(utterance.world, domain)
    return [row for row in rows if all({*w.values} & {*row.values(w.field)} for w in wants)]


def _by_the_rest(utterance: Utterance, command: c.Command, found: Sequence[c.Command]) -> c.Command:
    """Without those that the person whom they named does not give, or that lack a wish."""
    if not (options := _options(utterance, command)) or not isinstance(command, c.Unheard):
        return command
    fitting = {row.label for row in fitting_rows(utterance, found)}
    options = tuple(each for each in options if each in fitting) or options
    usual = tuple(each for each in options if shared({"standard"}, each))
    combined = all(" and " in fold(each) for each in options if each not in usual)
    options = usual if len(usual) == 1 and combined else options  # "a haircut", with no beard
    return (
        replace(command, options=options) if options[1:] else utterance.guess(options[0], "facts")
    )


def _for_a_child(utterance: Utterance, command: c.Command) -> c.Command:
    """The children's form of a service, when the turn gives a child's age."""
    domain, age = utterance.domain, age_in(utterance)
    named = isinstance(command, c.Want) and command.field == domain.label and not command.negated
    lost = isinstance(command, c.Unheard) and command.gap is Gap.WISH
    if not (named or lost or _options(utterance, command)) or not age or age[0] > _OLDEST_CHILD:
        return command
    meant = fold(" ".join(_options(utterance, command) or getattr(command, "values", ())))
    labels = utterance.world.lexicon.values((domain.name, domain.label))
    theirs = [
        label
        for label in labels
        if shared({"kids"}, label) and (lost or fold(label).split()[-1].removesuffix("s") in meant)
    ]
    return (
        utterance.guess(theirs[0], "facts")
        if len(theirs) == 1 and fold(theirs[0]) != meant
        else command
    )


def _of_the_named(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> c.Command:
    """A wish beside the name of a room that lacks it is a question about that room."""
    domain = utterance.domain
    if type(command) is not c.Want or command.field not in domain.search[1:] or command.negated:
        return command
    named = any(isinstance(e, c.Want) and e.field == domain.label and e.span for e in found)
    asks = Intent.AMENITY in utterance.intents and command.field != domain.rules.holds
    venue = utterance.venue(found) if named and (is_let(domain) or asks) else None
    lacks = venue and {*command.values}.isdisjoint(venue.values(command.field))
    return c.Ask(domain=domain.name, field=command.field, source=LINKER) if lacks else command


def _and_then(utterance: Utterance, command: c.Command, found: Sequence[c.Command]) -> c.Command:
    """In "a check-up and then the hygienist", a kind that the service is not of is a second one."""
    domain = utterance.domain
    kind = type(command) is c.Want and command.field in domain.search[1:] and not command.negated
    if not kind or getattr(command, "field", "") == domain.rules.holds or not domain.rules.holds:
        return command
    labels = [w.values[0] for w in found if isinstance(w, c.Want) and w.field == domain.label]
    theirs = [row.label for row in fitting_rows(utterance, [command])]
    adds = utterance.means(Intent.ALSO) and Intent.BOOK in utterance.intents
    return (
        c.Then(label=theirs[0])
        if adds and labels and theirs and labels[0] not in theirs
        else command
    )


def among_the_listed(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> c.Command:
    """After a list, a word or the price of one picks it, and an idle "which?" compares them."""
    domain = utterance.domain
    chosen = any(getattr(each, "field", "") == domain.label for each in found)
    if chosen or not isinstance(command, c.Unheard) or command.field:
        return command
    listed = {row.label: row for row in reversed(utterance.listed())}
    if not 1 < len(listed) <= _MOST_COMPARED:
        return command
    asked = (fold(part.text).split() for part in parts_of(utterance.text) if part.asks)
    which = any("which" in words or "each" in words for words in asked)
    fitting = [label for label in listed if is_described(utterance, label)]
    if which and len(fitting) == 1:  # "mine has mould. Which do I need?"
        return utterance.guess(fitting[0], "facts")
    if which and command.gap is not Gap.VALUE:
        return c.Compare(venues=tuple(sorted(row.id for row in listed.values())), source="pointing")
    words = set(fold(command.text).split()) - FUNCTION_WORDS
    named = [label for label in listed if shared(words, label) >= 1]
    figures = {parse_number(word) for word in command.text.split() if word[-1].isdigit()}
    priced = (label for label, row in listed.items() if figures & {*_prices(row, domain)})
    named = named or [*priced]
    return utterance.guess(named[0], "facts") if len(named) == 1 else command


def _prices(row: Venue, domain: Domain) -> list[float]:
    return [number for name, number in row.numbers.items() if domain.kind(name) is Kind.MONEY]


def _compared(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """ "How do your padel courts differ?" compares the few that the wishes leave."""
    settled = any(isinstance(each, c.Compare | c.Pick | c.Rank) for each in found)
    if Intent.COMPARE not in utterance.intents or settled:
        return []
    label, options = utterance.domain.label, {o for e in found for o in _options(utterance, e)}
    options |= {v for w in found if type(w) is c.Want and w.field == label for v in w.values}
    rows = {
        r.label: r.id for r in fitting_rows(utterance, found) if not options or r.label in options
    }
    return [c.Compare(venues=tuple(rows.values()))] if 1 < len(rows) <= _MOST_COMPARED else []


def _unmet(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """To choose one that lacks what they wished for earlier gets that said."""
    domain, state = utterance.domain, utterance.state
    chooses = any(isinstance(e, c.Pick) or getattr(e, "field", "") == domain.label for e in found)
    venue = utterance.venue(found) if chooses else None
    flags = (name for name in domain.searchable if domain.kind(name) is Kind.FLAG)
    wished = [name for name in flags if state.value(name, domain.name) == "yes"]
    unmet = [name for name in wished if venue and venue.facts.get(name) != "yes"]
    return [c.Ask(domain=domain.name, field=name, source=LINKER) for name in unmet]
