"""What a sheet's headers mean, and which domain it holds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from importlib.resources import files

import yaml

from dora.dialogue.schema import Domain, Field, Kind, Schema
from dora.dialogue.text import fold

FAQ = Domain(
    name="faq",
    noun="FAQ",
    plural="FAQs",
    label="question",
    fields={n: Field(name=n, kind=Kind.TEXT, noun=n) for n in ("question", "answer", "venue")},
    slots={},
)
"""A list of questions and answers is found and laid out as a domain's sheet is."""

HOUSE_NUMBER = "housenumber"  # no field: it goes before the street

_WORDS = yaml.safe_load((files(__package__) / "headers.yaml").read_bytes())
_Meaning = tuple[str, int]  # a column, and how far down its names a header comes


def squash(header: str) -> str:
    return fold(header).replace(" ", "")


_VAGUE = frozenset(map(squash, _WORDS["vague"]))


def required_columns(domain: Domain) -> tuple[str, ...]:
    if domain is FAQ:
        return ("question", "answer")
    if domain.timetabled:
        return (domain.label, *domain.search)
    return tuple(dict.fromkeys(filter(None, (domain.label, domain.rules.holds))))


def _nouns(domain: Domain) -> Sequence[str]:
    return _WORDS["domains"].get(domain.name) or (domain.name, domain.noun, domain.plural)


def _other_names(domain: Domain, column: str) -> Iterator[str]:
    yield from (f"{noun} {column}" for noun in _nouns(domain))
    if column == "id" and domain.timetabled:
        yield from _WORDS["timetable_id"]
    if column == "openhours":
        yield from _WORDS["columns"]["hours"]
    yield from _WORDS["columns"].get(column, ())
    if column == domain.label:
        yield from (*_nouns(domain), f"{column} name")
    if domain is FAQ and column == "venue":
        nouns = [noun for nouns in _WORDS["domains"].values() for noun in nouns]
        yield from (*nouns, *(f"{noun} name" for noun in nouns))
    if column in domain.fields and domain.declared:
        yield domain.fields[column].noun


@lru_cache(maxsize=256)
def _meanings(domain: Domain) -> Mapping[str, _Meaning]:
    columns = [*domain.columns, *(("id",) if domain is not FAQ else ())]
    columns += [HOUSE_NUMBER] if "address" in columns else []
    if "openhours" in columns:
        columns.remove("hours")
    meanings = {squash(column): (column, 0) for column in reversed(columns)}
    for column in columns:
        for place, name in enumerate(_other_names(domain, column), 1):
            meanings.setdefault(squash(name), (column, place))
    return meanings


def _meaning(domain: Domain, header: str) -> _Meaning | None:
    meanings = _meanings(domain)
    # "Sitting (minutes)" and "Price [GBP]" carry a unit.
    bare = header.replace("[", "(").partition("(")[0]
    return meanings.get(squash(header)) or meanings.get(squash(bare))


def match_columns(domain: Domain, header: Sequence[str]) -> dict[str, list[int]]:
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
    if domain.declared and "sleeps" in domain.fields:
        return _let_whole(places, header)
    if "capacity" in domain.fields and not places.keys() & {"capacity", "rooms"}:
        return _with_capacity(places, header)
    return places


def _let_whole(places: dict[str, list[int]], header: Sequence[str]) -> dict[str, list[int]]:
    """A cabin's "Max guests" is how many it sleeps. Only a "Capacity" is shared by parties."""
    if any("bedroom" in squash(header[number]) for number in places.get("rooms", ())):
        places = {c: p for c, p in places.items() if c != "rooms"}  # they are not let one by one
    sizes = places.get("capacity", [])
    if any("capacity" in squash(header[number]) for number in sizes):
        return places
    rest = {column: place for column, place in places.items() if column != "capacity"}
    guests = [number for number in sizes if squash(header[number]) != "beds"]
    if size := guests or rest.get("max_people"):
        rest = rest if "sleeps" in rest else {c: p for c, p in rest.items() if p != size}
        rest.setdefault("sleeps", size)
    return rest


def _with_capacity(places: dict[str, list[int]], header: Sequence[str]) -> dict[str, list[int]]:
    """With nothing else to give the size of the place, "Max people" or "Sleeps" does."""
    for name in ("maxpeople", "sleeps"):
        for number, text in enumerate(header):
            if squash(text.partition("(")[0]) == name and text.strip().lower() != "max_people":
                return {c: p for c, p in places.items() if p != [number]} | {"capacity": [number]}
    return places


def known_headers(row: Sequence[str], schema: Schema) -> int:
    """How many different columns the row's cells name, in the domain that suits them best."""
    return max(len(match_columns(domain, row)) for domain in (*schema.values(), FAQ))


def fits(domain: Domain, header: Sequence[str]) -> bool:
    return match_columns(domain, header).keys() >= set(required_columns(domain))


def telling_columns(domain: Domain, header: Sequence[str]) -> set[str]:
    return set(match_columns(domain, [text for text in header if squash(text) not in _VAGUE]))


def domain_from_name(name: str, schema: Schema) -> Domain | None:
    """The one domain that a file's or sheet's name mentions."""
    words = _singular(name)
    named = [
        domain
        for domain in (*schema.values(), FAQ)
        if any(_singular(noun) in words for noun in _nouns(domain))
    ]
    # "cafe-faq.csv" is an FAQ, and "museum tours.csv" is of the operator's own tours.
    likeliest = [d for d in named if d is FAQ] or [d for d in named if d.declared] or named
    return likeliest[0] if len(likeliest) == 1 else None


def _singular(name: str) -> str:
    words = (word.rstrip("0123456789").removesuffix("s") for word in fold(name).split())
    return f" {' '.join(words)} "


def domain_from_header(header: Sequence[str], domains: Iterable[Domain]) -> Domain | None:
    """The domain that explains more of the headers than any other. A tie goes to a declared one."""

    def score(domain: Domain) -> tuple[int, bool]:
        if domain.declared:
            return len(match_columns(domain, header)) * fits(domain, header), fits(domain, header)
        return len(telling_columns(domain, header)), False

    scores = {domain: score(domain) for domain in domains}
    best = [domain for domain in scores if scores[domain] == max(scores.values())]
    return best[0] if len(best) == 1 and scores[best[0]][0] else None
