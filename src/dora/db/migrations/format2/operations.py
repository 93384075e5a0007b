"""Format 0002 of `tables/operations.py`."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "transcripts",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("conversation", sa.Text, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("reply", sa.Text, nullable=False),
        sa.Column("question", sa.Text),
        sa.Column("venue", sa.Text),
        sa.Column("troubles", sa.Text),
        sa.Column("actions", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_index("transcripts_turn", "transcripts", ["conversation", "turn"], unique=True)
    op.create_index("transcripts_created", "transcripts", ["created_at"])
    op.create_index("transcripts_expires", "transcripts", ["expires_at"])
    troubled = sa.text("troubles IS NOT NULL")
    op.create_index(
        "transcripts_troubled",
        "transcripts",
        ["created_at"],
        sqlite_where=troubled,
        postgresql_where=troubled,
    )
    op.create_table(
        "deliveries",
        sa.Column("event_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("cause", sa.Text),
        sa.Column("given_up", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.Column("claimed_until", sa.DateTime, nullable=False),
    )
    op.create_index("deliveries_subject", "deliveries", ["subject", "event_id"])
    op.create_index("deliveries_due", "deliveries", ["given_up", "due_at"])
