"""Where a sheet's header is, and which of its columns are ours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from dora.db.importing import headers
from dora.db.importing.cells import is_blank, tidy
from dora.db.importing.sheets import MAX_COLUMNS, Sheet
from dora.dialogue.schema import Domain, Schema
from dora.errors import DoraError

HEADER_WITHIN = 20  # rows that are not empty; titles and notes may come first

_Rows = Sequence[tuple[int, Sequence[str]]]


@dataclass(frozen=True, slots=True)
class Layout:
    domain: Domain
    header: Sequence[str]
    places: Mapping[str, int]
    body: _Rows

    @property
    def unused(self) -> dict[int, str]:
        """The headers that name no column of ours, by their places."""
        used = set(self.places.values())
        return {n: tidy(text) for n, text in enumerate(self.header) if n not in used and tidy(text)}

    def title(self, column: str) -> str:
        """The column as the operator named it."""
        return self.header[self.places[column]].strip() if column in self.places else column

    def values(self, place: int) -> list[str]:
        """A column's cells that are not blank. Joined files may repeat the header among them."""
        typed = [cells[place] for _, cells in self.body if place < len(cells)]
        plain = {cell: tidy(cell) for cell in set(typed)}
        title = tidy(self.header[place])
        known = {c: t for c, t in plain.items() if not is_blank(t) and t.strip("-=_")}
        return [known[cell] for cell in typed if known.get(cell, title) != title]


def find_header(rows: _Rows, schema: Schema) -> tuple[int, int]:
    """How many columns the likeliest header names, and its index."""
    filled = ((n, cells) for n, (_, cells) in enumerate(rows) if any(map(str.strip, cells)))
    scores = [
        (headers.known_headers([cell[:80] for cell in cells[:MAX_COLUMNS]], schema), n)
        for n, cells in islice(filled, HEADER_WITHIN)
    ]
    return max(scores, key=lambda score: score[0], default=(0, 0))


def find_layout(sheet: Sheet, schema: Schema) -> Layout | None:
    """None for a workbook's sheet of notes."""
    known, index = find_header(sheet.rows, schema)
    body = sheet.rows[index + 1 :]
    empty = not any(cell.strip() for _, cells in body for cell in cells)
    if sheet.optional and (
        empty or (known < 2 and not headers.domain_from_name(sheet.names[0], schema))
    ):
        return None
    if not known:
        raise DoraError(
            f"{sheet.source} has no header row; add one that names the columns, such as "
            "name, area, phone, or declare your own columns with `dora init`"
        )
    if empty:
        raise DoraError(f"{sheet.source} has no rows under its header; add some")

    number, header = sheet.rows[index]
    where = f"{sheet.source}, row {number}" if number else sheet.source
    if len(header) > MAX_COLUMNS and any(map(str.strip, header[MAX_COLUMNS:])):
        raise DoraError(f"{where}: a sheet has at most {MAX_COLUMNS} columns; remove unused ones")
    domain = _domain(sheet, header, schema)
    places = headers.match_columns(domain, header)
    for column in headers.required_columns(domain):
        if column not in places:
            raise DoraError(f"{where}: a {domain.name} table needs the column {column!r}; add it")
    for column, found in places.items():
        if len(found) > 1:
            raise DoraError(
                f"{where}, column {header[found[1]]!r}: {column} is given twice; remove one"
            )
    return Layout(domain, header, {column: found[0] for column, found in places.items()}, body)


def _domain(sheet: Sheet, header: Sequence[str], schema: Schema) -> Domain:
    known = {**schema, headers.FAQ.name: headers.FAQ}
    if sheet.domain:
        if sheet.domain not in known:
            raise DoraError(f"{sheet.domain!r} is not a domain; use one of {', '.join(known)}")
        return known[sheet.domain]
    if headers.fits(headers.FAQ, header):
        return headers.FAQ
    named = next(filter(None, (headers.domain_from_name(n, schema) for n in sheet.names)), None)
    shown = headers.domain_from_header(header, schema.values())
    # A file named for the place may well list the treatments that the operator has declared.
    if shown and shown.declared and not (named and named.declared and headers.fits(named, header)):
        return shown if not named or _explains_more(shown, named, header) else named
    if domain := named or shown:
        return domain
    raise DoraError(
        f"{sheet.source}: neither its name nor its headers say what it lists; give --domain, one "
        f"of {', '.join(known)}, or declare a domain with `dora init` and set DORA_ASSISTANT"
    )


def _explains_more(one: Domain, other: Domain, header: Sequence[str]) -> bool:
    sizes = [len(headers.match_columns(domain, header)) for domain in (one, other)]
    return sizes[0] > sizes[1] or not headers.fits(other, header)
