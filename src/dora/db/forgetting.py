"""Erasing customers: their details, notes, messages and transcripts. The bookings stay."""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any, TypeVar

import sqlalchemy as sa

from dora.db.booking_rows import CONTACT, Row, derived, digits, rows
from dora.db.store import LONG_PATIENCE, Store
from dora.db.tables.ledger import bookings, events, handoffs
from dora.db.tables.operations import transcripts
from dora.dialogue.clock import DAY
from dora.dialogue.values.contacts import phone_key
from dora.errors import DoraError

T = TypeVar("T")

_PAGE = 500
_SHORTEST_PHONE = 5  # digits
_NUMBER = re.compile(r"[0-9][0-9 ().\-/]{4,}[0-9]")
_EMAIL = re.compile(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_BLANK = dict.fromkeys(CONTACT)


@dataclass(frozen=True, slots=True)
class Forgotten:
    bookings: int
    handoffs: int
    turns: int


@dataclass(frozen=True)
class _Whom:
    """A phone or an email, or else everyone; at any time, or only before a date."""

    phone: str | None
    email: str | None
    before: dt.datetime | None

    @property
    def everyone(self) -> bool:
        return not (self.phone or self.email)

    def is_in(self, row: Row, *texts: str | None) -> bool:
        phone, email = row.get("customer_phone"), row.get("customer_email")
        if self.everyone or (self.phone and phone and phone_key(phone) == self.phone):
            return True
        if self.email and email and email.strip().lower() == self.email:
            return True
        text = "\n".join(filter(None, texts)).lower()
        said = self.phone and any(self.phone in digits(run) for run in _NUMBER.findall(text))
        return bool(said) or (self.email is not None and self.email in _EMAIL.findall(text))

    def reaches(self, time: dt.datetime) -> bool:
        return self.before is None or time < self.before


@dataclass
class _Traces:
    bookings: set[int] = field(default_factory=set)
    handoffs: set[int] = field(default_factory=set)
    conversations: set[str] = field(default_factory=set)


def forget(
    store: Store,
    *,
    phone: str | None,
    email: str | None,
    before: dt.date | None,
    zone: dt.tzinfo | None,
) -> Forgotten:
    """In short transactions, so that turns go on meanwhile. If it is stopped, run it again."""
    if phone is None and email is None and before is None:
        raise DoraError("say whom to forget: give a phone number, an email address or a date")
    if phone is not None and len(phone_key(phone)) < _SHORTEST_PHONE:
        raise DoraError("that is not a phone number; give all of its digits")
    if email is not None and "@" not in email:
        raise DoraError("that is not an email address; give all of it")
    day = before and min(max(before, dt.date(1970, 1, 2)), dt.date(9000, 1, 1))
    midnight = dt.datetime.combine(day, dt.time(), zone).astimezone(dt.UTC) if day else None
    whom = _Whom(phone and phone_key(phone), email and email.strip().lower(), midnight)
    traces = store.read(lambda c: _trace(c, whom, before), patience=LONG_PATIENCE)
    # The bookings go last, because they are what leads a second run to the rest.
    turns = _in_pages(store, partial(_erase_turns, whom=whom), traces.conversations)
    messages = _in_pages(store, _erase_handoffs, traces.handoffs)
    booked = _in_pages(store, _erase_bookings, traces.bookings)
    store.read(_scrub)
    return Forgotten(booked, messages, turns)


def _in_pages(
    store: Store, erase: Callable[[sa.Connection, list[T]], int], keys: Iterable[T]
) -> int:
    def erased(page: list[T]) -> int:
        return store.write(lambda connection: erase(connection, page))

    return sum(map(erased, _pages(keys)))


def _trace(connection: sa.Connection, whom: _Whom, before: dt.date | None) -> _Traces:
    """Any version counts, since a number that was later corrected is still theirs."""
    traces, references = _Traces(), set()
    over = before.toordinal() * DAY if before else None
    versions = sa.select(events.c.id, events.c.booking_id, events.c.snapshot).join(bookings)
    for event in _scan(connection, versions.where(bookings.c.ends <= over) if over else versions):
        snapshot = event["snapshot"]
        if _is_personal(snapshot) and whom.is_in(snapshot, snapshot["details"].get("note")):
            traces.bookings.add(event["booking_id"])
            references.add(snapshot["reference"])
    if not whom.everyone:
        for page in _pages(traces.bookings):
            writers = sa.select(events.c.conversation).where(events.c.booking_id.in_(page))
            traces.conversations.update(connection.scalars(writers))
    for turn in _scan(connection, sa.select(transcripts)):
        if whom.reaches(turn["created_at"]) and whom.is_in({}, turn["text"], turn["reply"]):
            traces.conversations.add(turn["conversation"])
    columns = (events.c.id, events.c.snapshot, events.c.handoff_id, handoffs.c.updated_at)
    for event in _scan(connection, sa.select(*columns, handoffs.c.conversation).join(handoffs)):
        snapshot, conversation = event["snapshot"], event["conversation"]
        linked = conversation in traces.conversations or snapshot["reference"] in references
        if whom.reaches(event["updated_at"]) and (
            linked or whom.is_in(snapshot, snapshot["message"])
        ):
            traces.handoffs.add(event["handoff_id"])
            traces.conversations.add(conversation)
    return traces


def _erase_turns(connection: sa.Connection, conversations: list[str], whom: _Whom) -> int:
    statement = transcripts.delete().where(transcripts.c.conversation.in_(conversations))
    if whom.before:
        statement = statement.where(transcripts.c.created_at < whom.before)
    return connection.execute(statement).rowcount


def _erase_handoffs(connection: sa.Connection, ids: list[int]) -> int:
    """Nothing is left for staff to act on, so those that were open are closed."""
    now, blank = dt.datetime.now(dt.UTC), _BLANK | {"message": ""}
    found = _locked(connection, handoffs, ids)
    _update(
        connection, handoffs, {r["id"]: blank | {"closed_at": r["closed_at"] or now} for r in found}
    )
    versions = rows(connection, sa.select(events).where(events.c.handoff_id.in_(ids)))
    _update(connection, events, {e["id"]: {"snapshot": e["snapshot"] | blank} for e in versions})
    return sum(any(row[name] for name in blank) for row in found)


def _erase_bookings(connection: sa.Connection, ids: list[int]) -> int:
    found = _locked(connection, bookings, ids)
    _update(connection, bookings, {r["id"]: _erased(r) | derived({**r, **_BLANK}) for r in found})
    versions = rows(connection, sa.select(events).where(events.c.booking_id.in_(ids)))
    snapshots = {e["id"]: {"snapshot": e["snapshot"] | _erased(e["snapshot"])} for e in versions}
    _update(connection, events, snapshots)
    return len(found)


def _scrub(connection: sa.Connection) -> None:
    """SQLite would keep the old words in its free pages and its log. PostgreSQL vacuums itself."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("VACUUM")
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()


def _is_personal(booking: Row) -> bool:
    return "note" in booking["details"] or any(booking[name] for name in CONTACT)


def _erased(booking: Row) -> dict[str, Any]:
    return _BLANK | {"details": {k: v for k, v in booking["details"].items() if k != "note"}}


def _locked(connection: sa.Connection, table: sa.Table, ids: list[int]) -> list[Row]:
    statement = sa.select(table).where(table.c.id.in_(ids)).order_by(table.c.id)
    return rows(connection, statement.with_for_update(key_share=True))


def _update(connection: sa.Connection, table: sa.Table, changes: dict[int, Any]) -> None:
    statement = table.update().where(table.c.id == sa.bindparam("number"))
    connection.execute(statement, [{"number": number, **row} for number, row in changes.items()])


def _scan(connection: sa.Connection, statement: sa.Select[Any]) -> Iterator[Row]:
    """A page at a time, in the order of the first column, which is an id."""
    number, last = statement.selected_columns[0], 0
    while page := rows(
        connection, statement.where(number > last).order_by(number).limit(4 * _PAGE)
    ):
        yield from page
        last = page[-1]["id"]


def _pages(keys: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(keys)
    while page := list(islice(remaining, _PAGE)):
        yield page
