"""Customers of one venue who only ask, give a name, regret a booking, or come back about it.

A visit works from the schema alone, so it also serves domains that an operator has declared.
"""

import datetime as dt
import random
from collections.abc import Generator, Sequence
from enum import StrEnum

from dora.dialogue.actions import Act
from dora.dialogue.bookings import Booking, Customer, Ledger, Order
from dora.dialogue.faq import FaqEntry
from dora.dialogue.schema import Kind, Way
from dora.dialogue.turns import Reply
from dora.dialogue.venues import Venue
from dora.evaluation.simulation import values
from dora.evaluation.simulation.goals import NOW, Task, searched
from dora.evaluation.simulation.moves import MAX_REPEATS, GaveUpError, contacts_asked
from dora.evaluation.simulation.voice import phrase, say_contacts
from dora.evaluation.simulation.world import World, clock

Talk = Generator[str, Reply, None]
"""Yields what the customer says, and is sent each reply."""

_WAYS = (Way.SITTING, Way.NIGHTS, Way.APPOINTMENT)
_ASKED_KINDS = (Kind.FLAG, Kind.MONEY, Kind.MINUTES)
_MOST_QUESTIONS = 5  # ours, before one write


class Purpose(StrEnum):
    QUESTION = "asks a question"
    AVAILABILITY = "only asks for room"
    NAME = "gives a name"
    REGRET = "regrets"
    RETURN = "comes back"


class Visit:
    def __init__(
        self, world: World, ledger: Ledger, faq: Sequence[FaqEntry], rng: random.Random
    ) -> None:
        self._world, self._ledger, self._rng = world, ledger, rng
        self._venue = rng.choice(world.visited[rng.choice(sorted(world.visited))])
        self._domain = world.schema[self._venue.domain]
        self._customer = values.customer(rng)
        self._order = self._draw_order() if self._domain.way in _WAYS else None
        self._entries = [entry for entry in faq if entry.venue_id == self._venue.id]
        self._entries = self._entries or [entry for entry in faq if entry.venue_id is None]
        self.purpose = rng.choice(list(Purpose)) if self._order else Purpose.QUESTION
        self.allowed = 0  # writes that the customer has asked for
        self.conversation = ""  # the present one's id
        self.hangs_up = False  # the next words begin a new conversation

    @property
    def task(self) -> Task:
        wanted = {self._domain.label: self._venue.label}
        order = None if self.purpose is Purpose.QUESTION else self._order
        booking = {**order.details, "day": order.date.isoformat()} if order else None
        return Task(domain=self._domain.name, wanted=wanted, booking=booking)

    def talk(self) -> Talk:
        if self._order is None or self.purpose is Purpose.QUESTION:
            yield from self._question()
        elif self.purpose is Purpose.AVAILABILITY:
            yield from self._availability(self._order)
        else:
            booking = yield from self._book(self._order)
            if booking and self.purpose is not Purpose.NAME:
                yield from self._call_off(booking)
        yield phrase(self._rng, "bye")

    def _question(self) -> Talk:
        venue, fields = self._venue, self._domain.fields.values()
        known = [f for f in fields if f.name in venue.facts and not f.internal]
        asked = [f for f in known if f.kind in _ASKED_KINDS or f.name in ("address", "phone")]
        yield self._say("about")
        if self._entries and (not asked or self._rng.random() < 0.4):
            entry = self._rng.choice(self._entries)
            if entry.answer not in (yield entry.question).text:
                raise self._gave_up("did not give the FAQ's answer")
        elif asked:
            field = self._rng.choice(asked)
            reply = yield self._say("flag" if field.kind is Kind.FLAG else "fact", x=field.noun)
            told = {a.value for a in reply.actions if a.act is Act.INFORM and a.slot == field.name}
            namesakes = self._world.matching(venue.domain, {self._domain.label: venue.label})
            if not told & {row.facts.get(field.name) for row in namesakes}:
                raise self._gave_up(f"did not tell the {field.name}")

    def _availability(self, order: Order) -> Talk:
        free = self._ledger.check(order) is None
        acts = {action.act for action in (yield self._say("room", order)).actions}
        # Another customer may have taken or freed it within the same batch.
        truths = {free, self._ledger.check(order) is None}
        if not acts & {Act.AVAILABLE if truth else Act.NOBOOK for truth in truths}:
            raise self._gave_up("did not say whether there is room")
        yield self._say("only_asking")

    def _book(self, order: Order) -> Generator[str, Reply, Booking | None]:
        """None if there truly is no room."""
        self.allowed += 1
        text = self._say("book", order)
        if self.purpose is Purpose.NAME:
            text = f"{say_contacts(self._customer, ('name', 'phone'), self._rng)} {text}"
        free = self._ledger.check(order) is None
        reply = yield from self._insist(text, self._say("book", order, plain=True))
        booking = reply.booking and self._ledger.find(reply.booking.reference)
        if booking is None:
            if free and self._ledger.check(order) is None:
                raise self._gave_up("did not book")
            yield self._say("only_asking")
            return None
        if booking.reference not in reply.text:
            raise self._gave_up("booked without saying the reference")
        wanted = {**order.details, "venue": self._venue.label, "day": order.date.isoformat()}
        booked = {**booking.details, "venue": booking.venue, "day": booking.date.isoformat()}
        if wrong := [slot for slot in wanted if booked.get(slot) != wanted[slot]]:
            raise self._gave_up(f"booked the wrong {wrong[0]}")
        if self.purpose is Purpose.NAME:
            self._check_stored(self._ledger.known_customer(self.conversation) or Customer())
        return booking

    def _check_stored(self, stored: Customer) -> None:
        if (stored.name, stored.phone) != (self._customer.name, self._customer.phone):
            raise self._gave_up("did not store the customer's name and number")

    def _call_off(self, booking: Booking) -> Talk:
        self.allowed += 1
        self.hangs_up = self.purpose is Purpose.RETURN and "reference" in self._domain.rules.lookup
        words = "come_back" if self.hangs_up else "regret"
        plain = self._say("come_back", x=booking.reference, plain=True)
        yield from self._insist(self._say(words, x=booking.reference), plain)
        after = self._ledger.find(booking.reference)
        if after is None or after.status != "cancelled":
            raise self._gave_up("did not cancel" if words == "come_back" else "did not undo")

    def _insist(self, text: str, plain: str) -> Generator[str, Reply, Reply]:
        """Ask for a write, and answer what we ask, until it is made or refused."""
        repeats = 0
        for _ in range(_MOST_QUESTIONS + MAX_REPEATS):
            reply = yield text
            if reply.booking or any(action.act is Act.NOBOOK for action in reply.actions):
                break
            if details := contacts_asked(reply.actions):
                text = say_contacts(self._customer, details, self._rng)
            elif any(action.act is Act.OFFERBOOK and action.slot for action in reply.actions):
                text = phrase(self._rng, "agree")
            elif (repeats := repeats + 1) > MAX_REPEATS:
                break
            else:
                text = plain
        return reply

    def _draw_order(self) -> Order | None:
        """One that the hours and the house rules allow, if a few tries find any."""
        rng, rules = self._rng, self._domain.rules
        soonest = 2 + rules.notice_minutes // (24 * 60)
        for _ in range(60):
            date = NOW.date() + dt.timedelta(soonest + rng.randrange(20))
            drawn = {
                "people": str(rng.randint(1, self._world.largest_party(self._venue.domain, 6))),
                "time": clock(15 * rng.randrange(8 * 4, 22 * 4)),
                "stay": str(rng.randint(1, min(4, rules.max_nights or 4))),
                "day": date.isoformat(),
            }
            details = {slot: drawn[slot] for slot in self._domain.booking}
            if self._world.surely_allows(self._venue, details):
                return Order(self._venue, date, searched(details) | self._resource(self._venue))
        return None

    def _resource(self, venue: Venue) -> dict[str, str]:
        holds = self._domain.rules.holds
        return {holds: venue.facts[holds]} if holds and holds != self._domain.label else {}

    def _say(
        self, key: str, order: Order | None = None, *, x: str = "", plain: bool = False
    ) -> str:
        if order:
            x = values.say_order(order.date, order.details, self._rng, plain=plain)
            x = " ".join([*(f"with {who}" for who in self._resource(order.venue).values()), x])
        way = "appointment" if self._domain.way is Way.APPOINTMENT else "place"
        key = f"{key}_{way}" if key in ("book", "room") else key
        return phrase(self._rng, "visit", key, plain=plain, v=self._venue.label, x=x)

    def _gave_up(self, cause: str) -> GaveUpError:
        return GaveUpError(f"{self._domain.name}: {cause}")
