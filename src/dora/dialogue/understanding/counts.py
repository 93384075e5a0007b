"""Numbers and days that the tracker missed or cut short, read from the words around them."""

import re

from dora.dialogue.actions import Act
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent, Update, holders
from dora.dialogue.numbers import digits
from dora.dialogue.schema import DOMAINS, WEEKDAYS, Gate, Kind, Slot
from dora.dialogue.text import fold
from dora.dialogue.understanding.trains import timetable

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
    "of us": "people",
}
_COUNTED = re.compile(
    rf"\b(\d+|one|two|three|four|five|six)[ -]({'|'.join(_UNITS)})", re.IGNORECASE
)
_FAMILY = re.compile(r"\b(\d{1,2}) adults? (?:and |plus |with )?(\d{1,2}|a) (?:kid|child|teen|bab)")
_ALONE = re.compile(
    r"\b(?:(?:for|just) my ?self|(?:just|only) (?:be )?me|on my own)\b(?! (?:and|plus|with|my)\b)"
)
_ARRIVING = re.compile(r"\b(?:be|get) there for $", re.IGNORECASE)
_DAY = re.compile(
    rf"\b(?:(?:next |this )?(?:{'|'.join(WEEKDAYS)})|(?<!after )tomorrow|tonight"
    r"|(?:christmas|new year.?s|valentine.?s) (?:day|eve))\b(?! (?:the )?\d+(?:st|nd|rd|th)| week)",
    re.IGNORECASE,
)
_LATE_IN_THE_DAY = re.compile(
    rf"\b(?:{'|'.join(WEEKDAYS)}|tomorrow) (afternoon|evening)\b", re.IGNORECASE
)
_CLOCK = re.compile(r"\b\d{1,2}:\d\d\b")
_PICKING = re.compile(r"\b(?:the|one (?:at|for)) $")
_BOUNDS = {
    "arrive": re.compile(
        r"\barriv\w* (?:(?:at|by|before) )?$"
        r"|^(?!.*(?:leav|depart|pick|here)).*\bby $|(?<!leave )(?<!leaving )\bno later th[ae]n $"
    ),
    "leave": re.compile(r"\b(?:leav|depart)\w* (?:at|by|after|around) $"),
}


def counted_slot(draft: Draft, slot: Slot, span: tuple[int, int]) -> Slot:
    """The slot that a number's unit, or its verb, shows it to be."""
    unit = fold(draft.text[span[1] :]).partition(" ")[0].removesuffix("s")
    name = _UNITS.get(unit) or ("arrive" if _ARRIVING.search(draft.text[: span[0]]) else slot[1])
    return (slot[0], name) if name in DOMAINS[slot[0]].slots else slot


def missed_details(draft: Draft, updates: dict[Slot, Update]) -> dict[Slot, Update]:
    finders = (_counted, _party, _day, _part_of_day, _bare_change)
    return {(draft.domain, s): u for find in finders for s, u in find(draft, updates).items()}


def _counted(draft: Draft, updates: dict[Slot, Update]) -> dict[str, Update]:
    """An order's numbers that have their units: "for 3 nights"."""
    found = {}
    for count in _COUNTED.finditer(draft.text) if _is_ordering(draft) else ():
        slot = _UNITS[count[2].lower()]
        new = (draft.domain, slot) not in updates and not draft.value(slot)
        if new and slot in DOMAINS[draft.domain].slots and not holders(updates, *count.span(1)):
            found[slot] = Update(Gate.UPDATE, count[1], count.span(1))
    return found


def _party(draft: Draft, updates: dict[Slot, Update]) -> dict[str, Update]:
    if "people" not in DOMAINS[draft.domain].slots:
        return {}
    words = digits(fold(draft.text))
    if family := _FAMILY.search(words):
        party = int(family[1]) + (1 if family[2] == "a" else int(family[2]))
        return {"people": Update(Gate.UPDATE, str(party))}
    unheard = not draft.value("people") and (draft.domain, "people") not in updates
    alone = unheard and _is_ordering(draft) and _ALONE.search(words)
    return {"people": Update(Gate.UPDATE, "1")} if alone else {}


def _is_ordering(draft: Draft) -> bool:
    asked = draft.domain in draft.wanted and draft.followed(Act.REQUEST)
    return asked or Intent.BOOK in draft.intents


def _day(draft: Draft, updates: dict[Slot, Update]) -> dict[str, Update]:
    domain = DOMAINS[draft.domain]
    days = list(_DAY.finditer(draft.text)) if "day" in domain.details and domain.search else []
    heard = draft.value("day") or any(slot == "day" for _, slot in updates)
    if len(days) != 1 or heard or "?" in draft.text or holders(updates, *days[0].span()):
        return {}
    wanted = Intent.BOOK in draft.intents or days[0][0] == draft.text.strip(" .!")
    return {"day": Update(Gate.UPDATE, days[0][0], days[0].span())} if wanted else {}


def _part_of_day(draft: Draft, updates: dict[Slot, Update]) -> dict[str, Update]:
    """A train on "Sunday evening" is not the first of the day."""
    part = _LATE_IN_THE_DAY.search(draft.text) if DOMAINS[draft.domain].timetabled else None
    timed = any(slot in _BOUNDS for _, slot in updates) or _CLOCK.search(draft.text)
    if not part or timed or (draft.domain, "day") not in updates or "arriv" in draft.text.lower():
        return {}
    return {"leave": Update(Gate.UPDATE, part[1], part.span(1))}


def _bare_change(draft: Draft, updates: dict[Slot, Update]) -> dict[str, Update]:
    """ "Make it 4", where the party is the only count."""
    domain = DOMAINS[draft.domain]
    counts = [name for name in domain.details if domain.slots[name] is Kind.COUNT]
    if counts != ["people"] or not draft.value("people") or any(u.span for u in updates.values()):
        return {}
    bare = BARE_CHANGE.search(digits(fold(draft.text)))
    if not bare or not bare["verb"]:
        return {}
    draft.intents = draft.intents - {Intent.BOOK} | {Intent.CHANGE}
    hour = "time" in domain.slots and int(bare["number"]) in DINNER_HOURS
    return {"time" if hour else "people": Update(Gate.UPDATE, bare["number"])}


def with_bounds(draft: Draft, updates: dict[Slot, Update]) -> dict[Slot, Update]:
    """A journey's one time is to leave or to arrive, as the words before it say."""
    clocks = list(_CLOCK.finditer(draft.text)) if "leave" in DOMAINS[draft.domain].slots else []
    heard_at = [u.span for (d, s), u in updates.items() if d == draft.domain and s in _BOUNDS]
    spans = [clock.span() for clock in clocks] or [span for span in heard_at if span]
    if len(spans) != 1 or Intent.CHANGE in draft.intents:
        return updates
    start, end = spans[0]
    clock = draft.text[start:end]
    clause = re.split(r"[.?!]", draft.text[:start].lower())[-1]
    bound = next((slot for slot, words in _BOUNDS.items() if words.search(clause)), None)
    taken = holders(updates, start, end)
    bound = bound or (None if taken else _implied_bound(draft, clock, clause))
    others = [s for s in taken if s[0] != draft.domain or s[1] not in _BOUNDS]
    if not bound or others or (draft.domain, bound) in updates or re.search(r"n't|\bnot\b", clause):
        return updates
    heard = updates[taken[0]] if taken else Update(Gate.UPDATE, clock, (start, end))
    kept = {slot: update for slot, update in updates.items() if slot not in taken}
    return kept | {(draft.domain, bound): heard}


def _implied_bound(draft: Draft, clock: str, before: str) -> str | None:
    """A bare time answers our question, or picks another train: "book the 21:11"."""
    asked = [
        a.slot for a in draft.before.last_actions if a.act is Act.REQUEST and a.slot in _BOUNDS
    ]
    known = clock.zfill(5) in map(draft.value, _BOUNDS)
    if len(asked) == 1 and not (draft.switched or known or re.search("leav|depart|arriv", before)):
        return asked[0]
    train = draft.in_focus() if DOMAINS[draft.domain].timetabled else None
    if not train or not _PICKING.search(before) or clock.zfill(5) in train.facts.values():
        return None
    leaves = (other.facts["leave"] for other in timetable(draft, draft.domain))
    return "leave" if clock.zfill(5) in leaves else None
