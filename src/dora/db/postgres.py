"""PostgreSQL through psycopg, with deadlines that also hold when the server hangs."""

import threading
import time
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

import psycopg
import sqlalchemy as sa

from dora.db.store import PATIENCE, SHORT_PATIENCE, Store, is_hurried
from dora.errors import DoraError

_POOL_SIZE = 6  # a worker's threads: the engine, three for routes, the probe and the background

_MAINTENANCE_LOCK = int.from_bytes(b"dora")

# The level is named because the capacity check must see what committed while it awaited its lock.
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
# A replica that freezes in mid-booking must not keep its venue locked.
_BEGIN_SHORT = (
    f"{_BEGIN}; SET LOCAL lock_timeout = '1s'; SET LOCAL idle_in_transaction_session_timeout = '5s'"
)
_BEGIN_HURRIED = f"{_BEGIN_SHORT}; SET LOCAL lock_timeout = '{SHORT_PATIENCE}s'"
_BEGIN_ALONE = f"{_BEGIN}; SELECT pg_advisory_xact_lock({_MAINTENANCE_LOCK})"


class PostgresStore(Store):
    def __init__(self, url: sa.URL) -> None:
        engine = sa.create_engine(
            url.set(drivername="postgresql+psycopg").difference_update_query(["pool_size"]),
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            # Behind PgBouncer, the next statement may reach a server that never prepared it.
            connect_args={"prepare_threshold": None},
            pool_size=_pool_size(url),
            max_overflow=0,
            pool_timeout=PATIENCE / 2,  # connecting may follow, and take a whole PATIENCE
            pool_use_lifo=True,
            use_native_hstore=False,
        )
        sa.event.listen(engine, "do_connect", _connect)
        super().__init__(engine)

    def _begin(self, connection: sa.Connection, *, alone: bool) -> None:
        short = _BEGIN_HURRIED if is_hurried.get() else _BEGIN_SHORT
        connection.exec_driver_sql(_BEGIN_ALONE if alone else short)

    @contextmanager
    def _patient(self, connection: sa.Connection, seconds: float) -> Iterator[None]:
        driver: Any = connection.connection.driver_connection
        driver.patience = seconds
        try:
            yield
        finally:
            driver.patience = PATIENCE


def _pool_size(url: sa.URL) -> int:
    size = str(url.query.get("pool_size", _POOL_SIZE))
    if not size.isdecimal() or len(size) > 4 or int(size) == 0:
        raise DoraError("the database URL's pool_size is not valid; use a number from 1 to 9999")
    return int(size)


class _NoAnswerError(psycopg.OperationalError, TimeoutError):
    pass


class _Connection(psycopg.Connection[Any]):
    """Gives up on a silent server. `statement_timeout` cannot: it is the server that keeps it."""

    patience = PATIENCE

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        return super().wait(self._until_deadline(gen), *args, **kwargs)

    def _until_deadline(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        deadline = time.monotonic() + self.patience
        try:
            wanted = next(steps)
            while True:
                ready = yield wanted  # psycopg wakes us ten times a second, ready or not
                if not ready and time.monotonic() > deadline:
                    self.pgconn.finish()
                    raise _NoAnswerError("the server did not answer in time")
                wanted = steps.send(ready)
        except StopIteration as end:
            return end.value


def _connect(_dialect: object, _record: object, args: Any, options: dict[str, Any]) -> _Connection:
    """Connect on a thread, since libpq waits at least two seconds, and for a name without limit."""
    outcome: Future[_Connection] = Future()

    def attempt() -> None:
        try:
            outcome.set_result(_Connection.connect(*args, **{"connect_timeout": 2, **options}))
        except Exception as error:  # raised again by the thread that waits
            outcome.set_exception(error)

    def close_late(late: Future[_Connection]) -> None:
        if late.exception() is None:
            late.result().close()

    threading.Thread(target=attempt, name="dora-connect", daemon=True).start()
    try:
        return outcome.result(PATIENCE)
    except TimeoutError:
        outcome.add_done_callback(close_late)
        raise _NoAnswerError("the server did not answer in time") from None
