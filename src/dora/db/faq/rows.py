"""Entries on their way in: their limits, and the venue that each is for."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import sqlalchemy as sa

from dora.db.tables.catalogue import venues
from dora.db.venue_rows import twin
from dora.dialogue.faq import gist
from dora.dialogue.venues import Venue
from dora.errors import DoraError

MOST_ENTRIES = 20_000
LONGEST_QUESTION = 300  # characters
LONGEST_ANSWER = 2_000
TOO_MANY = f"an FAQ holds at most {MOST_ENTRIES:,} entries; leave `venue` blank for a shared answer"


@dataclass(frozen=True, slots=True)
class FaqRow:
    question: str
    answer: str
    venue: str | int | None = None  # its name, the operator's id for it, or `Venue.id`
    where: str = ""  # for messages: "faq.csv, row 3"

    def refusal(self, cause: str) -> DoraError:
        return DoraError(f"{self.where}: {cause}" if self.where else cause)


@dataclass(frozen=True, slots=True)
class PreparedFaq:
    rows: Sequence[FaqRow]
    vectors: Mapping[str, bytes]  # by gist


@dataclass(frozen=True, slots=True)
class FaqReport:
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    removed: int = 0


def checked(rows: Iterable[FaqRow]) -> list[FaqRow]:
    kept = list(islice(rows, MOST_ENTRIES + 1))
    if len(kept) > MOST_ENTRIES:
        raise kept[-1].refusal(TOO_MANY)
    return [_checked(row) for row in kept]


def _checked(row: FaqRow) -> FaqRow:
    question, answer = row.question.strip(), row.answer.strip()
    for part, text, longest in (
        ("question", question, LONGEST_QUESTION),
        ("answer", answer, LONGEST_ANSWER),
    ):
        if len(text) > longest:
            raise row.refusal(f"the {part} is longer than {longest:,} characters; shorten it")
        if "\0" in text or text.encode(errors="replace").decode() != text:
            raise row.refusal(f"the {part} has a character that is not text; remove it")
    if not gist(question):
        raise row.refusal("the question has no words; write it as a customer would ask it")
    if not answer:
        raise row.refusal("the answer is blank; write one, or leave the entry out")
    venue = (row.venue.strip() or None) if isinstance(row.venue, str) else row.venue
    return replace(row, question=question, answer=answer, venue=venue)


class VenueFinder:
    """Finds the catalogue's rows that an entry is for."""

    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection
        self._found: dict[str | int, Sequence[Venue]] = {}

    def find(self, row: FaqRow) -> Sequence[Venue | None]:
        """Several only where one thing has several rows, as a service has for each stylist."""
        if row.venue is None:
            return [None]
        if row.venue not in self._found:
            self._found[row.venue] = self._look_up(row.venue)
        found = self._found[row.venue]
        named = str(row.venue)[:80]
        if not found:
            raise row.refusal(f"no venue has the name or id {named!r}; import it first")
        places = {(each.domain, each.facts.get("id"), each.facts.get("address")) for each in found}
        if len(places) > 1:
            raise row.refusal(f"{len(found)} venues are called {named!r}; give the id of one")
        return found

    def _look_up(self, venue: str | int) -> Sequence[Venue]:
        if isinstance(venue, int):
            return self._select(venues.c.id == venue) if 0 <= venue < 2**31 else []
        return self._select(venues.c.label == twin(venue)) or self._select(venues.c.code == venue)

    def _select(self, condition: sa.ColumnElement[bool]) -> list[Venue]:
        query = sa.select(venues).where(condition, venues.c.retired == sa.false())
        rows = self._connection.execute(query.order_by(venues.c.id))
        return [
            Venue(row.id, row.domain, json.loads(row.facts) | {"name": row.label}) for row in rows
        ]
