"""Which words a generated template may use, given its actions. Any other word may be a fact."""

import re
from typing import TypeVar

from dora.dialogue.actions import Act

_Key = TypeVar("_Key")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _patterns(patterns: dict[_Key, str]) -> dict[_Key, re.Pattern[str]]:
    return {key: re.compile(pattern) for key, pattern in patterns.items()}


NEUTRAL = _words("""
    a about an and are as at be by called can certainly could do does for found from has have help
    how i i'd i'll i'm i've if in information is it it's its like looking me meet meets my needs of
    ok okay on or place please sure that that's the their there there's they they're this to try
    we what which will with would you you'd you're your also criteria fit fits match matches
    matching request requirements might may work suit sound recommend suggest alright absolutely
    got here here's find want need interested get looks sounds option then so now too those these
""")
IDIOMS = re.compile(
    r"\b(?:of course|no problem|(?:which|that|this|is) one|one (?:that|of))\b|^(?:great|excellent)[,.!]"
)
CLAIMS = re.compile(r"\bis an? (?:\S+ ){0,3}hotel\b|\bi will\b|\bi'll\b")
NEVER = re.compile(r"(?!)")

DOMAIN_WORDS = {
    "restaurant": _words("restaurant restaurants table"),
    "hotel": _words("hotel hotels room stay staying"),
    "attraction": _words("attraction attractions entrance admission"),
    "train": _words("train trains travel traveling travelling ticket tickets seat seats"),
    "taxi": _words("taxi car"),
    "hospital": _words("hospital"),
    "police": _words("police station"),
}
_ASKING = (
    "any certain particular specific prefer preference preferences mind tell know give preferred"
)
ACT_WORDS = {
    Act.REQUEST: _words(f"{_ASKING} narrow down search so choose kind just some more did have had"),
    Act.SELECT: _words(f"{_ASKING} between choose either"),
    Act.NOOFFER: _words("""
        sorry no not don't any unfortunately afraid aren't but am places serving serve
    """),
    Act.OFFERBOOK: _words("book booking reserve reservation make shall should go ahead"),
    Act.BOOK: _words("""
        book booked booking reserved reservation successful successfully was been able all set
        made confirmed completed complete
    """),
    Act.REQMORE: _words("anything else more assist further today other any something assistance all"),
    Act.WELCOME: _words("welcome very glad happy pleasure am thank was service able assist"),
    Act.BYE: _words("""
        goodbye bye good great nice wonderful lovely day enjoy thank thanks using our service
        services system us contacting hope glad trip stay visit time rest
    """),
}  # fmt: skip
SLOT_WORDS = {
    "name": _words("name"),
    "id": _words("id number"),
    "choice": _words(
        "options choices places different available choose those them all serving serve"
    ),
    "food": _words("food cuisine serves serving serve type kind eat"),
    "type": _words("type kind types sort"),
    "area": _words("area located location part side town city"),
    "pricerange": _words("price range priced"),
    "stars": _words("star stars rating rated many"),
    "parking": _words("parking offers offer includes include"),
    "internet": _words("internet wifi offers offer includes include"),
    "address": _words("address located"),
    "phone": _words("phone number telephone contact reach reached them"),
    "postcode": _words("postcode post code postal"),
    "price": _words("price cost costs fee per"),
    "duration": _words("travel time duration takes take trip ride"),
    "reference": _words("reference number confirmation"),
    "department": _words("department"),
    "car": _words("car type look"),
    "people": _words("people many party guests"),
    "stay": _words("nights many long stay staying days"),
    "day": _words("day starting arriving arrive check leave leaving"),
    "time": _words("time dine"),
    "leave": _words("leave leaves leaving depart departs departing departure time when"),
    "arrive": _words("arrive arrives arriving arrival time when"),
    "departure": _words("where leave leaves leaving depart departs departing departure picked up"),
    "destination": _words("where destination going go headed heading arrives arriving"),
}

_NO_SLOT = r"(?:[^@\[]|\[name\]|\[id\])*"
ROLES = _patterns({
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
    "pricerange": r"@,? (?:price|restaurant|place|hotel|options|\[food|\[type|\[stars)|\b(?:is|are|it's) @[.,]|\bis @ and|@ or|or @",
    "type": r"(?:\ban?|\bno|\bany|\[choice\]|\[pricerange\],?|priced|star|\bor) @",
    "name": r"(?<!\] )(?<!\ba )(?<!\bin )@(?! \[)",
    "id": r"(?<!\] )@(?! \[)",
})  # fmt: skip
"""How a sentence must introduce each placeholder, which stands as `@`."""

TOPICS = _patterns({
    "food": r"food|cuisine", "area": r"\barea|part of|side of|location\b(?<!departure location)", "pricerange": r"price",
    "stars": r"star\b|stars", "parking": r"parking", "internet": r"internet|wifi",
    "people": r"how many (?:people|tickets|seats|guests)", "stay": r"how many (?:nights|days)|how long",
    "day": r"\bday\b",
})  # fmt: skip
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
            "destination": r"where\b.*(?:going|go\b|headed|heading|travell?(?:ing)? to)|destination",
            "department": r"department",
        }.items()
    }
)
FLAG_CUES = _patterns({"parking": r"parking[^?]*$", "internet": r"(?:internet|wifi)[^?]*$"})
ACT_CUES: dict[Act, re.Pattern[str] | None] = {
    **dict.fromkeys((Act.INFORM, Act.RECOMMEND, Act.REQUEST)),
    **_patterns({
        Act.SELECT: r"\] or (?:the |an? )?\[.*\?|^(?:which|do you have a preference).*\?",
        Act.NOOFFER: r"\b(?:no|not|don't|aren't)\b",
        Act.OFFERBOOK: r"(?:^|, )(?:would|shall|should|do|can|may)\b.*\b(?:book|reserv).*\?",
        Act.BOOK: r"(?:booked|reserved|successful|able to book|all set)[^?]*$",
        Act.REQMORE: r"(?:anything|something|what) (?:else|more|further).*\?|(?:that|this) be all.*\?|(?:further|more) (?:help|assistance).*\?",
        Act.WELCOME: r"welcome|pleasure|glad|happy",
        Act.BYE: r"bye|(?:great|nice|good|wonderful|lovely) (?:day|trip|stay)|enjoy",
    }),
}  # fmt: skip
ASKING = frozenset({Act.REQUEST, Act.SELECT, Act.OFFERBOOK, Act.REQMORE})
SUGGESTION = re.compile(r"^how about (?:the )?\[(?:name|id)\]")
