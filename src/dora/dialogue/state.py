"""Everything that a conversation remembers between turns."""

import datetime as dt
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field

from dora.dialogue.actions import Action
from dora.dialogue.bookings import Customer
from dora.dialogue.frozen import replace
from dora.dialogue.pending import Pending
from dora.dialogue.schema import DONTCARE, WEEKDAYS
from dora.dialogue.text import clip
from dora.dialogue.values.readings import Bound

MAX_BYTES = 950  # encoded, which leaves a session store room for its own few
MAX_NOTE_BYTES = 240
EITHER = "|"
"""Joins the values of a wish for any of several."""

_SURELY_SMALL = 120  # bytes of free text

Belief = Mapping[str, Mapping[str, str]]
"""Domain to slot to value. Empty slots and empty domains are left out."""


class UnreadableStateError(ValueError):
    """The stored state is corrupt, or was written by a newer release."""


@dataclass(frozen=True, slots=True)
class Limit:
    """A wish for a range, with the words that say it: "under" and "$150"."""

    domain: str
    slot: str
    bound: Bound
    words: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class State:
    conversation: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    turn: int = 0
    domains: tuple[str, ...] = ()  # the domain state, with the domain in hand first
    belief: Belief = field(default_factory=dict)
    last_actions: tuple[Action, ...] = ()  # without their values
    dates: Mapping[str, dt.date] = field(default_factory=dict)  # what each domain's day means
    since: dt.date | None = (
        None  # the start of the week or month in which a day is yet to be chosen
    )
    excluded: tuple[tuple[str, str, str], ...] = ()  # domain, slot and value: "not italian"
    limits: tuple[Limit, ...] = ()
    focus: Mapping[str, int] = field(default_factory=dict)  # each domain's venue
    offered: tuple[int, ...] = ()  # the venues that the last offer named, in its order
    passed: tuple[int, ...] = ()  # the last few venues that the user passed over
    pending: Pending | None = None
    wanted: tuple[str, ...] = ()  # domains with a booking that was asked for and is not yet made
    then: str = ""  # a second service, to offer once the first is booked
    then_at: str = ""  # and its time, if they gave one
    checking: str = ""  # the domain in which they only asked whether there is room
    doubted: bool = False  # some turn of the order in hand was not sure
    customer: Customer = field(default_factory=Customer)  # until it is stored with a booking
    note: str = ""  # likewise
    opened: tuple[str, ...] = ()  # references of the bookings last written or found, in that order
    guesses: int = 0  # look-ups that found nothing
    stalled: int = 0

    @property
    def domain(self) -> str:
        """The domain in hand, or "" before there is one."""
        return self.domains[0] if self.domains else ""

    def value(self, slot: str, domain: str | None = None) -> str | None:
        value = self.belief.get(domain or self.domain, {}).get(slot)
        return None if value == DONTCARE else value

    def limit(self, slot: str, domain: str | None = None) -> Limit | None:
        owner = domain or self.domain
        return next(
            (each for each in self.limits if (each.domain, each.slot) == (owner, slot)), None
        )

    def put(self, domain: str, slot: str, value: str) -> "State":
        """With the slot set. A day is given as an ISO date, and no value clears the slot."""
        state = self.drop(domain, slot)
        if not value:
            return state
        if slot == "day" and value != DONTCARE:
            date = dt.date.fromisoformat(value)
            state, value = (
                replace(state, dates={**state.dates, domain: date}),
                WEEKDAYS[date.weekday()],
            )
        value = EITHER.join(clip(each.lower()) for each in value.split(EITHER))
        slots = {**self.belief.get(domain, {}), slot: value}
        return replace(state, belief={**self.belief, domain: slots})

    def put_all(self, domain: str, values: Mapping[str, str]) -> "State":
        state = self
        for slot, value in values.items():
            state = state.put(domain, slot, value)
        return state

    def drop(self, domain: str, slot: str) -> "State":
        if slot not in self.belief.get(domain, ()) and not self.limits:
            return self
        slots = {s: value for s, value in self.belief.get(domain, {}).items() if s != slot}
        return replace(
            self,
            belief={d: kept for d, kept in {**self.belief, domain: slots}.items() if kept},
            dates={d: date for d, date in self.dates.items() if (d, "day") != (domain, slot)},
            limits=tuple(
                each for each in self.limits if (each.domain, each.slot) != (domain, slot)
            ),
        )

    def focused(self, domain: str, venue: int | None) -> "State":
        if self.focus.get(domain) == venue:
            return self
        others = {d: each for d, each in self.focus.items() if d != domain}
        return replace(self, focus=others if venue is None else {**others, domain: venue})

    def unwanted(self, domain: str) -> "State":
        """With no order, and no check, in the making in the domain."""
        wanted = tuple(each for each in self.wanted if each != domain)
        return replace(self, wanted=wanted, checking="", doubted=False)

    def afresh(self) -> "State":
        """Starting again forgets the search, but not who they are or how often they guessed."""
        return State(
            conversation=self.conversation,
            turn=self.turn,
            customer=self.customer,
            opened=self.opened,
            guesses=self.guesses,
        )

    def bounded(self) -> "State":
        """Within `MAX_BYTES`: it forgets what was ruled out, and then the oldest domains."""
        values = [value for slots in self.belief.values() for value in slots.values()]
        text = f"{values}{self.excluded}{self.limits}{self.pending}{self.customer}{self.note}"
        text += self.then
        if len(text.encode()) < 2 * _SURELY_SMALL or len(self.encode()) <= MAX_BYTES:
            return self
        if self.excluded or self.passed:
            return replace(self, excluded=(), passed=()).bounded()
        if oldest := next((d for d in self.belief if d != self.domain), None):
            state = self
            for slot in self.belief[oldest]:
                state = state.drop(oldest, slot)
            return state.bounded()
        if self.pending or self.last_actions or self.limits:
            return replace(self, pending=None, offered=(), last_actions=(), limits=()).bounded()
        return replace(self, belief={}, dates={}, wanted=())

    def encode(self) -> bytes:
        from dora.dialogue.state_formats import encode

        return encode(self)

    @classmethod
    def decode(cls, stored: bytes) -> "State":
        from dora.dialogue.state_formats import decode

        return decode(stored)
