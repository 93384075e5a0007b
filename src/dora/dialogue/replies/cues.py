"""The words by which a generated template says each of its actions."""

import re
from typing import TypeVar

from dora.dialogue.actions import Act

_Key = TypeVar("_Key")


def _patterns(patterns: dict[_Key, str]) -> dict[_Key, re.Pattern[str]]:
    return {key: re.compile(pattern) for key, pattern in patterns.items()}


NEVER = re.compile(r"(?!)")
_NO_SLOT = r"(?:[^@\[]|\[name\]|\[id\])*"
ROLES = _patterns(
    {
        "phone": rf"(?:phone|contact number|their number|reach){_NO_SLOT}@",
        "postcode": rf"(?:post ?code|postal code){_NO_SLOT}@|\[address\],? @",
        "address": rf"address{_NO_SLOT}@|\b(?:at|on) @",
        "reference": rf"(?:reference|confirmation){_NO_SLOT}@",
        "price": rf"(?:price|fee|cost|admission){_NO_SLOT}(?:is|of|costs?|be) @|costs @",
        "duration": rf"(?:time|duration){_NO_SLOT}(?:is|of|be) @|takes? @",
        "leave": r"(?:leav|depart)(?:(?!arriv)[^@])*\b(?:at|time is) @",
        "arrive": r"arriv(?:(?!leav|depart)[^@])*\b(?:at|by|time is) @",
        "departure": r"(?:from|leaves|leaving|departs|departing) @",
        "destination": r"(?:\bto|arriv\w+ (?:in|at)) @",
        "day": r"\b(?:on|for|starting) @",
        "time": r"\bat @",
        "people": r"@ (?:people|tickets|seats|guests)|(?:table for|party of) @",
        "stay": r"@ nights",
        "stars": r"@[ -]stars?\b|rating (?:of|is) @",
        "choice": r"(?:there are|have|found|got) @ (?!in |that |to )",
        "area": r"\b(?:in|on) the @|(?:the|or) @.*\?",
        "food": r"serv\w+ @|@ (?:restaurant|food|cuisine|place|options)|@ or|or @",
        "pricerange": r"@,? (?:price|restaurant|place|hotel|options|\[food|\[type|\[stars)"
        r"|\b(?:is|are|it's) @[.,]|\bis @ and|@ or|or @",
        "type": r"(?:\ban?|\bno|\bany|\[choice\]|\[pricerange\],?|priced|star|\bor) @",
        "name": r"(?<!\] )(?<!\ba )(?<!\bin )(?<!in the )@(?! \[)",
        "id": r"(?<!\] )@(?! \[)",
    }
)
"""How a sentence must introduce each placeholder, which stands as `@`."""

TOPICS = _patterns(
    {
        "food": r"food|cuisine",
        "area": r"\barea|part of|side of|location\b(?<!departure location)",
        "pricerange": r"price",
        "stars": r"star\b|stars",
        "parking": r"parking",
        "internet": r"internet|wifi",
        "people": r"how many (?:people|tickets|seats|guests)",
        "stay": r"how many (?:nights|days)|how long",
        "day": r"\bday\b",
    }
)
QUESTIONS = _patterns(
    {
        slot: rf"(?:{pattern}).*\?"
        for slot, pattern in {
            **{slot: cue.pattern for slot, cue in TOPICS.items()},
            "type": r"(?:type|kind|sort) of (?:attraction|place|hotel)",
            "time": r"\btime\b",
            "leave": r"(?:time|when)\b.*(?:leav|depart|travel)|departure time",
            "arrive": r"(?:time|when)\b.*arrive|arrival time",
            "departure": r"where\b.*(?:from|picked up)",
            "destination": r"where\b.*(?:going|go\b|head|travell?(?:ing)? to)|destination",
            "department": r"department",
        }.items()
    }
)
FLAG_CUES = _patterns({"parking": r"parking[^?]*$", "internet": r"(?:internet|wifi)[^?]*$"})
ACT_CUES: dict[Act, re.Pattern[str] | None] = {
    **dict.fromkeys((Act.INFORM, Act.RECOMMEND, Act.REQUEST)),
    **_patterns(
        {
            Act.SELECT: r"\] or (?:the |an? )?\[.*\?|^(?:which|do you have a preference).*\?",
            Act.NOOFFER: r"\b(?:no|not|don't|aren't)\b",
            Act.OFFERBOOK: r"(?:^|, )(?:would|shall|should|do|can|may)\b.*\b(?:book|reserv).*\?",
            Act.BOOK: r"(?:booked|reserved|successful|able to book|all set)[^?]*$",
            Act.REQMORE: r"(?:anything|something|what) (?:else|more|further).*\?"
            r"|(?:that|this) be all.*\?|(?:further|more) (?:help|assistance).*\?",
            Act.WELCOME: r"welcome|pleasure|glad|happy",
            Act.BYE: r"bye|(?:great|nice|good|wonderful|lovely) (?:day|trip|stay)|enjoy",
        }
    ),
}
ASKING = frozenset({Act.REQUEST, Act.SELECT, Act.OFFERBOOK, Act.REQMORE})
SUGGESTION = re.compile(r"^how about (?:the )?\[(?:name|id)\]")
