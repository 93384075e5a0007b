"""Finds the field or the FAQ entry that a question or a wish is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS
from dora.dialogue.facts import has_fact
from dora.dialogue.faq import EmbeddedEntry, Faq, FaqEntry, gist
from dora.dialogue.hearing.linking.answering import by_its_whole, by_its_words, whole_of
from dora.dialogue.hearing.linking.meanings import PLAIN, Candidate, Meaning, blend
from dora.dialogue.hearing.linking.needs import meets, needs_of
from dora.dialogue.hearing.linking.parts import asking, parts_of
from dora.dialogue.hearing.linking.reading import Reader
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.schema import MEASURES, Domain, Field, Kind
from dora.dialogue.schema.builtin import COMMON_FIELDS
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

# docs/linker.md says how these were chosen.
_PHRASE = 0.4  # the share of a question's meaning that its phrase gives, beside the clause
_FIELD = 0.08  # a field's edge over an entry, whose wording is more like a question's
_OWN = 0.02  # the edge of this venue's entry over one for all venues
BY_THE_WHOLE, _BY_WORDS = 0.6, 0.5  # the scores of entries that are found by their answers
_LIKE, _LEAD = 0.42, 0.03  # of a field that only its description speaks for
_UNFIT = 0.15
_OPEN_ENDED = frozenset({"when", "where", "which", "who", "time"})
_WORD_FOR_WORD = 0.85
_OVERRULED = 0.25  # taken off the latter, where the venue has its own on that topic


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    """With neither a field nor an entry, it names a topic that the operator lacks."""

    field: str | None = None
    entry: FaqEntry | None = None  # beside a field, it answers where that field is blank
    topic: str | None = None
    score: float = 0.0
    careful: bool = False  # it is of an allergy or an access need


@dataclass(frozen=True, slots=True)
class _Option:
    candidate: Candidate
    field: str | None = None
    entry: FaqEntry | None = None
    edge: float = 0.0


def link_question(
    reader: Reader, faq: Faq, phrase: str, clause: str, domain: Domain, venue: Venue | None
) -> Link | None:
    """The phrase is read in its part of the clause, and then with what is stated around it."""
    name = venue.label if venue else None
    link = _link(reader, faq, phrase, clause, domain, venue, name)
    if domain.declared and name and not (link and (link.field or link.entry)):
        named = _link(reader, faq, phrase, clause, domain, venue, None)  # an entry may name it too
        if named and named.entry and named.score > _WORD_FOR_WORD:
            return named
        # A word of its name stands for it, and is no topic: "is the consultation free?"
        bare = _as_it(phrase or clause, name)
        of_it = _link(reader, faq, bare, bare, domain, venue, None) if bare else None
        return of_it if of_it and of_it.field else link
    return link


def _as_it(text: str, name: str) -> str:
    """Nothing, if the text has no "the" with the name's last word."""
    words, short = f" {fold(text)} ", f" the {fold(name).rpartition(' ')[2]} "
    return words.replace(short, " it ").strip() if short in words else ""


def _link(
    reader: Reader,
    faq: Faq,
    phrase: str,
    clause: str,
    domain: Domain,
    venue: Venue | None,
    name: str | None,
) -> Link | None:
    parts = parts_of(clause)
    core = gist(asking(phrase or clause), name)
    if not core:
        return None
    own = _part(core, [gist(part.text, name) for part in parts])
    stated = [gist(part.text, name) for part in parts if not part.asks]
    wider = " ".join(dict.fromkeys((*stated, own)))
    for words in dict.fromkeys((own, wider)):
        meaning = blend(reader.meaning(core), reader.meaning(words), _PHRASE)
        if link := _answer(reader, faq, meaning, gist(clause, name), domain, venue):
            return link
    return None


def _answer(
    reader: Reader, faq: Faq, meaning: Meaning, clause: str, domain: Domain, venue: Venue | None
) -> Link | None:
    entries = faq.nearest(meaning.vector, venue.id if venue else None, reader.encoder)
    options = [*_fields(reader, clause, domain, venue)]
    own = {reader.entry(each).topics for each in entries if each.entry.venue_id is not None}
    for each in entries:
        candidate, general = reader.entry(each), each.entry.venue_id is None
        overruled = general and bool(candidate.topics) and candidate.topics in own
        edge = -_OVERRULED if overruled else 0.0 if general else _OWN
        options.append(_Option(candidate, entry=each.entry, edge=edge))
    topic, ranked = _rank(reader, meaning, clause, options)
    careful = needs_of(reader.topics.topics, meaning, clause)
    field = domain.fields.get(ranked[0][1].field or "") if ranked else None
    rivals = _of_something_else(clause, field, entries) if field else [] if ranked else entries
    if not careful and (entry := by_its_whole(reader, meaning, clause, rivals)):
        return Link(entry=entry, topic=topic, score=BY_THE_WHOLE)
    if not ranked and not careful and (entry := by_its_words(clause, entries)):
        return Link(entry=entry, topic=topic, score=_BY_WORDS)
    described = [o for o in options if o.field and domain.declared and domain.fields[o.field].about]
    unnamed = meaning.topic not in meaning.named  # or it is plainly of something else
    if not ranked and not careful and unnamed and (like := _by_likeness(meaning, described)):
        return Link(field=like, topic=topic, score=BY_THE_WHOLE)
    if not ranked:
        about = meaning.named & {meaning.topic} if not careful else set()
        naming = [
            e.entry for e in entries if about & reader.topics.topics.named(fold(e.entry.answer))
        ]
        if len(naming) == 1:
            return Link(entry=naming[0], topic=topic, score=_BY_WORDS)
        return Link(topic=topic, score=meaning.strength, careful=bool(careful)) if topic else None
    score, best = ranked[0]
    if best.field is None or (venue and best.field in venue.facts):
        return Link(field=best.field, entry=best.entry, topic=topic, score=score)
    # That field is blank here: a filled one of the same topic stands in, or else the FAQ.
    for other_score, other in ranked:
        if other.entry:
            return Link(field=best.field, entry=other.entry, topic=topic, score=score)
        if venue and other.field in venue.facts and meaning.topic in other.candidate.serves:
            return Link(field=other.field, topic=topic, score=other_score)
    return Link(field=best.field, topic=topic, score=score)


def _fields(reader: Reader, clause: str, domain: Domain, venue: Venue | None) -> Iterator[_Option]:
    """A yes or a no seldom answers "when?", and a column that the sheet lacks answers nothing."""
    open_ended = not _OPEN_ENDED.isdisjoint(clause.split())
    for name, each in reader.fields(domain).items():
        lacking = domain.declared and venue and name in COMMON_FIELDS and not has_fact(venue, name)
        unfit = lacking or (open_ended and domain.kind(name) is Kind.FLAG)
        yield _Option(each, name, edge=_FIELD - _UNFIT * bool(unfit))


def _by_likeness(meaning: Meaning, options: Sequence[_Option]) -> str | None:
    """The one field that the operator has described in words much like the question's."""
    cosines = (
        (float((o.candidate.vectors @ meaning.vector).max()) + o.edge, o.field or "")
        for o in options
    )
    (best, field), (second, _), *_ = sorted([*cosines, (0.0, ""), (0.0, "")], reverse=True)
    return field if best >= _LIKE and best - second >= _LEAD else None


def _of_something_else(
    clause: str, field: Field, entries: Sequence[EmbeddedEntry]
) -> list[EmbeddedEntry]:
    """The entries with a telling word of the question's: "how long is the briefing?"."""
    words = set(clause.split()) - FUNCTION_WORDS - EVERYDAY
    words = {word for word in words if not shared({word}, f"{field.noun} {field.about}")}
    return [
        each for each in entries if field.kind is not Kind.FLAG and shared(words, whole_of(each))
    ]


def link_wish(reader: Reader, phrase: str, clause: str, domain: Domain) -> Link | None:
    """The rest of a clause often holds other wishes, so it only helps a phrase that is vague."""
    words = gist(phrase) or gist(clause)
    if not words:
        return None
    meaning = reader.meaning(words)
    if meaning.strength < PLAIN:
        pieces = (each for part in parts_of(clause) for each in gist(part.text).split(" with "))
        words = _part(words, pieces)
        meaning = blend(meaning, reader.meaning(words), 0.6)
    options = [_Option(each, field) for field, each in reader.fields(domain).items()]
    topic, ranked = _rank(reader, meaning, words, options)
    for score, option in ranked:
        wishable = domain.fields[option.field or ""].kind in {Kind.FLAG, *MEASURES}
        if wishable:
            return Link(field=option.field, topic=topic, score=score)
    return None


def _part(phrase: str, parts: Iterable[str]) -> str:
    return next((part for part in parts if f" {phrase} " in f" {part} "), phrase)


def _rank(
    reader: Reader, meaning: Meaning, clause: str, options: Sequence[_Option]
) -> tuple[str | None, list[tuple[float, _Option]]]:
    """The topic if it is plain, and the options that are good enough, best first."""
    topics = reader.topics.topics
    scored = [(each.candidate.match(meaning) + each.edge, each) for each in options]
    if needs := needs_of(topics, meaning, clause):
        topic = max(needs, key=lambda at: meaning.scores[at])
        met = [(meets(topics, needs, o.candidate, o.entry), score, o) for score, o in scored]
        best = max((how for how, _, _ in met), default=0)
        kept = [(score, option) for how, score, option in met if how and how == best]
    else:
        topic = meaning.topic
        kept = [(score, option) for score, option in scored if score >= meaning.bar]
    name = topics.all[topic].name if needs or meaning.strength >= PLAIN else None
    return name, sorted(kept, key=lambda each: -each[0])
