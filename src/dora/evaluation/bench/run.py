"""One run of the benchmark, from the service's launch to the figures."""

import gc
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

import numpy as np
from tqdm import tqdm

from dora.assembly import load_engine
from dora.db.database import Database
from dora.errors import DoraError
from dora.evaluation.bench.clients import converse
from dora.evaluation.bench.figures import Figures, Point, this_machine
from dora.evaluation.bench.padding import worst_padded_ms
from dora.evaluation.bench.references import References, cuda_rate, load_references
from dora.evaluation.bench.service import running_service
from dora.evaluation.bench.turns import Preparer, Taken, take_turns, time_work
from dora.evaluation.bench.workload import CLIENTS, Conversation, Workload, rehearse
from dora.evaluation.simulation.scratch import Assistant
from dora.settings import Settings

T = TypeVar("T")

_PAUSE = 0.05  # seconds, in which the last runtime's idle threads stop spinning


def measure(settings: Settings, *, rounds: int, seed: int, baselines: bool) -> Figures:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="dora-bench-")))
        service = stack.enter_context(running_service(settings, folder))
        settings = settings.model_copy(update={"threads": service.threads})
        workload = rehearse(settings, rounds=rounds, seed=seed)
        database = stack.enter_context(closing(Database(f"sqlite:///{folder / 'engine.db'}")))
        database.seed()
        engine = load_engine(settings, database=database)
        references = load_references(settings, baselines=baselines)
        gc.freeze()  # as the service does
        stack.callback(gc.unfreeze)

        *_, last = take_turns(engine, workload.warm_up)
        _over_http(service.port, workload.warm_up)
        for prepare in filter(None, (references.floor, *references.baselines.values())):
            time_work(prepare, last)
        times = _interleave(engine, service.port, references, workload, random.Random(seed))
        load = converse(service.port, workload.load, clients=CLIENTS)
        if not load.milliseconds:
            raise DoraError("the service answered no turn of the load; try `dora serve`")
        rss_mb = service.rss_mb()
        padded_ms = worst_padded_ms(engine, tries=rounds)
        by_turn = _by_turn(engine, references.baselines.get("t5"), workload.long)
    timed = [conversation for some in workload.rounds for conversation in some]
    medians = {name: _percentile(values, 50) for name, values in times.items()}
    return Figures(
        p50_ms=medians["engine"],
        p99_ms=_percentile(times["engine"], 99),
        padded_ms=padded_ms,
        http_p50_ms=medians["http"],
        floor_p50_ms=medians.get("floor"),
        paper_p50_ms=medians.get("paper"),
        t5_p50_ms=medians.get("t5"),
        t5_int8_p50_ms=medians.get("t5_int8"),
        sample_p50_ms=medians.get("sample"),
        turns_per_second=round(len(load.milliseconds) / load.seconds, 1),
        load_p99_ms=_percentile(load.milliseconds, 99),
        load_errors=load.errors,
        cuda_turns_per_second=cuda_rate(settings, workload),
        rss_mb=round(rss_mb, 1),
        ready_seconds=round(service.ready_seconds, 2),
        turns=len(times["engine"]),
        baseline_turns=len(times["sample"]),
        load_turns=sum(map(len, workload.load)),
        words_per_turn=_mean(len(text.split()) for texts in timed for text in texts),
        turns_per_conversation=_mean(map(len, timed)),
        threads=service.threads,
        sessions="in Redis" if settings.redis_url else "in the process",
        seed=seed,
        machine=this_machine(),
        by_turn=by_turn,
        hints=references.hints,
    )


def _interleave(
    engine: Assistant, port: int, references: References, workload: Workload, rng: random.Random
) -> Mapping[str, list[float]]:
    """In rounds, so that a machine whose speed drifts moves every figure alike."""
    times: dict[str, list[float]] = defaultdict(list)
    for conversations in _watched(workload.rounds, "Rounds"):
        time.sleep(_PAUSE)
        turns = list(take_turns(engine, conversations))
        times["engine"] += [turn.milliseconds for turn in turns]
        if references.floor:
            times["floor"] += [time_work(references.floor, turn) for turn in turns]
        time.sleep(_PAUSE)
        times["http"] += _over_http(port, conversations)
        if references.baselines:
            sample = rng.choice(turns)
            times["sample"].append(sample.milliseconds)
            for name, prepare in references.baselines.items():
                times[name].append(time_work(prepare, sample))
    return times


def _over_http(port: int, conversations: Sequence[Conversation]) -> list[float]:
    traffic = converse(port, conversations, clients=1)
    if traffic.errors:
        raise DoraError(f"the service failed {traffic.errors} lone turns; try `dora serve`")
    return traffic.milliseconds


def _by_turn(
    engine: Assistant, t5: Preparer | None, conversations: Sequence[Conversation]
) -> tuple[Point, ...]:
    def median(turns: Sequence[Taken], of: Callable[[Taken], float]) -> float:
        return _percentile(list(map(of, turns)), 50)

    columns = list(zip(*(list(take_turns(engine, [one])) for one in conversations), strict=True))
    return tuple(
        Point(
            turn=at + 1,
            ms=median(turns, lambda turn: turn.milliseconds),
            t5_ms=median(turns, lambda turn: time_work(t5, turn)) if t5 and at % 5 == 0 else None,
            state_bytes=median(turns, lambda turn: len(turn.after.encode())),
            history_bytes=median(
                turns, lambda t: len(" ".join((*t.history, t.reply.text)).encode())
            ),
        )
        for at, turns in enumerate(_watched(columns, "Long conversations"))
    )


def _watched(items: Sequence[T], name: str) -> Iterable[T]:
    return tqdm(items, desc=name, disable=None)  # only on a terminal


def _percentile(values: Sequence[float], rank: int) -> float:
    return round(float(np.percentile(values, rank)), 3)


def _mean(values: Iterable[float]) -> float:
    return round(float(np.mean(list(values))), 2)
