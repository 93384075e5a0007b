"""Finding a domain's rows by a few typed letters, for staff."""

import sqlalchemy as sa

from dora.db.store import Store
from dora.db.tables.catalogue import venues
from dora.db.venue_rows import twin


def find_venues(store: Store, domain: str, text: str, *, limit: int) -> tuple[list[int], int]:
    """The numbers of the first rows that hold every word, and how many there are in all."""
    named = venues.c.label.contains(twin(text), autoescape=True)
    wanted = (venues.c.domain == domain, venues.c.retired == sa.false(), named)
    first = sa.select(venues.c.id).where(*wanted).order_by(venues.c.label, venues.c.id).limit(limit)
    count = sa.select(sa.func.count()).where(*wanted)
    return store.read(lambda c: (list(c.scalars(first)), c.scalar(count) or 0))
