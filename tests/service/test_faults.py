import os

import pytest

from scripts.faults import drill, webhooks
from scripts.faults.audit import audit
from scripts.faults.guests import Visit
from scripts.faults.processes import missing_programs
from scripts.faults.receiver import Arrival

BOOKING = {"reference": "A", "status": "confirmed"}
ROW = {**BOOKING, "customer": {"name": "guest"}}
REPLY = {"turn": 1, "booking": BOOKING}
CREATED, CANCELLED = (
    {"type": f"booking.{name}", "data": BOOKING} for name in ("created", "cancelled")
)

needs_servers = pytest.mark.skipif(
    not os.environ.get("DORA_TEST_POSTGRES_URL") or bool(missing_programs()),
    reason="it needs DORA_TEST_POSTGRES_URL, and the programs of Redis and PostgreSQL",
)


@pytest.mark.usefixtures("redis_url")
@needs_servers
def test_nothing_is_lost_when_a_replica_and_both_stores_are_killed():
    report = drill.run(conversations=48, rounds=1)
    assert report.faults == {"Replica": 1, "Redis": 1, "Postgres": 1}
    assert report.losses == dict.fromkeys(report.losses, 0)
    assert report.outages_not_reported == 0
    assert report.asked.keys() == {"book", "change", "cancel", "undo"}
    assert all(report.granted[write] > count / 2 for write, count in report.asked.items())


@pytest.mark.usefixtures("redis_url")
@needs_servers
def test_every_event_arrives_after_the_receiver_was_down_and_replicas_were_killed():
    report = webhooks.run(bookings=24)
    assert (report.bookings, report.events) == (24, 44)
    assert report.losses == dict.fromkeys(report.losses, 0)


@pytest.mark.parametrize(
    ("copies", "rows", "stored_turn", "found"),
    [
        ([REPLY, REPLY], [ROW], 1, set()),
        ([REPLY], [], 1, {"missing_bookings"}),
        ([REPLY], [{**ROW, "status": "cancelled"}], 1, {"missing_bookings"}),
        ([REPLY], [ROW, {**ROW, "reference": "B"}], 1, {"doubled_bookings", "bookings_never_said"}),
        ([REPLY], [ROW], 0, {"sessions_with_lost_or_doubled_turns"}),
        ([REPLY], [ROW], 2, {"sessions_with_lost_or_doubled_turns"}),
        ([REPLY, {**REPLY, "turn": 2}], [ROW], 1, {"repeats_answered_differently"}),
    ],
)
def test_the_audit_notices_each_kind_of_loss(copies, rows, stored_turn, found):
    losses = audit([Visit("guest", "id", [copies])], rows, {"id": stored_turn}, {"A": [ROW]})
    assert {kind for kind, count in losses.items() if count} == found


@pytest.mark.parametrize("kept", [[], [ROW, ROW], [{**ROW, "status": "cancelled"}]])
def test_the_audit_notices_a_version_that_was_lost_or_doubled(kept):
    losses = audit([Visit("guest", "id", [[REPLY]])], [ROW], {"id": 1}, {"A": kept})
    assert [kind for kind in losses if losses[kind]] == ["bookings_with_lost_or_doubled_versions"]


@pytest.mark.parametrize(
    ("arrivals", "found"),
    [
        ([("1", CREATED), ("1", CREATED), ("2", CANCELLED)], set()),
        ([("1", CREATED)], {"missing_events"}),
        ([("1", CREATED), ("3", CREATED), ("2", CANCELLED)], {"events_with_several_ids"}),
        ([("1", CREATED), ("1", CANCELLED)], {"ids_with_several_events"}),
        ([("2", CANCELLED), ("1", CREATED)], {"bookings_out_of_order"}),
        ([("1", CREATED), ("2", None)], {"missing_events", "bad_signatures"}),
        (
            [("1", CREATED), ("2", CREATED | {"type": "x"})],
            {"missing_events", "events_never_written"},
        ),
    ],
)
def test_the_webhooks_audit_notices_each_kind_of_loss(arrivals, found):
    told = {"A": [(event["type"], BOOKING) for event in (CREATED, CANCELLED)]}
    losses = webhooks.audit(told, [Arrival(*arrival) for arrival in arrivals])
    assert {kind for kind, count in losses.items() if count} == found
