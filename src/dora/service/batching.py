"""Inference on a thread of its own, taking whichever turns are waiting as one batch."""

import asyncio
import queue
import threading
from collections.abc import Callable, Iterator, Sequence

from dora.db.store import hurried
from dora.dialogue.turns import Turn
from dora.service.engine import Engine, Result

MAX_BATCH = 32

_Job = tuple[Turn, asyncio.Future[Result]]
_Outcomes = Sequence[tuple[asyncio.Future[Result], Result | Exception]]


class Batcher:
    """A lone turn starts at once: batches form only from those that arrive while one runs."""

    def __init__(self, engine: Engine, *, observe: Callable[[int], None]) -> None:
        self._engine = engine
        self._observe = observe
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()

    def start(self) -> None:
        # A daemon, so that a database that hangs cannot keep the process from ending.
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._work, args=(loop,), name="engine", daemon=True).start()

    def stop(self) -> None:
        self._jobs.put(None)

    def submit(self, turn: Turn) -> asyncio.Future[Result]:
        """Cancelling the future withdraws the turn, unless it has begun."""
        future = asyncio.get_running_loop().create_future()
        self._jobs.put((turn, future))
        return future

    def _work(self, loop: asyncio.AbstractEventLoop) -> None:
        while True:
            taken = [self._jobs.get()]
            while len(taken) < MAX_BATCH and not self._jobs.empty():
                taken.append(self._jobs.get())
            if jobs := [job for job in taken if job is not None and not job[1].cancelled()]:
                for outcomes in self._run(jobs):
                    if not loop.is_closed():
                        loop.call_soon_threadsafe(self._deliver, outcomes)
            if None in taken:
                return

    def _run(self, jobs: list[_Job]) -> Iterator[_Outcomes]:
        outcomes = self._try(jobs)
        if len(jobs) == 1 or not isinstance(outcomes[0][1], Exception):
            yield outcomes
            return
        # One turn's failure must stay its own, and the ledger makes a second try harmless. If the
        # cause was a lock, it has been waited for once, and is not waited for again by each turn.
        for job in jobs:
            if not job[1].cancelled():
                with hurried():
                    outcomes = self._try([job])
                yield outcomes

    def _try(self, jobs: list[_Job]) -> _Outcomes:
        turns, futures = zip(*jobs, strict=True)
        try:
            return list(zip(futures, self._engine.step(turns), strict=True))
        except Exception as error:
            return [(future, error) for future in futures]

    def _deliver(self, outcomes: _Outcomes) -> None:
        self._observe(len(outcomes))
        for future, outcome in outcomes:
            if future.cancelled():
                continue
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)
