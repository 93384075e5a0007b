"""The FAQ as the import, the staff page and the linker see it."""

from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from dora.db.faq import writing
from dora.db.faq.rows import FaqReport, FaqRow, PreparedFaq, VenueFinder, checked
from dora.db.faq.shelves import ENTRY, Edition
from dora.db.prepared import Prepared
from dora.db.store import LONG_PATIENCE, Store
from dora.db.tables.faq import faq, faq_edition
from dora.dialogue.faq import EmbeddedEntry, Encoder, FaqEntry, Vectors, gist, pack

_REVISION = Prepared(sa.select(faq_edition.c.revision))


class FaqStore:
    """Implements `dialogue.faq.Faq`. Without an encoder it stores entries with no vectors."""

    def __init__(self, store: Store, encoder: Encoder | None = None) -> None:
        self._store = store
        self._encoder = encoder
        self._linker = encoder.hash if encoder else ""
        self._edition: Edition | None = None

    def nearest(
        self, vector: Vectors, venue_id: int | None, encoder: Encoder
    ) -> Sequence[EmbeddedEntry]:
        revision = self._store.rows(_REVISION, {})[0][0]
        edition = self._edition
        if edition is None or edition.key != (revision, encoder.hash):
            edition = self._edition = Edition(self._store, revision, encoder)
        return edition.nearest(vector, venue_id)

    def entries(self) -> list[FaqEntry]:
        query = sa.select(*ENTRY).order_by(faq.c.id)
        return [FaqEntry(*row) for row in self._store.read(lambda c: c.execute(query).all())]

    def add(self, question: str, answer: str, venue: str | int | None = None) -> FaqEntry:
        """Add an entry, or change its answer. `venue` is a name, an id or `Venue.id`."""
        prepared = self.prepare([FaqRow(question, answer, venue)])
        [row] = prepared.rows

        def work(connection: sa.Connection) -> FaqEntry:
            self.write(connection, prepared)
            found = VenueFinder(connection).find(row)[0]
            query = sa.select(*ENTRY).where(
                faq.c.venue_id == (found.id if found else None), faq.c.question == row.question
            )
            return FaqEntry(*connection.execute(query).one())

        entry = self._store.maintain(work)
        self.embed_missing()
        return entry

    def remove(self, entry_id: int) -> bool:
        return bool(self._store.maintain(lambda c: writing.delete(c, faq.c.id == entry_id)))

    def load(self, rows: Iterable[FaqRow], *, replace: bool = False) -> FaqReport:
        """Import entries, all or nothing. `replace` removes all the others."""
        prepared = self.prepare(rows)
        report = self._store.maintain(lambda c: self.write(c, prepared, replace=replace))
        self.embed_missing()
        return report

    def prepare(self, rows: Iterable[FaqRow]) -> PreparedFaq:
        """The slow half of an import, which holds no lock: check the rows and embed them."""
        kept = checked(rows)
        gists = (gist(r.question, r.venue if isinstance(r.venue, str) else None) for r in kept)
        return PreparedFaq(kept, self._vectors(gists))

    def write(
        self,
        connection: sa.Connection,
        prepared: PreparedFaq,
        *,
        replace: bool = False,
        sample: bool = False,
    ) -> FaqReport:
        """The quick half, in the caller's transaction. Call `embed_missing` after it commits."""
        return writing.write(connection, prepared, self._linker, replace=replace, sample=sample)

    def remove_sample(self, connection: sa.Connection) -> None:
        writing.delete(connection, faq.c.sample == sa.true())

    def embed_missing(self) -> None:
        """Give this encoder's vector to each entry that has another's, or none."""
        if self._encoder is None:
            return
        other = sa.or_(faq.c.linker < self._linker, faq.c.linker > self._linker)  # by the index
        query = sa.select(faq.c.id, faq.c.gist).where(other)
        if rows := self._store.read(lambda c: c.execute(query).all(), patience=LONG_PATIENCE):
            vectors = self._vectors(row.gist for row in rows)
            self._store.maintain(lambda c: writing.store_vectors(c, rows, vectors, self._linker))

    def _vectors(self, gists: Iterable[str]) -> dict[str, bytes]:
        """Each distinct question is embedded once, and not again by a later import."""
        if self._encoder is None:
            return {}
        wanted = set(gists)
        query = sa.select(faq.c.gist, faq.c.vector).where(faq.c.linker == self._linker)
        if len(wanted) == 1:
            query = query.where(faq.c.gist.in_(wanted))
        stored = self._store.read(lambda c: c.execute(query).all(), patience=LONG_PATIENCE)
        vectors = {row.gist: row.vector for row in stored if row.gist in wanted}
        for words in wanted - vectors.keys():
            vectors[words] = pack(self._encoder.embed([words])[0]).tobytes()
        return vectors
