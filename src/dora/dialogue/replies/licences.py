"""Which words a generated template may use, given its actions. Any other word may be a fact."""

import re

from dora.dialogue.actions import Act


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEUTRAL = _words("""
    a an and are as at be by called can certainly could do does for found from has have help
    how i i'd i'll i'm i've if in information is it it's its like looking me meet meets my needs of
    ok okay on or place please sure that that's the their there there's they they're this to try
    we what which will with would you you'd you're your also criteria fit fits match matches
    matching request requirements might may work suit alright absolutely
    got here here's find want need interested get looks sounds option then so now too those these
""")
IDIOMS = re.compile(
    r"\b(?:of course|no problem|(?:which|that|this|is) one|one (?:that|of))\b"
    r"|^(?:great|excellent)[,.!]"
)
CLAIMS = re.compile(
    r"\bis an? (?:\S+ ){0,3}hotel\b|\[choice\][^.?!]*\[(?:name|id)\]|\bi will\b|\bi'll\b"
)

DOMAIN_WORDS = {
    "restaurant": _words("restaurant restaurants table"),
    "hotel": _words("hotel hotels room stay staying"),
    "attraction": _words("attraction attractions entrance admission"),
    "train": _words("train trains travel traveling travelling ticket tickets seat seats leave"),
    "taxi": _words("taxi car"),
    "hospital": _words("hospital"),
    "police": _words("police station"),
}
_ASKING = (
    "any certain particular specific prefer preference preferences mind tell know give preferred"
)
ACT_WORDS = {
    Act.REQUEST: _words(f"{_ASKING} narrow down search so choose kind just some more did have had"),
    Act.RECOMMEND: _words("recommend suggest sound about"),
    Act.SELECT: _words(f"{_ASKING} between choose either"),
    Act.NOOFFER: _words("""
        sorry no not don't any unfortunately afraid aren't but am places serving serve
    """),
    Act.OFFERBOOK: _words("book booking reserve reservation make shall should go ahead"),
    Act.BOOK: _words("""
        book booked booking reserved reservation successful successfully was been able all set
        made confirmed completed complete
    """),
    Act.REQMORE: _words("""
        anything else more assist further today other any something assistance all
    """),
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
    "day": _words("day starting arriving arrive check"),
    "time": _words("time dine"),
    "leave": _words("leave leaves leaving depart departs departing departure time when"),
    "arrive": _words("arrive arrives arriving arrival time when"),
    "departure": _words("where leave leaves leaving depart departs departing departure picked up"),
    "destination": _words("where destination going go headed heading arrives arriving"),
}
