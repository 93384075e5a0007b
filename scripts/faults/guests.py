"""Clients that book one table each, repeat themselves, and retry until they are answered."""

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

Json = dict[str, Any]


@dataclass
class Visit:
    """What one guest was told. The guest's name is on the booking, which ties rows to visits."""

    guest: str
    session_id: str | None
    answers: list[list[Json]] = field(default_factory=list)  # for each request, every answer

    @property
    def replies(self) -> list[Json]:
        return sorted((copies[0] for copies in self.answers), key=lambda reply: reply["turn"])

    @property
    def bookings(self) -> dict[str, Json]:
        """The last word on each reference."""
        return {r["booking"]["reference"]: r["booking"] for r in self.replies if r["booking"]}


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

    async def visit(self, restaurants: Sequence[str]) -> Visit:
        choice = self._random.choice
        people, day = choice((2, 3, 4)), choice(WEEKDAYS)
        at = choice(("12:00", "14:00", "18:00", "20:00"))
        await self._say(f"I am looking for a restaurant called {choice(restaurants)}.")
        await self._say(f"Please book a table for {people} people on {day} at {at}.")
        if not self._visit.bookings:
            await self._say("Yes, please book it.")
        await asyncio.gather(self._say("What is the address?"), self._say("Thank you, goodbye."))
        return self._visit

    async def _say(self, text: str) -> None:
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
