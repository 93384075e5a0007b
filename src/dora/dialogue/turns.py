"""What goes into the engine, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass

from dora.dialogue.actions import Action
from dora.dialogue.bookings import Booking, Customer
from dora.dialogue.state import Belief, State
from dora.dialogue.venues import Venue

MAX_TEXT_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class Turn:
    state: State
    text: str
    request_id: str | None = None
    customer: Customer | None = None
    oracle_belief: Belief | None = None  # replaces the tracker's, to score context-to-response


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
