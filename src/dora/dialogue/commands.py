"""What the customer meant, in a small closed vocabulary. Nothing after hearing sees the text."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, TypeVar

from dora.dialogue.faq import FaqEntry
from dora.dialogue.values.readings import Bound, Why

MODEL, LINKER, STATE = "model", "linker", "state"
"""Sources. The state refuses some values. Any other is the name of a pattern or of a parser."""

GUESS = "guess"
"""The source of a service that only the picker found, or that it doubts. The reply says so."""

QUESTION = "asking"
"""The source of a wish that a question implies. It is kept for the next search, and starts none."""

OUTRIGHT = "sentence"
"""The source of a yes that no question beside it holds back."""

TOGETHER = "together"
"""The time of a second service that is to begin with the first, whenever that is."""

DOUBTFUL = 0.5
"""The confidence of what is worth a question, and never a write."""


@dataclass(frozen=True, kw_only=True)
class Command:
    text: str = ""  # the words that it was heard in
    span: tuple[int, int] | None = None
    confidence: float = 1.0
    source: str = MODEL

    @property
    def type(self) -> str:
        return "".join(f"_{c.lower()}" if c.isupper() else c for c in type(self).__name__)[1:]


# Wishes


@dataclass(frozen=True, kw_only=True)
class Wish(Command):
    domain: str
    field: str


@dataclass(frozen=True, kw_only=True)
class Want(Wish):
    """Any of the values, or none of them if `negated`. A day is an ISO date."""

    values: tuple[str, ...]
    negated: bool = False
    bound: Bound | None = None  # then `values` holds its words, such as "under" and "$150"
    weekly: bool = False  # a day that was given only by its weekday
    monthly: bool = False  # or only by its number


@dataclass(frozen=True, kw_only=True)
class Copy(Want):
    """ "The same area", or "that one": a value that another slot or a venue in focus holds."""


@dataclass(frozen=True, kw_only=True)
class DontMind(Wish):
    pass


@dataclass(frozen=True, kw_only=True)
class Forget(Wish):
    """DORA's Delete gate."""


@dataclass(frozen=True, kw_only=True)
class Shift(Wish):
    by: int  # people, nights, minutes or days
    weekday: int | None = None  # it goes only as far as this one: "the Saturday after"


@dataclass(frozen=True, kw_only=True)
class Reopen(Wish):
    """ "I got the day wrong"."""


@dataclass(frozen=True, kw_only=True)
class Then(Command):
    """A second service, to follow the one in hand."""

    label: str
    time: str = ""  # with none, it begins as the first ends. For a longer hire, it is the end


class Open(Command):
    """ "I need a hotel": a subject, and as yet no wish."""


class Return(Command):
    """The journey back."""


# Questions


@dataclass(frozen=True, kw_only=True)
class Ask(Command):
    """About a field, an FAQ entry, or both: the entry answers where the field is blank."""

    domain: str
    field: str | None
    entry: FaqEntry | None = None
    date: dt.date | None = None  # "are you open on Monday at 3?"
    time: str | None = None
    general: bool = False  # of all: "are you open?" and "how much altogether?"


class CheckAvailability(Command):
    pass


@dataclass(frozen=True, kw_only=True)
class Soonest(Command):
    """The first free slot."""

    last: bool = False  # of that day, instead


class List(Command):
    pass


@dataclass(frozen=True, kw_only=True)
class Rank(Command):
    field: str
    most: bool


@dataclass(frozen=True, kw_only=True)
class Compare(Command):
    venues: tuple[int, ...]
    fields: tuple[str, ...] = ()


class Towards(StrEnum):
    OTHER = "other"
    EARLIER = "earlier"
    LATER = "later"
    FIRST = "first"
    LAST = "last"


@dataclass(frozen=True, kw_only=True)
class Next(Command):
    towards: Towards = Towards.OTHER


@dataclass(frozen=True, kw_only=True)
class Pick(Command):
    """A venue or a booking that we named. With neither, the choice is left to us."""

    venue: int | None = None
    label: str = ""
    reference: str | None = None


# Bookings


class Book(Command):
    pass


class Affirm(Command):
    pass


class Deny(Command):
    pass


class Hold(Command):
    """ "Don't book it yet": this turn writes nothing."""


class Change(Command):
    pass


@dataclass(frozen=True, kw_only=True)
class Cancel(Command):
    every: bool = False


class Undo(Command):
    pass


@dataclass(frozen=True, kw_only=True)
class Recall(Command):
    every: bool = False


class HasBooking(Command):
    """They speak of a booking that exists already."""


@dataclass(frozen=True, kw_only=True)
class Identify(Command):
    detail: Literal["name", "phone", "email", "reference"]
    value: str


class Note(Command):
    """A special request, in its `text`."""


class Need(Command):
    """What the staff should know if they book, though it asks for nothing: an allergy, a baby."""


class Message(Command):
    """Something for the staff to know, in its `text`."""


# Asides


class Greet(Command):
    pass


class Thank(Command):
    pass


class Bye(Command):
    pass


class Help(Command):
    pass


class Person(Command):
    pass


class Restart(Command):
    pass


class OffTopic(Command):
    pass


class Gap(StrEnum):
    """What kind of thing went unheard."""

    VALUE = "value"  # a number or a date that no slot took, or that its slot refused
    RIVAL = "rival"  # a second value for a slot, or one in a remark beside the request
    SEVERAL = "several"  # rooms or appointments, where a booking is for one
    LENGTH = "length"  # a longer or a shorter appointment, where its length is fixed
    CHOICE = "choice"  # it may mean any of `options`
    WISH = "wish"  # no field holds it
    RANK = "rank"
    QUESTION = "question"  # nothing answers it
    TURN = "turn"  # nothing at all was heard


@dataclass(frozen=True, kw_only=True)
class Unheard(Command):
    """A stretch that matters, and that no other command took. The turn is then never sure."""

    gap: Gap
    domain: str = ""
    field: str = ""
    why: Why | None = None
    options: tuple[str, ...] = ()


C = TypeVar("C", bound=Command)


@dataclass(frozen=True)
class Heard:
    """A turn's commands, and the domains that it is about, with the one to answer first."""

    domains: tuple[str, ...] = ()
    commands: tuple[Command, ...] = ()

    def has(self, *kinds: type[Command]) -> bool:
        return not self.kinds.isdisjoint(kinds)

    @cached_property
    def kinds(self) -> frozenset[type]:
        """The commands' classes, with their bases."""
        return frozenset(kind for command in self.commands for kind in type(command).__mro__)

    def only(self, *kinds: type[Command]) -> bool:
        return bool(self.commands) and all(isinstance(each, kinds) for each in self.commands)

    def all(self, kind: type[C]) -> list[C]:
        if kind not in self.kinds:
            return []
        return [command for command in self.commands if isinstance(command, kind)]

    def first(self, kind: type[C]) -> C | None:
        return self.all(kind)[0] if kind in self.kinds else None

    def gaps(self, *gaps: Gap) -> list[Unheard]:
        if Unheard not in self.kinds:
            return []
        return [unheard for unheard in self.all(Unheard) if unheard.gap in gaps]
