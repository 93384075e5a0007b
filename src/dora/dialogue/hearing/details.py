"""Days, times and counts. The scanner finds each phrase, and the tracker says what it is for."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dora.dialogue import commands as c
from dora.dialogue.coherence import BOUNDS
from dora.dialogue.commands import DOUBTFUL, Gap
from dora.dialogue.english import NEGATIONS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing import grounding, stays
from dora.dialogue.hearing.claims import Claim, chosen_claim, claims_of, vouching
from dora.dialogue.hearing.leftovers import (
    ORDERING,
    is_beside_the_point,
    is_the_time_of_speaking,
    joining,
    left_over,
)
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.marking import CONTACTS
from dora.dialogue.hearing.rivals import one_each
from dora.dialogue.hearing.terms import is_denied
from dora.dialogue.hearing.topics import cued
from dora.dialogue.hearing.utterance import Span, Utterance, is_taken, overlap
from dora.dialogue.model import Intent, Tag
from dora.dialogue.schema import Way
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Bound, Shape, Stretch, Why
from dora.dialogue.values.times import parse_window

_VERB = re.compile(
    r"\b(?:(?P<leave>leav|depart)|(?P<arrive>arriv|get to|get there|be there))\w* "
    r"(?:(?:(?!and |leav|depart|arriv)[a-z']+ ){0,4}(?:at|by|after|before|around) )?$",
    re.IGNORECASE,
)
_VERB_REACH = 56  # characters
_LEAD, _TAIL = 22, 12  # characters of the words that make a time a limit
_POINTS = ("from", "by", "until", "till", "for")  # "from 4" is when it starts
_UNTIL = ("until", "till")
_GOING_ON = {Intent.BOOK, Intent.AFFIRM}


def details(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    parties = [(s.start, s.end) for s in utterance.stretches if s.shape is Shape.PARTY]
    taken = [each for each in taken if not _is_a_word_of(each, parties)]
    claims = [
        _from_its_start(utterance, each)
        for each in claims_of(utterance)
        if not (each.span and is_taken(each.span, taken))
    ]
    found: list[c.Command] = []
    free = [
        s
        for s in utterance.stretches
        if s.shape not in CONTACTS and not is_taken((s.start, s.end), taken)
    ]
    # A day comes first, since its opening hours say what "at 3" means.
    for stretch in sorted(free, key=lambda each: each.shape not in (Shape.DATE, Shape.STAY)):
        on_it = [claim for claim in claims if overlap(claim.span, (stretch.start, stretch.end))]
        on_it = on_it or vouching(utterance, stretch, claims)
        found += _read(utterance, stretch, on_it, [*taken, *found])
    spans = [(stretch.start, stretch.end) for stretch in utterance.stretches]
    for claim in claims:
        known = [*taken, *found]
        heard = any(isinstance(each, c.Want) and each.field == claim.slot for each in known)
        passed_over = (
            claim.slot == "day" and claim.span and "day" not in utterance.awaited
        )  # "we sat"
        # "Tomorrow's tour" is the one that they order.
        owns = claim.span and fold(utterance.text[claim.span[1] :][:3]).split()[:1] == ["s"]
        passed_over = passed_over and not (owns and utterance.intents & ORDERING)
        passed_over = passed_over or (not claim.span and _points_back(utterance, claim))
        kept = claim.span and utterance.text[: claim.span[0]].endswith("same ")
        passed_over = passed_over or (kept and claim.slot == "stay")  # "the same nights"
        if kept and claim.slot == "day" and not heard:
            found += _day_of_another_task(utterance, claim.domain.name)
        if heard or any(overlap(claim.span, span) for span in spans):
            continue
        if claim.slot == "time" and utterance.means(Intent.LAST):
            found.append(c.Soonest(last=True, **utterance.at(claim.span)))
        elif not passed_over:
            # What the scanner passed over is no value to refuse: "the same group of people".
            doubted = replace(claim, confidence=DOUBTFUL) if _may_point(utterance, claim) else claim
            values = _grounded(utterance, doubted, None, known)
            found += [v for v in values if isinstance(v, c.Want) or any(map(str.isdigit, v.text))]
    # The start of "my wife" is no party.
    found = [each for each in found if fold(each.text) != "my"]
    found += _the_latest(utterance, [*taken, *found])
    found = stays.named_nights(utterance, grounding.of_that_night(utterance, found))
    found = list(one_each(utterance, found))
    found = _at_the_same_time(utterance, [*found, *_inside_the_date(utterance, found)])
    if utterance.own and any(isinstance(e, c.Want) and e.field == "people" for e in found):
        found = [_beside_the_party(each) for each in found]
    found = stays.lengthened(utterance, [*found, *stays.whole_weeks(utterance, found)])
    found = stays.without_infants(utterance, [*_without_pets(utterance, found)])
    found += [*stays.to_the_same_end(utterance, found), *_part_of_the_day(utterance, found)]
    yield from (*found, *stays.one_night(utterance, found))


def _from_its_start(utterance: Utterance, claim: Claim) -> Claim:
    """The time of "10 till 12" is its first."""
    if claim.slot != "time" or not claim.span:
        return claim
    earlier = (s for s in utterance.stretches if s.shape in (Shape.NUMBER, Shape.TIME))
    firsts = (s for s in earlier if fold(utterance.text[s.end : claim.span[0]]) in _UNTIL)
    return replace(claim, span=(first.start, first.end)) if (first := next(firsts, None)) else claim


def _points_back(utterance: Utterance, claim: Claim) -> bool:
    """Whether it has a "same" that is of no other slot: "the same group of people"."""
    others = claim.domain.slots.keys() - {claim.slot}
    nouns = (
        word for lead, word in pairwise([*fold(utterance.text).split(), " "]) if lead == "same"
    )
    return any(not any(slot.startswith(noun) for slot in others) for noun in nouns)


def _the_latest(utterance: Utterance, known: Sequence[c.Command]) -> list[c.Command]:
    """The day's last slot, where no tag has the words that ask for it."""
    if not (utterance.means(Intent.LAST) and utterance.own and "time" in utterance.domain.slots):
        return []
    exact = (e for e in known if not getattr(e, "bound", None))  # the last of an evening is one too
    timed = (isinstance(e, c.Soonest | c.Rank) or getattr(e, "field", "") == "time" for e in exact)
    return [] if any(timed) else [c.Soonest(last=True)]


def _day_of_another_task(utterance: Utterance, name: str) -> list[c.Command]:
    """The same day is that of the one other task that the turn speaks of."""
    dates = utterance.state.dates
    others = cued(utterance).intersection(dates) - {name}
    days = [dates[other].isoformat() for other in others if len(others) == 1]
    return [c.Copy(domain=name, field="day", values=(day,)) for day in days]


def _may_point(utterance: Utterance, claim: Claim) -> bool:
    """Unless we asked how many, a party of "one" may be the one that they chose."""
    counted = claim.slot == "people" and claim.span and "people" not in utterance.awaited
    agreed = len([each for each in claims_of(utterance) if each.slot == "people"]) > 1
    counted = counted and not agreed  # both the slot's query and the tag
    return bool(counted) and "me" not in fold(utterance.at(claim.span)["text"]).split()


def _without_pets(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[c.Command]:
    """The last of "me and my dog" is no person, if the sheet has a column for it."""
    domain, linker = utterance.domain, utterance.linker
    for each in found:
        people, _, last = each.text.rpartition(" and ")
        partly = isinstance(each, c.Unheard) and (each.field, each.why) == ("people", Why.PARTLY)
        if partly and linker and people and linker.flags(last, domain):
            party = grounding.ground(utterance, domain, "people", people, None, found)
            yield from (replace(e, confidence=DOUBTFUL, span=each.span) for e in party or [each])
            yield c.Need(text=each.text)
        else:
            yield each


def _beside_the_party(command: c.Command) -> c.Command:
    """A further number is an age or a part of it. The read-back shows what was taken."""
    stray = isinstance(command, c.Unheard) and not command.field and command.text.isdecimal()
    return c.Unheard(gap=Gap.RIVAL, text=command.text, span=command.span) if stray else command


def _inside_the_date(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """The part of the day in "Tuesday afternoon, the 16th", or in "this afternoon"."""
    domain, wants = utterance.domain, {e.field: e for e in found if isinstance(e, c.Want)}
    if "day" not in wants or "time" in wants or "time" not in domain.slots:
        return []
    parts = [word for word in fold(wants["day"].text).split() if parse_window(word)]
    return (
        grounding.ground(utterance, domain, "time", parts[0], Shape.WINDOW, found) if parts else []
    )


def _part_of_the_day(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """A question about free times has no other use for a meal: "what lunch times are there?"."""
    domain, timed = utterance.domain, any(getattr(e, "field", "") == "time" for e in found)
    asks = utterance.own and Intent.AVAILABILITY in utterance.intents and "time" in domain.slots
    if timed or not asks:
        return []
    words = (word for p in parts_of(utterance.text) if p.asks for word in fold(p.text).split()[1:])
    parts = [word for word in words if isinstance(parse_window(word), Bound)][:1]
    return [
        e
        for w in parts
        for e in grounding.ground(utterance, domain, "time", w, Shape.WINDOW, found)
    ]


def _at_the_same_time(utterance: Utterance, found: list[c.Command]) -> list[c.Command]:
    """To ask about another day, or a part of one, otherwise gives up the time."""
    name, times = utterance.domain.name, [e for e in found if getattr(e, "field", "") == "time"]
    time = utterance.state.value("time", name) if utterance.means(Intent.SAME_TIME) else None
    vague = all(isinstance(each, c.Want) and each.bound for each in times)
    if not (time and vague and (times or Intent.AVAILABILITY in utterance.intents)):
        return found
    return [
        *(e for e in found if e not in times),
        c.Copy(domain=name, field="time", values=(time,)),
    ]


def _is_a_word_of(command: c.Command, parties: Sequence[Span]) -> bool:
    """The kind of room in "two double rooms for four" leaves the party to be read."""
    start, end = command.span or (-1, -1)
    inside = any(first <= start and end < last for first, last in parties)
    return inside and isinstance(command, c.Want)


def _read(
    utterance: Utterance, stretch: Stretch, claims: list[Claim], known: Sequence[c.Command]
) -> list[c.Command]:
    span = (stretch.start, stretch.end)
    if is_the_time_of_speaking(utterance, stretch):
        return []
    if stretch.shape is Shape.STEP and (
        shift := grounding.shift(utterance, span, (claims and claims[0].slot) or "")
    ):
        return [shift]
    if stretch.shape is Shape.PARTY and not claims and utterance.tags(Tag.SHIFT, on=span):
        return joining(utterance, span)
    until = utterance.text[: stretch.end].lower().split()[-2:-1] in (["until"], ["till"])
    begun = utterance.state.value("time", utterance.domain.name) and utterance.intents <= _GOING_ON
    if until and begun and utterance.domain.label == utterance.domain.rules.holds:
        return [c.Unheard(gap=Gap.LENGTH, field="time", source="scanner", **utterance.at(span))]
    lead, _, date = utterance.at(span)["text"].partition(" ")
    dated = stretch.shape is Shape.STAY and "day" in utterance.domain.slots
    if dated and lead in _UNTIL and is_denied(utterance, stretch.start):
        # Not until Saturday is from Saturday.
        days = grounding.ground(utterance, utterance.domain, "day", date, Shape.DATE, known)
        return [replace(each, confidence=DOUBTFUL, **utterance.at(span)) for each in days]
    if of_a_stay := stays.rooms_of_a_kind(utterance, stretch):
        return [of_a_stay]
    claim = chosen_claim(utterance, stretch, claims)
    if claim and (found := _grounded(utterance, claim, stretch, known)):
        return found
    if is_beside_the_point(utterance, stretch):
        return []
    return left_over(utterance, stretch, known)


def _grounded(
    utterance: Utterance, claim: Claim, stretch: Stretch | None, known: Sequence[c.Command]
) -> list[c.Command]:
    span, shape, lead = claim.span, None, ""
    if stretch and span:
        shape = stretch.shape
        # In "from Friday to Monday", a change may want only what the tracker points at.
        moves = Intent.CHANGE in utterance.intents and span[0] > stretch.start + len("from the")
        stays = shape is Shape.STAY and "stay" in claim.domain.slots
        if (shape is Shape.STAY and not stays) or (
            moves and shape in (Shape.STAY, Shape.WINDOW) and _has_two_ends(utterance, stretch)
        ):
            shape = None
        else:
            span = (stretch.start, stretch.end)
    if (
        stretch
        and shape is Shape.DATE
        and "stay" in claim.domain.slots
        and _is_a_length(utterance, stretch)
    ):
        shape, lead = Shape.STAY, "for "
    if stretch and claim.slot in BOUNDS:
        claim = replace(claim, slot=_bound_meant(utterance, claim, stretch))
    if stretch and claim.slot == "time" and (limit := _as_a_limit(utterance, claim, stretch)):
        span, shape, stretch = limit, Shape.WINDOW, replace(stretch, start=limit[0], end=limit[1])
    words = utterance.at(span)
    phrase = lead + utterance.text[span[0] : span[1]] if span else claim.phrase
    found = grounding.ground(utterance, claim.domain, claim.slot, phrase, shape, known)
    words = utterance.at((stretch.start, stretch.end)) if stretch else words
    return [
        replace(
            each, confidence=min(each.confidence, claim.confidence), source=claim.source, **words
        )
        for each in found
    ]


def _as_a_limit(utterance: Utterance, claim: Claim, stretch: Stretch) -> Span | None:
    """ "After 4" and "before 11" leave the time to the diary. A table "after 7" may be at 7."""
    text, (start, end) = utterance.text, (stretch.start, stretch.end)
    starts = [at + 1 for at in range(max(0, start - _LEAD), start - 1) if text[at] == " "]
    spans = [(at, end) for at in ([0] * (0 < start < _LEAD) + starts)]
    tails = range(end + 2, min(end + _TAIL, len(text)) + 1)  # "4 onwards", "4 or later"
    spans += [
        (start, at) for at in tails if text[at - 1].isalpha() and not text[at : at + 1].isalpha()
    ]
    leaves_it = claim.domain.way is Way.APPOINTMENT or Intent.AVAILABILITY in utterance.intents
    for span in spans if stretch.shape in (Shape.TIME, Shape.NUMBER) else ():
        phrase = text[span[0] : span[1]]
        window = parse_window(phrase) if not phrase.lower().startswith(_POINTS) else None
        if window and (leaves_it or window.least is None):
            return span
    return None


def _bound_meant(utterance: Utterance, claim: Claim, stretch: Stretch) -> str:
    """A journey's time is to leave or to arrive, as its verb says or as it was said before."""
    time = utterance.text[stretch.start : stretch.end].zfill(5)
    known = [slot for slot in BOUNDS if utterance.state.value(slot, claim.domain.name) == time]
    reach = max(0, stretch.start - _VERB_REACH)
    lead = fold(utterance.text[reach : stretch.start].rpartition(".")[2])
    verb = _VERB.search(utterance.text, reach, stretch.start)
    if known == ["arrive"] and lead.endswith(" by") and not (verb and len(verb[0].split()) == 2):
        return "arrive"
    if verb:
        return verb.lastgroup or claim.slot
    if lead.endswith((" before", " until")) and NEGATIONS.intersection(lead.split()):
        return "leave"  # "I can't get away before 7"
    return (
        known[0]
        if known and not utterance.intents & {Intent.CHANGE, Intent.DECLINE}
        else claim.slot
    )


def _is_a_length(utterance: Utterance, stretch: Stretch) -> bool:
    """A stay "for a week from Monday" begins on Monday, unless its nights are given apart."""
    words = utterance.text[max(0, stretch.start - len("for ")) : stretch.end].lower().split()
    nights = any(each.shape is Shape.NIGHTS for each in utterance.stretches)
    # Nobody who knows the date would give it as a week from another.
    dated = any(
        word[0].isdigit() for word in words[2:]
    ) and "stay" not in utterance.state.belief.get(utterance.domain.name, ())
    return (words[0] == "for" or dated) and "from" in words[2:] and not nights


def _has_two_ends(utterance: Utterance, stretch: Stretch) -> bool:
    words = utterance.text[stretch.start : stretch.end].lower().split()
    return "to" in words[1:]
