"""Prometheus metrics. Several workers share theirs through files, so any one reports the sum."""

import os
from pathlib import Path
from typing import Literal

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

from dora.dialogue.turns import Reply

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_SECONDS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"dora_{name}", meaning, labels, registry=registry)

        def gauge(
            name: str, meaning: str, mode: Literal["livesum", "livemax"] = "livesum"
        ) -> Gauge:
            return Gauge(f"dora_{name}", meaning, registry=registry, multiprocess_mode=mode)

        def histogram(name: str, meaning: str, buckets: tuple[float, ...]) -> Histogram:
            return Histogram(f"dora_{name}", meaning, registry=registry, buckets=buckets)

        self.requests = counter("requests", "HTTP requests and websocket frames", "route", "status")
        self.replays = counter("replays", "Repeated requests that got their first reply")
        self.turns_in_flight = gauge("turns_in_flight", "Turns that are waiting or running")
        self.websockets = gauge("websockets", "Open websockets")
        self.batch_size = histogram("batch_size", "Turns run together", (1, 2, 4, 8, 16, 32))
        self.limited_turns = counter("limited_turns", "Turns past an address's quota", "quota")
        self.webhooks = counter("webhook_attempts", "Attempts to deliver an event", "outcome")
        for outcome in ("delivered", "failed", "given_up"):  # so that a first one shows as a rise
            self.webhooks.labels(outcome)
        self.webhooks_waiting = gauge("webhooks_waiting", "Events not yet accepted", "livemax")
        self._turns = counter("turns", "Turns applied")
        self._seconds = histogram("turn_seconds", "A turn's time, waiting included", _SECONDS)
        self._bookings = counter("bookings", "Turns that wrote a booking", "domain", "status")
        self._handoffs = counter("handoffs", "Turns that asked for a person")
        self._fallbacks = counter("fallbacks", "Replies whose generated sentence was rejected")

    def count_turn(self, reply: Reply, *, seconds: float) -> None:
        self._turns.inc()
        self._seconds.observe(seconds)
        if reply.booking:
            self._bookings.labels(reply.booking.domain, reply.booking.status).inc()
        if reply.handoff:
            self._handoffs.inc()
        if reply.fallback:
            self._fallbacks.inc()

    def render(self) -> bytes:
        if SHARED_FOLDER not in os.environ:
            return generate_latest(self._registry)
        _drop_dead_gauges(Path(os.environ[SHARED_FOLDER]))
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)
        return generate_latest(registry)


def _drop_dead_gauges(folder: Path) -> None:
    """A worker that was killed leaves its gauges behind, and they would be summed for ever."""
    if os.name != "posix":  # elsewhere, signal 0 is not a harmless question
        return
    for file in folder.glob("gauge_live*_*.db"):
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
        except OSError:
            file.unlink(missing_ok=True)
