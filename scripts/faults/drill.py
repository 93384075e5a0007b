"""The drill: traffic in phases, with one fault in the middle of each."""

import asyncio
import math
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

import httpx
import sqlalchemy as sa

from dora.db.database import Database
from dora.db.tables.ledger import events
from dora.dialogue.venues import Query
from scripts.faults.audit import audit
from scripts.faults.guests import Guest, Json, Visit
from scripts.faults.processes import DORA_SERVE, Postgres, Redis, Replica, Server

_GUESTS_AT_ONCE = 16
_LEAST_GRANTED = 0.9  # of each kind of write: a run with few would prove nothing


@dataclass
class Report:
    conversations: int = 0
    later_sessions: int = 0
    turns: int = 0
    asked: Counter[str] = field(default_factory=Counter)
    granted: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    responses: Counter[str] = field(default_factory=Counter)
    slowest_503_seconds: float = 0
    outages_not_reported: int = 0
    losses: dict[str, int] = field(default_factory=dict)

    @property
    def passed(self) -> bool:
        return (
            not any(self.losses.values())
            and not self.outages_not_reported
            and self.slowest_503_seconds < 2
            and all(self.granted[write] >= _LEAST_GRANTED * n for write, n in self.asked.items())
        )


def run(*, conversations: int, rounds: int, serve: Sequence[str] = DORA_SERVE) -> Report:
    with ExitStack() as stack:
        stores = [stack.enter_context(Redis()), stack.enter_context(Postgres())]
        settings = {
            "DORA_REDIS_URL": stores[0].url,
            "DORA_DATABASE_URL": stores[1].url,
            "DORA_NEW_SESSION_LIMIT": "0",  # every guest has this one address
            "DORA_SESSION_TTL": "86400",  # the audit reads every session at the end
        }
        replicas = [Replica(settings, serve=serve) for _ in range(2)]
        with ThreadPoolExecutor() as pool:  # together, so that they race to migrate and seed
            list(pool.map(stack.enter_context, replicas))
        with closing(Database(stores[1].url)) as database:
            found = database.catalogue.search(Query("restaurant"), limit=1000).venues
        drill = _Drill(
            [replica.url for replica in replicas], [venue.label for venue in found], stores[1].url
        )
        victims = [victim for n in range(rounds) for victim in (replicas[n % 2], *stores)]
        return asyncio.run(drill.run(conversations, victims))


def _stored_versions(url: str) -> dict[str, list[Json]]:
    versions = defaultdict(list)
    in_order = sa.select(events.c.snapshot).where(events.c.booking_id.is_not(None))
    with closing(Database(url)) as database:
        for kept in database.store.read(lambda c: c.scalars(in_order.order_by(events.c.id)).all()):
            versions[kept["reference"]].append(kept)
    return versions


def _client() -> httpx.AsyncClient:
    # Plain HTTP, so loading certificates would only cost time.
    return httpx.AsyncClient(timeout=30, verify=False, trust_env=False)


class _Drill:
    def __init__(self, urls: Sequence[str], restaurants: Sequence[str], database_url: str) -> None:
        self._urls = urls
        self._database_url = database_url
        self._restaurants = restaurants
        self._visits: list[Visit] = []
        self._report = Report()
        self._store_killed_at = -math.inf

    async def run(self, conversations: int, victims: Sequence[Server]) -> Report:
        for phase, victim in enumerate(victims):
            numbers = range(phase, conversations, len(victims))
            waiting, done = iter(numbers), self._report.conversations
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._strike(victim, after=done + len(numbers) // 3))
                for _ in range(_GUESTS_AT_ONCE):
                    tasks.create_task(self._receive(waiting))
        report, visits = self._report, self._visits
        report.later_sessions = len(visits) - report.conversations
        report.asked = Counter(write for visit in visits for write in visit.asked)
        report.granted = Counter(write for visit in visits for write in visit.granted)
        report.turns = sum(len(visit.answers) for visit in visits)
        async with _client() as http:
            turns = {visit.session_id: await self._stored_turn(http, visit) for visit in visits}
            rows = await self._stored_bookings(http)
        report.losses = audit(visits, rows, turns, _stored_versions(self._database_url))
        return report

    async def _receive(self, waiting: Iterator[int]) -> None:
        async with _client() as http:
            for number in waiting:
                guest = Guest(number, http=http, urls=self._urls, heard=self._count)
                self._visits.extend(await guest.visit(self._restaurants))
                self._report.conversations += 1

    def _count(self, status: str, seconds: float) -> None:
        report = self._report
        report.responses[status] += 1
        if status == "503":
            # A turn that queued while the stores were up could not have been refused any sooner.
            seconds = min(seconds, time.monotonic() - self._store_killed_at)
            report.slowest_503_seconds = max(report.slowest_503_seconds, round(seconds, 3))

    async def _strike(self, victim: Server, *, after: int) -> None:
        while self._report.conversations < after:
            await asyncio.sleep(0.005)
        name = type(victim).__name__
        print(f"{self._report.conversations} conversations done; killing {name}", file=sys.stderr)
        if not isinstance(victim, Replica):
            self._store_killed_at = time.monotonic()
        await asyncio.to_thread(victim.kill)
        self._report.faults[name] += 1
        if not isinstance(victim, Replica):
            await self._probe_outage()
        await asyncio.to_thread(victim.start)

    async def _probe_outage(self) -> None:
        report = self._report
        async with _client() as http:
            for url in self._urls:
                started = time.monotonic()
                turn = await http.post(f"{url}/turn", json={"text": "I need a hotel."})
                self._count(str(turn.status_code), time.monotonic() - started)
                ready = await http.get(f"{url}/readyz")
                report.outages_not_reported += (turn.status_code, ready.status_code) != (503, 503)

    async def _stored_turn(self, http: httpx.AsyncClient, visit: Visit) -> int:
        response = await http.get(f"{self._urls[0]}/sessions/{visit.session_id}")
        return 0 if response.status_code == 404 else response.raise_for_status().json()["turn"]

    async def _stored_bookings(self, http: httpx.AsyncClient) -> list[Json]:
        rows: list[Json] = []
        cursor = ""
        while cursor is not None:
            response = await http.get(f"{self._urls[1]}/bookings", params={"cursor": cursor})
            page = response.raise_for_status().json()
            rows += page["bookings"]
            cursor = page["next_cursor"]
        return rows
