"""The load generator: clients that each hold one connection, and wait for each reply."""

import asyncio
import json
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dora.evaluation.bench.service import HOST
from dora.evaluation.bench.workload import Conversation

_TIMEOUT = 60  # seconds for one reply
_LENGTH = re.compile(rb"\r\ncontent-length: *(\d+)", re.IGNORECASE)


@dataclass
class Traffic:
    milliseconds: list[float] = field(default_factory=list)  # of the turns that were answered
    errors: int = 0
    seconds: float = 0.0


def converse(port: int, conversations: Sequence[Conversation], *, clients: int) -> Traffic:
    """Each client takes the next conversation when it has finished its own."""
    traffic, waiting = Traffic(), iter(conversations)

    async def everyone() -> None:
        await asyncio.gather(*(_Client(port, traffic).work(waiting) for _ in range(clients)))

    began = time.perf_counter()
    asyncio.run(everyone())
    traffic.seconds = time.perf_counter() - began
    return traffic


class _Client:
    """It shares the service's cores, and an HTTP library would cost a good part of a turn."""

    def __init__(self, port: int, traffic: Traffic) -> None:
        self._port = port
        self._traffic = traffic
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def work(self, conversations: Iterator[Conversation]) -> None:
        for conversation in conversations:
            session: dict[str, str] = {}
            for text in conversation:
                try:
                    async with asyncio.timeout(_TIMEOUT):
                        reply = await self._post(json.dumps({"text": text, **session}).encode())
                except (OSError, EOFError):
                    self._traffic.errors += 1
                    self._close()
                else:
                    session = session or {"session_id": json.loads(reply)["session_id"]}
        self._close()

    async def _post(self, body: bytes) -> bytes:
        self._streams = self._streams or await asyncio.open_connection(HOST, self._port)
        reader, writer = self._streams
        request = (
            f"POST /turn HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n"
        )
        began = time.perf_counter()
        writer.write(request.encode() + body)
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if not head.startswith(b"HTTP/1.1 200") or not length:
            raise ConnectionError("the turn was refused")
        reply = await reader.readexactly(int(length[1]))
        self._traffic.milliseconds.append(1000 * (time.perf_counter() - began))
        return reply

    def _close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None
