"""The venues, and what an import derives from them for the search."""

from collections.abc import Mapping

import sqlalchemy as sa

from dora.db.tables.base import metadata
from dora.dialogue.schema import DOMAINS, Kind

FACETS: Mapping[str, Mapping[str, str]] = {
    name: {
        slot: f"facet{number}"
        for number, slot in enumerate(
            (s for s in domain.search if s != domain.label and domain.slots[s] != Kind.TIME), 1
        )
    }
    for name, domain in DOMAINS.items()
}
"""Where each domain keeps the folded twins of its searchable columns.

The domains share the twins by position (a restaurant's food and a train's departure are both
`facet1`), so that three indexes serve every search.
"""

FACET_COLUMNS = tuple(f"facet{number}" for number in range(1, 7))

FACT_COLUMNS: Mapping[str, str] = {
    column: "code" if column == "id" else column
    for domain in DOMAINS.values()
    for column in domain.columns
}
"""Where each fact is kept. The operator's `id` is `code`, since `id` is the row's number."""


# One row. Every import writes a new revision, which tells the replicas to drop their caches.
catalogue = sa.Table(
    "catalogue",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("revision", sa.Text, nullable=False),
)

_MINUTES = ("leave_minute", "arrive_minute")

# A venue is never deleted, only retired, because bookings and sessions point at it.
venues = sa.Table(
    "venues",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("domain", sa.Text, nullable=False),
    sa.Column("retired", sa.Boolean, nullable=False),
    sa.Column("sample", sa.Boolean, nullable=False),
    *(sa.Column(name, sa.Text) for name in FACT_COLUMNS.values()),
    sa.Column("label", sa.Text, nullable=False),  # the name or the train's id, folded
    *(sa.Column(name, sa.Text, nullable=False) for name in FACET_COLUMNS),  # "" if unknown
    # Minutes after the midnight before departure: an arrival on the next day is past 1440.
    *(sa.Column(name, sa.Integer) for name in _MINUTES),
    sa.Index("venues_label", "label", "domain", "retired"),
    sa.Index("venues_123", "facet1", "facet2", "facet3", "domain", "retired", *_MINUTES),
    sa.Index("venues_23", "facet2", "facet3", "domain", "retired", *_MINUTES),
    sa.Index("venues_31", "facet3", "facet1", "domain", "retired", *_MINUTES),
    sa.Index("venues_leave", "domain", "retired", *_MINUTES),
    sa.Index("venues_arrive", "domain", "retired", *reversed(_MINUTES)),
)

# Counts made at import, so that a search need not visit the rows that it counts. See tallies.py.
tallies = sa.Table(
    "tallies",
    metadata,
    sa.Column("domain", sa.Text, nullable=False),
    sa.Column("level", sa.Integer, nullable=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in FACET_COLUMNS),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("first_rank", sa.BigInteger, nullable=False),
    sa.Column("first_ranks", sa.Text, nullable=False),
    sa.Index("tallies_123", "domain", "level", "facet1", "facet2", "facet3"),
    sa.Index("tallies_23", "domain", "level", "facet2", "facet3"),
    sa.Index("tallies_31", "domain", "level", "facet3", "facet1"),
)

# Trains in order of time, in pages. See timetable.py.
timetable = sa.Table(
    "timetable",
    metadata,
    sa.Column("domain", sa.Text, nullable=False),
    sa.Column("level", sa.Integer, nullable=False),
    sa.Column("latest_first", sa.Boolean, nullable=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in FACET_COLUMNS[:3]),
    *(sa.Column(name, sa.Integer, nullable=False) for name in ("last_key", "page", "remaining")),
    sa.Column("trains", sa.LargeBinary, nullable=False),
    sa.Index(
        "timetable_page", "domain", "level", "latest_first", *FACET_COLUMNS[:3], "last_key", "page"
    ),
)
