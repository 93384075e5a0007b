"""An import's venues and FAQ, written in one transaction."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from dora.db.faq import FaqRow, FaqStore, PreparedFaq
from dora.db.importing import merge
from dora.db.importing.headers import FAQ
from dora.db.importing.rows import Table
from dora.db.store import Store


def store(
    database: Store, faq: FaqStore, tables: Sequence[Table], *, replace: bool
) -> Mapping[str, merge.Changes]:
    venues, entries = _apart(faq, tables)

    def write(connection: sa.Connection) -> dict[str, merge.Changes]:
        changes = merge.merge(connection, venues, replace=replace)
        if venues:
            faq.remove_sample(connection)
        if entries:
            made = faq.write(connection, entries, replace=replace)
            changes[FAQ.name] = merge.Changes(
                made.added, made.changed, made.unchanged, made.removed
            )
        return changes

    changes = database.maintain(write)
    if entries:
        faq.embed_missing()
    return changes


def store_sample(database: Store, tables: Sequence[Table]) -> None:
    faq = FaqStore(database)
    venues, entries = _apart(faq, tables)

    def write(connection: sa.Connection) -> None:
        if merge.is_empty(connection):  # another replica may have had the lock first
            merge.merge(connection, venues, replace=False)
            merge.mark_as_sample(connection)
            if entries:
                faq.write(connection, entries, sample=True)

    database.maintain(write)


def _apart(faq: FaqStore, tables: Sequence[Table]) -> tuple[list[Table], PreparedFaq | None]:
    rows = [
        FaqRow(facts["question"] or "", facts["answer"] or "", facts.get("venue"), where)
        for table in tables
        if table.domain is FAQ
        for (where,), facts in table.rows.items()
    ]
    return [t for t in tables if t.domain is not FAQ], faq.prepare(rows) if rows else None
