"""Changes the FAQ, inside the caller's transaction."""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

import sqlalchemy as sa

from dora.db.faq.rows import MOST_ENTRIES, TOO_MANY, FaqReport, PreparedFaq, VenueFinder
from dora.db.tables.faq import faq, faq_edition
from dora.dialogue.faq import gist
from dora.dialogue.text import fold
from dora.errors import DoraError

_Key = tuple[int | None, str]  # a venue, and a folded question
_BY_ID = faq.c.id == sa.bindparam("row")


def write(
    connection: sa.Connection, prepared: PreparedFaq, linker: str, *, replace: bool, sample: bool
) -> FaqReport:
    """A question that a venue has already takes its new answer, or answers if it is given twice."""
    wanted = _wanted(connection, prepared, linker, sample=sample)
    stored: dict[_Key, list[sa.Row[*tuple[Any, ...]]]] = defaultdict(list)
    columns = sa.select(faq.c.id, faq.c.venue_id, faq.c.question, faq.c.answer, faq.c.sample)
    for row in connection.execute(columns.order_by(faq.c.id)):
        stored[row.venue_id, fold(row.question)].append(row)
    added, changed, removed, unchanged = [], [], [], 0
    for key in stored | wanted if replace else wanted:
        for old, new in zip_longest(stored.get(key, ()), wanted.get(key, ())):
            if old is None:
                added.append(new)
            elif new is None:
                removed.append({"row": old.id})
            elif (old.question, old.answer, old.sample) == (new["question"], new["answer"], sample):
                unchanged += 1
            else:
                changed.append({"row": old.id, **new})
    if sum(map(len, stored.values())) + len(added) - len(removed) > MOST_ENTRIES:
        raise DoraError(TOO_MANY)
    for statement, rows in (
        (faq.delete().where(_BY_ID), removed),
        (faq.update().where(_BY_ID), changed),
        (faq.insert(), added),
    ):
        if rows:
            connection.execute(statement, rows)
    if added or changed or removed:
        _revise(connection)
    return FaqReport(len(added), len(changed), unchanged, len(removed))


def delete(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> int:
    count = connection.execute(faq.delete().where(condition)).rowcount
    if count:
        _revise(connection)
    return count


def store_vectors(
    connection: sa.Connection,
    rows: Iterable[sa.Row[*tuple[Any, ...]]],
    vectors: Mapping[str, bytes],
    linker: str,
) -> None:
    """A row whose question has changed meanwhile keeps the vector that came with the change."""
    connection.execute(
        faq.update().where(_BY_ID, faq.c.gist == sa.bindparam("was")),
        [{"row": r.id, "was": r.gist, "vector": vectors[r.gist], "linker": linker} for r in rows],
    )
    _revise(connection)


def _wanted(
    connection: sa.Connection, prepared: PreparedFaq, linker: str, *, sample: bool
) -> dict[_Key, Sequence[dict[str, Any]]]:
    finder = VenueFinder(connection)
    by_answer: dict[_Key, dict[str, dict[str, Any]]] = defaultdict(dict)
    for row in prepared.rows:
        for venue in finder.find(row):
            venue_id = venue.id if venue else None
            words = gist(row.question, venue.label if venue else None)
            vector = prepared.vectors.get(words, b"")
            by_answer[venue_id, fold(row.question)][row.answer] = {
                "venue_id": venue_id,
                "question": row.question,
                "answer": row.answer,
                "sample": sample,
                "gist": words,
                "linker": linker if vector else "",
                "vector": vector,
            }
    return {key: list(answers.values()) for key, answers in by_answer.items()}


def _revise(connection: sa.Connection) -> None:
    connection.execute(faq_edition.update().values(revision=uuid.uuid4().hex))
