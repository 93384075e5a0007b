"""What the fake engine cannot show: the service around the real one."""

import json
import subprocess
import sys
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


def test_a_question_in_vain_is_answered_by_staff_and_its_test_then_passes(tmp_path):
    asked = ("Can I leave my bicycle somewhere?", "Is there somewhere to leave a bicycle?")
    answer = "There is a rack in the yard."
    with Replica({"DORA_TRANSCRIPT_DAYS": "7"}) as replica, client(replica) as http:

        def run_download():
            url = replica.environment["DORA_DATABASE_URL"]
            command = (sys.executable, "-m", "dora", "test", "--database-url", url, "a.yaml")
            return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

        for text in asked:
            http.post("/turn", json={"text": text}).raise_for_status()
        (group,) = http.get("/questions").json()["questions"]
        assert (group["count"], set(group["wordings"])) == (2, set(asked))
        download = http.get(f"/transcripts/{group['conversations'][0]}/test")
        (tmp_path / "a.yaml").write_bytes(download.content)
        assert "FAIL" in run_download().stdout
        http.post("/faq", json={"question": group["question"], "answer": answer}).raise_for_status()
        for text in asked:
            assert answer in http.post("/turn", json={"text": text}).json()["text"]
        after = run_download()
        assert after.returncode == 0, after.stdout + after.stderr


def test_an_address_is_held_to_its_limits_and_the_log_names_nobody():
    settings = {"DORA_BOOKING_LIMIT": "1", "DORA_LOOKUP_LIMIT": "2", "DORA_NOW": "2027-01-06T09:00"}
    order = "book a table at Trattoria Sole for 2 people on friday at 7pm"
    with Replica(settings) as replica, client(replica) as http:

        def say(text, **fields):
            return http.post("/turn", json={"text": text, **fields}).raise_for_status().json()

        def finds(reference):
            return "Trattoria Sole" in say(f"can you check my booking {reference}?")["text"]

        assert http.get("/assistant").json()["today"] == "2027-01-06"
        reference = say(order, customer={"name": "Ada Obi", "phone": "01632 960999"})["booking"][
            "reference"
        ]
        assert finds(reference)
        refused = say(order)
        assert (refused["booking"], refused["handoff"]) == (None, True)
        assert [finds(each) for each in ("KX7G2M4Q", reference, "KX7G2M4R", reference)] == [
            False,
            True,
            False,
            False,
        ]
        http.get(f"/bookings/{reference}", params={"q": "Ada Obi"}).raise_for_status()
        assert not any(word in replica.log() for word in (reference, "Ada", "01632"))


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
