"""One rule: conditions on a turn, and effects on its actions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.scene import Scene
from dora.dialogue.text import fold
from dora.dialogue.values.amounts import parse_number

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

    def slots(self, scene: Scene) -> list[tuple[str, str | None]]:
        domain = scene.domain
        if self.slot == REQUESTED:
            return list(scene.requests)
        if self.slot == UNREQUESTED:
            return [(domain.name, s) for s in _CONTACT if (domain.name, s) not in scene.requests]
        if self.slot == WANTED:
            return [
                (domain.name, s)
                for s in scene.among(scene.said, domain.searchable)
                if scene.state.value(s)
            ]
        owner = GENERAL if self.act in GENERAL_ACTS else domain.name
        return [(owner, domain.label if self.slot == "name" else self.slot)]

    def matches(self, scene: Scene, action: Action) -> bool:
        return action.act is self.act and (
            self.slot is None or (action.domain, action.slot) in self.slots(scene)
        )

    def actions(self, scene: Scene) -> Iterator[Action]:
        return (Action(domain, self.act, slot) for domain, slot in self.slots(scene))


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
    domains: frozenset[str] | None = None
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

    def apply(
        self, scene: Scene, actions: Sequence[Action], reply: Sequence[Action]
    ) -> list[Action] | None:
        """The edited `actions`, or None if it leaves them alone. It tests the whole `reply`."""
        if not self._holds(scene, reply):
            return None
        edited: list[Action] = []
        for action in actions:
            new = next((new for old, new in self.replace if old.matches(scene, action)), None)
            if new:
                edited += Pattern(new.act, new.slot or action.slot).actions(scene)
            elif not any(pattern.matches(scene, action) for pattern in self.remove):
                edited.append(action)
        keys = {action.key for action in edited}
        edited += [a for pattern in self.add for a in pattern.actions(scene) if a.key not in keys]
        return None if edited == actions else edited

    def _holds(self, scene: Scene, reply: Sequence[Action]) -> bool:
        if self.domains is not None and scene.state.domain not in self.domains:
            return False
        if self.requests is not None:
            asked: list[str | None] = [slot for _, slot in scene.requests] or [None]
            if not any(_passes(self.requests, slot) for slot in asked):
                return False
        return (
            self.matches.least <= scene.matches[scene.state.domain].count <= self.matches.most
            and (self.searching is None or self.searching == scene.searching)
            and (not self.actions or _found(self.actions, scene, reply))
            and not (self.not_actions and _found(self.not_actions, scene, reply))
            and (not self.belief or _all_pass(self.belief, scene.state.value))
            and (
                not self.venue or bool(scene.venue and _all_pass(self.venue, scene.venue.facts.get))
            )
        )


def _found(patterns: Sequence[Pattern], scene: Scene, reply: Sequence[Action]) -> bool:
    return any(p.matches(scene, a) for p in patterns for a in reply if a.act is p.act)


def _all_pass(tests: Mapping[str, Test], value_of: Callable[[str], str | None]) -> bool:
    return all(_passes(test, value_of(name)) for name, test in tests.items())


def _passes(test: Test, value: str | None) -> bool:
    if isinstance(test, Range):
        return (
            number := parse_number(value or "")
        ) is not None and test.least <= number <= test.most
    return NONE in test if value is None else ANY in test or fold(value) in test
