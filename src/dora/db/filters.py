"""A query as SQL conditions. Its shape is kept apart from its values, so statements are reused."""

from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa

from dora.db import tallies
from dora.db.clock import DAY, minutes
from dora.db.tables import FACET_COLUMNS, FACETS
from dora.db.venue_rows import twin
from dora.dialogue.schema import DOMAINS
from dora.dialogue.venues import Query

_Test = Literal["is", "not", "from", "until"]
_BOUNDS: dict[str, tuple[str, _Test]] = {
    "leave": ("leave_minute", "from"),
    "arrive": ("arrive_minute", "until"),
}


@dataclass(frozen=True, slots=True)
class Shape:
    """Which columns a query tests, and how."""

    tests: tuple[tuple[str, _Test], ...]

    @property
    def columns(self) -> set[str]:
        return {column for column, _ in self.tests}

    @property
    def tallied(self) -> bool:
        """Whether the tallies can answer it."""
        return self.columns.issubset(FACET_COLUMNS)

    @property
    def latest_first(self) -> bool:
        return _BOUNDS["arrive"] in self.tests and _BOUNDS["leave"] not in self.tests

    def on_venues(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return sa.and_(table.c.retired == sa.false(), *self._conditions(table))

    def on_tallies(self, table: sa.Table, *also_by: str) -> sa.ColumnElement[bool]:
        level = tallies.level({*self.columns, *also_by})
        # Naming the facets that this level leaves blank lets an index reach those after them.
        blank = [name for name in FACET_COLUMNS[:3] if not level & tallies.level({name})]
        return sa.and_(
            table.c.level == sa.literal_column(str(level)),
            *(table.c[name] == sa.literal_column("''") for name in blank),
            *self._conditions(table),
        )

    def _conditions(self, table: sa.Table) -> list[sa.ColumnElement[bool]]:
        conditions = [table.c.domain == sa.bindparam("domain")]
        for name, test in self.tests:
            column = table.c[name]
            value: Any = sa.bindparam(f"{name}_{test}", expanding=test == "not")
            match test:
                case "is":
                    conditions.append(column == value)
                case "not":
                    conditions.append(column.not_in(value))
                case "from":
                    conditions.append(column >= value)
                case "until":
                    conditions.append(column <= value)
        return conditions


@dataclass(frozen=True, slots=True)
class Filter:
    """A query in the stored form. It is hashable, and so serves as a cache's key."""

    domain: str
    shape: Shape
    values: tuple[object, ...]
    skip: tuple[int, ...]

    @property
    def parameters(self) -> dict[str, object]:
        names = (f"{column}_{test}" for column, test in self.shape.tests)
        return dict(zip(names, self.values, strict=True), domain=self.domain, skip=self.skip)


def to_filter(query: Query) -> Filter | None:
    """None if the query can match nothing, as when a bound is not a time."""
    tests: dict[tuple[str, _Test], Any] = {}
    for slot, text in query.constraints.items():
        column, value = _stored(query.domain, slot, text)
        if value is None:
            return None
        tests[_BOUNDS.get(slot, (column, "is"))] = value
    for slot, texts in query.excluded.items():
        stored = [_stored(query.domain, slot, text) for text in texts]
        if unwanted := tuple(value for _, value in stored if value is not None):
            tests[stored[0][0], "not"] = unwanted

    leave, arrive = _BOUNDS["leave"], _BOUNDS["arrive"]
    if leave in tests and arrive in tests and tests[arrive] < tests[leave]:
        tests[arrive] += DAY  # "after 23:00, and there by 01:00" is overnight
    ordered = tuple(sorted(tests))
    skip = tuple(sorted({number for number in query.skip if is_id(number)}))
    return Filter(query.domain, Shape(ordered), tuple(tests[test] for test in ordered), skip)


def is_id(number: int) -> bool:
    return 0 < number < 2**31


def twin_column(domain: str, slot: str) -> str | None:
    return "label" if slot == DOMAINS[domain].label else FACETS[domain].get(slot)


def _stored(domain: str, slot: str, text: str) -> tuple[str, str | int | None]:
    if column := twin_column(domain, slot):
        return column, twin(text) or None
    if slot in DOMAINS[domain].search:
        return _BOUNDS[slot][0], minutes(text)
    raise ValueError(f"a {domain} cannot be searched by {slot!r}")
