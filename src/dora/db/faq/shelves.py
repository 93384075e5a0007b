"""Finds the entries nearest to a question, from caches that last as long as the FAQ's revision."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import sqlalchemy as sa

from dora.db.store import Store
from dora.db.tables.faq import faq
from dora.dialogue.faq import EmbeddedEntry, Encoder, FaqEntry, Vectors, pack, unit

_SMALL = 64  # a shelf of so many entries goes to the linker whole, which remembers them
_SHORTLIST = 16  # entries from a larger one
_CACHED = 32  # venues' shelves, and shortlists
_BLOCK = 256  # rows that are widened to floats at a time
_PATIENCE = 15.0  # seconds; reading a large shelf may outlast a turn's usual wait

ENTRY = (faq.c.id, faq.c.question, faq.c.answer, faq.c.venue_id)


class _Shelf:
    """The vectors of the entries for all venues, or of those for one, kept in int8."""

    def __init__(self, rows: Sequence[sa.Row[*tuple[Any, ...]]], linker: str) -> None:
        ready = [row for row in rows if row.linker == linker]
        # Stored by a process that had no encoder, or another one. They are embedded when read.
        self._waiting = [row.id for row in rows if row.linker != linker][-_SMALL:]
        self._ids = np.array([row.id for row in ready], np.int64)
        self._packed = np.frombuffer(b"".join(row.vector for row in ready), np.int8)

    def nearest(self, vector: Vectors) -> tuple[int, ...]:
        ids = self._ids
        if len(ids) > _SMALL:
            scores = np.concatenate([block @ vector for block in self._blocks()]) / self._lengths
            ids = ids[np.argpartition(-scores, _SHORTLIST)[:_SHORTLIST]]
        return tuple(sorted([*ids.tolist(), *self._waiting]))

    @cached_property
    def _lengths(self) -> Vectors:
        return np.concatenate([np.linalg.norm(block, axis=1) for block in self._blocks()])

    def _blocks(self) -> Iterator[Vectors]:
        rows = self._packed.reshape(len(self._ids), -1)
        for start in range(0, len(rows), _BLOCK):
            yield rows[start : start + _BLOCK].astype(np.float32)


class Edition:
    """What has been read of one revision, for one encoder."""

    def __init__(self, store: Store, revision: str, encoder: Encoder) -> None:
        self._store = store
        self._encoder = encoder
        self.key = (revision, encoder.hash)
        self._shelf = lru_cache(_CACHED)(self._read_shelf)
        self._entries = lru_cache(_CACHED)(self._read_entries)

    def nearest(self, vector: Vectors, venue_id: int | None) -> Sequence[EmbeddedEntry]:
        shortlists = [self._shelf(each).nearest(vector) for each in dict.fromkeys((venue_id, None))]
        found = [each for ids in shortlists if ids for each in self._entries(ids)]
        # Since the shelf was read, SQLite may have given a deleted entry's id to another.
        return [each for each in found if each.entry.venue_id in (venue_id, None)]

    def _read_shelf(self, venue_id: int | None) -> _Shelf:
        query = sa.select(faq.c.id, faq.c.linker, faq.c.vector).where(faq.c.venue_id == venue_id)
        rows = self._store.read(lambda c: c.execute(query).all(), patience=_PATIENCE)
        return _Shelf(rows, self._encoder.hash)

    def _read_entries(self, ids: tuple[int, ...]) -> Sequence[EmbeddedEntry]:
        query = sa.select(*ENTRY, faq.c.gist, faq.c.linker, faq.c.vector).where(faq.c.id.in_(ids))
        rows = self._store.read(lambda c: c.execute(query.order_by(faq.c.id)).all())
        return [EmbeddedEntry(FaqEntry(*row[:4]), row.gist, self._vector(row)) for row in rows]

    def _vector(self, row: sa.Row[*tuple[Any, ...]]) -> Vectors:
        if row.linker == self._encoder.hash:
            return unit(np.frombuffer(row.vector, np.int8))
        return unit(pack(self._encoder.embed([row.gist])[0]))
