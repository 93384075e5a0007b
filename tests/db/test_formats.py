"""A database written by an earlier DORA still opens.

A file in `fixtures` is never written again. A new migration adds one beside it, of the same town.
"""

import datetime as dt
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from dora.db.database import Database
from dora.db.importing.merge import Changes
from dora.db.migrations import VERSION_TABLE
from dora.db.tables import metadata
from dora.dialogue.bookings import Customer, Order, Origin, Refusal
from dora.dialogue.schema import DOMAINS
from dora.errors import DoraError
from tests.db.cases import FRIDAY, find, labels, table

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(params=sorted(path.name for path in FIXTURES.glob("*.sqlite")))
def old(request, tmp_path):
    copy = shutil.copyfile(FIXTURES / request.param, tmp_path / "old.db")
    with closing(Database(f"sqlite:///{copy}")) as database:
        yield database


def differences_from_the_tables(database):
    def compare(connection):
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return compare_metadata(context, metadata)

    return database._store.read(compare)


def test_the_migrations_make_exactly_todays_tables(database):
    assert differences_from_the_tables(database) == []


def test_an_old_database_ends_with_todays_tables(old):
    assert differences_from_the_tables(old) == []


def test_its_venues_are_still_found(old):
    old.seed()
    assert old.catalogue.sizes() == dict.fromkeys(DOMAINS, 1) | {"restaurant": 2, "train": 2}
    assert labels(old, "restaurant", food="crepes", area="old town") == ["Café Zoë"]
    assert labels(old, "restaurant", name="closed kitchen") == []
    assert labels(old, "hotel", stars="4", parking="yes") == ["Wren House"]
    assert labels(old, "train", departure="marlow", day="friday", leave="10:00") == ["T2"]
    assert labels(old, "train", departure="marlow", day="friday", arrive="10:00") == ["T1"]


def test_its_bookings_are_still_known_and_hold_their_places(old):
    record = old.staff.get("YN83X2FF")
    assert (record.booking.venue, record.booking.date) == ("Café Zoë", FRIDAY)
    assert record.booking.details == {"people": "4", "day": "friday", "time": "19:00"}
    assert record.customer == Customer("A Guest", "01632 960999", "guest@example.org")
    assert [b.status for b in old.ledger.bookings("first")] == ["confirmed", "cancelled"]

    (cafe,), (hotel,) = find(old, "restaurant", name="cafe zoe"), find(old, "hotel")
    assert old.ledger.check(table(cafe, 2, "20:00")) is None
    assert old.ledger.check(table(cafe, 3, "20:00")) is Refusal.FULL
    second_night = Order(hotel, FRIDAY + dt.timedelta(days=1), {"people": "1", "stay": "1"})
    assert old.ledger.check(second_night) is Refusal.FULL


def test_a_request_from_before_is_not_booked_twice(old):
    (cafe,) = find(old, "restaurant", name="cafe zoe")
    assert old.ledger.book(table(cafe, 4), Origin("first", 9, "request-1")).reference == "YN83X2FF"
    assert old.ledger.recorded(Origin("first", 6))[0] == "cancel"


def test_an_import_still_recognises_its_venues(old):
    changes = old.load({"restaurant": [{"name": "Café Zoë", "capacity": "8"}]})
    assert changes == {"restaurant": Changes(added=0, updated=1, unchanged=0, retired=0)}


def test_a_newer_format_is_refused(tmp_path):
    copy = shutil.copyfile(FIXTURES / "format-0001.sqlite", tmp_path / "new.db")
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    with pytest.raises(DoraError, match=r"has format 9999.*upgrade DORA"):
        Database(f"sqlite:///{copy}")
