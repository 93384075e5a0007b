"""The database as the rest of DORA sees it."""

import datetime as dt
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import sqlalchemy as sa

from dora.db import copying, kept
from dora.db.catalogue import SqlCatalogue
from dora.db.faq import FaqStore
from dora.db.importing import merge, storing
from dora.db.importing.rows import Table, clean
from dora.db.importing.sheets import Sheet, from_records
from dora.db.ledger import SqlLedger
from dora.db.migrations import in_memory, migrate
from dora.db.staff import Staff
from dora.db.store import Store
from dora.db.tables.catalogue import catalogue
from dora.dialogue.faq import Encoder
from dora.dialogue.schema import Assistant, Field, Schema
from dora.errors import DoraError, StoreUnavailableError

_SAMPLE = Path(__file__).parent / "sample"
_URL_FORMS = "use sqlite:///path/to/dora.db or postgresql://user:password@host/database"

Records = Mapping[str, Sequence[Mapping[str, str]]]


@dataclass(frozen=True, slots=True)
class Report:
    """What an import did, by domain."""

    changes: Mapping[str, merge.Changes]
    kept: Mapping[str, Sequence[Field]]  # the columns that became fields
    notes: Sequence[str]  # what was passed over, or is doubtful


class Database:
    """Opens a database and migrates it. Safe to share between threads."""

    def __init__(
        self,
        url: str,
        *,
        assistant: Assistant | None = None,
        encoder: Encoder | None = None,
        zone: dt.tzinfo | None = None,
    ) -> None:
        self.assistant = assistant or Assistant()
        address = _parse(url)
        self._store = _open(address)
        try:
            if address.get_backend_name() == "sqlite" and not address.database:
                in_memory.fill(self._store)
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
        self.store = self._store
        self.catalogue = SqlCatalogue(self._store, self.assistant.schema)
        self.ledger = SqlLedger(self._store, self.assistant.schema, zone=zone)
        self.staff = Staff(self._store, self.assistant.schema, zone=zone)
        self.faq = FaqStore(self._store, encoder)
        self.faq.embed_missing()

    @classmethod
    def in_memory(
        cls,
        tables: Records | None = None,
        *,
        assistant: Assistant | None = None,
        encoder: Encoder | None = None,
        zone: dt.tzinfo | None = None,
        keep: Collection[str] = (),
    ) -> Self:
        """A scratch database that holds `tables`, or nothing."""
        database = cls("sqlite://", assistant=assistant, encoder=encoder, zone=zone)
        if tables:
            database.load(tables, keep=keep)
        return database

    def seed(self) -> None:
        """Add the sample town, unless the catalogue has ever held a venue or has new domains."""
        declared = any(domain.declared for domain in self.assistant.schema.values())
        if not declared and self._store.read(merge.is_empty):
            from dora.db.importing.files import read_sheets

            sheets = (s for path in sorted(_SAMPLE.glob("*.csv")) for s in read_sheets(path))
            tables = clean(sheets, self.assistant.schema, keep=["all"])
            storing.store_sample(self._store, tables)
        self.catalogue.refresh()

    def load(
        self, tables: Records, *, keep: Collection[str] = (), replace: bool = False
    ) -> Mapping[str, merge.Changes]:
        """Import each domain's rows, as if they came from a file."""
        sheets = [from_records(name, rows, domain=name) for name, rows in tables.items() if rows]
        return self.import_sheets(sheets, keep=keep, replace=replace).changes

    def import_sheets(
        self, sheets: Iterable[Sheet], *, keep: Collection[str] = (), replace: bool = False
    ) -> Report:
        """`keep` names the headers of unknown columns that become fields, or is `["all"]`."""
        notes: list[str] = []
        tables = clean(sheets, self._store.read(self._schema_to_import), keep=keep, notes=notes)
        changes = self.store_tables(tables, replace=replace)
        return Report(changes, {table.domain.name: table.kept for table in tables}, notes)

    def store_tables(
        self, tables: Sequence[Table], *, replace: bool = False
    ) -> Mapping[str, merge.Changes]:
        """Store cleaned tables, all or nothing. `replace` retires their domains' other rows."""
        try:
            changes = storing.store(self._store, self.faq, tables, replace=replace)
        except StoreUnavailableError as error:  # a full disk, too
            raise StoreUnavailableError(_cannot("write to", self._address, error)) from None
        except sa.exc.DBAPIError as error:  # a role or a server that may only read
            raise DoraError(_cannot("write to", self._address, error)) from None
        self.catalogue.refresh()
        return changes

    def copy_catalogue(self, source: "Database") -> None:
        """Fill this empty database with another's venues, kept fields and FAQ, and no booking."""
        copying.copy(source._store, self._store)
        self.faq.embed_missing()
        self.catalogue.refresh()

    def ping(self) -> None:
        """Raise StoreUnavailableError unless the database answers."""
        self._store.read(lambda connection: connection.scalar(sa.select(catalogue.c.id)))

    def close(self) -> None:
        self._store.close()

    def _schema_to_import(self, connection: sa.Connection) -> Schema:
        return kept.read_schema(connection, self.assistant.schema, sample=False)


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
