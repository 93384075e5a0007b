"""Runs operators' conversation tests through the engine, on a scratch database."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from dora.assembly import open_database
from dora.db.database import Database
from dora.db.importing.files import read_sheets
from dora.db.importing.keeping import ALL
from dora.db.importing.sheets import from_records
from dora.dialogue.bookings import Booking, Ledger, Origin
from dora.dialogue.state import State
from dora.dialogue.text import fold
from dora.dialogue.turns import Reply, Turn
from dora.evaluation.conversation_files import (
    FACT,
    ConversationFile,
    Expectation,
    Script,
    read_catalogue,
    read_file,
)
from dora.evaluation.simulation.scratch import (
    Assistant,
    EngineMaker,
    copy_configured,
    engine_maker,
)
from dora.settings import Settings, load_settings


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    failure: str  # the transcript up to the turn that failed, and a diff; empty if it passed


def run_file(
    path: Path | str, *, settings: Settings | None = None, make_engine: EngineMaker | None = None
) -> list[Result]:
    """Run each conversation of a file. A file that cannot be read raises DoraError."""
    path = Path(path)
    settings = settings or load_settings()
    zone = ZoneInfo(settings.timezone) if settings.timezone else None
    with opened(path, settings) as (file, database):
        make_engine = make_engine or engine_maker(settings)
        engine = make_engine(database, file.now or dt.datetime.now(zone))
        return [Result(script.name, _play(engine, script, path)) for script in file.scripts]


def check_file(path: Path | str, *, settings: Settings | None = None) -> None:
    """For pytest: raise AssertionError, with the diffs, unless every conversation passes."""
    failed = [f"{r.name}\n{r.failure}" for r in run_file(path, settings=settings) if r.failure]
    if failed:
        raise AssertionError("\n\n".join(failed))


@contextmanager
def opened(path: Path, settings: Settings) -> Iterator[tuple[ConversationFile, Database]]:
    """The file, and a scratch database with its venues. All of an import's columns are kept."""
    with closing(open_database(settings, "sqlite://")) as database:
        schema = database.assistant.schema
        own = read_catalogue(path, schema)
        sheets = [sheet for source in own.imports for sheet in read_sheets(source, schema)]
        sheets += [from_records(f"{path}, {d}", rows, domain=d) for d, rows in own.venues.items()]
        if sheets:
            database.import_sheets(sheets, keep=[ALL])
        else:
            copy_configured(settings, database)
        yield read_file(path, database.catalogue.schema()), database


def _play(engine: Assistant, script: Script, path: Path) -> str:
    states: dict[str, State] = defaultdict(State)
    transcript: list[str] = []
    diff: list[str] = []
    for turn in script.turns:
        ((state, reply),) = engine.step([Turn(states[turn.customer], turn.text)])
        states[turn.customer] = state
        transcript += [f"{turn.customer or 'user'}  {turn.text}", f"dora  {reply.text}"]
        observed = _observe(state, reply, engine.ledger.bookings(state.conversation))
        diff = [line for expected in turn.expectations for line in _diff(expected, observed, path)]
        if diff:
            break
    for state in states.values():
        _release(engine.ledger, state)
    return "\n".join(f"  {line}" for line in (*transcript, *diff)) if diff else ""


def _release(ledger: Ledger, state: State) -> None:
    """Free the seats, so that no conversation depends on those before it."""
    for booking in ledger.bookings(state.conversation):
        if booking.status == "confirmed":
            origin = Origin(state.conversation, state.turn, f"release {booking.reference}")
            ledger.cancel(booking.reference, origin)


def _observe(state: State, reply: Reply, ledger: Sequence[Booking]) -> Mapping[str, Any]:
    facts = dict(reply.venue.facts) if reply.venue else {}
    # The ledger's row counts, and not the reply's claim about it.
    written = reply.booking and reply.booking.reference
    booking = next((row for row in ledger if row.reference == written), None)
    return {
        "says": reply.text,
        "actions": [action.key for action in reply.actions],
        "belief": state.belief,
        "venue": facts,
        "label": reply.venue and reply.venue.label,
        "facts": facts | ({"reference": (booking or ledger[-1]).reference} if ledger else {}),
        "handoff": str(reply.handoff).lower(),
        "bookings": str(sum(row.status == "confirmed" for row in ledger)),
        "booking": booking
        and {
            **{"status": booking.status, "domain": booking.domain, "venue": booking.venue},
            **{"date": booking.date.isoformat(), **booking.details},
        },
    }


def _diff(expected: Expectation, observed: Mapping[str, Any], path: Path) -> Iterator[str]:
    kind, values = expected.kind, expected.values
    if "says" in kind:
        actual = observed["says"]
        values = tuple(_filled(value, observed["facts"]) for value in values)
        met = any(_says(actual, value) for value in values)
    elif "actions" in kind:
        actual = ", ".join(observed["actions"])
        met = any(f"-{value}-" in f"-{key}-" for key in observed["actions"] for value in values)
    else:
        actual = observed["label" if kind == "venue" and not expected.path else kind]
        for key in expected.path:
            actual = (actual or {}).get(key)
        met = bool(actual) and fold(actual) == fold(values[0]) if values else not actual
    if met == kind.startswith("never"):
        yield f"{path}:{expected.line}: {'.'.join((kind, *expected.path))}"
        yield f"- {' | '.join(values) or 'null'}"
        yield f"+ {actual or 'null'}"


def _filled(phrase: str, facts: Mapping[str, str]) -> str:
    fact = FACT.fullmatch(phrase)
    return facts.get(fact[1], phrase) if fact else phrase


def _says(text: str, phrase: str) -> bool:
    """Whole words in any case: "no" is not found in "north"."""
    pattern = rf"(?!\B\w){re.escape(phrase)}(?<!\w\B)"
    return re.search(pattern, text, re.IGNORECASE) is not None
