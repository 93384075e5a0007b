"""Format 0002 of `tables/ledger.py`: versions, resources and handoffs."""

import uuid
from typing import Any

import sqlalchemy as sa
from alembic import op

from dora.db.booking_rows import derived

_PAGE = 2000
_KEPT = (
    *("reference", "status", "domain", "venue_id", "venue", "details", "people", "starts", "ends"),
    *("customer_name", "customer_phone", "customer_email"),
)


def upgrade() -> None:
    for column in (
        sa.Column("rooms", sa.Integer),
        sa.Column("resource", sa.Text),
        sa.Column("version", sa.Integer, nullable=False, server_default="1"),
        sa.Column("by_staff", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("length", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("phone_key", sa.Text),
        sa.Column("search_text", sa.Text, nullable=False, server_default=""),
    ):
        op.add_column("bookings", column)
    _create_handoffs()
    _give_first_versions(_create_events())
    op.create_index("bookings_resource", "bookings", ["resource", "ends"])
    op.create_index("bookings_starts", "bookings", ["starts", "ends"])
    op.create_index("bookings_length", "bookings", ["length"])
    op.create_index("bookings_phone", "bookings", ["phone_key"])


def _create_handoffs() -> None:
    op.create_table(
        "handoffs",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("conversation", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("message", sa.Text, nullable=False),
        sa.Column("reference", sa.Text),
        sa.Column("customer_name", sa.Text),
        sa.Column("customer_phone", sa.Text),
        sa.Column("customer_email", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Column("closed_at", sa.DateTime),
    )
    is_open = sa.text("closed_at IS NULL")
    op.create_index(
        "handoffs_open",
        "handoffs",
        ["conversation"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )


def _create_events() -> sa.Table:
    events = op.create_table(
        "events",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("uid", sa.Text, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("booking_id", sa.Integer, sa.ForeignKey("bookings.id")),
        sa.Column("handoff_id", sa.Integer, sa.ForeignKey("handoffs.id")),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("conversation", sa.Text, nullable=False),
        sa.Column("request", sa.Text),
        sa.Column("snapshot", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("pending", sa.Boolean, nullable=False),
    )
    op.create_index("events_uid", "events", ["uid"], unique=True)
    op.create_index("events_version", "events", ["booking_id", "version"], unique=True)
    op.create_index("events_conversation", "events", ["conversation", "id"])
    op.create_index("events_pending", "events", ["pending", "id"])
    return events


def _give_first_versions(events: sa.Table) -> None:
    """In the order of their last change, so that a conversation's latest write stays its latest."""
    connection = op.get_bind()
    bookings = sa.Table("bookings", sa.MetaData(), autoload_with=connection, resolve_fks=False)
    in_order = sa.select(bookings).order_by(bookings.c.updated_at, bookings.c.id)
    numbers = connection.scalars(in_order.with_only_columns(bookings.c.id)).all()
    update = bookings.update().where(bookings.c.id == sa.bindparam("number"))
    for first in range(0, len(numbers), _PAGE):
        page = in_order.where(bookings.c.id.in_(numbers[first : first + _PAGE]))
        rows = [row._asdict() for row in connection.execute(page)]
        connection.execute(update, [{"number": row["id"], **derived(row)} for row in rows])
        connection.execute(events.insert(), [_first_version(row) for row in rows])


def _first_version(row: dict[str, Any]) -> dict[str, Any]:
    """Only `booking.created` can be undone without an earlier version, and none was kept."""
    happened = "created" if row["updated_at"] == row["created_at"] else "changed"
    return {
        "uid": f"msg_{uuid.uuid4().hex}",
        "type": f"booking.{'cancelled' if row['status'] == 'cancelled' else happened}",
        "booking_id": row["id"],
        "version": 1,
        "author": "upgrade",
        "conversation": row["conversation"],
        "snapshot": {
            **{name: row[name] for name in _KEPT},
            "rooms": None,
            "resource": None,
            "date": row["date"].isoformat(),
            "created_at": f"{row['created_at'].isoformat()}+00:00",
        },
        "created_at": row["updated_at"],
        "pending": False,
    }
