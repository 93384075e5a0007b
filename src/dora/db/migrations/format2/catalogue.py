"""A venue's facts move from a column each into one JSON object. Ids stay as they are."""

import json

import sqlalchemy as sa
from alembic import op

_FACTS = (
    "name", "food", "type", "area", "pricerange", "stars", "parking", "internet", "price",
    "openhours", "departure", "destination", "day", "leave", "arrive", "duration", "car",
    "department", "address", "phone", "postcode", "capacity", "sitting", "opens", "closes",
)  # fmt: skip
_DERIVED = (*(f"facet{number}" for number in range(1, 7)), "leave_minute", "arrive_minute")
_BATCH = 2000


def upgrade() -> None:
    op.drop_table("tallies")
    op.drop_table("timetable")
    for index in ("123", "23", "31", "leave", "arrive"):
        op.drop_index(f"venues_{index}", "venues")

    op.add_column("venues", sa.Column("facts", sa.Text, nullable=False, server_default="{}"))
    _gather_facts(op.get_bind())
    for column in (*_FACTS, *_DERIVED):
        op.drop_column("venues", column)
    op.create_index("venues_code", "venues", ["code"])
    op.create_index("venues_listed", "venues", ["domain", "retired", "id"])

    op.add_column("catalogue", sa.Column("size", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE catalogue SET size = (SELECT count(*) FROM venues WHERE NOT retired)")
    op.create_table(
        "kept_fields",
        sa.Column("domain", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("noun", sa.Text, nullable=False),
        sa.Column("sample", sa.Boolean, nullable=False),
    )


def _gather_facts(connection: sa.Connection) -> None:
    venues = sa.table("venues", *map(sa.column, ("id", "facts", "code", *_FACTS)))
    batch = sa.select(venues.c.id, *venues.c[(*_FACTS, "code")]).order_by(venues.c.id).limit(_BATCH)
    update = venues.update().where(venues.c.id == sa.bindparam("venue"))
    last = 0
    while rows := connection.execute(batch.where(venues.c.id > last)).all():
        changes = []
        for number, *cells in rows:
            pairs = zip((*_FACTS, "id"), cells, strict=True)
            facts = {name: cell for name, cell in pairs if cell is not None}
            changes.append({"venue": number, "facts": json.dumps(facts, ensure_ascii=False)})
        connection.execute(update, changes)
        last = rows[-1].id
