"""A cell as people type it, to the value that is stored. A ValueError says what would be right."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from decimal import Decimal

from dora.db.clock import read_days, read_time, spell_minutes, spell_time
from dora.db.facts import BANDS, count_signs
from dora.db.flags import PLAIN
from dora.db.importing.sheets import Number
from dora.db.venue_rows import MAX_TERM
from dora.dialogue.schema import MEASURES, Kind
from dora.dialogue.text import fold
from dora.dialogue.values.amounts import parse_minutes

MAX_TEXT = 1000  # characters
_LONG_COLUMNS = ("address", "openhours", "price", "hours", "closed")

_BLANKS = frozenset(
    {"", "?", "-", "--", "\u2013", "\u2014", "n/a", "n.a.", "null", "unknown", "tbc", "#n/a"}
)
NO_MEASURE = frozenset({"unrated", "not rated", "no rating", "not yet rated", "no reviews"})
_HEDGES = frozenset({"maybe", "soon", "perhaps", "possibly", "tbd", "tba", "unsure"})
_SHEET_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|###+)")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m"  # a terminal's colour
    "|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff\u202a-\u202e\ud800-\udfff]"
)

_PRICE_RANGES = {
    word: price
    for price, words in {
        "cheap": "cheap, budget, inexpensive, low, low cost, economy",
        "moderate": "moderate, moderately priced, mid, mid range, midrange, mid priced, medium",
        "expensive": "expensive, high, high end, upscale, upmarket, luxury, premium, pricey",
    }.items()
    for word in words.split(", ")
}
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five")
# A spreadsheet's "6.0E+01". A larger one is a phone number that it has rounded.
_SCIENTIFIC = re.compile(r"[0-9](\.[0-9]{1,15})?[eE][+-]0?[0-5]")
_AMOUNT = re.compile(r"((?:[$£€] ?)?[0-9]+[.,])([0-9]{1,2})((?: ?[$£€])?)")
_WHOLE = re.compile(r"([0-9]{1,3}(?:[, '][0-9]{3}){1,2}|[0-9]{1,9})(?:[.,]0{1,2})?(?: [a-z]+)?")


def tidy(cell: str) -> str:
    text = cell if cell.isascii() else unicodedata.normalize("NFC", cell)
    text = " ".join(_INVISIBLE.sub("", text).split())
    return f"{Decimal(text).normalize():f}" if _SCIENTIFIC.fullmatch(text) else text


def is_blank(text: str) -> bool:
    return text.lower() in _BLANKS or text == "NaN"


def clean_cell(column: str, cell: str) -> str | None:
    """A built-in column's cell. None if it is blank, or says that the value is unknown."""
    text = _known(cell, MAX_TEXT if column in _LONG_COLUMNS else MAX_TERM)
    if text is None:
        return None
    if column == "phone":
        return _phone(text, numeric=isinstance(cell, Number))
    if column in ("price", "rate"):
        return _price(text, numeric=isinstance(cell, Number))
    if column in _CLEANERS:
        return _CLEANERS[column](unicodedata.normalize("NFKC", text))  # full-width digits too
    return text


def clean_added(kind: Kind, cell: str) -> str | None:
    """The cell of a field that the operator added. It keeps its words, whatever its kind."""
    text = _known(cell, MAX_TEXT)
    if text is None or kind not in MEASURES:
        return text
    if text.lower() in NO_MEASURE:
        return None
    text = unicodedata.normalize("NFKC", text) if re.match(r"\d", text) else text
    return _price(text, numeric=isinstance(cell, Number)) if kind is Kind.MONEY else text


def clean_free(cell: str) -> str | None:
    """A no under "Free parking" does not say that there is none."""
    flag = clean_cell("parking", cell)
    return "No (not free)" if flag == "no" else flag


def clean_length(cell: str) -> str | None:
    """How long a booking lasts, which must be a number."""
    if (text := _known(cell, MAX_TERM)) is None:
        return None
    length = parse_minutes(unicodedata.normalize("NFKC", text))
    if length is None or not 5 <= length <= 24 * 60:  # a bare "2" surely means hours
        raise ValueError("is not a length of 5 minutes to a day; write one such as 45 or 2 hours")
    return str(length)


def clean_numbered_band(cell: str) -> str | None:
    """On review sites, 1 to 4 stand for that many currency signs."""
    number = tidy(cell).removesuffix(".0")
    return clean_cell("pricerange", "$" * max(int(number), 1) if number.isdecimal() else cell)


def clean_prose(cell: str) -> str | None:
    """Text that is told word for word, and so keeps its lines."""
    if _known(cell, math.inf) is None:
        return None
    return "\n".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).strip().splitlines())


def _known(cell: str, most: float) -> str | None:
    text = tidy(cell)
    if is_blank(text):
        return None
    if len(text) > most:
        raise ValueError(f"is longer than {most} characters; shorten it")
    if _SHEET_ERROR.fullmatch(text):
        raise ValueError("is a spreadsheet's error; mend the formula")
    return text


def _phone(text: str, *, numeric: bool) -> str:
    if re.fullmatch(r"[0-9][.,][0-9]+E\+?[0-9]+", text, re.IGNORECASE):
        raise ValueError("was rounded by a spreadsheet; format the column as text and retype it")
    if numeric and len(text) > 6:
        raise ValueError(
            "is stored as a number, which drops a leading 0 or +; make it text and check it"
        )
    # Both are ways of telling a spreadsheet to keep the zero.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")


def _price(text: str, *, numeric: bool) -> str:
    """Free text, except that a lone amount gets both of its decimals: "£8.5" is not said."""
    if numeric:
        if not 0 <= float(text) < math.inf:
            raise ValueError("is not a price; write one such as 8.50")
        return text if text.isdigit() else f"{float(text):.2f}"
    amount = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text))
    return f"{amount[1]}{amount[2]:0<2}{amount[3]}" if amount else text


def _flag(text: str) -> str:
    """A cell with more to say, such as "Valet $35", keeps its words."""
    word = text.lower()
    if word not in PLAIN and (word in _HEDGES or re.fullmatch(r"[0-9., ]+", word)):
        raise ValueError("is not yes or no; write one of those, or leave it blank")
    return PLAIN.get(word, text)


def _price_range(text: str) -> str:
    signs = count_signs(text)
    if signs > len(BANDS):
        return "$" * signs  # it is told as the dearest band, and ranks above it
    return BANDS[signs - 1] if signs else _PRICE_RANGES.get(fold(text), text)


def _tag(text: str) -> str:
    """A map's "fish_and_chips" is words."""
    return text.replace("_", " ") if re.fullmatch(r"[a-z_;]+", text) else text


def _stars(text: str) -> str | None:
    if set(text) <= set("*\u2605\u2b50\u2606\ufe0f "):
        text = str(sum(sign in "*\u2605\u2b50" for sign in text))
    text = re.sub(r"[ -]?(stars?|[*\u2605]|/ ?5)$", "", text.lower()).replace(",", ".")
    if text == "none" or text in NO_MEASURE:
        return None
    if text in _NUMBER_WORDS:
        return str(_NUMBER_WORDS.index(text))
    if re.fullmatch(r"[0-7](\.[0-9]0?)?", text):
        return f"{float(text):g}"
    raise ValueError("is not a number of stars; write one such as 4")


def _capacity(text: str) -> str | None:
    if text.lower() in ("unlimited", "no limit"):
        return None
    if match := _WHOLE.fullmatch(text.lower()):
        return str(int(re.sub(r"\D", "", match[1])))
    raise ValueError("is not a whole number; write one such as 40, or leave it blank")


def _at_least_one(text: str) -> str | None:
    if (count := _capacity(text)) == "0":
        raise ValueError("lets nobody in; write a number such as 4, or leave it blank")
    return count


def _sitting(text: str) -> str:
    length = parse_minutes(text)
    if length is None or not 10 <= length <= 24 * 60:  # a bare "2" surely means hours
        raise ValueError("is not a sitting of 10 minutes to a day; write one such as 90 or 2 hours")
    return str(length)


def _duration(text: str) -> str:
    length = parse_minutes(text)
    return text if length is None else spell_minutes(length)


def _time(text: str) -> str:
    """Hours from 24 to 29 are kept for now, since they move a train to the next day."""
    if (time := read_time(text)) is None:
        raise ValueError("is not a time; write one such as 19:05 or 7:05 PM")
    return spell_time(time)


def _days(text: str) -> str:
    if days := read_days(text):
        return " ".join(days)
    raise ValueError("is not a day of the week; write one such as Monday, Mon-Fri or daily")


_CLEANERS: Mapping[str, Callable[[str], str | None]] = {
    **dict.fromkeys(("parking", "internet"), _flag),
    **dict.fromkeys(("opens", "closes", "leave", "arrive"), _time),
    **dict.fromkeys(("capacity", "rooms"), _capacity),
    **dict.fromkeys(("max_people", "sleeps"), _at_least_one),
    **dict.fromkeys(("food", "type"), _tag),
    "pricerange": _price_range,
    "postcode": lambda text: text.removesuffix(".0"),  # a data frame's ZIP code
    "stars": _stars,
    "sitting": _sitting,
    "duration": _duration,
    "day": _days,
}
