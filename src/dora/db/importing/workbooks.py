"""An XLSX workbook's sheets."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from dora.db.importing.layout import HEADER_WITHIN
from dora.db.importing.number_formats import Show, read_formats
from dora.db.importing.sheets import MAX_ROWS, Sheet, as_text, too_many_rows
from dora.errors import DoraError

MAX_UNPACKED_BYTES = 400_000_000
MAX_CELLS = 10_000_000  # from A1 to a sheet's last row and column

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})([0-9]{1,7})"([^<>]*)(?<!/)>')
_STYLE = re.compile(rb' s="([0-9]{1,9})"')
_STYLES = "xl/styles.xml"

_Place = tuple[int, int]  # row and column, from 1


def read_workbook(path: Path, data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise DoraError(
                    f"{path} unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB; import it in parts"
                )
            return list(_sheets(path, CalamineWorkbook.from_filelike(io.BytesIO(data)), archive))
    except (
        CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError, KeyError
    ) as error:  # fmt: skip
        raise DoraError(
            f"{path} is not a whole workbook, or has a password; save it again as XLSX"
        ) from error


def _sheets(path: Path, workbook: CalamineWorkbook, archive: zipfile.ZipFile) -> Iterator[Sheet]:
    members = _members(archive)
    formats = read_formats(archive.read(_STYLES)) if _STYLES in archive.namelist() else {}
    for tab in workbook.sheets_metadata:
        if tab.visible != SheetVisibleEnum.Visible:
            continue
        source = f"{path}, sheet {tab.name!r}"
        errors, shows = _survey(source, archive.read(members[tab.name]), formats)
        grid = workbook.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
        rows = [
            (number, cells)
            for number, row in enumerate(grid, 1)
            if any(
                cells := [
                    "#VALUE!"
                    if (number, column) in errors
                    else _text(value, shows.get((number, column)))
                    for column, value in enumerate(row, 1)
                ]
            )
        ]
        if rows:
            yield Sheet(source=source, rows=rows, names=(tab.name, path.stem))


def _text(value: object, show: Show | None) -> str:
    if show and isinstance(value, int | float) and not isinstance(value, bool):
        return show(value) or as_text(value)
    return as_text(value)


def _members(archive: zipfile.ZipFile) -> dict[str, str]:
    """Where in the archive each sheet lies."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
    return {
        sheet.attrib["name"]: "xl/" + targets[value].removeprefix("/").removeprefix("xl/")
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).findall(".//{*}sheet")
        for attribute, value in sheet.attrib.items()
        if attribute.endswith("}id")
    }


def _survey(
    source: str, xml: bytes, formats: Mapping[int, Show]
) -> tuple[set[_Place], dict[_Place, Show]]:
    """The cells that hold an error, and those in one of `formats`. Refuses a sheet too large.

    Calamine gives no formats, and reads a failed formula as blank, which for a capacity would mean
    unlimited. It also allocates the whole rectangle, so one far-off cell would exhaust the memory.
    """
    errors, shows = set(), {}
    height, filled, letters = 0, 0, set()
    for cell in _FILLED_CELL.finditer(xml):
        if int(cell[2]) > height:
            height, filled = int(cell[2]), filled + 1
            if filled > MAX_ROWS + HEADER_WITHIN:
                raise too_many_rows(source)
        letters.add(cell[1])
        if b't="e"' in cell[3]:
            errors.add((int(cell[2]), _column_number(cell[1])))
        elif formats and (style := _STYLE.search(cell[3])) and int(style[1]) in formats:
            shows[int(cell[2]), _column_number(cell[1])] = formats[int(style[1])]
    last = max(letters, key=_column_number, default=b"A")
    if height * _column_number(last) > MAX_CELLS:
        raise DoraError(
            f"{source} reaches row {height} and column {last.decode()}, which is over the limit of "
            f"{MAX_CELLS:,} cells; clear stray cells, or import it in parts"
        )
    return errors, shows


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))
