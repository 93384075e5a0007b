"""A business's services, named by some of their words: "the zip on my coat"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, LINKER, Gap
from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS, NEGATIONS
from dora.dialogue.facts import HOURS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.contents import descriptions
from dora.dialogue.hearing.flags import seeks_among_them
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.roots import rare_words, shared
from dora.dialogue.hearing.staff import by_name, who_works
from dora.dialogue.hearing.utterance import Span, Utterance, blanked, overlap
from dora.dialogue.lettings import is_let
from dora.dialogue.model import Intent, Tag
from dora.dialogue.narrowing import KINDS
from dora.dialogue.pending import Choice
from dora.dialogue.schema import Kind, Way
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Shape

LEAD = "lead"
"""The source of a service that one word of its name stands for."""

_OWNER = re.compile(r"\b(?:my|our) (\w+['\u2019]s) \w", re.IGNORECASE)
_MOST_COMPARED = 300  # services
_MOST_OFFERED = 4
_TELLING = 7  # letters
_ELSEWHERE = {
    Intent.HAS_BOOKING, Intent.CANCEL, Intent.UNDO, Intent.RECALL, Intent.MESSAGE, Intent.COMPARE,
    Intent.LIST,
}  # fmt: skip
_ORDERING = {Intent.BOOK, Intent.AVAILABILITY, Intent.SOONEST}
_WHEN = (Shape.DATE, Shape.TIME, Shape.WINDOW)
_UNDER_A_DENIAL = frozenset({"a", "an", "the", "be", "want", "need"})
_OWNING = frozenset({"my", "our", "pair"})
_DETERMINERS = frozenset({"a", "my", "our"})
_SIDES = frozenset({"or", "vs", "versus", "than", "and", "against", "compare", "compared"})


def with_its_service(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """One word of a longer name is only a lead: "a safety check for my radio"."""
    leads = [each for each in found if _is_a_lead(utterance, each)]
    labels = {e.values for e in found if type(e) is c.Want and e.field == utterance.domain.label}
    several = utterance.means(Intent.ALSO) or (len(labels) > 1 and utterance.means(Intent.PRICE))
    if len(leads) != 1 or several or not isinstance(lead := leads[0], c.Want):
        return _by_all_its_words(utterance, found)
    best = _best(utterance, _words(utterance, [*_ruled_out(utterance.text), *_owners(utterance)]))
    if not best or best == lead.values:
        # To a calligrapher, "calligraphy" may be any lesson, though only one has it in its name.
        trade = shared({fold(lead.text)}, utterance.domain.rules.holds or "")
        weaker = replace(lead, source="words" if trade else LEAD)
        found = [weaker if each is lead else each for each in found]
        return _by_all_its_words(utterance, found)
    others = _by_all_its_words(utterance, [each for each in found if each is not lead])
    named = any(getattr(each, "field", "") == lead.field for each in others)
    return others if named else _by_all_its_words(utterance, found)


def _owners(utterance: Utterance) -> list[Span]:
    """Whose thing it is does not unseat the service that is named: "my dog's nails"."""
    return [found.span(1) for found in _OWNER.finditer(utterance.text)]


def _is_a_lead(utterance: Utterance, command: c.Command) -> bool:
    domain, words = utterance.domain, fold(command.text).split()
    if type(command) is not c.Want or command.negated or command.source != "mark":
        return False
    label = fold(command.values[0]).split()
    partly = len(words) == 1 < len(label) and shared(words, command.values[0]) > 0
    return partly and command.field == domain.label and domain.way is Way.APPOINTMENT


def _by_all_its_words(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """The whole turn's words settle what its tagged spans left open."""
    domain, state = utterance.domain, utterance.state
    refused = [each for each in found if isinstance(each, c.Want) and each.negated]
    about = [e for e in found if isinstance(e, c.Want | c.Unheard) and e.field == domain.label]
    about = [each for each in about if each not in refused]
    settled = any(isinstance(each, c.Want) and each.source != LINKER for each in about)
    known = state.value(domain.label, domain.name) if domain.label not in utterance.awaited else ""
    asks = [each for each in found if isinstance(each, c.Ask)]
    general = bool(asks) and all(ask.entry and not ask.field for ask in asks)
    general = general or any(isinstance(e, c.Pick | c.Compare | c.Rank) for e in found)
    swaps = Intent.CHANGE in utterance.intents and state.opened
    if not domain.declared or utterance.intents & _ELSEWHERE - (
        {Intent.HAS_BOOKING} if swaps else set()
    ):
        return who_works(utterance, found) if Intent.LIST in utterance.intents else list(found)
    found = [*_with_its_terms(utterance, found)]
    found = who_works(utterance, [*found, *by_name(utterance, found)])
    names_them = any(isinstance(each, c.Identify) for each in found)
    if known and names_them and not (about or utterance.intents & _ORDERING):
        return found  # a remark beside their name orders nothing
    lacks_one = len(about) == 1 and utterance.means(Intent.ALSO)
    if settled and not (lacks_one and _two_of_them(utterance)):
        labels = [value for each in about if isinstance(each, c.Want) for value in each.values]
        choices = (each for each in about if isinstance(each, c.Unheard))
        met = [
            each
            for each in choices
            if each.source == LINKER
            or {*labels} & {*each.options}
            or any(overlap(each.span, owner) for owner in _owners(utterance))
        ]
        return [each for each in found if not _only_names(each, labels) and each not in met]
    if two := _two_of_them(utterance):
        others = (e for e in found if e not in about and not _only_names(e, two))
        want = c.Want(
            domain=domain.name,
            field=domain.label,
            values=two[:1],
            source="words",
            confidence=DOUBTFUL,
        )
        return [*(e for e in others if not isinstance(e, c.Ask)), want, c.Then(label=two[1])]
    if general and utterance.state.pending and not any(p.asks for p in parts_of(utterance.text)):
        # In the middle of an order, a service's name resembles any entry that mentions it.
        general = len(_best(utterance, _words(utterance, ()))) != 1
        found = [each for each in found if general or each not in asks]
    if general and not utterance.intents & _ORDERING:
        kept = [e for e in found if not (isinstance(e, c.Unheard) and e in about)]
        return [*kept, *(_stated(utterance) if asks and not known else ())]
    wished = [each.field for each in found if isinstance(each, c.Want)]
    if seeks_among_them(utterance) and Kind.FLAG in map(domain.kind, wished):
        return [each for each in found if each not in about]  # "any rooms with a sea view?"
    valued = [each.span for each in found if isinstance(each, c.Identify) or each in refused]
    valued += [(each.start, each.end) for each in utterance.stretches if each.shape in _WHEN]
    valued += _other_terms(utterance)
    valued += _ruled_out(utterance.text)
    valued += _flags_named(utterance, found)
    if known and asks and utterance.means(Intent.COVERS) and not utterance.tags(Tag.WANTED):
        return [each for each in found if each not in about]  # "does that include his nails?"
    valued += _reasons(utterance) if known and swaps else ()
    named = _best(utterance, _words(utterance, valued))
    picks = any(isinstance(each, c.Pick) and each.venue for each in found)
    if not (named or about or known or picks or is_let(domain)) and utterance.intents & _ORDERING:
        named = _by_a_long_word(utterance)
    linked = [v for e in about for v in (e.values if isinstance(e, c.Want) else e.options)]
    named = tuple(v for v in named if all(v not in each.values for each in refused))
    guessed = all(each.source == LINKER for each in about)
    owned = any(fold(each.text).startswith(("my ", "our ")) for each in about)  # "my shoes"
    borne_out = len(named) == 1 and (
        is_described(utterance, named[0]) or (guessed and (owned or linked[1:]))
    )
    linked = list(named) if linked[1:] and {*linked} < {*named} else linked
    values = tuple(v for v in named if v in linked) or (named if borne_out or not linked else ())
    if not values or len(values) > _MOST_OFFERED:
        return list(found)
    listed = state.pending.options if isinstance(state.pending, Choice) else ()
    kept = [e for e in found if e not in about and not _only_names(e, (*values, *listed))]
    prose = [descriptions(utterance).get(value, "") for value in values]
    kept = [each for each in kept if isinstance(each, c.Note) or not _only_names(each, prose)]
    kept = [each for each in kept if not _asks_for(utterance, each, values)]
    instead = Intent.CHANGE in utterance.intents or "instead" in fold(utterance.text).split()
    if known and instead:  # "a set-up instead" is for the same guitar
        akin = [v for v in values if v != known and shared(fold(known).split(), v) >= 1]
        values = (*akin,) if len(akin) == 1 else values
    again = values[1:] or fold(known or "") == fold(values[0])
    again = again and not any(ask.field in HOURS for ask in asks)  # which are then its own
    if known and not about and again and (kept or not utterance.means(Intent.OFFERS)):
        return kept
    name, label = domain.name, domain.label
    if len(values) > 1:
        choice = c.Unheard(gap=Gap.CHOICE, domain=name, field=label, options=values, source="words")
        return [*kept, choice]
    want = c.Want(domain=name, field=label, values=values, source="words", confidence=DOUBTFUL)
    return [*kept, want]


def _reasons(utterance: Utterance) -> list[Span]:
    """The remarks that lead up to a request, and wish for nothing: "ten is early for whisky"."""
    parts = parts_of(utterance.text)
    stated = (part.span for part in parts if not part.asks and parts[-1].asks)
    return [span for span in stated if not utterance.tags(Tag.WANTED, on=span)]


def _stated(utterance: Utterance) -> list[c.Command]:
    """The one service that a remark beside a question names by a rare word."""
    domain = utterance.domain
    stated = " ".join(part.text for part in parts_of(utterance.text) if not part.asks)
    rare = [word for word in fold(stated).split() if word not in EVERYDAY]
    values = (
        _best(utterance, rare) if domain.way is Way.APPOINTMENT and "?" in utterance.text else ()
    )
    want = c.Want(
        domain=domain.name, field=domain.label, values=values, source="words", confidence=DOUBTFUL
    )
    return [want] * (len(values) == 1)


def _two_of_them(utterance: Utterance) -> tuple[str, ...]:
    """Those on either side of an "and", in an order: "a tyre to patch and a chain to oil"."""
    domain, words = utterance.domain, set(fold(utterance.text).split())
    services = domain.way is Way.APPOINTMENT and domain.label != domain.rules.holds
    orders = Intent.BOOK in utterance.intents and not utterance.tracked.requests
    if not (services and (orders or utterance.means(Intent.ALSO)) and words & _SIDES == {"and"}):
        return ()
    sides = tuple(compared(utterance, domain.label))
    whole = _best(utterance, _words(utterance, ()))
    one = any("and" in fold(label).split() or "&" in label for label in whole)  # "cut and finish"
    asks = any(part.asks for part in parts_of(utterance.text))
    return (
        sides if len(sides) == 2 and not one and (utterance.intents & _ORDERING or not asks) else ()
    )


def _with_its_terms(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[c.Command]:
    """A wish that went nowhere may be part of another term: "Ms Shah"."""
    domain = utterance.domain
    wanted = {each.field for each in found if isinstance(each, c.Want)}
    for command in found:
        lost = isinstance(command, c.Unheard) and command.gap is Gap.WISH
        words = fold(command.text).split() if lost else []
        terms = ((slot, _best(utterance, words, slot)) for slot in domain.search[1:] if words)
        few = (
            t
            for t in terms
            if 0 < len(t[1]) <= (1 if t[0] == domain.rules.holds else _MOST_OFFERED)
        )
        slot, values = next(few, ("", ()))
        if not slot:
            yield command
        elif slot not in wanted:
            yield c.Want(
                domain=domain.name, field=slot, values=values, source="words", confidence=DOUBTFUL
            )


def compared(utterance: Utterance, slot: str) -> list[str]:
    """The slot's values on either side of an "or" or a "than"."""
    sides: list[list[str]] = [[]]
    for word in fold(utterance.text).split():
        sides.append([]) if word in _SIDES else sides[-1].append(word)
    named = [_best(utterance, side, slot) for side in sides]
    # In "the gel and the classic manicure", the first borrows the second's noun.
    nouns = [fold(values[0]).split()[-1] for values in named if len(values) == 1][-1:]
    whole = zip(sides, named, strict=True)
    named = [_best(utterance, side + nouns, slot) if some[1:] else some for side, some in whole]
    return list(dict.fromkeys(values[0] for values in named if len(values) == 1))


def of_a_kind(utterance: Utterance) -> list[str]:
    """The services that the turn's words fit equally well, without children's for an adult."""
    words = _words(utterance, _other_terms(utterance))
    adult = "adult" in words or "adults" in words
    return [each for each in _best(utterance, words) if not (adult and shared({"kids"}, each))]


def denies(utterance: Utterance, label: str) -> bool:
    """Whether the turn rules out a word of that service's name, and repeats none of the rest."""
    spans = _ruled_out(utterance.text)
    words = fold(" ".join(utterance.text[start:end] for start, end in spans)).split()
    denied = label.lower() in map(str.lower, _best(utterance, words))
    return denied and [label.lower()] != [each.lower() for each in named_instead(utterance)]


def named_instead(utterance: Utterance) -> tuple[str, ...]:
    return _best(utterance, _words(utterance, _ruled_out(utterance.text)))


def _ruled_out(text: str) -> list[Span]:
    """The word that a denial governs says what they do not want: "not a refill, a new one"."""
    spans, at, denied = [], 0, False
    for word in text.split():
        at = text.index(word, at) + len(word)
        if denied and fold(word) not in _UNDER_A_DENIAL:
            spans.append((at - len(word), at))
        denied = fold(word) in NEGATIONS or (denied and fold(word) in _UNDER_A_DENIAL)
    return spans


def _flags_named(utterance: Utterance, found: Sequence[c.Command]) -> list[Span]:
    """ "Has the suite a sea view?" does not name the Sea View Double."""
    domain, text = utterance.domain, utterance.text.lower()
    fields = (each.field for each in found if isinstance(each, c.Ask | c.Want) and each.field)
    nouns = (domain.fields[name].noun.lower() for name in fields if domain.kind(name) is Kind.FLAG)
    return [(text.find(noun), text.find(noun) + len(noun)) for noun in nouns if noun in text]


def _other_terms(utterance: Utterance) -> list[Span]:
    """The "tennis" of a column Sport is no word of the courts that are named after it."""
    domain = utterance.domain
    marks = (m for m in utterance.marks if m.exact and m.slot[0] == domain.name)
    own = domain.label == domain.rules.holds
    kinds = (m for m in marks if (own and m.slot[1] in KINDS) or m.slot[1].endswith("_for"))
    return [(mark.start, mark.end) for mark in kinds]


def _best(utterance: Utterance, words: Sequence[str], slot: str = "") -> tuple[str, ...]:
    domain = utterance.domain
    values = utterance.world.lexicon.values((domain.name, slot or domain.label))
    if len(values) > _MOST_COMPARED:
        return ()
    telling = {w for w in words if w.removesuffix("s") not in domain.cues} - FUNCTION_WORDS
    # "An osteopath" is one of the staff, and not the service "Cranial osteopathy".
    staff = domain.rules.holds if domain.rules.holds != domain.label else None
    telling = {word for word in telling if word.removesuffix("s") != staff}
    # In "the family room" and "the long one", a common word tells as much as a rare one.
    leading = {w for w, noun in pairwise(words) if noun in (*domain.cues, "one")} - FUNCTION_WORDS
    leading -= domain.cues
    leading |= {w for lead, w in pairwise(words) if lead in _DETERMINERS} & FUNCTION_WORDS  # a will
    if not utterance.state.value(slot or domain.label, domain.name):  # "three for the taster"
        leading |= (
            {w for lead, w in pairwise(words) if lead == "the"} - FUNCTION_WORDS - domain.cues
        )
    scores = {value: max(shared(telling, value), shared(leading, value) > 0) for value in values}
    if slot in ("", domain.label) and scores:  # a further word in its description counts half
        prose, rare = descriptions(utterance), telling - EVERYDAY
        further = {v: {word for word in rare if not shared({word}, v)} for v in scores}
        scores = {v: own + shared(further[v], prose.get(v, "")) / 2 for v, own in scores.items()}
    best = max([1, *scores.values()])
    tied = tuple(value for value, score in scores.items() if score == best)
    # Of "a polish for my shoes", the shoes are what every job is done to.
    owned = {w for at, w in enumerate(words) if _OWNING.intersection(words[max(0, at - 2) : at])}
    tied = tuple(value for value in tied if shared(telling - owned, value) >= 1) or tied
    # A word that only one has tells more than the name of the trade.
    rare = {w for w in telling if tied[2:] and sum(shared({w}, each) >= 1 for each in tied) == 1}
    alone = [value for value in tied if shared(rare, value) >= 1]
    return (*alone,) if len(alone) == 1 else tied


def described(utterance: Utterance) -> c.Want | None:
    """The one service whose description has two of the turn's rarer words."""
    labels = [label for label in descriptions(utterance) if is_described(utterance, label, 2)]
    if not utterance.domain.declared or len(labels) != 1:
        return None
    name, label = utterance.domain.name, utterance.domain.label
    return c.Want(
        domain=name, field=label, values=(labels[0],), source="words", confidence=DOUBTFUL
    )


def _by_a_long_word(utterance: Utterance) -> tuple[str, ...]:
    """An order that names nothing is for the one service whose description has such a word."""
    words = {word for word in fold(utterance.text).split() if len(word) >= _TELLING} - EVERYDAY
    words = {word for word in words if word.removesuffix("s") not in utterance.domain.cues}
    labels = [label for label, prose in descriptions(utterance).items() if shared(words, prose)]
    return () if labels[1:] else (*labels,)


def is_described(utterance: Utterance, label: str, least: int = 1) -> bool:
    rare = rare_words(utterance.text)
    return shared(rare, descriptions(utterance).get(label, "")) >= least


def _words(utterance: Utterance, without: Sequence[Span | None]) -> list[str]:
    text = blanked(utterance.text, filter(None, without))
    joined = (fold(word.replace("-", "")) for word in text.split() if "-" in word)  # "set-up"
    return [*fold(text).split(), *joined]


def _asks_for(utterance: Utterance, command: c.Command, values: Sequence[str]) -> bool:
    """Whether a question that went nowhere only asks for them: "what facials are there?"."""
    if not isinstance(command, c.Unheard) or command.gap is not Gap.QUESTION:
        return False
    asked = (utterance.at(tag.span)["text"] for tag in utterance.tags(Tag.ASKED, on=command.span))
    words = fold(" ".join(asked)).split()
    named = all(any(shared({word}, value) >= 1 for value in values) for word in words)
    return bool(words) and named and fold(command.text).startswith(("what ", "which "))


def _only_names(command: c.Command, values: Sequence[str]) -> bool:
    """Whether a wish, a note or a question that went nowhere was the service all along."""
    lost = isinstance(command, c.Unheard) and command.gap is Gap.WISH
    words = set(fold(command.text).split()) - FUNCTION_WORDS
    least = max(1, len(words - EVERYDAY) / 2) if isinstance(command, c.Note) else 1
    return (lost or isinstance(command, c.Note)) and any(shared(words, v) >= least for v in values)
