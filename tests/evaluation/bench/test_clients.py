"""The load generator, against a small server of the test's own."""

import json
import threading
import uuid
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from dora.evaluation.bench.clients import converse


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        session = turn.get("session_id") or uuid.uuid4().hex
        self.server.heard[session].append(turn["text"])
        if turn["text"] == "wait for the others":
            self.server.barrier.wait()
        if turn["text"] == "hang up":
            self.close_connection = True
            return
        body = json.dumps({"session_id": session}).encode()
        self.send_response(503 if turn["text"] == "refuse" else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.heard, server.barrier = defaultdict(list), threading.Barrier(3, timeout=20)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_clients_talk_at_once_and_each_conversation_keeps_its_session(server):
    conversations = [["wait for the others", f"café {n}", "bye"] for n in range(6)]
    traffic = converse(server.server_port, conversations, clients=3)
    assert sorted(server.heard.values()) == conversations
    assert (len(traffic.milliseconds), traffic.errors) == (18, 0)


def test_a_refused_or_dropped_turn_is_an_error_and_has_no_time(server):
    texts = ["hello", "refuse", "hang up", "bye"]
    traffic = converse(server.server_port, [texts], clients=1)
    assert list(server.heard.values()) == [texts]
    assert (len(traffic.milliseconds), traffic.errors) == (2, 2)
