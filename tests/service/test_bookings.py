import datetime as dt

import pytest

from tests.service.harness import error_of


def test_staff_see_the_customer_and_the_conversation_does_not(service):
    customer = {"name": "A. Guest", "phone": "01632 960999", "email": None}
    reply = service.say("book it", session_id="a", customer=customer)
    found = service.http.get(f"/bookings/{reply['booking']['reference']}").json()
    assert found.items() >= {**reply["booking"], "customer": customer}.items()
    assert "Guest" not in str(reply) + service.http.get("/sessions/a").text


def test_cancelling_shows_in_the_session_and_can_be_repeated(service):
    reference = service.say("book it", session_id="a")["booking"]["reference"]
    cancelled = service.http.post(f"/bookings/{reference}/cancel").json()
    assert cancelled["status"] == "cancelled"
    assert service.http.post(f"/bookings/{reference}/cancel").json() == cancelled
    assert service.http.get("/sessions/a").json()["bookings"][0]["status"] == "cancelled"


def test_an_unknown_reference_is_a_404(service):
    assert error_of(service.http.get("/bookings/NOTHING")) == (404, "not_found")
    assert error_of(service.http.post("/bookings/NOTHING/cancel")) == (404, "not_found")


def test_pages_hold_every_booking_once(service):
    made = [service.say("book it")["booking"]["reference"] for _ in range(3)]
    query = {"since": "2000-01-01", "limit": 2}
    first = service.http.get("/bookings", params=query).json()
    last = service.http.get("/bookings", params={**query, "cursor": first["next_cursor"]}).json()
    assert [row["reference"] for row in first["bookings"] + last["bookings"]] == made
    assert last["next_cursor"] is None


@pytest.mark.parametrize(("timezone", "count"), [("Asia/Tokyo", 1), ("America/Lima", 0)])
def test_a_time_without_an_offset_is_local(start, timezone, count):
    service = start(timezone=timezone)
    service.say("book it")
    since = dt.datetime.now(dt.UTC).replace(tzinfo=None).isoformat()
    assert len(service.http.get("/bookings", params={"since": since}).json()["bookings"]) == count


@pytest.mark.parametrize("query", ["since=yesterday", "cursor=nonsense", "limit=0"])
def test_a_bad_query_names_its_parameter(service, query):
    response = service.http.get(f"/bookings?{query}")
    assert error_of(response) == (422, "invalid")
    assert query.partition("=")[0] in response.json()["error"]["message"]
