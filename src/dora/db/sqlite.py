"""SQLite, where one writer at a time is all the locking that is needed."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa

from dora.db.store import LONG_PATIENCE, PATIENCE, SHORT_PATIENCE, Store, is_hurried
from dora.errors import DoraError


class SqliteStore(Store):
    def __init__(self, url: sa.URL) -> None:
        if url.database and url.database != ":memory:":
            url = url.set(database=str(_prepared(url.database)))
            pool = {"pool_size": 8, "max_overflow": -1}
        else:
            # The one connection is the database, so threads take turns with it.
            pool = {"pool_size": 1, "max_overflow": 0, "pool_timeout": int(LONG_PATIENCE)}
        engine = sa.create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            poolclass=sa.QueuePool,
            pool_use_lifo=True,
            connect_args={"check_same_thread": False, "timeout": PATIENCE},
            **pool,
        )
        sa.event.listen(engine, "connect", _configure)
        super().__init__(engine)

    def _begin(self, connection: sa.Connection, *, alone: bool) -> None:
        hurry = is_hurried.get() and not alone
        with self._patient(connection, SHORT_PATIENCE) if hurry else nullcontext():
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    @contextmanager
    def _patient(self, connection: sa.Connection, seconds: float) -> Iterator[None]:
        driver = connection.connection.cursor()
        driver.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
        try:
            yield
        finally:
            if not connection.invalidated:
                driver.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}")
                driver.close()


def _prepared(name: str) -> Path:
    path = Path(name).expanduser()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DoraError(
            f"cannot make the database's folder {path.parent}: {error.strerror}; "
            "set DORA_DATABASE_URL to a place that you can write to"
        ) from error
    return path


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # a reference once said survives a power cut
    # With a write-ahead log, searches go on during an import. The switch to it ignores the busy
    # timeout, and so fails at once when replicas start together on a new file.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return
