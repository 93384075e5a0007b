"""The items of which written opening hours are made: periods, weekdays and dates."""

import re
from collections.abc import Iterator

from dora.dialogue.clock import DAY
from dora.dialogue.values.almanac import FEASTS, MONTHS, WEEKDAYS, real_date
from dora.dialogue.values.opening import Feast, Period, Season

# A set is of weekdays. A string is "off", "holidays", or the mark between two items.
Item = Period | frozenset[int] | Season | Feast | str

_NOON = DAY // 2
_SHORTEST_EVENING = 120  # "8-10pm" begins at 20:00, but "9-10pm" at 09:00
_WEEKDAY = {day[:size]: n for n, day in enumerate(WEEKDAYS) for size in (2, 3, 4, 5, 9)}
_WEEKDAY |= {f"{day}s": n for n, day in enumerate(WEEKDAYS)} | {"weds": 2}
_MONTH = {month[:size]: n for n, month in enumerate(MONTHS, 1) for size in (3, 4, 9)}
_SYNONYMS = {
    r"[\u2010-\u2015\u2212]|\b(?:to|till?|until|thr(?:u|ough))\b": "-",
    r"['\u2019]|(?<=[a-z])\.|(?<=\d)(?:st|nd|rd|th)\b": "",
    r"\b(?:12 ?)?(?:noon|midday)\b": "12pm",
    r"\b(?:12 ?)?midnight\b": "12am",
    r"\b(?:24/7|always|24 ?h(?:ou)?r?s?(?: a day)?|all day)\b": "00:00-24:00",
    r"\b(?:daily|every ?day|(?:7|seven) days(?: a week)?)\b": "mon-sun",
    r"\bweekdays\b": "mon-fri",
    r"\bweekends?\b": "sat-sun",
    r"\b(?:it|is|we are|opens?|from|on|the|of|in|all|every|only|lunch|dinner|breakfast|brunch)\b"
    r"|(?<!\d):|:(?!\d)|[()\[\]\"]|\.$": " ",
    r"\s*\n\s*|\|+": ";",
    r"\s*-\s*": "-",
    r"\s+": " ",
}
_CLOCK = r"(\d\d?)(?:[:.h]?([0-5]\d)(?::00)?|h)?(?: ?([ap])m?\b)?"
_DAYS, _MONTHS = (f"(?:{'|'.join(names)})\\b" for names in (_WEEKDAY, _MONTH))
_NTH = r"\d\d?\b(?![:.]\d| ?[ap]m)"
_DATE = (
    rf"(?:\d{{4}}-\d\d-\d\d|{_NTH} {_MONTHS}(?: 20\d\d)?"
    rf"|(?:20\d\d )?{_MONTHS}(?: {_NTH})?(?:,? 20\d\d)?)"
)
_AND = r" ?(?:,|&|and) ?"
_ITEM = re.compile(
    rf" ?(?:(?P<feast>{'|'.join(sorted(FEASTS, key=len, reverse=True))})\b"
    rf"|(?P<dates>{_MONTHS}-{_MONTHS}|(?:{_NTH}(?:-|{_AND}))*{_DATE}"
    rf"(?:-{_DATE}|(?:(?:-|{_AND}){_NTH}(?!(?:(?:-|{_AND})\d\d?)* {_MONTHS}))*"
    rf"(?:,? 20\d\d(?!-))?))"
    rf"|(?P<period>{_CLOCK}-{_CLOCK})|(?P<days>{_DAYS}(?:-{_DAYS})?)"
    r"|(?P<off>off|closed|except)\b|(?P<holidays>ph|(?:bank |public )?holidays?)\b"
    r"|(?P<mark>[;,&/.]|and\b))"
)


def items(text: str) -> list[Item]:
    """Raises ValueError at the first thing that cannot be read."""
    text = text.lower().strip()
    for pattern, plain in _SYNONYMS.items():
        text = re.sub(pattern, plain, text)
    found: list[Item] = []
    at, end = 0, len(text.rstrip())
    while at < end:
        if (item := _ITEM.match(text, at)) is None:
            raise ValueError(text[at:])
        at, words = item.end(), item[0].strip()
        match item.lastgroup:
            case "feast":
                found.append(Feast(words))
            case "dates":
                found += _seasons(words)
            case "period":
                found.append(_period(words, found))
            case "days":
                days = [_WEEKDAY[day] for day in words.split("-")]
                length = (days[-1] - days[0]) % 7 + 1
                found.append(frozenset((days[0] + n) % 7 for n in range(length)))
            case kind:
                found.append(words if kind == "mark" else str(kind))
    return found


def _period(text: str, before: list[Item]) -> Period:
    """Without am or pm, "9-5" ends at 17:00, and "6-10" is an evening."""
    first, second = re.findall(_CLOCK, text)
    starts, ends = _readings(*first), _readings(*second)
    if all(len(hour) == 2 and minute and not half for hour, minute, half in (first, second)):
        ends = [60 * int(second[0]) + int(second[1])]  # HH:MM-HH:MM is as printed
    last = next((item for item in reversed(before) if not isinstance(item, str)), None)
    evening = second[2] == "p" and starts[-1] + _SHORTEST_EVENING <= ends[0]
    follows = isinstance(last, tuple) and starts[0] < last[1] <= starts[-1]
    if len(starts) == 2 and len(ends) == 1 and not second[2]:
        start = 60 * int(first[0]) + int(first[1] or 0)  # a 24-hour end has a 24-hour start
    else:
        start = starts[-1] if evening or follows or starts[0] < 7 * 60 else starts[0]
    return start % DAY, start % DAY + min((end - start) % DAY or DAY for end in ends)


def _readings(hour: str, minute: str, half: str) -> list[int]:
    minutes = 60 * int(hour) + int(minute or 0)
    if int(hour) > (12 if half == "a" else 30):
        raise ValueError(hour)
    if int(hour) > 12 or (hour.startswith("0") and not half):
        return [minutes]
    morning, afternoon = minutes % _NOON, minutes % _NOON + _NOON
    return {"a": [morning], "p": [afternoon]}.get(half, [morning, afternoon])


def _seasons(text: str) -> Iterator[Season]:
    """ "25-26 December" and "Dec 24, 25" lend their month and year to each of their days."""
    text = re.sub(r"(\d{4})-(\d\d)-(\d\d)", r"\1 m\2 \3", re.sub(r",(?= 20\d\d)", "", text))
    shared = _parts(text)
    for part in re.split(_AND, text):
        first, last = ({**shared, **_parts(part.split("-")[end])} for end in (0, -1))
        start, end = (first["month"], first.get("day", 1)), (last["month"], last.get("day", 31))
        if not all(real_date(2000, p["month"], p.get("day", 1)) for p in (first, last)):
            raise ValueError(part)
        if start[0] == end[0] and start > end and first.get("year") == last.get("year"):
            raise ValueError(part)
        if "year" not in shared:
            yield Season(start, end)
            continue
        year = first["year"] - (start > end and "year" not in _parts(part.split("-")[0]))
        if (year, *start) > (last["year"], *end):
            raise ValueError(part)
        yield Season((year, *start), (last["year"], *end))


def _parts(text: str) -> dict[str, int]:
    parts = {}
    for word in re.findall(r"\w+", text):
        if word.isdecimal():
            parts["year" if len(word) == 4 else "day"] = int(word)
        elif word != "and":
            parts["month"] = _MONTH.get(word) or int(word[1:])
    return parts
