"""Create the catalogue and the ledger."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_FACTS = (
    "name", "food", "area", "pricerange", "address", "phone", "postcode", "capacity", "sitting",
    "opens", "closes", "type", "stars", "parking", "internet", "price", "openhours", "code",
    "departure", "destination", "day", "leave", "arrive", "duration", "car", "department",
)  # fmt: skip
_FACETS = ("facet1", "facet2", "facet3", "facet4", "facet5", "facet6")


def upgrade() -> None:
    _create_catalogue()
    _create_ledger()


def _create_catalogue() -> None:
    catalogue = op.create_table(
        "catalogue",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Text, nullable=False),
    )
    op.bulk_insert(catalogue, [{"id": 1, "revision": ""}])

    op.create_table(
        "venues",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("domain", sa.Text, nullable=False),
        sa.Column("retired", sa.Boolean, nullable=False),
        sa.Column("sample", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Text) for name in _FACTS),
        sa.Column("label", sa.Text, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in _FACETS),
        sa.Column("leave_minute", sa.Integer),
        sa.Column("arrive_minute", sa.Integer),
    )
    timed = ("domain", "retired", "leave_minute", "arrive_minute")
    op.create_index("venues_label", "venues", ["label", "domain", "retired"])
    op.create_index("venues_123", "venues", ["facet1", "facet2", "facet3", *timed])
    op.create_index("venues_23", "venues", ["facet2", "facet3", *timed])
    op.create_index("venues_31", "venues", ["facet3", "facet1", *timed])
    op.create_index("venues_leave", "venues", [*timed])
    op.create_index(
        "venues_arrive", "venues", ["domain", "retired", "arrive_minute", "leave_minute"]
    )

    op.create_table(
        "tallies",
        sa.Column("domain", sa.Text, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in _FACETS),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("first_rank", sa.BigInteger, nullable=False),
        sa.Column("first_ranks", sa.Text, nullable=False),
    )
    op.create_index("tallies_123", "tallies", ["domain", "level", "facet1", "facet2", "facet3"])
    op.create_index("tallies_23", "tallies", ["domain", "level", "facet2", "facet3"])
    op.create_index("tallies_31", "tallies", ["domain", "level", "facet3", "facet1"])

    op.create_table(
        "timetable",
        sa.Column("domain", sa.Text, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("latest_first", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in _FACETS[:3]),
        sa.Column("last_key", sa.Integer, nullable=False),
        sa.Column("page", sa.Integer, nullable=False),
        sa.Column("remaining", sa.Integer, nullable=False),
        sa.Column("trains", sa.LargeBinary, nullable=False),
    )
    group = ("domain", "level", "latest_first", *_FACETS[:3])
    op.create_index("timetable_page", "timetable", [*group, "last_key", "page"])


def _create_ledger() -> None:
    op.create_table(
        "bookings",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("reference", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("conversation", sa.Text, nullable=False),
        sa.Column("domain", sa.Text, nullable=False),
        sa.Column("venue_id", sa.Integer, sa.ForeignKey("venues.id"), nullable=False),
        sa.Column("venue", sa.Text, nullable=False),
        sa.Column("date", sa.Date, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("people", sa.Integer, nullable=False),
        sa.Column("starts", sa.BigInteger, nullable=False),
        sa.Column("ends", sa.BigInteger, nullable=False),
        sa.Column("customer_name", sa.Text),
        sa.Column("customer_phone", sa.Text),
        sa.Column("customer_email", sa.Text),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
    op.create_index("bookings_reference", "bookings", ["reference"], unique=True)
    op.create_index("bookings_conversation", "bookings", ["conversation"])
    op.create_index("bookings_held", "bookings", ["venue_id", "ends"])
    op.create_index("bookings_updated", "bookings", ["updated_at", "id"])

    op.create_table(
        "requests",
        sa.Column("conversation", sa.Text, primary_key=True),
        sa.Column("request", sa.Text, primary_key=True),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("booking_id", sa.Integer, sa.ForeignKey("bookings.id"), nullable=False),
    )
