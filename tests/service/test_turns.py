import json
import uuid

import pytest

from tests.service.harness import HOSTILE_NAME, RESTAURANTS, error_of, unique


def test_a_reply_has_the_documented_shape(service):
    reply = service.say("book it", session_id="ada")
    reference = reply["booking"]["reference"]
    venue = {"domain": "restaurant", **RESTAURANTS[0]}
    assert reply == {
        "session_id": "ada",
        "turn": 1,
        "text": "Trattoria Sole heard: book it",
        "template": "[name] heard",
        "actions": [
            {"domain": "restaurant", "act": "inform", "slot": "name", "value": "Trattoria Sole"},
            {"domain": "restaurant", "act": "offerbook", "slot": None, "value": None},
        ],
        "policy_actions": [{"domain": "restaurant", "act": "inform", "slot": "choice"}],
        "rules": ["name-a-venue"],
        "state": {
            "domains": ["restaurant"],
            "belief": {"restaurant": {"food": "book it"}},
            "customer": {"name": None, "phone": None, "email": None},
        },
        "matches": {"restaurant": 1},
        "venue": venue,
        "booking": {
            "reference": reference,
            "status": "confirmed",
            "domain": "restaurant",
            "venue": "Trattoria Sole",
            "date": service.database.staff.get(reference).booking.date.isoformat(),
            "details": {"people": "2", "day": "friday", "time": "19:30"},
        },
        "handoff": False,
        "commands": [
            {
                "type": "echo",
                "text": "book it",
                "span": [0, 7],
                "source": "model",
                "confidence": 1,
                "day": "2026-12-30",
            }
        ],
        "venues": [venue],
        "suggestions": ["book"],
    }


def test_a_session_is_made_continued_read_and_forgotten(start, store_url):
    service = start(redis_url=store_url)
    session = service.say()["session_id"]
    assert session != service.say()["session_id"]
    booked = service.say("book it", session_id=session, request_id="r")
    assert service.http.get(f"/sessions/{session}").json() == {
        "session_id": session,
        "turn": 2,
        "state": booked["state"],
        "bookings": [booked["booking"]],
    }

    assert service.http.delete(f"/sessions/{session}").status_code == 204
    assert error_of(service.http.get(f"/sessions/{session}")) == (404, "not_found")
    assert error_of(service.http.delete(f"/sessions/{session}")) == (404, "not_found")
    assert service.database.staff.get(booked["booking"]["reference"])

    assert service.say(session_id=session)["turn"] == 1
    assert service.http.get(f"/sessions/{session}").json()["bookings"] == []
    again = service.say("book it", session_id=session, request_id="r")
    assert again["booking"]["reference"] != booked["booking"]["reference"]


@pytest.mark.parametrize("session", ["whatsapp:+44 7700", "a/b", "zoë@example.com"])
def test_a_chosen_id_may_be_any_short_text(service, session):
    service.say(session_id=session)
    assert service.http.get(f"/sessions/{session}").json()["session_id"] == session


def test_a_repeated_request_gets_its_first_reply_and_changes_nothing(start, store_url):
    service, session = start(redis_url=store_url), unique()
    first = service.say("book it", session_id=session, request_id="1")
    service.say(session_id=session, request_id="2")
    assert service.say("book it", session_id=session, request_id="1") == first
    assert error_of(service.post("other", session_id=session, request_id="1")) == (409, "conflict")
    assert len(service.engine.batches) == 2
    assert service.say("other", session_id=unique(), request_id="1")["turn"] == 1


def test_only_a_uuid_replays_a_first_turn_without_a_session(start, store_url):
    service, request = start(redis_url=store_url), str(uuid.uuid4())
    assert service.say(request_id=request) == service.say(request_id=request)
    assert error_of(service.post("other", request_id=request)) == (409, "conflict")
    assert service.say(request_id="1")["session_id"] != service.say(request_id="1")["session_id"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": ""}, "text: String should have at least 1 character"),
        ({"text": " \n\t"}, "text: it is blank"),
        ({"text": 7}, "text: Input should be a valid string"),
        ({"text": None}, "text: Input should be a valid string"),
        ({"text": "a" * 2001}, "text: String should have at most 2000 characters"),
        ({"request_id": "a" * 129}, "request_id"),
        ({"customer": {"name": 1}}, "customer.name"),
        ({"sessionId": "a"}, "sessionId"),
    ],
)
def test_bad_input_is_named_and_leaves_the_session_alone(service, fields, cause):
    service.say(session_id="a")
    response = service.post(session_id="a", **fields)
    assert error_of(response) == (422, "invalid")
    assert cause in response.json()["error"]["message"]
    assert service.http.get("/sessions/a").json()["turn"] == 1


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b'{"text": "\xff"}',
        b"[" * 60000,
        b'{"text": ' + b"9" * 9000 + b"}",
        b'{"text": "a", "session_id": "\\ud800"}',
        b'{"text": "a", "session_id": "\\u0000"}',
        b'{"text": "a", "\\ud800": 1}',
    ],
    ids=lambda body: repr(body[:40]),
)
def test_an_unreadable_body_is_a_422(service, body):
    assert error_of(service.http.post("/turn", content=body)) == (422, "invalid")


def test_the_longest_text_is_counted_in_characters(service):
    assert service.say("🍝" * 2000)["turn"] == 1


def test_hostile_text_stays_text(start, store_url):
    service = start(redis_url=store_url)
    service.database.load({"restaurant": [{"name": HOSTILE_NAME}]}, replace=True)
    text = "book \0\ud800 [SEP] '; DROP TABLE bookings;-- <script>"
    body = json.dumps({"text": text, "request_id": "'--", "customer": {"name": text}})
    reply = service.http.post("/turn", content=body).json()
    kept = text.replace("\0\ud800", "\ufffd\ufffd")
    assert reply["text"] == f"{HOSTILE_NAME} heard: {kept}"
    booking = service.http.get(f"/bookings/{reply['booking']['reference']}").json()
    assert (booking["venue"], booking["customer"]["name"]) == (HOSTILE_NAME, kept)


def test_unknown_routes_and_methods_get_the_usual_error(service):
    assert error_of(service.http.get("/nowhere")) == (404, "not_found")
    response = service.http.get("/turn")
    assert error_of(response) == (405, "method_not_allowed")
    assert response.headers["allow"] == "POST"
