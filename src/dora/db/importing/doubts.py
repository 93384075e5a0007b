"""Values that are stored, and are still worth a warning."""

import re

from dora.db.facts import BY_KIND
from dora.dialogue.schema import MEASURES, Field, Kind
from dora.dialogue.values.hours import parse_closed, parse_hours

_TIMETABLES = {"hours": parse_hours, "openhours": parse_hours, "days": parse_hours}
_PARSERS = _TIMETABLES | {"closed": parse_closed}


def doubt(field: Field, value: str) -> str | None:
    if field.name in _PARSERS:
        read = _PARSERS[field.name](value)
        if read is None:
            return "cannot be read as days and times; it is told as it is, and limits no booking"
        if read.names_holidays:
            return "names public holidays, which limit no booking; list their dates under closed"
    elif field.name == "phone" and re.fullmatch(r"[1-9][0-9]{6,}(\.0)?", value):
        return "is bare digits: a spreadsheet may have dropped a leading 0 or +, or rounded it"
    elif field.kind is Kind.FLAG and BY_KIND[field.kind](value).told is None:
        return "is neither yes nor no; it is told as it is, and no search finds it"
    elif field.kind in MEASURES and BY_KIND[field.kind](value).number is None:
        what = "time" if field.kind is Kind.TIME else "number"
        return f"holds no {what}; it is told as it is, and is not compared or ranked"
    return None
