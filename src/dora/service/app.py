"""The FastAPI app: its routes and its middleware."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from dora.db.database import Database
from dora.service import problems
from dora.service.engine import Engine
from dora.service.middleware import Observe, ReadBody
from dora.service.parts import assemble, running
from dora.service.routes import (
    assistant,
    bookings,
    deliveries,
    handoffs,
    operations,
    pages,
    rasa,
    reviews,
    turns,
    venues,
    websocket,
)
from dora.service.widget_errors import ListErrors
from dora.settings import Settings

_DESCRIPTION = """\
Find, ask and book in conversation, and see to the bookings as staff.

Turns also go over the websocket `/ws?session_id=…`. Send `{"text", "request_id", "customer"}`, with
`"key"` in the first frame if one is needed, and receive what `POST /turn` would answer.
"""


def create_app(*, settings: Settings, engine: Engine, database: Database) -> FastAPI:
    """The caller owns the engine and the database. The app opens and closes the session store."""
    parts = assemble(settings, engine, database)
    app = FastAPIOffline(
        title="DORA",
        version=version("dora-dialogue"),
        description=_DESCRIPTION,
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys(problems.EXPECTED, problems.respond),
        lifespan=lambda app: running(parts),
    )
    app.state.parts = parts
    for module in (
        *(turns, websocket, assistant),
        *(bookings, venues, handoffs, reviews, deliveries),
        *(rasa, operations, pages),
    ):
        app.include_router(module.router)
    app.mount("/static", pages.Assets(directory=pages.STATIC))

    # The last one added is the outermost, so that every error carries CORS's headers.
    app.add_middleware(ReadBody)
    app.add_middleware(Observe, metrics=parts.metrics)
    app.add_middleware(ListErrors, public=settings.public_webhook)
    if settings.cors_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.cors_origins,
            allow_methods=("GET", "POST", "PATCH", "DELETE"),
            allow_headers=("Authorization", "Idempotency-Key", "X-Request-ID"),
            expose_headers=("Retry-After", "X-Request-ID"),
        )
    return app
