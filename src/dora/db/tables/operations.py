"""What the service keeps for its own running."""

import sqlalchemy as sa

from dora.db.tables.base import Moment, metadata

# Turns that are kept for review, under the ledger's conversation id and never the session's.
transcripts = sa.Table(
    "transcripts",
    metadata,
    sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("conversation", sa.Text, nullable=False),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("reply", sa.Text, nullable=False),
    sa.Column("question", sa.Text),  # what it asked in vain, until staff answer it
    sa.Column("venue", sa.Text),  # the one in focus
    sa.Column("troubles", sa.Text),  # with spaces between them; null if all went well
    sa.Column("actions", sa.Text, nullable=False),  # their keys, with spaces between them
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("expires_at", Moment, nullable=False),
    sa.Index("transcripts_turn", "conversation", "turn", unique=True),
    sa.Index("transcripts_created", "created_at"),
    sa.Index("transcripts_expires", "expires_at"),
    sa.Index(
        "transcripts_troubled",
        "created_at",
        sqlite_where=sa.text("troubles IS NOT NULL"),
        postgresql_where=sa.text("troubles IS NOT NULL"),
    ),
)

# Events that the webhook's receiver has yet to accept. The words stay in the events table.
deliveries = sa.Table(
    "deliveries",
    metadata,
    sa.Column("event_id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("subject", sa.Text, nullable=False),  # whose events go in order
    sa.Column("attempts", sa.Integer, nullable=False),  # those that failed
    sa.Column("cause", sa.Text),  # of the last failure
    sa.Column("given_up", sa.Boolean, nullable=False),
    sa.Column("due_at", Moment, nullable=False),
    sa.Column("claimed_until", Moment, nullable=False),  # by the replica that is sending it
    sa.Index("deliveries_subject", "subject", "event_id"),
    sa.Index("deliveries_due", "given_up", "due_at"),
)
