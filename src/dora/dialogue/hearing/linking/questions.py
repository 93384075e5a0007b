"""Finds the field or the FAQ entry that a question or a wish is about."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from dora.dialogue.faq import Faq, FaqEntry, gist
from dora.dialogue.hearing.linking.meanings import Candidate, Meaning, blend
from dora.dialogue.hearing.linking.needs import meets, needs_of
from dora.dialogue.hearing.linking.reading import Reader
from dora.dialogue.schema import MEASURES, Domain, Kind
from dora.dialogue.venues import Venue

# docs/linker.md says how these were chosen.
_LEAST = 0.5  # the score that a link needs
_CAUGHT = 0.05  # a topic that beats the best candidate by this much is one that the operator lacks
_PLAIN = 0.6  # from this strength, a text is plainly about its topic
_OWN = 0.03  # the edge of this venue's own fact or entry, over an entry for all venues
_LIKE = 0.15  # a field that is filled stands in for a blank one that is this close

_JOINERS = frozenset({"and", "or", "but", "also", "plus", "with"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    """With neither a field nor an entry, it names a topic that the operator lacks."""

    field: str | None = None
    entry: FaqEntry | None = None  # beside a field, it answers where that field is blank
    topic: str | None = None
    score: float = 0.0


@dataclass(frozen=True, slots=True)
class _Option:
    candidate: Candidate
    field: str | None = None
    entry: FaqEntry | None = None
    edge: float = 0.0


def link_question(
    reader: Reader, faq: Faq, phrase: str, clause: str, domain: Domain, venue: Venue | None
) -> Link | None:
    name = venue and venue.label
    whole = gist(clause, name)
    words, meaning = _read(reader, gist(phrase, name) or whole, whole)
    if not words:
        return None
    entries = faq.nearest(reader.embed(words), venue.id if venue else None, reader.encoder)
    options = [_Option(each, field, edge=_OWN) for field, each in reader.fields(domain).items()]
    options += [
        _Option(reader.entry(each), entry=each.entry, edge=_OWN * (each.entry.venue_id is not None))
        for each in entries
    ]
    topic, ranked = _rank(reader, meaning, whole, options)
    if not ranked:
        return Link(topic=topic, score=meaning.strength) if topic else None
    score, best = ranked[0]
    if best.field is None or (venue and best.field in venue.facts):
        return Link(field=best.field, entry=best.entry, topic=topic, score=score)
    for other_score, other in ranked:
        if venue and other.field in venue.facts and other_score >= score - _LIKE:
            return Link(field=other.field, topic=topic, score=other_score)
    entry = next((option.entry for _, option in ranked if option.entry), None)
    return Link(field=best.field, entry=entry, topic=topic, score=score)


def link_wish(reader: Reader, phrase: str, clause: str, domain: Domain) -> Link | None:
    """The rest of a clause often holds other wishes, so it only helps a phrase that is vague."""
    words = gist(phrase) or gist(clause)
    if not words:
        return None
    meaning = reader.meaning(words)
    if meaning.strength < _PLAIN:
        words = _part(words, gist(clause))
        meaning = blend(meaning, reader.meaning(words), 0.6)
    options = [_Option(each, field) for field, each in reader.fields(domain).items()]
    topic, ranked = _rank(reader, meaning, words, options)
    for score, option in ranked:
        wishable = domain.fields[option.field or ""].kind in {Kind.FLAG, *MEASURES}
        if wishable:
            return Link(field=option.field, topic=topic, score=score)
    return None


def _read(reader: Reader, phrase: str, clause: str) -> tuple[str, Meaning]:
    """The phrase within its part of the clause; or within all of it, if that part says little."""
    for words in dict.fromkeys((_part(phrase, clause), clause or phrase)):
        meaning = blend(reader.meaning(phrase), reader.meaning(words), 0.4)
        if meaning.strength >= _PLAIN:
            break
    return words, meaning


def _part(phrase: str, clause: str) -> str:
    """The phrase, and the words around it as far as an "and", which may start another question."""
    before, found, after = f" {clause} ".partition(f" {phrase} ")
    if not found:
        return phrase
    left = _until_joiner(reversed(before.split()))[::-1]
    return " ".join([*left, phrase, *_until_joiner(after.split())])


def _until_joiner(words: Iterable[str]) -> list[str]:
    kept = []
    for word in words:
        if word in _JOINERS:
            break
        kept.append(word)
    return kept


def _rank(
    reader: Reader, meaning: Meaning, clause: str, options: Sequence[_Option]
) -> tuple[str | None, list[tuple[float, _Option]]]:
    """The topic if it is plain, and the options that are good enough, best first."""
    topics = reader.topics.topics
    scored = [(reader.topics.match(meaning, each.candidate) + each.edge, each) for each in options]
    if needs := needs_of(topics, meaning, clause, plain=meaning.strength >= _PLAIN):
        topic = max(needs, key=lambda at: meaning.scores[at])
        met = [(meets(topics, needs, o.candidate, o.entry), score, o) for score, o in scored]
        best = max((how for how, _, _ in met), default=0)
        kept = [(score, option) for how, score, option in met if how and how == best]
    else:
        topic = meaning.topic
        least = max(_LEAST, meaning.strength - _CAUGHT)
        kept = [(score, option) for score, option in scored if score >= least]
    name = topics.all[topic].name if needs or meaning.strength >= _PLAIN else None
    return name, sorted(kept, key=lambda each: -each[0])
