"""Replicas at the same moment. Each has its own pool, so only SQL keeps them in step."""

import subprocess
import sys

import pytest

from dora.db.importing import merge
from dora.dialogue.bookings import Booking, Origin, Refusal
from dora.dialogue.desk import holds
from tests.db.cases import add, find, labels, retried, slowed, table, together


@pytest.fixture
def ledgers(database, replica, monkeypatch):
    """Eight ledgers that dawdle between counting the seats and taking them."""
    monkeypatch.setattr(holds, "refusal", slowed(holds.refusal))
    return [database.ledger, replica().ledger] * 4


def test_racing_sessions_fill_a_venue_and_no_more(database, ledgers):
    venue = add(database, capacity="6", opens="18:00", closes="23:00")
    times = ("19:00", "19:30", "20:00", "17:59")

    outcomes = together(
        8, lambda n: retried(ledgers[n].book, table(venue, 2, times[n // 2]), Origin(f"c{n}", 1))
    )
    made = {outcome.reference for outcome in outcomes if isinstance(outcome, Booking)}
    assert (len(made), outcomes.count(Refusal.FULL), outcomes[6:]) == (3, 3, [Refusal.CLOSED] * 2)
    assert {record.booking.reference for record in database.staff.since(None)[0]} == made


def test_racing_changes_cannot_overfill_the_venue_that_they_move_to(database, ledgers):
    roomy, small = add(database), add(database, name="Small", capacity="4")
    made = [database.ledger.book(table(roomy), Origin(f"c{n}", 1)).reference for n in range(8)]

    together(8, lambda n: retried(ledgers[n].change, made[n], table(small), Origin(f"c{n}", 2)))
    venues = [database.staff.get(reference).booking.venue for reference in made]
    assert sorted(venues) == ["Copper Ladle"] * 6 + ["Small"] * 2


@pytest.mark.parametrize("venue_count", [1, 4])
def test_one_request_sent_many_times_at_once_books_once(database, ledgers, venue_count):
    venues = [add(database, name=f"Inn {number}") for number in range(venue_count)]

    outcomes = together(
        8, lambda n: retried(ledgers[n].book, table(venues[n % venue_count]), Origin("c", 1, "r"))
    )
    assert outcomes == list(database.ledger.bookings("c")) * 8


def test_a_change_never_revives_a_booking_that_staff_cancel_meanwhile(database, ledgers):
    venue = add(database)
    reference = database.ledger.book(table(venue), Origin("c", 0)).reference

    def act(n):
        if n == 4:
            return retried(database.staff.cancel, reference)
        return retried(ledgers[n].change, reference, table(venue, n + 1), Origin("c", n + 1))

    cancelled = together(8, act)[4].booking
    assert cancelled.status == "cancelled"
    assert database.ledger.bookings("c") == (cancelled,)


def test_imports_at_the_same_time_all_arrive(database, replica):
    replicas = [replica() for _ in range(4)]
    together(4, lambda n: replicas[n].load({"hotel": [{"name": f"Inn {n}"}, {"name": "Both"}]}))
    assert sorted(labels(database, "hotel")) == ["Both", "Inn 0", "Inn 1", "Inn 2", "Inn 3"]


def test_searches_go_on_with_the_old_rows_during_an_import(database, replica, monkeypatch):
    add(database, name="Old")
    other, publish, seen = replica(), merge._publish, []

    def look_meanwhile(*args):
        publish(*args)
        seen.append(labels(other, "restaurant"))

    monkeypatch.setattr(merge, "_publish", look_meanwhile)
    database.load({"restaurant": [{"name": "New"}]}, replace=True)
    assert (seen, labels(other, "restaurant")) == ([["Old"]], ["New"])


_START = """
import sys
from dora.db.database import Database
print("ready", flush=True)
sys.stdin.read()
database = Database(sys.argv[1])
database.seed()
print(database.catalogue._status()[0])
"""


def test_replicas_that_start_together_migrate_and_seed_once(url, replica):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    starts = [subprocess.Popen([sys.executable, "-c", _START, url], **pipes) for _ in range(3)]
    assert [start.stdout.readline() for start in starts] == ["ready\n"] * 3
    for start in starts:
        start.stdin.close()
    revisions = set()
    for start in starts:
        with start:
            revisions.add(start.stdout.read())

    assert [start.returncode for start in starts] == [0, 0, 0]
    assert len(revisions) == 1  # each seeding would write its own
    assert len(find(replica(), "police")) == 1
