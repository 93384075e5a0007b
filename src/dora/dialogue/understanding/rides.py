"""A taxi's ends and time, when they are given by pointing at the conversation's other venues."""

import datetime as dt
import re

from dora.dialogue.draft import BETWEEN, Draft
from dora.dialogue.english import CUES
from dora.dialogue.model import Intent, Update
from dora.dialogue.schema import DOMAINS, NAMED_DOMAINS, Kind, Slot
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

_ENDS = {
    "departure": re.compile(r"\b(?:from|leave|leaving|up at) (?:the|my|our) (\w+)"),
    "destination": re.compile(r"(?<!time )\b(?:to|for|off at) (?:the|my|our) (\w+)"),
}
_BETWEEN = re.compile(r"\bbetween (?:the (?:two|2|places)|both|those|these|them)\b")
_IN_TIME = re.compile(
    r"\b(?:in|on) time\b|\b(?:for|by|before) (?:the|my|our|that) (?:reserv|book|table)"
)


def complete_ride(draft: Draft, updates: dict[Slot, Update]) -> None:
    domain = DOMAINS[draft.domain]
    if Kind.PLACE not in domain.slots.values():
        return
    words = fold(draft.text)
    venues = [
        venue for name in draft.focus if name in NAMED_DOMAINS and (venue := draft.in_focus(name))
    ]
    for end, pattern in _ENDS.items():
        update = updates.get((domain.name, end))
        meant = [v for noun in pattern.findall(words) for v in venues if _is_called(v, noun)]
        typed = fold(update.phrase).removeprefix("the ") if update and update.span else ""
        if meant and (not typed or _is_called(meant[-1], typed)):
            draft.put((domain.name, end), meant[-1].label)
    known = {end: fold(value) for end in _ENDS if (value := draft.value(end))}
    if _BETWEEN.search(words) or BETWEEN in draft.before.proposal:
        others = [v for v in venues if not any(fold(v.label).startswith(k) for k in known.values())]
        if len(known) == 1 and len(others) == 1:
            draft.put((domain.name, next(e for e in _ENDS if e not in known)), others[0].label)
        elif not known:
            draft.proposal[BETWEEN] = "yes"
    day = re.search(r"\b(?:today|tonight|tomorrow)\b", words)
    parting = draft.intents & {Intent.THANKS, Intent.BYE}
    if day and not parting and (domain.name, "day") not in updates:
        later = dt.timedelta(days=day[0] == "tomorrow")
        draft.put((domain.name, "day"), draft.world.now.date() + later)
    times = [time for venue in venues if (time := draft.value("time", venue.domain))]
    if times and _IN_TIME.search(words) and not (draft.value("leave") or draft.value("arrive")):
        draft.put((domain.name, "arrive"), times[0])


def _is_called(venue: Venue, noun: str) -> bool:
    kinds = fold(venue.facts.get("type", "")).split()
    return noun in (venue.domain, *kinds) or (noun in CUES[venue.domain] and noun != "table")
