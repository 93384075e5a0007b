"""What the service needs from a store of sessions. States and replies are opaque bytes here."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from dora.service.problems import Code, Problem
from dora.settings import Settings

_REPLY_SECONDS = 300
_NEW_SESSIONS_PER_TURN_LIMIT = 5
_HOUR = 3600


class Quota(StrEnum):
    """What an address may do only so often, though it is known only after a turn whether it did."""

    BOOKINGS = "bookings"
    MISSES = "misses"  # lookups that found no booking


Spent = Mapping[Quota, str] | None


class Use(StrEnum):
    CHECK = "check"  # only learn whether any is left
    HOLD = "hold"  # also hold a place during the turn, so that many at once cannot overdraw it


@dataclass(frozen=True, slots=True)
class Allowance:
    count: int
    window: float  # in any stretch of this many seconds


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """Times are in seconds. A count of 0 is no limit."""

    ttl: float
    turns: int = 0  # for one session, in one window
    new_sessions: int = 0  # for one client, in one window
    window: float = 60
    lease: float = 3  # how long a dead replica can hold a session up
    quotas: Mapping[Quota, Allowance] = field(default_factory=dict)  # for one client

    @classmethod
    def of(cls, settings: Settings) -> "Limits":
        new_sessions = settings.new_session_limit
        if new_sessions is None:
            new_sessions = _NEW_SESSIONS_PER_TURN_LIMIT * settings.rate_limit
        quotas = {
            Quota.BOOKINGS: Allowance(settings.booking_limit, 24 * _HOUR),
            Quota.MISSES: Allowance(settings.lookup_limit, _HOUR),
        }
        return cls(
            ttl=settings.session_ttl,
            turns=settings.rate_limit,
            new_sessions=new_sessions,
            quotas={quota: allowance for quota, allowance in quotas.items() if allowance.count},
        )

    @property
    def reply_ttl(self) -> float:
        """A kept reply never outlives its conversation."""
        return min(self.ttl, _REPLY_SECONDS)


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """One try at a session's next turn."""

    session_id: str
    client: str
    request: str | None = None  # names the kept reply
    uses: Mapping[Quota, Use] = field(default_factory=dict)  # the quotas that bind it
    token: str = field(default_factory=lambda: secrets.token_hex(8))


@dataclass(frozen=True, slots=True)
class Lease:
    claim: Claim
    state: bytes
    exhausted: frozenset[Quota] = frozenset()


@dataclass(frozen=True, slots=True)
class Kept:
    reply: bytes


class SessionBusyError(Exception):
    """Another turn holds the session's lease, or the last place in a quota."""


def too_many_turns(wait: float) -> Problem:
    return Problem(Code.RATE_LIMITED, "This session is sending too many turns.", retry_after=wait)


def too_many_sessions(wait: float) -> Problem:
    message = "This address is starting too many sessions."
    return Problem(Code.RATE_LIMITED, message, retry_after=wait)


class SessionStore(Protocol):
    """Each method is atomic, and may raise `StoreUnavailableError`."""

    limits: Limits

    async def open(self, claim: Claim) -> str:
        """The session id that the first claim with this request proposed."""

    async def begin(self, claim: Claim, *, fresh: bytes) -> Lease | Kept:
        """The request's kept reply; or else the lease, with the session's state.

        An unknown session is stored as `fresh` at once, so that a retry of its first turn finds
        the same conversation id. Raises `SessionBusyError`, or a `Problem` past a rate limit.
        """

    async def renew(self, lease: Lease) -> None: ...

    async def commit(
        self, lease: Lease, state: bytes, *, reply: bytes | None = None, spent: Spent = None
    ) -> bool:
        """Save and release. False, with nothing saved, if the state is no longer the lease's.

        What was `spent` counts either way, and once for each name.
        """

    async def release(self, lease: Lease) -> None: ...

    async def read(self, session_id: str) -> bytes | None: ...

    async def forget(self, session_id: str) -> bool:
        """Delete the state and the kept replies. False if unknown. Raises `SessionBusyError`."""

    async def ping(self) -> None: ...

    async def close(self) -> None: ...
