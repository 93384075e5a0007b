"""A webhook receiver on loopback, which refuses connections until it is started."""

import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

from standardwebhooks import Webhook, WebhookVerificationError

from scripts.faults.guests import Json


@dataclass(frozen=True)
class Arrival:
    id: str
    event: Json | None  # None if its signature was wrong


class Receiver(ThreadingHTTPServer):
    """It holds its port from the first, so that nothing else can be sent the events."""

    request_queue_size = 64

    def __init__(self, secret: str) -> None:
        super().__init__(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self.server_bind()
        self.url = f"http://127.0.0.1:{self.server_port}/events"
        self.verifier = Webhook(secret)
        self.arrivals: list[Arrival] = []
        self._thread = threading.Thread(target=self.serve_forever)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._thread.is_alive():
            self.shutdown()
        self.server_close()

    def start(self) -> None:
        self.server_activate()
        self._thread.start()


class _Handler(BaseHTTPRequestHandler):
    server: Receiver

    def do_POST(self) -> None:
        length = int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:  # its sender was killed
            return
        try:
            event = self.server.verifier.verify(body, dict(self.headers))
        except WebhookVerificationError:
            event = None
        self.server.arrivals.append(Arrival(self.headers["webhook-id"], event))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass
