"""Connections and transactions, alike on SQLite and PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

import sqlalchemy as sa

from dora.db.prepared import Prepared
from dora.errors import StoreUnavailableError

T = TypeVar("T")
Work = Callable[[sa.Connection], T]

PATIENCE = 1.2
"""Seconds that a turn waits for a connection, a lock or an answer, so that a 503 comes quickly."""

LONG_PATIENCE = 600.0
"""Seconds that a migration or an import waits, perhaps behind another one."""

SHORT_PATIENCE = 0.05
"""Seconds that a hurried write waits for a lock."""

is_hurried = ContextVar("is_hurried", default=False)


@contextmanager
def hurried() -> Iterator[None]:
    """Make this thread's writes give up on a lock almost at once."""
    token = is_hurried.set(True)
    try:
        yield
    finally:
        is_hurried.reset(token)


class Store(ABC):
    """Runs work on a pooled connection. Work may run twice, so it must be safe to repeat.

    The engine is in autocommit mode: a read then costs one round trip, and a write says itself
    how its transaction begins.
    """

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def read(self, work: Work[T], *, patience: float = PATIENCE) -> T:
        def patiently(connection: sa.Connection) -> T:
            with self._patient(connection, patience):
                return work(connection)

        return self._run(work if patience == PATIENCE else patiently)

    def rows(self, query: Prepared, parameters: Mapping[str, object]) -> Sequence[Any]:
        return self._run(lambda connection: query.rows(connection, parameters))

    def write(self, work: Work[T]) -> T:
        """Run a short transaction, which takes its own row locks."""
        return self._run(lambda connection: self._transact(connection, work, alone=False))

    def maintain(self, work: Work[T]) -> T:
        """Run a long transaction, after any other such transaction on any replica."""
        return self.read(
            lambda connection: self._transact(connection, work, alone=True), patience=LONG_PATIENCE
        )

    def close(self) -> None:
        self._engine.dispose()

    def _transact(self, connection: sa.Connection, work: Work[T], *, alone: bool) -> T:
        with connection.begin():
            self._begin(connection, alone=alone)
            return work(connection)

    def _run(self, work: Work[T], *, again: bool = True) -> T:
        try:
            with self._engine.connect() as connection:
                return work(connection)
        except sa.exc.DBAPIError as error:
            # After the server restarts, the pool is stale. The failure has just emptied it.
            if again and error.connection_invalidated and not isinstance(error.orig, TimeoutError):
                return self._run(work, again=False)
            if error.connection_invalidated or isinstance(error, sa.exc.OperationalError):
                raise StoreUnavailableError("the database did not answer; try again") from error
            raise
        except sa.exc.TimeoutError as error:
            raise StoreUnavailableError("the database is busy; try again") from error

    @abstractmethod
    def _begin(self, connection: sa.Connection, *, alone: bool) -> None: ...

    @abstractmethod
    def _patient(self, connection: sa.Connection, seconds: float) -> AbstractContextManager[None]:
        """Let the connection wait for longer than `PATIENCE`."""
