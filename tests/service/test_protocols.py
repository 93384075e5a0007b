"""Half-sent requests, against uvicorn with a short deadline."""

import socket
import threading
import time

import pytest
import uvicorn
from websockets.sync.client import connect

from dora.service.protocols import DrainingWebSocket, PromptHttp
from tests.service.harness import wait_until

DEADLINE = 0.5
GET = b"GET / HTTP/1.1\r\nHost: a\r\n\r\n"
POST = b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 4\r\n\r\n"


class Hasty(PromptHttp):
    seconds = DEADLINE


async def app(scope, receive, send):
    if scope["type"] == "websocket":
        await receive()
        await send({"type": "websocket.accept"})
        return await send({"type": "websocket.send", "text": (await receive())["text"]})
    while scope["path"] != "/early" and (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 204})
    return await send({"type": "http.response.body"})


@pytest.fixture(scope="module")
def port():
    options = {"http": Hasty, "ws": DrainingWebSocket, "lifespan": "off", "log_config": None}
    server = uvicorn.Server(uvicorn.Config(app, timeout_keep_alive=75, **options))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        wait_until(lambda: server.started)
        yield listener.getsockname()[1]
        server.should_exit = True
        thread.join()


@pytest.fixture
def connection(port):
    with socket.create_connection(("127.0.0.1", port), timeout=20) as connection:
        yield connection


def is_closed(connection):
    try:
        return connection.recv(4096) == b""
    except ConnectionResetError:
        return True


@pytest.mark.parametrize(
    ("answered", "then"),
    [
        (b"", b""),
        (b"", GET[:-2]),
        (b"", POST + b"ab"),
        (GET, GET[:5]),
        (GET + GET[:5], b""),
        (GET, b"\r\n"),
        (POST.replace(b"/ ", b"/early "), b"abcd"),
    ],
    ids=["nothing", "headers", "body", "second", "pipelined", "blank line", "late body"],
)
def test_a_connection_that_is_left_hanging_is_closed(connection, answered, then):
    if answered:
        connection.sendall(answered)
        assert connection.recv(4096).startswith(b"HTTP/1.1 204")
    connection.sendall(then)
    assert is_closed(connection)


def test_a_trickle_does_not_put_the_deadline_off(connection):
    connection.sendall(b"GET / HTTP/1.1\r\nX: ")
    with pytest.raises(ConnectionError):
        for _ in range(200):
            connection.sendall(b"a")
            time.sleep(DEADLINE / 5)


def test_an_idle_connection_and_a_websocket_outlive_the_deadline(port, connection):
    connection.sendall(GET)
    connection.recv(4096)
    with connect(f"ws://127.0.0.1:{port}", proxy=None) as chat:
        time.sleep(2 * DEADLINE)
        chat.send("still here")
        assert chat.recv() == "still here"
    connection.sendall(GET)
    assert connection.recv(4096).startswith(b"HTTP/1.1 204")
