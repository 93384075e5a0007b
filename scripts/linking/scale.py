"""What the linker costs, in CPU time and memory: `python -m scripts.linking.scale CORPORA`."""

import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import numpy as np
import psutil

from dora.db.database import Database
from dora.dialogue.faq import NO_FAQ, Vectors, unit
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.schema import DOMAINS
from dora.dialogue.venues import Query
from dora.model.linker import load_encoder
from dora.model.loading import load_model
from scripts.linking.corpora import Dstc

_TIMED = 40  # questions


class _Random:
    """Stands in for the encoder at import, whose share is timed on a sample."""

    def __init__(self, hash: str) -> None:
        self.hash, self.texts, self._draw = hash, [], np.random.default_rng(0)

    def embed(self, texts: Sequence[str]) -> Vectors:
        self.texts += texts
        return unit(self._draw.normal(size=(len(texts), 384)))


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def main(corpora: Path) -> None:
    corpus, encoder, hotel = Dstc(corpora), load_encoder(), DOMAINS["hotel"]
    rows = corpus.faq(list(corpus.venues))
    asked = [row.question for row in rows[:: len(rows) // _TIMED]]
    _model, before = load_model(threads=1), psutil.Process().memory_info().rss
    linker = Linker(encoder, NO_FAQ)
    first = _seconds(linker.question, "a pool", "is there a pool", hotel, None)
    each = np.median([_seconds(linker.question, text, text, hotel, None) for text in asked])
    grown = (psutil.Process().memory_info().rss - before) / 1e6
    print(f"no FAQ: first question {first:.2f} s, then {each * 1e3:.1f} ms; {grown:.0f} MB")
    numbered = zip(range(12_000), cycle(rows))
    shared = [replace(row, question=f"{row.question} {n}", venue=None) for n, row in numbered]
    for name, entries in (("by venue", rows), ("all shared", shared)):
        with tempfile.TemporaryDirectory() as folder:
            stand_in = _Random(encoder.hash)
            database = Database(f"sqlite:///{folder}/dora.db", encoder=stand_in)
            database.load(corpus.tables(list(corpus.venues)))
            storing = _seconds(database.faq.load, entries)
            sample = stand_in.texts[:: len(stand_in.texts) // _TIMED]
            embedding = _seconds(encoder.embed, sample) * len(stand_in.texts) / len(sample)
            linker = Linker(encoder, database.faq)
            linker.warm([hotel])
            venue = database.catalogue.search(Query("hotel")).venues[0]
            first, *rest = [_seconds(linker.question, text, text, hotel, venue) for text in asked]
            database.close()
        print(
            f"{len(entries)} entries {name}: {storing:.1f} s to store, {embedding:.0f} s to embed;"
            f" first question {first * 1e3:.0f} ms, then {np.median(rest) * 1e3:.1f} ms"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
