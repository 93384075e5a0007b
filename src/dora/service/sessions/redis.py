"""Sessions in Redis. A turn costs two round trips, each one call of `store.lua`."""

import asyncio
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from redis import RedisError
from redis.asyncio import Redis

from dora.errors import DoraError, StoreUnavailableError
from dora.service.sessions.store import (
    Claim,
    Kept,
    Lease,
    Limits,
    Quota,
    SessionBusyError,
    Spent,
    too_many_sessions,
    too_many_turns,
)

_TIMEOUT = 5  # for one lost connection; `Health` notices a lost server much sooner


class RedisStore:
    def __init__(self, url: str, limits: Limits, *, max_connections: int = 100) -> None:
        self.limits = limits
        try:
            # One timeout around each call costs less than the client's own around each read.
            self._redis = Redis.from_url(url, socket_timeout=None, max_connections=max_connections)
        except ValueError as error:
            raise DoraError(f"DORA_REDIS_URL is not valid: {error}. Correct it.") from None
        constants = {
            "TTL": limits.ttl * 1000,
            "REPLY_TTL": limits.reply_ttl * 1000,
            "LEASE": limits.lease * 1000,
            "WINDOW": limits.window * 1000,
            "TURNS": limits.turns,
            "NEW_SESSIONS": limits.new_sessions,
        }
        prelude = "".join(f"local {name} = {round(value)}\n" for name, value in constants.items())
        quotas = ", ".join(
            f"{quota} = {{limit = {allowance.count}, window = {allowance.window * 1000:.0f}}}"
            for quota, allowance in limits.quotas.items()
        )
        prelude += f"local QUOTAS = {{{quotas}}}\n"
        source = files(__package__).joinpath("store.lua").read_text(encoding="utf-8")
        self._script = self._redis.register_script(prelude + source)

    async def open(self, claim: Claim) -> str:
        _, session_id = await self._call("open", claim)
        return session_id.decode(errors="replace")

    async def begin(self, claim: Claim, *, fresh: bytes) -> Lease | Kept:
        outcome, value = await self._call("begin", claim, fresh)
        if outcome == b"kept":
            return Kept(value)
        state, *exhausted = value
        return Lease(claim, state, frozenset(Quota(name.decode()) for name in exhausted))

    async def renew(self, lease: Lease) -> None:
        await self._call("renew", lease.claim)

    async def commit(
        self, lease: Lease, state: bytes, *, reply: bytes | None = None, spent: Spent = None
    ) -> bool:
        _, saved = await self._call(
            "commit", lease.claim, lease.state, state, reply or b"", _pairs(spent or {})
        )
        return bool(saved)

    async def release(self, lease: Lease) -> None:
        await self._call("release", lease.claim)

    async def read(self, session_id: str) -> bytes | None:
        _, state = await self._call("read", Claim(session_id=session_id, client=""))
        return state or None

    async def forget(self, session_id: str) -> bool:
        _, deleted = await self._call("forget", Claim(session_id=session_id, client=""))
        return bool(deleted)

    async def ping(self) -> None:
        await self._call("ping", Claim(session_id="", client=""))

    async def close(self) -> None:
        await self._redis.aclose()

    async def _call(self, operation: str, claim: Claim, *values: bytes | str) -> tuple[bytes, Any]:
        names = (operation, claim.session_id, claim.token, claim.request or "", claim.client)
        try:
            async with asyncio.timeout(_TIMEOUT):
                outcome, value = await self._script(
                    keys=[f"dora:state:{claim.session_id}"],
                    args=[*names, _pairs(claim.uses), *values],
                )
        except (RedisError, OSError) as error:
            raise StoreUnavailableError(
                f"Redis did not answer ({type(error).__name__}). Check DORA_REDIS_URL."
            ) from error
        match outcome:
            case b"busy":
                raise SessionBusyError
            case b"turns":
                raise too_many_turns(value / 1000)
            case b"sessions":
                raise too_many_sessions(value / 1000)
        return outcome, value


def _pairs(by_quota: Mapping[Quota, str]) -> str:
    return " ".join(f"{quota}={value}" for quota, value in by_quota.items())
