"""Tags for turns whose source has none: from their slots' spans, and by rule. Model-labelled."""

import re
from collections.abc import Iterator
from dataclasses import replace

from dora.dialogue.model import Intent, Tag, Tagged
from dora.dialogue.schema import FLAGS, Gate
from dora.training.data.examples import Example, Span, Value

SLOT_TAGS = {
    **{"day": Tag.DAY, "people": Tag.PEOPLE, "stay": Tag.LENGTH},
    **dict.fromkeys(("time", "leave", "arrive"), Tag.TIME),
    **dict.fromkeys(("food", "area", "pricerange", "type", "stars", "department"), Tag.WANTED),
}
_UNIT = re.compile(
    r"(?i)[ -]?(?:people|persons?|guests?|adults?|ppl|pax|nights?|nts|days?|stars?|rooms?)\b"
)
# The words by which a turn asks for each fact.
_FACTS = {
    "phone": r"(?:(?:tele)?phone|contact)(?: (?:numbers?|no|info\w*|details))?|\btel\b|digits"
    r"|(?<=their )number|(?<=the )number(?! of)|\b(?:call|ring|reach|dial)\b",
    "address": r"(?:street )?ad+res+\w*|locat(?:ed|ion)|\bwhere\w*|directions|\b(?:street|road)\b",
    "postcode": r"(?:post?(?:al)?|zip) ?-?codes?|\bzip\b",
    "price": r"(?:(?:entrance|entry|admission|ticket) )?(?:fees?|prices?|costs?|fares?)(?: range)?"
    r"|how (?:much|expensive|pricey|dear)|admission|\b(?:rates?|rent|damage|expensive|cheap)\b",
    "area": r"\barea|part of (?:town|the city)|whereabouts",
    "stars": r"(?:star |average |user )?rat(?:ing|ed)s?|\bstars?\b|reviews?",
    "type": r"\b(?:type|kind|sort)\b(?: of \w+)?",
    "food": r"(?:(?:type|kind|sort) of )?(?:food|cuisine)(?: type)?",
    "parking": r"car park|\bpark(?:ing)?\b",
    "internet": r"wi-? ?fi|internet|online|wireless|broadband",
    "openhours": r"(?:opening )?hours|opening times|\b(?:open|close|shut)\b",
    "duration": r"(?:travel|journey) (?:time|length)|duration|how long",
    "leave": r"departure(?: time)?|\b(?:leaves?|departs?)\b",
    "arrive": r"arrival(?: time)?|\barrives?\b|get in",
    "id": r"train'?s? ?(?:id|number)|\bid\b",
    "car": r"car type|(?:type|kind|make) of car|\bcar\b",
}
_FACTS["pricerange"] = _FACTS["price"]
_RANK = re.compile(
    r"(?i)\b(?:cheapest|cheaper|(?:least|most|less) expensive|(?:best|highest|top)[ -]rat\w+)\b"
)
_BOUND = re.compile(
    r"(?i)\b(?:at least|more than|under|over|above|less than) (?:[£$]\d+|\w+ (?:stars?|quid))"
    r"|\b\w+ stars? or (?:more|higher|better|above)"
)
# Unlabelled, these are as often a labeller's slip as no wish.
_SLIPS = {
    Tag.DAY: r"\b(?:\w+day|tomorrow|tonight|same (?:day|night))\b",
    Tag.TIME: r"\b\d\d?[:.]\d\d\b|\b(?:morning|afternoon|evening|noon|lunchtime)\b",
    Tag.PEOPLE: r"\b\w+ (?:people|tickets?|person)\b|\b(?:just me|myself|same (?:group|number))\b",
    Tag.LENGTH: r"\b\w+ (?:nights?|days)\b",
    Tag.WANTED: r"\bfree\b|parking|wi-?fi|internet|\b\w+[ -]stars?\b",
}


def with_unit(text: str, span: Span) -> Span:
    unit = _UNIT.match(text, span[1])
    return (span[0], unit.end()) if unit else span


def found(tag: Tag, pattern: str | re.Pattern[str], text: str) -> list[Tagged]:
    return [Tagged(tag, match.span()) for match in re.finditer(pattern, text.lower())]


def tagged_by_rule(example: Example, *, slips: bool = True) -> Example:
    """Add the tags that follow from the other labels. `slips` allows for a labeller's."""
    text = example.context.text
    tags, maybe, untagged = list(example.tags), list(example.maybe), set(example.untagged)
    for rule in (*found(Tag.RANK, _RANK, text), *found(Tag.BOUND, _BOUND, text)):
        if not _covered(rule, tags):
            tags.append(rule)
    own = list(tags)
    for (_, slot), value in example.values.items():
        for tagged in _value_tags(slot, value, text):
            vague = value.text == "hotel" or len(value.spans) > 1 or slot == "name"
            if not _covered(tagged, own):
                (maybe if vague else tags).append(tagged)
    for (_, slot), value in example.restated.items():
        maybe += _value_tags(slot, value, text)
    if not any(tagged.tag is Tag.ASKED for tagged in own):
        asked = [found(Tag.ASKED, _FACTS[s], text) for _, s in example.requests if s in _FACTS]
        tags += [tagged for each in asked for tagged in each[-1:]]
        maybe += [tagged for each in asked for tagged in each[:-1]]
        if not all(asked) or Intent.AMENITY in example.intents:
            untagged.add(Tag.ASKED)
    if slips:
        maybe += [each for tag, pattern in _SLIPS.items() for each in found(tag, pattern, text)]
        if not example.requests and Gate.DONTCARE not in example.gates.values():
            maybe += [Tagged(Tag.WANTED, (m.start, m.end)) for m in example.context.marks]
    return replace(
        example, tags=tuple(dict.fromkeys(tags)), maybe=tuple(maybe), untagged=frozenset(untagged)
    )


def _value_tags(slot: str, value: Value, text: str) -> Iterator[Tagged]:
    if slot in FLAGS:
        yield from found(Tag.UNWANTED if value.text == "no" else Tag.WANTED, _FACTS[slot], text)[:1]
    elif tag := (Tag.WANTED if slot == "name" else SLOT_TAGS.get(slot)):
        tag = Tag.UNWANTED if value.excluded else tag
        yield from (Tagged(tag, with_unit(text, span)) for span in value.spans)


def _covered(tagged: Tagged, others: list[Tagged]) -> bool:
    return any(o.span[0] < tagged.span[1] and tagged.span[0] < o.span[1] for o in others)
