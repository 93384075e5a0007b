import json

import pytest

from tests.service.harness import error_of

WEBHOOK = "/webhooks/rest/webhook"
HELLO = {"sender": "ada", "message": "hello"}


def test_rasa_clients_share_a_session_with_turn(service):
    sent = {"sender": 17, "message": "hello", "metadata": {"channel": "web"}}
    answer = {"recipient_id": "17", "text": "Trattoria Sole heard: hello"}
    assert service.http.post(WEBHOOK, json=sent).json() == [answer]
    assert json.loads(service.http.post(f"{WEBHOOK}?stream=true", json=sent).text) == answer
    assert service.say(session_id="17")["turn"] == 3
    assert service.http.get("/webhooks/rest/").json() == {"status": "ok"}
    assert error_of(service.http.post(WEBHOOK, json={"message": "hello"})) == (422, "invalid")


def test_a_public_sender_reaches_no_other_callers_session(start):
    service = start(api_keys="key", public_chat=True, public_webhook=True)
    made = service.say()["session_id"]
    service.http.post(WEBHOOK, json=HELLO, headers={"Authorization": "Bearer key"})
    for sender in ("ada", made, "ada"):
        (reply,) = service.http.post(WEBHOOK, json={**HELLO, "sender": sender}).json()
        assert reply["recipient_id"] == sender
    assert [turn.state.turn for (turn,) in service.engine.batches] == [0, 0, 0, 0, 1]


def test_a_public_webhook_opens_nothing_else_and_refuses_a_wrong_key(start):
    service = start(api_keys="key", public_webhook=True)
    assert error_of(service.post()) == (401, "unauthorized")
    wrong = service.http.post(WEBHOOK, json=HELLO, headers={"Authorization": "Bearer old"})
    assert error_of(wrong) == (401, "unauthorized")


@pytest.mark.parametrize(
    ("message", "status", "sender"),
    [(" ", 422, "ada"), ("bug", 500, "ada"), ("a" * 70000, 413, "")],
    ids=["blank", "bug", "large"],
)
def test_a_public_caller_gets_an_error_as_a_list(start, message, status, sender):
    response = start(public_webhook=True).http.post(WEBHOOK, json={**HELLO, "message": message})
    (reply,) = response.json()
    assert (response.status_code, reply["recipient_id"]) == (status, sender)
    assert reply["text"].startswith("Sorry")
    assert reply["error"]["code"]


def test_a_browser_gets_an_error_as_a_list_that_it_may_read(start):
    service = start(rate_limit=1, cors_origins="https://shop.example")
    service.http.headers["Origin"] = "https://shop.example"
    service.http.post(WEBHOOK, json=HELLO).raise_for_status()
    refused = service.http.post(WEBHOOK, json=HELLO)
    assert (refused.status_code, refused.json()[0]["error"]["code"]) == (429, "rate_limited")
    assert {"retry-after", "access-control-allow-origin"} <= refused.headers.keys()
