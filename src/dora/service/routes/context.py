"""What the routes share: the running service's parts, and the caller's key and address."""

import ipaddress
from typing import Annotated, Any

from fastapi import Depends
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from dora.service.access import bearer_key
from dora.service.parts import Parts
from dora.service.quotas import Caller


def parts(connection: HTTPConnection) -> Parts:
    return connection.app.state.parts


class _Bearer(HTTPBearer):
    """Declares the scheme to OpenAPI, and leaves judging the key to `Access`."""

    async def __call__(self, request: HTTPConnection) -> Any:
        return bearer_key(request.headers)


Key = Annotated[
    str | None, Depends(_Bearer(scheme_name="key", description="One of `DORA_API_KEYS`."))
]


def caller(connection: HTTPConnection, key: str | None) -> Caller:
    """Call it once the key has been let pass."""
    return Caller(_address(connection), has_key=parts(connection).access.is_key(key))


def _address(connection: HTTPConnection) -> str:
    """Whom the limits count against. One IPv6 subscriber has a whole /64 to choose from."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:  # a proxy forwarded something else
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
