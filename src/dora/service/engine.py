"""The engine, as the service sees it."""

import datetime as dt
from collections.abc import Sequence
from typing import Protocol

from dora.dialogue.schema import Assistant
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn

Result = tuple[State, Reply]


class Grouper(Protocol):
    def group(self, texts: Sequence[str]) -> list[list[int]]: ...


class Engine(Protocol):
    """`step` has a thread to itself. The rest is called from others, while it runs."""

    @property
    def assistant(self) -> Assistant: ...

    @property
    def linker(self) -> Grouper: ...

    def step(self, turns: Sequence[Turn]) -> list[Result]: ...

    def now(self) -> dt.datetime: ...

    def opening(self) -> tuple[str, Sequence[str]]: ...


class Completed:
    """Gives an engine that only steps the rest of the protocol."""

    def __init__(self, engine, database) -> None:  # type: ignore[no-untyped-def]
        self.step, self.linker = engine.step, self
        self.now = getattr(engine, "_clock", dt.datetime.now)
        self.assistant = getattr(database, "assistant", None) or Assistant()

    def opening(self) -> tuple[str, Sequence[str]]:
        return "Hello! How can I help?", ("A cheap place to eat", "What can you do?")

    def group(self, texts: Sequence[str]) -> list[list[int]]:
        return [[number] for number in range(len(texts))]
