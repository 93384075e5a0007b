"""One invented business on its own site, to which each turn of a corpus is said."""

import datetime as dt
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from importlib.resources import as_file, files

from dora.assembly import shared_encoder
from dora.db.database import Database
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.engine import Engine
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.model import Model
from dora.dialogue.rules import load_rules
from dora.dialogue.schema import load_assistant
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn

_ROWS = {
    "restaurant": [{"name": "The Tin Ladle", "food": "British", "capacity": "100000"}],
    "hotel": [{"name": "Wexcombe House", "type": "hotel", "capacity": "100000"}],
    "therapy": [
        {"service": "Counselling", "therapist": "Ines Marlowe", "duration": "50"},
        {"service": "Assessment", "therapist": "Theo Brandt", "duration": "50"},
    ],
}
_BATCH = 64


@dataclass(frozen=True)
class Site:
    domain: str
    engine: Engine

    def asking(self, slots: Sequence[str]) -> State:
        """A new conversation, or one in which we have just asked for those details."""
        if not slots:
            return State()
        actions = tuple(
            Action(GENERAL if slot == "customer_name" else self.domain, Act.REQUEST, slot)
            for slot in slots
        )
        ((state, _),) = self.engine.step([Turn(State(), "I'd like to make a booking")])
        return replace(state, last_actions=actions)

    def say(self, turns: Sequence[tuple[str, Sequence[str]]]) -> list[tuple[State, Reply]]:
        """Each text in a conversation of its own, after we asked for its slots."""
        states = {slots: self.asking(slots) for slots in {tuple(slots) for _, slots in turns}}
        said = [
            Turn(replace(states[tuple(slots)], conversation=State().conversation), text)
            for text, slots in turns
        ]
        batches = (said[at : at + _BATCH] for at in range(0, len(said), _BATCH))
        return [each for batch in batches for each in self.engine.step(batch)]


@contextmanager
def open_site(domain: str, now: dt.datetime, model: Model) -> Iterator[Site]:
    with as_file(files(__package__) / "therapy.yaml") as path:
        assistant = load_assistant(path if domain == "therapy" else None)
    tables = {domain: _ROWS[domain]}
    with closing(Database.in_memory(tables, assistant=assistant, encoder=shared_encoder())) as db:
        engine = Engine(
            model=model,
            catalogue=db.catalogue,
            ledger=db.ledger,
            rules=load_rules("default"),
            linker=Linker(shared_encoder(), db.faq),
            assistant=assistant,
            clock=lambda: now,
        )
        yield Site(domain, engine)
