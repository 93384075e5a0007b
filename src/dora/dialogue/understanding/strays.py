"""Words that the tracker took for the name of a venue, and that name none."""

import re
from dataclasses import replace

from dora.dialogue.draft import Draft
from dora.dialogue.model import Tracked, Update
from dora.dialogue.schema import Slot
from dora.dialogue.understanding.asking import column_for
from dora.dialogue.understanding.cues import cued
from dora.dialogue.understanding.values import as_talk, readings

_POINTS = re.compile(r"\b(?:book|reserve) (?:it|that|this)(?: one)? (?:for|on)\b", re.IGNORECASE)
_NAMING = re.compile(r"\b(?:at|called|named|instead|rather|otherwise|else|or|try)\b", re.IGNORECASE)
_NEXT_CLAUSE = re.compile(r" (?:(?:do|can|could|would) (?:you|i|we)|i|we|what\w*) ", re.IGNORECASE)


def stray_name(draft: Draft, tracked: Tracked) -> Tracked:
    """A misspelt "street" asks for the address, and "book it for 7 sharp" is about "it"."""
    names = [(slot, u) for slot, u in tracked.updates.items() if slot[1] == "name" and u.span]
    if len(names) != 1 or readings(draft, *names[0]):
        return tracked
    ((slot, update),) = names
    rest = {other: each for other, each in tracked.updates.items() if other != slot}
    if _is_beside_it(draft, slot, update):
        return replace(tracked, updates=rest)
    fact = as_talk(update.phrase)
    if fact is None:
        return replace(
            tracked, updates={**tracked.updates, slot: _known_start(draft, slot, update)}
        )
    if rest or draft.domain not in draft.focus or cued(draft.text) - {draft.domain}:
        return replace(tracked, updates=rest)
    columns = (column_for(draft.domain, f) for f in (fact, *(s for _, s in tracked.requests)))
    requests = tuple(dict.fromkeys((draft.domain, column) for column in columns if column))
    return replace(tracked, domains=(draft.domain,), updates={}, requests=requests)


def _is_beside_it(draft: Draft, slot: Slot, update: Update) -> bool:
    start, _ = update.span or (0, 0)
    it = _POINTS.search(draft.text, 0, start) if slot[0] in draft.focus else None
    everyday = it and not update.phrase.istitle() and not _NAMING.search(draft.text, it.end())
    return bool(everyday)


def _known_start(draft: Draft, slot: Slot, update: Update) -> Update:
    """Without stops, a name may run on: "curry king do you know its number"."""
    start, end = update.span or (0, 0)
    for mark in draft.marks:
        begins = mark.slot == slot and mark.exact and start <= mark.start <= start + len("the ")
        if begins and _NEXT_CLAUSE.match(draft.text, mark.end, end):
            return replace(update, phrase=draft.text[start : mark.end], span=(start, mark.end))
    return update
