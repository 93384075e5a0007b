"""The catalogue that the engine reads: one edition, until the next is ready."""

import sys
import threading
from collections.abc import Mapping
from contextlib import suppress

import sqlalchemy as sa

from dora.db.edition import Edition
from dora.db.prepared import Prepared
from dora.db.store import Store
from dora.db.tables.catalogue import catalogue
from dora.dialogue.lexicon import Lexicon
from dora.dialogue.schema import Schema
from dora.dialogue.venues import Matches, Query, Venue
from dora.errors import StoreUnavailableError

SMALL = 4000
"""Up to this many rows, a turn reads another process's import itself, and so sees it at once."""

# A turn lets go of the interpreter dozens of times, and each time a busy thread would keep it for
# Python's usual 5 ms.
_SHORT_SWITCH = 0.0002  # seconds

_STATUS = Prepared(sa.select(catalogue.c.revision, catalogue.c.size))


class SqlCatalogue:
    """Implements `dialogue.venues.Catalogue`. It notices an import at the next `lexicon()`."""

    def __init__(self, store: Store, schema: Schema) -> None:
        self._store = store
        self._schema = schema
        self._edition: Edition | None = None
        self._building = threading.Lock()
        self._in_conversation = False  # so that an edition needs its lexicon before it serves

    def refresh(self) -> None:
        """Catch up with every import so far. Other threads go on with the old edition meanwhile."""
        if self._edition and self._status()[0] != self._edition.revision:
            with self._building:
                self._catch_up()

    def notice_imports(self) -> None:
        """Like `refresh`, except that a large catalogue is read on another thread."""
        revision, size = self._status()
        if self._edition and revision != self._edition.revision:
            if size <= SMALL:
                self.refresh()
            elif self._building.acquire(blocking=False):
                threading.Thread(target=self._build_aside, name="dora-edition", daemon=True).start()

    def lexicon(self) -> Lexicon:
        self._in_conversation = True
        self.notice_imports()
        return self._current().lexicon

    def schema(self) -> Schema:
        return self._current().schema

    def sizes(self) -> Mapping[str, int]:
        return self._current().sizes

    def search(self, query: Query, *, limit: int = 4) -> Matches:
        return self._current().search(query, limit)

    def venue(self, venue_id: int) -> Venue | None:
        return self._current().venue(venue_id)

    def options(self, query: Query, column: str, *, limit: int = 4) -> tuple[str, ...]:
        return self._current().options(query, column, limit)

    def _current(self) -> Edition:
        if self._edition:
            return self._edition
        with self._building:
            return self._catch_up()

    def _status(self) -> tuple[str, int]:
        return self._store.rows(_STATUS, {})[0]

    def _catch_up(self) -> Edition:
        """The caller holds the lock. An import during the build leaves a revision to notice."""
        revision, _ = self._status()
        if self._edition is None or self._edition.revision != revision:
            edition = Edition(self._store, self._schema, revision)
            if self._in_conversation:
                _ = edition.lexicon
            self._edition = edition
        return self._edition

    def _build_aside(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SHORT_SWITCH)
        try:
            with suppress(StoreUnavailableError):  # the next turn starts it again
                self._catch_up()
        finally:
            sys.setswitchinterval(usual)
            self._building.release()
