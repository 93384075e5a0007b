"""An index of one domain's rows, which answers any query with their ids.

It is built from the `venues` table after each import. SQL would have to visit every matching row
to count a search on several fields, and that grows with the catalogue.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dora.db.clock import DAY, minutes
from dora.db.columns import Coder, Column, Mask, Openings, Rows, first_by
from dora.db.facts import readers
from dora.db.venue_rows import is_id
from dora.dialogue.schema import MEASURES, Domain, Kind
from dora.dialogue.values.hours import timetable
from dora.dialogue.values.readings import Bound
from dora.dialogue.venues import Query

Page = Sequence[tuple[int, str]]
"""Rows in order of id: each with its facts as they are stored."""

_TELLING = ("id", "address")  # the text fields that tell apart rows with one name
_HOURS = ("hours", "openhours", "days", "opens", "closes", "closed")


class Index:
    def __init__(self, domain: Domain, pages: Iterable[Page]) -> None:
        self.domain = domain
        names = [name for name, field in domain.fields.items() if field.kind is not Kind.TEXT]
        coders = {name: Coder[str | None]() for name in (*names, *_TELLING)}
        hours = Coder[tuple[str, ...]]()
        ids, versions = [], []
        for page in pages:
            parsed = ((number, text, json.loads(text)) for number, text in page)
            rows = [row for row in parsed if domain.label in row[2]]
            ids += [number for number, _, _ in rows]
            versions += [hash(text) for _, text, _ in rows]
            for name, coder in coders.items():
                coder.extend([cells.get(name) for _, _, cells in rows])
            hours.extend([tuple([cells.get(c, "") for c in _HOURS]) for _, _, cells in rows])
        self._ids = np.array(ids, np.int64)
        self._versions = np.array(versions, np.int64)
        self.columns = {
            name: Column(coders[name], read, measure=domain.kind(name) in MEASURES)
            for name, read in readers(domain).items()
            if name in coders
        }
        openings = [timetable(dict(zip(_HOURS, each, strict=True))) for each in hours.distinct]
        self._openings = Openings(hours.codes(), openings)

    def __len__(self) -> int:
        return len(self._ids)

    def search(self, query: Query, limit: int) -> tuple[int, tuple[int, ...]]:
        """The number of matches, and the ids of the first of them."""
        rows = self._matching(query)
        if not len(rows):
            return 0, ()
        first = first_by(rows, [key.take(rows) for key in self._order(query)], limit)
        return len(rows), tuple(self._ids[first].tolist())

    def options(self, query: Query, field: str, limit: int) -> tuple[str, ...]:
        column = self.columns.get(field)
        return column.commonest(self._matching(query), limit) if column else ()

    def is_current(self, number: int, stored: str) -> bool:
        """Whether one of its rows is stored as it was when the index was built."""
        return bool(self._versions[self._ids.searchsorted(number)] == hash(stored))

    def _matching(self, query: Query) -> Rows:
        named = {*query.constraints, *query.any_of, *query.bounds}
        if not self.columns.keys() >= named | ({query.ranked_by} if query.ranked_by else set()):
            return np.zeros(0, np.intp)
        found = np.ones(len(self), bool)
        for passed in self._tests(query):
            found &= passed
        return np.flatnonzero(found)

    def _tests(self, query: Query) -> Iterator[Mask]:
        equal = dict(query.constraints)
        if self.domain.timetabled:
            yield from self._in_time(equal.pop("leave", None), equal.pop("arrive", None))
        for name, value in equal.items():
            yield self.columns[name].holding([value])
        for name, values in query.any_of.items():
            yield self.columns[name].holding(values)
        for name, values in query.excluded.items():
            if name in self.columns:
                yield ~self.columns[name].holding(values)
        for name, bound in query.bounds.items():
            yield self._within(name, bound)
        if query.ranked_by:
            yield ~np.isnan(self._numbers(query.ranked_by))
        if query.open_at:
            yield self._openings.open_at(query.open_at)
        if query.skip:
            yield np.isin(self._ids, list(filter(is_id, query.skip)), invert=True)

    def _in_time(self, leave: str | None, arrive: str | None) -> Iterator[Mask]:
        earliest, latest = minutes(leave), minutes(arrive)
        if leave is not None:
            yield self._numbers("leave") >= (np.nan if earliest is None else earliest)
        if latest is not None and latest < max(earliest or 0, 1):
            latest += DAY  # "by midnight", or "after 23:00, and there by 01:00"
        if arrive is not None:
            yield self._numbers("arrive") <= (np.nan if latest is None else latest)

    def _within(self, name: str, bound: Bound) -> Mask:
        least = -np.inf if bound.least is None else bound.least
        most = np.inf if bound.most is None else bound.most
        numbers = self._numbers(name)
        if most < least and self.domain.kind(name) is Kind.TIME:  # across midnight
            most += DAY
            if not self.domain.timetabled:
                numbers = np.where(numbers < least, numbers + DAY, numbers)
        return (least <= numbers) & (numbers <= most)

    def _numbers(self, name: str) -> NDArray[np.float64]:
        numbers = self.columns[name].numbers()
        if self.domain.timetabled and name == "arrive":
            return numbers + DAY * (numbers < self._numbers("leave"))
        return numbers

    def _order(self, query: Query) -> Iterator[NDArray[Any]]:
        if query.ranked_by:
            yield self._numbers(query.ranked_by) * (-1 if query.descending else 1)
        if not self.domain.timetabled:
            return
        deadline = "arrive" in query.constraints or _has_end(query.bounds.get("arrive"))
        if deadline and "leave" not in query.constraints and "leave" not in query.bounds:
            yield -self._numbers("arrive")
            yield -self._numbers("leave")
        else:
            yield self._numbers("leave")


def _has_end(bound: Bound | None) -> bool:
    return bound is not None and bound.most is not None
