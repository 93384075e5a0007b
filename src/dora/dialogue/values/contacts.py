"""Phone numbers, email addresses and booking references."""

import re

from dora.dialogue.values.readings import Shape, Stretch

_GAP = r"(?:[ .-]|\) ?| ?\()?"
_PHONE = re.compile(
    r"(?=[+(\d])(?<![\w.:/$£€+-])(?!\d\d?[./-]\d\d?[./-]\d{4}|\d\d\.\d\d ?-)(?:"
    rf"(?:\+ ?|00)44{_GAP}(?:0\)? ?)?\d(?:{_GAP}\d){{8,9}}"
    rf"|(?:\+ ?1{_GAP}|1[ .-]?)?\(?[2-9]\d\d{_GAP}\d{{3}}[ .-]?\d{{4}}"
    rf"|(?:\+ ?|00)[1-9](?:{_GAP}\d){{5,12}}[ .-]?\d\d"
    rf"|\(?0[1-9](?:{_GAP}\d){{6,7}}[ .-]?\d\d"
    r"|[2-9]\d\d-\d{4}(?<![035]0)|\d{9,15}"
    r")(?![\w@]|[:/.]\d| ?[ap]m\b)",
    re.ASCII,
)
_EMAIL = re.compile(r"(?<![\w.+%-])\w[\w.+%'-]{0,63}@(?:[^\W_][\w-]{0,62}\.){1,8}[^\W\d_]{2,24}\b")
# A reference has no vowels, so the only words like one are noises: "hmmmmmmm".
_REFERENCE = re.compile(
    r"\b(?![a-z]{0,4}([a-z])\1{3}[a-z]*\b)[bcdfghjkmnpqrtvwxyz][bcdfghjkmnpqrtvwxyz2346789]{7}\b",
    re.IGNORECASE | re.ASCII,
)
_COUNTRY_CODE = re.compile(r"[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{0,3}")


def find_phones(text: str) -> tuple[Stretch, ...]:
    return _found(_PHONE, text, Shape.PHONE)


def find_emails(text: str) -> tuple[Stretch, ...]:
    return _found(_EMAIL, text, Shape.EMAIL) if "@" in text else ()


def find_references(text: str) -> tuple[Stretch, ...]:
    return _found(_REFERENCE, text, Shape.REFERENCE)


def phone_key(text: str) -> str:
    """The number's digits without its country's code or its trunk prefix."""
    figures = "".join(str(int(c)) for c in text if c.isdecimal())
    abroad = "+" in text or figures.startswith("00") or (len(figures) > 10 and figures[0] != "0")
    figures = figures.lstrip("0")
    return (_COUNTRY_CODE.sub("", figures, count=1) if abroad else figures).lstrip("0")


def _found(pattern: re.Pattern[str], text: str, shape: Shape) -> tuple[Stretch, ...]:
    return tuple(Stretch(*found.span(), shape) for found in pattern.finditer(text))
