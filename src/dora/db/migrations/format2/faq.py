"""Format 0002 of `tables/faq.py`."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "faq",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("venue_id", sa.Integer, sa.ForeignKey("venues.id")),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("sample", sa.Boolean, nullable=False),
        sa.Column("gist", sa.Text, nullable=False),
        sa.Column("linker", sa.Text, nullable=False),
        sa.Column("vector", sa.LargeBinary, nullable=False),
    )
    op.create_index("faq_venue", "faq", ["venue_id"])
    op.create_index("faq_linker", "faq", ["linker"])
    edition = op.create_table(
        "faq_edition",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Text, nullable=False),
    )
    op.bulk_insert(edition, [{"id": 1, "revision": ""}])
