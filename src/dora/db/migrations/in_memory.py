"""An empty database in memory, migrated once in a process and then copied."""

import sqlite3
from contextlib import closing
from functools import cache
from typing import Any

import sqlalchemy as sa

from dora.db.migrations import migrate
from dora.db.sqlite import SqliteStore
from dora.db.store import Store


def fill(store: Store) -> None:
    with closing(sqlite3.connect(":memory:")) as empty:
        empty.deserialize(_empty())
        store.read(lambda connection: empty.backup(_driver(connection)))


@cache
def _empty() -> bytes:
    with closing(SqliteStore(sa.make_url("sqlite://"))) as store:
        migrate(store)
        return store.read(lambda connection: _driver(connection).serialize())


def _driver(connection: sa.Connection) -> Any:
    return connection.connection.driver_connection
