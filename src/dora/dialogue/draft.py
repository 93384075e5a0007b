"""A turn while the engine works on it. Each step reads it and writes to it."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from dora.dialogue.actions import Act, Action
from dora.dialogue.bookings import Booking, Ledger, Origin
from dora.dialogue.lexicon import Lexicon, Mark
from dora.dialogue.model import Intent
from dora.dialogue.queries import query_for
from dora.dialogue.schema import DOMAINS, DONTCARE, WEEKDAYS, Slot
from dora.dialogue.state import State, clip
from dora.dialogue.turns import Turn
from dora.dialogue.venues import Catalogue, Matches, Query, Venue

# A proposal's keys that are not slots. "food#0" is the first value of a choice of foods.
AMENDS, CANCELS, ASKED, BETWEEN = "amends", "cancels", "asked", "between"

_MOST_EXCLUDED = 4
_MOST_PASSED = 9
_MOST_ACTIONS = 12


@dataclass(frozen=True, slots=True)
class World:
    """What all the turns of one batch share."""

    catalogue: Catalogue
    ledger: Ledger
    lexicon: Lexicon
    sizes: Mapping[str, int]
    now: dt.datetime


class Draft:
    def __init__(self, turn: Turn, world: World) -> None:
        self.turn, self.world = turn, world
        self.text = turn.text.encode(errors="replace").decode()  # a lone surrogate is no text
        self.marks: tuple[Mark, ...] = ()
        self.begin(turn.state)
        # What the user said.
        self.intents: set[Intent] = set()
        self.requests: list[Slot] = []
        self.said: set[Slot] = set()  # whether or not the value is new
        self.changed: set[Slot] = set()
        self.invalid: list[Slot] = []
        self.unclear: tuple[Slot, tuple[str, ...]] | None = None
        self.accepted = False  # they took a proposal, or picked from a list
        self.consents = False  # this turn asks for a booking, or agrees to one
        self.defers = False  # they leave the choice of venue to us
        # What came of it.
        self.matches: dict[str, Matches] = {}
        self.candidates: tuple[Venue, ...] = ()  # of the domain in hand, and not passed over
        self.offered: tuple[int, ...] = ()
        self.proposal: dict[str, str] = {}
        self.actions: list[Action] = []
        self.fired: list[str] = []
        self.booking: Booking | None = None
        self.stalled = 0

    def begin(self, state: State) -> None:
        self.before = state
        self.domains = list(state.domains)
        self.belief = {domain: dict(slots) for domain, slots in state.belief.items()}
        self.dates = dict(state.dates)
        self.excluded = list(state.excluded)
        self.focus = dict(state.focus)
        self.passed = list(state.passed)
        self.wanted = list(state.wanted)

    @property
    def domain(self) -> str:
        """The domain in hand, or "" before there is one."""
        return self.domains[0] if self.domains else ""

    @property
    def switched(self) -> bool:
        return tuple(self.domains[:1]) != self.before.domains[:1]

    @property
    def origin(self) -> Origin:
        return Origin(self.before.conversation, self.before.turn + 1, self.turn.request_id)

    @cached_property
    def bookings(self) -> tuple[Booking, ...]:
        return self.world.ledger.bookings(self.before.conversation)

    def held(self, domain: str | None = None) -> list[Booking]:
        """The confirmed bookings of one domain or of all, oldest first."""
        return [b for b in self.bookings if b.status == "confirmed" and domain in (None, b.domain)]

    def followed(self, *acts: Act) -> bool:
        """Whether the last reply had one of these acts, in the domain in hand."""
        return any(a.act in acts and a.domain == self.domain for a in self.before.last_actions)

    def among(self, slots: set[Slot], names: tuple[str, ...]) -> list[str]:
        return [name for name in names if (self.domain, name) in slots]

    def value(self, slot: str, domain: str | None = None) -> str | None:
        value = self.belief.get(domain or self.domain, {}).get(slot)
        return None if value == DONTCARE else value

    def put(self, slot: Slot, value: str | dt.date) -> None:
        domain, name = slot
        if isinstance(value, dt.date):
            if self.dates.get(domain) != value:
                self.changed.add(slot)
            self.dates[domain], value = value, WEEKDAYS[value.weekday()]
        slots = self.belief.setdefault(domain, {})
        if slots.get(name) != (value := clip(value.lower())):
            self.changed.add(slot)
        slots[name] = value
        self.said.add(slot)

    def drop(self, slot: Slot) -> None:
        self.belief.get(slot[0], {}).pop(slot[1], None)
        if slot[1] == "day":
            self.dates.pop(slot[0], None)

    def query(self, domain: str | None = None) -> Query:
        return query_for(domain or self.domain, self.belief, self.world.lexicon, self.excluded)

    def in_focus(self, domain: str | None = None) -> Venue | None:
        venue_id = self.focus.get(domain or self.domain)
        return None if venue_id is None else self.world.catalogue.venue(venue_id)

    @property
    def venue(self) -> Venue | None:
        """The venue that a reply would be about: the one in focus, or else the best match."""
        return self.in_focus() or next(iter(self.candidates), None)

    @property
    def lacking(self) -> list[str]:
        """The slots that the domain in hand cannot do without, and has not got."""
        return [slot for slot in DOMAINS[self.domain].required if not self.value(slot)]

    @property
    def searching(self) -> bool:
        """Whether this turn began a search, changed it, or asked for its next result."""
        moves = {Intent.ANOTHER, Intent.EARLIER, Intent.LATER} & self.intents
        unseen = self.domain not in self.before.focus or self.world.sizes.get(self.domain) == 1
        fresh = self.switched and unseen
        told = self.among(self.said, DOMAINS[self.domain].search)
        return bool(moves or fresh or told or self.accepted or self.defers)

    def state(self) -> State:
        return State(
            conversation=self.before.conversation,
            turn=self.before.turn + 1,
            domains=tuple(self.domains),
            belief={domain: slots for domain, slots in self.belief.items() if slots},
            last_actions=tuple(
                dict.fromkeys(Action(a.domain, a.act, a.slot) for a in self.actions)
            )[-_MOST_ACTIONS:],
            dates=self.dates,
            excluded=tuple(self.excluded[-_MOST_EXCLUDED:]),
            focus=self.focus,
            offered=self.offered,
            passed=tuple(dict.fromkeys(self.passed))[-_MOST_PASSED:],
            proposal={key: clip(value) for key, value in self.proposal.items()},
            wanted=tuple(self.wanted),
            stalled=self.stalled,
        ).bounded()
