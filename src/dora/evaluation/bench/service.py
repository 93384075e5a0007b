"""One worker of `dora serve`, as a subprocess on loopback."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from dora.errors import DoraError
from dora.settings import Settings

HOST = "127.0.0.1"
_PATIENCE = 300  # seconds


@dataclass(frozen=True, kw_only=True)
class Service:
    pid: int
    port: int
    threads: int  # the model's
    ready_seconds: float

    def rss_mb(self) -> float:
        try:
            return psutil.Process(self.pid).memory_info().rss / 1e6
        except psutil.NoSuchProcess:
            raise DoraError("the service ended under the load; check the memory limit") from None


@contextmanager
def running_service(settings: Settings, folder: Path) -> Iterator[Service]:
    """Its database and its log are in `folder`, so it never touches real bookings."""
    log = folder / "service.log"
    began = time.perf_counter()
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "dora", "serve", "--host", HOST, "--port", "0"],
            env=_environment(settings, folder),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        port, threads = _await_announcement(process, log)
        _await_ready(port)
        seconds = time.perf_counter() - began
        yield Service(pid=process.pid, port=port, threads=threads, ready_seconds=seconds)
    finally:
        process.kill()  # it holds nothing that is worth draining
        process.wait()


def _environment(settings: Settings, folder: Path) -> dict[str, str]:
    own = {
        "MODEL": settings.model,
        "RULES": settings.rules,
        "THREADS": settings.threads,
        "TIMEZONE": settings.timezone,
        "REDIS_URL": settings.redis_url,
        "DATABASE_URL": f"sqlite:///{folder / 'service.db'}",
        "SESSION_TTL": 300,  # so that a configured Redis soon forgets the run
        "RATE_LIMIT": 1_000_000,  # never reached, but still counted on every turn
    }
    kept = {name: v for name, v in os.environ.items() if not name.upper().startswith("DORA_")}
    return kept | {f"DORA_{name}": str(value) for name, value in own.items() if value}


def _await_announcement(process: subprocess.Popen[bytes], log: Path) -> tuple[int, int]:
    """The port and the threads that the service chose."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        ended = process.poll() is not None
        *lines, _ = log.read_text(encoding="utf-8", errors="replace").split("\n")
        for line in lines:
            if line.startswith("{") and (event := json.loads(line)).get("event") == "serving":
                return urlsplit(event["url"]).port, event["threads"]
        if ended or time.monotonic() > deadline:
            cause = lines[-1] if lines else "the service did not start; try `dora serve`"
            raise DoraError(cause.removeprefix("error: "))
        time.sleep(0.01)


def _await_ready(port: int) -> None:
    deadline = time.monotonic() + 10
    while time.monotonic() < deadline:
        with closing(HTTPConnection(HOST, port, timeout=10)) as connection:
            try:
                connection.request("GET", "/readyz")
                status = connection.getresponse().status
            except OSError:  # it announces its port just before it listens
                time.sleep(0.01)
                continue
        if status != 200:
            raise DoraError("the service's Redis does not answer; check or unset DORA_REDIS_URL")
        return
    raise DoraError("the service never became ready; try `dora serve`")
