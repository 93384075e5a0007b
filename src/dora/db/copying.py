"""One database's catalogue copied into another, so that a rehearsal touches no real booking."""

import sqlalchemy as sa

from dora.db.store import LONG_PATIENCE, Store
from dora.db.tables.catalogue import catalogue, kept_fields, venues
from dora.db.tables.faq import faq, faq_edition

# The venues are read last, so that none that an entry names is missed.
_TABLES = (catalogue, faq_edition, kept_fields, faq, venues)


def copy(source: Store, target: Store) -> None:
    def read(connection: sa.Connection) -> dict[sa.Table, list[dict[str, object]]]:
        return {t: [row._asdict() for row in connection.execute(t.select())] for t in _TABLES}

    tables = source.read(read, patience=LONG_PATIENCE)

    def write(connection: sa.Connection) -> None:
        for table, rows in reversed(tables.items()):
            connection.execute(table.delete())
            if rows:
                connection.execute(table.insert(), rows)

    target.maintain(write)
