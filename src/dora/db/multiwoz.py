"""MultiWOZ's venue tables, in our column names.

MultiWOZ has no taxi firm and does not name its hospital in the tables, although its users ask for
both. The firm here is fictional, with a number from Ofcom's range for drama.
"""

import json
import re
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from dora.dialogue.schema import DOMAINS
from dora.errors import DoraError

TAXI_FIRM = {"name": "Fenland Cabs", "phone": "01632 960900", "car": "grey Skoda"}
HOSPITAL = {
    "name": "Addenbrookes Hospital",
    "address": "Hills Road, Cambridge",
    "postcode": "CB2 0QQ",
}
POLICE = {"postcode": "CB1 1JG"}  # the clerks give it, and the table lacks it

_DEFAULTS = {"hospital": HOSPITAL, "police": POLICE}
# taxi_db.json lists only colours and makes, and in older copies is not valid JSON.
_FILES = {f"{domain}_db.json": domain for domain in DOMAINS if domain != "taxi"}
_MAX_TABLE_BYTES = 20_000_000
_RENAMED = {"trainID": "id", "leaveAt": "leave", "arriveBy": "arrive", "entrance fee": "price"}
_SMALL_WORDS = frozenset({"a", "and", "at", "by", "du", "from", "of", "off", "on", "the"})
_INITIALS = frozenset({"adc", "hk"})


def read_tables(path: Path) -> dict[str, tuple[dict[str, str], ...]]:
    """Each domain's rows, from the zip or its unpacked folder. Unknown values are left out."""
    files = _read_files(Path(path))
    if not files:
        raise DoraError(
            f"{path} holds no MultiWOZ tables such as restaurant_db.json; "
            "give the MultiWOZ zip or its unpacked folder"
        )
    tables: dict[str, tuple[dict[str, str], ...]] = {"taxi": (dict(TAXI_FIRM),)}
    for name, data in files.items():
        domain = _FILES[name]
        tables[domain] = tuple(_row(domain, record) for record in _records(f"{path}: {name}", data))
    return {domain: tables[domain] for domain in DOMAINS if domain in tables}


def _read_files(path: Path) -> dict[str, bytes]:
    try:
        if path.is_dir():
            # The tables lie in the folder, or one level down where the zip was unpacked into it.
            found = sorted(path.glob("*/*_db.json")) + sorted(path.glob("*_db.json"))
            return {file.name: file.read_bytes() for file in found if file.name in _FILES}
        with zipfile.ZipFile(path) as archive:
            members = [m for m in archive.infolist() if Path(m.filename).name in _FILES]
            if any(member.file_size > _MAX_TABLE_BYTES for member in members):
                raise DoraError(f"{path} holds a table far larger than MultiWOZ's; check the file")
            return {Path(member.filename).name: archive.read(member) for member in members}
    except OSError as error:
        raise DoraError(f"cannot read {path}: {error.strerror}; check the path") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise DoraError(f"{path} is not a whole zip file; download it again") from error


def _records(source: str, data: bytes) -> list[dict[str, Any]]:
    try:
        records = json.loads(data)
    except ValueError as error:
        raise DoraError(f"{source} is not valid JSON ({error}); download it again") from error
    if not isinstance(records, list) or not all(isinstance(r, dict) for r in records):
        raise DoraError(f"{source} is not a list of venues; download it again")
    return records


def _row(domain: str, record: Mapping[str, Any]) -> dict[str, str]:
    row = dict(_DEFAULTS.get(domain, {}))
    for key, value in record.items():
        column = _RENAMED.get(key, key)
        if column in DOMAINS[domain].columns and isinstance(value, str | int):
            text = str(value).strip(" ,")
            if text not in ("", "?"):
                row[column] = _MENDS.get(column, str)(text)
    if "department" in row and "id" in record:
        row["id"] = str(record["id"])  # some departments are listed twice
    return row


def _capitals(text: str) -> str:
    """Capitalise as a title. Words that already have a capital, such as "G4", stay."""
    lettered = re.search(r"\b[a-z] and [a-z]\b", text)  # the "a" of "a and b" is no article

    def word(match: re.Match[str]) -> str:
        found = match[0]
        before = text[: match.start()].rstrip()
        if found in _INITIALS or (lettered and len(found) == 1):
            return found.upper()
        if not found.islower() or (found in _SMALL_WORDS and before[-1:] not in ("", ",")):
            return found
        return found[0].upper() + found[1:]

    return re.sub(r"[\w']+", word, text)


def _postcode(text: str) -> str:
    code = text.replace(" ", "").upper()
    return f"{code[:-3]} {code[-3:]}"


def _time(text: str) -> str:
    return re.sub(r"^\d+(?=:)", lambda hour: f"{int(hour[0]) % 24:02d}", text)


_MENDS: Mapping[str, Callable[[str], str]] = {
    **dict.fromkeys(("name", "address", "departure", "destination"), _capitals),
    **dict.fromkeys(("leave", "arrive"), _time),
    "postcode": _postcode,
    "type": lambda text: text.replace("mutliple", "multiple"),
}
