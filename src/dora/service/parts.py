"""The parts of a running service: how they are put together, started and stopped."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, ParamSpec, TypeVar

from dora.db.database import Database
from dora.db.deliveries import Deliveries
from dora.db.transcripts import Transcripts
from dora.service.access import Access
from dora.service.background import Job, prune, repeating
from dora.service.batching import Batcher
from dora.service.conversations import Conversations
from dora.service.engine import Engine
from dora.service.health import Health
from dora.service.metrics import Metrics
from dora.service.problems import Problem
from dora.service.recording import Recorder
from dora.service.sessions.memory import MemoryStore
from dora.service.sessions.store import Limits, SessionStore
from dora.service.threads import Lane
from dora.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")


class Lanes(NamedTuple):
    """With the engine's thread, these are what PostgreSQL's pool is sized for."""

    routes: Lane
    probes: Lane
    background: Lane


@dataclass(frozen=True, kw_only=True)
class Parts:
    settings: Settings
    access: Access
    engine: Engine
    batcher: Batcher
    sessions: SessionStore
    conversations: Conversations
    database: Database
    deliveries: Deliveries
    transcripts: Transcripts
    recorder: Recorder
    health: Health
    metrics: Metrics
    lanes: Lanes

    async def wait_for(self, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Make a blocking call on a thread, and wait for as long as the stores answer."""
        return await self.health.watch(self.lanes.routes.run(call, *args, **kwargs))


def assemble(settings: Settings, engine: Engine, database: Database) -> Parts:
    metrics = Metrics()
    lanes = Lanes(Lane("routes", 3), Lane("probes"), Lane("background"))
    sessions = _open_store(settings)
    batcher = Batcher(engine, observe=metrics.batch_size.observe)
    health = Health(
        {"database": lambda: lanes.probes.run(database.ping), "session store": sessions.ping}
    )
    days = settings.transcript_days
    transcripts = Transcripts(database.store, days=days, clock=engine.now)
    recorder = Recorder(transcripts, enabled=days > 0, lane=lanes.background, clock=engine.now)
    return Parts(
        settings=settings,
        access=Access(settings),
        engine=engine,
        batcher=batcher,
        sessions=sessions,
        conversations=Conversations(
            store=sessions,
            batcher=batcher,
            health=health,
            metrics=metrics,
            recorder=recorder,
            queue_size=settings.queue_size,
        ),
        database=database,
        deliveries=Deliveries(database.store),
        transcripts=transcripts,
        recorder=recorder,
        health=health,
        metrics=metrics,
        lanes=lanes,
    )


@asynccontextmanager
async def running(parts: Parts) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        for lane in parts.lanes:
            stack.push_async_callback(lane.close)
        stack.push_async_callback(parts.sessions.close)
        parts.batcher.start()
        stack.callback(parts.batcher.stop)
        with suppress(Problem):  # it is logged, and /readyz fails until the store is up
            await parts.health.check()
        await stack.enter_async_context(repeating(_jobs(parts, stack)))
        yield


def _jobs(parts: Parts, stack: AsyncExitStack) -> dict[Job, float]:
    """The background's work, with the seconds between runs. Its last steps go on the stack."""
    settings, lane, url = parts.settings, parts.lanes.background, parts.settings.webhook_url
    jobs: dict[Job, float] = {
        partial(prune, lane, parts.transcripts, parts.deliveries, sending=bool(url)): 60
    }
    if settings.transcript_days:
        jobs[parts.recorder.flush] = 0.2
        stack.push_async_callback(parts.recorder.flush)
    if url:
        from dora.service.webhooks import Sender  # its client costs memory

        sender = Sender(
            parts.deliveries, url=url, key=settings.webhook_key, lane=lane, metrics=parts.metrics
        )
        jobs[sender.advance] = 0.02  # so that a burst shares transactions, and leaves gaps
        jobs[sender.measure] = 2
        stack.push_async_callback(sender.close)
    return jobs


def _open_store(settings: Settings) -> SessionStore:
    if settings.redis_url is None:
        return MemoryStore(Limits.of(settings))
    from dora.service.sessions.redis import RedisStore  # its client is slow to import

    # Every waiting turn may hold a connection, and probes and reads must still get theirs.
    return RedisStore(
        settings.redis_url, Limits.of(settings), max_connections=2 * settings.queue_size + 64
    )
