"""The database as the rest of DORA sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import sqlalchemy as sa

from dora.db.catalogue import SqlCatalogue
from dora.db.faq import FaqStore
from dora.db.importing import merge
from dora.db.importing.rows import Table, clean
from dora.db.importing.sheets import from_records
from dora.db.ledger import SqlLedger
from dora.db.migrations import migrate
from dora.db.staff import Staff
from dora.db.store import Store
from dora.db.tables.catalogue import catalogue
from dora.dialogue.faq import Encoder
from dora.errors import DoraError, StoreUnavailableError

_SAMPLE = Path(__file__).parent / "sample"
_URL_FORMS = "use sqlite:///path/to/dora.db or postgresql://user:password@host/database"

Records = Mapping[str, Sequence[Mapping[str, str]]]


class Database:
    """Opens a database and migrates it. Safe to share between threads."""

    def __init__(self, url: str, *, encoder: Encoder | None = None) -> None:
        address = _parse(url)
        self._store = _open(address)
        try:
            migrate(self._store)
        except StoreUnavailableError as error:
            self._store.close()
            raise StoreUnavailableError(_cannot("open", address, error)) from None
        except sa.exc.DBAPIError as error:
            self._store.close()
            raise DoraError(_cannot("open", address, error)) from None
        except DoraError:
            self._store.close()
            raise
        self._address = address
        self.catalogue = SqlCatalogue(self._store)
        self.ledger = SqlLedger(self._store)
        self.staff = Staff(self._store)
        self.faq = FaqStore(self._store, encoder)
        self.faq.embed_missing()

    @classmethod
    def in_memory(cls, tables: Records | None = None, *, encoder: Encoder | None = None) -> Self:
        """A scratch database that holds `tables`, or nothing."""
        database = cls("sqlite://", encoder=encoder)
        if tables:
            database.load(tables)
        return database

    def seed(self) -> None:
        """Fill the catalogue with the sample town, unless it has ever held a venue."""
        if self._store.read(merge.is_empty):
            from dora.db.importing.files import read_sheets

            tables = clean(s for path in sorted(_SAMPLE.glob("*.csv")) for s in read_sheets(path))
            self._store.maintain(lambda connection: merge.seed(connection, tables))
        self.catalogue.refresh()

    def load(self, tables: Records, *, replace: bool = False) -> Mapping[str, merge.Changes]:
        """Import each domain's rows, as if they came from a file."""
        sheets = (from_records(name, rows, domain=name) for name, rows in tables.items() if rows)
        return self.store_tables(clean(sheets), replace=replace)

    def store_tables(
        self, tables: Sequence[Table], *, replace: bool = False
    ) -> Mapping[str, merge.Changes]:
        """Store cleaned tables, all or nothing. `replace` retires their domains' other rows."""
        try:
            changes = self._store.maintain(lambda c: merge.merge(c, tables, replace=replace))
        except StoreUnavailableError as error:  # a full disk, too
            raise StoreUnavailableError(_cannot("write to", self._address, error)) from None
        except sa.exc.DBAPIError as error:  # a role or a server that may only read
            raise DoraError(_cannot("write to", self._address, error)) from None
        self.catalogue.refresh()
        return changes

    def ping(self) -> None:
        """Raise StoreUnavailableError unless the database answers."""
        self._store.read(lambda connection: connection.scalar(sa.select(catalogue.c.id)))

    def close(self) -> None:
        self._store.close()


def _parse(url: str) -> sa.URL:
    # No message repeats the text: where it cannot be parsed, any part may be the password.
    try:
        address = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise DoraError(f"the database URL cannot be read; {_URL_FORMS}") from None
    if address.password and "@" in f"{address.host}{address.database}":
        raise DoraError("the database URL has an @ in its password; write it as %40")
    return address


def _open(address: sa.URL) -> Store:
    if address.drivername in ("sqlite", "sqlite+pysqlite"):
        from dora.db.sqlite import SqliteStore

        if address.host or address.username or address.port:
            raise DoraError(f"a SQLite URL has three slashes before its path; {_URL_FORMS}")
        return SqliteStore(address)
    if address.get_backend_name() in ("postgresql", "postgres"):
        from dora.db.postgres import PostgresStore

        try:
            return PostgresStore(address)
        except sa.exc.ArgumentError:
            raise DoraError(f"the database URL cannot be read; {_URL_FORMS}") from None
    raise DoraError(f"the database URL is not for SQLite or PostgreSQL; {_URL_FORMS}")


def _cannot(verb: str, address: sa.URL, error: BaseException) -> str:
    error = error.__cause__ or error
    cause = str(getattr(error, "orig", error)).partition("\n")[0]
    if address.password:
        cause = cause.replace(address.password, "***")
    shown = address.set(query={}).render_as_string(hide_password=True)
    return f"cannot {verb} the database {shown}: {cause}; check DORA_DATABASE_URL"
