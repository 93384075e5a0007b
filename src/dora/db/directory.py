"""Finding a domain's rows by a few typed letters, for staff."""

import re

import sqlalchemy as sa

from dora.db.store import Store
from dora.db.tables.catalogue import venues
from dora.db.venue_rows import twin

_WORD = re.compile(r"\w+(?::\d+)?")
_MOST_WORDS = 8


def find_venues(store: Store, domain: str, text: str, *, limit: int) -> tuple[list[int], int]:
    """The numbers of the first rows that match, and how many do.

    Those whose name holds the text; or, if there are none, those with every word in some fact.
    """

    def matching(*conditions: sa.ColumnElement[bool]) -> tuple[list[int], int]:
        wanted = (venues.c.domain == domain, venues.c.retired == sa.false(), *conditions)
        first = sa.select(venues.c.id).where(*wanted).order_by(venues.c.label, venues.c.id)
        count = sa.select(sa.func.count()).where(*wanted)
        return store.read(lambda c: (list(c.scalars(first.limit(limit))), c.scalar(count) or 0))

    named = matching(venues.c.label.contains(twin(text), autoescape=True))
    words = _WORD.findall(text)[:_MOST_WORDS]
    if named[0] or not words:
        return named
    # In a value of the JSON, and not in a key.
    return matching(*(venues.c.facts.regexp_match(f'(?i)": ?"[^"]*{word}') for word in words))
