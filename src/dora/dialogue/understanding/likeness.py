"""Wishes that point at another task: "the same area as the hotel", "for the same people"."""

import re
from dataclasses import replace

from dora.dialogue.draft import Draft
from dora.dialogue.model import SHARED_TRAITS, Intent, Tracked, Update
from dora.dialogue.schema import DOMAINS, Gate
from dora.dialogue.understanding.cues import cued

_NOUNS = {
    "area": r"area|part of town",
    "pricerange": r"price(?: ?range)?",
    "day": r"day|night",
    "people": r"(?:group|number|amount) of people|people|group|party",
}
_NOUN = "|".join(_NOUNS.values())
_SAME = re.compile(
    rf"(?<!not the )\bsame (?P<nouns>(?:{_NOUN})(?: and (?:{_NOUN}))?)\b"
    r"(?: (?:as|that) (?:the|my|our) (?P<source>\w+))?"
)


def same_as(draft: Draft, tracked: Tracked) -> Tracked:
    """Copy what the tracker did not. The venue that is pointed at is not the turn's subject."""
    text = draft.text.lower()
    if Intent.ANOTHER in draft.intents or not draft.domain or "same" not in text:
        return tracked
    subjects = cued(_SAME.sub(" ", text))
    for same in _SAME.finditer(text):
        named = cued(same["source"] or "")
        heard = [d for d in (*tracked.domains, draft.domain) if d not in named]
        domain = next((d for d in heard if d in subjects or not subjects), None)
        if not domain or len(subjects) > 1:
            continue
        copies = {
            (domain, slot): Update(Gate.UPDATE, source=(sources[-1], slot))
            for slot, words in _NOUNS.items()
            if slot in DOMAINS[domain].slots and re.search(words, same["nouns"])
            if named or slot not in SHARED_TRAITS or not draft.value(slot, domain)
            if (sources := [d for d in named or draft.belief if _has(draft, d, slot, domain)])
        }
        if copies:
            idle = named.difference(d for (d, _), u in tracked.updates.items() if u.span)
            domains = tuple(d for d in tracked.domains if d not in idle) or (domain,)
            tracked = replace(tracked, domains=domains, updates={**copies, **tracked.updates})
    return tracked


def _has(draft: Draft, source: str, slot: str, target: str) -> bool:
    in_focus = slot in SHARED_TRAITS and slot in DOMAINS[source].slots and source in draft.focus
    return source != target and bool(in_focus or draft.value(slot, source))
