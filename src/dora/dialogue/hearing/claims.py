"""Which slot a day, a time or a number is for."""

from dataclasses import dataclass
from math import inf

from dora.dialogue import commands as c
from dora.dialogue.coherence import BOUNDS
from dora.dialogue.commands import DOUBTFUL, MODEL
from dora.dialogue.frozen import replace
from dora.dialogue.hearing import grounding
from dora.dialogue.hearing.leftovers import BRIEF, OF_A_TIME, ORDERING, PARTING, is_beside_the_point
from dora.dialogue.hearing.marking import CONTACTS
from dora.dialogue.hearing.terms import SILENTLY
from dora.dialogue.hearing.utterance import Span, Utterance
from dora.dialogue.lettings import is_let, size
from dora.dialogue.model import Intent, Tag
from dora.dialogue.pending import Amendment, Offer, ReadBack
from dora.dialogue.schema import Domain, Gate, Kind, Way
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Shape, Stretch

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
_REVISING = {Intent.CHANGE, Intent.DECLINE, Intent.AVAILABILITY}
_DECLINING = {Intent.DECLINE, Intent.HOLD, Intent.CANCEL}
_LEAST_SUM = 100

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


def claims_of(utterance: Utterance) -> list[Claim]:
    """The learned queries' first, and then the tags'."""
    schema = utterance.world.schema
    claims = [
        Claim(schema[name], slot, update.span, update.confidence, phrase=update.phrase)
        for (name, slot), update in utterance.tracked.updates.items()
        if name in utterance.world.sizes and schema[name].slots[slot] in _KINDS
        if update.gate is Gate.UPDATE and not update.source and not update.excluded
    ]
    for tag in utterance.tags(Tag.SHIFT) if "time" in utterance.domain.slots else ():
        if fold(utterance.at(tag.span)["text"]).endswith(" past"):  # of the hour in hand
            claims.append(Claim(utterance.domain, "time", tag.span, DOUBTFUL))
    if "stay" in utterance.domain.slots and utterance.means(Intent.ALSO):  # "the Sunday too"
        dates = [(s.start, s.end) for s in utterance.stretches if s.shape is Shape.DATE]
        added = (span for span in dates if utterance.tags(Tag.SHIFT, on=span))
        claims += [Claim(utterance.domain, "day", span, DOUBTFUL) for span in added]
    for tag in utterance.tags(*_TAGGED):
        if slot := _slot_for(utterance, _TAGGED[tag.tag]):
            claims.append(Claim(utterance.domain, slot, tag.span, tag.confidence))
        elif tag.tag is Tag.TIME:  # "yes to the room, and a table at 8"
            others = (schema[name] for name in utterance.tracked.domains[1:2])
            claims += [Claim(d, "time", tag.span, DOUBTFUL) for d in others if "time" in d.slots]
        elif tag.tag is Tag.PEOPLE and Intent.CHANGE in utterance.intents:
            # Where there is no party, "make it 4" is the hour.
            bare = [s for s in utterance.stretches if (s.start, s.end) == tag.span]
            timed = "time" in utterance.domain.slots and [s.shape for s in bare] == [Shape.NUMBER]
            timed = timed and grounding.count(utterance.at(tag.span)["text"]) in range(1, 13)
            claims += [Claim(utterance.domain, "time", tag.span, DOUBTFUL)] * timed
    return claims


def vouching(utterance: Utterance, stretch: Stretch, claims: list[Claim]) -> list[Claim]:
    """A party that the tracker gave with no span is the phrase that has the same count."""
    span = (stretch.start, stretch.end)
    spanless = [each for each in claims if each.slot == "people" and not each.span]
    if stretch.shape is not Shape.PARTY or not spanless:
        return []
    count = str(grounding.count(utterance.at(span)["text"]))
    return [replace(each, span=span) for each in spanless if each.phrase == count]


def _slot_for(utterance: Utterance, role: str) -> str | None:
    """The slot of the domain in hand that a day, a time, a party or a length would fill."""
    slots = utterance.domain.slots
    if role == "time" and "leave" in slots:
        asked = [slot for slot in BOUNDS if slot in utterance.awaited]
        known = [slot for slot in BOUNDS if utterance.state.value(slot, utterance.domain.name)]
        return "arrive" if (asked if len(asked) == 1 else known) == ["arrive"] else "leave"
    return role if role in slots else None


def chosen_claim(utterance: Utterance, stretch: Stretch, claims: list[Claim]) -> Claim | None:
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
    asked = utterance.awaited.intersection(utterance.domain.slots)
    counters = isinstance(utterance.state.pending, Offer)
    ordering = utterance.intents & ORDERING or asked or counters
    if slot and not is_beside_the_point(utterance, stretch) and (unfilled or ordering):
        # Tags that pass over a phrase are a reason to doubt it.
        confidence = (
            1.0 if utterance.tracked.tags is None or slot in utterance.awaited else DOUBTFUL
        )
        return Claim(utterance.domain, slot, span, confidence, "scanner")
    if slot and stretch.shape is Shape.WINDOW and not utterance.intents & PARTING:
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


def _are_too_many(utterance: Utterance) -> bool:
    """Whether the party that they asked for is more than the house, or the row in hand, takes."""
    domain, state, venue = utterance.domain, utterance.state, utterance.venue()
    changes = state.pending.values if isinstance(state.pending, Amendment) else {}
    party = changes.get("people") or state.value("people", domain.name)
    most = size(venue, domain) if venue and not is_let(domain) else inf
    return int(party or 0) > min(most, domain.rules.max_people or inf)


def _bare(utterance: Utterance, stretch: Stretch, claims: list[Claim]) -> Claim | None:
    """A number with no unit goes to whoever is surest of it, or answers our one question."""
    domain, span, state = utterance.domain, (stretch.start, stretch.end), utterance.state
    sum_of_money = (
        grounding.count(utterance.at(span)["text"]) or 0
    ) >= _LEAST_SUM and utterance.intents & _DECLINING
    if sum_of_money and utterance.own and not utterance.text[: stretch.start].endswith(OF_A_TIME):
        return None  # "leave it, 450 is too much"
    if stretch.shape is Shape.NUMBER and utterance.text[: span[0]].lower().endswith(" of the "):
        return None  # "one of the 5 others"
    if slot := _in_place_of(utterance, stretch):
        return Claim(domain, slot, span, DOUBTFUL, "contrast")
    rough = utterance.text[: stretch.start].lower().endswith(("around ", "about "))
    counted = any(each.shape is Shape.PARTY for each in utterance.stretches)
    if rough and counted and not claims and "time" in domain.slots:  # "two of us, around 8"
        return Claim(domain, "time", span, DOUBTFUL, "scanner")
    if _is_no_party(utterance, stretch, claims):
        return Claim(domain, "time", span, DOUBTFUL, "scanner")
    fewer = _are_too_many(utterance) and not utterance.text[: stretch.start].lower().endswith("at ")
    if "people" in domain.slots and (fewer or "time" in _stepped(utterance)):  # "3, an hour later"
        return Claim(domain, "people", span, DOUBTFUL, "contrast")
    led = utterance.text[: stretch.start].lower().endswith(" for ")
    if any(each.shape is Shape.DATE for each in utterance.stretches):
        claims = [claim for claim in claims if claim.slot != "day" or not led]  # "for 3 tomorrow"
    if not claims:
        unfilled = "people" in domain.slots and not state.value("people", domain.name)
        if led and unfilled and not counted and (utterance.intents & ORDERING or utterance.own):
            return Claim(domain, "people", span, DOUBTFUL, "scanner")
        dated = [each.shape for each in utterance.stretches] == [Shape.DATE, Shape.NUMBER]
        at = utterance.text[: stretch.start].endswith(" at ")
        # Where nothing is counted, a lone number is an hour: it puts a read-back right.
        lone = isinstance(state.pending, ReadBack) and utterance.stretches == (stretch,)
        hour = grounding.count(utterance.at(span)["text"]) in range(1, 24)
        pointed = _is_a_pronoun(utterance, stretch) and len(utterance.text.split()) > 1
        corrects = lone and "?" not in utterance.text and not pointed
        before_its_day = led and [s.shape for s in utterance.stretches][:2] == [
            Shape.NUMBER,
            Shape.DATE,
        ]
        corrects = (corrects or before_its_day) and hour and "people" not in domain.slots
        if ((dated and at) or corrects) and utterance.own and "time" in domain.slots:
            return Claim(domain, "time", span, DOUBTFUL, "scanner")
        awaited = [slot for slot in utterance.awaited if domain.slots.get(slot) in _KINDS]
        values = [each for each in utterance.stretches if each.shape not in CONTACTS]
        if len(awaited) != 1 or values[1:] or stretch.shape is not Shape.NUMBER:
            return None
        brief = len(utterance.text.split()) <= BRIEF
        return Claim(domain, awaited[0], span, 1.0 if brief else DOUBTFUL, "scanner")
    asked = [slot for slot in utterance.awaited if domain.slots.get(slot) in _KINDS]
    filled = all(state.value(e.slot, domain.name) and e.slot not in asked for e in claims)
    # Asked only for the party, a lone number that follows no preposition is no time.
    lead = utterance.text[: stretch.start].lower()
    lone = utterance.stretches == (stretch,) and not lead.endswith(
        (*OF_A_TIME, "around ", "about ")
    )
    timed = asked == ["people"] and lone and all(_role(each) == "time" for each in claims)
    if len(asked) == 1 and (filled or timed) and not utterance.intents & _REVISING:
        return Claim(domain, asked[0], span, DOUBTFUL, "scanner")  # "how many nights?" "just one"
    searched = (claim for claim in claims if claim.slot in claim.domain.search)
    best = next(searched, None) or max(claims, key=lambda claim: claim.confidence)
    if _is_a_pronoun(utterance, stretch) and _role(best) == "time" and "time" not in asked:
        return None
    searches = best.slot in best.domain.search and _role(best) not in ("time", "day")
    if searches and best.confidence < SILENTLY and best.slot not in asked:
        return None  # no read-back would show it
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


def _is_a_pronoun(utterance: Utterance, stretch: Stretch) -> bool:
    """ "One" is an hour only after a preposition: not in "one for each dog"."""
    *before, word = utterance.text[: stretch.end].lower().split()
    return word == "one" and before[-1:] not in (["at"], ["around"])


def _is_no_party(utterance: Utterance, stretch: Stretch, claims: list[Claim]) -> bool:
    """What would be taken for a party is a time after "at", or beside the party "for two"."""
    text, others = utterance.text.lower(), [each for each in utterance.stretches if each != stretch]
    taken = any(claim.slot == "people" for claim in claims) or "time" in _stepped(utterance)
    if not taken or "time" not in utterance.domain.slots or text[: stretch.start].endswith("for "):
        return False
    party = any(
        each.shape is Shape.NUMBER and text[: each.start].endswith("for ") for each in others
    )
    timed = any(each.shape in (Shape.TIME, Shape.WINDOW) for each in others)
    beside = party and not timed and text[stretch.end :].startswith((" to", " on ", " for "))
    pushed = "people" in _stepped(utterance) and text[: stretch.start].endswith(" to ")
    return beside or pushed or text[: stretch.start].endswith(OF_A_TIME)


def _stepped(utterance: Utterance) -> set[str]:
    spans = ((s.start, s.end) for s in utterance.stretches if s.shape is Shape.STEP)
    shifts = (grounding.shift(utterance, span, "") for span in spans)
    return {each.field for each in shifts if isinstance(each, c.Shift)}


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
