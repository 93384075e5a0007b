"""Files to sheets: CSV, workbooks, JSON, and MultiWOZ's zip or folder."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from dora.db import multiwoz
from dora.db.importing.headers import domain_from_name
from dora.db.importing.layout import HEADER_WITHIN, find_header
from dora.db.importing.maps import flatten
from dora.db.importing.sheets import MAX_ROWS, Sheet, from_records, too_many_rows
from dora.dialogue.schema import DOMAINS, Schema
from dora.errors import DoraError

MAX_BYTES = 100_000_000
_MAX_LINES = 1_048_576  # a spreadsheet's whole height, since it may save its empty rows too
_SEPARATORS = ",;\t|"


def read_sheets(path: Path, schema: Schema = DOMAINS, *, domain: str | None = None) -> list[Sheet]:
    """`domain` says what the file lists, or picks that table from a file with several."""
    suffix = path.suffix.lower()
    if path.is_dir() or suffix == ".zip":
        tables = multiwoz.read_tables(path)
        sheets = [from_records(f"{path}, {d}", rows, domain=d) for d, rows in tables.items()]
    elif suffix in (".xlsx", ".xlsm"):
        from dora.db.importing.workbooks import read_workbook

        sheets = read_workbook(path, _read(path))
    elif suffix in (".json", ".jsonl", ".geojson", ".jsonld"):
        sheets = list(_json(path, _read(path)))
    elif suffix in (".csv", ".tsv", ".txt", ""):
        sheets = [_csv(path, _read(path), schema)]
    else:
        raise DoraError(f"{path} is not a kind of file that DORA reads; save it as CSV or XLSX")
    if len(sheets) > 1:
        sheets = [replace(sheet, optional=True) for sheet in sheets]
    if domain is None:
        return sheets
    if len(sheets) > 1:
        sheets = [sheet for sheet in sheets if _own_domain(sheet, schema) in (domain, None)]
    return [replace(sheet, domain=domain) for sheet in sheets]


def _own_domain(sheet: Sheet, schema: Schema) -> str | None:
    if sheet.domain:
        return sheet.domain
    named = domain_from_name(sheet.names[0], schema)
    return named.name if named else None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DoraError(f"cannot read {path}: {error.strerror}; check the path") from error
    if len(data) > MAX_BYTES:
        raise DoraError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB; import it in parts")
    return data


def _text(path: Path, data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DoraError(
            f'{path}, line {line}: the text is not UTF-8; save the file as "CSV UTF-8" or XLSX'
        ) from error


def _csv(path: Path, data: bytes, schema: Schema) -> Sheet:
    text = _text(path, data)

    def header_score(separator: str) -> tuple[int, int]:
        """The headers that we know, or failing any, how many rows agree on a width."""
        lines = io.StringIO(text[:50_000], newline="")
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        known, _ = find_header(list(enumerate(rows)), schema)
        return known, 0 if known else max(widths.values(), default=0)

    separator = max(_SEPARATORS, key=header_score)
    reader = csv.reader(
        io.StringIO(_unpadded(text, separator), newline=""),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,  # or else one stray quote would swallow the rows after it
    )
    rows: list[tuple[int, list[str]]] = []
    number = 0
    try:
        for number, cells in enumerate(islice(reader, _MAX_LINES + 1), 1):
            if any(cells):
                rows.append((number, cells))
            if len(rows) > MAX_ROWS + HEADER_WITHIN or number > _MAX_LINES:
                raise too_many_rows(str(path))
    except csv.Error as error:
        if "field limit" in str(error):
            raise DoraError(
                f"{path}, row {number + 1}: a value is over {csv.field_size_limit():,} characters "
                "long; shorten it, or close its quotation mark"
            ) from error
        raise DoraError(
            f"{path}, row {number + 1}: a quotation mark is out of place ({error}); "
            "put quotes around the whole value, and double those inside it"
        ) from error
    return Sheet(source=str(path), rows=rows, names=(path.stem,))


def _unpadded(text: str, separator: str) -> str:
    """Drop the spaces that line a column up after a quoted value, which a strict reader refuses."""
    padding = rf" +(?=[{separator}\r\n]|$)"
    if not re.search(f'"{padding}', text):
        return text
    return re.sub(f'("[^"]*")(?:{padding})?', r"\1", text)


def _json(path: Path, data: bytes) -> Iterator[Sheet]:
    try:
        if path.suffix.lower() == ".jsonl":
            document = [json.loads(line) for line in data.splitlines() if line.strip()]
        else:
            document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise DoraError(f"{path} is not valid JSON: {error}; mend it") from error

    if not any(document.values() if isinstance(document, dict) else [document]):
        raise DoraError(f'{path} lists no venues; write [{{"name": ...}}, ...]')
    if isinstance(document, dict):
        lists = {key: value for key, value in document.items() if _holds_records(value)}
        if "@type" in document and "@graph" not in lists:  # its lists are reviews and the like
            lists = {}
        for key, records in lists.items():
            yield _records(f"{path}, {key!r}", records, (key, path.stem))
        if not lists:  # a single venue
            yield _records(str(path), [document], (path.stem,))
    else:
        yield _records(
            str(path), document if isinstance(document, list) else [document], (path.stem,)
        )


def _holds_records(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _records(source: str, records: list[object], names: tuple[str, ...]) -> Sheet:
    objects = []
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise DoraError(f'{source}, row {number} is not an object; write {{"name": ...}}')
        objects.append(record)
    flat, notes = flatten(objects)
    return replace(from_records(source, flat, names=names), notes=notes)
