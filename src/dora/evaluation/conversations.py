"""Runs operators' conversation tests through the engine, on a scratch database."""

import datetime as dt
import re
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from dora.db.database import Database
from dora.db.importing.files import read_sheets
from dora.db.importing.rows import clean
from dora.db.importing.sheets import from_records
from dora.dialogue.bookings import Origin
from dora.dialogue.state import State
from dora.dialogue.text import fold
from dora.dialogue.turns import Reply, Turn
from dora.evaluation.conversation_files import ConversationFile, Expectation, Script, read_file
from dora.evaluation.simulation.scratch import (
    Assistant,
    EngineMaker,
    configured_tables,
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
    file = read_file(path)
    settings = settings or load_settings()
    zone = ZoneInfo(settings.timezone) if settings.timezone else None
    with closing(Database.in_memory()) as database:
        _fill(database, path, file, settings)
        make_engine = make_engine or engine_maker(settings)
        engine = make_engine(database, file.now or dt.datetime.now(zone))
        return [Result(script.name, _play(engine, script, path)) for script in file.scripts]


def check_file(path: Path | str, *, settings: Settings | None = None) -> None:
    """For pytest: raise AssertionError, with the diffs, unless every conversation passes."""
    failed = [f"{r.name}\n{r.failure}" for r in run_file(path, settings=settings) if r.failure]
    if failed:
        raise AssertionError("\n\n".join(failed))


def _fill(database: Database, path: Path, file: ConversationFile, settings: Settings) -> None:
    if not file.venues and not file.imports:
        database.load(configured_tables(settings))
        return
    sheets = [sheet for source in file.imports for sheet in read_sheets(source)]
    sheets += [from_records(f"{path}, {d}", rows, domain=d) for d, rows in file.venues.items()]
    database.store_tables(clean(sheets))


def _play(engine: Assistant, script: Script, path: Path) -> str:
    state, transcript = State(), []
    diff: list[str] = []
    for turn in script.turns:
        ((state, reply),) = engine.step([Turn(state, turn.text)])
        transcript += [f"user  {turn.text}", f"dora  {reply.text}"]
        for expectation in turn.expectations:
            diff += _diff(expectation, state, reply, path)
        if diff:
            break
    # Free the seats, so that no conversation depends on those before it.
    for booking in engine.ledger.bookings(state.conversation):
        if booking.status == "confirmed":
            origin = Origin(state.conversation, state.turn, f"release {booking.reference}")
            engine.ledger.cancel(booking.reference, origin)
    return "\n".join(f"  {line}" for line in (*transcript, *diff)) if diff else ""


def _diff(expected: Expectation, state: State, reply: Reply, path: Path) -> Iterator[str]:
    kind, value = expected.kind, expected.value
    actual: Any
    if kind.endswith("says"):
        actual = reply.text
        met = _says(reply.text, value or "") != kind.startswith("never")
    elif kind.endswith("actions"):
        actual = ", ".join(action.key for action in reply.actions)
        taken = any(f"{action.key}-".startswith(f"{value}-") for action in reply.actions)
        met = taken != kind.startswith("never")
    else:
        actual = _observed(state, reply)[kind]
        for key in expected.path:
            actual = (actual or {}).get(key)
        met = not actual if value is None else bool(actual) and fold(actual) == fold(value)
    if not met:
        yield f"{path}:{expected.line}: {'.'.join((kind, *expected.path))}"
        yield f"- {value or 'null'}"
        yield f"+ {actual or 'null'}"


def _says(text: str, phrase: str) -> bool:
    """Whole words in any case: "no" is not found in "north"."""
    pattern = rf"(?!\B\w){re.escape(phrase)}(?<!\w\B)"
    return re.search(pattern, text, re.IGNORECASE) is not None


def _observed(state: State, reply: Reply) -> Mapping[str, Any]:
    booking = reply.booking
    return {
        "belief": state.belief,
        "venue": reply.venue and reply.venue.label,
        "handoff": str(reply.handoff).lower(),
        "booking": booking
        and {
            **{"status": booking.status, "domain": booking.domain, "venue": booking.venue},
            **{"date": booking.date.isoformat(), **booking.details},
        },
    }
