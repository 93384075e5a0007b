"""A grid of text, whichever kind of file it came from."""

import datetime as dt
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dora.errors import DoraError

MAX_ROWS = 250_000
"""The most rows that one import holds, with a timetable's day ranges spelt out."""

MAX_COLUMNS = 200


class Number(str):
    """Text that the file stored as a number, which may have cost it a leading zero."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    source: str  # how a message names it
    rows: Sequence[tuple[int, Sequence[str]]]  # each with its number in the file
    names: tuple[str, ...] = ()  # what may reveal the domain: the sheet's name, then the file's
    domain: str | None = None  # if it is known
    optional: bool = False  # one sheet of several, which may hold only notes
    notes: Sequence[str] = ()  # of what was left out of the rows


def too_many_rows(source: str) -> DoraError:
    return DoraError(f"{source}: an import holds at most {MAX_ROWS:,} rows; import it in parts")


def from_records(
    source: str,
    records: Sequence[Mapping[str, object]],
    *,
    names: tuple[str, ...] = (),
    domain: str | None = None,
    optional: bool = False,
) -> Sheet:
    """A sheet whose header is the records' keys, and whose row 1 is the first record."""
    if len(records) > MAX_ROWS:
        raise too_many_rows(source)
    # One record's "Name" is the next one's "name".
    keys = dict.fromkeys(key for record in records for key in record)
    header = {key.strip().lower(): key for key in keys}
    if len(header) > MAX_COLUMNS:
        raise DoraError(f"{source} has over {MAX_COLUMNS} different keys; remove the unused ones")
    lowered = ({key.strip().lower(): value for key, value in record.items()} for record in records)
    rows = ([as_text(record.get(key)) for key in header] for record in lowered)
    return Sheet(
        source=source,
        rows=list(enumerate([list(header.values()), *rows])),
        names=names,
        domain=domain,
        optional=optional,
    )


def as_text(value: object) -> str:
    match value:
        case str():
            return value
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float() if math.isnan(value):  # a blank, from a data frame
            return ""
        case int() | float():
            return Number(str(value).removesuffix(".0"))
        case dt.datetime() if value.year <= 1904:  # a time, on the spreadsheet's day zero
            return as_text(value.time())
        case dt.time():
            return as_text(
                dt.timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
            )
        case dt.timedelta():
            return "{:02d}:{:02d}".format(*divmod(round(value.total_seconds() / 60), 60))
        case list():
            return ", ".join(map(as_text, value))
        case dict():
            return as_text([part for part in value.values() if part is not None])
    return str(value)
