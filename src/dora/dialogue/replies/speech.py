"""What a voice is asked to say, and what it said."""

from dataclasses import dataclass

from dora.dialogue.actions import GENERAL, Action
from dora.dialogue.model import Situation
from dora.dialogue.schema import Domain, Schema


@dataclass(frozen=True, kw_only=True)
class Speech:
    actions: tuple[Action, ...]
    schema: Schema
    served: tuple[str, ...] = ()  # the domains that have rows
    own: frozenset[str] = frozenset()  # those that are this site's one business
    variant: int = 0  # 1 or 2 when the reply repeats the last
    situation: Situation | None = None  # for the generator

    def domain(self, name: str) -> Domain:
        """A booking may outlive its domain."""
        return self.schema.get(name) or Domain(
            name=name, noun="place", plural=name, fields={}, slots={}
        )

    def is_own(self, name: str) -> bool:
        whole = name == GENERAL and bool(self.own) and self.own.issuperset(self.served)
        return whole or name in self.own


@dataclass(frozen=True)
class Said:
    text: str
    template: str  # with `[slot]` for each value
    actions: tuple[Action, ...]
    fallback: bool  # the generator was to speak, and had nothing true to say
