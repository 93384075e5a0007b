"""All that control may know of a turn, and what it makes of it. Neither holds the text."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from dora.dialogue import commands as c
from dora.dialogue.actions import Act, Action
from dora.dialogue.bookings import Booking, Customer, Origin
from dora.dialogue.commands import Gap
from dora.dialogue.frozen import replace
from dora.dialogue.model import Situation
from dora.dialogue.queries import OPEN, query_of
from dora.dialogue.schema import Domain, Slot
from dora.dialogue.state import State
from dora.dialogue.tracking import Applied, asked_before
from dora.dialogue.turns import Turn
from dora.dialogue.venues import Matches, Query, Venue
from dora.dialogue.world import World


@dataclass(frozen=True, slots=True, kw_only=True)
class Caller:
    """What came with the text."""

    request_id: str | None = None
    customer: Customer | None = None
    may_book: bool = True
    may_look_up: bool = True

    @classmethod
    def of(cls, turn: Turn) -> "Caller":
        return cls(
            request_id=turn.request_id,
            customer=turn.customer,
            may_book=turn.may_book,
            may_look_up=turn.may_look_up,
        )


@dataclass(frozen=True, kw_only=True)
class Scene(Applied):
    world: World
    caller: Caller
    matches: Mapping[str, Matches] = field(default_factory=dict)
    candidates: tuple[Venue, ...] = ()  # of the domain in hand, and not passed over

    @property
    def domain(self) -> Domain:
        """The domain in hand. Only an aside has none."""
        return self.world.schema[self.state.domain]

    @property
    def switched(self) -> bool:
        return self.state.domain != self.before.domain

    @property
    def own(self) -> bool:
        return self.state.domain in self.world.own

    @property
    def origin(self) -> Origin:
        return Origin(self.state.conversation, self.state.turn, self.caller.request_id)

    def situation(self, text: str, memory: Any) -> Situation:
        """What the policy reads. It knows only the built-in domains."""
        known = [name for name in self.state.domains if name in self.matches]
        known = [name for name in known if not self.world.schema[name].declared]
        return Situation(
            text=text,
            memory=memory,
            domains=tuple(known),
            belief=self.state.belief,
            matches={name: self.matches[name].count for name in known},
        )

    def with_state(self, state: State) -> "Scene":
        """If the state is the same, so is the scene, which keeps all that it has looked up."""
        return self if state == self.state else replace(self, state=state)

    def has(self, *kinds: type[c.Command]) -> bool:
        return not self.heard.kinds.isdisjoint(kinds)

    def followed(self, *acts: Act) -> bool:
        """Whether the last reply had one of these acts, in the domain in hand."""
        name = self.state.domain
        return any(a.act in acts and a.domain == name for a in self.before.last_actions)

    def among(self, slots: Collection[Slot], names: Sequence[str]) -> list[str]:
        domain = self.state.domain
        return [name for name in names if (domain, name) in slots] if slots else []

    def values_said(self, slots: Sequence[str]) -> dict[str, str]:
        """What this turn gave those slots, in the form that `State.put` takes."""
        state = self.state
        values = {
            slot: value for slot in self.among(self.said, slots) if (value := state.value(slot))
        }
        return values | ({"day": state.dates[state.domain].isoformat()} if "day" in values else {})

    @cached_property
    def requests(self) -> tuple[Slot, ...]:
        asks = [(ask.domain, ask.field) for ask in self.heard.all(c.Ask) if ask.field]
        waiting = asked_before(self.before) if self.accepted else ()
        return tuple(dict.fromkeys((*asks, *((self.state.domain, slot) for slot in waiting))))

    @property
    def invalid(self) -> list[c.Unheard]:
        """The values that a slot refused, or that may mean several things."""
        return [unheard for unheard in self.heard.gaps(Gap.VALUE, Gap.CHOICE) if unheard.field]

    @property
    def defers(self) -> bool:
        """Whether they leave the choice of venue to us."""
        return any(not (pick.venue or pick.reference) for pick in self.heard.all(c.Pick))

    @property
    def asks_beyond_the_policy(self) -> bool:
        """Whether it has a question that the linker answered, or that nothing did."""
        linked = any(ask.source == c.LINKER for ask in self.heard.all(c.Ask))
        return linked or bool(self.heard.gaps(Gap.QUESTION))

    @cached_property
    def query(self) -> Query:
        return query_of(self.state, self.domain, self.world)

    @cached_property
    def compared(self) -> list[Venue]:
        """The venues that the turn compares, less those that a ranking's other wishes rule out."""
        compare = self.heard.first(c.Compare)
        venues = list(filter(None, map(self.world.venue, compare.venues if compare else ())))
        flags = {w.field: w.values[0] for w in self.heard.all(c.Want) if self.has(c.Rank)}
        return [v for v in venues if all(v.facts.get(f) == x for f, x in flags.items())] or venues

    def in_focus(self, domain: str | None = None) -> Venue | None:
        return self.world.venue(self.state.focus.get(domain or self.state.domain))

    @property
    def venue(self) -> Venue | None:
        """The venue that a reply would be about: the one in focus, or else the best match."""
        return self.in_focus() or next(iter(self.candidates), None)

    @property
    def lacking(self) -> list[str]:
        """The slots that the domain in hand cannot do without, and has not got."""
        return [slot for slot in self.domain.required if not self.state.value(slot)]

    @cached_property
    def searching(self) -> bool:
        """Whether this turn began a search, changed it, or asked for its next result."""
        name = self.state.domain
        if not name or (name in self.world.own and name in self.world.sole):
            return False
        fresh = (
            self.switched
            and not self.own
            and (name not in self.before.focus or name in self.world.sole)
        )
        told = self.among(self.said, (*self.domain.searchable, OPEN))
        if told == [self.domain.label] and self.asks_beyond_the_policy and not self.has(c.Book):
            return False  # the venue is named only to ask about it
        return bool(fresh or told or self.accepted or self.has(c.Next, c.Pick, c.Rank))

    @cached_property
    def bookings(self) -> tuple[Booking, ...]:
        """Those that this conversation wrote or found, with the one in hand last."""
        ledger, opened = self.world.ledger, self.state.opened
        written = {each.reference: each for each in ledger.bookings(self.state.conversation)}
        earlier = (booking for reference, booking in written.items() if reference not in opened)
        every = (
            *earlier,
            *filter(None, (written.get(each) or ledger.find(each) for each in opened)),
        )
        return tuple(booking for booking in every if booking.domain in self.world.schema)

    def held(self, domain: str | None = None) -> list[Booking]:
        """The confirmed bookings of one domain or of all."""
        return [b for b in self.bookings if b.status == "confirmed" and domain in (None, b.domain)]


@dataclass(frozen=True)
class Outcome:
    """Actions that must be said, and the state once they have been."""

    actions: Sequence[Action]
    state: State
    booking: Booking | None = None  # made, changed or cancelled by this turn
    fired: tuple[str, ...] = ()  # the steps and rules that changed the policy's actions
