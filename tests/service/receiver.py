"""A webhook's receiver on loopback, which checks signatures with the standard's own library."""

import base64
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

SECRET = "whsec_" + base64.b64encode(b"only for the tests' receiver").decode()


class Receiver(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.status = 204
        self.gate = threading.Event()  # clear it, and no request is answered
        self.gate.set()
        self.seen: list[str] = []
        self.accepted: list[tuple[str, dict]] = []

    def __enter__(self) -> "Receiver":
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.gate.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request: object, client_address: object) -> None:
        """A sender that has gone is no news, and a bad signature shows as an event missing."""


class _Handler(BaseHTTPRequestHandler):
    server: Receiver

    def do_POST(self) -> None:
        body, status = self.rfile.read(int(self.headers["Content-Length"])), self.server.status
        event = Webhook(SECRET).verify(body, dict(self.headers))
        self.server.seen.append(self.headers["webhook-id"])
        self.server.gate.wait(60)
        if status < 300:
            self.server.accepted.append((self.headers["webhook-id"], event))
        self.send_response(status)
        self.send_header("Location", self.server.url)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass
