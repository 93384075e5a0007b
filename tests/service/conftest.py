import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing

import pytest
import structlog
from fastapi.testclient import TestClient
from playwright.sync_api import Browser, sync_playwright

from dora.db.database import Database
from dora.service.app import create_app
from dora.settings import Settings
from scripts.faults.processes import Replica
from tests.service.fake_engine import FakeEngine
from tests.service.harness import FAKE_SERVE, RESTAURANTS, Service


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in Settings.model_fields.keys() - {"model"}:
        monkeypatch.delenv(f"DORA_{name.upper()}", raising=False)


@pytest.fixture(autouse=True)
def _plain_logs() -> None:
    """Left alone, structlog spends seconds on colouring a traceback and its locals."""
    structlog.configure(processors=[structlog.processors.JSONRenderer()])


@pytest.fixture
def redis_url() -> str:
    return os.environ.get("DORA_TEST_REDIS_URL") or pytest.skip("DORA_TEST_REDIS_URL is not set")


@pytest.fixture(params=["memory", "redis"])
def store_url(request: pytest.FixtureRequest) -> str | None:
    return request.getfixturevalue("redis_url") if request.param == "redis" else None


@pytest.fixture
def start() -> Iterator[Callable[..., Service]]:
    """Start a replica with the given settings. A test's replicas share one database, by default."""
    with ExitStack() as stack:
        shared = stack.enter_context(closing(Database.in_memory({"restaurant": RESTAURANTS})))

        def start(
            database: Database = shared, address: str = "testclient", **settings: object
        ) -> Service:
            if database is not shared:
                stack.callback(database.close)
            engine = FakeEngine(database=database)
            given = Settings.model_validate({"new_session_limit": 0, **settings})
            app = create_app(settings=given, engine=engine, database=database)
            http = stack.enter_context(TestClient(app, client=(address, 50000)))
            stack.callback(engine.gate.set)
            return Service(http, engine, database)

        yield start


@pytest.fixture
def service(start: Callable[..., Service]) -> Service:
    return start()


@pytest.fixture(scope="package")
def fake_replica() -> Iterator[Replica]:
    """A process that serves the fake engine. A test that stops it starts it again."""
    with Replica({"DORA_RATE_LIMIT": "0"}, serve=FAKE_SERVE) as replica:
        yield replica


@pytest.fixture(scope="package")
def replica() -> Iterator[Replica]:
    """`dora serve` itself, with the real model and the sample town."""
    with Replica({"DORA_RATE_LIMIT": "0"}) as replica:
        yield replica


@pytest.fixture(scope="module")  # no wider: while Playwright is open, no other event loop can run
def browser() -> Iterator[Browser]:
    program = shutil.which("chromium") or pytest.skip("chromium is not on the path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
