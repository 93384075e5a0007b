"""A turn's text, with everything that hearing may consult."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypedDict

from dora.dialogue.actions import Act
from dora.dialogue.commands import DOUBTFUL, MODEL, Command, Pick, Want
from dora.dialogue.english import TITLES
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.lexicon import Mark
from dora.dialogue.model import Intent, Tag, Tagged, Tracked
from dora.dialogue.pending import Choice
from dora.dialogue.schema import Domain
from dora.dialogue.state import State
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Stretch
from dora.dialogue.venues import Query, Venue
from dora.dialogue.world import World

Span = tuple[int, int]

_SENTENCE_END = re.compile(r"[?!;]|\.(?!\w)")
_UNPRINTABLE = re.compile(r"[\[\]{}<>\s\x00-\x1f\x7f-\x9f]+")
_LONGEST_CLAUSE = 160
_POSSIBLE, _LIKELY, _CERTAIN = 0.1, 0.5, 0.95
_NO_INTENTS = frozenset[Intent]()
# The words that may stand between two pieces of one span.
_GAPS = {Tag.NOTE: 3, **dict.fromkeys((Tag.PERSON, Tag.ASKED, Tag.BOUND, Tag.RANK, Tag.SHIFT), 0)}


class Words(TypedDict):
    text: str
    span: Span | None


@dataclass(frozen=True, kw_only=True)
class Utterance:
    text: str
    marks: tuple[Mark, ...]
    stretches: tuple[Stretch, ...]
    state: State
    world: World
    linker: Linker | None
    tracked: Tracked = field(default_factory=lambda: Tracked(domains=()))
    qualifiers: Mapping[Intent, float] = field(default_factory=dict)  # the odds of each

    @property
    def domain(self) -> Domain:
        """The domain to answer first, once the topic is settled."""
        return self.world.schema[self.tracked.domains[0]]

    @property
    def own(self) -> bool:
        return self.domain.name in self.world.own

    @property
    def intents(self) -> frozenset[Intent]:
        return self.tracked.intents or _NO_INTENTS

    def means(self, qualifier: Intent) -> bool:
        return self.qualifiers.get(qualifier, 0) > _LIKELY

    def may_mean(self, qualifier: Intent) -> bool:
        """A checkpoint that was not taught it cannot rule it out."""
        return self.qualifiers.get(qualifier, 1) > _POSSIBLE

    def surely(self, intent: Intent) -> bool:
        return intent in self.intents and self.tracked.odds.get(intent, 1) > _CERTAIN

    @cached_property
    def awaited(self) -> frozenset[str]:
        """The slots that the last reply asked for."""
        asking = (Act.REQUEST, Act.SELECT)
        return frozenset(a.slot for a in self.state.last_actions if a.act in asking and a.slot)

    def at(self, span: Span | None) -> Words:
        """A command's `text` and `span`."""
        return {"text": printable(self.text[span[0] : span[1]]) if span else "", "span": span}

    @property
    def whole(self) -> Words:
        return {"text": " ".join(self.text.split()), "span": (0, len(self.text))}

    def tags(self, *tags: Tag, on: Span | None = None) -> list[Tagged]:
        found = [each for each in self.tracked.tags or () if each.tag in tags]
        return [each for each in found if overlap(each.span, on)] if found and on else found

    def tagged(self, tag: Tag) -> str:
        """The words that have that tag."""
        return " ".join(self.at(each.span)["text"] for each in self.tags(tag))

    def guess(self, label: str, source: str = MODEL) -> Want:
        """A wish for a row that the turn does not plainly name, and so is read back."""
        name, field = self.domain.name, self.domain.label
        return Want(domain=name, field=field, values=(label,), source=source, confidence=DOUBTFUL)

    def value(self, slot: str, commands: Iterable[Command]) -> str | None:
        """The slot's exact value in the turn, or else in the state."""
        said = (e for e in commands if type(e) is Want and e.field == slot and not e.bound)
        return next((e.values[0] for e in said), None) or self.state.value(slot, self.domain.name)

    def clause(self, span: Span) -> str:
        """The sentence around a span."""
        first, last = max(0, span[0] - _LONGEST_CLAUSE // 2), span[1] + _LONGEST_CLAUSE // 2
        starts = [found.end() for found in _SENTENCE_END.finditer(self.text, first, span[0])]
        end = _SENTENCE_END.search(self.text, span[1], last)
        return self.text[max(starts, default=first) : end.end() if end else last].strip()

    def listed(self) -> list[Venue]:
        """The rows that we last named, or one of each service that we listed."""
        pending, domain = self.state.pending, self.domain
        if self.state.offered or not (isinstance(pending, Choice) and pending.slot == domain.label):
            return list(filter(None, map(self.world.venue, self.state.offered)))
        queries = (Query(domain.name, {domain.label: label}) for label in pending.options)
        return [row for query in queries for row in self.world.catalogue.search(query).venues[:1]]

    def venue(self, commands: Iterable[Command] = (), domain: str | None = None) -> Venue | None:
        """The venue that the turn names or picks, or else the one in focus."""
        name = domain or self.domain.name
        label = self.world.schema[name].label
        for command in commands:
            if isinstance(command, Pick) and command.venue:
                return self.world.venue(command.venue)
            if isinstance(command, Want) and (command.domain, command.field) == (name, label):
                rows = self.world.catalogue.search(Query(name, {label: command.values[0]})).venues
                return next(iter(rows), None)
        return self.world.venue(self.state.focus.get(name)) or self.world.sole.get(name)


def joined(text: str, tracked: Tracked) -> Tracked:
    """The pieces of one name, note or question as one tag."""
    tags: list[Tagged] = []
    for tag in sorted(tracked.tags or (), key=lambda each: (each.tag, each.span)):
        last = tags[-1] if tags and tags[-1].tag is tag.tag and tag.tag in _GAPS else None
        between = text[last.span[1] : tag.span[0]] if last else ""
        titled = last and tag.tag is Tag.PERSON and fold(text[slice(*last.span)]) in TITLES
        between = between.removeprefix(".") if titled else between
        if last and len(between.split()) <= _GAPS[tag.tag] and not _SENTENCE_END.search(between):
            span = (last.span[0], max(last.span[1], tag.span[1]))
            tags[-1] = Tagged(tag.tag, span, max(last.confidence, tag.confidence))
        else:
            tags.append(tag)
    return (
        replace(tracked, tags=tuple(sorted(tags, key=lambda each: each.span))) if tags else tracked
    )


def overlap(one: Span | None, other: Span | None) -> bool:
    return bool(one and other and one[0] < other[1] and other[0] < one[1])


def is_taken(span: Span, commands: Iterable[Command]) -> bool:
    return any(overlap(span, command.span) for command in commands)


def blanked(text: str, spans: Iterable[Span]) -> str:
    """With spaces for those stretches, so that the rest stays where it was."""
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def printable(phrase: str) -> str:
    return _UNPRINTABLE.sub(" ", phrase).strip(" .,;:!?")
