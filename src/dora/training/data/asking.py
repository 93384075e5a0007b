"""The facts that a text asks for in plain words, which MultiWOZ often leaves unlabelled."""

import re
from collections.abc import Iterator
from functools import lru_cache

from dora.dialogue.schema import DOMAINS

# These need no verb before them: nobody says "postcode" for another reason.
_CONTACTS = {
    "phone": r"(?:tele)?phone(?: numbers?)?|contact (?:numbers?|info\w*|details)"
    r"|(?:their|its) number",
    "address": r"(?:(?:full|complete|street) )?ad+res+(?:es)?|contact (?:info\w*|details)",
    "postcode": r"(?:post?(?:al)?|zip) ?-?codes?|(?:full|complete) ad+res+",
}
# These are asked for only in a list: "what's the area, fee and number?"
_NOUNS = {
    **_CONTACTS,
    "phone": rf"{_CONTACTS['phone']}|number(?! of| for (?:the|my|our) (?:book|reserv))|contact",
    "stars": r"(?:number of )?stars(?: of the hotel)?|star rating|rating",
    "area": r"area(?: of (?:town|the city))?|part of town",
    "pricerange": r"price ?range",
    "price": r"(?:(?:entrance|entry|admission) )?(?:fees?|price|cost)|admission|fare",
    "type": r"(?:(?:hotel|attraction) )?type(?: of (?:hotel|attraction))?(?! of)",
    "food": r"food type|type of (?:food|cuisine)|cuisine",
    "duration": r"(?:total )?(?:travel|journey) time|duration",
    "id": r"train'?s? ?(?:id|number)",
    "car": r"car type|type of car",
    "leave": r"departure time|time of departure",
    "arrive": r"arrival time|time of arrival",
}
_IT_IS = r"(?:(?:is|are) (?:it|that|this|they)|(?:it|that|this|they)(?: is|'s| are))\b"
_QUESTIONS = {
    "address": rf"where {_IT_IS}|where is [^.?!,]* located",
    "stars": r"how many stars\b",
    "area": rf"wh(?:at|ich) (?:area|part|side)(?: of (?:town|the \w+))? {_IT_IS}",
    "price": r"how much (?:is|does|do|will|would|are|it|to)\b|(?:the|an|their) entr(?:ance|y) fee",
    "pricerange": rf"what price ?range {_IT_IS}",
    "type": rf"what (?:type|kind|sort) of (?:hotel|attraction|place|accommodation) {_IT_IS}",
    "food": r"what (?:type|kind|sort) of (?:food|cuisine) (?:do they|does|they|is it)",
    "openhours": r"opening (?:hours|times)|^(?:is|are)(?: [\w']+){1,4} open\b",
    "duration": r"travel time|how long (?:is|will|does) (?!the (?:table|reserv|book))",
}
_ITEM = rf"(?:(?:the|their|its|it's|an?) )?(?:{'|'.join(_NOUNS.values())})\b"
_LIST = re.compile(
    r"\b(?:what(?:'?s| is| are)|(?:give|tell|get|send)(?: me| us)?|have|need|know|provide"
    r"(?: me)?(?: with)?|confirm|like|just)(?: about| both)?"
    r" (?=the|its|it's|(?:an? )?(?:contact|ad|post|ph|depart|arriv|tra))"
    rf"(?P<items>{_ITEM}(?:(?: ?,| and|, and| &| as well as|) {_ITEM})*)"
    r"(?! (?:to|should|must|needs?|does|can|range)\b)"
)
_ANY_NOUN = re.compile(rf"\b(?:{'|'.join(sorted(_NOUNS.values(), key=len, reverse=True))})\b")
_ANYWHERE = [
    (slot, re.compile(rf"\b(?:{words})"))
    for slot, words in (*((s, rf"(?:{w})\b") for s, w in _CONTACTS.items()), *_QUESTIONS.items())
]
_UNWANTED = re.compile(
    r"(?:(?:n'?t|\bnot|\bno) (?:\w+ )?(?:need|want|have an?|care)|thank\w* (?:you )?for)"
    r"(?:(?!\b(?:but|just|only)\b)[^.,?!])*$|\b(?:my|e-?mail) $"
)
_REACH = 60  # characters, from a "don't need" to its object


@lru_cache(maxsize=256)
def asked_facts(text: str) -> tuple[tuple[str, int], ...]:
    """Each fact, with where in the text it was asked for."""
    text = text.lower()
    found = _mentions(text)
    return tuple((s, at) for s, at in found if not _UNWANTED.search(text, max(0, at - _REACH), at))


def column_for(domain: str, fact: str) -> str | None:
    """What the domain calls the fact, if it has one: a restaurant's price is its price range."""
    if fact == "openhours" and "opens" in DOMAINS[domain].columns:
        return fact
    names = (fact, *{"price": ["pricerange"], "pricerange": ["price"]}.get(fact, ()))
    return next((name for name in names if name in DOMAINS[domain].columns), None)


def _mentions(text: str) -> Iterator[tuple[str, int]]:
    for slot, words in _ANYWHERE:
        yield from ((slot, found.start()) for found in words.finditer(text))
    for listed in _LIST.finditer(text):
        for noun in _ANY_NOUN.finditer(text, *listed.span("items")):
            yield from ((s, noun.start()) for s, w in _NOUNS.items() if re.fullmatch(w, noun[0]))
