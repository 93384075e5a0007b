"""All that a process has read of one revision of the catalogue."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

import sqlalchemy as sa

from dora.db import kept
from dora.db.prepared import Prepared
from dora.db.search import Index, Page
from dora.db.store import Store
from dora.db.tables.catalogue import venues
from dora.db.venue_rows import LISTED, is_id, to_venue, venue_of
from dora.dialogue.lexicon import Lexicon
from dora.dialogue.schema import Kind, Schema
from dora.dialogue.venues import Matches, Query, Venue

_PAGE = 1000  # rows in one statement, so that none holds a connection for long
_CACHED = 2048  # searches
_CACHED_ROWS, _CACHED_OPTIONS = 4096, 256
_LARGEST_CACHED = 16  # rows in one of them

_NEXT_PAGE = (
    sa.select(venues.c.id, venues.c.facts)
    .where(venues.c.domain == sa.bindparam("domain"), LISTED, venues.c.id > sa.bindparam("after"))
    .order_by(venues.c.id)
    .limit(_PAGE)
)
_BY_ID = Prepared(
    sa.select(venues.c.domain, venues.c.facts).where(venues.c.id == sa.bindparam("id"), LISTED)
)
_BY_IDS = sa.select(venues).where(venues.c.id.in_(sa.bindparam("ids", expanding=True)))


class _Row(NamedTuple):
    venue: Venue
    stored: str


class Edition:
    """Its indexes pick the rows, and SQL gives their facts."""

    def __init__(self, store: Store, schema: Schema, revision: str) -> None:
        self._store = store
        self.revision = revision
        self.schema = store.read(lambda connection: kept.read_schema(connection, schema))
        self._indexes = {name: Index(d, self._pages(name)) for name, d in self.schema.items()}
        self.sizes = {name: len(index) for name, index in self._indexes.items() if len(index)}
        self._row = lru_cache(_CACHED_ROWS)(self._fetch_one)
        self._every_option = lru_cache(_CACHED_OPTIONS)(self._options_among_all)
        self._plain_search = lru_cache(_CACHED)(self._search_plainly)

    @cached_property
    def lexicon(self) -> Lexicon:
        fields = {
            (domain.name, field.name): field
            for domain in self.schema.values()
            for field in domain.fields.values()
            if field.kind is Kind.TERM and not field.internal
        }
        return Lexicon(
            {(domain, name): self._indexes[domain].columns[name].terms for domain, name in fields},
            synonyms={slot: field.synonyms for slot, field in fields.items() if field.synonyms},
        )

    def search(self, query: Query, limit: int) -> Matches:
        """Most searches have only equalities, and were made a moment ago."""
        narrowed = query.excluded or query.skip or query.any_of or query.bounds
        if narrowed or query.open_at or query.ranked_by or limit > _LARGEST_CACHED:
            return self._search(query, limit)
        return self._plain_search(query.domain, tuple(query.constraints.items()), limit)

    def _search_plainly(
        self, domain: str, constraints: tuple[tuple[str, str], ...], limit: int
    ) -> Matches:
        return self._search(Query(domain, dict(constraints)), limit)

    def _search(self, query: Query, limit: int) -> Matches:
        if query.domain not in self._indexes:
            return Matches(0, ())
        index = self._indexes[query.domain]
        count, ids = index.search(query, limit)
        rows = self._cached_fetch(ids) if len(ids) <= _LARGEST_CACHED else self._fetch(ids)
        if len(rows) < len(ids) or not all(index.is_current(n, r.stored) for n, r in rows.items()):
            # A later import has changed them. A row is shown only if it still matches.
            page = [(number, rows[number].stored) for number in sorted(rows)]
            still, shown = Index(index.domain, [page]).search(query, limit)
            count, ids = count - len(ids) + still, shown
        return Matches(count, tuple(rows[number].venue for number in ids))

    def options(self, query: Query, field: str, limit: int) -> tuple[str, ...]:
        if not (index := self._indexes.get(query.domain)):
            return ()
        if query == Query(query.domain):
            return self._every_option(query.domain, field, limit)
        return index.options(query, field, limit)

    def _options_among_all(self, domain: str, field: str, limit: int) -> tuple[str, ...]:
        return self._indexes[domain].options(Query(domain), field, limit)

    def venue(self, number: int) -> Venue | None:
        row = self._row(number) if is_id(number) else None
        return row.venue if row else None

    def _pages(self, domain: str) -> Iterator[Page]:
        page = self._page(domain, 0)
        yield page
        while len(page) == _PAGE:
            yield (page := self._page(domain, page[-1][0]))

    def _page(self, domain: str, after: int) -> Page:
        wanted = {"domain": domain, "after": after}
        return self._store.read(
            lambda c: [(n, facts) for n, facts in c.execute(_NEXT_PAGE, wanted)]
        )

    def _cached_fetch(self, ids: tuple[int, ...]) -> Mapping[int, _Row]:
        return {number: row for number in ids if (row := self._row(number))}

    def _fetch_one(self, number: int) -> _Row | None:
        for domain, facts in self._store.rows(_BY_ID, {"id": number}):
            if venue := venue_of(number, domain, facts, self.schema):
                return _Row(venue, facts)
        return None

    def _fetch(self, ids: tuple[int, ...]) -> Mapping[int, _Row]:
        def select(connection: sa.Connection) -> dict[int, _Row]:
            return {
                row.id: _Row(venue, row.facts)
                for start in range(0, len(ids), _PAGE)
                for row in connection.execute(_BY_IDS, {"ids": ids[start : start + _PAGE]})
                if not row.retired and (venue := to_venue(row, self.schema))
            }

        return self._store.read(select) if ids else {}
