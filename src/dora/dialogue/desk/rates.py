"""The price of a stay, from a rate as the operator wrote it."""

import unicodedata
from decimal import Decimal

from dora.dialogue.venues import Venue

_PER_NIGHT = frozenset({"per", "a", "room", "night", "nightly", "pn", "prpn"})
_CURRENCIES = frozenset({"kr", "zł", "euro", "euros", "pounds", "dollars"})


def total(venue: Venue, room_nights: int) -> str | None:
    """None unless the rate is one plain price: "from £80" and "£40 pp" give no true total."""
    text = venue.facts.get("rate", "")
    digits = [place for place, character in enumerate(text) if character.isdecimal()]
    if "rate" not in venue.numbers or not digits:
        return None
    before, number, after = text[: digits[0]], text[digits[0] : digits[-1]], text[digits[-1] + 1 :]
    words = [word for word in after.replace("/", " ").split() if word.lower() not in _PER_NIGHT]
    signs = [*before.split(), *words]
    plain = all(character.isdecimal() or character in ",.'\xa0\u202f " for character in number)
    if not plain or not all(map(_is_currency, signs)):
        return None
    amount = Decimal(str(venue.numbers["rate"])) * room_nights
    figure = f"{amount:,.2f}".removesuffix(".00")
    return " ".join([before + figure, *words])


def _is_currency(word: str) -> bool:
    symbol = any(unicodedata.category(character) == "Sc" for character in word)
    code = len(word) == 3 and word.isalpha() and word.isupper()
    return symbol or code or word.lower().rstrip(".") in _CURRENCIES
