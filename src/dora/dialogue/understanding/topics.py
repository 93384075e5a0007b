"""Settles the domain state, and which domain each update and request belongs to."""

import re
from collections import Counter
from dataclasses import replace

from dora.dialogue.draft import Draft
from dora.dialogue.model import FOCUS, Intent, Tracked, Update
from dora.dialogue.schema import DOMAINS, FLAGS, NAMED_DOMAINS, Gate, Slot
from dora.dialogue.text import fold
from dora.dialogue.understanding import questions
from dora.dialogue.understanding.counts import missed_details, with_bounds
from dora.dialogue.understanding.cues import cued
from dora.dialogue.understanding.likeness import same_as
from dora.dialogue.understanding.mending import (
    as_ride_end,
    is_mention,
    overlooked,
    overrun,
    refiled,
    unheard_name,
)
from dora.dialogue.understanding.strays import stray_name
from dora.dialogue.understanding.values import readings
from dora.dialogue.venues import Query

_SMALL_TALK = {Intent.GREET, Intent.HELP}
_BOOK_IT_FIRST = re.compile(r"[^.,]*,?[^.,]*\b(?:book|reserve) (?:it|that)\b", re.IGNORECASE)
_MOST_DOMAINS = 3
_MENDS = (
    overrun,
    stray_name,
    unheard_name,
    as_ride_end,
    same_as,
    questions.about_parking,
    questions.as_questions,
    questions.only_asked,
    questions.as_wish,
    questions.kept_on_topic,
    questions.plainly_asked,
)


def settle_topic(draft: Draft, tracked: Tracked) -> dict[Slot, Update]:
    """Set the draft's domains and requests, and return the updates to apply."""
    for mend in _MENDS:
        tracked = mend(draft, tracked)
    sizes, homes = draft.world.sizes, _homes(draft, tracked)
    updates = {
        (homes.get(domain, domain), slot): update
        for (domain, slot), update in tracked.updates.items()
        if slot in DOMAINS[homes.get(domain, domain)].slots
    }
    updates = {refiled(draft, slot, update, updates): update for slot, update in updates.items()}
    first = draft.domain if homes and questions.second_task(draft) else None
    requests = [(d if d == first else homes.get(d, d), slot) for d, slot in tracked.requests]
    heard = [homes.get(domain, domain) for domain in tracked.domains]
    plain = [domain for domain in sizes if domain in cued(draft.text)]
    # The corpus labels the hospital and the police so seldom that a plain word must do.
    heard += [d for d in plain if d in fold(draft.text).split() and not DOMAINS[d].booking]
    idle = not (updates or requests or draft.intents - {Intent.BOOK}) and len(plain) == 1
    idle = idle and plain[0] in cued(draft.text, surely=True)
    heard = plain[:1] if idle or not (heard or draft.domain) else heard
    if not updates and plain and plain[0] not in draft.focus and plain[0] in heard:
        requests = [(plain[0], slot) for _, slot in requests]
    draft.domains = _ranked(draft, heard, updates, requests) or draft.domains
    for domain in (*draft.domains, *NAMED_DOMAINS):
        if sizes.get(domain) == 1 and (domain in draft.domains or len(sizes) == 1):
            requests += _only_venue(draft, domain, updates)
    if draft.domain:
        updates |= overlooked(draft, updates, requests) | missed_details(draft, updates)
        updates = with_bounds(draft, updates)
    at_hand = (s if s[0] in draft.focus else (draft.domain, s[1]) for s in requests)
    draft.requests = list(dict.fromkeys(at_hand))
    return {
        slot: update
        for slot, update in updates.items()
        if slot[0] in sizes and not is_mention(draft, slot, update)
    }


def _ranked(
    draft: Draft, heard: list[str], updates: dict[Slot, Update], requests: list[Slot]
) -> list[str]:
    """The turn's domains, with the one to answer first. Small talk has none."""
    plain = cued(draft.text)
    heard = sorted(heard, key=lambda domain: (domain not in plain, domain != draft.domain))
    new = Counter(
        domain
        for (domain, slot), update in updates.items()
        if update.gate is not Gate.DELETE and update.source != (domain, FOCUS)
        if update.phrase.lower() != draft.value(slot, domain)
    )
    booking = {domain for domain, slot in updates if slot in DOMAINS[domain].details}
    ranked = sorted(new, key=lambda d: (d not in heard, d not in booking, -new[d]))
    ranked += [*sorted((d for d, _ in requests), key=lambda d: d not in heard), *heard]
    # "Yes, book it. I also need a hotel" books the first, and not the hotel.
    agrees = {Intent.AFFIRM, Intent.BOOK} <= draft.intents and draft.domain in draft.focus
    awaits = draft.domain in draft.wanted and (draft.domain, "reference") in requests
    answers = draft.domain in booking and (
        draft.domain in draft.wanted or _comes_first(draft, updates)
    )
    if answers or (not booking and (awaits or (agrees and _BOOK_IT_FIRST.match(draft.text)))):
        ranked.insert(0, draft.domain)
    if draft.intents & _SMALL_TALK and not (new or requests or plain.intersection(ranked[:1])):
        return []
    return list(dict.fromkeys(ranked))[:_MOST_DOMAINS]


def _comes_first(draft: Draft, updates: dict[Slot, Update]) -> bool:
    """Whether the domain in hand is given a value before the turn goes on to a second task."""
    second = questions.second_task(draft)
    return any(
        d == draft.domain and u.span and u.span[1] <= second for (d, _), u in updates.items()
    )


def _homes(draft: Draft, tracked: Tracked) -> dict[str, str]:
    """Domains that the tracker mistook, each with the one that was meant."""
    sizes, homes = draft.world.sizes, {}
    for (domain, slot), update in tracked.updates.items():
        if slot == "name" and update.span and not readings(draft, (domain, slot), update):
            marked = {m.slot[0] for m in draft.marks if m.slot[1] == slot and m.exact}
            owners = [d for d in marked if readings(draft, (d, slot), update)]
            if len(owners) == 1 and not any(other == owners[0] for other, _ in tracked.updates):
                homes[domain] = owners[0]
    usual = draft.domain if draft.domain in sizes else next(iter(sizes)) if len(sizes) == 1 else ""
    for domain in {*tracked.domains, *(d for d, _ in (*tracked.updates, *tracked.requests))}:
        if usual and domain not in sizes and domain not in cued(draft.text):
            slots = (s for (d, s), u in tracked.updates.items() if d == domain and u.span)
            if all(s in DOMAINS[usual].slots for s in slots if s in DOMAINS[domain].search):
                homes.setdefault(domain, usual)
    return homes


def _only_venue(draft: Draft, domain: str, updates: dict[Slot, Update]) -> list[Slot]:
    """Put it in focus. With no other to choose, "with parking?" is a question about it."""
    if DOMAINS[domain].search and DOMAINS[domain].required:  # a train runs only where it runs
        return []
    (venue,) = draft.world.catalogue.search(Query(domain)).venues
    draft.focus[domain] = venue.id
    draft.before = replace(draft.before, focus={**draft.before.focus, domain: venue.id})
    searched = [(domain, slot) for slot in DOMAINS[domain].search if (domain, slot) in updates]
    asked = [slot for slot in searched if slot[1] in FLAGS or slot[1] not in venue.facts]
    return [slot for slot in asked if updates.pop(slot).gate is Gate.UPDATE and slot[1] != "type"]
