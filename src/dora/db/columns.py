"""One field of a domain's rows, as arrays: each distinct cell once, and a small code for each row.

A test is made on the distinct cells, and then spread over the rows in one step.
"""

import datetime as dt
from array import array
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from dora.db.clock import DAY
from dora.db.facts import Reader
from dora.db.venue_rows import twin
from dora.dialogue.values.opening import Opening

Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]
T = TypeVar("T", bound=Hashable)


class Coder(Generic[T]):
    """Numbers the distinct values in the order of their first rows."""

    def __init__(self) -> None:
        self.distinct: dict[T, int] = {}
        self._codes = array("I")

    def extend(self, values: Iterable[T]) -> None:
        distinct = self.distinct
        self._codes.extend([distinct.setdefault(value, len(distinct)) for value in values])

    def codes(self) -> NDArray[Any]:
        return np.array(self._codes, np.min_scalar_type(len(self.distinct)))


class Column:
    def __init__(self, coder: Coder[str | None], read: Reader, *, measure: bool) -> None:
        self._read = read
        self._measure = measure
        self._codes = coder.codes()
        self._numbers = np.full(len(coder.distinct), np.nan)
        self.terms: list[str] = []  # each as its first row spells it
        places: dict[str, int] = {}
        held: list[int] = []  # a cell's code and then a term's place, for each term of each cell
        for text, code in coder.distinct.items():
            if text is None:
                continue
            cell = read(text)
            if cell.number is not None:
                self._numbers[code] = cell.number
            for key, term in {twin(term): term for term in cell.values}.items():
                if key and key not in places:
                    places[key] = len(self.terms)
                    self.terms.append(term)
                held += (code, places[key]) if key else ()
        self._cell_of, self._term_of = np.array(held, np.int32).reshape(-1, 2).T.copy()
        # Hashes, because a second copy of 100,000 names would outweigh all the arrays.
        self._keys = np.fromiter(map(hash, places), np.int64, len(places))

    def holding(self, values: Iterable[str]) -> Mask:
        """The rows that hold any of the values. One that lists several terms needs them all."""
        cells = np.zeros(len(self._numbers), bool)
        for wanted in map(self._read, values):
            if self._measure and wanted.number is not None:
                cells |= self._numbers == wanted.number
            elif wanted.values:
                cells |= np.logical_and.reduce([self._cells_with(term) for term in wanted.values])
        return cells.take(self._codes)

    def numbers(self) -> NDArray[np.float64]:
        """Each row's number. NaN, which fails every comparison, stands for none."""
        return self._numbers.take(self._codes)

    def commonest(self, rows: Rows, limit: int) -> tuple[str, ...]:
        cells = np.bincount(self._codes.take(rows), minlength=len(self._numbers))
        sizes = np.bincount(self._term_of, cells.take(self._cell_of), len(self.terms))
        held = np.flatnonzero(sizes)
        return tuple(self.terms[place] for place in first_by(held, [-sizes[held]], limit))

    def _cells_with(self, term: str) -> Mask:
        cells = np.zeros(len(self._numbers), bool)
        for place in np.flatnonzero(self._keys == hash(twin(term))):
            cells[self._cell_of[self._term_of == place]] = True
        return cells


class Openings:
    """When each row is open. Rows whose hours are unknown never are."""

    def __init__(self, codes: NDArray[Any], openings: Sequence[Opening | None]) -> None:
        self._codes = codes
        self._count = len(openings)
        self._known = [(code, each) for code, each in enumerate(openings) if each and each.hours]
        self._periods = lru_cache(maxsize=32)(self._list_periods)

    def open_at(self, moment: dt.datetime) -> Mask:
        found = np.zeros(self._count, bool)
        for days_ago in (0, 1):  # a service may have begun the day before
            minute = days_ago * DAY + moment.hour * 60 + moment.minute
            codes, opens, closes = self._periods(moment.date() - dt.timedelta(days_ago))
            found[codes[(opens <= minute) & (minute < closes)]] = True
        return found.take(self._codes)

    def _list_periods(self, date: dt.date) -> NDArray[np.intp]:
        periods = [(code, *period) for code, each in self._known for period in each.periods(date)]
        return np.array(periods, np.intp).reshape(-1, 3).T


def first_by(items: Rows, keys: Sequence[NDArray[Any]], limit: int) -> Rows:
    """The first items by the first key, then by the next, and then as they stand."""
    if not keys or not limit:
        return items[:limit]
    key, *others = keys
    if len(items) <= limit:
        return items[np.lexsort(keys[::-1])]
    # Only those before the cut are sorted. The ties at the cut, however many, fill what is left.
    cut = np.partition(key, limit - 1)[limit - 1]
    before, tied = key < cut, key == cut
    sure = first_by(items[before], [each[before] for each in keys], limit)
    rest = first_by(items[tied], [each[tied] for each in others], limit - len(sure))
    return np.concatenate([sure, rest])
