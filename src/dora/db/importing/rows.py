"""Sheets to clean rows. Nothing is written until every row of every sheet has passed."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from dora.db.clock import DAY, minutes
from dora.db.importing.cells import clean_cell, spell_minutes
from dora.db.importing.layout import Layout, find_layout, required_columns
from dora.db.importing.sheets import MAX_ROWS, Sheet, too_many_rows
from dora.dialogue.schema import DOMAINS, WEEKDAYS
from dora.dialogue.text import fold
from dora.errors import DoraError

Key = tuple[str, ...]
Facts = Mapping[str, str | None]
"""A blank cell is None. A column that the file lacks is absent."""

_RULED_LINE = re.compile(r"[-=_`~*:. ]*")
_TOTALS = re.compile(r" *(grand |sub-?)?totals?:?( [0-9., ]*)?", re.IGNORECASE)
_TIMES = ("opens", "closes", "leave", "arrive")


@dataclass(slots=True)
class Table:
    """One domain's rows, from every sheet of an import."""

    domain: str
    rows: dict[Key, Facts] = field(default_factory=dict)


def row_key(domain: str, facts: Facts, *, use_id: bool = True) -> Key:
    """What makes a row the same row in a later import."""
    columns: tuple[str, ...]
    if DOMAINS[domain].label == "id":  # one train's id serves many days and stops
        columns = ("id", "day", "departure", "leave")
    elif use_id and facts.get("id"):
        return (str(facts["id"]), fold(facts.get("department") or ""))
    else:
        columns = ("name", "address", "department")
    values = (facts.get(column) or "" for column in columns)
    return tuple(fold(value) or value for value in values)


def clean(sheets: Iterable[Sheet], *, notes: list[str] | None = None) -> list[Table]:
    """Raise DoraError at the first fault. What was passed over is added to `notes`."""
    notes = [] if notes is None else notes
    tables: dict[str, Table] = {}
    places: dict[tuple[str, Key], tuple[str, int]] = {}
    for sheet, layout in _layouts(sheets):
        if layout is None:
            notes.append(f"{sheet.source}: skipped, as it lists no venues")
            continue
        if layout.ignored:
            notes.append(
                f"{sheet.source}: ignored the columns {', '.join(map(repr, layout.ignored))}"
            )
        table = tables.setdefault(layout.domain, Table(layout.domain))
        for number, facts in _rows(sheet, layout, notes):
            key = row_key(table.domain, facts)
            source, first = places.setdefault((table.domain, key), (sheet.source, number))
            if (earlier := table.rows.setdefault(key, facts)) != facts:
                column = next(
                    c for c in {**facts, **earlier} if facts.get(c, 0) != earlier.get(c, 0)
                )
                where = f"row {first}" if source == sheet.source else f"{source}, row {first}"
                raise DoraError(
                    f"{sheet.source}, row {number}, column {layout.title(column)!r}: this "
                    f"{table.domain} is also in {where} with another value; remove one row, or "
                    "give them different ids"
                )
            if len(places) > MAX_ROWS:
                raise too_many_rows(sheet.source)
    return [tables[domain] for domain in DOMAINS if domain in tables]


def _layouts(sheets: Iterable[Sheet]) -> list[tuple[Sheet, Layout | None]]:
    """Counts the rows before any is cleaned, so that too many are refused quickly."""
    layouts, size = [], 0
    for sheet in sheets:
        layout = find_layout(sheet)
        size += len(layout.body) if layout else 0
        if size > MAX_ROWS:
            raise too_many_rows(sheet.source)
        layouts.append((sheet, layout))
    return layouts


def _rows(sheet: Sheet, layout: Layout, notes: list[str]) -> Iterator[tuple[int, Facts]]:
    # Most columns repeat a few values. `typed` keeps a Number apart from the same text.
    cached = lru_cache(maxsize=4096, typed=True)(clean_cell)
    required = required_columns(layout.domain)
    bare = []
    for number, cells in _venue_rows(sheet, layout, notes):
        facts: dict[str, str | None] = {}
        for column, place in layout.places.items():
            cell = cells[place] if place < len(cells) else ""
            try:
                facts[column] = cached(column, cell)
            except ValueError as error:
                fault = f"{cell[:40]!r} {error}"
            else:
                if facts[column] is not None or column not in required:
                    continue
                fault = "it is blank; fill it in, or remove the row"
            raise DoraError(
                f"{sheet.source}, row {number}, column {layout.title(column)!r}: {fault}"
            )
        if len(facts) > 2 and sum(map(bool, facts.values())) == 1:
            bare.append(number)
        for each in _each_day(facts):
            yield number, each
    if bare:  # only a name is required, so a heading or a footnote cannot be told from a venue
        listed = ", ".join(map(str, bare[:10])) + ", ..." * (len(bare) > 10)
        notes.append(f"{sheet.source}: imported with a name and nothing else: row {listed}")


def _venue_rows(
    sheet: Sheet, layout: Layout, notes: list[str]
) -> Iterator[tuple[int, Sequence[str]]]:
    """Leave out empty rows, ruled lines, totals, and the header where joined files repeat it."""
    header = _trimmed(layout.header)
    for number, cells in layout.body:
        filled = _trimmed(cells)
        text = " ".join(filled)
        if _RULED_LINE.fullmatch(text) or filled == header:
            continue
        if _TOTALS.fullmatch(text):
            notes.append(f"{sheet.source}, row {number}: skipped, as it holds totals")
        elif len(filled) > len(layout.header):
            raise DoraError(
                f"{sheet.source}, row {number}, column {len(filled)}: the row has more cells than "
                "the header; put quotes around a value that holds the separator"
            )
        else:
            yield number, cells


def _trimmed(cells: Sequence[str]) -> list[str]:
    kept = [cell.strip() for cell in cells]
    while kept and not kept[-1]:
        kept.pop()
    return kept


def _each_day(facts: dict[str, str | None]) -> Iterator[Facts]:
    """Wrap times into the day, and give a timetable's row once for each day that it runs."""
    times = {c: time for c in _TIMES if (time := minutes(facts.get(c))) is not None}
    facts |= {c: "{:02d}:{:02d}".format(*divmod(time % DAY, 60)) for c, time in times.items()}
    if not (days := facts.get("day")):
        yield facts
        return
    if not facts.get("duration"):
        facts["duration"] = spell_minutes((times["arrive"] - times["leave"]) % DAY)
    for day in days.split():
        # Friday's 24:15 leaves on Saturday.
        yield facts | {"day": WEEKDAYS[(WEEKDAYS.index(day) + times["leave"] // DAY) % 7]}
