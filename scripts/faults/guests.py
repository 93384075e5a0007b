"""Clients that book one table each, repeat themselves, and retry until they are answered.

Most come back in other sessions, to change or cancel their table, and perhaps to undo that.
"""

import asyncio
import random
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import httpx

from dora.dialogue.schema import WEEKDAYS

_GIVE_UP_SECONDS = 120
_DUPLICATED = 0.25  # the share of requests sent twice at once
_REPEATED = 0.1  # the share sent again after their answer
_YESES = 3  # to another time, and then to its read-back

# Each errand is a session, and the writes that it asks for.
_ERRANDS = (
    (),
    (("change",),),
    (("cancel",),),
    (("change", "undo"),),
    (("cancel", "undo"),),
    (("change",), ("undo",)),
    (("change",), ("cancel",), ("undo",)),
)

Json = dict[str, Any]


@dataclass
class Visit:
    """What a guest was told in one session. Their name on the booking ties rows to visits."""

    guest: str
    session_id: str | None
    answers: list[list[Json]] = field(default_factory=list)  # for each request, every answer
    asked: list[str] = field(default_factory=list)  # the writes
    granted: list[str] = field(default_factory=list)  # those that left the booking as was meant

    @property
    def replies(self) -> list[Json]:
        return sorted((copies[0] for copies in self.answers), key=lambda reply: reply["turn"])

    @property
    def bookings(self) -> list[Json]:
        """Each version that they were told of, in order."""
        return [reply["booking"] for reply in self.replies if reply["booking"]]


class Guest:
    def __init__(
        self,
        number: int,
        *,
        http: httpx.AsyncClient,
        urls: Sequence[str],
        heard: Callable[[str, float], None],
    ) -> None:
        """`heard` is given each try's status, and the seconds that it took."""
        self._random = random.Random(number)
        self._http = http
        self._urls = urls
        self._heard = heard
        # Half of the guests bring a session id, and half are given one.
        self._visit = Visit(f"guest {number}", f"visit-{number}" if number % 2 else None)

    async def visit(self, restaurants: Sequence[str]) -> list[Visit]:
        choice = self._random.choice
        people, day = choice((2, 3, 4)), choice(WEEKDAYS)
        at = choice(("12:00", "14:00", "18:00", "20:00"))
        await self._say(f"I am looking for a restaurant called {choice(restaurants)}.")
        made = await self._ask("book", f"Please book a table for {people} people on {day} at {at}.")
        await self._leave()
        visits, versions = [self._visit], [made] if made else []
        for errand in choice(_ERRANDS) if made else ():
            self._visit = Visit(self._visit.guest, None)
            visits.append(self._visit)
            await self._say(f"I have a booking, reference {versions[0]['reference']}.")
            for write in errand:
                await self._revise(write, versions)
            await self._leave()
        return visits

    async def _revise(self, write: str, versions: list[Json]) -> None:
        now = versions[-1]
        fewer = int(now["details"]["people"]) - 1
        text, meant = {
            "change": (
                f"Please change it to {fewer} {'person' if fewer == 1 else 'people'}.",
                now | {"details": now["details"] | {"people": str(fewer)}},
            ),
            "cancel": ("Please cancel it.", now | {"status": "cancelled"}),
            "undo": ("Please undo that.", versions[-2:][0]),
        }[write]
        if written := await self._ask(write, text, meant):
            versions.append(written)

    async def _ask(self, write: str, text: str, meant: Json | None = None) -> Json | None:
        """Ask for a write, and say yes to each offer on the way to it."""
        self._visit.asked.append(write)
        reply = await self._say(text)
        for _ in range(_YESES):
            acts = {action["act"] for action in reply["actions"]}
            if reply["booking"] or not acts & {"offerbook", "alternative"}:
                break
            reply = await self._say("Yes, please.")
        if reply["booking"] and meant in (None, reply["booking"]):
            self._visit.granted.append(write)
        return reply["booking"]

    async def _leave(self) -> None:
        await asyncio.gather(self._say("What is the address?"), self._say("Thank you, goodbye."))

    async def _say(self, text: str) -> Json:
        body = {
            "session_id": self._visit.session_id,
            "text": text,
            "request_id": str(uuid.uuid4()),
            "customer": {"name": self._visit.guest},
        }
        first = self._random.randrange(len(self._urls))
        copies = 2 if self._random.random() < _DUPLICATED else 1
        answers = await asyncio.gather(*(self._post(body, first + n) for n in range(copies)))
        if self._random.random() < _REPEATED:
            answers.append(await self._post(body, first + 1))
        self._visit.session_id = answers[0]["session_id"]
        self._visit.answers.append(answers)
        return answers[0]

    async def _post(self, body: Json, replica: int) -> Json:
        deadline = time.monotonic() + _GIVE_UP_SECONDS
        while (started := time.monotonic()) < deadline:
            url = self._urls[replica % len(self._urls)]
            try:
                response = await self._http.post(f"{url}/turn", json=body)
            except httpx.TransportError:
                self._heard("no answer", time.monotonic() - started)
            else:
                self._heard(str(response.status_code), time.monotonic() - started)
                if response.status_code not in (429, 503):
                    return response.raise_for_status().json()
                await asyncio.sleep(0.3)
            replica += 1
            await asyncio.sleep(0.02)
        raise TimeoutError(f"a request went unanswered for {_GIVE_UP_SECONDS} seconds")
