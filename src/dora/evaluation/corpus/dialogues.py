"""MultiWOZ as typed dialogues, in this project's domain, slot and act names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dora.dialogue.actions import Action
from dora.dialogue.schema import Gate, Slot
from dora.dialogue.state import Belief


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange:
    """A user's turn and the clerk's reply."""

    user: str
    clerk: str
    domains: tuple[str, ...]  # the domain state
    belief: Belief  # after the user's turn, with dontcare and every name kept
    gates: Mapping[Slot, Gate]  # those that are not Copy
    informed: tuple[Action, ...]  # the user's inform acts, with their surface values
    requests: tuple[Slot, ...]  # what the user asked for
    actions: tuple[Action, ...]  # the clerk's, with surface values; booking acts in their domain
    template: str  # the clerk's reply in its own case, with `[slot]` for each value found
    named: tuple[str, str] | None  # the domain, and the last name or train id, that the clerk said
    booked: frozenset[str]  # the domains that the clerk has booked so far
    reference: str = ""  # for BLEU: the clerk's reply with one `[slot]` for each annotated span
    labelled: Belief = field(default_factory=dict)  # the belief as annotated, `a|b` and all


@dataclass(frozen=True, slots=True, kw_only=True)
class DomainGoal:
    constraints: Mapping[str, str]
    requests: tuple[str, ...]
    booking: Mapping[str, str]  # empty if no booking is wanted


@dataclass(frozen=True, slots=True, kw_only=True)
class Dialogue:
    id: str  # lower case, with no extension
    goal: Mapping[str, DomainGoal]
    exchanges: tuple[Exchange, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Corpus:
    splits: Mapping[str, tuple[Dialogue, ...]]  # train, val and test, as far as they were read
    tables: Mapping[str, tuple[Mapping[str, str], ...]]  # domain to rows, in our column names
    sha256: str
    # The tables as published, since the standard scores depend on their spellings.
    raw_tables: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
