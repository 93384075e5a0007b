"""Writes turns to the transcripts after they are answered, so that no turn waits for it."""

import asyncio
import datetime as dt
import re
from collections.abc import Callable
from contextlib import suppress

from dora.db.transcripts import KeptTurn, Transcripts
from dora.dialogue.commands import Gap, OffTopic, Unheard
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Trouble
from dora.errors import StoreUnavailableError
from dora.service.logs import log
from dora.service.threads import Lane

_MOST_WAITING = 5000  # while the database is away; later turns go unrecorded
_CHUNK = 200
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


class Recorder:
    def __init__(
        self,
        transcripts: Transcripts,
        *,
        enabled: bool,
        lane: Lane,
        clock: Callable[[], dt.datetime],
    ) -> None:
        self._transcripts = transcripts
        self._enabled = enabled
        self._lane = lane
        self._clock = clock
        self._waiting: list[KeptTurn] = []
        self._writing = asyncio.Lock()

    def record(self, text: str, state: State, reply: Reply) -> None:
        if not self._enabled or len(self._waiting) >= _MOST_WAITING:
            return
        troubles = _troubles(text, reply)
        self._waiting.append(
            KeptTurn(
                conversation=state.conversation,
                turn=state.turn,
                at=self._clock(),
                text=text,
                reply=reply.text,
                actions=tuple(action.key for action in reply.actions),
                troubles=troubles,
                question=_question(text) if Trouble.UNANSWERED in troubles else None,
                venue=reply.venue.label if reply.venue else None,
            )
        )
        if len(self._waiting) == _MOST_WAITING:
            log.warning("transcripts are not being written; further turns go unrecorded")

    async def flush(self) -> None:
        """Write what is waiting. If the database is away, it goes on waiting."""
        async with self._writing:
            with suppress(StoreUnavailableError):
                for _ in range(0, len(self._waiting), _CHUNK):
                    turns = self._waiting[:_CHUNK]
                    await self._lane.run(self._transcripts.add, turns)
                    del self._waiting[: len(turns)]

    async def erase(self, conversation: str) -> None:
        async with self._writing:
            self._waiting = [turn for turn in self._waiting if turn.conversation != conversation]
            await self._lane.run(self._transcripts.erase, conversation)


def _troubles(text: str, reply: Reply) -> tuple[Trouble, ...]:
    """Only staff know whether a question that was turned away was really off their topic."""
    turned_away = "?" in text and any(
        isinstance(heard, OffTopic) or (isinstance(heard, Unheard) and heard.gap is Gap.TURN)
        for heard in reply.commands
    )
    if turned_away and Trouble.UNANSWERED not in reply.troubles:
        return (*reply.troubles, Trouble.UNANSWERED)
    return reply.troubles


def _question(text: str) -> str:
    """The sentences that ask, without the hello or the name before them."""
    asking = [sentence for sentence in _SENTENCE_END.split(text) if sentence.endswith("?")]
    return " ".join(" ".join(asking or [text]).split())
