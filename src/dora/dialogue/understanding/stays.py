"""A stay that is given by its last day: "Friday to Sunday" is two nights from Friday."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from dora.dialogue.dates import parse_date
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent, Update
from dora.dialogue.schema import DOMAINS, WEEKDAYS, Gate, Slot

_CHECK_OUT = re.compile(
    r"\b(?:until|till?|through|thru|check(?:ing)? ?out|leaving)\b(?: on)? "
    r"|(?P<bare>\bto |(?<=\D)- ?| - )",
    re.IGNORECASE,
)
_MOVING = re.compile(r"\b(?:chang|mov|switch|shift|push|bring|resched|swap)", re.IGNORECASE)
_WEEKDAY = "|".join(WEEKDAYS)
_NIGHTS = re.compile(
    rf"\b(?P<first>(?:next |this )?(?:{_WEEKDAY}))"
    rf"(?:, (?:{_WEEKDAY}))*,? (?:and|&) (?:{_WEEKDAY}) night",
    re.IGNORECASE,
)
_LONGEST_DATE = 4  # words
_LONGEST_STAY = 60


def resolve_check_out(draft: Draft, updates: dict[Slot, Update]) -> dict[Slot, Update]:
    if "stay" not in DOMAINS[draft.domain].slots:
        return updates
    day, stay, text = (draft.domain, "day"), (draft.domain, "stay"), draft.text
    today = draft.world.now.date()
    if named := _named_nights(text):
        return updates | {
            s: Update(Gate.UPDATE, v) for s, v in zip((day, stay), named, strict=True)
        }
    for link in _CHECK_OUT.finditer(text):
        heard = updates.get(day)
        earlier = heard and heard.span and heard.span[1] <= link.start()
        before = [heard.phrase] if heard and earlier else _endings(text[: link.start()])
        first = _first_date(before, today)
        if link["bare"] and (not first or _MOVING.search(text)):
            continue
        start = first or draft.dates.get(draft.domain)
        end = _first_date(_beginnings(text[link.end() :]), (start or today) + dt.timedelta(1))
        if end and not start:
            return {slot: update for slot, update in updates.items() if slot != day}
        if start and end:
            tomorrow = re.match(r"tomorrow|tmrw", text[link.end() :], re.IGNORECASE)
            nights = ((today + dt.timedelta(1) if tomorrow else end) - start).days
            if 0 < nights <= _LONGEST_STAY:
                draft.intents |= set() if first else {Intent.CHANGE}
                dates = {day: start.isoformat(), stay: str(nights)}
                return updates | {slot: Update(Gate.UPDATE, v) for slot, v in dates.items()}
    return updates


def _named_nights(text: str) -> tuple[str, str] | None:
    """The first day and the length of "Friday and Saturday nights", if they follow one another."""
    listed = _NIGHTS.search(text)
    days = re.findall(_WEEKDAY, listed[0].lower()) if listed else []
    steps = {(WEEKDAYS.index(b) - WEEKDAYS.index(a)) % 7 for a, b in pairwise(days)}
    return (listed["first"], str(len(days))) if listed and steps == {1} else None


def _beginnings(text: str) -> Iterator[str]:
    words = re.split(r"[,.;!?]| for | and ", text)[0].split()
    return (" ".join(words[:count]) for count in range(min(_LONGEST_DATE, len(words)), 0, -1))


def _endings(text: str) -> list[str]:
    return [" ".join(re.split(r"[.;!?]|\bfrom\b", text)[-1].split()[-_LONGEST_DATE:])]


def _first_date(phrases: Iterable[str], today: dt.date) -> dt.date | None:
    return next(filter(None, (parse_date(phrase, today=today) for phrase in phrases)), None)
