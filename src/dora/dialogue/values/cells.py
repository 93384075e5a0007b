"""Numbers and lengths of time, as spreadsheets hold them."""

import re

_LONGEST = 200
_NUMBER = r"\d{1,3}(?:[,. \u00a0\u202f]\d{3})+(?:[.,]\d\d?)?(?!\d)|\d+(?:[.,]\d+)?|\.\d+"
_CURRENCY = r"[a-z]{0,3} ?[$£€¥₹]|usd|gbp|eur|cad|aud|nzd|chf|inr|jpy|kr|rs\.?"
_LEADING = re.compile(
    rf"(?:(?:from|about|approx\.?|adults?:?|~) ?)?(?:(?:{_CURRENCY}) ?)?(?P<number>-?(?:{_NUMBER}))"
    r"(?![\d:]|\.\d|[.,/-]\d+[./-]\d| ?[ap]\.?m\b| \d|(?:st|nd|rd|th)\b)(?P<pence>p\b)?"
)
_LENGTH = re.compile(
    r"(?:(?P<hours>\d{1,3}(?:[.,]\d+)?) ?(?:h|hrs?|hours?|:(?=[0-5]\d))(?:,| and)? ?)?"
    r"(?:(?P<minutes>\d{1,4})(?:\.0+|:00)? ?(?:m|mins?|minutes?)?)?\.?"
)


def parse_number(cell: str) -> float | None:
    """The amount with which a cell begins: "$28 adults, $18 kids" is 28, and "Free" is 0."""
    text = cell[:_LONGEST].strip().lower()
    if re.match(r"(?:free|no charge)(?: entry| admission| of charge)?(?:$|[.,;!]| ?\()", text):
        return 0.0
    if (found := _LEADING.match(text)) is None:
        return None
    figures = "".join(found["number"].split())
    # A last group of three digits is thousands, unless a lone point sets it off.
    whole, mark, decimals = re.split(r"([.,])(?=\d+$)|$", figures, maxsplit=1)
    if len(decimals) == 3 and (mark == "," or "." in whole):
        whole, decimals = whole + decimals, ""
    number = float(f"{re.sub('[.,]', '', whole)}.{decimals}")
    return number / 100 if found["pence"] else number


def parse_minutes(cell: str) -> int | None:
    found = _LENGTH.fullmatch(cell[:_LONGEST].strip().lower().removeprefix("pt"))
    if found is None or not (found["hours"] or found["minutes"]):
        return None
    return round(60 * float((found["hours"] or "0").replace(",", "."))) + int(found["minutes"] or 0)
