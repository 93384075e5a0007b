"""Makes a turn's values agree with one another, and with the clock."""

import datetime as dt
import re

from dora.dialogue.actions import Act, Action
from dora.dialogue.draft import Draft
from dora.dialogue.model import Update
from dora.dialogue.schema import DOMAINS, WEEKDAYS, Gate, Kind, Slot
from dora.dialogue.text import fold

_SMALL_HOURS = "05:00"
_SURE = Update(Gate.UPDATE)
_SAME_DAY = re.compile(r"\b(?:that|same|in the) (?:day|evening|night|afternoon)\b")
_WAY_BACK = re.compile(r"\breturn|\b(?:one|train|way|coming|going|get|travel\w*) back\b(?! to you)")
_CORRECTING = re.compile(
    r"\b(?:sorry|actually|meant|mixed|backwards|mistake|wrong|other way|oops)\b"
)


def check_route(draft: Draft, updates: dict[Slot, Update]) -> None:
    """Nobody travels to where they are: to go to the old starting point is to come back."""
    ends = ("departure", "destination")
    moved = draft.among(draft.changed, ends)
    if DOMAINS[draft.domain].timetabled and not draft.accepted:
        _read_between_the_lines(draft, updates)
    if not moved or not draft.value(ends[0]) or draft.value(ends[0]) != draft.value(ends[1]):
        return
    new, other = (draft.domain, moved[-1]), (draft.domain, ends[moved[-1] == ends[0]])
    old = draft.before.belief.get(draft.domain, {}).get(new[1])
    if len(moved) == 1 and old:
        draft.put(other, old)
    else:
        asked = Action(draft.domain, Act.REQUEST, new[1]) in draft.before.last_actions
        update = updates.get(new, _SURE)
        sure = update.confidence > 0.95 or (asked and update.span)
        draft.drop(other if len(moved) == 1 and sure else new)


def _read_between_the_lines(draft: Draft, updates: dict[Slot, Update]) -> None:
    """The next train is today's, and the train back has the same stations."""
    domain, words = draft.domain, fold(draft.text)
    if "next train" in words and not draft.value("day"):
        draft.put((domain, "day"), draft.world.now.date())
    start, end = draft.value("departure"), draft.value("destination")
    rerouted = draft.among(draft.said, ("departure", "destination"))
    if start and end and not rerouted and domain in draft.focus and _WAY_BACK.search(words):
        draft.put((domain, "departure"), end)
        draft.put((domain, "destination"), start)
    turned = draft.before.belief.get(domain, {}).get("departure") == draft.value("destination")
    if turned and start and end and domain in draft.before.focus and not _CORRECTING.search(words):
        # The way out's day and times are not the way back's.
        for slot in {"day", "leave", "arrive"}.difference(s for d, s in draft.said if d == domain):
            if slot != "day" or not _SAME_DAY.search(words):
                draft.drop((domain, slot))
        if day := updates.get((domain, "day")):
            _come_back_later(draft, fold(day.phrase))


def _come_back_later(draft: Draft, day: str) -> None:
    """ "Back on Sunday" is the Sunday after the way out."""
    out, back = draft.before.dates.get(draft.domain), draft.dates.get(draft.domain)
    if out and back and back < out and any(name.startswith(day) for name in WEEKDAYS):
        draft.put((draft.domain, "day"), out + dt.timedelta((back - out).days % 7))


def check_clock(draft: Draft) -> None:
    """No booking is for the past, and no journey ends before it begins."""
    domain, now = DOMAINS[draft.domain], draft.world.now
    leave, arrive = draft.value("leave"), draft.value("arrive")
    both = {"leave", "arrive"}
    stale = both.difference(draft.among(draft.changed, tuple(both)))
    if leave and arrive and _SMALL_HOURS <= arrive <= leave and len(stale) == 1:
        draft.drop((domain.name, stale.pop()))
    date = draft.dates.get(domain.name)
    if date and date < now.date():  # the conversation went on past midnight
        draft.drop((domain.name, "day"))
    for slot in domain.booking if date == now.date() else ():
        time = draft.value(slot) if domain.slots[slot] is Kind.TIME else None
        if time and time < f"{now:%H:%M}" and draft.among(draft.said, domain.booking):
            if time < _SMALL_HOURS and "night" in draft.text.lower():
                draft.put((domain.name, "day"), now.date() + dt.timedelta(1))
            else:
                draft.drop((domain.name, slot))
                draft.invalid.append((domain.name, slot))
