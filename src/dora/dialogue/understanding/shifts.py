"""Details that are given by their distance from others: "one more", "an hour later"."""

import datetime as dt
import re
from collections.abc import Callable

from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent, Update
from dora.dialogue.numbers import digits
from dora.dialogue.schema import DOMAINS, Gate, Slot
from dora.dialogue.text import fold

_N = r"\b(?P<count>\d{1,2}|an?|another)"
_HEAD = r"(?:person|people|guests?|adults?|seats?|tickets?|friends?|kids?|child(?:ren)?|of us)"
_AWAY = (
    r"(?:cant|cannot|wont|isnt|arent|(?:is|are) not) (?:be )?(?:com|mak|join)|(?:dropp|pull)\w+ out"
)
_DOWN = r"(?P<down>fewer|less|shorter|earlier|sooner)"
_SPELL = r"\b(?P<count>\d{1,3}|an?|half an) (?P<unit>hour|hr|min)\w*"
_SHIFTS = {
    slot: tuple(map(re.compile, patterns))
    for slot, patterns in {
        "people": (
            rf"{_N} (?:more|extra|additional|{_DOWN})"
            rf"(?: {_HEAD}| (?:is |are )?(?:coming|joining)|(?: please| pls)?$)",
            rf"\b(?:add|adding) {_N} {_HEAD}",
            r"\b(?P<count>another) (?:person|guest|adult)",
            rf"{_N} {_HEAD} {_DOWN}",
            rf"{_N} (?:{_HEAD}|of them|of (?:our|the|my) \w+) (?:has |have )?(?P<down>{_AWAY})",
        ),
        "stay": (
            rf"{_N} (?:more|extra|additional|{_DOWN}) nights?\b",
            rf"{_N} (?:night|day)s? (?:more|longer|(?P<down>fewer|less|shorter))",
            rf"\b(?:add|extend (?:\w+ ){{0,2}}by) {_N} (?:night|day)",
            r"\b(?:stay|add) (?P<count>another) night",
        ),
        "time": (
            rf"{_SPELL} (?:later|{_DOWN})",
            rf"\b(?:back|later|(?P<down>forward|earlier)) (?:by )?{_SPELL}",
        ),
        "day": (
            rf"{_N} (?P<unit>day|week)s? (?:later|(?P<down>earlier|sooner))",
            r"\b(?P<count>the) (?:day|night) (?:after|(?P<down>before))(?: instead| please)*$",
        ),
    }.items()
}
_AMOUNTS = {"a": 1, "an": 1, "another": 1, "the": 1, "half an": 0.5}
_UNITS = {"hour": 60, "hr": 60, "week": 7}


def resolve_shifts(draft: Draft, updates: dict[Slot, Update]) -> dict[Slot, Update]:
    """Spell out each relative detail, or drop it if there is nothing to count from."""
    domain, updates = DOMAINS[draft.domain], dict(updates)
    words = digits(fold(draft.text))
    for kind, patterns in _SHIFTS.items():
        slot = _moved_slot(draft, kind)
        found = next(filter(None, (pattern.search(words) for pattern in patterns)), None)
        if not found or slot not in domain.booking:
            continue
        known = draft.value(slot)
        if not known and not found.groupdict().get("down") and kind == "people":
            continue  # "me and 2 more" is the party itself
        updates.pop((domain.name, slot), None)
        if known:
            shifted = _SHIFTERS[kind](draft, known, _amount(found))
            updates[domain.name, slot] = Update(Gate.UPDATE, shifted)
            draft.intents = draft.intents - {Intent.BOOK, Intent.ANOTHER} | {Intent.CHANGE}
    return updates


def is_shift(text: str) -> bool:
    words = digits(fold(text))
    return any(pattern.search(words) for patterns in _SHIFTS.values() for pattern in patterns)


def _moved_slot(draft: Draft, kind: str) -> str:
    if kind != "time" or "time" in DOMAINS[draft.domain].slots:
        return kind
    return "arrive" if draft.value("arrive") and not draft.value("leave") else "leave"


def _amount(found: re.Match[str]) -> int:
    parts = found.groupdict()
    count = _AMOUNTS.get(parts["count"]) or int(parts["count"])
    return round(count * _UNITS.get(parts.get("unit", ""), 1) * (-1 if parts.get("down") else 1))


def _count(draft: Draft, known: str, by: int) -> str:
    return str(max(0, int(known) + by))


def _time(draft: Draft, known: str, by: int) -> str:
    hours, minutes = divmod(int(known[:2]) * 60 + int(known[3:]) + by, 60)
    # Past midnight the day is in doubt too, so this gives an impossible time, and a question.
    if not 0 <= hours < 24:
        return "99:99"
    return f"{(hours - 1) % 12 + 1}:{minutes:02} {'am' if hours < 12 else 'pm'}"


def _day(draft: Draft, known: str, by: int) -> str:
    date = draft.dates.get(draft.domain)
    return (date + dt.timedelta(by)).isoformat() if date else known


_SHIFTERS: dict[str, Callable[[Draft, str, int], str]] = {
    "people": _count,
    "stay": _count,
    "time": _time,
    "day": _day,
}
