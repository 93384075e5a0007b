"""The operator's questions and answers."""

import sqlalchemy as sa

from dora.db.tables.base import metadata

faq = sa.Table(
    "faq",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("venue_id", sa.Integer, sa.ForeignKey("venues.id")),  # null for all venues
    sa.Column("question", sa.Text, nullable=False),
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("sample", sa.Boolean, nullable=False),
    sa.Column("gist", sa.Text, nullable=False),  # the words of the question that are embedded
    sa.Column("linker", sa.Text, nullable=False),  # the hash of the vector's encoder, or ""
    sa.Column("vector", sa.LargeBinary, nullable=False),  # int8
    sa.Index("faq_venue", "venue_id"),
    sa.Index("faq_linker", "linker"),
)

# One row. Every change writes a new revision, which tells the replicas to drop their caches.
faq_edition = sa.Table(
    "faq_edition",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("revision", sa.Text, nullable=False),
)
