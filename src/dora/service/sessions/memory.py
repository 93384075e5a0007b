"""Sessions in the process: the twin of the Redis store, for one worker."""

import time
from dataclasses import dataclass, field

from cachetools import TTLCache

from dora.service.sessions.memory_quotas import MemoryQuotas
from dora.service.sessions.store import (
    Claim,
    Kept,
    Lease,
    Limits,
    SessionBusyError,
    Spent,
    too_many_sessions,
    too_many_turns,
)

# Past these, the least recently used entry goes, so that memory stays bounded.
_MAX_SESSIONS = 100_000
_MAX_REPLIES = 50_000


@dataclass(slots=True)
class _Window:
    count: int = 0
    opened: float = field(default_factory=time.monotonic)


class _Counters:
    def __init__(self, limit: int, seconds: float) -> None:
        self._limit = limit
        self._windows: TTLCache[str, _Window] = TTLCache(_MAX_SESSIONS, seconds)

    def wait(self, name: str) -> float | None:
        """The seconds until there is room, if there is none now."""
        window = self._windows.get(name)
        if window is None or window.count < self._limit:
            return None
        return window.opened + self._windows.ttl - time.monotonic()

    def count(self, name: str) -> None:
        if self._limit:
            self._windows.setdefault(name, _Window()).count += 1


class MemoryStore:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._states: TTLCache[str, bytes] = TTLCache(_MAX_SESSIONS, limits.ttl)
        self._leases: TTLCache[str, Lease] = TTLCache(_MAX_SESSIONS, limits.lease)
        self._replies: TTLCache[tuple[str, str | None], bytes] = TTLCache(
            _MAX_REPLIES, limits.reply_ttl
        )
        self._openings: TTLCache[str | None, str] = TTLCache(_MAX_REPLIES, limits.reply_ttl)
        self._turns = _Counters(limits.turns, limits.window)
        self._new_sessions = _Counters(limits.new_sessions, limits.window)
        self._quotas = MemoryQuotas(limits)

    async def open(self, claim: Claim) -> str:
        if claim.request not in self._openings:
            self._check_room(claim.client)
        return self._openings.setdefault(claim.request, claim.session_id)

    async def begin(self, claim: Claim, *, fresh: bytes) -> Lease | Kept:
        session = claim.session_id
        state = self._state(session)
        if state is not None and (reply := self._replies.get((session, claim.request))):
            return Kept(reply)
        if session in self._leases:
            raise SessionBusyError
        if (wait := self._turns.wait(session)) is not None:
            raise too_many_turns(wait)
        exhausted = self._quotas.exhausted(claim)
        if state is None:
            self._check_room(claim.client)
            self._new_sessions.count(claim.client)
            state = fresh
        self._turns.count(session)
        self._states[session] = state
        self._leases[session] = lease = Lease(claim, state, exhausted)
        self._quotas.hold(claim, exhausted)
        return lease

    async def renew(self, lease: Lease) -> None:
        if self._leases.get(lease.claim.session_id) is lease:
            self._leases[lease.claim.session_id] = lease
            self._quotas.hold(lease.claim, lease.exhausted)

    async def commit(
        self, lease: Lease, state: bytes, *, reply: bytes | None = None, spent: Spent = None
    ) -> bool:
        session = lease.claim.session_id
        unchanged = self._state(session) == lease.state
        await self.release(lease)
        self._quotas.spend(lease.claim, spent or {})
        if unchanged:
            if reply is not None:
                self._replies[session, lease.claim.request] = reply
            self._states[session] = state
        return unchanged

    async def release(self, lease: Lease) -> None:
        self._quotas.release(lease.claim)
        if self._leases.get(lease.claim.session_id) is lease:
            self._leases.pop(lease.claim.session_id, None)

    async def read(self, session_id: str) -> bytes | None:
        return self._state(session_id)

    async def forget(self, session_id: str) -> bool:
        if session_id in self._leases:
            raise SessionBusyError
        if self._states.pop(session_id, None) is None:
            return False
        for key in [key for key in self._replies if key[0] == session_id]:
            self._replies.pop(key, None)
        return True

    async def ping(self) -> None:
        """The process is its own store."""

    async def close(self) -> None:
        """There is no connection to close."""

    def _state(self, session_id: str) -> bytes | None:
        # A session does not expire in the middle of a turn.
        lease = self._leases.get(session_id)
        return self._states.get(session_id, lease.state if lease else None)

    def _check_room(self, client: str) -> None:
        if (wait := self._new_sessions.wait(client)) is not None:
            raise too_many_sessions(wait)
