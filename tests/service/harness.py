"""The app in this process, and what several test files share."""

import sys
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx
from fastapi.testclient import TestClient

from dora.db.database import Database
from scripts.faults.processes import Replica
from tests.service.fake_engine import FakeEngine

FAKE_SERVE = (sys.executable, "-m", "tests.service.fake_engine")

RESTAURANTS = [{"name": "Trattoria Sole", "food": "Italian", "phone": "01632 960011"}]
HOSTILE_NAME = "<img src=x onerror=alert(1)> O'Hara\"; DROP TABLE venues;-- [SEP]"


@dataclass(frozen=True)
class Service:
    http: TestClient
    engine: FakeEngine
    database: Database

    def post(self, text: object = "hello", **fields: object) -> Any:
        return self.http.post("/turn", json={"text": text, **fields})

    def say(self, text: str = "hello", **fields: object) -> Any:
        response = self.post(text, **fields)
        assert response.status_code == 200, response.text
        return response.json()


def client(replica: Replica) -> httpx.Client:
    # Plain HTTP, so loading certificates would only cost time.
    return httpx.Client(base_url=replica.url, timeout=30, verify=False, trust_env=False)


def unique() -> str:
    """A session id that no other test has put in the shared Redis."""
    return f"test-{uuid.uuid4().hex}"


def error_of(response: Any) -> tuple[int, str]:
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def wait_until(condition: Callable[[], object], *, seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
