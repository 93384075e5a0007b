"""Turns that are kept for a while, so that staff can learn what went badly."""

import datetime as dt
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from dora.db.store import Store
from dora.db.tables.operations import transcripts
from dora.dialogue.turns import Trouble

_CHUNK = 500  # rows in one transaction, so that no booking waits long for it
_REVIEWED = 2000  # how many of the latest troubled turns a review looks at

_c = transcripts.c


@dataclass(frozen=True, slots=True, kw_only=True)
class KeptTurn:
    conversation: str
    turn: int
    at: dt.datetime
    text: str
    reply: str
    actions: tuple[str, ...]  # their keys
    troubles: tuple[Trouble, ...] = ()
    question: str | None = None  # what it asked in vain, until staff answer it
    venue: str | None = None


class Transcripts:
    """A turn stays for `days`, or for as long as was set when it was said, if that is less.

    With `days` at 0 none is shown, and those from before run out by themselves: a process that
    was started without the setting does not erase what the others keep.
    """

    def __init__(self, store: Store, *, days: int, clock: Callable[[], dt.datetime]) -> None:
        self._store = store
        self._stay = dt.timedelta(days=days)
        self._clock = clock

    def add(self, turns: Sequence[KeptTurn]) -> None:
        """Adding a turn again changes nothing."""

        def work(connection: sa.Connection) -> None:
            insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
            connection.execute(insert(transcripts).on_conflict_do_nothing(), rows)

        rows = [self._to_row(turn) for turn in turns]
        self._store.write(work)

    def conversation(self, conversation: str) -> list[KeptTurn]:
        return self._read(self._live().where(_c.conversation == conversation).order_by(_c.turn))

    def troubled(self) -> list[KeptTurn]:
        """The latest turns that went badly, newest first."""
        return self._read(self._troubled())

    def unanswered(self) -> list[KeptTurn]:
        """The latest turns whose question staff have yet to answer, newest first."""
        return self._read(self._troubled().where(_c.question.is_not(None)))

    def settle(self, questions: Collection[str]) -> None:
        """Take these wordings off the list of unanswered questions."""
        asked = transcripts.update().where(_c.troubles.is_not(None), _c.question.in_(questions))
        self._store.write(lambda connection: connection.execute(asked.values(question=None)))

    def erase(self, conversation: str) -> None:
        self._delete(_c.conversation == conversation)

    def prune(self) -> bool:
        """Delete some expired turns, and say whether there were any."""
        now = self._clock()
        expired = _c.expires_at <= now
        if self._stay:
            expired |= _c.created_at <= now - self._stay
        return self._delete(_c.id.in_(sa.select(_c.id).where(expired).limit(_CHUNK)))

    def _delete(self, which: sa.ColumnElement[bool]) -> bool:
        # A read first, since on SQLite even a write of nothing waits for an import.
        found = self._store.read(lambda c: c.scalar(sa.select(_c.id).where(which).limit(1)))
        if found is not None:
            self._store.write(lambda c: c.execute(transcripts.delete().where(which)))
        return found is not None

    def _live(self) -> sa.Select[Any]:
        now = self._clock()
        recent = _c.created_at > now - self._stay if self._stay else sa.false()
        return sa.select(transcripts).where(recent, _c.expires_at > now)

    def _troubled(self) -> sa.Select[Any]:
        newest_first = (_c.created_at.desc(), _c.id.desc())
        return self._live().where(_c.troubles.is_not(None)).order_by(*newest_first).limit(_REVIEWED)

    def _read(self, statement: sa.Select[Any]) -> list[KeptTurn]:
        return [_to_turn(row) for row in self._store.read(lambda c: c.execute(statement).all())]

    def _to_row(self, turn: KeptTurn) -> dict[str, object]:
        return {
            "conversation": turn.conversation,
            "turn": turn.turn,
            "text": turn.text,
            "reply": turn.reply,
            "question": turn.question,
            "venue": turn.venue,
            "troubles": " ".join(turn.troubles) or None,
            "actions": " ".join(turn.actions),
            "created_at": turn.at,
            "expires_at": turn.at + self._stay,
        }


def _to_turn(row: sa.Row[Any]) -> KeptTurn:
    return KeptTurn(
        conversation=row.conversation,
        turn=row.turn,
        at=row.created_at,
        text=row.text,
        reply=row.reply,
        actions=tuple(row.actions.split()),
        troubles=tuple(map(Trouble, (row.troubles or "").split())),
        question=row.question,
        venue=row.venue,
    )
