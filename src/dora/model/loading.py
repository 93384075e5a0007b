"""From a checkpoint's folder to a model that the engine can use."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from joblib import cpu_count
from tokenizers import Tokenizer

from dora.dialogue.actions import Action
from dora.dialogue.model import Context, Model, Situation, Tracked
from dora.errors import DoraError
from dora.model.backends import Backend, OnnxBackend, TorchBackend
from dora.model.checkpoint import digest, read_checkpoint
from dora.model.compact.model import CompactModel
from dora.model.config import Config
from dora.model.extras import require_train
from dora.model.paper.model import PaperModel

if TYPE_CHECKING:
    from torch import nn

_MOST_THREADS = 4  # a turn is too small to keep more busy


@dataclass
class LoadedModel:
    """A model that knows where it came from."""

    model: Model
    config: Config
    path: Path
    backend: str
    files: list[Path]

    @property
    def preset(self) -> str:
        return self.config.preset

    @cached_property
    def sha256(self) -> str:
        return digest(self.files)

    def track(self, contexts: Sequence[Context]) -> Sequence[Tracked]:
        return self.model.track(contexts)

    def decide(self, situations: Sequence[Situation]) -> Sequence[tuple[Action, ...]]:
        return self.model.decide(situations)

    def respond(
        self, situations: Sequence[Situation], actions: Sequence[tuple[Action, ...]]
    ) -> Sequence[Sequence[str]]:
        return self.model.respond(situations, actions)


def load_model(
    path: Path | str | None = None, *, backend: str = "auto", threads: int | None = None
) -> LoadedModel:
    """`auto` is ONNX if the checkpoint was exported, and otherwise torch, on CUDA if present."""
    checkpoint = read_checkpoint(path)
    config, tokenizer, graphs = checkpoint.config, checkpoint.tokenizer, checkpoint.graphs
    if backend == "onnx" and not graphs:
        raise DoraError(f"{checkpoint.path} has no ONNX form; run `dora export` on it")
    if graphs and backend != "torch":
        # This count respects a container's CPU limit.
        runner = OnnxBackend(graphs, threads=threads or min(cpu_count(), _MOST_THREADS))
        return LoadedModel(
            model_on(runner, config, tokenizer), config, checkpoint.path, "onnx", graphs
        )
    require_train("the torch back end" if graphs else f"{checkpoint.path}, which was not exported,")
    import torch

    from dora.model.weights import load_network

    if threads:
        torch.set_num_threads(threads)
    network = load_network(checkpoint).to("cuda" if torch.cuda.is_available() else "cpu")
    files = [checkpoint.weights] if checkpoint.weights.exists() else graphs
    return LoadedModel(
        model_of(network, config, tokenizer), config, checkpoint.path, "torch", files
    )


def voice_of(
    model: Model, chosen: Literal["phrases", "model"] = "phrases"
) -> Literal["phrases", "model"]:
    """The `paper` preset always speaks with its generator, which is part of the paper's system."""
    paper = (
        model.preset == "paper" if isinstance(model, LoadedModel) else isinstance(model, PaperModel)
    )
    return "model" if paper else chosen


def model_of(network: "nn.Module", config: Config, tokenizer: Tokenizer) -> Model:
    return model_on(TorchBackend(network), config, tokenizer)


def model_on(backend: Backend, config: Config, tokenizer: Tokenizer) -> Model:
    preset = PaperModel if config.preset == "paper" else CompactModel
    return preset(backend, config, tokenizer)
