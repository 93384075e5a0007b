"""A sheet's rows as facts, with notes of what looks odd."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial

from dora.db.clock import DAY, minutes, spell_minutes, spell_time
from dora.db.facts import split_terms
from dora.db.importing import cells as cleaning
from dora.db.importing.doubts import doubt
from dora.db.importing.headers import FAQ, HOUSE_NUMBER, required_columns
from dora.db.importing.layout import Layout
from dora.db.importing.reconsidering import has_numbered_bands
from dora.dialogue.lettings import is_let
from dora.dialogue.schema import DOMAINS, WEEKDAYS, Domain, Kind
from dora.dialogue.schema.builtin import COMMON_FIELDS
from dora.errors import DoraError

Facts = Mapping[str, str | None]
"""A blank cell is None. A column that the file lacks is absent."""

_Cleaner = Callable[[str], str | None]

_RULED_LINE = re.compile(r"[-=_`~*:. ]*")
_TOTALS = re.compile(r" *(grand |sub-?)?totals?:?( [0-9., ]*)?", re.IGNORECASE)


def read_rows(source: str, layout: Layout, notes: list[str]) -> Iterator[tuple[int, Facts]]:
    domain = layout.domain
    required = {*required_columns(domain), domain.rules.lasts if domain.declared else None}
    columns = [(column, place, _reader(layout, column)) for column, place in layout.places.items()]
    bare: list[int] = []
    doubted: dict[tuple[str, str], tuple[str, list[int]]] = {}
    for number, cells in _venue_rows(source, layout, notes):
        facts: dict[str, str | None] = {}
        for column, place, read in columns:
            cell = cells[place] if place < len(cells) else ""
            try:
                facts[column], warning = read(cell)
            except ValueError as error:
                fault = f"{cell[:40]!r} {error}"
            else:
                if warning:
                    doubted.setdefault((column, warning), (cell.strip(), []))[1].append(number)
                if facts[column] is not None or column not in required:
                    continue
                fault = "it is blank; fill it in, or remove the row"
            raise DoraError(f"{source}, row {number}, column {layout.title(column)!r}: {fault}")
        if len(facts) > 2 and sum(map(bool, facts.values())) == 1:
            bare.append(number)
        for each in _each_day(facts) if domain.timetabled else _each_resource(domain, facts):
            yield number, each
    for (column, warning), (cell, (first, *others)) in doubted.items():
        also = f" (also row {_listed(others)})" if others else ""
        title = layout.title(column)
        notes.append(f"{source}, row {first}, column {title!r}: {cell[:40]!r} {warning}{also}")
    if bare:  # only a name is required, so a heading or a footnote cannot be told from a venue
        notes.append(f"{source}: imported with a name and nothing else: row {_listed(bare)}")


def _listed(rows: Sequence[int]) -> str:
    return ", ".join(map(str, rows[:10])) + ", ..." * (len(rows) > 10)


def _reader(layout: Layout, column: str) -> Callable[[str], tuple[str | None, str | None]]:
    clean, field = _cleaner(layout, column), layout.domain.fields.get(column)

    # Most columns repeat a few values. `typed` keeps a Number apart from the same text.
    @lru_cache(maxsize=1024, typed=True)
    def read(cell: str) -> tuple[str | None, str | None]:
        value = clean(cell)
        return value, doubt(field, value) if field and value else None

    return read


def _cleaner(layout: Layout, column: str) -> _Cleaner:
    domain = layout.domain
    if domain is FAQ:
        return cleaning.clean_prose
    field = domain.fields.get(column)
    standard = COMMON_FIELDS if domain.declared else DOMAINS[domain.name].fields
    if column == domain.rules.lasts:
        return cleaning.clean_length
    if field is None or column in (domain.label, domain.rules.holds):
        return partial(cleaning.clean_cell, "name")
    if column == "pricerange" and has_numbered_bands(layout):
        return cleaning.clean_numbered_band
    if field.kind is Kind.FLAG and column in standard and "free" in layout.title(column).lower():
        return cleaning.clean_free
    limits_nothing = column in ("opens", "closes") and domain.way is None
    if (
        column in standard or (column in ("rooms", "sleeps") and (field.internal or is_let(domain)))
    ) and (not limits_nothing):
        return partial(cleaning.clean_cell, column)
    return partial(cleaning.clean_added, field.kind)


def _venue_rows(
    source: str, layout: Layout, notes: list[str]
) -> Iterator[tuple[int, Sequence[str]]]:
    """Leave out empty rows, ruled lines, totals, and the header where joined files repeat it."""
    header = _trimmed(layout.header)
    for number, cells in layout.body:
        filled = _trimmed(cells)
        text = " ".join(filled)
        if _RULED_LINE.fullmatch(text) or filled == header:
            continue
        if _TOTALS.fullmatch(text):
            notes.append(f"{source}, row {number}: skipped, as it holds totals")
        elif len(filled) > len(layout.header):
            raise DoraError(
                f"{source}, row {number}, column {len(filled)}: the row has more cells than "
                "the header; put quotes around a value that holds the separator"
            )
        else:
            yield number, cells


def _trimmed(cells: Sequence[str]) -> list[str]:
    kept = list(map(str.strip, cells))
    while kept and not kept[-1]:
        kept.pop()
    return kept


def _wrapped(facts: dict[str, str | None], columns: Sequence[str]) -> dict[str, int]:
    """Wrap times into the day, and give them as they were."""
    times = {c: time for c in columns if (time := minutes(facts.get(c))) is not None}
    facts |= {column: spell_time(time % DAY) for column, time in times.items()}
    return times


def _each_day(facts: dict[str, str | None]) -> Iterator[Facts]:
    """A timetable's row, once for each day that it runs."""
    times = _wrapped(facts, ("leave", "arrive"))
    if not facts.get("duration"):
        facts["duration"] = spell_minutes((times["arrive"] - times["leave"]) % DAY)
    for day in str(facts["day"]).split():
        # Friday's 24:15 leaves on Saturday.
        yield facts | {"day": WEEKDAYS[(WEEKDAYS.index(day) + times["leave"] // DAY) % 7]}


def _each_resource(domain: Domain, facts: dict[str, str | None]) -> Iterator[Facts]:
    """A service that "Jess, Marco" offer is a row for each of them."""
    _wrapped(facts, ("opens", "closes"))
    if HOUSE_NUMBER not in domain.fields and (number := facts.pop(HOUSE_NUMBER, None)):
        street = facts.get("address")
        if street and not street.startswith(f"{number} "):
            facts["address"] = f"{number} {street}"
    holds = domain.rules.holds
    resources = split_terms(facts[holds] or "") if holds and holds != domain.label else ()
    if holds is None or len(resources) < 2:
        yield facts
        return
    for resource in resources:
        code = {"id": f"{facts['id']}/{resource}"} if facts.get("id") else {}
        yield facts | code | {holds: resource}
