"""Scratch databases, and a relay that can cut one off."""

import secrets
import select
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psycopg
import sqlalchemy as sa


def admin_connection(url: str) -> psycopg.Connection:
    plain = sa.make_url(url).set(drivername="postgresql").render_as_string(hide_password=False)
    return psycopg.connect(plain, autocommit=True)


@contextmanager
def scratch_postgres(admin_url: str) -> Iterator[str]:
    name = f"dora_test_{secrets.token_hex(6)}"
    with admin_connection(admin_url) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield sa.make_url(admin_url).set(database=name).render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Relay:
    """Forwards a loopback port to a server. It can go silent, or drop every connection."""

    def __init__(self, host: str, port: int) -> None:
        self.state = "up"  # or "silent", "down", "closed"
        self._server = (host, port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._peers: dict[socket.socket, socket.socket] = {}
        self._thread = threading.Thread(target=self._forward, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self.state = "closed"
        self._thread.join()
        self._drop(*self._peers)
        self._listener.close()

    def _forward(self) -> None:
        while self.state != "closed":
            watched = [] if self.state == "silent" else [self._listener, *self._peers]
            for end in select.select(watched, [], [], 0.01)[0]:
                if self.state == "silent":
                    break
                if end is self._listener:
                    client, server = end.accept()[0], socket.create_connection(self._server)
                    self._peers |= {client: server, server: client}
                elif end in self._peers and not (self.state == "up" and self._pass_on(end)):
                    self._drop(end, self._peers[end])

    def _pass_on(self, end: socket.socket) -> bool:
        with suppress(ConnectionError):
            if data := end.recv(65536):
                self._peers[end].sendall(data)
                return True
        return False

    def _drop(self, *ends: socket.socket) -> None:
        for end in ends:
            del self._peers[end]
            end.close()
