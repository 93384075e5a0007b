"""The venues, and the columns that imports have kept."""

import sqlalchemy as sa

from dora.db.tables.base import metadata

# One row. Every import writes a new revision, which tells the replicas to read the venues again.
catalogue = sa.Table(
    "catalogue",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("revision", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False, server_default="0"),  # venues not retired
)

# A venue is never deleted, only retired, because bookings and sessions point at it.
venues = sa.Table(
    "venues",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("domain", sa.Text, nullable=False),
    sa.Column("retired", sa.Boolean, nullable=False),
    sa.Column("sample", sa.Boolean, nullable=False),
    sa.Column("code", sa.Text),  # the operator's own id
    sa.Column("label", sa.Text, nullable=False),  # the fact that names it, folded
    # A JSON object of cells, in the operator's words. The schema says how each is read.
    sa.Column("facts", sa.Text, nullable=False, server_default="{}"),
    sa.Index("venues_label", "label", "domain", "retired"),
    sa.Index("venues_code", "code"),
    sa.Index("venues_listed", "domain", "retired", "id"),
)

kept_fields = sa.Table(
    "kept_fields",
    metadata,
    sa.Column("domain", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("noun", sa.Text, nullable=False),
    sa.Column("sample", sa.Boolean, nullable=False),
)
