"""The work that goes on between requests, until the service stops."""

import asyncio
import datetime as dt
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial

from dora.db.deliveries import Deliveries
from dora.db.transcripts import Transcripts
from dora.errors import StoreUnavailableError
from dora.service.logs import log
from dora.service.threads import Lane

Job = Callable[[], Awaitable[object]]

_AFTER_A_FAILURE = 1  # seconds, at least
_BETWEEN_CHUNKS = 0.2  # SQLite's waiting writers look for a gap only ten times a second


@asynccontextmanager
async def repeating(pauses: Mapping[Job, float]) -> AsyncIterator[None]:
    """Run each job at once, and again after its pause, whatever became of the last run."""
    tasks = [asyncio.create_task(_repeat(job, pause)) for job, pause in pauses.items()]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        for task in tasks:
            with suppress(asyncio.CancelledError):
                await task


async def _repeat(job: Job, pause: float) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            if not isinstance(error, StoreUnavailableError):  # which the probes report
                log.error("background work failed", exc_info=error)
            await asyncio.sleep(_AFTER_A_FAILURE)
        await asyncio.sleep(pause)


async def prune(
    lane: Lane, transcripts: Transcripts, deliveries: Deliveries, *, sending: bool
) -> None:
    """Delete what has expired, a little at a time."""
    now = dt.datetime.now(dt.UTC)
    for some in (transcripts.prune, partial(deliveries.prune, sending=sending, now=now)):
        while await lane.run(some):
            await asyncio.sleep(_BETWEEN_CHUNKS)
