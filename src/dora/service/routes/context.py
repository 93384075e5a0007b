"""What the routes share: the running service's parts, and the caller's key and address."""

import ipaddress
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, ParamSpec, TypeVar

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from dora.db.database import Database
from dora.service.access import Access, bearer_key
from dora.service.conversations import Conversations
from dora.service.engine import Engine
from dora.service.health import Health
from dora.service.metrics import Metrics
from dora.service.threads import Lane
from dora.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Parts:
    settings: Settings
    access: Access
    conversations: Conversations
    database: Database
    health: Health
    metrics: Metrics
    engine: Engine
    lane: Lane

    async def wait_for(self, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Make a blocking call on a thread, and wait for as long as the stores answer."""
        return await self.health.watch(self.lane.run(call, *args, **kwargs))


def parts(connection: HTTPConnection) -> Parts:
    return connection.app.state.parts


class _Bearer(HTTPBearer):
    """Declares the scheme to OpenAPI, and leaves judging the key to `Access`."""

    async def __call__(self, request: HTTPConnection) -> Any:
        return bearer_key(request.headers)


Key = Annotated[
    str | None, Depends(_Bearer(scheme_name="key", description="One of `DORA_API_KEYS`."))
]


async def require_key(request: Request, key: Key) -> None:
    parts(request).access.require_key(key)


def client(connection: HTTPConnection) -> str:
    """Whom to count new sessions against. One IPv6 subscriber has a whole /64 to choose from."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:  # a proxy forwarded something else
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
