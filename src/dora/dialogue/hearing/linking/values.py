"""Finds the catalogue's values, or the domain, that customers' own words mean."""

from collections.abc import Collection, Sequence

from dora.dialogue.faq import gist
from dora.dialogue.hearing.linking.meanings import PLAIN, Candidate, Meaning
from dora.dialogue.hearing.linking.reading import Reader
from dora.dialogue.hearing.linking.topics import Topics, stems
from dora.dialogue.schema import Domain, Field

MOST_VALUES = 500  # past this they are names, which are matched by their spelling

_ALIKE, _NEAR_TOPIC, _SAME_TOPIC = 1, 2, 3
_WITH_A_WORD, _WITH_NO_WORD = 0.35, 0.65  # the cosine that is enough where no topic decides
_OF_ANY_VALUE = frozenset({"appointment", "booking", "session", "service", "class", "with", "your"})
_TIE = 0.12  # values this close to the best are offered with it
_MOST_OFFERED = 4
_LEAST_DOMAIN = 0.3
_DOMAIN_LEAD = 0.1


def link_term(
    reader: Reader, phrase: str, field: Field | None, values: Collection[str]
) -> tuple[str, ...]:
    words = gist(phrase)
    if not words or len(values) > MOST_VALUES:
        return ()
    listed = field.synonyms.items() if field else ()
    synonyms = {gist(value): others for value, others in listed}
    names = {value: (value, *synonyms.get(gist(value), ())) for value in values}
    if exact := [value for value in values if stems(words) in map(_stems, names[value])]:
        return tuple(exact[:_MOST_OFFERED])
    meaning, topics = reader.term(words), reader.terms.topics
    plain = meaning.strength >= PLAIN
    asked = topics.narrowest(meaning.named or ({meaning.topic} if plain else ()))
    fits = {
        value: max(_fit(topics, asked, words, meaning, name, reader.value(name)) for name in own)
        for value, own in names.items()
    }
    rank, cosine = max(fits.values(), default=(0, 0.0))
    tied = [v for v in values if rank and fits[v][0] == rank and fits[v][1] >= cosine - _TIE]
    if len(asked) > 1 and rank == _SAME_TOPIC:  # "a cut and colour", where no value is both
        tied = [value for value in values if fits[value][0] >= _NEAR_TOPIC]
    return tuple(sorted(tied, key=fits.__getitem__, reverse=True)[:_MOST_OFFERED])


def _fit(
    topics: Topics, asked: frozenset[int], words: str, meaning: Meaning, name: str, value: Candidate
) -> tuple[int, float]:
    """On what grounds a phrase may mean a value, and how alike they are."""
    cosine = float(value.vectors[0] @ meaning.vector)
    if shared := asked & value.topics:
        return _SAME_TOPIC + len(shared) - 1, cosine
    near = any(a in topics.near[b] or b in topics.near[a] for a in asked for b in value.topics)
    if near:
        return _NEAR_TOPIC, cosine
    if asked and value.topics:
        return 0, cosine
    least = _WITH_A_WORD if _roots(words) & _roots(gist(name)) else _WITH_NO_WORD
    return (_ALIKE if cosine >= least else 0), cosine


def _roots(words: str) -> set[str]:
    """Enough of each telling word for "paint" to meet "painting"."""
    return {word[:5] for word in stems(words) if len(word) > 3 and word not in _OF_ANY_VALUE}


def link_domain(reader: Reader, text: str, domains: Sequence[Domain]) -> str | None:
    words = gist(text)
    if not words or not domains:
        return None
    scores = [(_domain_score(reader, words, domain), domain.name) for domain in domains]
    (best, name), (second, _), *_ = sorted([*scores, (0.0, "")], reverse=True)
    return name if best >= _LEAST_DOMAIN and best - second >= _DOMAIN_LEAD else None


def _domain_score(reader: Reader, words: str, domain: Domain) -> float:
    """By its description, and by the kinds of thing that the description names."""
    meaning = reader.term(words)
    topics = reader.terms.topics
    texts = [gist(text) for text in (domain.name, domain.about) if text]
    own = [reader.term(text) for text in texts]
    direct = max(float(each.vector @ meaning.vector) for each in own)
    named = {at for each in own for at in each.named}
    sections = {topics.all[at].section for at in named}
    through = [
        float(meaning.scores[at]) * (1.0 if at in named else 0.7)
        for at in meaning.named
        if topics.all[at].section in sections
    ]
    return max([direct, *through])


def _stems(text: str) -> tuple[str, ...]:
    return stems(gist(text))
