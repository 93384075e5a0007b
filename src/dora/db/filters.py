"""A query as SQL conditions. Its shape is kept apart from its values, so statements are reused."""

import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa

from dora.db.clock import DAY, minutes
from dora.db.tables.catalogue import FACET_COLUMNS, FACETS, tallies, timetable, venues
from dora.db.tallies import level
from dora.db.venue_rows import twin
from dora.dialogue.schema import DOMAINS
from dora.dialogue.venues import Query, Venue

_Test = tuple[str, Literal["is", "not", "from", "until"]]
"""A column, and how it is compared."""

_COMPARE = {"is": operator.eq, "not": operator.ne, "from": operator.ge, "until": operator.le}
_LEAVE: _Test = ("leave_minute", "from")
_ARRIVE: _Test = ("arrive_minute", "until")
_BOUNDS = {"leave": _LEAVE, "arrive": _ARRIVE}
_NOT_LABEL: _Test = ("label", "not")


@dataclass(frozen=True, slots=True)
class Shape:
    """Which columns a query tests, and how. Test `n` takes the parameter `v{n}`."""

    tests: tuple[_Test, ...]

    @property
    def tallied(self) -> bool:
        """Whether the tallies can answer it."""
        return all(column in FACET_COLUMNS for column, _ in self.tests)

    @property
    def paged_by(self) -> str | None:
        """The parameter of its one time bound, if the timetable's pages can answer it."""
        rest = [n for n, (c, how) in enumerate(self.tests) if how != "is" or c not in FACET_COLUMNS]
        return f"v{rest[0]}" if len(rest) == 1 and self.tests[rest[0]] in _BOUNDS.values() else None

    @property
    def latest_first(self) -> bool:
        return _ARRIVE in self.tests and _LEAVE not in self.tests

    def on_venues(self) -> sa.ColumnElement[bool]:
        return sa.and_(venues.c.retired == sa.false(), *self._conditions(venues))

    def on_tallies(self, *also_by: str) -> sa.ColumnElement[bool]:
        return self._on_level(tallies, *also_by)

    def on_timetable(self) -> sa.ColumnElement[bool]:
        """The pages of its group. Which page holds the bound is for the caller to say."""
        order = timetable.c.latest_first == (sa.true() if self.latest_first else sa.false())
        return sa.and_(order, self._on_level(timetable))

    def _on_level(self, table: sa.Table, *also_by: str) -> sa.ColumnElement[bool]:
        number = level({*(column for column, _ in self.tests), *also_by})
        # Naming the facets that this level leaves blank lets an index reach those after them.
        blank = [name for name in FACET_COLUMNS[:3] if not number & level({name})]
        return sa.and_(
            table.c.level == sa.literal_column(str(number)),
            *(table.c[name] == sa.literal_column("''") for name in blank),
            *self._conditions(table),
        )

    def _conditions(self, table: sa.Table) -> Iterator[sa.ColumnElement[bool]]:
        yield table.c.domain == sa.bindparam("domain")
        for number, (column, how) in enumerate(self.tests):
            if column in table.c:
                yield _COMPARE[how](table.c[column], sa.bindparam(f"v{number}"))


@dataclass(frozen=True, slots=True)
class Filter:
    """A query in the stored form. It is hashable, and so serves as a cache's key."""

    domain: str
    shape: Shape
    values: tuple[Any, ...]
    skip: tuple[int, ...]

    @property
    def parameters(self) -> dict[str, Any]:
        return {f"v{n}": value for n, value in enumerate(self.values)} | {"domain": self.domain}

    @property
    def excluded_labels(self) -> list[str]:
        return [value for test, value in self._tests() if test == _NOT_LABEL]

    def with_labels_skipped(self, ids: Iterable[int]) -> "Filter":
        """The same query, given the ids of the venues that have its excluded labels."""
        others = ((test, value) for test, value in self._tests() if test != _NOT_LABEL)
        return _filter(self.domain, others, (*self.skip, *ids))

    def grouped(self, venue: Venue, slot: str) -> str:
        """The venue's value in the form by which SQL groups the slot."""
        value = venue.facts.get(slot, "")
        return twin(value) if twin_column(self.domain, slot) else value

    def _tests(self) -> Iterator[tuple[_Test, Any]]:
        return zip(self.shape.tests, self.values, strict=True)


def to_filter(query: Query) -> Filter | None:
    """None if the query can match nothing, as when a bound is not a time."""
    tests: dict[_Test, Any] = {}
    for slot, text in query.constraints.items():
        column, value = _stored(query.domain, slot, text)
        if value is None:
            return None
        tests[_BOUNDS.get(slot, (column, "is"))] = value
    if tests.get(_ARRIVE) == 0:
        tests[_ARRIVE] = DAY  # "by midnight" is the end of the day
    if _LEAVE in tests and _ARRIVE in tests and tests[_ARRIVE] < tests[_LEAVE]:
        tests[_ARRIVE] += DAY  # "after 23:00, and there by 01:00" is overnight

    pairs = set(tests.items())
    for slot, texts in query.excluded.items():
        for text in texts:
            column, value = _stored(query.domain, slot, text)
            if value is not None:
                pairs.add(((column, "not"), value))
    return _filter(query.domain, pairs, query.skip)


def is_id(number: int) -> bool:
    return 0 < number < 2**31


def twin_column(domain: str, slot: str) -> str | None:
    return "label" if slot == DOMAINS[domain].label else FACETS[domain].get(slot)


def _filter(domain: str, pairs: Iterable[tuple[_Test, Any]], skip: Iterable[int]) -> Filter:
    ordered = sorted(pairs)
    shape = Shape(tuple(test for test, _ in ordered))
    ids = tuple(sorted(set(filter(is_id, skip))))
    return Filter(domain, shape, tuple(value for _, value in ordered), ids)


def _stored(domain: str, slot: str, text: str) -> tuple[str, str | int | None]:
    if column := twin_column(domain, slot):
        return column, twin(text) or None
    if slot in DOMAINS[domain].search:
        return _BOUNDS[slot][0], minutes(text)
    raise ValueError(f"a {domain} cannot be searched by {slot!r}")
