"""An engine that needs no model, over a real database. Run as a module, it serves.

A turn with the word "book" books the first restaurant, "sleep" takes a second, and "bug" raises.
"guess" misses a lookup, "person" hands off, and a text that ends in "?" goes unanswered.
The belief remembers the last text, so that a test can see what reached the engine.
"""

import dataclasses
import datetime as dt
import threading
import time
from collections.abc import Sequence

import typer

from dora.db.database import Database
from dora.dialogue.actions import Act, Action
from dora.dialogue.bookings import Booking, Order, Origin
from dora.dialogue.commands import Command
from dora.dialogue.schema import Assistant
from dora.dialogue.state import State, clip
from dora.dialogue.turns import Reply, Trouble, Turn
from dora.dialogue.venues import Query
from dora.settings import Settings, load_settings


@dataclasses.dataclass(frozen=True, kw_only=True)
class Echo(Command):
    day: dt.date


class FakeEngine:
    def __init__(self, settings: Settings | None = None, *, database: Database) -> None:
        self._database = database
        self.assistant, self.linker = Assistant(), self
        self.time = dt.datetime(2026, 12, 30, 9, tzinfo=dt.UTC)
        self.batches: list[list[Turn]] = []
        self.entered = threading.Event()
        self.gate = threading.Event()  # clear it to hold the engine inside a batch
        self.gate.set()

    def step(self, turns: Sequence[Turn]) -> list[tuple[State, Reply]]:
        self.batches.append(list(turns))
        self.entered.set()
        self.gate.wait(20)
        self._database.catalogue.refresh()
        return [self._take(turn) for turn in turns]

    def now(self) -> dt.datetime:
        return self.time

    def warm(self) -> None:
        self.step([Turn(State(), "hello")])

    def opening(self) -> tuple[str, tuple[str, ...]]:
        return "Hello!", ("book",)

    def group(self, texts: Sequence[str]) -> list[list[int]]:
        """Texts are alike if their last words are."""
        groups: dict[str, list[int]] = {}
        for number, text in enumerate(texts):
            groups.setdefault(text.split()[-1], []).append(number)
        return sorted(groups.values(), key=len, reverse=True)

    def _take(self, turn: Turn) -> tuple[State, Reply]:
        words = turn.text.lower().split()
        if "bug" in words:
            raise KeyError(turn.text)
        if "sleep" in words:
            time.sleep(1)
        state = dataclasses.replace(
            turn.state,
            turn=turn.state.turn + 1,
            domains=("restaurant",),
            belief={"restaurant": {"food": clip(turn.text)}},
        )
        matches = self._database.catalogue.search(Query("restaurant"))
        venue, booking = matches.venues[0], None
        if "book" in words and turn.may_book:
            # A date for each conversation, so that the restaurant does not fill up.
            date = dt.date(2027, 1, 1) + dt.timedelta(sum(state.conversation.encode()))
            details = {"people": "2", "day": "friday", "time": "19:30"}
            origin = Origin(state.conversation, state.turn, turn.request_id)
            booking = self._database.ledger.book(Order(venue, date, details, turn.customer), origin)
            assert isinstance(booking, Booking)
        return state, Reply(
            text=f"{venue.label} heard: {turn.text}",
            template="[name] heard",
            actions=(
                Action("restaurant", Act.INFORM, "name", venue.label),
                Action("restaurant", Act.OFFERBOOK),
            ),
            policy_actions=(Action("restaurant", Act.INFORM, "choice"),),
            rules=("name-a-venue",),
            matches={"restaurant": matches.count},
            venue=venue,
            booking=booking,
            handoff="person" in words or ("book" in words and not turn.may_book),
            fallback=False,
            commands=(Echo(text=turn.text, span=(0, len(turn.text)), day=self.time.date()),),
            venues=(venue,),
            suggestions=("book",),
            missed_lookup="guess" in words and turn.may_look_up,
            troubles=(Trouble.UNANSWERED,) if turn.text.endswith("?") else (),
        )


def _serve(port: int = 0, workers: int = 1) -> None:
    from dora.service.server import serve

    serve(load_settings(), FakeEngine, host="127.0.0.1", port=port, workers=workers)


if __name__ == "__main__":
    typer.run(_serve)
