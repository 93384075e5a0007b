"""Turns texts, fields and FAQ entries into meanings and candidates, and remembers them."""

from collections.abc import Mapping
from functools import lru_cache

from dora.dialogue.faq import EmbeddedEntry, Encoder, Vectors, gist
from dora.dialogue.hearing.linking.meanings import Candidate, Meaning, Scorer
from dora.dialogue.hearing.linking.space import Space
from dora.dialogue.hearing.linking.topics import Topics
from dora.dialogue.schema import Domain, Field, Kind
from dora.dialogue.text import fold

_CACHED = 1024  # texts, entries or values; each takes about 2 KB
_CACHED_DOMAINS = 32


class Reader:
    """Every cache is keyed by a text or a frozen value, so none can go stale."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        topics, terms = Topics("topics"), Topics("terms")
        space = Space.of(encoder, topics, terms)
        split = sum(len(topic.phrasings) for topic in topics.all)
        self.topics = Scorer(topics, space, slice(split))
        self.terms = Scorer(terms, space, slice(split, None))
        self.embed = lru_cache(_CACHED)(self._embed)
        self.meaning = lru_cache(_CACHED)(self._meaning)
        self.value = lru_cache(_CACHED)(self._value)
        self.entry = lru_cache(_CACHED)(self._entry)
        self.fields = lru_cache(_CACHED_DOMAINS)(self._fields)

    def _meaning(self, words: str) -> Meaning:
        """What a gist is about."""
        return self.topics.meaning(words, self.embed(words))

    def term(self, words: str) -> Meaning:
        """What value a gist might name."""
        return self.terms.meaning(words, self.embed(words))

    def _embed(self, words: str) -> Vectors:
        return self.encoder.embed([words])[0]

    def _value(self, value: str) -> Candidate:
        meaning = self.term(gist(value))
        if meaning.named:
            return Candidate(meaning.vector[None], self.terms.topics.narrowest(meaning.named))
        return self.terms.candidate([meaning])

    def _entry(self, embedded: EmbeddedEntry) -> Candidate:
        meaning = self.topics.meaning(embedded.gist, embedded.vector)
        mentions = self.topics.topics.named(fold(embedded.entry.answer))
        return self.topics.candidate([meaning], mentions=mentions)

    def _fields(self, domain: Domain) -> Mapping[str, Candidate]:
        return {
            name: self._field(field)
            for name, field in domain.fields.items()
            if name != "id" or name == domain.label  # otherwise it is the operator's own key
        }

    def _field(self, field: Field) -> Candidate:
        texts = dict.fromkeys(gist(text) for text in (field.noun, field.about) if text)
        # A flag's last word is no guide: "extra_charge" is a yes or no, and not the price.
        topic = None if field.kind is Kind.FLAG else self.topics.topics.of_column(field.name)
        return self.topics.candidate([self.meaning(text) for text in texts], topic=topic)
