"""Finds the catalogue's values, or the domain, that customers' own words mean."""

from collections.abc import Collection, Sequence

from dora.dialogue.faq import gist
from dora.dialogue.hearing.linking.reading import Reader
from dora.dialogue.hearing.linking.topics import stems
from dora.dialogue.schema import Domain, Field

MOST_VALUES = 500  # past this they are names, which are matched by their spelling

_LEAST_VALUE = 0.62
_TIE = 0.08  # values this close to the best are offered with it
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
    meaning = reader.term(words)
    scores = {
        value: max(reader.value(name).match(meaning) for name in names[value]) for value in values
    }
    least = max(_LEAST_VALUE, meaning.bar, max(scores.values(), default=0) - _TIE)
    ranked = sorted((value for value in values if scores[value] >= least), key=lambda v: -scores[v])
    return tuple(ranked[:_MOST_OFFERED])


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
