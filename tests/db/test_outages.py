"""A store that is down, silent or locked. The two seconds are a promise, not a speed."""

import socket
import sqlite3
import time
from contextlib import closing

import pytest
import sqlalchemy as sa

from dora.db.database import Database
from dora.dialogue.bookings import Origin
from dora.dialogue.venues import Query
from dora.errors import DoraError, StoreUnavailableError
from tests.db.cases import add, table, together
from tests.db.stores import Relay, admin_connection


def seconds_to_fail(call):
    start = time.monotonic()
    with pytest.raises(StoreUnavailableError):
        call()
    return time.monotonic() - start


@pytest.fixture
def relayed(postgres_url):
    address = sa.make_url(postgres_url)
    with closing(Relay(address.host, address.port or 5432)) as relay:
        url = address.set(host="127.0.0.1", port=relay.port).render_as_string(hide_password=False)
        with closing(Database(url)) as database:
            yield relay, database


@pytest.mark.parametrize("state", ["down", "silent"])
def test_every_call_fails_within_two_seconds_and_then_recovers_unaided(relayed, state):
    relay, database = relayed
    order = table(add(database))
    database.load({"hotel": [{"name": "Wren House"}]})  # so that no row has been read yet
    calls = [
        database.ping,
        database.catalogue.lexicon,
        lambda: database.catalogue.search(Query("restaurant")),
        lambda: database.ledger.book(order, Origin("c", 1)),
        lambda: database.ledger.bookings("c"),
        lambda: database.staff.get("BBBBBBBB"),
    ] * 4  # more than the pool holds

    relay.state = state
    assert max(together(len(calls), lambda n: seconds_to_fail(calls[n]))) < 2
    relay.state = "up"
    assert database.catalogue.search(Query("restaurant")).count == 1
    made = database.ledger.book(order, Origin("c", 1))
    assert database.ledger.bookings("c") == (made,)


def test_a_search_gives_up_on_a_connection_that_goes_silent(relayed):
    relay, database = relayed
    relay.state = "silent"
    assert seconds_to_fail(lambda: database.catalogue.search(Query("hotel"))) < 2


def test_a_restart_between_turns_goes_unnoticed(postgres_url):
    with closing(Database(postgres_url)) as database, admin_connection(postgres_url) as admin:
        order = table(add(database))
        for call in (
            lambda: database.catalogue.search(Query("restaurant")).count,
            lambda: database.ledger.book(order, Origin("c", 1)).venue_id,
        ):
            together(4, lambda _: database.ping())
            admin.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname ="
                " current_database() AND pid <> pg_backend_pid() AND backend_type LIKE 'client%'"
            )
            assert call() == 1


def test_a_lock_that_is_never_released_fails_the_booking_but_not_searches(database, url):
    order = table(add(database))
    if url.startswith("sqlite"):
        holder = sqlite3.connect(sa.make_url(url).database, isolation_level=None)
    else:
        holder = admin_connection(url)
    with closing(holder):
        holder.execute("BEGIN")
        holder.execute("UPDATE venues SET code = '1'")
        assert seconds_to_fail(lambda: database.ledger.book(order, Origin("c", 1))) < 2
        assert database.catalogue.search(Query("restaurant")).count == 1
    assert database.ledger.book(order, Origin("c", 1)).status == "confirmed"


@pytest.mark.parametrize("listens", [False, True])
def test_opening_a_dead_server_fails_in_one_line_without_the_password(listens):
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        if listens:
            dead.listen()
        url = f"postgresql://dora:s3cret@127.0.0.1:{dead.getsockname()[1]}/dora"
        with pytest.raises(StoreUnavailableError, match="check DORA_DATABASE_URL") as caught:
            Database(url)
    assert "s3cret" not in str(caught.value) and "\n" not in str(caught.value)


def test_importing_into_a_server_that_only_reads_names_the_cause(postgres_url):
    Database(postgres_url).close()
    options = {"options": "-c default_transaction_read_only=on"}
    url = sa.make_url(postgres_url).update_query_dict(options).render_as_string(False)
    with closing(Database(url)) as database, pytest.raises(DoraError, match="read-only"):
        add(database)
