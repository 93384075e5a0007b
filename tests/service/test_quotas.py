"""The limits on what one address may book and guess."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from dora.service.server import booking_warning
from dora.settings import Settings
from tests.service.harness import unique

KEY = {"Authorization": "Bearer key"}
GUESS = "guess KX7G2M4Q"


@pytest.fixture
def address():
    """One that no other test has put in the shared Redis."""
    return f"2001:db8:{secrets.token_hex(2)}:{secrets.token_hex(2)}::1"


def books(service, **fields):
    return service.say("book", **fields)["booking"] is not None


def test_past_the_limit_a_person_takes_over_and_the_chat_goes_on(start, store_url, address):
    service = start(redis_url=store_url, booking_limit=2, address=address)
    assert all(service.say()["turn"] == 1 for _ in range(5))
    assert [books(service) for _ in range(3)] == [True, True, False]
    assert service.say("book")["handoff"]
    assert 'dora_limited_turns_total{quota="bookings"} 2.0' in service.http.get("/metrics").text


def test_an_ipv6_subscriber_is_one_address_and_a_neighbour_is_another(start, redis_url, address):
    def from_(address):
        return start(redis_url=redis_url, booking_limit=1, address=address)

    assert books(from_(address))
    assert not books(from_(address.replace("::1", "::2")))
    assert books(from_(address.replace("db8:", "db9:")))


def test_many_at_once_on_several_replicas_get_exactly_the_limit(start, store_url, address):
    settings = {"redis_url": store_url, "booking_limit": 5, "address": address}
    replicas = [start(**settings) for _ in range(2 if store_url else 1)]
    texts = ["hello", "book", "book"] * 12
    with ThreadPoolExecutor(len(texts)) as pool:
        replies = list(pool.map(lambda n: replicas[n % len(replicas)].say(texts[n]), range(36)))
    assert sum(reply["booking"] is not None for reply in replies) == 5
    assert len(replicas[0].database.staff.since(None)[0]) == 5


def test_a_repeat_and_a_failure_use_nothing_up(start, store_url, address):
    service, session = start(redis_url=store_url, booking_limit=2, address=address), unique()
    assert all(books(service, session_id=session, request_id="r") for _ in range(3))
    assert service.post("book bug").status_code == 500
    assert [books(service), books(service)] == [True, False]


def test_a_key_lifts_the_limits_and_uses_none_of_them(start):
    service = start(api_keys="key", public_chat=True, booking_limit=1, lookup_limit=1)
    for _ in range(2):
        for text in ("book", GUESS):
            service.http.post("/turn", json={"text": text}, headers=KEY).raise_for_status()
    with service.http.websocket_connect("/ws") as chat:
        chat.send_json({"text": "book", "key": "key"})
        assert chat.receive_json()["booking"]
    assert all(turn.may_book and turn.may_look_up for (turn,) in service.engine.batches)
    assert [books(service), books(service)] == [True, False]


def test_a_made_up_key_lifts_nothing_where_no_keys_are_set(start):
    service = start(booking_limit=1)
    service.http.headers.update(KEY)
    assert [books(service), books(service)] == [True, False]


def test_every_channel_draws_on_the_same_limit(start):
    service = start(api_keys="key", public_chat=True, public_webhook=True, booking_limit=2)
    service.http.post("/webhooks/rest/webhook", json={"sender": "a", "message": "book"})
    with service.http.websocket_connect("/ws") as chat:
        for expected in (True, False):
            chat.send_text(json.dumps({"text": "book"}))
            assert bool(chat.receive_json()["booking"]) is expected


def test_wrong_guesses_end_an_addresss_lookups_though_sent_at_once(start, store_url, address):
    service = start(redis_url=store_url, lookup_limit=3, address=address)
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(service.say, [GUESS] * 12))
    assert sum(turn.may_look_up for batch in service.engine.batches for turn in batch) == 3
    assert books(service)
    assert not service.engine.batches[-1][0].may_look_up


@pytest.mark.parametrize("door", ["public_chat", "public_webhook"])
def test_a_public_chat_with_no_limit_is_warned_of(door):
    assert "DORA_BOOKING_LIMIT" in booking_warning(Settings(**{door: True}))
    assert booking_warning(Settings(**{door: True}, booking_limit=20)) is None
    assert booking_warning(Settings()) is None
