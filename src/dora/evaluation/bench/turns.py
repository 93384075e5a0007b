"""Times the engine in this process, and keeps what the floor and the baselines need of a turn."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from dora.dialogue.model import Context, Situation
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn
from dora.evaluation.bench.workload import Conversation
from dora.evaluation.simulation.scratch import Assistant


@dataclass(frozen=True, kw_only=True)
class Taken:
    """A turn that the engine took."""

    history: tuple[str, ...]  # all that both sides have said, ending with the user's text
    before: State
    after: State
    reply: Reply
    milliseconds: float

    @property
    def context(self) -> Context:
        """Without marks, which change no array's shape."""
        state = self.before
        return Context(
            text=self.history[-1],
            domains=state.domains,
            belief=state.belief,
            last_actions=state.last_actions,
            focus=tuple(state.focus),
        )

    @property
    def situation(self) -> Situation:
        return Situation(
            text=self.history[-1],
            memory=None,
            domains=self.after.domains,
            belief=self.after.belief,
            matches=self.reply.matches,
        )


Preparer = Callable[[Taken], Callable[[], object]]
"""Makes ready to do some work for a turn. Only the work is timed."""


def time_work(prepare: Preparer, turn: Taken) -> float:
    work = prepare(turn)
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def take_turns(engine: Assistant, conversations: Sequence[Conversation]) -> Iterator[Taken]:
    """One at a time."""
    for conversation in conversations:
        state, history = State(), list[str]()
        for text in conversation:
            began = time.perf_counter()
            ((after, reply),) = engine.step([Turn(state, text)])
            milliseconds = 1000 * (time.perf_counter() - began)
            yield Taken(
                history=(*history, text),
                before=state,
                after=after,
                reply=reply,
                milliseconds=milliseconds,
            )
            state = after
            history += [text, reply.text]


def batched_rate(engine: Assistant, conversations: Sequence[Conversation], *, size: int) -> float:
    """Turns a second, when each step takes one turn of so many conversations."""
    waiting = deque((State(), conversation) for conversation in conversations)
    began = time.perf_counter()
    while waiting:
        batch = [waiting.popleft() for _ in range(min(size, len(waiting)))]
        results = engine.step([Turn(state, texts[0]) for state, texts in batch])
        for (state, _), (_, texts) in zip(results, batch, strict=True):
            if texts[1:]:
                waiting.append((state, texts[1:]))
    return sum(map(len, conversations)) / (time.perf_counter() - began)
