"""What the lexicon knows of English in general. No entry is a value until a catalogue has it."""

from collections.abc import Mapping

from dora.dialogue.text import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


EVERYDAY = _words("""
    a able about above accommodation actually address after afternoon again ago ahead all allow
    almost alone along already also alright although always am amazing an and another answer any
    anyone anything anyway anywhere apologies appreciate are area around arrange arrival arrive
    arrives arriving as ask asked assist at attraction attractions available away awesome back bad
    bar be beach because bed been before begin being believe best better between big bit board
    book booked booking both bother bring brunch bus business busy but buy by bye cab call called
    came can cancel cant car card care case cash cast catch center central centre certain chance
    change charge chat cheap cheaper check cheers child children choice choose city class close
    closed code coffee come coming confirm confirmation contact cool correct cost costs could
    couple course cuisine date day days dear decide depart departing departs departure destination
    details did didnt different dine dining dinner do does doesnt doing done dont down drink drive
    drop during each earlier earliest early east easy eat eating eight either eleven else end
    enjoy enough entrance entry even evening ever every everything exactly excellent expensive
    fact family fancy far fare fast fee feel few find fine finish first fit five food for forget
    found four free friday friend friends from full fun get gets getting give glad go goes going
    gone good goodbye got great group guess guest guesthouse guests had half hand happy has hate
    have having he head hear hello help helpful her here hey hi high him his hold home hope hoping
    hospital hotel hotels hour hours house how hungry hurry husband i id idea if ill im in include
    includes info information inn inside instead interested interesting internet into is isnt it
    its ive journey just keep kids kind know large last late later latest least leave leaves
    leaving left less lest let lets like line list little live local located location lodge
    lodging long look looking looks lost lot love lovely low lunch made main make many market
    matter may maybe me meal mean meant meet menu middle might mind minute minutes miss moderate
    moment monday money month more morning most mouth move much must my myself name named near
    nearby nearest need needed needs never new next nice night nights nine no none noon nope nor
    north not note nothing now number of off offer offers oh ok okay old on once one ones only
    open opening option options or order other others our out over own park parking part
    particular partner party pass past pay people perfect perhaps person persons phone pick place
    places plan planning plans please plus point police possible post postcode prefer preference
    pretty price priced prices provide put quarter question quick quite range rate rated rather
    rating reach read ready real really recommend reference request reservation reserve rest
    restaurant restaurants return ride right road room rooms run said same saturday say search
    seat seats second see seem seems sent serve serves serving set seven shall she should show
    side since six small so some someone something somewhere soon sorry sort sound sounds south
    speak special spot staff star stars start starting station stay staying still stop street such
    suggest suggestion suit sunday sure table take taking talk taste taxi tell ten test text than
    thank thanks that thats the their them then there these they thing things think third this
    those though thought three through thursday ticket tickets till time times to today together
    told tomorrow tonight too top total tour town train trains travel trip true try trying tuesday
    twelve two type under until up upon us use venue very view visit visiting wait walk want
    wanted wants was way we wed wednesday week weekend welcome well went were west what whatever
    whats when where whether which while who whole why wife wifi will wish with within without
    wonderful wont word work works worth would wrong yeah year yep yes yet you your yours
""")
"""Words of any booking conversation: never taken for typos, and weak evidence of a name."""

FUNCTION_WORDS = _words("""
    a about all also am an and any are as at be but by can could did do does for from get got had
    has have he her here him his how i if im in is it its just like me my need no not of on one or
    our please she so some that the their them then there these they this those to too up us want
    was we were what when which who will with would yes you your
""")
"""Words that name nothing."""

NEGATIONS = frozenset({"not", "never", "dont", "cant", "cannot", "wont", "wouldnt", "couldnt"})
TITLES = _words("dr mr mrs ms miss mx prof rev")

VAGUE = _words(
    "a an the to nice good great lovely fun interesting something somewhere place anything"
)
"""A wish made only of these asks for nothing in particular."""

GENERIC = _words("""
    the and of at restaurant restaurants cafe bistro brasserie bar grill kitchen trattoria
    pizzeria ristorante diner eatery tavern pub cuisine takeaway hotel guest house guesthouse inn
    lodge hostel motel bed breakfast b bnb suites rooms apartments museum gallery college theatre
    theater cinema church park gardens pool swimming nightclub club centre center station airport
""")
"""Words at either end of a name that people leave out."""

_ANY = "the a an some any in on at of please pls something somewhere one"
_STATION = "to from for train railway rail station"

FILLER: Mapping[str, frozenset[str]] = {
    column: _words(f"{_ANY} {words}")
    for column, words in {
        "name": "called named restaurant hotel guesthouse guest house b and bnb attraction",
        "food": "food cuisine restaurant restaurants place style cooking dishes meal serving type",
        "area": "part side end area district quarter neighbourhood neighborhood town city near",
        "pricerange": "price priced prices pricing range fairly quite very really pretty side",
        "type": "type kind place attraction attractions style to go",
        "departure": _STATION,
        "destination": _STATION,
        "department": "department dept ward unit clinic",
    }.items()
}
"""By column, the words that people add around a value."""

_SAME = {
    "area": (
        "centre, center, city centre, city center, town centre, town center, downtown, central, "
        "centrally, middle, middle of town, heart of town",
        "north, northern, northside",
        "south, southern, southside",
        "east, eastern, eastside",
        "west, western, westside",
    ),
    "pricerange": (
        "cheap, inexpensive, budget, affordable, cheaply, cheaper, cheapest, low cost, low price, "
        "low priced, economical, economy, bargain, not expensive, not too expensive, low, "
        "nothing fancy",
        "moderate, moderately, mid range, mid price, mid priced, middle range, medium, average, "
        "reasonable, reasonably, middling, mid",
        "expensive, expensively, upscale, posh, upmarket, high end, fancy, luxury, luxurious, "
        "pricey, pricy, costly, premium, fine dining, classy, swanky, high",
    ),
    "type": (
        "guesthouse, b and b, b and bs, bnb, bed and breakfast",
        "theatre, theater",
        "cinema, movies, movie theater, movie theatre, film, pictures",
        "swimming pool, pool, swimming, swim, lido",
        "nightclub, club, clubbing, disco",
        "concert hall, concert, music hall",
        "boat, boating, boat trip, boat ride",
        "multiple sports, mutliple sports, sports",
        "gallery, art gallery",
        "architecture, architectural",
    ),
    "food": (
        "barbecue, barbeque, bbq",
        "steakhouse, steak",
        "vegetarian, veggie",
        "seafood, fish",
    ),
    **dict.fromkeys(
        ("bed", "beds"), ("twin, two beds, separate beds, two separate beds, two single beds",)
    ),
    "department": ("emergency, emergency department, accident and emergency, a and e, casualty",),
}
_NARROWER = {
    "type": {"gallery": "museum", "art gallery": "museum", "university": "college"},
    "food": {
        **dict.fromkeys(("pizza", "pasta", "pizzeria"), "italian"),
        **dict.fromkeys(("sushi", "ramen"), "japanese"),
        **dict.fromkeys(("taco", "burrito"), "mexican"),
        **dict.fromkeys(("tapas", "paella"), "spanish"),
        **{"curry": "indian", "curry house": "indian", "dim sum": "chinese", "kebab": "turkish"},
        **{"pho": "vietnamese", "burger": "american", "english": "british"},
    },
}


def untitled(name: str) -> list[str]:
    return [word for word in fold(name).split() if word not in TITLES]


def synonyms(column: str) -> list[tuple[str, list[str]]]:
    """Phrases, each with the values it may stand for, likeliest first."""
    groups = [group.split(", ") for group in _SAME.get(column, ())]
    same = [(phrase, group) for group in groups for phrase in group]
    return same + [(phrase, [value]) for phrase, value in _NARROWER.get(column, {}).items()]
