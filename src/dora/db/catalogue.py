"""The catalogue that the engine reads, with caches that last as long as its revision."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

import sqlalchemy as sa

from dora.db import search
from dora.db.filters import Filter, is_id, to_filter
from dora.db.prepared import Prepared
from dora.db.store import Store
from dora.db.tables.catalogue import catalogue, tallies, venues
from dora.db.venue_rows import to_venue
from dora.dialogue.lexicon import Lexicon
from dora.dialogue.schema import DOMAINS, SLOTS, Kind, Schema, Slot
from dora.dialogue.venues import Matches, Query, Venue

_CACHED = 2048  # answers of each kind
_LARGEST_CACHED = 16  # venues or values in one answer
_TERMS_PATIENCE = 15.0  # seconds; listing every name of a large catalogue outlasts a turn's wait

_REVISION = Prepared(sa.select(catalogue.c.revision))
_LISTED = venues.c.retired == sa.false()
_VENUE = sa.select(venues).where(venues.c.id == sa.bindparam("id"), _LISTED)
_SIZE = sa.select(sa.func.sum(tallies.c.size)).where(
    tallies.c.domain == sa.bindparam("domain"), tallies.c.level == 0
)


class SqlCatalogue:
    """Implements `dialogue.venues.Catalogue`. It notices an import at the next `lexicon()`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._edition = _Edition(store, revision=None)

    def refresh(self) -> None:
        """Drop the caches if anybody has imported since they were filled."""
        revision = self._store.read(lambda connection: _REVISION.rows(connection, {}))[0][0]
        if revision != self._edition.revision:
            self._edition = _Edition(self._store, revision=revision)

    def lexicon(self) -> Lexicon:
        self.refresh()
        return self._edition.lexicon

    def schema(self) -> Schema:
        return DOMAINS

    def sizes(self) -> Mapping[str, int]:
        return self._edition.sizes

    def search(self, query: Query, *, limit: int = 4) -> Matches:
        wanted = to_filter(query)
        if wanted is None:
            return Matches(0, ())
        edition = self._edition
        return (edition.cached_search if limit <= _LARGEST_CACHED else edition.search)(
            wanted, limit
        )

    def venue(self, venue_id: int) -> Venue | None:
        return self._edition.cached_venue(venue_id) if is_id(venue_id) else None

    def options(self, query: Query, column: str, *, limit: int = 4) -> tuple[str, ...]:
        wanted = to_filter(query)
        if wanted is None:
            return ()
        edition = self._edition
        find = edition.cached_options if limit <= _LARGEST_CACHED else edition.options
        return find(wanted, column, limit)


class _Edition:
    """What has been read of one revision."""

    def __init__(self, store: Store, *, revision: str | None) -> None:
        self._store = store
        self.revision = revision
        self.cached_search = lru_cache(_CACHED)(self.search)
        self.cached_options = lru_cache(_CACHED)(self.options)
        self.cached_venue = lru_cache(_CACHED)(self.venue)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self._store.read(_terms, patience=_TERMS_PATIENCE))

    @cached_property
    def sizes(self) -> Mapping[str, int]:
        sizes = self._store.read(lambda c: {d: c.scalar(_SIZE, {"domain": d}) for d in DOMAINS})
        return {domain: size for domain, size in sizes.items() if size}

    def search(self, wanted: Filter, limit: int) -> Matches:
        return self._store.read(lambda connection: search.search(connection, wanted, limit))

    def options(self, wanted: Filter, column: str, limit: int) -> tuple[str, ...]:
        return self._store.read(lambda c: search.options(c, wanted, column, limit))

    def venue(self, venue_id: int) -> Venue | None:
        row = self._store.read(lambda c: c.execute(_VENUE, {"id": venue_id}).first())
        return to_venue(row) if row else None


def _terms(connection: sa.Connection) -> dict[Slot, tuple[str, ...]]:
    return {
        (domain, slot): tuple(
            connection.scalars(
                sa.select(venues.c[slot])
                .where(venues.c.domain == domain, _LISTED, venues.c[slot].is_not(None))
                .group_by(venues.c[slot])
                .order_by(sa.func.min(venues.c.id))
            )
        )
        for domain, slot in SLOTS
        if DOMAINS[domain].slots[slot] == Kind.TERM
    }
