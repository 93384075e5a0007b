"""What lies in Redis, and what happens when it is old, new or damaged."""

import base64
import datetime as dt
import json
from pathlib import Path

import pytest
from redis import Redis

from dora.dialogue.actions import Act, Action
from dora.dialogue.pending import Offer
from dora.dialogue.state import State
from dora.service.sessions.ids import is_made_here
from scripts.faults.processes import Replica
from tests.service.harness import client, error_of, unique

FIXTURES = Path(__file__).parents[1] / "fixtures"
FORMAT_1 = (FIXTURES / "session-format-1.bin").read_bytes()


@pytest.fixture
def redis(redis_url):
    with Redis.from_url(redis_url) as client:
        yield client


def test_a_session_of_format_1_opens():
    assert State.decode(FORMAT_1) == State(
        conversation="Jx0c1mQ4vT8aLw2e",
        turn=7,
        domains=("restaurant", "hotel"),
        belief={
            "restaurant": {"name": "café été", "people": "4", "day": "friday", "time": "19:30"},
            "hotel": {"parking": "yes", "area": "dontcare"},
        },
        last_actions=(
            Action("restaurant", Act.ALTERNATIVE, "time"),
            Action("general", Act.REQMORE),
        ),
        dates={"restaurant": dt.date(2027, 1, 8)},
        excluded=(("restaurant", "food", "italian"),),
        focus={"restaurant": 12, "hotel": 80},
        offered=(12, 13),
        passed=(11,),
        pending=Offer({"time": "20:00"}),
        wanted=("restaurant",),
        stalled=1,
    )


def test_an_id_made_by_the_first_release_is_still_ours():
    assert is_made_here("2yWbJR8E1L0JZdAmD_WOyi1R98409186")


def test_a_session_of_format_1_goes_on(start, redis_url, redis):
    session = unique()
    redis.set(f"dora:state:{session}", FORMAT_1, ex=60)
    assert start(redis_url=redis_url).say(session_id=session)["turn"] == 8


def test_a_booking_that_the_first_release_began_is_finished(redis_url, redis):
    """The fixture is all that it left in Redis after one turn."""
    left, session = json.loads((FIXTURES / "first-release-redis.json").read_bytes()), unique()
    settings = {"DORA_REDIS_URL": redis_url, "DORA_NOW": "2026-12-27T09:00"}
    with Replica(settings) as replica, client(replica) as http:
        for name, value in left["redis"].items():
            key = name.replace("guest", session)
            redis.zadd(key, value) if isinstance(value, dict) else redis.set(
                key, base64.b64decode(value)
            )
            redis.expire(key, 300)
        repeat = http.post("/turn", json={**left["request"], "session_id": session})
        assert repeat.json() == left["reply"]
        reply = http.post("/turn", json={"text": "7pm please", "session_id": session}).json()
        assert (reply["turn"], reply["booking"]["venue"]) == (2, "Trattoria Sole")
        assert (reply["booking"]["date"], reply["booking"]["details"]["people"]) == (
            "2027-01-01",
            "4",
        )
        http.delete(f"/sessions/{session}").raise_for_status()
    assert redis.keys(f"dora:repl*{session}") == []


def test_every_key_expires_and_none_holds_the_customer(start, redis_url, redis):
    service, session = start(redis_url=redis_url, session_ttl=900), unique()
    service.say("book", session_id=session, request_id="r", customer={"name": "A. Guest"})
    lifetimes = {key.split(b":")[1]: redis.ttl(key) for key in redis.scan_iter(f"*{session}")}
    expected = {b"state": 900, b"reply": 300, b"replies": 300, b"turns": 60}
    assert lifetimes == pytest.approx(expected, abs=20)
    assert "Guest" not in repr(State.decode(redis.get(f"dora:state:{session}")))

    service.http.delete(f"/sessions/{session}")
    assert list(redis.scan_iter(f"*{session}")) == [f"dora:turns:{session}".encode()]


@pytest.mark.parametrize(
    "damage",
    [b"", b"nonsense", FORMAT_1[:-9], b"\x7f" + FORMAT_1[1:], {"another": "type"}],
    ids=["empty", "nonsense", "truncated", "newer", "hash"],
)
def test_a_damaged_session_starts_afresh(start, redis_url, redis, damage):
    service, session = start(redis_url=redis_url), unique()
    service.say(session_id=session, request_id="1")
    for key in redis.keys(f"*{session}"):
        redis.delete(key)
        redis.hset(key, mapping=damage) if isinstance(damage, dict) else redis.set(key, damage)
    assert error_of(service.http.get(f"/sessions/{session}")) == (404, "not_found")
    assert [service.say(session_id=session, request_id=r)["turn"] for r in "23"] == [1, 2]
    assert service.post(session_id=session, request_id="1").status_code in (200, 409)
    assert service.http.delete(f"/sessions/{session}").status_code == 204
