"""A clerk that is told what each user meant, so that any failure is the simulator's own."""

import datetime as dt
from collections import defaultdict
from dataclasses import dataclass, field, replace

from dora.dialogue.actions import Act, Action
from dora.dialogue.bookings import Booking, Order, Origin
from dora.dialogue.schema import DOMAINS, DONTCARE, WEEKDAYS
from dora.dialogue.turns import Reply
from dora.dialogue.venues import Query, Venue
from dora.evaluation.simulation.goals import NOW, searched
from dora.evaluation.simulation.moves import Intent, Move


class Meant(str):
    """A user's words, with the move behind them."""

    move: Move


@dataclass
class Desk:
    slots: dict = field(default_factory=dict)
    excluded: dict = field(default_factory=dict)
    passed: tuple = ()
    venue: Venue | None = None
    wanted: bool = False
    booking: Booking | None = None


def answer(text, *actions, booking=None):
    return Reply(
        text=text, template="", actions=actions, policy_actions=(), rules=(), matches={},
        venue=None, booking=booking, handoff=False, fallback=False,
    )  # fmt: skip


class Clerk:
    def __init__(self, database):
        self.catalogue, self.ledger = database.catalogue, database.ledger
        self._desks = defaultdict(Desk)

    def step(self, turns):
        results = []
        for turn in turns:
            state, move = replace(turn.state, turn=turn.state.turn + 1), turn.text.move
            desk = self._desks[state.conversation, move.domain]
            results.append((state, self.reply(move, desk, Origin(state.conversation, state.turn))))
        return results

    def reply(self, move, desk, origin):
        domain = DOMAINS[move.domain]
        if move.intent is Intent.BYE:
            return answer("Goodbye.")
        if move.intent is Intent.CANCEL:
            return self.read_back(self.ledger.cancel(desk.booking.reference, origin))
        if move.intent is Intent.RECALL:
            return answer(f"Your reference is {desk.booking.reference}.")
        if move.intent is Intent.ANOTHER:
            desk.passed += (desk.venue.id,)
        desk.slots |= {**move.slots, **(move.details or {})}
        desk.excluded |= {slot: (value,) for slot, value in move.excluded.items()}
        asks = move.details is not None or move.intent in (Intent.BOOK, Intent.ACCEPT)
        desk.wanted |= asks or move.intent is Intent.CHANGE
        if missing := [slot for slot in domain.required if slot not in desk.slots]:
            return answer(
                f"What is the {missing[0]}?", Action(domain.name, Act.REQUEST, missing[0])
            )
        if domain.required and not {"leave", "arrive"} & desk.slots.keys():
            return answer("When?", Action(domain.name, Act.REQUEST, "leave"))
        wanted = {s: v for s, v in desk.slots.items() if s in domain.search and v != DONTCARE}
        query = Query(domain.name, searched(wanted), desk.excluded, desk.passed)
        if not (venues := self.catalogue.search(query).venues):
            return answer("Nothing matches.", Action(domain.name, Act.NOOFFER))
        desk.venue = venues[0]
        if desk.wanted:
            return self.book(desk, origin)
        facts = [self.fact(desk.venue, column) for column in move.facts]
        act = Act.OFFERBOOK if domain.booking else Act.INFORM
        return answer(
            " ".join([f"I suggest {desk.venue.label}.", *facts]), Action(domain.name, act)
        )

    def fact(self, venue, column):
        if column not in venue.facts:
            return "I do not know that."
        value = venue.facts[column]
        if column in ("parking", "internet"):
            return f"It has {'no ' * (value == 'no')}{column.replace('internet', 'wifi')}."
        return f"It has {value} stars." if column == "stars" else f"It is {value}."

    def book(self, desk, origin):
        domain = DOMAINS[desk.venue.domain]
        needed = () if domain.name == "taxi" else domain.booking
        if missing := [slot for slot in needed if slot not in desk.slots]:
            return answer(
                f"What is the {missing[0]}?", Action(domain.name, Act.REQUEST, missing[0])
            )
        desk.wanted = False
        order = self.order(desk)
        if desk.booking:
            outcome = self.ledger.change(desk.booking.reference, order, origin)
        else:
            outcome = self.ledger.book(order, origin)
        if not isinstance(outcome, Booking):
            return answer(f"{desk.venue.label} cannot take it.", Action(domain.name, Act.NOBOOK))
        desk.booking = outcome
        return self.read_back(outcome)

    def order(self, desk):
        date = dt.date.fromisoformat(desk.slots.get("day", NOW.date().isoformat()))
        details = {s: desk.slots[s] for s in DOMAINS[desk.venue.domain].booking if s in desk.slots}
        return Order(desk.venue, date, {**details, "day": WEEKDAYS[date.weekday()]})

    def read_back(self, booking):
        day = f"{booking.date:%A} {booking.date.day} {booking.date:%B}"
        text = (
            f"{booking.venue} on {day} is {booking.status}. The reference is {booking.reference}."
        )
        return answer(text, Action(booking.domain, Act.BOOK), booking=booking)
