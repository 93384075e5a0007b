"""A turn from end to end: lease the session, run the engine, save, and only then answer."""

import asyncio
import contextlib
import functools
import re
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from dora.dialogue.bookings import Customer
from dora.dialogue.state import State, UnreadableStateError
from dora.dialogue.turns import Turn
from dora.errors import StoreUnavailableError
from dora.service import quotas
from dora.service.batching import Batcher
from dora.service.engine import Result
from dora.service.health import Health
from dora.service.logs import log
from dora.service.metrics import Metrics
from dora.service.problems import Code, Problem
from dora.service.quotas import Caller
from dora.service.recording import Recorder
from dora.service.schemas import Message, TurnReply
from dora.service.sessions import replies
from dora.service.sessions.ids import is_made_here, make_id
from dora.service.sessions.store import Claim, Kept, Lease, Quota, SessionBusyError, SessionStore

T = TypeVar("T")

_UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_FIRST_PAUSE, _LONGEST_PAUSE = 0.01, 0.2


class Conversations:
    def __init__(
        self,
        *,
        store: SessionStore,
        batcher: Batcher,
        health: Health,
        metrics: Metrics,
        recorder: Recorder,
        queue_size: int,
    ) -> None:
        self._store = store
        self._batcher = batcher
        self._health = health
        self._metrics = metrics
        self._recorder = recorder
        self._room = queue_size
        # The lease orders replicas. Within one, a lock keeps arrival order and saves polling.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(self, message: Message, caller: Caller) -> str:
        """An id for a first turn. Only a UUID is private enough to lead a retry to the same one."""
        proposed = make_id()
        if message.request_id is None or not _UUID.fullmatch(message.request_id):
            return proposed
        opened = await self._health.watch(self._store.open(_claim(proposed, message, caller)))
        return opened if is_made_here(opened) else proposed

    async def take_turn(self, session_id: str, message: Message, caller: Caller) -> str:
        """The reply, as JSON."""
        if self._room == 0:
            raise Problem(Code.OVERLOADED, "Too many turns are waiting.", retry_after=1)
        self._room -= 1
        try:
            with self._metrics.turns_in_flight.track_inprogress():
                claim = _claim(session_id, message, caller)
                return await self._health.watch(self._take_turn(claim, message))
        finally:
            self._room += 1

    async def state(self, session_id: str) -> State | None:
        stored = await self._health.watch(self._store.read(session_id))
        state = _decode(stored) if stored else None
        return state if state and state.turn > 0 else None

    async def forget(self, session_id: str) -> bool:
        # The transcript first: after a failure, the session still leads a retry to it.
        if state := await self.state(session_id):
            await self._health.watch(self._recorder.erase(state.conversation))
        return await self._health.watch(_when_free(lambda: self._store.forget(session_id)))

    async def _take_turn(self, claim: Claim, message: Message) -> str:
        started = time.perf_counter()
        async with self._locks.setdefault(claim.session_id, asyncio.Lock()):
            begin = functools.partial(self._store.begin, claim, fresh=State().encode())
            while isinstance(held := await _when_free(begin), Lease):
                if (state := _decode(held.state)) is not None:
                    return await self._apply(held, state, message, started=started)
                await self._store.commit(held, State().encode())
        assert isinstance(held, Kept)
        kept = replies.unpack(message.text, held.reply)
        self._metrics.replays.inc()
        return kept

    async def _apply(self, lease: Lease, state: State, message: Message, *, started: float) -> str:
        customer = Customer(**message.customer.model_dump()) if message.customer else None
        try:
            turn = Turn(
                state,
                message.text,
                message.request_id,
                customer,
                may_book=Quota.BOOKINGS not in lease.exhausted,
                may_look_up=Quota.MISSES not in lease.exhausted,
            )
            state, reply = await self._step(turn, lease)
        except BaseException:
            with contextlib.suppress(StoreUnavailableError):  # the lease then runs out
                await self._store.release(lease)
            raise
        body = TurnReply.of(lease.claim.session_id, state, reply).model_dump_json()
        kept = replies.pack(message.text, body) if message.request_id else None
        spent = quotas.spent(lease.claim, reply)
        if not await self._store.commit(lease, state.encode(), reply=kept, spent=spent):
            cause = "The session changed during the turn. Send the same request again."
            raise Problem(Code.UNAVAILABLE, cause, retry_after=1)
        self._metrics.count_turn(reply, seconds=time.perf_counter() - started)
        for quota in lease.exhausted:
            self._metrics.limited_turns.labels(quota).inc()
        self._recorder.record(message.text, state, reply)
        return body

    async def _step(self, turn: Turn, lease: Lease) -> Result:
        result = self._batcher.submit(turn)
        try:
            while True:
                await asyncio.wait([result], timeout=self._store.limits.lease / 3)
                if result.done():
                    return result.result()
                await self._store.renew(lease)
        finally:
            result.cancel()


def _claim(session_id: str, message: Message, caller: Caller) -> Claim:
    request = message.request_id and replies.digest(message.request_id)
    uses = quotas.uses(caller, message.text)
    return Claim(session_id=session_id, client=caller.address, request=request, uses=uses)


def _decode(stored: bytes) -> State | None:
    try:
        return State.decode(stored)
    except UnreadableStateError as error:
        log.warning("unreadable session", cause=str(error))
        return None


async def _when_free(attempt: Callable[[], Awaitable[T]]) -> T:
    pause = _FIRST_PAUSE
    while True:
        with contextlib.suppress(SessionBusyError):
            return await attempt()
        await asyncio.sleep(pause)
        pause = min(pause * 1.25, _LONGEST_PAUSE)
