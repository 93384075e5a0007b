"""An engine on a database of its own, so that a rehearsal never touches real bookings."""

import datetime as dt
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Protocol

from dora.assembly import engine_factory, open_database
from dora.db.database import Database
from dora.dialogue.bookings import Ledger
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn
from dora.dialogue.venues import Catalogue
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


def copy_configured(settings: Settings, scratch: Database) -> None:
    """Fill `scratch` with the configured catalogue, or with the sample town while that is empty."""
    with closing(open_database(settings)) as database:
        scratch.copy_catalogue(database)
    scratch.seed()
