"""Where the service needs uvicorn's connections to behave otherwise."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from dora.service.routes.websocket import ANSWERING, CLOSING


class PromptHttp(HttpToolsProtocol):
    """Closes a connection whose request is not all here in time. uvicorn would wait for ever."""

    seconds: float = 20
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def data_received(self, data: bytes) -> None:
        # Any byte stops uvicorn's timer for idle connections, even one that begins no request.
        self._start_waiting()
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._start_waiting()  # it may have come in one packet with the end of the last
        super().on_message_begin()

    def on_message_complete(self) -> None:
        # If the answer went before the body came, no other timer is left to close the connection.
        if self.cycle is None or not self.cycle.response_complete:
            self._stop_waiting()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_waiting()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _start_waiting(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(self.seconds, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None


class DrainingWebSocket(WebSocketsSansIOProtocol):
    """On shutdown uvicorn waits for HTTP replies, but would close a socket in mid-turn."""

    def shutdown(self) -> None:
        if getattr(self, "scope", {}).get(ANSWERING):
            self.scope[CLOSING] = True  # type: ignore[literal-required]
        else:
            super().shutdown()
