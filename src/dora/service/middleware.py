"""What happens around every HTTP request. Plain ASGI, since this is on a turn's path."""

import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bound_contextvars

from dora.service.logs import log
from dora.service.metrics import Metrics
from dora.service.problems import Code, Problem
from dora.service.schemas import MAX_BODY_BYTES

_TRACE_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_POLLED = ("/healthz", "/readyz", "/metrics")


@dataclass(slots=True)
class Exchange:
    """One request or frame. The route is a pattern, since a path may hold a session id."""

    request_id: str
    route: str = "other"
    status: int = 499  # proxies' number for a client that left before its answer


@contextmanager
def observed(metrics: Metrics, *, request_id: str = "") -> Iterator[Exchange]:
    """Give an exchange an id in the logs, then count it and log it."""
    exchange = Exchange(request_id if _TRACE_ID.fullmatch(request_id) else secrets.token_hex(8))
    started = time.perf_counter()
    with bound_contextvars(request_id=exchange.request_id):
        try:
            yield exchange
        finally:
            metrics.requests.labels(exchange.route, exchange.status).inc()
            if exchange.status != 200 or exchange.route not in _POLLED:
                milliseconds = round((time.perf_counter() - started) * 1000, 1)
                log.info("request", route=exchange.route, status=exchange.status, ms=milliseconds)


class Observe:
    """Logs and counts each request, and answers a bug with an error of the usual shape."""

    def __init__(self, app: ASGIApp, *, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        responding = False

        async def send_with_id(message: Message) -> None:
            nonlocal responding
            if message["type"] == "http.response.start":
                responding = True
                exchange.status = message["status"]
                exchange.route = getattr(scope.get("route"), "path_format", exchange.route)
                message["headers"] = [
                    *message["headers"],
                    (b"x-request-id", exchange.request_id.encode()),
                    (b"x-content-type-options", b"nosniff"),
                ]
            await send(message)

        given = Headers(scope=scope).get("x-request-id", "")
        with observed(self._metrics, request_id=given) as exchange:
            try:
                await self._app(scope, receive, send_with_id)
            except Exception as error:
                log.error("request failed", exc_info=error)
                if not responding:
                    await Problem.of(error).response()(scope, receive, send_with_id)
        return None


class ReadBody:
    """Refuses a body as soon as it is known to be too large, whether declared or chunked."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] not in ("POST", "PATCH"):
            return await self._app(scope, receive, send)
        headers = MutableHeaders(scope=scope)
        declared = int(headers.get("content-length", 0))
        body, more = bytearray(), True
        while more and max(declared, len(body)) <= MAX_BODY_BYTES:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if max(declared, len(body)) > MAX_BODY_BYTES:
            problem = Problem(Code.TOO_LARGE, f"A body holds at most {MAX_BODY_BYTES} bytes.")
            return await problem.response()(scope, receive, send)

        # A bare `curl -d` calls its JSON a form. A browser must name the type, since that is
        # what makes it ask CORS first.
        if "origin" not in headers:
            headers["content-type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send)
