"""What a sheet's headers mean, and which domain it holds."""

from collections.abc import Mapping, Sequence
from functools import cache

from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold

# Each column's other names, the surest first. Case, spaces and punctuation do not matter.
_SYNONYMS: Mapping[str, str] = {
    "id": "train id, train no, train number, service id, service number, venue id, code, ref,"
    " train, service",
    "name": "venue name, venue, business name, company name, company, firm, business, title, place",
    "food": "cuisine, cuisines, food type, cuisine type, type of food, type of cuisine, kitchen,"
    " type, category, style",
    "area": "district, neighbourhood, neighborhood, part of town, quarter, zone, locality, region,"
    " location",
    "pricerange": "price band, price level, price category, price bracket, price tier, pricing,"
    " price, prices, cost, budget",
    "address": "street address, full address, address line 1, address 1, addr, street",
    "phone": "telephone, phone number, telephone number, tel, phone no, tel no, telephone no,"
    " contact number, contact phone, mobile",
    "postcode": "postal code, zip, zip code",
    "capacity": "seats, covers, seating, seating capacity, max capacity, max guests, max people,"
    " guests, beds, sleeps",
    "sitting": "sitting minutes, sitting mins, sitting length, sitting time, sitting duration,"
    " turn time",
    "opens": "open, opening, opening time, opens at, open from, open time",
    "closes": "close, closing, closing time, closes at, open until, close time",
    "type": "kind, category, accommodation type, property type, venue type",
    "stars": "star, star rating, rating",
    "parking": "free parking, car park, car parking, has parking, parking available",
    "internet": "wifi, free wifi, has wifi, free internet, internet access, wifi available, wlan",
    "price": "entrance fee, entry fee, admission, admission fee, admission price, entry price,"
    " ticket price, fare, fee, cost, entry, entrance",
    "openhours": "opening hours, opening times, hours, open times, open",
    "departure": "from, origin, from station, departure station, origin station, departs from,"
    " departing from",
    "destination": "to, to station, destination station, arrival station, dest, going to",
    "day": "days, weekday, day of week, day of the week, runs, runs on, running days",
    "leave": "leave at, leaves, leaves at, leave time, departs, depart, departs at, departure time,"
    " depart time, dep time, dep, departing, departure",
    "arrive": "arrive by, arrives, arrives at, arrive at, arrive time, arrival time, arrival,"
    " arr time, arr, arriving",
    "duration": "journey time, travel time, minutes",
    "car": "vehicle, car type, vehicle type",
    "department": "dept, ward, unit, clinic",
}

_DOMAIN_WORDS: Mapping[str, str] = {
    "restaurant": "restaurant, dining, eatery, eateries, cafe",
    "hotel": "hotel, guesthouse, accommodation, lodging",
    "attraction": "attraction, sight, museum",
    "train": "train, timetable, rail",
    "taxi": "taxi, cab",
    "hospital": "hospital",
    "police": "police, police station",
}

# Headers that any kind of venue may have, and so say nothing of which kind it is.
_VAGUE = frozenset(
    {"type", "category", "style", "kind", "rating", "price", "prices", "cost", "open", "unit"}
    | {"hours", "minutes", "venuetype", "code", "ref", "service"}
)


def _squash(header: str) -> str:
    return fold(header).replace(" ", "")


@cache
def _meanings(domain: str) -> Mapping[str, tuple[str, int]]:
    """Each known header's column, and how far down the column's names it comes."""
    nouns = _DOMAIN_WORDS[domain].split(", ")
    meanings: dict[str, tuple[str, int]] = {}
    for column in dict.fromkeys((*DOMAINS[domain].columns, "id")):
        names = [column, *(f"{noun} {column}" for noun in nouns), *_SYNONYMS[column].split(", ")]
        if column == DOMAINS[domain].label:
            names += nouns
        elif column == "id":
            # Another domain's "Service" or "Code" need not be unique, so it must not be its key.
            names = [name for name in names if name.split()[-1] == "id" and "train" not in name]
        for place, name in enumerate(names):
            meanings.setdefault(_squash(name), (column, place))
    return meanings


def _meaning(domain: str, header: str) -> tuple[str, int] | None:
    meanings = _meanings(domain)
    # "Sitting (minutes)" and "Price [GBP]" carry a unit.
    bare = header.replace("[", "(").partition("(")[0]
    return meanings.get(_squash(header)) or meanings.get(_squash(bare))


def match_columns(domain: str, header: Sequence[str]) -> dict[str, list[int]]:
    """Each column's places in the header: several only if it is given twice by the same name."""
    found = [(meaning, n) for n, text in enumerate(header) if (meaning := _meaning(domain, text))]
    # Beside "From", a timetable's "Departure" is a time.
    stations = [meaning for meaning, _ in found if meaning[0] == "departure"]
    if len(set(stations)) > 1 and not any(meaning[0] == "leave" for meaning, _ in found):
        found = [(("leave", 0) if m == ("departure", 0) else m, n) for m, n in found]
    best = {column: place for (column, place), _ in sorted(found, reverse=True)}
    places: dict[str, list[int]] = {}
    for (column, place), number in found:
        if place == best[column]:
            places.setdefault(column, []).append(number)
    return places


def known_headers(row: Sequence[str]) -> int:
    """How many different columns the row's cells name, in the domain that suits them best."""
    return max(len(match_columns(domain, row)) for domain in DOMAINS)


def domain_from_name(name: str) -> str | None:
    """The one domain that a file's or sheet's name mentions."""
    words = {word.rstrip("0123456789").removesuffix("s") for word in fold(name).split()}
    named = [
        domain
        for domain, nouns in _DOMAIN_WORDS.items()
        if words & {noun.removesuffix("s") for noun in nouns.split(", ")}
    ]
    return named[0] if len(named) == 1 else None


def domain_from_header(header: Sequence[str]) -> str | None:
    """The domain that explains more of the headers than any other."""
    telling = [text for text in header if _squash(text) not in _VAGUE]
    scores = {domain: len(match_columns(domain, telling)) for domain in DOMAINS}
    best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    return best if scores[best] > scores[second] else None
