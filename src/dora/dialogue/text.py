"""The one normal form in which users' words and the catalogue's values are compared."""

import re
import unicodedata
from functools import lru_cache

MAX_VALUE_BYTES = 40

# Letters that Unicode does not decompose into a base letter and an accent.
_PLAIN = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "þ": "th",
        "æ": "ae",
        "œ": "oe",
        "ħ": "h",
        "\u0131": "i",
    }
)
_DROPPED = re.compile("[\u0300-\u036f'`\u2018\u2019\u02bc]")
_ASCII_BREAK = re.compile(r"[^a-z0-9]+")


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """Return lower-case words without accents or punctuation, one space apart.

    "&" becomes "and", an apostrophe vanishes, and letters of other scripts are kept.
    """
    if text.isascii():
        plain = _DROPPED.sub("", text.lower()).replace("&", " and ")
        return _ASCII_BREAK.sub(" ", plain).strip()
    decomposed = unicodedata.normalize("NFKD", text.replace("\u00b4", "")).casefold()
    plain = _DROPPED.sub("", decomposed).translate(_PLAIN).replace("&", " and ")
    # Marks stay, because scripts such as Devanagari write their vowels with them.
    kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in plain)
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def clip(value: str, size: int = MAX_VALUE_BYTES) -> str:
    """Cut a value so that the state stays small in any script."""
    return value.encode(errors="replace")[:size].decode(errors="ignore").strip()
