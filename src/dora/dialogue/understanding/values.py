"""One slot's value, from the phrase that the tracker pointed at."""

import datetime as dt
import re
from dataclasses import dataclass, replace

from rapidfuzz.fuzz import ratio

from dora.dialogue.actions import Act
from dora.dialogue.dates import MONTHS, parse_date
from dora.dialogue.draft import Draft
from dora.dialogue.english import CUES
from dora.dialogue.model import FOCUS, SHARED_TRAITS, Update
from dora.dialogue.numbers import digits, parse_count
from dora.dialogue.schema import DOMAINS, NAMED_DOMAINS, Kind, Slot
from dora.dialogue.terms import MAX_MEANINGS
from dora.dialogue.text import fold
from dora.dialogue.times import parse_time, whole_time
from dora.dialogue.venues import Query

HORIZON = dt.timedelta(days=731)  # the furthest booking
_COUNTS = {"people": range(1, 1000), "stay": range(1, 366), "stars": range(8)}
_NEAR_A_MEAL = 4  # hours
_SOON = re.compile(r"\b(?:now|asap|immediately|(?:right|straight) away|as soon as)\b")
_IN = re.compile(r"\bin (half an|an|a|\d{1,3}) (min|hour|hr)")
_NO_COUNT = re.compile(  # "try one on Friday", "the price of a ticket"
    r"(?<!for )(?<!just )(?<!only )(?<!^)one (?:for|on|at|in|that|with|the|of th|\w+ing)"
    r"|(?:(?<=of )|(?<=is )|(?<=does ))a (?:\w+ )?(?:ticket|seat)",
    re.IGNORECASE,
)
_TALK = {  # words that are no value, each with the fact that it asks for
    "street": "address",
    "address": "address",
    "cuisine": "food",
    "number": "phone",
    "phone number": "phone",
    "postcode": "postcode",
    "please": "",
    "somewhere": "",
}
_HOUR_BEFORE = re.compile(r"(?:(?:half|quarter) (?:\w+ )?)?[\w:.]+(?: o.?clock)? in the $")
_ORDINAL_ALONE = re.compile(r"(?:the )?(?:first|second|third)(?: one| th\w+ts?)?")
_PAST = re.compile(r"(?:a )?(half|quarter) past")
_UNPRINTABLE = re.compile(r"[\[\]{}<>\s\x00-\x1f\x7f-\x9f]+")


@dataclass(frozen=True)
class Impossible:
    """Such as 25:00, yesterday or no people."""


@dataclass(frozen=True)
class Unclear:
    options: tuple[str, ...]


Grounded = str | dt.date | Impossible | Unclear | None


def ground_value(draft: Draft, slot: Slot, update: Update) -> Grounded:
    """None if the phrase is no value of that kind, which is the tracker's slip."""
    if update.source:
        return _copied(draft, update.source)
    match DOMAINS[slot[0]].slots[slot[1]]:
        case Kind.TERM:
            return _term(draft, slot, update)
        case Kind.PLACE:
            return _place(draft, update)
        case Kind.TIME:
            return _time(draft, slot, update)
        case Kind.DAY:
            return _day(draft, update.phrase)
        case Kind.COUNT:
            return _count(draft, slot, update)
    return update.phrase if update.phrase in ("yes", "no") else None


def readings(draft: Draft, slot: Slot, update: Update) -> tuple[str, ...]:
    """The catalogue's values that the phrase can mean. A mark mends a span that fell short."""
    lexicon = draft.world.lexicon
    start, end = update.span or (0, 0)
    marked = (m for m in draft.marks if m.slot == slot and m.start <= start < end <= m.end)
    phrases = (*(draft.text[m.start : m.end] for m in marked), update.phrase)
    if slot[1] in SHARED_TRAITS:
        inside = (m for m in draft.marks if m.slot == slot and start <= m.start < m.end <= end)
        phrases += tuple(draft.text[m.start : m.end] for m in inside if m.exact)
    return next(filter(None, (lexicon.resolve(slot, phrase) for phrase in phrases)), ())


def as_talk(phrase: str) -> str | None:
    """The fact, or "", if the phrase is a word of the conversation itself, however it is spelt."""
    return next((fact for word, fact in _TALK.items() if ratio(fold(phrase), word) > 80), None)


def _copied(draft: Draft, source: Slot) -> Grounded:
    domain, slot = source
    if slot == FOCUS:
        venue = draft.in_focus(domain)
        return venue.facts.get("name") if venue else None
    return (
        draft.dates.get(domain)
        if slot == "day"
        else draft.value(slot, domain) or _fact(draft, source)
    )


def _fact(draft: Draft, source: Slot) -> str | None:
    venue = draft.in_focus(source[0])
    return venue.facts.get(source[1]) if venue else None


def _term(draft: Draft, slot: Slot, update: Update) -> Grounded:
    if (
        slot[1] in SHARED_TRAITS
        and not update.span
        and (like := _like_another(draft, slot, update))
    ):
        return like
    meanings = readings(draft, slot, update)
    if len(meanings) > 1 and slot[1] != "name" and draft.value(slot[1], slot[0]):
        meanings = (
            tuple(m for m in meanings if m.lower() == draft.value(slot[1], slot[0])) or meanings
        )
    if meanings:
        return meanings[0] if len(meanings) == 1 else Unclear(meanings)
    start, end = update.span or (0, 0)
    inside = (m for m in draft.marks if m.slot == slot and start <= m.start < m.end <= end)
    either = [
        v for m in inside for v in draft.world.lexicon.resolve(slot, draft.text[m.start : m.end])
    ]
    if len(either) > 1:  # "Indian or Chinese"
        return Unclear(tuple(either[:MAX_MEANINGS]))
    typed, known = _typed(update.phrase), draft.value(slot[1], slot[0])
    if known and slot[1] != "name" and ratio(fold(typed), fold(known)) > 85:  # said again, badly
        return known
    if slot[1] in SHARED_TRAITS and (like := _like_another(draft, slot, update)):
        return like
    names_the_domain = fold(typed).removeprefix("the ").removesuffix("s") == slot[0]
    names_the_domain = names_the_domain or (slot[1] == "area" and fold(typed) in CUES[slot[0]])
    if names_the_domain or as_talk(typed) is not None:
        return None
    return typed if update.span and fold(typed) else None


def _like_another(draft: Draft, slot: Slot, update: Update) -> str | None:
    """The value of a venue that the phrase points to: "near Priory Manor", "the same bit"."""
    before = draft.text[: update.span[0] if update.span else None].lower()
    same = re.search(r"\bsame\W*$" if update.span else r"\bsame\b", before)
    for domain in (d for d in NAMED_DOMAINS if d != slot[0]):
        if same and (value := _copied(draft, (domain, slot[1]))):
            return str(value)
        names = readings(draft, (domain, "name"), update)
        if len(names) == 1 and slot[1] == "area":
            venues = draft.world.catalogue.search(Query(domain, {"name": names[0]})).venues
            return venues[0].facts.get("area") if venues else None
    return None


def _count(draft: Draft, slot: Slot, update: Update) -> Grounded:
    count = parse_count(_signed(draft, update))
    # "It's for my sister" does not shrink a party that is known.
    somebody = count == 1 and update.phrase.lower().startswith("my ")
    unmeant = update.span and _NO_COUNT.match(draft.text, update.span[0])
    if count is None or unmeant or (somebody and draft.value(slot[1], slot[0])):
        return None
    return str(count) if count in _COUNTS[slot[1]] else Impossible()


def _place(draft: Draft, update: Update) -> Grounded:
    words = [word for word in fold(update.phrase).split() if word not in ("the", "my", "our")]
    for domain in NAMED_DOMAINS:
        if " ".join(words) in CUES[domain] and (venue := draft.in_focus(domain)):
            return venue.label
        if words == [domain]:  # no driver can find "my hotel"
            return Impossible()
    start, end = update.span or (0, 0)
    for mark in draft.marks:
        covers = mark.start <= start + len("the ") and end <= mark.end and start < mark.end
        if covers and mark.slot[1] == "name" and mark.exact:
            meanings = draft.world.lexicon.resolve(mark.slot, draft.text[mark.start : mark.end])
            if len(meanings) == 1:
                return meanings[0]
    known = {
        m for d in NAMED_DOMAINS for m in draft.world.lexicon.resolve((d, "name"), update.phrase)
    }
    # "Kingsmouth" is a town before it is the Kingsmouth Arms.
    if len(known) == 1 and len(words) >= len(
        fold(name := known.pop()).removeprefix("the ").split()
    ):
        return name
    return _typed(update.phrase) if words and update.span else None


def _time(draft: Draft, slot: Slot, update: Update) -> Grounded:
    if update.span and (whole := whole_time(draft.text, update.span)) != update.span:
        update = replace(update, phrase=draft.text[whole[0] : whole[1]], span=whole)
    start, end = update.span or (0, 0)
    around = digits(fold(draft.text[max(0, start - len("in ")) : end] or update.phrase))
    delay = _IN.search(around)
    if slot[1] == "leave" and (delay or _SOON.search(around)):
        minutes = 0.0
        if delay:
            amount = {"half an": 0.5, "an": 1, "a": 1}.get(delay[1]) or int(delay[1])
            minutes = amount * (1 if delay[2] == "min" else 60)
        moment = draft.world.now + dt.timedelta(minutes=minutes)
        draft.put((slot[0], "day"), moment.date())
        return f"{moment:%H:%M}"
    # The tracker may stop short of an "am" or a "pm".
    suffix = re.match(r"\s*[ap]\.?m\b", draft.text[end:], re.IGNORECASE) if update.span else None
    phrase = update.phrase + (suffix[0] if suffix else "")
    if hour := _HOUR_BEFORE.search(draft.text[:start]):  # it heard only "morning"
        phrase = f"{hour[0]}{phrase}"
    known, past = draft.value(slot[1], slot[0]), _PAST.fullmatch(fold(phrase))
    if known and past:  # of the same hour
        return f"{known[:2]}:{30 if past[1] == 'half' else 15}"
    time = parse_time(phrase, dining=slot[1] == "time", context=draft.text)
    if time and not DOMAINS[slot[0]].search:
        late = parse_time(phrase, dining=True, context=draft.text) or time
        time = _likelier(draft, time, late, bare=":" not in phrase)
    return time or (Impossible() if re.search(r"\d\d|\d ?[ap]m", phrase) else None)


def _likelier(draft: Draft, early: str, late: str, *, bare: bool) -> str:
    """A taxi "at 8" is in the evening if dinner is, or if the morning has gone.

    "8:15" may be a 24-hour time, so it moves only to be near a meal.
    """
    meals = [int(slots["time"][:2]) for slots in draft.belief.values() if "time" in slots]
    if not bare:
        return late if any(abs(hour - int(late[:2])) <= _NEAR_A_MEAL for hour in meals) else early
    gone = not draft.value("day") and early < f"{draft.world.now:%H:%M}"
    return late if gone or any(hour >= 17 for hour in meals) else early


def _day(draft: Draft, phrase: str) -> Grounded:
    today = draft.world.now.date()
    asked = any(a.act is Act.REQUEST and a.slot == "day" for a in draft.before.last_actions)
    if _ORDINAL_ALONE.fullmatch(fold(phrase)) and not asked:
        return None  # "no, the first", or "on second thoughts"
    if date := parse_date(phrase, today=today):
        return date if today <= date <= today + HORIZON else Impossible()
    dated = re.search(r"\d[/.-]\d|\d(?:st|nd|rd|th)", phrase)
    return Impossible() if dated or any(month[:3] in fold(phrase) for month in MONTHS) else None


def _signed(draft: Draft, update: Update) -> str:
    negative = update.span and re.search(r"(?:^|\s)(?:-|minus )$", draft.text[: update.span[0]])
    return f"-{update.phrase}" if negative else update.phrase


def _typed(phrase: str) -> str:
    return _UNPRINTABLE.sub(" ", phrase).strip(" .,;:!?")
