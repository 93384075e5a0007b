"""The number formats that hold part of a cell's meaning: a currency, or a phone number's shape."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from xml.etree import ElementTree

Show = Callable[[float], str | None]
"""The number as the spreadsheet shows it, or None where the format adds nothing."""

_SHORT_OR_LONG = re.compile(r"\[<=([0-9]{1,15})\]([^;]*);(.*)")  # Excel's own "Phone Number"
_CURRENCY_CODE = re.compile(r"\[\$([^\]-]+)")  # the € of [$€-407]
_DECORATION = re.compile(r'\[[^\]]*\]|[_*].|["\\]')  # colours, locales, padding and quoting
_MASK = re.compile(r"[-0-9#()+/: ]+")


def read_formats(styles: bytes) -> dict[int, Show]:
    """By the number of the cell's style, from a workbook's `styles.xml`."""
    root = ElementTree.fromstring(styles)
    shows = {
        element.get("numFmtId"): _parse(element.get("formatCode", ""))
        for element in root.iterfind("{*}numFmts/{*}numFmt")
    }
    return {
        number: show
        for number, style in enumerate(root.iterfind("{*}cellXfs/{*}xf"))
        if (show := shows.get(style.get("numFmtId")))
    }


def _parse(code: str) -> Show | None:
    if match := _SHORT_OR_LONG.fullmatch(code):
        most, short, long = int(match[1]), _bare(match[2]), _bare(match[3])
        return lambda value: _fill(short if value <= most else long, value)
    section = code.partition(";")[0]
    mask = _bare(section)
    digit = re.search("[0#]", mask)
    if digit is None:
        return None
    if named := _CURRENCY_CODE.search(section):
        leads = not re.search("[0#]", section[: named.start()])
        return partial(_money, named[1].strip(), leads=leads, pence=".0" in mask)
    if sign := next((c for c in mask if unicodedata.category(c) == "Sc"), None):
        return partial(_money, sign, leads=mask.index(sign) < digit.start(), pence=".0" in mask)
    return partial(_fill, mask) if _MASK.fullmatch(mask) else None


def _bare(section: str) -> str:
    return _DECORATION.sub("", section).strip()


def _money(sign: str, value: float, *, leads: bool, pence: bool) -> str:
    amount = f"{value:.2f}" if pence or value % 1 else f"{value:.0f}"
    if not leads:
        return f"{amount} {sign}"
    return f"{sign} {amount}" if sign.isalpha() else sign + amount


def _fill(mask: str, value: float) -> str | None:
    """Put the digits into the mask from the right. An unused 0 stays, and an unused # goes."""
    digits = list(f"{value:.0f}")
    if value < 0 or value % 1 or not _MASK.fullmatch(mask):
        return None
    if len(digits) > sum(map(mask.count, "0#")):  # made for other numbers, so it proves nothing
        return None
    shown = [digits.pop() if c in "0#" and digits else c for c in reversed(mask)]
    return "".join(reversed(shown)).replace("#", "").strip(" -") if set(mask) != {"#"} else None
