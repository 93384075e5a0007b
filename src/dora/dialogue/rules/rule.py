"""One rule: conditions on a turn, and effects on its actions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.draft import Draft
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold

ANY, NONE = "any", "none"
# Slots that stand for several.
REQUESTED, UNREQUESTED, WANTED = "requested", "unrequested", "wanted"
GENERAL_ACTS = (Act.REQMORE, Act.WELCOME, Act.BYE, Act.HANDOFF)

_CONTACT = ("address", "phone", "postcode")


@dataclass(frozen=True, slots=True)
class Pattern:
    """`inform` or `inform-phone`, in the domain in hand."""

    act: Act
    slot: str | None = None

    def slots(self, draft: Draft) -> list[tuple[str, str | None]]:
        domain = DOMAINS[draft.domain]
        if self.slot == REQUESTED:
            return list(draft.requests)
        if self.slot == UNREQUESTED:
            return [(domain.name, s) for s in _CONTACT if (domain.name, s) not in draft.requests]
        if self.slot == WANTED:
            return [
                (domain.name, s) for s in draft.among(draft.said, domain.search) if draft.value(s)
            ]
        owner = GENERAL if self.act in GENERAL_ACTS else domain.name
        return [(owner, domain.label if self.slot == "name" else self.slot)]

    def matches(self, draft: Draft, action: Action) -> bool:
        return action.act is self.act and (
            self.slot is None or (action.domain, action.slot) in self.slots(draft)
        )

    def actions(self, draft: Draft) -> Iterator[Action]:
        return (Action(domain, self.act, slot) for domain, slot in self.slots(draft))


@dataclass(frozen=True, slots=True)
class Range:
    least: float = 0
    most: float = float("inf")


Test = frozenset[str] | Range
"""Folded values, or `any` or `none` alone; or the bounds of a number."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    name: str
    # Every condition must hold. Within one, any of the listed things will do.
    domains: frozenset[str] = frozenset(DOMAINS)
    actions: tuple[Pattern, ...] = ()
    not_actions: tuple[Pattern, ...] = ()
    requests: frozenset[str] | None = None
    searching: bool | None = None
    matches: Range = Range()
    belief: Mapping[str, Test] = field(default_factory=dict)
    venue: Mapping[str, Test] = field(default_factory=dict)

    replace: tuple[tuple[Pattern, Pattern], ...] = ()
    remove: tuple[Pattern, ...] = ()
    add: tuple[Pattern, ...] = ()

    def apply(self, draft: Draft, actions: Sequence[Action]) -> list[Action] | None:
        """The edited actions, or None if the rule leaves them alone."""
        if not self._holds(draft):
            return None
        edited: list[Action] = []
        for action in actions:
            new = next((new for old, new in self.replace if old.matches(draft, action)), None)
            if new:
                edited += Pattern(new.act, new.slot or action.slot).actions(draft)
            elif not any(pattern.matches(draft, action) for pattern in self.remove):
                edited.append(action)
        keys = {action.key for action in edited}
        edited += [a for pattern in self.add for a in pattern.actions(draft) if a.key not in keys]
        return None if edited == actions else edited

    def _holds(self, draft: Draft) -> bool:
        if draft.domain not in self.domains:
            return False
        if self.requests is not None:
            asked: list[str | None] = [slot for _, slot in draft.requests] or [None]
            if not any(_passes(self.requests, slot) for slot in asked):
                return False
        return (
            self.matches.least <= draft.matches[draft.domain].count <= self.matches.most
            and (self.searching is None or self.searching == draft.searching)
            and (not self.actions or _found(self.actions, draft))
            and not (self.not_actions and _found(self.not_actions, draft))
            and (not self.belief or _all_pass(self.belief, draft.value))
            and (
                not self.venue or bool(draft.venue and _all_pass(self.venue, draft.venue.facts.get))
            )
        )


def _found(patterns: Sequence[Pattern], draft: Draft) -> bool:
    return any(p.matches(draft, a) for p in patterns for a in draft.actions if a.act is p.act)


def _all_pass(tests: Mapping[str, Test], value_of: Callable[[str], str | None]) -> bool:
    return all(_passes(test, value_of(name)) for name, test in tests.items())


def _passes(test: Test, value: str | None) -> bool:
    if isinstance(test, Range):
        return value is not None and value.isdecimal() and test.least <= int(value) <= test.most
    return NONE in test if value is None else ANY in test or fold(value) in test
