"""Inference on a thread of its own, taking whichever turns are waiting as one batch."""

import asyncio
import queue
import threading
from collections.abc import Callable, Sequence
from typing import Protocol

from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn
from dora.errors import StoreUnavailableError

MAX_BATCH = 32

Result = tuple[State, Reply]
_Job = tuple[Turn, asyncio.Future[Result]]


class Stepper(Protocol):
    """The engine, as the service sees it."""

    def step(self, turns: Sequence[Turn]) -> list[Result]: ...


class Batcher:
    """A lone turn starts at once: batches form only from those that arrive while one runs."""

    def __init__(self, engine: Stepper, *, observe: Callable[[int], None]) -> None:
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
                outcomes = self._run([turn for turn, _ in jobs])
                if not loop.is_closed():
                    loop.call_soon_threadsafe(self._deliver, jobs, outcomes)
            if None in taken:
                return

    def _run(self, turns: list[Turn]) -> Sequence[Result | Exception]:
        try:
            return self._engine.step(turns)
        except Exception as error:
            if len(turns) == 1 or isinstance(error, StoreUnavailableError):
                return [error] * len(turns)
        # One turn's bug must not fail the others. The ledger makes a second try harmless.
        return [self._run([turn])[0] for turn in turns]

    def _deliver(self, jobs: list[_Job], outcomes: Sequence[Result | Exception]) -> None:
        self._observe(len(jobs))
        for (_, future), outcome in zip(jobs, outcomes, strict=True):
            if future.cancelled():
                continue
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)
