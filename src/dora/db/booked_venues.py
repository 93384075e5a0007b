"""A venue as the ledger reads it: as it is now, and not as a cache has it."""

import sqlalchemy as sa

from dora.db.tables.catalogue import venues
from dora.db.venue_rows import is_id, to_venue
from dora.dialogue.schema import Schema
from dora.dialogue.venues import Venue

_VENUE = sa.select(venues).where(venues.c.id == sa.bindparam("id"), venues.c.retired == sa.false())
_LOCK_VENUE = _VENUE.with_for_update(key_share=True)


def read_venue(
    connection: sa.Connection, schema: Schema, number: int, *, lock: bool = False
) -> Venue | None:
    """None if it is retired, or if its domain has left the schema."""
    if not is_id(number):
        return None
    row = connection.execute(_LOCK_VENUE if lock else _VENUE, {"id": number}).first()
    return to_venue(row, schema) if row else None
