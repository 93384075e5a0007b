"""The FastAPI app: its parts, its routes and its middleware."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from dora.db.database import Database
from dora.service import problems
from dora.service.access import Access
from dora.service.batching import Batcher
from dora.service.conversations import Conversations
from dora.service.engine import Completed, Engine
from dora.service.health import Health
from dora.service.metrics import Metrics
from dora.service.middleware import Observe, ReadBody
from dora.service.routes import assistant, bookings, operations, pages, rasa, turns, websocket
from dora.service.routes.context import Parts
from dora.service.sessions.memory import MemoryStore
from dora.service.sessions.store import Limits, SessionStore
from dora.service.threads import Lane
from dora.settings import Settings

_DESCRIPTION = """\
Find and book restaurants, hotels, trains and taxis in conversation.

Turns also go over the websocket `/ws?session_id=…`. Send `{"text", "request_id", "customer"}`, with
`"key"` in the first frame if one is needed, and receive what `POST /turn` would answer.
"""


def create_app(*, settings: Settings, engine: Engine, database: Database) -> FastAPI:
    """The caller owns the engine and the database. The app opens and closes the session store."""
    if not hasattr(engine, "opening"):
        engine = Completed(engine, database)
    metrics = Metrics()
    routes, probes = Lane("routes", 3), Lane("probes")
    store = _open_store(settings)
    batcher = Batcher(engine, observe=metrics.batch_size.observe)
    health = Health({"database": lambda: probes.run(database.ping), "session store": store.ping})

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        batcher.start()
        with suppress(problems.Problem):  # it is logged, and /readyz fails until the store is up
            await health.check()
        yield
        batcher.stop()
        await store.close()
        for lane in (routes, probes):
            lane.close()

    app = FastAPIOffline(
        title="DORA",
        version=version("dora-dialogue"),
        description=_DESCRIPTION,
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys(problems.EXPECTED, problems.respond),
        lifespan=lifespan,
    )
    app.state.parts = Parts(
        settings=settings,
        access=Access(settings),
        conversations=Conversations(
            store=store,
            batcher=batcher,
            health=health,
            metrics=metrics,
            queue_size=settings.queue_size,
        ),
        database=database,
        health=health,
        metrics=metrics,
        engine=engine,
        lane=routes,
    )
    for module in (turns, websocket, assistant, bookings, rasa, operations, pages):
        app.include_router(module.router)
    app.mount("/static", pages.Assets(directory=pages.STATIC))

    # The last one added is the outermost, so that every error carries CORS's headers.
    app.add_middleware(ReadBody)
    app.add_middleware(Observe, metrics=metrics)
    if settings.cors_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.cors_origins,
            allow_methods=("GET", "POST", "DELETE"),
            allow_headers=("Authorization", "X-Request-ID"),
            expose_headers=("Retry-After", "X-Request-ID"),
        )
    return app


def _open_store(settings: Settings) -> SessionStore:
    if settings.redis_url is None:
        return MemoryStore(Limits.of(settings))
    from dora.service.sessions.redis import RedisStore  # its client is slow to import

    # Every waiting turn may hold a connection, and probes and reads must still get theirs.
    return RedisStore(
        settings.redis_url, Limits.of(settings), max_connections=2 * settings.queue_size + 64
    )
