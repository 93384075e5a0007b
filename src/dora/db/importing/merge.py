"""Clean rows into the catalogue, inside the caller's transaction. A venue keeps its id for ever."""

import json
import secrets
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice

import sqlalchemy as sa

from dora.db import kept
from dora.db.importing.reading import Facts
from dora.db.importing.rows import Key, Table, row_key
from dora.db.tables.catalogue import catalogue, kept_fields, venues
from dora.db.venue_rows import LISTED, to_columns
from dora.dialogue.schema import Domain

_BATCH = 2000  # rows in memory as columns at a time
_UPDATE = venues.update().where(venues.c.id == sa.bindparam("venue"))


@dataclass(frozen=True, slots=True)
class Changes:
    added: int
    updated: int
    unchanged: int
    retired: int


@dataclass(frozen=True, slots=True)
class _Stored:
    id: int
    retired: bool
    facts: Mapping[str, str]


def is_empty(connection: sa.Connection) -> bool:
    return connection.scalar(sa.select(venues.c.id).limit(1)) is None


def mark_as_sample(connection: sa.Connection) -> None:
    connection.execute(venues.update().values(sample=True))
    connection.execute(kept_fields.update().values(sample=True))


def merge(
    connection: sa.Connection, tables: Sequence[Table], *, replace: bool
) -> dict[str, Changes]:
    if not tables:
        return {}
    connection.execute(venues.update().where(venues.c.sample, LISTED).values(retired=True))
    connection.execute(kept_fields.delete().where(kept_fields.c.sample))
    new_ids = count((connection.scalar(sa.select(sa.func.max(venues.c.id))) or 0) + 1)
    changes = {}
    for table in tables:
        name = table.domain.name
        changes[name] = _merge_table(connection, table, new_ids, replace=replace)
        kept.remember(connection, name, table.kept)
        if replace:
            kept.forget_others(connection, name, table.columns)
    _publish(connection)
    return changes


def _publish(connection: sa.Connection) -> None:
    size = sa.select(sa.func.count()).where(LISTED).scalar_subquery()
    connection.execute(catalogue.update().values(revision=secrets.token_hex(8), size=size))
    connection.exec_driver_sql("ANALYZE venues")  # so that the planner picks the right index


def _merge_table(
    connection: sa.Connection, table: Table, new_ids: Iterator[int], *, replace: bool
) -> Changes:
    stored = [
        _Stored(row.id, row.retired, json.loads(row.facts))
        for row in connection.execute(
            sa.select(venues).where(venues.c.domain == table.domain.name).order_by(venues.c.id)
        )
    ]
    same = _pair(table, stored)
    new, changed, revived = [], [], 0
    for key, given in table.rows.items():
        old = same.get(key)
        # A file with fewer columns leaves the others as they are, unless it replaces the table.
        before = old.facts if old and not old.retired and not replace else {}
        facts = _known({**before, **given})
        if old is None:
            new.append((next(new_ids), facts))
        elif old.retired or facts != old.facts:
            changed.append((old.id, facts))
            revived += old.retired
    _write(connection, venues.insert(), "id", table.domain, new)
    _write(connection, _UPDATE, "venue", table.domain, changed)

    listed = {old.id for old in same.values()}
    gone = [old.id for old in stored if replace and not old.retired and old.id not in listed]
    if gone:
        connection.execute(_UPDATE, [{"venue": number, "retired": True} for number in gone])
    unchanged = len(table.rows) - len(new) - len(changed)
    return Changes(len(new) + revived, len(changed) - revived, unchanged, len(gone))


def _pair(table: Table, stored: Sequence[_Stored]) -> dict[Key, _Stored]:
    """The stored venue that each of the file's rows stands for."""
    stored = sorted(stored, key=lambda old: not old.retired)  # so a listed venue wins its key
    by_key = {row_key(table.domain, old.facts): old for old in stored}
    same = {key: by_key[key] for key in table.rows if key in by_key}

    # An id column may have been added or dropped since. The venues must not be doubled by that.
    taken = {old.id for old in same.values()}
    by_name = {
        row_key(table.domain, old.facts, use_id=False): old for old in stored if old.id not in taken
    }
    for key, facts in table.rows.items():
        if by_name and key not in same:
            name = row_key(table.domain, facts, use_id=False)
            if name in by_name and not (facts.get("id") and "id" in by_name[name].facts):
                same[key] = by_name.pop(name)
    return same | _pair_by_name_alone(table, stored, same)


def _pair_by_name_alone(
    table: Table, stored: Sequence[_Stored], paired: Mapping[Key, _Stored]
) -> dict[Key, _Stored]:
    """Where one side gives no address, a name that is unique on both sides is enough."""

    def name(facts: Facts) -> Key:
        return row_key(table.domain, {**facts, "address": None}, use_id=False)

    taken = {old.id for old in paired.values()}
    left = {name(old.facts): old for old in stored if not old.retired and old.id not in taken}
    if not left or len(paired) == len(table.rows):
        return {}
    listed = Counter(name(old.facts) for old in stored if not old.retired)
    given = Counter(map(name, table.rows.values()))
    same = {}
    for key, facts in table.rows.items():
        if key in paired or not (old := left.get(shared := name(facts))):
            continue
        differ = any(facts.get(column) and column in old.facts for column in ("id", "address"))
        if not differ and listed[shared] == given[shared] == 1:
            same[key] = old
    return same


def _known(facts: Facts) -> dict[str, str]:
    return {column: value for column, value in facts.items() if value is not None}


def _write(
    connection: sa.Connection,
    statement: sa.Executable,
    id_parameter: str,
    domain: Domain,
    rows: Sequence[tuple[int, Mapping[str, str]]],
) -> None:
    fixed = {"retired": False, "sample": False}
    columns = (
        {id_parameter: number, **fixed, **to_columns(domain, facts)} for number, facts in rows
    )
    while batch := list(islice(columns, _BATCH)):
        connection.execute(statement, batch)
