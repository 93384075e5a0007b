"""Puts an engine together from the operator's settings."""

import datetime as dt
from collections.abc import Callable
from zoneinfo import ZoneInfo

from tzlocal import get_localzone

from dora.db.database import Database
from dora.dialogue.engine import Engine
from dora.dialogue.rules import load_rules
from dora.model.loading import load_model
from dora.settings import Settings, load_settings

Clock = Callable[[], dt.datetime]


def load_engine(settings: Settings | None = None, *, database: Database | None = None) -> Engine:
    """By default the settings are the environment's, and an empty database gets the sample town."""
    settings = settings or load_settings()
    make = engine_factory(settings)
    if database is None:
        database = Database(settings.database_url)
        database.seed()
    zone = ZoneInfo(settings.timezone) if settings.timezone else get_localzone()
    return make(database, lambda: dt.datetime.now(zone))


def engine_factory(settings: Settings) -> Callable[[Database, Clock], Engine]:
    """Load the configured model and rules once, for any number of engines."""
    rules = load_rules(settings.rules)
    model = load_model(settings.model, threads=settings.threads)

    def make(database: Database, clock: Clock) -> Engine:
        return Engine(
            model=model,
            catalogue=database.catalogue,
            ledger=database.ledger,
            rules=rules,
            greeting=settings.greeting,
            handoff_text=settings.handoff_text,
            clock=clock,
        )

    return make
