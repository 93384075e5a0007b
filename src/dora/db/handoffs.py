"""Requests for a person and messages for staff: one open at a time for each conversation."""

import datetime as dt

import sqlalchemy as sa

from dora.db import events
from dora.db.booking_rows import Row, contact_columns, first, request_key, rows, storable
from dora.db.handoff_rows import Handoff, to_handoff
from dora.db.tables import ledger as tables
from dora.db.tables.ledger import handoffs
from dora.db.venue_rows import is_id
from dora.dialogue.bookings import Customer, Origin

__all__ = ["Handoff", "close", "leave", "still_open"]

_LONGEST = 8000  # characters; past it the oldest words go, and the earlier events still hold them

_OPEN = sa.select(handoffs).where(handoffs.c.closed_at.is_(None))
_LOCK_OPEN = _OPEN.where(handoffs.c.conversation == sa.bindparam("conversation")).with_for_update(
    key_share=True
)
_EARLIER_TRY = sa.select(tables.events.c.id).where(
    tables.events.c.conversation == sa.bindparam("conversation"),
    tables.events.c.request == sa.bindparam("request"),
    tables.events.c.handoff_id.is_not(None),
)


def leave(
    connection: sa.Connection,
    origin: Origin,
    *,
    kind: str,
    message: str,
    customer: Customer | None,
    reference: str | None,
) -> None:
    """Staff hear of it again only if it has something new."""
    key = request_key(origin)
    row = first(connection, _LOCK_OPEN, {"conversation": key["conversation"]})
    if connection.scalar(_EARLIER_TRY, key) is not None:
        return
    given = contact_columns(customer) | ({"reference": storable(reference)} if reference else {})
    given |= _merged(row or {"kind": kind, "message": ""}, kind, storable(message).strip())
    now = dt.datetime.now(dt.UTC)
    statement: sa.Insert | sa.Update
    if row is None:
        statement = handoffs.insert().values(conversation=key["conversation"], created_at=now)
    elif given.items() <= row.items():
        return
    else:
        statement = handoffs.update().where(handoffs.c.id == row["id"])
    columns = given | {"version": row["version"] + 1 if row else 1, "updated_at": now}
    (written,) = rows(connection, statement.values(columns).returning(handoffs))
    events.append(connection, "handoff.requested", written, origin)


def still_open(connection: sa.Connection, *, limit: int) -> tuple[Handoff, ...]:
    return tuple(map(to_handoff, rows(connection, _OPEN.order_by(handoffs.c.id).limit(limit))))


def close(connection: sa.Connection, number: int) -> Handoff | None:
    if not is_id(number):
        return None
    now = sa.literal(dt.datetime.now(dt.UTC), handoffs.c.closed_at.type)
    statement = handoffs.update().where(handoffs.c.id == number).returning(handoffs)
    row = first(connection, statement.values(closed_at=sa.func.coalesce(handoffs.c.closed_at, now)))
    return to_handoff(row) if row else None


def _merged(row: Row, kind: str, message: str) -> dict[str, str]:
    """Once someone has asked for a person, a later message does not take that back."""
    said = row["message"]
    if message and f"\n{message}\n" not in f"\n{said}\n":
        said = f"{said}\n{message}".strip()[-_LONGEST:]
    return {"kind": "person" if "person" in (kind, row["kind"]) else kind, "message": said}
