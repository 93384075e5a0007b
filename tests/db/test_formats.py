"""A database written by an earlier DORA still opens.

A file in `fixtures` is never written again. A new migration adds one beside it, of the same town.
"""

import datetime as dt
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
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
from tests.db.stores import admin_connection

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def restore(request, tmp_path):
    """Gives the URL of a fixture's copy: SQLite's own file, or PostgreSQL's dump."""

    def restore(name):
        if name.endswith(".sqlite"):
            return f"sqlite:///{shutil.copyfile(FIXTURES / name, tmp_path / 'old.db')}"
        url = request.getfixturevalue("postgres_url")
        with admin_connection(url) as connection:
            connection.execute((FIXTURES / name).read_bytes())
        return url

    return restore


@pytest.fixture(params=sorted(path.name for path in FIXTURES.glob("format-*")))
def old(request, restore):
    with closing(Database(restore(request.param))) as database:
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
    assert old.catalogue.venue(1).facts == {
        **{"name": "Café Zoë", "food": "Crêpes", "area": "Old Town", "pricerange": "cheap"},
        **{"phone": "01632 960101", "capacity": "6", "opens": "12:00", "closes": "23:00"},
    }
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


def test_a_retired_venue_comes_back_under_its_old_number(old):
    old.load({"restaurant": [{"name": "Closed Kitchen"}]})
    assert [venue.id for venue in find(old, "restaurant", name="closed kitchen")] == [3]


_KILLED_HALFWAY = """
import os, signal, sys
from dora.db.database import Database
from dora.db.migrations.format2 import faq
faq.upgrade = lambda: os.kill(os.getpid(), signal.SIGKILL)  # the venues and bookings are done
Database(sys.argv[1])
"""


def every_row(url):
    engine = sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.connect() as connection:
        names = sa.inspect(connection).get_table_names()
        rows = {n: connection.exec_driver_sql(f"SELECT * FROM {n}").all() for n in names}
    engine.dispose()
    return rows


@pytest.mark.parametrize("name", ["format-0001.sqlite", "format-0001.sql"])
def test_a_migration_that_is_killed_halfway_changes_nothing_and_runs_again(restore, name):
    url = restore(name)
    before = every_row(url)
    killed = subprocess.run([sys.executable, "-c", _KILLED_HALFWAY, url])
    assert killed.returncode == -signal.SIGKILL
    assert every_row(url) == before

    with closing(Database(url)) as database:
        assert labels(database, "restaurant") == ["Café Zoë", "Jade Heron"]
        assert database.staff.get("JY6NRFGR").booking.venue == "Wren House"


def test_a_newer_format_is_refused(tmp_path):
    copy = shutil.copyfile(FIXTURES / "format-0001.sqlite", tmp_path / "new.db")
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    with pytest.raises(DoraError, match=r"has format 9999.*upgrade DORA"):
        Database(f"sqlite:///{copy}")
