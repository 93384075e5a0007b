"""Counts made at import, which keep a search's cost the same however many rows match.

A tally is a group of venues that agree on some facets, with its size and its first few members.
There is a level of tallies for each subset of a domain's first three facets, so a search reads the
level of just the facets that it names. The later facets (stars, parking, internet) have so few
values that every level is split by them.
"""

from collections.abc import Collection
from dataclasses import dataclass, field

import sqlalchemy as sa

from dora.db.tables.catalogue import FACET_COLUMNS, FACETS, tallies, venues

KEPT = 16
"""How many of its first venues a tally remembers."""

_OPTIONAL = FACET_COLUMNS[:3]
_ID_BITS = 32


def level(columns: Collection[str]) -> int:
    """The level whose tallies tell apart the values of these facet columns."""
    return sum(1 << bit for bit, name in enumerate(_OPTIONAL) if name in columns)


def venue_id(rank: int) -> int:
    """A rank sorts venues by time of leaving, if they have one, and then by id."""
    return rank & ((1 << _ID_BITS) - 1)


@dataclass(slots=True)
class _Tally:
    size: int = 0
    ranks: list[int] = field(default_factory=list)


_Groups = dict[tuple[str, ...], _Tally]


def rebuild(connection: sa.Connection, domain: str) -> None:
    connection.execute(tallies.delete().where(tallies.c.domain == domain))
    finest = _group_venues(connection, domain)
    if not finest:
        return
    for number in range(level(FACETS[domain].values()) + 1):
        dropped = [bit for bit in range(len(_OPTIONAL)) if not number >> bit & 1]
        rows = [
            {
                "domain": domain,
                "level": number,
                **dict(zip(FACET_COLUMNS, facets, strict=True)),
                "size": tally.size,
                "first_rank": min(tally.ranks),
                "first_ranks": " ".join(map(str, sorted(tally.ranks)[:KEPT])),
            }
            for facets, tally in _merge(finest, dropped).items()
        ]
        connection.execute(tallies.insert(), rows)


def _group_venues(connection: sa.Connection, domain: str) -> _Groups:
    groups: _Groups = {}
    rows = connection.execute(
        sa.select(venues.c.id, venues.c.leave_minute, *(venues.c[name] for name in FACET_COLUMNS))
        .where(venues.c.domain == domain, venues.c.retired == sa.false())
        .order_by(venues.c.leave_minute, venues.c.id)
    )
    for number, leave, *facets in rows:
        tally = groups.setdefault(tuple(facets), _Tally())
        tally.size += 1
        if tally.size <= KEPT:
            tally.ranks.append((leave or 0) << _ID_BITS | number)
    return groups


def _merge(groups: _Groups, dropped: Collection[int]) -> _Groups:
    merged: _Groups = {}
    for facets, tally in groups.items():
        key = tuple("" if place in dropped else value for place, value in enumerate(facets))
        total = merged.setdefault(key, _Tally())
        total.size += tally.size
        total.ranks += tally.ranks
    return merged
