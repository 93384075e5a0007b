"""The queue of events for the webhook's receiver, which any number of replicas share."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from dora.db import events
from dora.db.events import Event
from dora.db.store import Store
from dora.db.tables import ledger
from dora.db.tables.operations import deliveries

RETRIES = (5, 15, 60, 120, 300, 600, 1800, *[3600] * 24)
"""Seconds from each failure to the next attempt: a little over a day in all."""

CLAIM = dt.timedelta(seconds=20)
"""How long an attempt may take, and so how long a dead replica can hold an event up."""

_GIVEN_UP_STAY = dt.timedelta(days=30)
_UNSENT_STAY = dt.timedelta(days=1)
_CHUNK = 500  # rows in one transaction, so that no booking waits long for it

_c = deliveries.c


@dataclass(frozen=True, slots=True)
class Attempt:
    event: Event
    failures: int  # before this one
    claimed_until: dt.datetime

    @property
    def is_last(self) -> bool:
        return self.failures >= len(RETRIES)


@dataclass(frozen=True, slots=True)
class Outcome:
    attempt: Attempt
    cause: str | None  # None if the receiver accepted it


@dataclass(frozen=True, slots=True)
class Failure:
    event: Event
    attempts: int
    cause: str
    due_at: dt.datetime | None  # None once it is given up


class Deliveries:
    """An event waits for its subject's earlier ones, and leaves only once it is accepted."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def advance(self, outcomes: Sequence[Outcome], *, room: int, now: dt.datetime) -> list[Attempt]:
        """Record the outcomes, queue new events, and claim up to `room` of those that are due."""

        def has_work(connection: sa.Connection) -> bool:
            return events.any_pending(connection) or bool(connection.scalars(_due(room, now)).all())

        def work(connection: sa.Connection) -> list[Attempt]:
            for outcome in outcomes:
                _settle(connection, outcome, now)
            _queue(connection, now)
            return _claim(connection, room, now)

        busy: bool = bool(outcomes) or self._store.read(has_work)
        return self._store.write(work) if busy else []

    def waiting(self) -> int:
        count = sa.select(sa.func.count()).where(~_c.given_up)
        return self._store.read(lambda connection: connection.scalar(count)) or 0

    def failures(self, *, limit: int = 100) -> list[Failure]:
        """The events whose last attempt failed, newest first."""
        failed = sa.select(deliveries).where(_c.attempts > 0).order_by(_c.event_id.desc())

        def work(connection: sa.Connection) -> list[Failure]:
            rows = connection.execute(failed.limit(limit)).all()
            found = {e.id: e for e in events.read(connection, [row.event_id for row in rows])}
            return [
                Failure(found[r.event_id], r.attempts, r.cause, None if r.given_up else r.due_at)
                for r in rows
                if r.event_id in found
            ]

        return self._store.read(work)

    def retry(self, *, now: dt.datetime) -> None:
        """Make every failed event due, those that were given up too."""
        statement = deliveries.update().where(_c.attempts > 0).values(given_up=False, due_at=now)
        self._store.write(lambda connection: connection.execute(statement))

    def prune(self, *, sending: bool, now: dt.datetime) -> bool:
        """Drop some of what will never be sent, and say whether there was any.

        While no webhook is set, that includes old events, so that setting one sends no history.
        """
        table = ledger.events
        stale = sa.select(_c.event_id).where(_c.given_up, _c.due_at < now - _GIVEN_UP_STAY)
        unsent = sa.select(table.c.id).where(
            table.c.pending, table.c.created_at < now - _UNSENT_STAY
        )
        if ids := self._store.read(lambda c: c.scalars(stale.limit(_CHUNK)).all()):
            self._store.write(lambda c: c.execute(deliveries.delete().where(_c.event_id.in_(ids))))
        elif not sending and (
            ids := self._store.read(lambda c: c.scalars(unsent.limit(_CHUNK)).all())
        ):
            passed = table.update().where(table.c.id.in_(ids)).values(pending=False)
            self._store.write(lambda connection: connection.execute(passed))
        return bool(ids)


def _due(room: int, now: dt.datetime) -> sa.Select[int]:
    other = deliveries.alias("other").c
    held_up = sa.exists().where(
        other.subject == _c.subject,
        ((other.event_id < _c.event_id) & ~other.given_up) | (other.claimed_until > now),
    )
    return (
        sa.select(_c.event_id)
        .where(~_c.given_up, _c.due_at <= now, _c.claimed_until <= now, ~held_up)
        .order_by(_c.due_at)
        .limit(room)
    )


def _settle(connection: sa.Connection, outcome: Outcome, now: dt.datetime) -> None:
    attempt, event = outcome.attempt, outcome.attempt.event
    if outcome.cause is None:
        # Earlier ones that were given up go too: sent after this, they would undo its news.
        sent = deliveries.delete().where(_c.subject == event.subject, _c.event_id <= event.id)
        connection.execute(sent)
        return
    pause = 0 if attempt.is_last else RETRIES[attempt.failures]
    connection.execute(
        deliveries.update()
        .where(_c.event_id == event.id, _c.claimed_until == attempt.claimed_until)
        .values(
            attempts=attempt.failures + 1,
            cause=outcome.cause,
            given_up=attempt.is_last,
            due_at=now + dt.timedelta(seconds=pause),
            claimed_until=now,
        )
    )


def _queue(connection: sa.Connection, now: dt.datetime) -> None:
    if taken := events.take(connection):
        fresh = deliveries.insert().values(
            attempts=0, given_up=False, due_at=now, claimed_until=now
        )
        connection.execute(fresh, [{"event_id": e.id, "subject": e.subject} for e in taken])


def _claim(connection: sa.Connection, room: int, now: dt.datetime) -> list[Attempt]:
    due = _due(room, now).add_columns(_c.attempts).with_for_update(skip_locked=True)
    failures = {row.event_id: row.attempts for row in connection.execute(due)}
    if not failures:
        return []
    until = now + CLAIM
    connection.execute(
        deliveries.update().where(_c.event_id.in_(failures)).values(claimed_until=until)
    )
    return [Attempt(e, failures[e.id], until) for e in events.read(connection, list(failures))]
