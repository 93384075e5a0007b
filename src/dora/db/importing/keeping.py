"""Columns that the schema lacks, as fields, each of the kind that its cells suggest."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from dora.db.clock import read_days, read_time
from dora.db.facts import count_signs, split_terms
from dora.db.flags import PLAIN, read_flag
from dora.db.importing.cells import NO_MEASURE
from dora.db.importing.layout import Layout
from dora.db.kept import with_fields
from dora.dialogue.schema import Field, Kind
from dora.dialogue.schema.builtin import COMMON_FIELDS, DOMAINS, NIGHTLY_FIELDS
from dora.dialogue.schema.domains import MAX_FIELDS, MAX_NAME, RESERVED
from dora.dialogue.text import fold
from dora.dialogue.values.amounts import parse_minutes, parse_number
from dora.errors import DoraError

ALL = "all"

_SAMPLE = 2000  # cells that decide a kind
_FEW_TERMS = 20
_OFFERED = frozenset({"free", "paid", "included", "available", "allowed", "welcome"})
_PERIODS = frozenset({"day", "week", "month", "year"})
_PROSE = re.compile(
    r"\b(description|about|summary|notes?|comments?|details|info|blurb|include[ds]|website|url"
    r"|link|e ?mail|phone|telephone|fax|mobile|address|postcode|zip|id|code|ref|latitude"
    r"|longitude|lat|lon|lng)\b"
)
_PRICE = re.compile(r"\b(price|cost|fee|rate|charge|fare|deposit|corkage|gbp|usd|eur)s?\b|[$£€¥₹]")
_LENGTH = re.compile(
    r"\b(duration|length|minutes|mins|min(?! [a-z])|lasts|takes|how long)\b"
    r"|\btime (needed|taken|required|allowed)\b"
)
_DISTANCE = re.compile(r"\b(ft|feet|metres|meters|m|cm|km|miles|yards|inches)\b")
_CURRENCY = re.compile(r"[$£€¥₹]|\b(usd|gbp|eur|cad|aud|nzd|chf)\b", re.IGNORECASE)
_NUMBER = re.compile(r"(?!0\d)-?[\d.,]{1,12}(?: ?/ ?\d+| ?(?:%|[^\W\d]{1,8}\d?\.?))?")
_CLOCK = re.compile(r"\d:\d\d|\d ?[ap]\.?m|noon|midday|midnight", re.IGNORECASE)
_CONTACT = re.compile(r"@|://|\w\.[a-z]{2,}(/|$)|\d[\d ()-]{7,}")


def field_name(header: str) -> str:
    return fold(header).replace(" ", "_")[:MAX_NAME].strip("_")


def with_kept(layout: Layout, keep: Collection[str], source: str) -> tuple[Layout, list[Field]]:
    """The layout with the columns of `keep` in it, and their new fields."""
    domain, places = layout.domain, dict(layout.places)
    wanted: dict[str, int] = {}
    for place, header in layout.unused.items():
        plain = field_name(header)
        clashes = plain in RESERVED or plain in _standard(layout)
        name = f"{plain[: MAX_NAME - 5]}_info" if clashes else plain
        if name in domain.fields:
            places.setdefault(name, place)
        elif name and (ALL in keep or plain in keep) and wanted.setdefault(name, place) != place:
            raise DoraError(f"{source}, column {header!r}: {name} is given twice; rename one")
    if len(domain.fields.keys() - _standard(layout)) + len(wanted) > MAX_FIELDS:
        raise DoraError(
            f"{source}: a domain has at most {MAX_FIELDS} fields of your own; name the columns "
            "that you need with --keep COLUMN"
        )
    fields = []
    for name, place in wanted.items():
        if cells := layout.values(place):  # a blank column has no kind yet
            header = layout.unused[place]
            fields.append(Field(name=name, kind=infer_kind(header, cells), noun=noun_of(header)))
            places[name] = place
    return replace(layout, domain=with_fields(domain, fields), places=places), fields


def _standard(layout: Layout) -> Collection[str]:
    domain = layout.domain
    if domain.declared:
        return {*COMMON_FIELDS, *(name for name in NIGHTLY_FIELDS if "stay" in domain.booking)}
    return {*DOMAINS[domain.name].fields, "id"}


def noun_of(header: str) -> str:
    """ "Pet Friendly" is "pet friendly", however it was typed. A length says its own unit."""
    header = re.sub(r"(?<=\w) *\((?:min|mins|minutes)\)", "", header, flags=re.IGNORECASE)
    return " ".join(re.sub(r"[_?:\[\]{}]", " ", header).lower().split())[:MAX_NAME]


def infer_kind(header: str, cells: Sequence[str]) -> Kind:
    """`cells` are those that are not blank. A few odd ones do not change a column's kind."""
    cells = cells[:: len(cells) // _SAMPLE + 1]
    title = f"{fold(header)} {header}".lower()
    if _are_flags(cells):
        return Kind.FLAG
    if _PROSE.search(fold(header)):
        return Kind.TEXT
    measures = [cell for cell in cells if cell.lower() not in NO_MEASURE]
    return _measure(title, measures) or _words(cells)


def _most(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return bool(cells) and 3 * sum(bool(test(cell)) for cell in cells) >= 2 * len(cells)


def _are_flags(cells: Sequence[str]) -> bool:
    if set(cells) == {"0", "1"}:
        return True
    worded = {
        cell.lower()
        for cell in cells
        if re.match(r"(yes|no|true|false)\b", cell, re.IGNORECASE)
        or (cell.lower() in PLAIN and not cell[0].isdigit())
    }
    if worded <= {"none", "t", "f"} and worded != {"t", "f"}:  # "Corkage: None, £10" is money
        return False
    return _most(cells, lambda cell: not cell[0].isdigit() and read_flag(cell))


def _measure(title: str, cells: Sequence[str]) -> Kind | None:
    def is_length(cell: str) -> bool:
        named = (_LENGTH.search(title) and not _DISTANCE.search(title)) or re.search(
            r"h|mi", cell, re.IGNORECASE
        )
        return bool(named) and parse_minutes(cell) is not None

    if _most(cells, is_length):
        return Kind.MINUTES
    if _most(cells, lambda cell: _CLOCK.search(cell) and read_time(cell) is not None):
        return Kind.TIME
    if not _most(cells, lambda cell: parse_number(cell) is not None or cell.lower() == "none"):
        return None
    if _PRICE.search(title) or any(map(_CURRENCY.search, cells)):
        return Kind.MONEY
    units = {cell.lstrip("-0123456789., ").lower().removesuffix("s") for cell in cells}
    if not _most(cells, _NUMBER.fullmatch) or len(units & _PERIODS) > 1:
        return None  # "2 years" is not less than "6 months"
    return Kind.COUNT if all(cell.isdecimal() for cell in cells) else Kind.NUMBER


def _words(cells: Sequence[str]) -> Kind:
    if _OFFERED & set(map(str.lower, cells)) and all(map(read_flag, cells)):  # "Free", "Valet $35"
        return Kind.FLAG
    if _most(cells, count_signs):
        return Kind.TERM
    if _most(cells, lambda cell: len(cell) > 2 and read_days(cell)):
        return Kind.DAY
    terms = [term for cell in cells for term in split_terms(cell)]
    short = _most(terms, lambda term: len(term.split()) <= 3 and not _CONTACT.search(term))
    recurring = len(set(map(fold, terms))) <= max(_FEW_TERMS, len(terms) // 2)
    return Kind.TERM if short and recurring and len(terms) > 1 else Kind.TEXT
