"""Settles the domain state, and which domain each update and request belongs to."""

import re
from collections import Counter
from dataclasses import replace

from dora.dialogue.actions import Act
from dora.dialogue.draft import Draft
from dora.dialogue.english import CUES
from dora.dialogue.model import FOCUS, Intent, Tracked, Update
from dora.dialogue.schema import DOMAINS, FLAGS, NAMED_DOMAINS, Gate, Kind, Slot
from dora.dialogue.text import fold
from dora.dialogue.understanding.intents import forbids_booking
from dora.dialogue.understanding.values import readings
from dora.dialogue.venues import Query

_SMALL_TALK = {Intent.GREET, Intent.HELP}
_UNITS = {
    "night": "stay",
    "star": "stars",
    "people": "people",
    "guest": "people",
    "ticket": "people",
}
_COUNTED = re.compile(rf"\b(\d+|one|two|three|four|five|six) ({'|'.join(_UNITS)})", re.IGNORECASE)
_YES = re.compile(r"[^.,]*,?[^.,]*\b(?:book|reserve) (?:it|that)\b", re.IGNORECASE)
_MOST_DOMAINS = 3


def settle_topic(draft: Draft, tracked: Tracked) -> dict[Slot, Update]:
    """Set the draft's domains and requests, and return the updates to apply."""
    sizes = draft.world.sizes
    homes = _homes(draft, tracked)
    updates = {
        (homes.get(domain, domain), slot): update
        for (domain, slot), update in tracked.updates.items()
        if slot in DOMAINS[homes.get(domain, domain)].slots
    }
    updates = {_refiled(draft, slot, update, updates): update for slot, update in updates.items()}
    requests = [(homes.get(domain, domain), slot) for domain, slot in tracked.requests]
    heard = [homes.get(domain, domain) for domain in tracked.domains]
    cued = [domain for domain in sizes if is_cued(draft, domain)]
    # The corpus labels the hospital and the police so seldom that a plain word must do.
    heard += [d for d in cued if d in fold(draft.text).split() and not DOMAINS[d].booking]
    heard = heard or ([] if draft.domain else cued[:1])
    if heard and not updates and cued and cued[0] not in draft.focus and cued[0] in heard:
        requests = [(cued[0], slot) for _, slot in requests]
    heard.sort(key=lambda domain: (not is_cued(draft, domain), domain != draft.domain))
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
    agrees = {Intent.AFFIRM, Intent.BOOK} <= draft.intents and draft.followed(Act.OFFERBOOK)
    if agrees and not booking and _YES.match(draft.text):
        ranked.insert(0, draft.domain)
    if ranked and (new or requests or not draft.intents & _SMALL_TALK or is_cued(draft, ranked[0])):
        draft.domains = list(dict.fromkeys(ranked))[:_MOST_DOMAINS]
    for domain in (*draft.domains, *NAMED_DOMAINS):
        if sizes.get(domain) == 1 and (domain in draft.domains or len(sizes) == 1):
            requests += _only_venue(draft, domain, updates)
    if draft.domain:
        updates |= _overlooked(draft, updates, requests)
    at_hand = (s if s[0] in draft.focus else (draft.domain, s[1]) for s in requests)
    draft.requests = list(dict.fromkeys(at_hand))
    return {slot: update for slot, update in updates.items() if slot[0] in sizes}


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
        if usual and domain not in sizes and not is_cued(draft, domain):
            slots = (s for (d, s), u in tracked.updates.items() if d == domain and u.span)
            if all(s in DOMAINS[usual].slots for s in slots if s in DOMAINS[domain].search):
                homes.setdefault(domain, usual)
    return homes


def is_cued(draft: Draft, domain: str) -> bool:
    return any(word.removesuffix("s") in CUES[domain] for word in fold(draft.text).split())


def _refiled(draft: Draft, slot: Slot, update: Update, updates: dict[Slot, Update]) -> Slot:
    """A number belongs to its unit, and an unfamiliar word to the column that has it."""
    domain, name = slot
    if update.span and DOMAINS[domain].slots[name] is Kind.COUNT:
        unit = fold(draft.text[update.span[1] :]).partition(" ")[0].removesuffix("s")
        counted = (domain, _UNITS.get(unit, name))
        return counted if counted[1] in DOMAINS[domain].slots and counted not in updates else slot
    if not update.span or DOMAINS[domain].slots[name] is not Kind.TERM:
        return slot
    marked = [m.slot for m in draft.marks if m.exact and (m.start, m.end) == update.span]
    others = [other for other in marked if other[0] == domain and other not in updates]
    return others[0] if len(others) == 1 and not readings(draft, slot, update) else slot


def _overlooked(
    draft: Draft, updates: dict[Slot, Update], requests: list[Slot]
) -> dict[Slot, Update]:
    """A booking's counts; and the catalogue's words, in a turn that opens a search or is idle."""
    domain = DOMAINS[draft.domain]
    idle = not requests and draft.intents <= {Intent.DECLINE} and not forbids_booking(draft.text)
    idle = idle and not draft.switched and not any(update.span for update in updates.values())
    opens = draft.switched and domain.name not in draft.belief
    spans = [update.span for update in updates.values() if update.span]
    found = {}
    for count in _COUNTED.finditer(draft.text) if Intent.BOOK in draft.intents else ():
        slot = (domain.name, _UNITS[count[2].lower()])
        free = all(end <= count.start() or count.end(1) <= start for start, end in spans)
        if free and slot[1] in domain.details and slot not in updates and not draft.value(slot[1]):
            found[slot] = Update(Gate.UPDATE, count[1], count.span(1))
    for mark in draft.marks if (idle or opens) and not domain.timetabled else ():
        phrase = draft.text[mark.start : mark.end]
        free = all(end <= mark.start or mark.end <= start for start, end in spans)
        own = mark.slot[0] == domain.name and mark.slot[1] != "name" and mark.exact
        generic = phrase.lower().startswith(domain.name) and not (idle and draft.in_focus())
        if free and own and not generic and mark.slot not in (*updates, *requests):
            found[mark.slot] = Update(Gate.UPDATE, phrase, (mark.start, mark.end))
    return found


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
