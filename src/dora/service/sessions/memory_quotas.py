"""Each address's quotas in the process: the twin of their part in `store.lua`."""

import time
from collections.abc import Mapping

from cachetools import TTLCache

from dora.service.sessions.store import Claim, Limits, Quota, SessionBusyError, Use

_MAX_ADDRESSES = 100_000


class MemoryQuotas:
    """A place is held by a turn in progress until its lease ends, or spent for a whole window."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._places: dict[Quota, TTLCache[str, dict[str, float]]] = {
            quota: TTLCache(_MAX_ADDRESSES, allowance.window)
            for quota, allowance in limits.quotas.items()
        }

    def exhausted(self, claim: Claim) -> frozenset[Quota]:
        """Raises `SessionBusyError` if the answer depends on turns that are in progress."""
        now, exhausted = time.monotonic(), set()
        for quota, use in self._uses(claim):
            ends = [end for end in self._places[quota].get(claim.client, {}).values() if end > now]
            limit = self._limits.quotas[quota].count
            if sum(end > now + self._limits.lease for end in ends) >= limit:
                exhausted.add(quota)
            elif use is Use.HOLD and len(ends) >= limit:
                raise SessionBusyError
        return frozenset(exhausted)

    def hold(self, claim: Claim, exhausted: frozenset[Quota]) -> None:
        for quota, use in self._uses(claim):
            if use is Use.HOLD and quota not in exhausted:
                self._take(quota, claim.client, f"held:{claim.token}", self._limits.lease)

    def release(self, claim: Claim) -> None:
        for quota, _ in self._uses(claim):
            places = self._places[quota].get(claim.client, {})
            places.pop(f"held:{claim.token}", None)
            if not places:
                self._places[quota].pop(claim.client, None)

    def spend(self, claim: Claim, spent: Mapping[Quota, str]) -> None:
        for quota in spent.keys() & self._places.keys():
            self._take(quota, claim.client, spent[quota], self._limits.quotas[quota].window)

    def _uses(self, claim: Claim) -> list[tuple[Quota, Use]]:
        return [(quota, use) for quota, use in claim.uses.items() if quota in self._places]

    def _take(self, quota: Quota, client: str, name: str, seconds: float) -> None:
        now = time.monotonic()
        places = {n: end for n, end in self._places[quota].get(client, {}).items() if end > now}
        self._places[quota][client] = {**places, name: now + seconds}
