"""The service as a process: sockets, signals, workers and logs."""

import asyncio
import json
import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

import pytest
import websockets
from websockets.sync.client import connect

from dora.errors import DoraError
from dora.service.resources import allow_many_sockets, model_threads
from dora.service.server import serve
from dora.settings import Settings
from scripts.faults.processes import DORA_SERVE, Redis, Replica
from tests.service.fake_engine import FakeEngine
from tests.service.harness import FAKE_SERVE, client, error_of, unique, wait_until


def shows(replica, sample):
    with client(replica) as http:
        return f"\n{sample}.0\n" in http.get("/metrics").text


def socket_url(replica):
    return f"ws://127.0.0.1:{replica.port}/ws"


def test_turns_are_served_beside_a_thousand_idle_websockets(fake_replica):
    async def crowd():
        async with AsyncExitStack() as stack:
            idle = [
                await stack.enter_async_context(
                    websockets.connect(socket_url(fake_replica), proxy=None)
                )
                for _ in range(1000)
            ]
            with client(fake_replica) as http:
                body = {"text": "hello", "session_id": unique()}
                turns = [http.post("/turn", json=body).json()["turn"] for _ in range(20)]
            assert turns == list(range(1, 21))
            assert shows(fake_replica, "dora_websockets 1000")
            await asyncio.gather(*[await each.ping() for each in idle])
            await idle[0].send('{"text": "hello"}')
            assert json.loads(await idle[0].recv())["turn"] == 1

    allow_many_sockets()
    asyncio.run(crowd())
    wait_until(lambda: shows(fake_replica, "dora_websockets 0"))


def test_sigterm_finishes_the_turns_in_flight(fake_replica):
    url = socket_url(fake_replica)
    with (
        client(fake_replica) as http,
        connect(url, proxy=None) as busy,
        connect(url, proxy=None) as idle,
        ThreadPoolExecutor() as pool,
    ):
        posted = pool.submit(http.post, "/turn", json={"text": "sleep and book"})
        busy.send('{"text": "sleep"}')
        wait_until(lambda: shows(fake_replica, "dora_turns_in_flight 2"))
        fake_replica.process.terminate()
        try:
            assert posted.result().json()["booking"]["status"] == "confirmed"
            assert json.loads(busy.recv())["turn"] == 1
            for each in (busy, idle):
                with pytest.raises(websockets.ConnectionClosed, match="1012"):
                    each.recv()
            assert fake_replica.process.wait(30) == 0
        finally:
            fake_replica.kill()
            fake_replica.start()


def test_logs_are_json_and_hold_no_words_or_session_id(fake_replica):
    body = {"session_id": "secret-session", "customer": {"name": "secret name"}}
    with client(fake_replica) as http:
        http.post("/turn", json={**body, "text": "book secret"}).raise_for_status()
        http.get("/sessions/secret-session").raise_for_status()
        http.get("/secret?secret")
        with connect(f"{socket_url(fake_replica)}?session_id=secret-session", proxy=None) as chat:
            chat.send('{"text": "a secret bug"}')
            chat.recv()
        traced = {"X-Request-ID": "trace-1"}
        failed = http.post("/turn", json={**body, "text": "a secret bug"}, headers=traced)
    assert failed.headers["x-request-id"] == "trace-1"
    wait_until(lambda: fake_replica.log().count("trace-1") == 2)
    assert "secret" not in fake_replica.log()
    lines = map(json.loads, fake_replica.log().splitlines())
    cause, request = (line for line in lines if line.get("request_id") == "trace-1")
    assert (cause["exception"], request["route"], request["status"]) == ("KeyError", "/turn", 500)


def test_an_endless_body_is_refused_before_it_ends(fake_replica):
    with socket.create_connection(("127.0.0.1", fake_replica.port), timeout=30) as connection:
        connection.sendall(b"POST /turn HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n")
        connection.sendall((b"8000\r\n" + b" " * 0x8000 + b"\r\n") * 3)
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


def test_workers_share_sessions_and_sum_their_metrics(redis_url):
    command = (*FAKE_SERVE, "--workers", "2")
    settings = {"DORA_REDIS_URL": redis_url, "DORA_RATE_LIMIT": "0"}
    with Replica(settings, serve=command) as replica:
        body, turns = {"text": "hello", "session_id": unique()}, []

        def both_have_served():
            with client(replica) as http:  # a new connection may reach either worker
                turns.append(http.post("/turn", json=body).json()["turn"])
            lines = map(json.loads, replica.log().splitlines())
            return len({line["pid"] for line in lines if line.get("route") == "/turn"}) == 2

        with ThreadPoolExecutor() as pool:
            wait_until(lambda: any([*pool.map(lambda _: both_have_served(), range(4))]))
        assert sorted(turns) == list(range(1, len(turns) + 1))
        assert all(shows(replica, f"dora_turns_total {len(turns)}") for _ in range(6))
        replica.process.terminate()
        assert replica.process.wait(30) == 0


@pytest.mark.usefixtures("redis_url")
def test_a_redis_that_hangs_gives_a_503_and_loses_nothing(start):
    with Redis() as redis:
        service = start(redis_url=redis.url)
        service.say(session_id="a")
        with redis.frozen():
            refused = service.post(session_id="a", request_id="r")
            assert error_of(refused) == (503, "unavailable")
            assert "session store" in service.http.get("/readyz").json()["error"]["message"]
        assert service.say(session_id="a", request_id="r")["turn"] == 2


def test_several_workers_need_redis():
    with pytest.raises(DoraError, match="Set DORA_REDIS_URL"):
        serve(Settings(), FakeEngine, host="127.0.0.1", port=0, workers=2)


def test_a_port_that_is_taken_is_one_line(fake_replica):
    result = subprocess.run(
        [*DORA_SERVE, "--port", str(fake_replica.port)], capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1
    assert re.fullmatch(
        r"error: cannot listen .* Choose another --host or --port\.\n", result.stderr
    )


@pytest.mark.parametrize(
    ("cores", "workers", "threads"), [(2, 1, 1), (2, 4, 1), (6, 2, 2), (64, 1, 4)]
)
def test_workers_share_the_cores(monkeypatch, cores, workers, threads):
    monkeypatch.setattr("joblib.cpu_count", lambda: cores)
    assert model_threads(workers) == threads
