"""The price of a stay or of several services, from prices as the operator wrote them."""

import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from string import digits

from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

_PER_NIGHT = frozenset({"per", "a", "room", "night", "nightly", "pn", "prpn"})
_PER_HEAD = frozenset({
    "pp", "each", "person", "head", "ticket", "attendee", "climber", "diner", "diver", "guest",
    "paddler", "participant", "passenger", "player", "rider", "swimmer", "visitor",
})  # fmt: skip
_CURRENCIES = frozenset({"kr", "zł", "euro", "euros", "pounds", "dollars"})


def total(venue: Venue, room_nights: int) -> str | None:
    return summed([venue] * room_nights, "rate")


def is_per_head(venue: Venue, field: str) -> bool:
    """Whether the column's name or its cell says so."""
    words = fold(f"{field} {venue.facts.get(field, '')}".replace("_", " ")).split()
    return not _PER_HEAD.isdisjoint(word.lstrip(digits) for word in words)


def summed(rows: Sequence[Venue], field: str, *, by_head: bool = False) -> str | None:
    """None unless all are plain prices in one currency: "from £80" has no sum.

    Nor has "£40 pp", unless `by_head` says that such a row is there once for each person.
    """
    signs = {_signs(row, field, _PER_NIGHT | _PER_HEAD if by_head else _PER_NIGHT) for row in rows}
    if len(signs) != 1 or not (sign := signs.pop()):
        return None
    amount = sum(Decimal(str(row.numbers[field])) for row in rows)
    return " ".join([sign[0] + f"{amount:,.2f}".removesuffix(".00"), *sign[1:]])


def _signs(venue: Venue, field: str, units: frozenset[str]) -> tuple[str, ...] | None:
    """What stands before a plain price's figure, and the words after it."""
    text = venue.facts.get(field, "")
    places = [place for place, character in enumerate(text) if character.isdecimal()]
    if field not in venue.numbers or not places:
        return None
    before, number, after = text[: places[0]], text[places[0] : places[-1]], text[places[-1] + 1 :]
    words = [word for word in after.replace("/", " ").split() if word.lower() not in units]
    signs = [*before.split(), *words]
    plain = all(character.isdecimal() or character in ",.'\xa0\u202f " for character in number)
    return (before, *words) if plain and all(map(_is_currency, signs)) else None


def _is_currency(word: str) -> bool:
    symbol = any(unicodedata.category(character) == "Sc" for character in word)
    code = len(word) == 3 and word.isalpha() and word.isupper()
    return symbol or code or word.lower().rstrip(".") in _CURRENCIES
