"""The price of a stay or of several services, from prices as the operator wrote them."""

import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from dora.dialogue.venues import Venue

_PER_NIGHT = frozenset({"per", "a", "room", "night", "nightly", "pn", "prpn"})
_CURRENCIES = frozenset({"kr", "zł", "euro", "euros", "pounds", "dollars"})


def total(venue: Venue, room_nights: int) -> str | None:
    return summed([venue] * room_nights, "rate")


def summed(rows: Sequence[Venue], field: str) -> str | None:
    """None unless all are plain prices in one currency: "from £80" and "£40 pp" have no sum."""
    signs = {_signs(row, field) for row in rows}
    if len(signs) != 1 or not (sign := signs.pop()):
        return None
    amount = sum(Decimal(str(row.numbers[field])) for row in rows)
    return " ".join([sign[0] + f"{amount:,.2f}".removesuffix(".00"), *sign[1:]])


def _signs(venue: Venue, field: str) -> tuple[str, ...] | None:
    """What stands before a plain price's figure, and the words after it."""
    text = venue.facts.get(field, "")
    digits = [place for place, character in enumerate(text) if character.isdecimal()]
    if field not in venue.numbers or not digits:
        return None
    before, number, after = text[: digits[0]], text[digits[0] : digits[-1]], text[digits[-1] + 1 :]
    words = [word for word in after.replace("/", " ").split() if word.lower() not in _PER_NIGHT]
    signs = [*before.split(), *words]
    plain = all(character.isdecimal() or character in ",.'\xa0\u202f " for character in number)
    return (before, *words) if plain and all(map(_is_currency, signs)) else None


def _is_currency(word: str) -> bool:
    symbol = any(unicodedata.category(character) == "Sc" for character in word)
    code = len(word) == 3 and word.isalpha() and word.isupper()
    return symbol or code or word.lower().rstrip(".") in _CURRENCIES
