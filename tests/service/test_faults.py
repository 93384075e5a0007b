import os

import pytest

from scripts.faults import drill
from scripts.faults.audit import audit
from scripts.faults.guests import Visit
from scripts.faults.processes import missing_programs

BOOKING = {"reference": "A", "status": "confirmed"}
ROW = {**BOOKING, "customer": {"name": "guest"}}
REPLY = {"turn": 1, "booking": BOOKING}


@pytest.mark.usefixtures("redis_url")
@pytest.mark.skipif(
    not os.environ.get("DORA_TEST_POSTGRES_URL") or bool(missing_programs()),
    reason="it needs DORA_TEST_POSTGRES_URL, and the programs of Redis and PostgreSQL",
)
def test_nothing_is_lost_when_a_replica_and_both_stores_are_killed():
    report = drill.run(conversations=96, rounds=1)
    assert report.faults == {"Replica": 1, "Redis": 1, "Postgres": 1}
    assert report.losses == dict.fromkeys(report.losses, 0)
    assert report.outages_not_reported == 0
    assert report.booked > report.conversations / 2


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
    losses = audit([Visit("guest", "id", [copies])], rows, {"guest": stored_turn})
    assert {kind for kind, count in losses.items() if count} == found
