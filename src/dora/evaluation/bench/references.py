"""What the engine is set beside: its own encoder, the baselines, and itself on CUDA."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from dora.db.database import Database
from dora.dialogue.engine import Engine
from dora.dialogue.rules import load_rules
from dora.evaluation.bench.turns import Preparer, Taken, batched_rate
from dora.evaluation.bench.workload import CLIENTS, Workload
from dora.evaluation.simulation.goals import NOW
from dora.model.checkpoint import read_checkpoint
from dora.model.compact.model import CompactModel
from dora.model.extras import INSTALL_HINT, has_train
from dora.model.loading import load_model
from dora.settings import Settings


@dataclass(frozen=True)
class References:
    floor: Preparer | None
    baselines: Mapping[str, Preparer]
    hints: tuple[str, ...]


def load_references(settings: Settings, *, baselines: bool) -> References:
    floor, models, hints = None, dict[str, Preparer](), []
    model = load_model(settings.model, threads=settings.threads).model
    if isinstance(model, CompactModel):
        floor = partial(_encoder_pass, model)
    else:
        hints.append("floor_p50_ms is measured only for a checkpoint of the compact preset")
    if baselines and has_train():
        import torch

        from dora.evaluation.bench.baselines import PaperBaseline, T5Baseline, T5Int8Baseline

        torch.set_num_threads(settings.threads or torch.get_num_threads())
        tokenizer = read_checkpoint(settings.model).tokenizer
        models = {"paper": PaperBaseline(tokenizer), "t5": T5Baseline(tokenizer)}
        models["t5_int8"] = T5Int8Baseline(tokenizer, threads=torch.get_num_threads())
    elif baselines:
        hints.append(f"the baselines need the extra `train`; {INSTALL_HINT}")
    return References(floor, models, tuple(hints))


def _encoder_pass(model: CompactModel, turn: Taken) -> Callable[[], object]:
    inputs = model.contexts.initial([turn.context])
    return partial(model.backend.run, "encode", inputs.ids, inputs.features, inputs.mask)


def cuda_rate(settings: Settings, workload: Workload) -> float | None:
    if not has_train():
        return None
    import torch

    return torch_rate(settings, workload) if torch.cuda.is_available() else None


def torch_rate(settings: Settings, workload: Workload) -> float:
    """Turns a second in batches on the torch back end, which takes CUDA when there is one."""
    with closing(Database.in_memory()) as database:
        database.seed()
        engine = Engine(
            model=load_model(settings.model, backend="torch", threads=settings.threads),
            catalogue=database.catalogue,
            ledger=database.ledger,
            rules=load_rules(settings.rules),
            clock=lambda: NOW,
        )
        batched_rate(engine, workload.warm_up, size=CLIENTS)
        return round(batched_rate(engine, workload.load, size=CLIENTS), 1)
