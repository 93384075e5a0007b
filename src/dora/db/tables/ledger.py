"""The bookings, their versions, and requests for a person."""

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
    # The seats held, and for which minutes. See dialogue/desk/holds.py.
    sa.Column("people", sa.Integer, nullable=False),
    sa.Column("starts", sa.BigInteger, nullable=False),
    sa.Column("ends", sa.BigInteger, nullable=False),
    sa.Column("customer_name", sa.Text),
    sa.Column("customer_phone", sa.Text),
    sa.Column("customer_email", sa.Text),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("updated_at", Moment, nullable=False),
    sa.Column("rooms", sa.Integer),
    sa.Column("resource", sa.Text),
    sa.Column("version", sa.Integer, nullable=False, server_default="1"),
    sa.Column("by_staff", sa.Boolean, nullable=False, server_default=sa.false()),
    # Derived, for finding it: see booking_rows.py.
    sa.Column("length", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("phone_key", sa.Text),
    sa.Column("search_text", sa.Text, nullable=False, server_default=""),
    sa.Index("bookings_reference", "reference", unique=True),
    sa.Index("bookings_conversation", "conversation"),
    sa.Index("bookings_held", "venue_id", "ends"),
    sa.Index("bookings_updated", "updated_at", "id"),
    sa.Index("bookings_resource", "resource", "ends"),
    sa.Index("bookings_starts", "starts", "ends"),
    sa.Index("bookings_length", "length"),
    sa.Index("bookings_phone", "phone_key"),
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

_OPEN = sa.text("closed_at IS NULL")

handoffs = sa.Table(
    "handoffs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("conversation", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("message", sa.Text, nullable=False),
    sa.Column("reference", sa.Text),
    sa.Column("customer_name", sa.Text),
    sa.Column("customer_phone", sa.Text),
    sa.Column("customer_email", sa.Text),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("updated_at", Moment, nullable=False),
    sa.Column("closed_at", Moment),
    sa.Index(
        "handoffs_open", "conversation", unique=True, sqlite_where=_OPEN, postgresql_where=_OPEN
    ),
)

# Each version of a booking or a handoff, written in its transaction. See events.py.
events = sa.Table(
    "events",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("uid", sa.Text, nullable=False),
    sa.Column("type", sa.Text, nullable=False),
    sa.Column("booking_id", sa.Integer, sa.ForeignKey("bookings.id")),
    sa.Column("handoff_id", sa.Integer, sa.ForeignKey("handoffs.id")),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("author", sa.Text, nullable=False),  # customer, staff or upgrade
    sa.Column("conversation", sa.Text, nullable=False),  # "" for staff
    sa.Column("request", sa.Text),
    sa.Column("snapshot", sa.JSON, nullable=False),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("pending", sa.Boolean, nullable=False),  # not yet taken for a webhook
    sa.Index("events_uid", "uid", unique=True),
    sa.Index("events_version", "booking_id", "version", unique=True),
    sa.Index("events_conversation", "conversation", "id"),
    sa.Index("events_pending", "pending", "id"),
)
