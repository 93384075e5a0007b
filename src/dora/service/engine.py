"""The engine, as the service sees it."""

import datetime as dt
from collections.abc import Callable, Sequence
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
    def linker(self) -> Grouper | None: ...

    @property
    def now(self) -> Callable[[], dt.datetime]: ...

    def step(self, turns: Sequence[Turn]) -> list[Result]: ...

    def warm(self) -> None: ...

    def opening(self) -> tuple[str, Sequence[str]]: ...
