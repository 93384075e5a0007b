"""The tracker's commonest slips, mended from the catalogue's marks and the words around a value."""

import re
from dataclasses import replace

from dora.dialogue.actions import Act
from dora.dialogue.draft import Draft
from dora.dialogue.english import EVERYDAY, GENERIC
from dora.dialogue.lexicon import Mark
from dora.dialogue.model import Intent, Tracked, Update, holders
from dora.dialogue.schema import DOMAINS, NAMED_DOMAINS, Gate, Kind, Slot
from dora.dialogue.text import fold
from dora.dialogue.understanding.counts import counted_slot
from dora.dialogue.understanding.intents import forbids_booking
from dora.dialogue.understanding.values import readings

_LANDMARK = re.compile(
    r"\b(?:near|nearby|close to|next to|by|around|as|than|not|but|from|to|and|or|of|like"
    r"|after|before)(?: the)? $",
    re.IGNORECASE,
)
_AMENITY = re.compile(
    r"(?P<with>\b(?:with|w/) (?:free )?)?\b(?:(?P<parking>parking)|internet|wi-?fi)", re.IGNORECASE
)
_ANY_DOUBT = re.compile(r"\?|n'?t\b|\b(?:not?|without|if|whether)\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"(?P<sure>[?;] |(?<=\w{4})\. |, but | if )|[.!] ", re.IGNORECASE)
_DOUBTING = re.compile(r"(?:n'?t\b|\bnot\b|\bno need)[^.,?!]*$", re.IGNORECASE)
_OWNED = re.compile(r"(?:number|phone|address|code|details) of(?: the)? $", re.IGNORECASE)
_DEFINITE = re.compile(
    r"\b(?:that|this|my|our|(?:for|of|book|does|near|close to|as|from) the) $", re.IGNORECASE
)


def overrun(draft: Draft, tracked: Tracked) -> Tracked:
    """An unknown value that runs on into the next clause ends with its own."""
    updates = dict(tracked.updates)
    for slot, update in tracked.updates.items():
        stop = _CLAUSE_END.search(update.phrase) if update.span else None
        if stop and update.span and DOMAINS[slot[0]].slots[slot[1]] is Kind.TERM:
            cut = replace(
                update,
                phrase=update.phrase[: stop.start()],
                span=(update.span[0], update.span[0] + stop.start()),
            )
            if not readings(draft, slot, update) and (stop["sure"] or readings(draft, slot, cut)):
                updates[slot] = cut
    return replace(tracked, updates=updates)


def unheard_name(draft: Draft, tracked: Tracked) -> Tracked:
    """A venue that is plainly named is the one that is meant, even if the tracker missed it."""
    if any(domain not in NAMED_DOMAINS for domain, _ in tracked.updates):
        return tracked  # it is one end of a journey
    named = [
        mark
        for mark in draft.marks
        if mark.exact and mark.slot[1] == "name"
        if not holders(tracked.updates, mark.start, mark.end)
        if set(fold(draft.text[mark.start : mark.end]).split()) - EVERYDAY - GENERIC
    ]
    if len(named) != 1 or any(u.span for (_, s), u in tracked.updates.items() if s == "name"):
        return tracked
    (mark,) = named
    before = draft.text[: mark.start]
    rivals = [m for m in draft.marks if m != mark and m.start <= mark.start and mark.end <= m.end]
    if rivals or (_LANDMARK.search(before) and not _OWNED.search(before)):
        return tracked
    if "taxi" in tracked.domains and not tracked.requests:
        return tracked
    update = Update(Gate.UPDATE, draft.text[mark.start : mark.end], (mark.start, mark.end))
    domain = mark.slot[0]
    if domain in tracked.domains:
        return replace(tracked, updates={**tracked.updates, mark.slot: update})
    if " " not in update.phrase and fold(update.phrase) not in map(fold, _names(draft, mark)):
        return tracked  # "which platform?" is not about Platform Lodge
    moved = {
        (domain, s): u for (_, s), u in tracked.updates.items() if s in DOMAINS[domain].details
    }
    return replace(
        tracked,
        domains=(domain,),
        updates={**moved, mark.slot: update},
        requests=tuple((domain, slot) for _, slot in tracked.requests),
    )


def as_ride_end(draft: Draft, tracked: Tracked) -> Tracked:
    """A venue that is named when we asked where to go is one end of the ride."""
    asked = [
        (action.domain, action.slot)
        for action in draft.before.last_actions
        if action.act is Act.REQUEST and action.domain == draft.domain and action.slot
        if DOMAINS[action.domain].slots.get(action.slot) is Kind.PLACE
    ]
    said = [(slot, update) for slot, update in tracked.updates.items() if update.span]
    if len(asked) != 1 or len(said) != 1 or said[0][0][1] != "name" or tracked.requests:
        return tracked
    return replace(tracked, domains=(draft.domain,), updates={asked[0]: said[0][1]})


def _names(draft: Draft, mark: Mark) -> tuple[str, ...]:
    return draft.world.lexicon.resolve(mark.slot, draft.text[mark.start : mark.end])


def is_mention(draft: Draft, slot: Slot, update: Update) -> bool:
    """Whether a type is spoken of without being asked for: "that hotel", "a hotel or a hostel?"."""
    if slot[1] != "type" or not update.span:
        return False
    start, end = update.span
    if re.match(rf"{slot[0]}['\u2019]s\b", draft.text[start:], re.IGNORECASE):
        return True
    if fold(update.phrase) == slot[0] and _DEFINITE.search(draft.text[:start]):
        return not re.match(r" (?:sort|type|kind|variety)", draft.text[end:], re.IGNORECASE)
    types = [mark for mark in draft.marks if mark.slot == slot]
    if len(types) != 2 or not any(fold(draft.text[m.start : m.end]) == slot[0] for m in types):
        return False
    link = fold(draft.text[types[0].end : types[1].start])
    return link in ("or", "or a") and end <= types[1].end


def refiled(draft: Draft, slot: Slot, update: Update, updates: dict[Slot, Update]) -> Slot:
    """A number belongs to its unit, and an unfamiliar word to the column that has it."""
    domain, name = slot
    if update.span and DOMAINS[domain].slots[name] is Kind.COUNT:
        counted = counted_slot(draft, slot, update.span)
        return slot if counted in updates else counted
    if not update.span or DOMAINS[domain].slots[name] is not Kind.TERM:
        return slot
    marked = [m.slot for m in draft.marks if m.exact and (m.start, m.end) == update.span]
    others = [other for other in marked if other[0] == domain and other not in updates]
    return others[0] if len(others) == 1 and not readings(draft, slot, update) else slot


def overlooked(
    draft: Draft, updates: dict[Slot, Update], requests: list[Slot]
) -> dict[Slot, Update]:
    """Plain wishes for amenities; and the catalogue's words, in a turn that is new or idle."""
    domain = DOMAINS[draft.domain]
    idle = not requests and draft.intents <= {Intent.DECLINE} and not forbids_booking(draft.text)
    idle = idle and not draft.switched and not any(update.span for update in updates.values())
    opens = draft.switched and domain.name not in draft.belief
    found = {}
    for wish in _AMENITY.finditer(draft.text) if "parking" in domain.slots else ():
        slot = (domain.name, "parking" if wish["parking"] else "internet")
        plain = wish["with"] or (
            opens and slot not in updates and not _ANY_DOUBT.search(draft.text)
        )
        if plain and slot not in requests and not _DOUBTING.search(draft.text[: wish.start()]):
            found[slot] = Update(Gate.UPDATE, "yes")
    for mark in draft.marks if (idle or opens) and not domain.timetabled else ():
        phrase = draft.text[mark.start : mark.end]
        free = not holders(updates, mark.start, mark.end)
        own = mark.slot[0] == domain.name and mark.slot[1] != "name" and mark.exact
        generic = phrase.lower().startswith(domain.name) and not (idle and draft.in_focus())
        if free and own and not generic and mark.slot not in (*updates, *requests):
            found[mark.slot] = Update(Gate.UPDATE, phrase, (mark.start, mark.end))
    return found
