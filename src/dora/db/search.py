"""Searches in SQL: from the tallies where they can answer, and otherwise from the rows."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from dora.db.filters import Filter, Shape, twin_column
from dora.db.tables import FACET_COLUMNS, FACT_COLUMNS, tallies, venues
from dora.db.tallies import KEPT, venue_id
from dora.db.venue_rows import to_venue
from dora.dialogue.venues import Matches, Venue

_LIMIT = sa.bindparam("limit", type_=sa.Integer)
_SKIPPED = venues.c.id.in_(sa.bindparam("skip", expanding=True))
_BY_IDS = sa.select(venues).where(venues.c.id.in_(sa.bindparam("ids", expanding=True)))

_prepared = lru_cache(maxsize=256)


def search(connection: sa.Connection, wanted: Filter, limit: int) -> Matches:
    enough = max(limit + len(wanted.skip), 1)  # one row at least, as it carries the count
    parameters = wanted.parameters | {"limit": enough}
    if wanted.shape.tallied and enough <= KEPT:
        rows = connection.execute(_first_tallies(wanted.shape), parameters).all()
        ranks = sorted(int(rank) for row in rows for rank in row.first_ranks.split())
        ids = [venue_id(rank) for rank in ranks[:enough]]
    else:
        rows = connection.execute(_first_venues(wanted.shape), parameters).all()
        ids = [row.id for row in rows]
    if not rows:
        return Matches(0, ())
    count = rows[0].total
    if wanted.skip:
        count -= connection.execute(_count_skipped(wanted.shape), parameters).scalar_one()
    return Matches(count, _fetch(connection, [n for n in ids if n not in wanted.skip][:limit]))


def options(connection: sa.Connection, wanted: Filter, slot: str, limit: int) -> tuple[str, ...]:
    column = twin_column(wanted.domain, slot) or FACT_COLUMNS[slot]
    parameters = wanted.parameters | {"limit": limit + len(wanted.skip)}
    rows = connection.execute(_commonest(wanted.shape, column), parameters).all()
    sizes = Counter({row.value: row.total for row in rows})
    if wanted.skip:
        skipped = sa.select(venues.c[column]).where(wanted.shape.on_venues(venues), _SKIPPED)
        sizes.subtract(connection.scalars(skipped, parameters))
    rows = sorted((r for r in rows if sizes[r.value] > 0), key=lambda r: (-sizes[r.value], r.first))
    # The groups hold folded values. Each is spelt as its first venue spells it.
    examples = _fetch(connection, [venue_id(row.first) for row in rows[:limit]])
    return tuple(venue.facts[slot] for venue in examples if slot in venue.facts)


def _fetch(connection: sa.Connection, ids: Sequence[int]) -> tuple[Venue, ...]:
    found: dict[int, Venue] = {}
    for start in range(0, len(ids), 10_000):  # a statement's parameters are limited
        rows = connection.execute(_BY_IDS, {"ids": ids[start : start + 10_000]})
        found |= {row.id: to_venue(row) for row in rows}
    return tuple(found[number] for number in ids)


@_prepared
def _first_tallies(shape: Shape) -> sa.Select[Any]:
    matching = shape.on_tallies(tallies)
    total = sa.select(sa.func.sum(tallies.c.size)).where(matching).correlate(None)
    return (
        sa.select(tallies.c.first_ranks, total.scalar_subquery().label("total"))
        .where(matching)
        .order_by(tallies.c.first_rank)
        .limit(_LIMIT)
    )


@_prepared
def _first_venues(shape: Shape) -> sa.Select[Any]:
    matching = shape.on_venues(venues)
    total = sa.select(sa.func.count()).where(matching).correlate(None)
    leave, arrive = venues.c.leave_minute, venues.c.arrive_minute
    order = (arrive.desc(), leave.desc()) if shape.latest_first else (leave,)
    return (
        sa.select(venues.c.id, total.scalar_subquery().label("total"))
        .where(matching)
        .order_by(*order, venues.c.id)
        .limit(_LIMIT)
    )


@_prepared
def _count_skipped(shape: Shape) -> sa.Select[Any]:
    # The conditions are summed, not tested, so that the ids are the only way in for the planner.
    return sa.select(sa.func.count(sa.case((shape.on_venues(venues), 1)))).where(_SKIPPED)


@_prepared
def _commonest(shape: Shape, column: str) -> sa.Select[Any]:
    size: sa.ColumnElement[int]
    if shape.tallied and column in FACET_COLUMNS:
        value, matching = tallies.c[column], shape.on_tallies(tallies, column)
        size, first = sa.func.sum(tallies.c.size), sa.func.min(tallies.c.first_rank)
    else:
        value, matching = venues.c[column], shape.on_venues(venues)
        size, first = sa.func.count(), sa.func.min(venues.c.id)
    return (
        sa.select(value.label("value"), size.label("total"), first.label("first"))
        .where(matching, value != "")
        .group_by(value)
        .order_by(size.desc(), first)
        .limit(_LIMIT)
    )
