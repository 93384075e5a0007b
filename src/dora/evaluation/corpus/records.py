"""The shape of MultiWOZ's JSON. Decoding into these types checks it, and skips what we ignore."""

from typing import Any

from msgspec import Struct

Acts = dict[str, list[tuple[str, str]]]
"""`Hotel-Inform` to its slots and values."""


class DomainRecord(Struct, gc=False):
    semi: dict[str, str] = {}
    book: dict[str, str | list[Any]] = {}  # slots, and the list `booked`


class TurnRecord(Struct, gc=False):
    text: str
    metadata: dict[str, DomainRecord] = {}
    dialog_act: Acts | str | None = None  # a string says "No Annotation"
    span_info: list[tuple[str, str, str, int, int]] | None = None

    @property
    def acts(self) -> Acts:
        return self.dialog_act if isinstance(self.dialog_act, dict) else {}


class GoalRecord(Struct, gc=False):
    info: dict[str, str] = {}
    reqt: list[str] | dict[str, Any] = []
    book: dict[str, Any] = {}


class GoalsRecord(Struct, gc=False):
    restaurant: GoalRecord | None = None
    hotel: GoalRecord | None = None
    attraction: GoalRecord | None = None
    train: GoalRecord | None = None
    taxi: GoalRecord | None = None
    hospital: GoalRecord | None = None
    police: GoalRecord | None = None


class DialogueRecord(Struct, gc=False):
    goal: GoalsRecord
    log: list[TurnRecord]
