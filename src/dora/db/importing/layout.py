"""Where a sheet's header is, and which of its columns are ours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from dora.db.importing import headers
from dora.db.importing.sheets import MAX_COLUMNS, Sheet
from dora.dialogue.schema import DOMAINS
from dora.errors import DoraError

HEADER_WITHIN = 20  # rows that are not empty; titles and notes may come first

_Rows = Sequence[tuple[int, Sequence[str]]]


@dataclass(frozen=True, slots=True)
class Layout:
    domain: str
    header: Sequence[str]
    places: Mapping[str, int]
    body: _Rows

    @property
    def ignored(self) -> list[str]:
        used = set(self.places.values())
        return [text[:40] for n, text in enumerate(self.header) if n not in used and text.strip()]

    def title(self, column: str) -> str:
        """The column as the operator named it."""
        return self.header[self.places[column]].strip() if column in self.places else column


def required_columns(domain: str) -> tuple[str, ...]:
    spec = DOMAINS[domain]
    return (spec.label, *spec.search) if spec.label == "id" else (spec.label,)


def find_header(rows: _Rows) -> tuple[int, int]:
    """How many columns the likeliest header names, and its index."""
    filled = ((n, cells) for n, (_, cells) in enumerate(rows) if any(map(str.strip, cells)))
    scores = [
        (headers.known_headers([cell[:80] for cell in cells[:MAX_COLUMNS]]), n)
        for n, cells in islice(filled, HEADER_WITHIN)
    ]
    return max(scores, key=lambda score: score[0], default=(0, 0))


def find_layout(sheet: Sheet) -> Layout | None:
    """None for a workbook's sheet of notes."""
    known, index = find_header(sheet.rows)
    named = next(filter(None, map(headers.domain_from_name, sheet.names)), None)
    body = sheet.rows[index + 1 :]
    empty = not any(cell.strip() for _, cells in body for cell in cells)
    if sheet.optional and (empty or (known < 2 and not headers.domain_from_name(sheet.names[0]))):
        return None
    if not known:
        raise DoraError(
            f"{sheet.source} has no header row; add one that names the columns, such as "
            "name, area, phone"
        )
    if empty:
        raise DoraError(f"{sheet.source} has no rows under its header; add some")

    number, header = sheet.rows[index]
    where = f"{sheet.source}, row {number}" if number else sheet.source
    domain = sheet.domain or named or headers.domain_from_header(header)
    if domain is None:
        raise DoraError(
            f"{sheet.source}: neither its name nor its headers say what it lists; "
            f"give --domain, one of {', '.join(DOMAINS)}"
        )
    if domain not in DOMAINS:
        raise DoraError(f"{domain!r} is not a domain; use one of {', '.join(DOMAINS)}")
    places = headers.match_columns(domain, header)
    for column in required_columns(domain):
        if column not in places:
            raise DoraError(f"{where}: a {domain} table needs the column {column!r}; add it")
    for column, found in places.items():
        if len(found) > 1:
            raise DoraError(
                f"{where}, column {header[found[1]]!r}: {column} is given twice; remove one"
            )
    return Layout(domain, header, {column: found[0] for column, found in places.items()}, body)
