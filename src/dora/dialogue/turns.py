"""What goes into the engine, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from dora.dialogue.actions import Action
from dora.dialogue.bookings import Booking, Customer
from dora.dialogue.commands import Command
from dora.dialogue.state import Belief, State
from dora.dialogue.venues import Venue

MAX_TEXT_LENGTH = 2000


class Trouble(StrEnum):
    """Why staff may want to read a turn."""

    UNHEARD = "unheard"
    UNANSWERED = "unanswered"
    REPEATED = "repeated"
    CORRECTED = "corrected"
    UNDONE = "undone"
    GIVEN_UP = "given_up"


@dataclass(frozen=True, slots=True)
class Turn:
    state: State
    text: str
    request_id: str | None = None
    customer: Customer | None = None
    oracle_belief: Belief | None = None  # replaces the tracker's, to score context-to-response
    may_book: bool = True  # False once its address has had the day's new bookings
    may_look_up: bool = True  # False once its address has guessed too many references


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    text: str
    template: str
    actions: tuple[Action, ...]  # after action control, with their values
    policy_actions: tuple[Action, ...]  # before it
    rules: tuple[str, ...]  # those that changed something
    matches: Mapping[str, int]
    venue: Venue | None  # in focus
    booking: Booking | None  # made, changed or cancelled by this turn
    handoff: bool
    fallback: bool  # the generator's sentence was rejected
    commands: tuple[Command, ...] = ()
    venues: tuple[Venue, ...] = ()  # the rows that it names, in its order
    suggestions: tuple[str, ...] = ()
    missed_lookup: bool = False  # a reference, or a name and phone, found no booking
    troubles: tuple[Trouble, ...] = ()
