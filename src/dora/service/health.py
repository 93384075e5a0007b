"""Whether the stores answer, and an end to waiting for one that does not."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any, TypeVar

from dora.errors import StoreUnavailableError
from dora.service.logs import log
from dora.service.problems import Code, Problem

T = TypeVar("T")

# Together these bring a 503 within two seconds.
_PATIENCE = 0.5
_PING_TIMEOUT = 1.0

_LONGEST_WAIT = 25  # under the 30 seconds that proxies and orchestrators tend to allow


class Health:
    def __init__(self, pings: Mapping[str, Callable[[], Awaitable[object]]]) -> None:
        self._pings = pings
        self._probes: dict[str, asyncio.Task[bool]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    async def check(self) -> None:
        """Raise a `Problem` that names the stores that do not answer."""
        for name in self._pings:
            # Callers share a probe, so that a store that hangs holds one thread and no more.
            if name not in self._probes or self._probes[name].done():
                self._probes[name] = asyncio.create_task(self._probe(name))
        probes = dict(self._probes)
        await asyncio.wait(probes.values(), timeout=_PING_TIMEOUT)
        if down := [
            name for name, probe in probes.items() if not probe.done() or not probe.result()
        ]:
            message = f"The {' and the '.join(down)} did not answer. Send the same request again."
            raise Problem(Code.UNAVAILABLE, message, retry_after=1)

    async def watch(self, work: Coroutine[Any, Any, T]) -> T:
        """Wait for work for as long as the stores answer.

        A plain deadline could not tell a store that hangs from a large model or a long queue.
        """
        task = asyncio.create_task(work)
        self._tasks.add(task)  # it may outlive this call, to release its lease
        task.add_done_callback(self._tasks.discard)
        try:
            async with asyncio.timeout(_LONGEST_WAIT):
                await asyncio.wait([task], timeout=_PATIENCE)
                while not task.done():
                    await self.check()
                    await asyncio.wait([task], timeout=_PATIENCE)
        except TimeoutError:
            message = "The request waited too long. Send it again."
            raise Problem(Code.OVERLOADED, message, retry_after=1) from None
        except Problem:
            if not task.done():
                raise
        finally:
            task.cancel()
        return task.result()

    async def _probe(self, name: str) -> bool:
        try:
            await self._pings[name]()
        except StoreUnavailableError as error:
            log.warning("store unavailable", store=name, cause=str(error))
            return False
        return True
