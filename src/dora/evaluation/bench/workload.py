"""The turns that are timed: simulated users' conversations in the sample town."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice

from dora.db.database import Database
from dora.evaluation.simulation.goals import NOW
from dora.evaluation.simulation.run import simulate
from dora.evaluation.simulation.scratch import engine_maker
from dora.settings import Settings

ROUND_TURNS = 30
CLIENTS = 64
LONG_TURNS = 21
LOAD_CONVERSATIONS = 16  # for each round

Conversation = Sequence[str]
"""What the user says, turn by turn."""


@dataclass(frozen=True, kw_only=True)
class Workload:
    """No conversation is in two parts, so no cache has seen a turn before it is timed."""

    warm_up: Sequence[Conversation]
    rounds: Sequence[Sequence[Conversation]]
    long: Sequence[Conversation]
    load: Sequence[Conversation]


def rehearse(settings: Settings, *, rounds: int, seed: int) -> Workload:
    """The users talk to an engine that is then thrown away, with its caches and its bookings."""
    with closing(Database.in_memory()) as database:
        database.seed()
        engine = engine_maker(settings)(database, NOW)
        outcomes = simulate(engine, dialogues=1_000_000, seed=seed)
        conversations = _in_order((o.number, [text for text, _ in o.transcript]) for o in outcomes)
        return Workload(
            warm_up=_take(conversations, rounds * ROUND_TURNS),
            rounds=[_take(conversations, ROUND_TURNS) for _ in range(rounds)],
            long=[
                list(chain(*_take(conversations, LONG_TURNS)))[:LONG_TURNS]
                for _ in range(max(1, rounds // 5))
            ],
            load=list(islice(conversations, max(CLIENTS, LOAD_CONVERSATIONS * rounds))),
        )


def _in_order(numbered: Iterable[tuple[int, Conversation]]) -> Iterator[Conversation]:
    """As they began. In the order of their ending, the first would all be short ones."""
    ended: dict[int, Conversation] = {}
    due = 1
    for number, conversation in numbered:
        ended[number] = conversation
        while due in ended:
            yield ended.pop(due)
            due += 1


def _take(conversations: Iterator[Conversation], turns: int) -> list[Conversation]:
    """Whole conversations, until they hold so many turns."""
    taken: list[Conversation] = []
    while sum(map(len, taken)) < turns:
        taken.append(next(conversations))
    return taken
