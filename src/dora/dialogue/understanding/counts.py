"""Numbers and days that the tracker missed or cut short, read from the words around them."""

import re

from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent, Update, holders
from dora.dialogue.numbers import digits
from dora.dialogue.schema import DOMAINS, WEEKDAYS, Gate, Kind, Slot
from dora.dialogue.text import fold

BARE_CHANGE = re.compile(
    r"(?:^|\b(?P<verb>make (?:it|that)|(?:it|that) to|we do) )(?P<number>\d{1,2})"
    r"(?: instead| please| then)*$"
)
DINNER_HOURS = range(5, 11)  # a bare number that may be the time or the party

_UNITS = {
    "night": "stay",
    "star": "stars",
    "people": "people",
    "guest": "people",
    "ticket": "people",
}
_COUNTED = re.compile(rf"\b(\d+|one|two|three|four|five|six) ({'|'.join(_UNITS)})", re.IGNORECASE)
_FAMILY = re.compile(r"\b(\d{1,2}) adults? (?:and |plus |with )?(\d{1,2}|a) (?:kid|child|teen|bab)")
_ARRIVING = re.compile(r"\b(?:be|get) there for $", re.IGNORECASE)
_DAY = re.compile(
    rf"\b(?:(?:next |this )?(?:{'|'.join(WEEKDAYS)})|(?<!after )tomorrow|tonight"
    r"|(?:christmas|new year.?s|valentine.?s) (?:day|eve))\b(?! (?:the )?\d+(?:st|nd|rd|th)| week)",
    re.IGNORECASE,
)
_CLOCK = re.compile(r"\b\d{1,2}:\d\d\b")
_BOUNDS = {
    "arrive": re.compile(r"\barriv\w* (?:at|by|before) $|^(?!.*(?:leav|depart|pick|here)).*\bby $"),
    "leave": re.compile(r"\b(?:leav|depart)\w* (?:at|by|after|around) $"),
}


def counted_slot(draft: Draft, slot: Slot, span: tuple[int, int]) -> Slot:
    """The slot that a number's unit, or its verb, shows it to be."""
    unit = fold(draft.text[span[1] :]).partition(" ")[0].removesuffix("s")
    name = _UNITS.get(unit) or ("arrive" if _ARRIVING.search(draft.text[: span[0]]) else slot[1])
    return (slot[0], name) if name in DOMAINS[slot[0]].slots else slot


def missed_counts(draft: Draft, updates: dict[Slot, Update]) -> dict[Slot, Update]:
    domain, words = DOMAINS[draft.domain], digits(fold(draft.text))
    found = {}
    for count in _COUNTED.finditer(draft.text) if Intent.BOOK in draft.intents else ():
        slot = (domain.name, _UNITS[count[2].lower()])
        free = not holders(updates, *count.span(1))
        if free and slot[1] in domain.details and slot not in updates and not draft.value(slot[1]):
            found[slot] = Update(Gate.UPDATE, count[1], count.span(1))
    if "people" in domain.slots and (family := _FAMILY.search(words)):
        party = int(family[1]) + (1 if family[2] == "a" else int(family[2]))
        found[domain.name, "people"] = Update(Gate.UPDATE, str(party))
    days = list(_DAY.finditer(draft.text)) if "day" in domain.details else []
    unheard = not draft.value("day") and not any(slot == "day" for _, slot in updates)
    wanted = Intent.BOOK in draft.intents or (days and days[0][0] == draft.text.strip(" .!"))
    if len(days) == 1 and unheard and wanted and "?" not in draft.text and domain.search:
        start, end = days[0].span()
        if not holders(updates, start, end):
            found[domain.name, "day"] = Update(Gate.UPDATE, days[0][0], (start, end))
    bare = None if any(update.span for update in updates.values()) else BARE_CHANGE.search(words)
    counts = [name for name in domain.details if domain.slots[name] is Kind.COUNT]
    if bare and bare["verb"] and counts == ["people"] and draft.value("people"):
        hour = "time" in domain.slots and int(bare["number"]) in DINNER_HOURS
        found[domain.name, "time" if hour else "people"] = Update(Gate.UPDATE, bare["number"])
        draft.intents = draft.intents - {Intent.BOOK} | {Intent.CHANGE}
    return found


def with_bounds(draft: Draft, updates: dict[Slot, Update]) -> dict[Slot, Update]:
    """A journey's one clock time is to leave or to arrive, as the words before it say."""
    clocks = list(_CLOCK.finditer(draft.text)) if "leave" in DOMAINS[draft.domain].slots else []
    if len(clocks) != 1 or Intent.CHANGE in draft.intents:
        return updates
    start, end = clocks[0].span()
    clause = re.split(r"[.?!]", draft.text[:start].lower())[-1]
    bound = next((slot for slot, words in _BOUNDS.items() if words.search(clause)), None)
    taken = holders(updates, start, end)
    others = [s for s in taken if s[0] != draft.domain or s[1] not in _BOUNDS]
    if not bound or others or (draft.domain, bound) in updates or re.search(r"n't|\bnot\b", clause):
        return updates
    heard = updates[taken[0]] if taken else Update(Gate.UPDATE, clocks[0][0], (start, end))
    kept = {slot: update for slot, update in updates.items() if slot not in taken}
    return kept | {(draft.domain, bound): heard}
