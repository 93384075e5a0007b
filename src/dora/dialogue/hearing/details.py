"""Days, times and counts. The scanner finds each phrase, and the tracker says what it is for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

from dora.dialogue import commands as c
from dora.dialogue.coherence import BOUNDS
from dora.dialogue.commands import DOUBTFUL, MODEL, Gap
from dora.dialogue.hearing import grounding, stays
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.marking import CONTACTS
from dora.dialogue.hearing.rivals import one_each
from dora.dialogue.hearing.terms import may_rule_out
from dora.dialogue.hearing.utterance import Span, Utterance, is_taken, overlap
from dora.dialogue.model import Intent, Tag
from dora.dialogue.pending import Amendment, Offer
from dora.dialogue.schema import Domain, Gate, Kind, Way
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Shape, Stretch
from dora.dialogue.values.times import parse_delay, parse_window

_KINDS = (Kind.DAY, Kind.TIME, Kind.COUNT)
_TAGGED = {Tag.DAY: "day", Tag.TIME: "time", Tag.PEOPLE: "people", Tag.LENGTH: "stay"}
_SHAPED = {
    Shape.DATE: "day",
    Shape.STAY: "day",
    Shape.TIME: "time",
    Shape.WINDOW: "time",
    Shape.DELAY: "time",
    Shape.PARTY: "people",
    Shape.NIGHTS: "stay",
}
_ORDERING = {Intent.BOOK, Intent.AVAILABILITY, Intent.CHANGE}
_PARTING = {Intent.THANKS, Intent.BYE, Intent.GREET, Intent.MESSAGE}
_VERB = re.compile(
    r"\b(?:(?P<leave>leav|depart)|(?P<arrive>arriv|get to|get there|be there))\w* "
    r"(?:(?:(?!and |leav|depart|arriv)[a-z']+ ){0,4}(?:at|by|after|before|around) )?$",
    re.IGNORECASE,
)
_REVISING = {Intent.CHANGE, Intent.DECLINE, Intent.AVAILABILITY}
_LEAD = len("no earlier than about ")
_ONWARDS = (" onwards", " or later", " or after", " or earlier")
_POINTS = ("from", "by", "until", "till", "for")  # "from 4" is when it starts
_POINTING = ("those ", "these ", "of the ", "your ", "all ")
_OF_A_TIME = (" at ", " till ", " until ", " by ")
_GOING_ON = {Intent.BOOK, Intent.AFFIRM}
_COUNTED = ("people", "stay")
_BRIEF = 4  # words
_DINNER_HOURS = range(5, 11)  # a bare number that may be the time or the party


@dataclass(frozen=True, slots=True)
class Claim:
    """What the tracker, or else the phrase's own shape, takes a span for."""

    domain: Domain
    slot: str
    span: Span | None
    confidence: float
    source: str = MODEL
    phrase: str = ""  # of a value that was generated, and so has no span


def details(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    parties = [(s.start, s.end) for s in utterance.stretches if s.shape is Shape.PARTY]
    taken = [each for each in taken if not _is_a_word_of(each, parties)]
    claims = [each for each in _claims(utterance) if not (each.span and is_taken(each.span, taken))]
    found: list[c.Command] = []
    free = [
        s
        for s in utterance.stretches
        if s.shape not in CONTACTS and not is_taken((s.start, s.end), taken)
    ]
    # A day comes first, since its opening hours say what "at 3" means.
    for stretch in sorted(free, key=lambda each: each.shape not in (Shape.DATE, Shape.STAY)):
        on_it = [claim for claim in claims if overlap(claim.span, (stretch.start, stretch.end))]
        found += _read(utterance, stretch, on_it, [*taken, *found])
    spans = [(stretch.start, stretch.end) for stretch in utterance.stretches]
    for claim in claims:
        known = [*taken, *found]
        heard = any(isinstance(each, c.Want) and each.field == claim.slot for each in known)
        passed_over = (
            claim.slot == "day" and claim.span and "day" not in utterance.awaited
        )  # "we sat"
        passed_over = passed_over or (not claim.span and "same" in utterance.text.lower().split())
        if not heard and not passed_over and not any(overlap(claim.span, span) for span in spans):
            # What the scanner passed over is no value to refuse: "the same group of people".
            doubted = (
                replace(claim, confidence=DOUBTFUL)
                if claim.span and claim.slot == "people"
                else claim
            )
            values = _grounded(utterance, doubted, None, known)
            found += [v for v in values if isinstance(v, c.Want) or any(map(str.isdigit, v.text))]
    found = list(one_each(utterance, grounding.of_that_night(utterance, found)))
    yield from (*found, *stays.one_night(utterance, found))


def _is_a_word_of(command: c.Command, parties: Sequence[Span]) -> bool:
    """The kind of room in "two double rooms for four" leaves the party to be read."""
    start, end = command.span or (-1, -1)
    inside = any(first <= start and end < last for first, last in parties)
    return inside and isinstance(command, c.Want)


def _claims(utterance: Utterance) -> list[Claim]:
    """The learned queries' first, and then the tags'."""
    schema = utterance.world.schema
    claims = [
        Claim(schema[name], slot, update.span, update.confidence, phrase=update.phrase)
        for (name, slot), update in utterance.tracked.updates.items()
        if name in utterance.world.sizes and schema[name].slots[slot] in _KINDS
        if update.gate is Gate.UPDATE and not update.source and not update.excluded
    ]
    for tag in utterance.tags(*_TAGGED):
        if slot := _slot_for(utterance, _TAGGED[tag.tag]):
            claims.append(Claim(utterance.domain, slot, tag.span, tag.confidence))
    return claims


def _slot_for(utterance: Utterance, role: str) -> str | None:
    """The slot of the domain in hand that a day, a time, a party or a length would fill."""
    slots = utterance.domain.slots
    if role == "time" and "leave" in slots:
        arriving = "arrive" in utterance.awaited and "leave" not in utterance.awaited
        known = [
            slot
            for slot in ("leave", "arrive")
            if utterance.state.value(slot, utterance.domain.name)
        ]
        return "arrive" if arriving or known == ["arrive"] else "leave"
    return role if role in slots else None


def _read(
    utterance: Utterance, stretch: Stretch, claims: list[Claim], known: Sequence[c.Command]
) -> list[c.Command]:
    span = (stretch.start, stretch.end)
    if stretch.shape is Shape.STEP and (
        shift := grounding.shift(utterance, span, (claims and claims[0].slot) or "")
    ):
        return [shift]
    if stretch.shape is Shape.PARTY and not claims and utterance.tags(Tag.SHIFT, on=span):
        return _joining(utterance, span)
    until = utterance.text[: stretch.end].lower().split()[-2:-1] in (["until"], ["till"])
    begun = utterance.state.value("time", utterance.domain.name) and utterance.intents <= _GOING_ON
    if until and begun and utterance.domain.label == utterance.domain.rules.holds:
        return [c.Unheard(gap=Gap.LENGTH, field="time", source="scanner", **utterance.at(span))]
    if rooms := stays.rooms_of_a_kind(utterance, stretch):
        return [rooms]
    claim = _choose(utterance, stretch, claims)
    if claim and (found := _grounded(utterance, claim, stretch, known)):
        return found
    if _is_beside_the_point(utterance, stretch):
        return []
    domain = utterance.domain
    hours = utterance.text[: stretch.end].lower().endswith(" hours")
    lasting = (
        hours or utterance.tags(Tag.LENGTH, on=span)
    ) and Intent.AMENITY not in utterance.intents
    if domain.way is Way.APPOINTMENT and lasting:
        return [c.Unheard(gap=Gap.LENGTH, source="scanner", **utterance.at(span))]
    counts_nothing = stretch.shape is Shape.NUMBER and domain.slots.keys().isdisjoint(_COUNTED)
    aside = counts_nothing and domain.declared and len(utterance.text.split()) > 2 * _BRIEF
    gap = Gap.RIVAL if aside or _is_background(utterance, stretch) else Gap.VALUE
    if gap is Gap.RIVAL and "after that" in utterance.text.lower() and "time" in domain.slots:
        limit = f"after {utterance.at(span)['text']}"
        if after := grounding.ground(utterance, domain, "time", limit, Shape.WINDOW, known):
            return [replace(each, **utterance.at(span)) for each in after]
    party = grounding.count(utterance.at(span)["text"]) if stretch.shape is Shape.PARTY else None
    if party and domain.rules.holds == domain.label:
        return []  # one court serves them all
    gap = Gap.SEVERAL if party and party > 1 and domain.way is Way.APPOINTMENT else gap
    return [c.Unheard(gap=gap, source="scanner", **utterance.at(span))]


def _joining(utterance: Utterance, span: Span) -> list[c.Command]:
    """Those who join or drop out are not the party. A total beside them says it all."""
    domain, words = utterance.domain, utterance.at(span)
    if any(each.shape is Shape.NUMBER for each in utterance.stretches):
        return []
    more, clause = grounding.count(words["text"]), utterance.clause(span)
    if more and "people" in domain.slots and "join" in clause.lower() and not may_rule_out(clause):
        return [c.Shift(domain=domain.name, field="people", by=more, confidence=DOUBTFUL, **words)]
    return [c.Unheard(gap=Gap.VALUE, source="scanner", **words)]


def _is_background(utterance: Utterance, stretch: Stretch) -> bool:
    """Whether it is in a remark that leads up to the request: "I work till 6. Is 7 free?"."""
    if not (parts := parts_of(utterance.text)):
        return False
    *remarks, request = parts
    spans = [part.span for part in remarks if overlap(part.span, (stretch.start, stretch.end))]
    tags = utterance.tracked.tags or ()
    untagged = spans and tags and not any(overlap(tag.span, spans[0]) for tag in tags)
    return bool(request.asks and untagged)


def _choose(utterance: Utterance, stretch: Stretch, claims: list[Claim]) -> Claim | None:
    """A phrase's unit outranks the tracker. A bare number goes to whoever is surest of it."""
    span, role = (stretch.start, stretch.end), _SHAPED.get(stretch.shape)
    if role is None:
        return _offered(utterance, stretch) or _bare(utterance, stretch, claims)
    fitting = [each for each in claims if _role(each) == role]
    if fitting:
        return replace(fitting[0], confidence=max(each.confidence for each in fitting))
    slot = _slot_for(utterance, role)
    if slot and claims:
        return replace(claims[0], domain=utterance.domain, slot=slot)
    unfilled = slot and not utterance.state.value(slot, utterance.domain.name)
    ordering = utterance.intents & _ORDERING or utterance.awaited.intersection(
        utterance.domain.slots
    )
    if slot and not _is_beside_the_point(utterance, stretch) and (unfilled or ordering):
        # Tags that pass over a phrase are a reason to doubt it.
        confidence = (
            1.0 if utterance.tracked.tags is None or slot in utterance.awaited else DOUBTFUL
        )
        return Claim(utterance.domain, slot, span, confidence, "scanner")
    if slot and stretch.shape is Shape.WINDOW and not utterance.intents & _PARTING:
        return Claim(utterance.domain, slot, span, 1.0, "scanner")
    return None


def _offered(utterance: Utterance, stretch: Stretch) -> Claim | None:
    """The hour that we offered, said back: "yes, 9 is fine"."""
    pending, span = utterance.state.pending, (stretch.start, stretch.end)
    time = pending.values.get("time") if isinstance(pending, Offer | Amendment) else None
    count = grounding.count(utterance.at(span)["text"]) if stretch.shape is Shape.NUMBER else None
    if time and count and int(time[:2]) % 12 == count % 12 and "time" in utterance.domain.slots:
        alternative = any(
            action.key.endswith("alternative-time") for action in utterance.state.last_actions
        )
        return Claim(utterance.domain, "time", None, 1.0, "offer", time) if alternative else None
    return None


def _bare(utterance: Utterance, stretch: Stretch, claims: list[Claim]) -> Claim | None:
    """A number with no unit goes to whoever is surest of it, or answers our one question."""
    domain, span, state = utterance.domain, (stretch.start, stretch.end), utterance.state
    if slot := _in_place_of(utterance, stretch):
        return Claim(domain, slot, span, DOUBTFUL, "contrast")
    rough = utterance.text[: stretch.start].lower().endswith(("around ", "about "))
    counted = any(each.shape is Shape.PARTY for each in utterance.stretches)
    if rough and counted and not claims and "time" in domain.slots:  # "two of us, around 8"
        return Claim(domain, "time", span, DOUBTFUL, "scanner")
    if _is_no_party(utterance, stretch, claims):
        return Claim(domain, "time", span, DOUBTFUL, "scanner")
    too_many = int(state.value("people", domain.name) or 0) > (domain.rules.max_people or inf)
    fewer = too_many and not utterance.text[: stretch.start].lower().endswith("at ")
    if "people" in domain.slots and (fewer or _steps_the_time(utterance)):  # "3, an hour later"
        return Claim(domain, "people", span, DOUBTFUL, "contrast")
    if not claims:
        unfilled = "people" in domain.slots and not state.value("people", domain.name)
        led = utterance.text[: stretch.start].lower().endswith(" for ")
        if led and unfilled and not counted and (utterance.intents & _ORDERING or utterance.own):
            return Claim(domain, "people", span, DOUBTFUL, "scanner")
        awaited = [slot for slot in utterance.awaited if domain.slots.get(slot) in _KINDS]
        if len(awaited) != 1 or utterance.stretches[1:] or stretch.shape is not Shape.NUMBER:
            return None
        brief = len(utterance.text.split()) <= _BRIEF
        return Claim(domain, awaited[0], span, 1.0 if brief else DOUBTFUL, "scanner")
    asked = [slot for slot in utterance.awaited if domain.slots.get(slot) in _KINDS]
    filled = all(state.value(e.slot, domain.name) and e.slot not in asked for e in claims)
    if len(asked) == 1 and filled and not utterance.intents & _REVISING:
        return Claim(domain, asked[0], span, DOUBTFUL, "scanner")  # "how many nights?" "just one"
    searched = (claim for claim in claims if claim.slot in claim.domain.search)
    best = next(searched, None) or max(claims, key=lambda claim: claim.confidence)
    said = utterance.text[: stretch.end].lower().split()
    if (
        said[-1] == "one"
        and said[-2:-1] != ["at"]
        and _role(best) == "time"
        and "time" not in asked
    ):
        return None  # "one for each dog"
    agreeing = [claim for claim in claims if _role(claim) == _role(best)]
    # With a party and a time both known, "make it 8" may be either.
    both = domain.way is Way.SITTING and all(
        state.value(s, domain.name) for s in ("people", "time")
    )
    vague = both and best.slot not in utterance.awaited and not utterance.stretches[1:]
    vague = vague and grounding.count(utterance.at(span)["text"]) in _DINNER_HOURS
    sure = len(agreeing) == len(claims) and not vague
    confidence = max(claim.confidence for claim in agreeing) if sure else DOUBTFUL
    return replace(agreeing[0], confidence=confidence)


def _is_no_party(utterance: Utterance, stretch: Stretch, claims: list[Claim]) -> bool:
    """What would be taken for a party is a time after "at", or beside the party "for two"."""
    text, others = utterance.text.lower(), [each for each in utterance.stretches if each != stretch]
    taken = any(claim.slot == "people" for claim in claims) or _steps_the_time(utterance)
    if not taken or "time" not in utterance.domain.slots or text[: stretch.start].endswith("for "):
        return False
    party = any(
        each.shape is Shape.NUMBER and text[: each.start].endswith("for ") for each in others
    )
    timed = any(each.shape in (Shape.TIME, Shape.WINDOW) for each in others)
    beside = party and not timed and text[stretch.end :].startswith((" to", " on ", " for "))
    return beside or text[: stretch.start].endswith(_OF_A_TIME)


def _steps_the_time(utterance: Utterance) -> bool:
    spans = ((s.start, s.end) for s in utterance.stretches if s.shape is Shape.STEP)
    shifts = (grounding.shift(utterance, span, "") for span in spans)
    return any(isinstance(each, c.Shift) and each.field == "time" for each in shifts)


def _role(claim: Claim) -> str:
    return "time" if claim.domain.slots[claim.slot] is Kind.TIME else claim.slot


def _in_place_of(utterance: Utterance, stretch: Stretch) -> str | None:
    """Of two bare numbers, the second replaces the detail that the first is: "not 7, but 8"."""
    numbers = [each for each in utterance.stretches if each.shape is Shape.NUMBER]
    if len(utterance.stretches) != 2 or len(numbers) != 2:
        return None
    turned = utterance.text[numbers[0].end : numbers[1].start].strip(", ").lower() == "not"
    numbers = numbers[::-1] if turned else numbers  # "8, not 7"
    if numbers[1] != stretch or not (turned or utterance.intents & _REVISING):
        return None
    old = grounding.count(utterance.text[numbers[0].start : numbers[0].end])
    time, people = (
        utterance.state.value(slot, utterance.domain.name) for slot in ("time", "people")
    )
    held = {"time": time and int(time[:2]) % 12, "people": people and int(people)}
    slots = [slot for slot, number in held.items() if old and number == old]
    return slots[0] if len(slots) == 1 else None


def _grounded(
    utterance: Utterance, claim: Claim, stretch: Stretch | None, known: Sequence[c.Command]
) -> list[c.Command]:
    span, shape = claim.span, None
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
        span, shape = (stretch.start - len("for "), stretch.end), Shape.STAY
    if stretch and claim.slot in BOUNDS:
        claim = replace(claim, slot=_bound_meant(utterance, claim, stretch))
    if stretch and claim.slot == "time" and (limit := _as_a_limit(utterance, claim, stretch)):
        span, shape, stretch = limit, Shape.WINDOW, replace(stretch, start=limit[0], end=limit[1])
    words = utterance.at(span)
    phrase = utterance.text[span[0] : span[1]] if span else claim.phrase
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
    spans += [(start, end + len(tail)) for tail in _ONWARDS if text.startswith(tail, end)]
    leaves_it = claim.domain.way is Way.APPOINTMENT or Intent.AVAILABILITY in utterance.intents
    for span in spans if stretch.shape in (Shape.TIME, Shape.NUMBER) else ():
        phrase = text[span[0] : span[1]]
        window = parse_window(phrase) if not phrase.lower().startswith(_POINTS) else None
        if window and (leaves_it or window.least is None):
            return span
    return None


def _bound_meant(utterance: Utterance, claim: Claim, stretch: Stretch) -> str:
    """A journey's time is to leave or to arrive, as its verb says or as it was said before."""
    if verb := _VERB.search(utterance.text, max(0, stretch.start - 56), stretch.start):
        return verb.lastgroup or claim.slot
    time = utterance.text[stretch.start : stretch.end].zfill(5)
    known = [slot for slot in BOUNDS if utterance.state.value(slot, claim.domain.name) == time]
    return (
        known[0]
        if known and not utterance.intents & {Intent.CHANGE, Intent.DECLINE}
        else claim.slot
    )


def _is_a_length(utterance: Utterance, stretch: Stretch) -> bool:
    """A stay "for a week from Monday" begins on Monday, unless its nights are given apart."""
    words = utterance.text[max(0, stretch.start - len("for ")) : stretch.end].lower().split()
    nights = any(each.shape is Shape.NIGHTS for each in utterance.stretches)
    return words[0] == "for" and "from" in words[2:] and not nights


def _has_two_ends(utterance: Utterance, stretch: Stretch) -> bool:
    words = utterance.text[stretch.start : stretch.end].lower().split()
    return "to" in words[1:]


def _is_beside_the_point(utterance: Utterance, stretch: Stretch) -> bool:
    """Whether a phrase that nobody claims is part of a pleasantry, a question or a wish."""
    span = (stretch.start, stretch.end)
    if stretch.shape is Shape.WINDOW or utterance.tags(Tag.NOTE, Tag.ASKED, Tag.WANTED, on=span):
        return True
    pointed = utterance.text[: stretch.start].lower().endswith(_POINTING)
    if utterance.at(span)["text"].lower() == "one" or (pointed and stretch.shape is Shape.NUMBER):
        return True  # "the one on the corner", "those two"
    lead = fold(utterance.text[: stretch.start])
    if stretch.shape is Shape.NUMBER and lead.endswith((" not", " not just", " rather than")):
        return bool(utterance.stretches[1:])  # "6 tickets, not just 1"
    if stretch.shape is Shape.PARTY and "people" not in utterance.domain.slots:
        return "?" in utterance.clause(span)  # "can my mum and sister come too?"
    if stretch.shape is Shape.DELAY and utterance.tracked.tags is not None:
        return parse_delay(utterance.at(span)["text"]) == 0  # "not right now"
    if utterance.intents & _ORDERING:
        return not utterance.domain.way
    asks = utterance.tracked.requests or Intent.AMENITY in utterance.intents
    return bool(utterance.intents & _PARTING or asks or not utterance.domain.way)
