"""Opening hours and closures, as owners and OpenStreetMap write them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from dora.dialogue.values.opening import ALL_DAY, Closures, Feast, Hours, Opening, Rule, Season
from dora.dialogue.values.timetables import Item, items

__all__ = ["Closures", "Hours", "Opening", "parse_closed", "parse_hours", "timetable"]

_LONGEST = 500
_WEEK = frozenset(range(7))
_COLUMNS = ("hours", "openhours", "days", "opens", "closes", "closed")
_NEVER = frozenset({"never", "none", "no", "n/a"})
_OPENSTREETMAP = re.compile(r"\b(?:Mo|Tu|We|Th|Fr|Sa|Su)\b")
# Over one letter an item: Days, Periods, Off, and the marks between them.
_DAYS, _PERIODS = "D(?:,*D)*", "P(?:,*P)*"
_DAYS_FIRST = re.compile(
    rf"[,;]*(?:O{_DAYS}(?!,*[DP])|(?:{_DAYS})?(?:,?{_PERIODS})|{_DAYS}(?:O(?!D)|(?=,?O|;|$))|OD)"
)
_DAYS_LAST = re.compile(rf"[,;]*(?:O{_DAYS}|{_PERIODS}(?:,?{_DAYS}(?!O(?!D)))?|{_DAYS}O)")


def parse_hours(text: str) -> Hours | None:
    """The hours, or None unless all of the text can be read. Days that it leaves out are closed."""
    found = _items(text)
    clauses = _clauses(found)
    if not clauses or all("off" in clause for clause in clauses):
        return None
    timed = any(isinstance(item, tuple) for item in found)
    rules: list[Rule] = []
    for clause in clauses:
        periods = tuple(item for item in clause if isinstance(item, tuple))
        if "off" in clause:
            rules += _closed(clause)
        elif timed and not periods:
            return None
        else:
            replaces = clause[0] == ";" and bool(_OPENSTREETMAP.search(text))
            rules.append(Rule(*_days(clause), periods or ALL_DAY, replaces))
    return Hours(tuple(rules), "holidays" in found)


def parse_closed(text: str) -> Closures | None:
    """The weekdays and dates that the text lists, or None unless all of it can be read."""
    if text.strip().lower() in _NEVER:
        return Closures(())
    found = [item for item in _items(text) if item != "off" and item not in ALL_DAY]
    rules = () if any(isinstance(item, tuple) for item in found) else tuple(_closed(found))
    return Closures(rules, "holidays" in found) if rules else None


def timetable(facts: Mapping[str, str]) -> Opening | None:
    """What a row says of when it is open, or None if nothing that can be read."""
    return _timetable(*(facts.get(column) or "" for column in _COLUMNS))


@lru_cache(maxsize=4096)
def _timetable(
    hours: str, openhours: str, days: str, opens: str, closes: str, closed: str
) -> Opening | None:
    # In a column of its own, "9:00" does not borrow the pm of "11 PM".
    opens = re.sub(r"^(?:[7-9]|1[01])(?:[:.]\d\d)?$", r"\g<0>am", opens.strip())
    period = f"{opens or '00:00'}-{closes or '24:00'}" if opens or closes else ""
    # Of several ways to say it, the fullest that can be read counts.
    texts = (
        f"{days} {hours}",
        hours,
        f"{days} {period}" if period else "",
        period,
        openhours,
        days,
    )
    week = next(filter(None, map(parse_hours, texts[0 if hours else 2 :])), None)
    closures = parse_closed(closed)
    return Opening(week, closures) if week or closures else None


def _items(text: str) -> list[Item]:
    try:
        return items(text) if len(text) <= _LONGEST else []
    except ValueError:
        return []


def _letter(item: Item) -> str:
    if isinstance(item, str):
        return {"off": "O", "holidays": "D", ";": ";", ".": ";"}.get(item, ",")
    return "P" if isinstance(item, tuple) else "D"


def _clauses(found: list[Item]) -> list[list[Item]]:
    letters = "".join(map(_letter, found)).rstrip(",;")
    order = _DAYS_LAST if re.match(f"{_PERIODS},?D", letters) else _DAYS_FIRST
    clauses = list(order.finditer(letters))
    whole = "".join(clause[0] for clause in clauses) == letters
    return [found[clause.start() : clause.end()] for clause in clauses] if whole else []


def _days(clause: list[Item]) -> tuple[frozenset[int], tuple[Season | Feast, ...]]:
    weekdays = frozenset(day for item in clause if isinstance(item, frozenset) for day in item)
    dates = tuple(item for item in clause if isinstance(item, Season | Feast))
    return weekdays if weekdays or ("holidays" in clause and not dates) else _WEEK, dates


def _closed(clause: list[Item]) -> Iterator[Rule]:
    """ "Mondays, January" is two closures, and "Mondays in January" is one."""
    letters = "".join(map(_letter, clause))
    for run in re.finditer("D+", letters):
        weekdays, dates = _days(clause[run.start() : run.end()])
        if weekdays:
            yield Rule(weekdays, dates, ())
