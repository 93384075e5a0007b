import shutil
from contextlib import closing
from pathlib import Path

import pytest

from dora.db import events
from dora.db.database import Database
from dora.dialogue.bookings import Origin, Refusal
from tests.db.cases import FRIDAY

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-0001.sqlite"


@pytest.fixture
def old(tmp_path):
    with closing(Database(f"sqlite:///{shutil.copy(RELEASED, tmp_path)}")) as database:
        yield database


def test_an_upgrade_announces_nothing_until_a_booking_next_changes(old):
    assert not old.store.read(events.any_pending)
    old.ledger.cancel("YN83X2FF", Origin("later", 1))
    assert [event.type for event in old.store.write(events.take)] == ["booking.cancelled"]


def test_an_old_booking_is_the_version_that_an_undo_restores(old):
    record = old.staff.get("YN83X2FF")
    old.ledger.cancel("YN83X2FF", Origin("later", 1))
    restored = old.ledger.undo("YN83X2FF", Origin("later", 2))
    assert (restored.status, restored.details) == ("confirmed", record.booking.details)
    assert old.staff.get("YN83X2FF").customer == record.customer


def test_what_came_before_an_old_cancellation_is_not_known(old):
    cancelled = old.ledger.latest("first")
    assert cancelled.status == "cancelled"
    assert old.ledger.previous(cancelled.reference) is Refusal.NOTHING


def test_an_old_booking_is_found_in_every_new_way(old):
    record = old.staff.get("YN83X2FF")
    assert old.ledger.find_by_contact("a guest", "01632960999", since=FRIDAY) == (record.booking,)
    assert old.staff.search(date=FRIDAY, text="guest") == (record,)
    assert ("Café Zoë", 4) in [(each.venue, each.taken) for each in old.staff.occupancy(FRIDAY)]
    assert old.staff.forget(email="guest@example.org").bookings == 1
