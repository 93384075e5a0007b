"""What the engine needs from a neural model: to track, to decide and to respond."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from dora.dialogue.actions import Action
from dora.dialogue.lexicon import Mark
from dora.dialogue.schema import DOMAINS, Gate, Kind, Slot
from dora.dialogue.state import Belief

FOCUS = "focus"
"""As the slot of a value's source: the name of the domain's venue in focus."""

SHARED_TRAITS = ("area", "pricerange")
"""Slots that can be copied from a venue in focus, though the user never gave them."""


GENERIC = "business"
"""What the tracker calls any domain that the operator declared. Its slots are `term`, `people`,
`day`, `time` and `stay`."""

GENERIC_TERM = (GENERIC, "term")
"""The slot of a mark on a value that no learned query covers."""


def can_copy(source: Slot, slot: Slot) -> bool:
    """Whether a slot can take its value from that source, as in "the same area"."""
    kind = DOMAINS[slot[0]].slots[slot[1]]
    if kind is Kind.PLACE:
        return source[0] != slot[0] and source[1] in (FOCUS, "name", "departure", "destination")
    if slot[1] == "name":
        return source == (slot[0], FOCUS)
    same_kind = kind is Kind.TIME and DOMAINS[source[0]].slots.get(source[1]) is kind
    return source[0] != slot[0] and (source[1] == slot[1] or same_kind)


class Intent(StrEnum):
    BOOK = "book"
    AFFIRM = "affirm"
    DECLINE = "decline"
    ANOTHER = "another"  # some other venue
    EARLIER = "earlier"
    LATER = "later"
    LIST = "list"
    CHANGE = "change"  # of a booking
    CANCEL = "cancel"
    RECALL = "recall"  # read a booking back
    RESTART = "restart"
    PERSON = "person"
    OFFTOPIC = "offtopic"
    AMENITY = "amenity"  # a question about a venue that no column answers
    HELP = "help"
    GREET = "greet"
    THANKS = "thanks"
    BYE = "bye"
    # A checkpoint of format 1 has none of the rest.
    AVAILABILITY = "availability"  # asks whether or when there is room, and does not order
    HAS_BOOKING = "has_booking"  # speaks of a booking that exists already
    UNDO = "undo"  # take back the last booking, change or cancellation
    MESSAGE = "message"  # tells the staff something: "we're running late"
    REOPEN = "reopen"  # a detail is wrong, and no new value is given; `Tag.ASKED` names it
    COMPARE = "compare"
    HOLD = "hold"  # plainly not to be booked or cancelled: "don't book it yet", "just checking"
    EVERY = "every"  # all of their bookings
    SOONEST = "soonest"  # the first free slot, or the first or next train
    BACK = "back"  # a venue that was passed over: "the first one was better"
    RETURN = "return"  # the journey back
    # The rest are the `QUALIFIERS`.
    HEDGE = "hedge"  # a yes or an order hangs on something: "as long as there's parking"
    LAST = "last"  # the last free slot of a day, or the last train
    ANY = "any"  # leaves the choice to us: "either will do", "whichever is cheaper"
    ALSO = "also"  # a further service, room or night, and not in place of the first
    STRAIGHT_AFTER = "straight_after"  # to begin when another booking ends
    SAME_TIME = "same_time"  # at the time in hand, on another day or for another order
    JOIN = "join"  # somebody is added to the party
    MISTYPED = "mistyped"  # their own phone number is wrong
    PRICE = "price"  # asks about money
    TOTAL = "total"  # asks what the whole order costs
    COVERS = "covers"  # asks what a price includes
    FORFEIT = "forfeit"  # asks what it would cost to cancel, or not to come
    HOURS = "hours"  # asks when a place is open, when something is on or when somebody works
    STAFF = "staff"  # asks who gives a service, or about who is at work
    OFFERS = "offers"  # asks whether the business does some kind of job at all
    AMONG = "among"  # asks which of several have something, and not about the one in hand
    ECHO = "echo"  # the last question again, of something else: "and the Depot?"


QUALIFIERS = frozenset(list(Intent)[list(Intent).index(Intent.HEDGE) :])
"""The intents that say more of what else a turn holds, and make no command by themselves."""


class Tag(StrEnum):
    """What a span is, in any schema. Only a wish of this turn is a day, a time or a party."""

    DAY = "day"  # or a range of days
    TIME = "time"  # or a window
    PEOPLE = "people"  # with its rooms
    LENGTH = "length"  # of a stay
    PERSON = "person"  # the customer's own name
    NOTE = "note"  # a special request
    WANTED = "wanted"  # a thing or a service that they want: "a pool", "get my roots done"
    UNWANTED = "unwanted"
    ASKED = "asked"  # what a question is about: "bring my spaniel", "check-out time"
    BOUND = "bound"  # "under $150 a night"
    RANK = "rank"  # "cheapest", "best rated", "cheaper"
    SHIFT = "shift"  # "an hour later", "two more"
    WAS = "was"  # when a booking now stands: "move my Tuesday lesson"
    AGE = "age"  # a child's, or the words that ask about a limit: "old enough"
    END = "end"  # the day on which a stay ends, when it is given apart from the first
    FALLBACK = "fallback"  # a second choice of day or time: "at 7, or failing that 8"


@dataclass(frozen=True, slots=True)
class Tagged:
    tag: Tag
    span: tuple[int, int]
    confidence: float = 1.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    """All that the tracker reads. Its size does not grow with the conversation."""

    text: str
    marks: tuple[Mark, ...] = ()
    domains: tuple[str, ...] = ()
    belief: Belief = field(default_factory=dict)
    last_actions: tuple[Action, ...] = ()
    focus: tuple[str, ...] = ()  # the domains that have a venue in focus


@dataclass(frozen=True, slots=True)
class Update:
    """A slot gate other than Copy. An Update's value is a phrase, or is copied from a source."""

    gate: Gate
    phrase: str = ""
    span: tuple[int, int] | None = None  # where the phrase stands; None if it was generated
    source: Slot | None = None
    excluded: bool = False  # the user wants anything but this value
    confidence: float = 1.0


def holders(updates: Mapping[Slot, Update], start: int, end: int) -> list[Slot]:
    """The slots whose values took any of this stretch of the text."""
    return [s for s, u in updates.items() if u.span and u.span[0] < end and start < u.span[1]]


@dataclass(frozen=True, kw_only=True)
class Tracked:
    domains: tuple[str, ...]  # likeliest first
    updates: Mapping[Slot, Update] = field(default_factory=dict)
    requests: tuple[Slot, ...] = ()
    intents: frozenset[Intent] | None = None  # None from a checkpoint with no intent head
    odds: Mapping[Intent, float] = field(default_factory=dict)  # of each that the head has
    tags: tuple[Tagged, ...] | None = None  # None from a checkpoint that tags nothing
    memory: Any = None  # whatever the model wants back when it decides


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """All that the policy reads: the turn after tracking and searching."""

    text: str
    memory: Any
    domains: tuple[str, ...]
    belief: Belief
    matches: Mapping[str, int]


class Model(Protocol):
    def track(self, contexts: Sequence[Context]) -> Sequence[Tracked]: ...

    def decide(self, situations: Sequence[Situation]) -> Sequence[tuple[Action, ...]]: ...

    def respond(
        self, situations: Sequence[Situation], actions: Sequence[tuple[Action, ...]]
    ) -> Sequence[Sequence[str]]:
        """For each turn, templates that may say its actions, best first."""
