"""Times whole turns in a small town and in a huge one: `python -m scripts.scale`."""

import statistics
import time
from collections.abc import Sequence
from contextlib import closing

from dora.db.database import Database
from dora.dialogue.state import State
from dora.dialogue.turns import Turn
from dora.evaluation.simulation.goals import NOW
from dora.evaluation.simulation.run import simulate
from dora.evaluation.simulation.scratch import engine_maker
from dora.evaluation.simulation.town import generate_town
from dora.settings import load_settings

SIZES = (100, 100_000)
DIALOGUES = 40


def turn_times(size: int) -> Sequence[float]:
    """Simulated users' turns, taken again one at a time with the searches' caches emptied."""
    make_engine = engine_maker(load_settings())
    tables = generate_town(0, size)
    with closing(Database.in_memory(tables)) as database:
        engine = make_engine(database, NOW)
        outcomes = list(simulate(engine, dialogues=DIALOGUES, seed=0))
        database.load({"police": [{"name": "A new station"}]})  # any import empties them
        engine.step([Turn(State(), "hello")])
        times = []
        for outcome in outcomes:
            state = State()
            for text, _ in outcome.transcript:
                began = time.thread_time()
                ((state, _),) = engine.step([Turn(state, text)])
                times.append(1000 * (time.thread_time() - began))
    return times


if __name__ == "__main__":
    for size in SIZES:
        times = turn_times(size)
        p99 = statistics.quantiles(times, n=100)[-1]
        print(f"{size:>7,} venues: median {statistics.median(times):.1f} ms, p99 {p99:.1f} ms")
