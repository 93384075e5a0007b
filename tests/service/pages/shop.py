"""A scripted engine over a real database, with a declared domain. Run as a module, it serves.

A turn is a verb and a domain: "show salon", "book train". "change", "cancel" and "person" need no
domain. Anything else is echoed, and goes unanswered if it ends in "?".
"""

import dataclasses
import datetime as dt
import random

import typer

from dora.db.database import Database
from dora.dialogue.bookings import Booking, Order, Origin
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn
from dora.dialogue.venues import Query
from dora.service.server import serve
from dora.settings import Settings, load_settings
from tests.service.fake_engine import FakeEngine
from tests.service.harness import HOSTILE_NAME

TODAY = dt.date(2027, 1, 6)
_SALON = {"hours": "Mon-Sun 09:00-17:00", "price": "£30", "duration": "60"}
_ROUTE = {"departure": "Wexham", "destination": "Port Ellery", "leave": "09:15", "arrive": "10:05"}
TABLES = {
    "restaurant": [
        {"name": "Thimble", "food": "Italian", "phone": "01632 960011", "capacity": "20"},
        {"name": HOSTILE_NAME},
    ],
    "salon": [
        {"service": "Cut and finish", "stylist": "Amy", **_SALON},
        {"service": "Cut and finish", "stylist": "Ben", **_SALON},
        {"service": "Fringe trim", "stylist": "Amy", **_SALON},
    ],
    "train": [{"id": "TR1001", "day": "friday", "price": "£9.50", **_ROUTE}],
}
_DETAILS = {
    "restaurant": {"people": "2", "time": "19:30"},
    "salon": {"time": "10:00", "service": "Cut and finish", "stylist": "Amy"},
    "train": {"people": "2"},
}
_FRIDAY = dt.date(2030, 1, 4)


class Shop(FakeEngine):
    def __init__(self, settings: Settings, *, database: Database) -> None:
        super().__init__(settings, database=database)
        database.load(TABLES)
        self.assistant = database.assistant
        self.time = dt.datetime.combine(TODAY, dt.time(9), dt.UTC)
        self._orders: dict[str, Order] = {}

    def opening(self) -> tuple[str, tuple[str, ...]]:
        return "Hello from the shop!", ("show salon", "book restaurant")

    def _take(self, turn: Turn) -> tuple[State, Reply]:
        verb, _, domain = turn.text.partition(" ")
        state, reply = super()._take(dataclasses.replace(turn, text=turn.text.replace("book", "")))
        origin = Origin(state.conversation, state.turn, turn.request_id)
        found = self._database.catalogue.search(Query(domain)).venues if domain in TABLES else ()
        venues = found[:1] if verb == "book" else found
        ledger, booking = self._database.ledger, None
        match verb:
            case "book":
                # A Friday for each conversation, so that nothing fills up.
                date = _FRIDAY + dt.timedelta(
                    weeks=random.Random(state.conversation).randrange(40_000)
                )
                order = Order(venues[0], date, {**_DETAILS[domain], "day": "friday"})
                self._orders[state.conversation] = order
                booking = ledger.book(order, origin)
            case "change":
                order = self._orders[state.conversation]
                order = dataclasses.replace(order, details={**order.details, "time": "20:00"})
                booking = ledger.change(self._reference(state), order, origin)
            case "cancel":
                booking = ledger.cancel(self._reference(state), origin)
            case "person":
                details = {"customer": turn.customer, "reference": None}
                ledger.leave_message(origin, kind="person", message=turn.text, **details)
        assert isinstance(booking, Booking | None)
        return state, dataclasses.replace(
            reply,
            text=f"heard: {turn.text}",
            venue=venues[0] if venues else None,
            venues=venues,
            booking=booking,
            suggestions=("show salon", "cancel" if booking else "book restaurant"),
        )

    def _reference(self, state: State) -> str:
        return self._database.ledger.bookings(state.conversation)[-1].reference


def _serve(port: int = 0) -> None:
    serve(load_settings(), Shop, host="127.0.0.1", port=port)


if __name__ == "__main__":
    typer.run(_serve)
