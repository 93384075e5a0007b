"""Puts questions to a scratch engine, and counts what comes of them."""

import datetime as dt
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from dora.assembly import shared_encoder
from dora.db.database import Database
from dora.dialogue.engine import Engine
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.model import Model
from dora.dialogue.rules import load_rules
from dora.dialogue.schema import Assistant, load_assistant
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn
from dora.settings import load_settings

_NOW = dt.datetime(2027, 1, 6, 9, tzinfo=dt.UTC)


@dataclass(frozen=True)
class Result:
    measure: str
    outcome: str  # right, wrong or none
    detail: str


def judge(given: set, right: set | frozenset) -> str:
    return "right" if given == right else "wrong" if given - right else "none"


def assistant_of(domain: Mapping) -> Assistant:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "assistant.yaml"
        path.write_text(yaml.safe_dump({"version": 1, "domains": {"service": domain}}))
        return load_assistant(path)


def engine_of(model: Model, database: Database) -> Engine:
    return Engine(
        model=model,
        catalogue=database.catalogue,
        ledger=database.ledger,
        rules=load_rules(load_settings().rules, schema=database.assistant.schema),
        linker=Linker(shared_encoder(), database.faq),
        assistant=database.assistant,
        clock=lambda: _NOW,
    )


def say(engine: Engine, state: State, text: str) -> tuple[State, Reply]:
    return engine.step([Turn(state, text)])[0]


def detail(text: str, reply: Reply) -> str:
    heard = (f"{type(c).__name__}({getattr(c, 'field', '')}: {c.text})" for c in reply.commands)
    return f"{text} -> {' '.join(heard)} -> {reply.text}"


def report(results: Iterable[Result], misses: bool) -> None:
    tallies = defaultdict(Counter)
    for result in results:
        tallies[result.measure][result.outcome] += 1
        if misses and result.outcome != "right":
            print(f"{result.measure}: {result.outcome}: {result.detail}")
    for measure, tally in sorted(tallies.items()):
        shares = (f"{tally[each] / tally.total():6.1%} {each}" for each in ("right", "wrong"))
        print(f"{measure:28} {tally.total():5}", *shares)
