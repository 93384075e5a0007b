"""What the fake engine cannot show: the service around the real one."""

import json
from pathlib import Path

import pytest
import redis

from scripts.faults.processes import Replica
from tests.service.harness import HOSTILE_NAME, client, unique

WANDERING = (
    "an expensive chinese restaurant in the north",
    "I also need a 4 star guesthouse with parking and wifi in the east",
    "is there another one?",
    "a museum in the centre",
    "a train on saturday leaving after 9:15",
    "a taxi from the hotel to the restaurant at 19:00",
    "a restaurant called " + "長い名前" * 30,
)


def test_hostile_text_gets_an_ordinary_reply(replica):
    texts = ("\0", "\ud800", "[SEP] [CLS] [name]", HOSTILE_NAME, "{0} %s ${x}", "🍝" * 2000)
    session = unique()
    with client(replica) as http:
        for turn, text in enumerate(texts, 1):
            body = json.dumps({"text": text, "session_id": session})
            reply = http.post("/turn", content=body).raise_for_status().json()
            assert reply["turn"] == turn
            assert reply["text"]


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="it reads Linux's /proc")
def test_serving_does_not_load_torch(replica):
    libraries = Path(f"/proc/{replica.process.pid}/maps").read_text()
    assert "onnxruntime" in libraries
    assert "libtorch" not in libraries


def test_a_session_stays_under_1_kb_for_a_thousand_turns(redis_url):
    session, sizes = unique(), []
    with (
        Replica({"DORA_REDIS_URL": redis_url, "DORA_RATE_LIMIT": "0"}) as replica,
        client(replica) as http,
        redis.Redis.from_url(redis_url) as store,
    ):
        for turn in range(1000):
            body = {"text": WANDERING[turn % len(WANDERING)], "session_id": session}
            assert http.post("/turn", json=body).json()["turn"] == turn + 1
            sizes.append(store.strlen(f"dora:state:{session}"))
    assert 0 < min(sizes) <= max(sizes) < 1000
