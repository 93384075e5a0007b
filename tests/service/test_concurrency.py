import sqlite3
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from dora.db.database import Database
from dora.errors import StoreUnavailableError
from dora.service.sessions.memory import MemoryStore
from dora.service.sessions.redis import RedisStore
from tests.service.harness import RESTAURANTS, error_of, unique, wait_until


@pytest.fixture
def pool():
    with ThreadPoolExecutor(24) as pool:
        yield pool


def hold(service, pool, *texts):
    """Stop the engine inside one turn, and queue more behind it."""
    service.engine.gate.clear()
    posts = [pool.submit(service.post)]
    service.engine.entered.wait()
    posts += [pool.submit(service.post, text) for text in texts]
    in_flight = f"dora_turns_in_flight {len(posts)}.0"
    wait_until(lambda: in_flight in service.http.get("/metrics").text)
    assert service.http.get("/readyz").is_success
    return posts


def test_concurrent_turns_of_a_session_apply_one_after_another(start, store_url, pool):
    replicas = [start(redis_url=store_url) for _ in range(2 if store_url else 1)]
    session = unique()
    replies = pool.map(lambda n: replicas[n % len(replicas)].say(session_id=session), range(24))
    assert sorted(reply["turn"] for reply in replies) == list(range(1, 25))


def test_concurrent_duplicates_make_one_booking(start, store_url, pool):
    replicas = [start(redis_url=store_url) for _ in range(2 if store_url else 1)]
    request = str(uuid.uuid4())
    replies = list(
        pool.map(lambda n: replicas[n % len(replicas)].say("book", request_id=request), range(12))
    )
    assert replies == [replies[0]] * 12
    assert sum(len(replica.engine.batches) for replica in replicas) == 1


@pytest.mark.parametrize("chosen", [False, True])
def test_a_first_turn_that_dies_after_booking_is_not_booked_again(
    start, store_url, monkeypatch, chosen
):
    async def die(store, lease, state, **_):
        await store.release(lease)  # as time would
        raise StoreUnavailableError

    service = start(redis_url=store_url)
    fields = {"request_id": str(uuid.uuid4()), "session_id": unique() if chosen else None}
    with monkeypatch.context() as patch:
        patch.setattr(RedisStore if store_url else MemoryStore, "commit", die)
        assert error_of(service.post("book", **fields)) == (503, "unavailable")
    (written,), _ = service.database.staff.since(None)
    reply = service.say("book", **fields)
    assert (reply["turn"], reply["booking"]["reference"]) == (1, written.booking.reference)


def test_waiting_turns_form_one_batch(service, pool):
    posts = hold(service, pool, "a", "b", "c")
    service.engine.gate.set()
    assert [post.result().json()["text"][-1] for post in posts[1:]] == ["a", "b", "c"]
    assert [len(batch) for batch in service.engine.batches] == [1, 3]


def test_a_bug_fails_its_own_turn_and_no_other(service, pool):
    posts = hold(service, pool, "book", "bug", "c")
    service.engine.gate.set()
    assert [post.result().status_code for post in posts] == [200, 200, 500, 200]
    assert error_of(posts[2].result()) == (500, "internal")
    assert len(service.database.staff.since(None)[0]) == 1


def test_a_full_queue_refuses_at_once_and_then_recovers(start, pool):
    service = start(queue_size=2)
    posts = hold(service, pool, "a")
    refused = service.post()
    assert error_of(refused) == (503, "overloaded")
    assert refused.headers["retry-after"] == "1"
    service.engine.gate.set()
    assert all(post.result().is_success for post in posts)
    assert service.say()["turn"] == 1


def test_a_slow_turn_is_waited_for_while_the_stores_answer(service, pool):
    (post,) = hold(service, pool)
    time.sleep(2)
    service.engine.gate.set()
    assert post.result().is_success


def test_a_database_that_hangs_gives_a_503_and_loses_nothing(service, monkeypatch):
    service.say(session_id="a")
    awake = threading.Event()
    monkeypatch.setattr(service.database, "ping", lambda: awake.wait(20))
    service.engine.gate.clear()
    assert error_of(service.post(session_id="a")) == (503, "unavailable")
    assert "database" in service.http.get("/readyz").json()["error"]["message"]
    assert service.http.get("/healthz").is_success
    awake.set()
    service.engine.gate.set()
    assert service.say(session_id="a")["turn"] == 2


def test_turns_that_wait_on_a_locked_database_fail_alone(start, pool, tmp_path):
    database = Database(f"sqlite:///{tmp_path}/dora.db")
    database.load({"restaurant": RESTAURANTS})
    service = start(database=database)
    # If each of these waited its own full time, the last turn would be refused as overloaded.
    posts = hold(service, pool, *["book"] * 22)
    posts.append(pool.submit(service.post, "hello"))
    wait_until(lambda: "dora_turns_in_flight 24.0" in service.http.get("/metrics").text)
    with closing(sqlite3.connect(tmp_path / "dora.db")) as importer:
        importer.execute("BEGIN IMMEDIATE")
        service.engine.gate.set()
        assert [post.result().status_code for post in posts] == [200, *[503] * 22, 200]
    assert service.say("book")["booking"]
