"""How a stored cell is read, by its field's kind.

Cells are stored in the operator's words, so a kind that the assistant file corrects takes effect
with no new import.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from dora.db.clock import DAY, read_days, read_time, spell_minutes, spell_time
from dora.db.flags import PLAIN, read_flag
from dora.dialogue.schema import Domain, Field, Kind
from dora.dialogue.values.amounts import parse_minutes, parse_number

BANDS = ("cheap", "moderate", "expensive")

# Not inside brackets, a number such as "1,000", or a short form such as "24/7" or "w/ garden".
_SEPARATOR = re.compile(
    r"(?:[;|]|(?<!\d),|,(?!\d)| / |(?<=[^\W\d]{2})/ ?(?=[^\W\d]{2}))(?![^()]*\))"
)


class Cell(NamedTuple):
    told: str | None  # None for a flag that says neither yes nor no
    terms: tuple[str, ...] = ()  # where there are several
    number: float | None = None
    remark: str | None = None

    @property
    def values(self) -> tuple[str, ...]:
        return self.terms or ((self.told,) if self.told else ())


Reader = Callable[[str], Cell]


@lru_cache(maxsize=256)
def readers(domain: Domain) -> Mapping[str, Reader]:
    """A reader for each field, and for the operator's `id`."""
    chosen = {name: _reader(domain, field) for name, field in domain.fields.items()}
    return chosen | {"id": Cell, domain.label: Cell}


def split_terms(cell: str) -> tuple[str, ...]:
    """ "Thai, Chinese" and "pizza;italian" are two terms each, and "Bed & Breakfast" is one."""
    parts = (part.strip().removeprefix("and ") for part in _SEPARATOR.split(cell))
    return tuple(dict.fromkeys(part for part in parts if any(map(str.isalnum, part))))


def count_signs(cell: str) -> int:
    """How many currency signs the cell is made of, or 0 if it holds anything else."""
    return len(cell) if len(set(cell)) == 1 and unicodedata.category(cell[0]) == "Sc" else 0


def _reader(domain: Domain, field: Field) -> Reader:
    if field.kind is Kind.TERM and (domain.timetabled and field.name in domain.search):
        return Cell  # "London, Kings Cross" is one station
    if field.kind is Kind.TERM and "price" in field.name:
        return _band
    if field.kind is Kind.MINUTES and field.internal:
        return lambda cell: Cell(cell, number=parse_minutes(cell))
    return BY_KIND.get(field.kind, Cell)


def _terms(cell: str) -> Cell:
    if signs := count_signs(cell):
        return Cell(BANDS[min(signs, len(BANDS)) - 1], number=signs)
    terms = split_terms(cell)
    return Cell(", ".join(terms), terms) if len(terms) > 1 else Cell(next(iter(terms), cell))


def _band(cell: str) -> Cell:
    word = cell.lower()
    return Cell(word, number=BANDS.index(word) + 1) if word in BANDS else _terms(cell)


def _flag(cell: str) -> Cell:
    flag = read_flag(cell)
    return Cell(flag, remark=None if cell.lower().rstrip(".\ufe0f") in PLAIN else cell)


def _amount(cell: str) -> Cell:
    return Cell(cell, number=parse_number(cell))


def _length(cell: str) -> Cell:
    length = parse_minutes(cell)
    return Cell(cell if length is None else spell_minutes(length), number=length)


def _time(cell: str) -> Cell:
    time = read_time(cell)
    return Cell(cell) if time is None else Cell(spell_time(time % DAY), number=time % DAY)


def _days(cell: str) -> Cell:
    days = read_days(cell)
    return Cell(days[0]) if len(days) == 1 else Cell(cell, days)


BY_KIND: Mapping[Kind, Reader] = {
    **dict.fromkeys((Kind.COUNT, Kind.NUMBER, Kind.MONEY), _amount),
    Kind.TERM: _terms,
    Kind.FLAG: _flag,
    Kind.MINUTES: _length,
    Kind.TIME: _time,
    Kind.DAY: _days,
}
