"""Trains sorted at import, so that "leave after" and "arrive by" read one row however many match.

For each level of tallies and each group in it, the trains are sorted by leaving, and again by
arriving, and cut into pages. A page knows how many trains there are from its start to the end.
"""

import struct
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import sqlalchemy as sa

from dora.db.tables.catalogue import FACET_COLUMNS, timetable, venues
from dora.db.tallies import KEPT

_PAGE = 64  # trains; a page also repeats the next `KEPT`, so that an answer never needs two
_BATCH = 2000
_FACETS = FACET_COLUMNS[:3]

_Train = tuple[int, int, tuple[str, ...]]  # its sort key, id and facets


def sort_key(minute: int, *, latest_first: bool) -> int:
    """A train meets a bound when its key is at least the bound's."""
    return -minute if latest_first else minute


def read_page(packed: bytes, remaining: int, key: int) -> tuple[int, Sequence[int]]:
    """How many trains meet the bound, and the ids of at least the first `KEPT`."""
    size = len(packed) // 6
    values = struct.unpack(f"<{size}h{size}i", packed)
    first = bisect_left(values, key, hi=size)
    return remaining - first, values[size + first :]


def rebuild(connection: sa.Connection, domain: str) -> None:
    connection.execute(timetable.delete().where(timetable.c.domain == domain))
    leave, arrive = venues.c.leave_minute, venues.c.arrive_minute
    for latest_first in (False, True):
        order = (arrive.desc(), leave.desc()) if latest_first else (leave,)
        rows = connection.execute(
            sa.select(arrive if latest_first else leave, venues.c.id, *venues.c[_FACETS])
            .where(venues.c.domain == domain, venues.c.retired == sa.false(), leave.is_not(None))
            .order_by(*order, venues.c.id)
        )
        trains = [
            (sort_key(minute, latest_first=latest_first), number, tuple(facets))
            for minute, number, *facets in rows
        ]
        pages = (
            {"domain": domain, "level": level, "latest_first": latest_first, **page}
            for level in range(1 << len(_FACETS))
            for page in _pages(trains, level)
        )
        while batch := list(islice(pages, _BATCH)):
            connection.execute(timetable.insert(), batch)


def _pages(trains: Sequence[_Train], level: int) -> Iterator[dict[str, object]]:
    first, second, third = (level >> bit & 1 for bit in range(len(_FACETS)))
    groups: defaultdict[tuple[str, ...], list[_Train]] = defaultdict(list)
    for train in trains:
        a, b, c = train[2]
        groups[a if first else "", b if second else "", c if third else ""].append(train)
    for facets, group in groups.items():
        for start in range(0, len(group), _PAGE):
            keys, ids, _ = zip(*group[start : start + _PAGE + KEPT], strict=True)
            yield {
                **dict(zip(_FACETS, facets, strict=True)),
                "last_key": keys[:_PAGE][-1],
                "page": start // _PAGE,
                "remaining": len(group) - start,
                "trains": struct.pack(f"<{len(keys)}h{len(ids)}i", *keys, *ids),
            }
