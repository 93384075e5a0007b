"""Sheets to clean rows. Nothing is written until every row of every sheet has passed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from dora.db.importing import keeping
from dora.db.importing.headers import FAQ
from dora.db.importing.layout import Layout, find_layout
from dora.db.importing.reading import Facts, read_rows
from dora.db.importing.reconsidering import reconsider
from dora.db.importing.sheets import MAX_ROWS, Sheet, too_many_rows
from dora.dialogue.schema import DOMAINS, Domain, Field, Schema
from dora.dialogue.text import fold
from dora.errors import DoraError

Key = tuple[str, ...]


@dataclass(slots=True)
class Table:
    """One domain's rows, from every sheet of an import. An FAQ's keys say where each row is."""

    domain: Domain
    rows: dict[Key, Facts] = field(default_factory=dict)
    columns: set[str] = field(default_factory=set)
    kept: list[Field] = field(default_factory=list)  # by this import, and by none before


def row_key(domain: Domain, facts: Facts, *, use_id: bool = True) -> Key:
    """What makes a row the same row in a later import."""
    columns: tuple[str, ...]
    # A built-in domain without names among its slots has several rows to a name.
    parts = () if domain.label in domain.search else domain.search
    if domain.timetabled:  # one train's id serves many days and stops
        columns = ("id", "day", "departure", "leave")
    elif use_id and facts.get("id"):
        return (str(facts["id"]), *(fold(facts.get(part) or "") for part in parts))
    elif domain.declared:
        columns = (domain.label, domain.rules.holds or domain.label)
    else:
        columns = (domain.label, "address", *parts)
    values = (facts.get(column) or "" for column in columns)
    return tuple(fold(value) or value for value in values)


def clean(
    sheets: Iterable[Sheet],
    schema: Schema = DOMAINS,
    *,
    keep: Collection[str] = (),
    notes: list[str] | None = None,
) -> list[Table]:
    """Raise DoraError at the first fault. What was passed over, or is doubtful, goes in `notes`."""
    notes = [] if notes is None else notes
    tables: dict[str, Table] = {}
    places: dict[tuple[str, Key], tuple[str, int]] = {}
    for sheet, layout in _layouts(sheets, schema, keep, tables):
        notes += (f"{sheet.source}: {note}" for note in sheet.notes)
        if layout is None:
            notes.append(f"{sheet.source}: skipped, as it lists no venues")
            continue
        if layout.unused:
            notes.append(f"{sheet.source}: {_passed_over(layout, keep)}")
        table = tables[layout.domain.name]
        for number, facts in read_rows(sheet.source, layout, notes):
            if table.domain is FAQ:
                table.rows[(f"{sheet.source}, row {number}",)] = facts
                continue
            key = row_key(table.domain, facts)
            source, first = places.setdefault((table.domain.name, key), (sheet.source, number))
            if (earlier := table.rows.setdefault(key, facts)) != facts:
                column = next(
                    c for c in {**facts, **earlier} if facts.get(c, 0) != earlier.get(c, 0)
                )
                where = f"row {first}" if source == sheet.source else f"{source}, row {first}"
                raise DoraError(
                    f"{sheet.source}, row {number}, column {layout.title(column)!r}: this "
                    f"{table.domain.name} is also in {where} with another value; remove one row, "
                    "or give them different ids"
                )
            if len(places) > MAX_ROWS:
                raise too_many_rows(sheet.source)
    return [tables[name] for name in (*schema, FAQ.name) if name in tables]


def _layouts(
    sheets: Iterable[Sheet], schema: Schema, keep: Collection[str], tables: dict[str, Table]
) -> list[tuple[Sheet, Layout | None]]:
    """Begins the tables. Rows are counted before any is cleaned, to refuse too many quickly."""
    layouts, size = [], 0
    wanted = {keeping.field_name(column): column for column in keep}
    missing = wanted.keys() - {keeping.ALL}
    for sheet in sheets:
        if layout := find_layout(sheet, schema):
            if (size := size + len(layout.body)) > MAX_ROWS:
                raise too_many_rows(sheet.source)
            table = tables.setdefault(layout.domain.name, Table(layout.domain))
            if layout.domain is not FAQ:
                layout, kept = keeping.with_kept(reconsider(layout), wanted, sheet.source)
                schema = {**schema, layout.domain.name: layout.domain}
                table.domain = layout.domain
                table.kept += kept
                table.columns.update(layout.places)
                missing -= set(map(keeping.field_name, layout.header))
        layouts.append((sheet, layout))
    if missing:
        raise DoraError(
            f"no file has a column {wanted[min(missing)]!r} to keep; check its spelling"
        )
    return layouts


def _passed_over(layout: Layout, keep: Collection[str]) -> str:
    headers = list(layout.unused.values())
    listed = f"ignored the columns {', '.join(repr(header[:40]) for header in headers)}"
    if layout.domain is FAQ:
        return listed
    if keeping.ALL in map(keeping.field_name, keep):
        return f"{listed}, which are blank"
    return f"{listed}; to answer from them, give --keep all or --keep COLUMN"
