"""The bookings."""

import sqlalchemy as sa

from dora.db.tables.base import Moment, metadata

bookings = sa.Table(
    "bookings",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("reference", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("conversation", sa.Text, nullable=False),
    sa.Column("domain", sa.Text, nullable=False),
    sa.Column("venue_id", sa.Integer, sa.ForeignKey("venues.id"), nullable=False),
    sa.Column("venue", sa.Text, nullable=False),  # its name when the booking was made
    sa.Column("date", sa.Date, nullable=False),
    sa.Column("details", sa.JSON, nullable=False),
    # The seats held, and for which minutes. See capacity.py.
    sa.Column("people", sa.Integer, nullable=False),
    sa.Column("starts", sa.BigInteger, nullable=False),
    sa.Column("ends", sa.BigInteger, nullable=False),
    sa.Column("customer_name", sa.Text),
    sa.Column("customer_phone", sa.Text),
    sa.Column("customer_email", sa.Text),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("updated_at", Moment, nullable=False),
    sa.Index("bookings_reference", "reference", unique=True),
    sa.Index("bookings_conversation", "conversation"),
    sa.Index("bookings_held", "venue_id", "ends"),
    sa.Index("bookings_updated", "updated_at", "id"),
)

# What each request wrote. The primary key is what stops a retry from writing again.
requests = sa.Table(
    "requests",
    metadata,
    sa.Column("conversation", sa.Text, primary_key=True),
    sa.Column("request", sa.Text, primary_key=True),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("booking_id", sa.Integer, sa.ForeignKey("bookings.id"), nullable=False),
)
