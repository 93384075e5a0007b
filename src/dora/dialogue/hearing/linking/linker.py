"""The linker, as hearing and the staff page call it."""

import threading
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from dora.dialogue.faq import Among, EmbeddedEntry, Encoder, Faq, FaqEntry, Vectors, gist
from dora.dialogue.hearing.linking.answering import whole_of
from dora.dialogue.hearing.linking.needs import needs_of
from dora.dialogue.hearing.linking.picking import MOST_OPTIONS, of_entry, of_service, of_turn
from dora.dialogue.hearing.linking.questions import Link, link_question, link_wish
from dora.dialogue.hearing.linking.reading import Reader
from dora.dialogue.hearing.linking.spelling import respelt
from dora.dialogue.hearing.linking.values import link_domain, link_term
from dora.dialogue.schema import Domain, Kind
from dora.dialogue.venues import Venue

_ALIKE = 0.7  # the cosine from which two questions of no common topic are the same one


class Linker:
    """Safe to share between threads. It loads nothing until it is first asked."""

    def __init__(self, encoder: Encoder, faq: Faq) -> None:
        self._encoder = encoder
        self._faq = faq
        self._opening = threading.Lock()
        self._opened: Reader | None = None

    def question(
        self, phrase: str, clause: str, domain: Domain, venue: Venue | None
    ) -> Link | None:
        """What answers a question. `phrase` is what it asks about, or all of `clause`."""
        phrase, clause = self._respelt(phrase), self._respelt(clause)
        return link_question(self._reader(), self._faq, phrase, clause, domain, venue)

    def odds(self, text: str) -> dict[FaqEntry, float]:
        """Of each entry for all venues, unless they are too many, or the text has a need."""
        entries = self.general()
        if not 0 < len(entries) <= MOST_OPTIONS or not gist(text) or self.has_a_need(text):
            return {}
        turn = of_turn(self._respelt(text))
        odds = self._encoder.pick(turn, [*map(of_entry, entries)], Among.ENTRIES)
        return dict(zip(entries, odds, strict=True))

    def services(self, text: str, described: Mapping[str, str]) -> dict[str, float]:
        """The odds that the text asks for each label, unless they are too many."""
        if len(described) > MOST_OPTIONS or not gist(text) or self.has_a_need(text):
            return {}
        options = [of_service(*each) for each in described.items()]
        turn = of_turn(respelt(text, self._encoder.knows, lambda: options))
        odds = self._encoder.pick(turn, options, Among.SERVICES)
        return dict(zip(described, odds, strict=True))

    def has_a_need(self, text: str) -> bool:
        """Whether it speaks of an allergy or an access need."""
        reader, words = self._reader(), gist(text)
        return bool(words and needs_of(reader.topics.topics, reader.meaning(words), words))

    def general(self) -> list[FaqEntry]:
        """The entries for all venues, or some of them if they are many."""
        return [each.entry for each in self._general()]

    def having(self, words: Collection[str]) -> list[FaqEntry]:
        """The entries for all venues that have every one of those folded words."""
        return [e.entry for e in self._general() if {*words} <= {*whole_of(e).split()}]

    def wish(self, phrase: str, clause: str, domain: Domain) -> Link | None:
        """The flag or the measure that a wish means."""
        return link_wish(self._reader(), phrase, clause, domain)

    def flags(self, text: str, domain: Domain) -> list[str]:
        """The yes-or-no fields whose topic the text names word for word."""
        reader = self._reader()
        named = reader.topics.topics.named(gist(text))
        near = named.union(*(reader.topics.topics.near[topic] for topic in named))
        fields = reader.fields(domain).items() if named else ()
        return [f for f, each in fields if domain.kind(f) is Kind.FLAG and each.topics & near]

    def column(self, topic: str, domain: Domain) -> str | None:
        """The field that is that topic by its name."""
        topics = self._reader().topics.topics
        places = ((name, topics.of_column(name)) for name in domain.fields)
        return next(
            (n for n, at in places if at is not None and topics.all[at].name == topic), None
        )

    def term(
        self, phrase: str, domain: Domain, field: str, values: Collection[str]
    ) -> tuple[str, ...]:
        """The value that a phrase means; or up to four, if we should ask which; or none."""
        return link_term(self._reader(), phrase, domain.fields.get(field), values)

    def domain(self, text: str, domains: Sequence[Domain]) -> str | None:
        """The name of the domain that a text is about, if one stands out."""
        return link_domain(self._reader(), text, domains)

    def group(self, texts: Sequence[str]) -> list[list[int]]:
        """The positions of like questions, the largest group first."""
        reader = self._reader()
        groups: dict[frozenset[int] | int, list[int]] = {}
        firsts: dict[int, Vectors] = {}  # the vector of each group that has no topic
        for at, text in enumerate(texts):
            meaning = reader.meaning(gist(text))
            key: frozenset[int] | int = reader.topics.candidate([meaning]).topics
            if not key:
                alike = (k for k, v in firsts.items() if np.dot(v, meaning.vector) >= _ALIKE)
                key = next(alike, at)
                firsts.setdefault(key, meaning.vector)
            groups.setdefault(key, []).append(at)
        return sorted(groups.values(), key=len, reverse=True)

    def warm(self, domains: Collection[Domain], *, of_ones_own: bool = False) -> None:
        """Load the encoder and embed the domains' fields now, so that no turn waits for it."""
        for domain in domains:
            self._reader().fields(domain)
        for each in self._general():
            self._reader().embed(whole_of(each))
        if of_ones_own:
            self.odds("question")

    def _respelt(self, text: str) -> str:
        return respelt(text, self._encoder.knows, lambda: map(whole_of, self._general()))

    def _general(self) -> Sequence[EmbeddedEntry]:
        return self._faq.nearest(self._reader().embed("question"), None, self._encoder)

    def _reader(self) -> Reader:
        with self._opening:
            self._opened = self._opened or Reader(self._encoder)
            return self._opened
