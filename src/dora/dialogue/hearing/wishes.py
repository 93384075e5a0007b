"""Wishes that no learned query covers: the operator's own terms and fields, in any words."""

from collections.abc import Iterator, Sequence
from itertools import islice

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, LINKER, Gap
from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS, VAGUE
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.contents import ages_of, in_the_rows
from dora.dialogue.hearing.flags import spares_them
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.sequences import as_the_next
from dora.dialogue.hearing.terms import is_negated, is_without, may_rule_out
from dora.dialogue.hearing.utterance import Span, Utterance, is_taken, overlap
from dora.dialogue.lettings import is_let
from dora.dialogue.lexicon import Mark
from dora.dialogue.model import Intent, Tag, Tagged
from dora.dialogue.schema import Domain, Kind
from dora.dialogue.text import fold

_KINDS = ("food",)  # the built-in terms that have other names: "ribs"
_MOST_LINKED = 3  # spans in a turn; each may cost a pass of the encoder
_MOST_COMPARED = 300  # terms
_MOST_VALUES = 4
_COMMONPLACE = ("first", "second", "third", "any", "all")
_SURELY_A_WISH = 0.8
_ORDERING = {Intent.BOOK, Intent.AVAILABILITY, Intent.SOONEST, Intent.GREET, Intent.AFFIRM}


def marked_wishes(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    """The catalogue's own words, where the tracker tags them as a wish or has no query for them."""
    domain, spans = utterance.domain, list(taken)
    own = [mark for mark in utterance.marks if mark.slot[0] == domain.name]
    if (whole := _across_marks(utterance, own)) and not is_taken(whole.span or (0, 0), spans):
        spans.append(whole)
        yield whole
    for mark in sorted(own, key=lambda mark: mark.slot[1] != domain.label):
        span, slot = (mark.start, mark.end), mark.slot[1]
        if is_taken(span, spans) or not _is_wished(utterance, mark, taken):
            continue
        values = utterance.world.lexicon.resolve(mark.slot, utterance.text[mark.start : mark.end])
        if values:
            spans.append(_term_wish(utterance, slot, values, span, source="mark"))
            yield spans[-1]


def linked_wishes(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    """What is tagged as wanted, and is no word of the catalogue's. The rest is Unheard."""
    tags = [t for t in utterance.tags(Tag.WANTED, Tag.UNWANTED) if not is_taken(t.span, taken)]
    flags = [each.field for each in taken if isinstance(each, c.Wish | c.Ask) and each.field]
    domains = [utterance.world.schema[name] for name in utterance.tracked.domains]

    def says_more(tag: Tagged) -> bool:
        words = {word.removesuffix("s") for word in fold(utterance.at(tag.span)["text"]).split()}
        heard = any(_names_one_of(domain, flags, words) for domain in domains)
        return not _is_empty(utterance, words) and not heard

    for tag in islice(filter(says_more, tags), _MOST_LINKED):
        yield from _link(utterance, tag, flags)
    if not tags and utterance.domain.declared and (found := _unmarked_label(utterance, taken)):
        yield found


def merged(commands: Sequence[c.Command], utterance: Utterance) -> list[c.Command]:
    """Several terms for one field are one wish for any of them: "Thai or Greek"."""
    kept: list[c.Command] = []
    for command in commands:
        twins = (at for at, other in enumerate(kept) if _is_twin(command, other, utterance))
        if (at := next(twins, None)) is None:
            kept.append(command)
            continue
        first, second = kept[at], command
        if not _are_listed(utterance, first, second):  # then the tracker's is the one meant
            lead = fold(utterance.text[: second.span[0] if second.span else 0])
            replaced = lead.endswith((" instead of", " rather than", " not"))
            whole, part = (
                fold(e.text) in map(fold, getattr(e, "values", ())) for e in (first, second)
            )
            guessed = second.source == LINKER != first.source
            surer = first.source == c.MODEL or whole > part or guessed
            kept[at] = first if surer or replaced else second
            if then := as_the_next(utterance, first, second):
                kept[at : at + 1] = first, then
            continue
        assert (
            isinstance(first, c.Want) and isinstance(second, c.Want) and first.span and second.span
        )
        values = tuple(dict.fromkeys((*first.values, *second.values)))[:_MOST_VALUES]
        span = (min(first.span[0], second.span[0]), max(first.span[1], second.span[1]))
        kept[at] = replace(first, values=values, **utterance.at(span))
        domain = utterance.world.schema[first.domain]
        if first.field == domain.label and len(values) > 1 and not first.negated:
            kept[at] = c.Unheard(
                gap=Gap.CHOICE,
                domain=domain.name,
                field=first.field,
                options=values,
                **utterance.at(span),
            )
    return kept


def _across_marks(utterance: Utterance, marks: Sequence[Mark]) -> c.Command | None:
    """The one service whose name runs through those of others: a ladies' "cut and blow dry"."""
    domain = utterance.domain
    marked = [(m.start, m.end) for m in marks]
    spans = [(m.start, m.end) for m in marks if m.slot[1] == domain.label]
    wanted = (tag.span for tag in utterance.tags(Tag.WANTED) if spans)
    spans = sorted([*spans, *(s for s in wanted if not any(overlap(s, each) for each in marked))])
    if not domain.declared or not spans or spans[-1][0] < spans[0][1]:
        return None
    span, labels = (
        (spans[0][0], spans[-1][1]),
        utterance.world.lexicon.values((domain.name, domain.label)),
    )
    said = f" {fold(utterance.at(span)['text'])} "
    values = tuple(each for each in islice(labels, _MOST_COMPARED) if said in f" {fold(each)} ")
    return _term_wish(utterance, domain.label, values, span, source="mark") if values else None


def _are_listed(utterance: Utterance, one: c.Command, other: c.Command) -> bool:
    (_, end), (start, _) = sorted((one.span or (0, 0), other.span or (0, 0)))
    between = fold(utterance.text[end:start]).split()
    return len(between) <= 3 and (not between or bool({"or", "nor", "and"}.intersection(between)))


def _is_twin(one: c.Command, other: c.Command, utterance: Utterance) -> bool:
    if type(one) is not c.Want or type(other) is not c.Want or not (one.span and other.span):
        return False
    domain = utterance.world.schema[one.domain]
    same = (one.domain, one.field, one.negated) == (other.domain, other.field, other.negated)
    return same and domain.kind(one.field) is Kind.TERM and not domain.timetabled


def _is_wished(utterance: Utterance, mark: Mark, taken: Sequence[c.Command]) -> bool:
    domain, span, slot = utterance.domain, (mark.start, mark.end), mark.slot[1]
    tagged = bool(utterance.tags(Tag.WANTED, Tag.UNWANTED, on=span))
    said = fold(utterance.text[mark.start : mark.end])
    if domain.declared and slot == domain.label and said in (domain.noun, domain.plural):
        return False  # "any cottages?" does not name Stable Cottage
    if utterance.tags(Tag.PERSON, Tag.NOTE, on=span) and not (tagged or _is_a_row(utterance, mark)):
        return False
    if said in _COMMONPLACE and domain.fields[slot].noun not in fold(utterance.text):
        return False  # "let me check first" asks for no floor
    if domain.declared or slot not in domain.slots:
        return tagged or (
            mark.exact and (domain.declared or not utterance.tags(Tag.ASKED, on=span))
        )
    if domain.timetabled or slot == domain.label or not mark.exact:
        return False
    if utterance.text[mark.start : mark.end].lower().startswith(domain.name):
        return False
    if utterance.tracked.tags is not None:
        return tagged and (domain.name, slot) not in utterance.tracked.requests
    # With no tags, only a turn that opens a search or says nothing else is read for its terms.
    opens = domain.name != utterance.state.domain and domain.name not in utterance.state.belief
    idle = not (taken or utterance.tracked.requests)
    return (opens or idle) and mark.slot not in (
        *utterance.tracked.updates,
        *utterance.tracked.requests,
    )


def _is_a_row(utterance: Utterance, mark: Mark) -> bool:
    """Whether what was tagged as a person, and was not taken for one, is a room or a service."""
    person = utterance.tags(Tag.PERSON, on=(mark.start, mark.end))
    return bool(person) and utterance.own and mark.exact and mark.slot[1] == utterance.domain.label


def _link(utterance: Utterance, tag: Tagged, flags: Sequence[str]) -> Iterator[c.Command]:
    domain, linker, words = utterance.domain, utterance.linker, utterance.at(tag.span)
    for slot in domain.search if domain.declared else ():
        if values := utterance.world.lexicon.resolve((domain.name, slot), words["text"]):
            yield _term_wish(utterance, slot, values, tag.span, source="mark")
            return
    if other := _of_another_domain(utterance, tag.span):
        yield other
        return
    if area := _area_begun(utterance, words["text"]):
        yield _term_wish(utterance, "area", area, tag.span, source=LINKER)
        return
    kind = domain.label if domain.declared else next((s for s in _KINDS if s in domain.search), "")
    unchosen = domain.declared or not (kind in flags or utterance.own)
    unchosen = unchosen and not _is_a_flag(domain, words["text"])
    if kind and unchosen and (values := _linked_terms(utterance, words["text"], kind)):
        yield _term_wish(utterance, kind, values, tag.span, source=LINKER)
        return
    link = linker.wish(words["text"], utterance.clause(tag.span), domain) if linker else None
    field = (link and link.field) or _flag_with_its_word(domain, words["text"])
    if field and domain.kind(field) is Kind.FLAG:
        yield from _of_a_flag(utterance, tag.span, field) if field not in flags else ()
    elif field in domain.search and field not in flags and _is_asked_of_one(utterance, tag.span):
        yield c.Ask(domain=domain.name, field=field, source=LINKER, **words)  # "is it a 4 star?"
    elif is_let(domain) and (
        held := in_the_rows(utterance, tag.span, None, least=1, wished=_seeks(utterance, tag))
    ):
        yield held
    elif utterance.tags(Tag.AGE, on=tag.span) and (ages := ages_of(domain)):
        yield c.Ask(domain=domain.name, field=ages, source=LINKER, **words)
    elif (
        (tag.confidence > _SURELY_A_WISH or _is_all_they_ask(utterance, tag, flags))
        and domain.search
        and words["text"][:1].isalnum()  # and not the end of a contraction
        and len(words["text"]) > 1
        and not (utterance.own and tag.tag is Tag.UNWANTED)
    ):
        yield c.Unheard(gap=Gap.WISH, domain=domain.name, confidence=tag.confidence, **words)


def _seeks(utterance: Utterance, tag: Tagged) -> bool:
    """Whether it is something to choose by, and no question about a room that is named."""
    named = any(mark.slot[1] == utterance.domain.label for mark in utterance.marks)
    return tag.tag is Tag.WANTED and not (named or is_negated(utterance, tag.span))


def _of_a_flag(utterance: Utterance, span: Span, field: str) -> Iterator[c.Command]:
    """Where a flag's own query heard no wish, a tag alone makes one only of a plain statement."""
    domain, words, clause = utterance.domain, utterance.at(span), utterance.clause(span)
    negated = is_negated(utterance, span) or (utterance.own and is_without(utterance, span[0]))
    if field in domain.slots and not domain.declared and not negated:
        if may_rule_out(clause):
            return  # "I don't need parking or wifi"
        if _is_asked_of_one(utterance, span):
            yield c.Ask(domain=domain.name, field=field, source=LINKER, **words)
            return
    lacks = spares_them(utterance, domain.fields[field]) and "free" not in fold(words["text"])
    value = "no" if negated and not lacks else "yes"
    yield c.Want(domain=domain.name, field=field, values=(value,), source=LINKER, **words)


def _is_asked_of_one(utterance: Utterance, span: Span) -> bool:
    """Whether it stands in a question about the venue in focus, of a built-in domain."""
    domain = utterance.domain
    of_one = domain.name in utterance.state.focus and not utterance.means(Intent.AMONG)
    asks = (part.asks for part in parts_of(utterance.text) if overlap(part.span, span))
    return of_one and not domain.declared and any(asks)


def _is_a_flag(domain: Domain, phrase: str) -> bool:
    """ "A sea view" is any room that has one, though one of them is named for it."""
    flags = (field for field in domain.fields.values() if field.kind is Kind.FLAG)
    said = set(fold(phrase).split()) - FUNCTION_WORDS
    return any(said == set(fold(flag.noun).split()) for flag in flags)


def _of_another_domain(utterance: Utterance, span: Span) -> c.Want | None:
    """What follows a yes may be the next task: "Yes. And is there an Indian nearby?"."""
    marks = [m for m in utterance.marks if m.exact and overlap(span, (m.start, m.end))]
    if Intent.AFFIRM not in utterance.intents or len(marks) != 1:
        return None
    (name, slot), words = marks[0].slot, utterance.at((marks[0].start, marks[0].end))
    values = utterance.world.lexicon.resolve((name, slot), words["text"])
    elsewhere = name != utterance.domain.name and len(values) == 1
    return (
        c.Want(domain=name, field=slot, values=values, source="mark", **words)
        if elsewhere
        else None
    )


def _area_begun(utterance: Utterance, phrase: str) -> tuple[str, ...]:
    """By the river is in Riverside."""
    domain, last = utterance.domain, fold(phrase).rpartition(" ")[2]
    areas = utterance.world.lexicon.values((domain.name, "area")) if len(last) > 3 else ()
    near = islice(areas, _MOST_COMPARED * ("area" in domain.search))
    return tuple(area for area in near if fold(area).startswith(last))[:_MOST_VALUES]


def _is_all_they_ask(utterance: Utterance, tag: Tagged, fields: Sequence[str]) -> bool:
    """Without it, they would get the whole price list, or a venue at random."""
    first = tag is utterance.tags(Tag.WANTED, Tag.UNWANTED)[0]
    priced = utterance.own and any(fact == "price" for _, fact in utterance.tracked.requests)
    return first and (priced or not (fields or utterance.own))


def _flag_with_its_word(domain: Domain, text: str) -> str | None:
    """The one flag whose name begins with a word of the wish: "a video call"."""
    words = set(fold(text).split()) - EVERYDAY
    flags = (field for field in domain.fields.values() if field.kind is Kind.FLAG)
    named = [f.name for f in flags if fold(f.noun).split()[0] in words and " " in f.noun]
    return named[0] if len(named) == 1 and domain.rules.holds == domain.label else None


def _unmarked_label(utterance: Utterance, taken: Sequence[c.Command]) -> c.Command | None:
    """While no service is chosen, the words that nothing else took may be one."""
    domain = utterance.domain
    chosen = any(
        isinstance(each, c.Wish | c.Unheard) and each.field == domain.label for each in taken
    )
    known = utterance.state.value(domain.label, domain.name)
    if (
        chosen
        or (known and domain.label not in utterance.awaited)
        or not utterance.intents <= _ORDERING
        or any(isinstance(each, c.Ask | c.Identify) for each in taken)
    ):
        return None
    spans = [
        *(each.span for each in taken),
        *((each.start, each.end) for each in utterance.stretches),
    ]
    end = min((span[0] for span in spans if span and span[0]), default=len(utterance.text))
    phrase = utterance.at((0, end))["text"]
    if is_taken((0, end), (each for each in taken if isinstance(each, c.Want))):
        return None
    if {word.removesuffix("s") for word in fold(phrase).split()} <= EVERYDAY | domain.cues:
        return None
    values = utterance.world.lexicon.resolve((domain.name, domain.label), phrase)
    values = values or _linked_terms(utterance, phrase, domain.label)
    return _term_wish(utterance, domain.label, values, (0, end), source=LINKER) if values else None


def _linked_terms(utterance: Utterance, phrase: str, slot: str) -> tuple[str, ...]:
    domain, linker = utterance.domain, utterance.linker
    values = utterance.world.lexicon.values((domain.name, slot))
    if not linker or len(values) > _MOST_COMPARED:
        return ()
    # That it is a court says nothing of which.
    words = [word for word in phrase.split() if word.lower() != domain.noun or not domain.declared]
    return linker.term(" ".join(words), domain, slot, values)


def _term_wish(
    utterance: Utterance, slot: str, values: tuple[str, ...], span: Span, *, source: str
) -> c.Command:
    name, negated = utterance.domain.name, is_negated(utterance, span)
    known = utterance.state.value(slot, name)
    values = tuple(value for value in values if value.lower() == known) or values
    if len(values) > 1 and not negated:
        return c.Unheard(
            gap=Gap.CHOICE,
            domain=name,
            field=slot,
            options=values,
            source=source,
            **utterance.at(span),
        )
    confidence = DOUBTFUL if source == LINKER else 1.0
    return c.Want(
        domain=name,
        field=slot,
        values=values,
        negated=negated,
        source=source,
        confidence=confidence,
        **utterance.at(span),
    )


def _is_empty(utterance: Utterance, words: set[str]) -> bool:
    """Whether it names only the kind of thing that the business has: "a nice restaurant"."""
    domains = [utterance.world.schema[name] for name in utterance.tracked.domains]
    cues = {word for domain in domains for word in (*domain.cues, *domain.weak_cues)}
    if utterance.domain.declared and words - EVERYDAY <= {utterance.domain.noun} <= words:
        return True
    about = {*fold(utterance.domain.about).split()}
    if utterance.own and words & cues and words - EVERYDAY <= cues | about:
        return not utterance.world.lexicon.resolve(
            (domains[0].name, domains[0].label), " ".join(words)
        )
    return words <= cues | VAGUE or (utterance.own and words <= EVERYDAY)


def _names_one_of(domain: Domain, fields: Sequence[str], words: set[str]) -> bool:
    return any(
        words & {name.removesuffix("s"), domain.fields[name].noun}
        for name in fields
        if name in domain.fields
    )
