"""An engine on a database of its own, so that a rehearsal never touches real bookings."""

import datetime as dt
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Protocol

from dora.assembly import engine_factory, open_database
from dora.db.database import Database, Records
from dora.dialogue.bookings import Ledger
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn
from dora.dialogue.venues import Catalogue
from dora.evaluation.simulation.world import all_venues
from dora.settings import Settings


class Assistant(Protocol):
    """What a rehearsal needs of an engine."""

    @property
    def catalogue(self) -> Catalogue: ...

    @property
    def ledger(self) -> Ledger: ...

    def step(self, turns: Sequence[Turn]) -> list[tuple[State, Reply]]: ...


EngineMaker = Callable[[Database, dt.datetime], Assistant]


def engine_maker(settings: Settings) -> EngineMaker:
    """Engines with a stopped clock."""
    make = engine_factory(settings)
    return lambda database, now: make(database, lambda: now)


def configured_tables(settings: Settings) -> Records:
    """A copy of the configured catalogue, or of the sample town while that is empty."""
    with closing(open_database(settings)) as database:
        tables = _copy(database.catalogue)
    if tables:
        return tables
    with closing(Database.in_memory()) as sample:
        sample.seed()
        return _copy(sample.catalogue)


def _copy(catalogue: Catalogue) -> Records:
    tables: dict[str, list[dict[str, str]]] = {}
    for venue in all_venues(catalogue):
        # The id keeps apart rows that share a name and an address.
        tables.setdefault(venue.domain, []).append({"id": str(venue.id), **venue.facts})
    return tables
