"""One turn with its labels."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dora.dialogue.actions import Action
from dora.dialogue.model import Context, Intent, Situation, Tag, Tagged
from dora.dialogue.schema import Gate, Slot

Span = tuple[int, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Value:
    """A slot's new value, and each place from which a model could take it."""

    text: str
    spans: tuple[Span, ...] = ()
    sources: tuple[Slot, ...] = ()
    excluded: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    context: Context
    domains: tuple[str, ...]
    gates: Mapping[Slot, Gate] = field(default_factory=dict)  # those that are not Copy
    values: Mapping[Slot, Value] = field(default_factory=dict)
    restated: Mapping[Slot, Value] = field(default_factory=dict)  # said again, and unchanged
    requests: tuple[Slot, ...] = ()
    intents: frozenset[Intent] = frozenset()
    unsure: frozenset[Intent] = frozenset()  # intents that are left out of the loss
    tags: tuple[Tagged, ...] = ()
    # What the turn's source does not label is left out of the loss.
    maybe: tuple[Tagged, ...] = ()  # spans that may have their tags
    untagged: frozenset[Tag] = frozenset()  # tags that may stand anywhere
    ungated: frozenset[Slot] = frozenset()
    may_request: bool = False
    may_switch: bool = False  # to other domains
    # The clerk's side, which a generated turn lacks.
    situation: Situation | None = None
    actions: tuple[Action, ...] = ()
    template: str = ""
