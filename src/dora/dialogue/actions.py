"""System actions: what a reply does, before it has words."""

from dataclasses import dataclass
from enum import StrEnum

from dora.dialogue.schema import FLAGS

GENERAL = "general"
"""The domain of the acts that belong to no venue."""

OTHER = "other"
"""As the slot of a `nooffer`: there were matches, and none is left."""


class Act(StrEnum):
    # The policy learns these from the corpus.
    INFORM = "inform"
    RECOMMEND = "recommend"
    SELECT = "select"  # ask the user to choose among the values of a slot
    REQUEST = "request"
    NOOFFER = "nooffer"
    OFFERBOOK = "offerbook"
    BOOK = "book"
    NOBOOK = "nobook"
    REQMORE = "reqmore"
    WELCOME = "welcome"
    GREET = "greet"
    BYE = "bye"
    # Only action control emits these.
    CHANGE = "change"  # a booking was changed
    CANCEL = "cancel"  # a booking was cancelled
    RECALL = "recall"  # a booking is read back
    ALTERNATIVE = "alternative"  # the nearest thing to what cannot be had
    UNKNOWN = "unknown"  # the row lacks the fact that was asked for
    INVALID = "invalid"  # the user gave an impossible value
    UNAVAILABLE = "unavailable"  # the catalogue has no rows in the domain
    RESTART = "restart"
    HANDOFF = "handoff"
    OFFTOPIC = "offtopic"
    HELP = "help"
    AVAILABLE = "available"  # there is room, and nothing was booked
    ANSWER = "answer"  # an FAQ entry
    COMPARE = "compare"  # the same facts of several venues
    RANK = "rank"  # the venue that follows is the lowest or the highest in a field
    NOTED = "noted"  # a name, a number, a special request or a message was taken
    UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Action:
    domain: str
    act: Act
    slot: str | None = None
    value: str | None = None
    remark: str | None = None  # words that go with the value, such as a flag's "Valet $35"

    @property
    def key(self) -> str:
        """The action without its value, as one token: `hotel-inform-phone`."""
        return f"{self.domain}-{self.act}-{self.slot}" if self.slot else f"{self.domain}-{self.act}"

    @property
    def placeholder(self) -> str:
        """The slot whose value a template leaves a place for, or "". A flag is said in words."""
        return self.slot if self.slot and self.value is not None and self.slot not in FLAGS else ""

    @classmethod
    def from_key(cls, key: str) -> "Action":
        domain, act, *slot = key.split("-", 2)
        return cls(domain, Act(act), slot[0] if slot else None)
