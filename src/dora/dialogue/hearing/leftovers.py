"""Phrases that no slot takes: those that do not matter, and those that must be admitted."""

from collections.abc import Sequence
from math import inf

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, Gap
from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing import grounding
from dora.dialogue.hearing.contents import ages_of
from dora.dialogue.hearing.days import day_values
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.utterance import Span, Utterance, overlap
from dora.dialogue.model import Intent, Tag, holders
from dora.dialogue.schema import Way
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Shape, Stretch
from dora.dialogue.values.times import parse_delay

ORDERING = {Intent.BOOK, Intent.AVAILABILITY, Intent.CHANGE}
PARTING = {Intent.THANKS, Intent.BYE, Intent.GREET, Intent.MESSAGE}
_POINTING = ("those ", "these ", "of the ", "between the ", "your ", "all ")
OF_A_TIME = (" at ", " till ", " until ", " by ")
_PERIODS = ("weeks", "months", "years")
_PLAYED_ON = ("court", "lane", "pitch", "rink", "table", "piste")
_COUNTED = ("people", "stay")
_LATEST_DAY = 31  # a larger number is no date, hour or stay
BRIEF = 4  # words


def left_over(
    utterance: Utterance, stretch: Stretch, known: Sequence[c.Command]
) -> list[c.Command]:
    """What kind of thing went unheard, which decides what is said of it."""
    domain, span = utterance.domain, (stretch.start, stretch.end)
    if utterance.own and utterance.tags(Tag.AGE, on=span):  # it is no detail of a booking
        ages = ages_of(domain)
        return [c.Ask(domain=domain.name, field=ages, source=c.LINKER)] if ages else []
    hours = utterance.text[: stretch.end].lower().endswith(" hours")
    lasting = (
        hours or utterance.tags(Tag.LENGTH, on=span)
    ) and Intent.AMENITY not in utterance.intents
    if domain.way is Way.APPOINTMENT and lasting:
        return [c.Unheard(gap=Gap.LENGTH, source="scanner", **utterance.at(span))]
    number = grounding.count(utterance.at(span)["text"]) if stretch.shape is Shape.NUMBER else 0
    counts_nothing = stretch.shape is Shape.NUMBER and domain.slots.keys().isdisjoint(_COUNTED)
    outsized = utterance.own and (number or 0) > max(domain.rules.max_people or inf, _LATEST_DAY)
    aside = (outsized or (counts_nothing and domain.declared)) and len(
        utterance.text.split()
    ) > 2 * BRIEF
    timed = any(each.shape is Shape.TIME for each in utterance.stretches if each != stretch)
    aside = aside or (timed and utterance.text[: stretch.start].lower().endswith(OF_A_TIME))
    gap = Gap.RIVAL if aside or _is_background(utterance, stretch) else Gap.VALUE
    if gap is Gap.RIVAL and "after that" in utterance.text.lower() and "time" in domain.slots:
        limit = f"after {utterance.at(span)['text']}"
        if after := grounding.ground(utterance, domain, "time", limit, Shape.WINDOW, known):
            return [replace(each, **utterance.at(span)) for each in after]
    party = grounding.count(utterance.at(span)["text"]) if stretch.shape is Shape.PARTY else None
    if party and domain.rules.holds in (domain.label, *_PLAYED_ON):
        return []  # one court serves them all
    first, *rest = utterance.at(span)["text"].split() or [""]
    counted = fold(utterance.text[stretch.end :]).split()[:1]
    rest = rest or [word for word in counted if word not in EVERYDAY]
    things = rest and rest[-1].endswith("s") and Intent.BOOK in utterance.intents  # "two cars"
    if utterance.own and rest[-1:] == ["times"]:
        return []  # how often their trouble has come
    period = bool(rest) and fold(rest[-1]) in _PERIODS  # "five months pregnant"
    things = things and not (period or outsized)
    party = party or (grounding.count(first) if things and "people" not in domain.slots else None)
    named = any(m.start == stretch.end + 1 and m.slot[1] == domain.label for m in utterance.marks)
    party = party or (number if named and Intent.BOOK in utterance.intents else None)  # "two MOTs"
    if domain.way is Way.APPOINTMENT and (period or (party and party > 1)):
        gap = Gap.RIVAL if period or "people" in domain.slots else Gap.SEVERAL
    return [c.Unheard(gap=gap, source="scanner", **utterance.at(span))]


def joining(utterance: Utterance, span: Span) -> list[c.Command]:
    """Those who join or drop out are not the party. A total beside them says it all."""
    domain, words = utterance.domain, utterance.at(span)
    if any(each.shape is Shape.NUMBER for each in utterance.stretches):
        return []
    more = grounding.count(words["text"])
    if more and "people" in domain.slots and utterance.means(Intent.JOIN):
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


def _is_all_that_is_asked(utterance: Utterance, span: Span) -> bool:
    """Whether a second question has nothing else to it: "…and can you do Friday?"."""
    part = next((p for p in parts_of(utterance.text)[1:] if overlap(p.span, span)), None)
    rest = fold(part.text.replace(utterance.at(span)["text"], "")).split() if part else []
    return bool(part and part.asks and rest) and len({*rest} - FUNCTION_WORDS) <= 1


def is_the_time_of_speaking(utterance: Utterance, stretch: Stretch) -> bool:
    """A today that orders nothing and answers nothing: "no tickets today"."""
    span, tracked = (stretch.start, stretch.end), utterance.tracked
    if stretch.shape is not Shape.DATE or tracked.tags is None or utterance.intents & ORDERING:
        return False
    counts = utterance.tags(Tag.DAY, on=span) or "day" in utterance.awaited or utterance.own
    if holders(tracked.updates, *span) or (counts and Intent.HOLD not in utterance.intents):
        return False
    day = day_values(utterance, utterance.at(span)["text"], None).get("day")
    return day == utterance.world.today.isoformat()


def _asks_the_sum(utterance: Utterance) -> bool:
    return utterance.means(Intent.TOTAL) and not utterance.state.opened


def is_beside_the_point(utterance: Utterance, stretch: Stretch) -> bool:
    """Whether a phrase that nobody claims is part of a pleasantry, a question or a wish."""
    span = (stretch.start, stretch.end)
    if stretch.shape in (Shape.NIGHTS, Shape.PARTY) and utterance.own and _asks_the_sum(utterance):
        return False  # it is what the price is multiplied by
    if stretch.shape is Shape.WINDOW or utterance.tags(Tag.NOTE, Tag.ASKED, Tag.WANTED, on=span):
        return True
    pointed = utterance.text[: stretch.start].lower().endswith(_POINTING)
    if utterance.at(span)["text"].lower() == "one" or (pointed and stretch.shape is Shape.NUMBER):
        return True  # "the one on the corner", "those two"
    phones = (
        utterance.text[s.start : s.end] for s in utterance.stretches if s.shape is Shape.PHONE
    )
    figures = utterance.at(span)["text"]
    if len(figures) > 2 and any(phone.endswith(figures) for phone in phones):
        return True  # "it ends 119"
    lead = fold(utterance.text[: stretch.start])
    if stretch.shape is Shape.DATE and f" {lead}".endswith(" not"):
        return any(
            each.shape in (Shape.DATE, Shape.STEP)
            for each in utterance.stretches
            if each != stretch
        )
    if stretch.shape is Shape.NUMBER and lead.endswith((" not", " not just", " rather than")):
        return bool(utterance.stretches[1:])  # "6 tickets, not just 1"
    if stretch.shape is Shape.PARTY and "people" not in utterance.domain.slots:
        counted = any(map(str.isdigit, utterance.at(span)["text"]))
        return "?" in utterance.clause(span) and not counted  # "can my mum and sister come too?"
    if stretch.shape is Shape.DELAY and utterance.tracked.tags is not None:
        return parse_delay(utterance.at(span)["text"]) == 0  # "not right now"
    if utterance.intents & ORDERING:
        return not utterance.domain.way
    asks = utterance.tracked.requests or Intent.AMENITY in utterance.intents
    if utterance.own and stretch.shape is Shape.DATE and _is_all_that_is_asked(utterance, span):
        return False
    return bool(utterance.intents & PARTING or asks or not utterance.domain.way)
