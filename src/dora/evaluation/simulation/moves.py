"""What a simulated user means by a turn before it has words, and what prompts it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from dora.dialogue.actions import Act, Action
from dora.evaluation.simulation.world import Slots

MAX_REPEATS = 2


class Intent(StrEnum):
    SEARCH = "search"  # opens a task, or puts the whole request again
    TELL = "tell"
    ANSWER = "answer"  # gives what the reply asked for
    RETHINK = "rethink"
    CORRECT = "correct"
    SUGGEST = "suggest"  # asks for a venue to be named
    ANOTHER = "another"
    PICK = "pick"
    AGREE = "agree"
    DECLINE = "decline"
    ASK = "ask"
    BOOK = "book"
    ACCEPT = "accept"  # says yes to an offer to book
    CHANGE = "change"
    CANCEL = "cancel"
    RECALL = "recall"
    IDENTIFY = "identify"  # gives the name, phone or email that was asked for
    BYE = "bye"


@dataclass(frozen=True)
class Move:
    intent: Intent
    domain: str
    slots: Slots = field(default_factory=dict)
    details: Slots | None = None  # with a search: asks to book at once, with these
    excluded: Slots = field(default_factory=dict)
    facts: tuple[str, ...] = ()  # the columns asked for
    same_as: Mapping[str, str] = field(default_factory=dict)
    position: int | None = None  # of the venue picked from a list
    again: bool = False  # a repeat, which people say plainly


class GaveUpError(Exception):
    """The user leaves. The message is the cause."""


def contacts_asked(actions: Sequence[Action]) -> tuple[str, ...]:
    """Which of a name, a phone and an email a reply asks for."""
    asked = (action.slot or "" for action in actions if action.act is Act.REQUEST)
    return tuple(slot.removeprefix("customer_") for slot in asked if slot.startswith("customer_"))


class Acts:
    """What a reply asks and offers in one domain."""

    def __init__(self, actions: Sequence[Action], domain: str) -> None:
        self._actions = [action for action in actions if action.domain == domain]

    def __bool__(self) -> bool:
        return bool(self._actions)

    def __contains__(self, act: Act) -> bool:
        return any(action.act is act for action in self._actions)

    def slots(self, *acts: Act) -> list[str]:
        return list(dict.fromkeys(a.slot for a in self._actions if a.act in acts and a.slot))

    def values(self, act: Act) -> dict[str, str]:
        offered = (a for a in self._actions if a.act is act)
        return {action.slot: action.value for action in offered if action.slot and action.value}


class Patience:
    """Counts the times that each thing has been asked for."""

    def __init__(self) -> None:
        self._tries: Counter[tuple[str, str]] = Counter()

    def spend(self, move: Move, cause: str, *things: str) -> Move:
        keys = [(cause, thing) for thing in things or ("",)]
        self._tries.update(keys)
        worst = max(keys, key=self._tries.__getitem__)
        if self._tries[worst] > 1 + MAX_REPEATS:
            raise GaveUpError(f"{move.domain}: {cause.format(worst[1])}")
        return replace(move, again=move.again or self._tries[worst] > 1)

    def tried(self, cause: str) -> bool:
        return (cause, "") in self._tries
