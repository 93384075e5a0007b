import datetime as dt
import os
import re
import socket
import subprocess
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import pytest

from dora.db.database import Database
from dora.dialogue.bookings import Origin
from scripts.faults.processes import Replica
from tests.db.stores import scratch_postgres
from tests.service.harness import FAKE_SERVE, HOSTILE_NAME, RESTAURANTS, wait_until
from tests.service.receiver import SECRET, Receiver


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def service(start, receiver):
    return start(webhook_url=receiver.url, webhook_secret=SECRET)


@pytest.fixture
def shared_url():
    admin = os.environ.get("DORA_TEST_POSTGRES_URL")
    with scratch_postgres(admin or pytest.skip("DORA_TEST_POSTGRES_URL is not set")) as url:
        yield url


def failures(service):
    return service.http.get("/deliveries").json()["failures"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_each_version_arrives_signed_in_order_as_staff_would_read_it(service, receiver):
    reference = service.say("book", customer={"name": HOSTILE_NAME})["booking"]["reference"]
    path = f"/bookings/{reference}"
    versions = [
        ("booking.created", service.http.get(path).json()),
        ("booking.changed", service.http.patch(path, json={"details": {"people": 3}}).json()),
        ("booking.cancelled", service.http.post(f"{path}/cancel").json()),
    ]
    wait_until(lambda: len(receiver.accepted) == 3)
    assert [event for _, event in receiver.accepted] == [
        {"type": kind, "timestamp": data["updated_at"], "data": data} for kind, data in versions
    ]
    assert len(set(receiver.seen)) == 3


def test_a_handoff_arrives_as_it_is_listed(service, receiver):
    service.database.ledger.leave_message(
        Origin("a", 1), kind="person", message="Call me", customer=None, reference=None
    )
    wait_until(lambda: receiver.accepted)
    ((_, event),) = receiver.accepted
    assert event["type"] == "handoff.requested"
    assert [event["data"]] == service.http.get("/handoffs").json()["handoffs"]


@pytest.mark.parametrize("status", [500, 307])
def test_a_failure_shows_to_staff_and_in_the_metrics_until_a_retry(service, receiver, status):
    receiver.status = status
    reference = service.say("book")["booking"]["reference"]
    wait_until(lambda: failures(service))
    (failure,) = failures(service)
    assert (failure["reference"], failure["cause"]) == (reference, f"HTTP {status}")
    assert re.search(r'attempts_total\{outcome="failed"\} [1-9]', service.http.get("/metrics").text)
    receiver.status = 200
    assert service.http.post("/deliveries/retry").status_code == 204
    clear = {"enabled": True, "waiting": 0, "failures": []}
    wait_until(lambda: service.http.get("/deliveries").json() == clear)
    assert set(receiver.seen) == {failure["id"]} == {receiver.accepted[0][0]}


def test_turns_are_answered_while_the_receiver_hangs(service, receiver):
    receiver.gate.clear()
    service.say("book")
    wait_until(lambda: receiver.seen)
    assert all(service.say("book")["booking"] for _ in range(12))
    assert receiver.accepted == []
    wait_until(lambda: "dora_webhooks_waiting 13.0" in service.http.get("/metrics").text)
    receiver.gate.set()
    wait_until(lambda: len(dict(receiver.accepted)) == 13)


def test_a_receiver_that_is_silent_or_gone_is_named_so(service, receiver, monkeypatch):
    monkeypatch.setattr("dora.service.webhooks.TIMEOUT", 0.2)
    receiver.gate.clear()
    service.say("book")
    wait_until(lambda: failures(service))
    assert failures(service)[0]["cause"].startswith("no answer in")
    receiver.__exit__()
    service.http.post("/deliveries/retry")
    wait_until(lambda: failures(service)[0]["cause"] == "could not connect")


def test_the_documented_receiver_takes_a_signed_event_and_no_other(start):
    page = (Path(__file__).parents[2] / "docs" / "webhooks.md").read_text("utf-8")
    (example,) = re.findall(r"^```python\n(.*?)^```", page, re.M | re.S)
    assert len(list(filter(None, example.splitlines()))) <= 10
    port = free_port()
    command = [sys.executable, "-u", "-c", example.replace("9000", str(port))]
    environment = {**os.environ, "DORA_WEBHOOK_SECRET": SECRET}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            with socket.socket() as probe:
                wait_until(lambda: probe.connect_ex(("127.0.0.1", port)) == 0)
            url = f"http://127.0.0.1:{port}"
            other = Database.in_memory({"restaurant": RESTAURANTS})
            stranger = start(database=other, webhook_url=url, webhook_secret="whsec_b3RoZXI=")
            stranger.say("book")
            wait_until(lambda: failures(stranger))
            service = start(webhook_url=url, webhook_secret=SECRET)
            reference = service.say("book")["booking"]["reference"]
            wait_until(lambda: '{outcome="delivered"} 1.0' in service.http.get("/metrics").text)
        finally:
            process.kill()
        (line,) = process.stdout
    assert "booking.created" in line
    assert reference in line


def test_every_event_of_500_bookings_outlives_an_outage_and_a_killed_replica(
    shared_url, receiver, start
):
    hook = {"webhook_url": receiver.url, "webhook_secret": SECRET}
    with closing(Database(shared_url)) as database:
        database.load({"restaurant": RESTAURANTS})
        references = [_book(database, number) for number in range(500)]
        for reference in references[::5]:
            database.staff.cancel(reference)
    receiver.status = 503
    receiver.gate.clear()
    settings = {f"DORA_{name.upper()}": value for name, value in hook.items()}
    with Replica({"DORA_DATABASE_URL": shared_url, **settings}, serve=FAKE_SERVE):
        wait_until(lambda: receiver.seen)  # so it is killed with attempts in its hands
    receiver.gate.set()
    service, _ = (start(database=Database(shared_url), **hook) for _ in range(2))
    wait_until(lambda: len(receiver.seen) > 50)
    receiver.status = 204
    wait_until(lambda: len(dict(receiver.accepted)) == 600, seconds=180)
    wait_until(lambda: service.http.get("/deliveries").json()["waiting"] == 0)

    told = defaultdict(list)
    for event in dict(receiver.accepted).values():
        told[event["data"]["reference"]].append(event["type"])
    assert told == {
        reference: ["booking.created", *["booking.cancelled"] * (number % 5 == 0)]
        for number, reference in enumerate(references)
    }
    assert set(receiver.seen) == dict(receiver.accepted).keys()


def _book(database, number):
    date, details = dt.date(2027, 2, 1) + dt.timedelta(number), {"people": "2", "time": "19:00"}
    return database.staff.add("restaurant", "Trattoria Sole", date, details).booking.reference
