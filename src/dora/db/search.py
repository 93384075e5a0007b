"""Searches in SQL: from the tallies and the timetable where they can answer, else from the rows.

A search is two statements. One gives the count and the first ids, and the other fetches the rows.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from dora.db.filters import Filter, Shape, twin_column
from dora.db.prepared import Prepared
from dora.db.tables.catalogue import FACET_COLUMNS, FACT_COLUMNS, tallies, timetable, venues
from dora.db.tallies import KEPT, venue_id
from dora.db.timetable import read_page, sort_key
from dora.db.venue_rows import FACTS, known_facts
from dora.dialogue.venues import Matches, Venue

_FETCHED = 64  # rows in one statement
_LIMIT = sa.bindparam("limit", type_=sa.Integer)
_LABELLED = Prepared(
    sa.select(venues.c.id).where(venues.c.label == sa.bindparam("label")).limit(KEPT + 1)
)

_Parameters = Mapping[str, Any]
_prepared = lru_cache(maxsize=512)


def search(connection: sa.Connection, wanted: Filter, limit: int) -> Matches:
    wanted = _skipping_names(connection, wanted)
    enough = max(limit + len(wanted.skip), 1)  # one row at least, as it carries the count
    count, ids = _first(connection, wanted.shape, wanted.parameters, enough)
    if not count:
        return Matches(0, ())
    shown = [number for number in ids if number not in wanted.skip][:limit]
    found = _fetch(connection, wanted, [*shown, *wanted.skip])
    count -= sum(number in found for number in wanted.skip)
    return Matches(count, tuple(found[number] for number in shown if number in found))


def options(connection: sa.Connection, wanted: Filter, slot: str, limit: int) -> tuple[str, ...]:
    wanted = _skipping_names(connection, wanted)
    column = twin_column(wanted.domain, slot) or FACT_COLUMNS[slot]
    parameters = wanted.parameters | {"limit": limit + len(wanted.skip)}
    groups = _commonest(wanted.shape, column).rows(connection, parameters)
    sizes = Counter({value: size for value, size, _ in groups})
    # The groups hold folded values. Each is spelt as its first venue spells it.
    firsts = {value: first for value, _, first in groups}
    found = _fetch(connection, wanted, [*map(venue_id, firsts.values()), *wanted.skip])
    sizes.subtract(wanted.grouped(found[n], slot) for n in wanted.skip if n in found)
    values = sorted((v for v in firsts if sizes[v] > 0), key=lambda v: (-sizes[v], firsts[v]))
    examples = (found.get(venue_id(firsts[value])) for value in values[:limit])
    return tuple(venue.facts[slot] for venue in examples if venue and slot in venue.facts)


def _skipping_names(connection: sa.Connection, wanted: Filter) -> Filter:
    """Turn excluded names into ids to skip, since no tally knows names."""
    if labels := wanted.excluded_labels:
        ids = [row[0] for label in labels for row in _LABELLED.rows(connection, {"label": label})]
        if len(ids) <= KEPT:
            return wanted.with_labels_skipped(ids)
    return wanted


def _first(
    connection: sa.Connection, shape: Shape, parameters: _Parameters, enough: int
) -> tuple[int, Sequence[int]]:
    """The number of matches, and the ids of the first of them."""
    if enough <= KEPT and (bound := shape.paged_by):
        key = sort_key(parameters[bound], latest_first=shape.latest_first)
        pages = _page(shape).rows(connection, {**parameters, "key": key})
        return read_page(pages[0][0], pages[0][1], key) if pages else (0, ())
    parameters = {**parameters, "limit": enough}
    if enough <= KEPT and shape.tallied:
        rows = _first_tallies(shape).rows(connection, parameters)
        ranks = sorted(int(rank) for row in rows for rank in row[0].split()[:enough])
        ids = [venue_id(rank) for rank in ranks[:enough]]
    else:
        rows = _first_venues(shape).rows(connection, parameters)
        ids = [row[0] for row in rows]
    return (rows[0][1] if rows else 0), ids


def _fetch(connection: sa.Connection, wanted: Filter, ids: Sequence[int]) -> dict[int, Venue]:
    """Those of the venues that match. One that an import has just changed may no longer."""
    found = {}
    for start in range(0, len(ids), _FETCHED):
        some = {f"id{place}": n for place, n in enumerate(ids[start : start + _FETCHED])}
        statement = _by_ids(wanted.domain, wanted.shape, len(some))
        for row in statement.rows(connection, wanted.parameters | some):
            number, matches, *values = row
            if matches:
                found[number] = Venue(number, wanted.domain, known_facts(wanted.domain, values))
    return found


@_prepared
def _by_ids(domain: str, shape: Shape, count: int) -> Prepared:
    # The conditions are selected, not tested, so that the ids are the planner's only way in.
    columns: list[Any] = [venues.c.id, shape.on_venues()]
    columns += (venues.c[FACT_COLUMNS[fact]] for fact in FACTS[domain])
    ids = [sa.bindparam(f"id{place}", type_=sa.Integer) for place in range(count)]
    return Prepared(sa.select(*columns).where(venues.c.id.in_(ids)))


@_prepared
def _page(shape: Shape) -> Prepared:
    return Prepared(
        sa.select(timetable.c.trains, timetable.c.remaining)
        .where(shape.on_timetable(), timetable.c.last_key >= sa.bindparam("key"))
        .order_by(timetable.c.last_key, timetable.c.page)
        .limit(sa.literal_column("1"))
    )


@_prepared
def _first_tallies(shape: Shape) -> Prepared:
    matching = shape.on_tallies()
    total = sa.select(sa.func.sum(tallies.c.size)).where(matching).correlate(None)
    return Prepared(
        sa.select(tallies.c.first_ranks, total.scalar_subquery())
        .where(matching)
        .order_by(tallies.c.first_rank)
        .limit(_LIMIT)
    )


@_prepared
def _first_venues(shape: Shape) -> Prepared:
    matching = shape.on_venues()
    total = sa.select(sa.func.count()).where(matching).correlate(None)
    leave, arrive = venues.c.leave_minute, venues.c.arrive_minute
    order = (arrive.desc(), leave.desc()) if shape.latest_first else (leave,)
    return Prepared(
        sa.select(venues.c.id, total.scalar_subquery())
        .where(matching)
        .order_by(*order, venues.c.id)
        .limit(_LIMIT)
    )


@_prepared
def _commonest(shape: Shape, column: str) -> Prepared:
    size: sa.ColumnElement[int]
    if shape.tallied and column in FACET_COLUMNS:
        value, matching = tallies.c[column], shape.on_tallies(column)
        size, first = sa.func.sum(tallies.c.size), sa.func.min(tallies.c.first_rank)
    else:
        value, matching = venues.c[column], shape.on_venues()
        size, first = sa.func.count(), sa.func.min(venues.c.id)
    return Prepared(
        sa.select(value, size, first)
        .where(matching, value != "")
        .group_by(value)
        .order_by(size.desc(), first)
        .limit(_LIMIT)
    )
