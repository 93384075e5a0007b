"""Puts an engine together from the operator's settings."""

import datetime as dt
import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from dora.db.database import Database
from dora.dialogue.engine import Engine
from dora.dialogue.faq import Encoder
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.rules import load_rules
from dora.dialogue.schema import load_assistant
from dora.model.linker import load_encoder
from dora.model.loading import load_model, voice_of
from dora.settings import Settings, load_settings

Clock = Callable[[], dt.datetime]


def load_engine(settings: Settings | None = None, *, database: Database | None = None) -> Engine:
    """By default the settings are the environment's, and an empty database gets the sample town."""
    settings = settings or load_settings()
    make = engine_factory(settings)
    if database is None:
        database = open_database(settings)
        database.seed()
    return make(database, clock(settings))


def open_database(settings: Settings, url: str | None = None) -> Database:
    """The configured database, or another that is read with the same assistant file."""
    return Database(
        url or settings.database_url,
        assistant=load_assistant(settings.assistant),
        encoder=shared_encoder(),
        zone=settings.zone,
    )


@lru_cache(maxsize=1)
def shared_encoder() -> Encoder:
    """The linker's. It loads when it is first used, and once a process."""
    return load_encoder()


def clock(settings: Settings) -> Clock:
    """The venues' local time. With `now` set, it runs on from that moment."""
    zone = settings.zone
    if settings.now is None:
        return lambda: dt.datetime.now(zone)
    ahead = settings.now.replace(tzinfo=zone).timestamp() - time.time()
    return lambda: dt.datetime.fromtimestamp(time.time() + ahead, zone)


def engine_factory(settings: Settings) -> Callable[[Database, Clock], Engine]:
    """Load the configured model and rules once, for any number of engines."""
    assistant = load_assistant(settings.assistant)
    rules = load_rules(settings.rules, schema=assistant.schema)
    model = load_model(settings.model, threads=settings.threads)
    assistant = replace(assistant, voice=voice_of(model, assistant.voice))

    def make(database: Database, clock: Clock) -> Engine:
        return Engine(
            model=model,
            catalogue=database.catalogue,
            ledger=database.ledger,
            rules=rules,
            linker=Linker(shared_encoder(), database.faq),
            assistant=assistant,
            greeting=settings.greeting,
            handoff_text=settings.handoff_text,
            clock=clock,
        )

    return make
