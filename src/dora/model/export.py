"""Adds the int8 ONNX form to a checkpoint."""

import io
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from dora.dialogue.actions import Act, Action
from dora.dialogue.model import Context, Situation
from dora.errors import DoraError
from dora.model.backends import TorchBackend
from dora.model.checkpoint import Checkpoint, write_atomically
from dora.model.int8 import quantise
from dora.model.loading import model_on
from dora.model.weights import load_network

_OPSET = 17


class _Recorder(TorchBackend):
    """Keeps each graph's largest inputs, as the example to trace."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__(network)
        self.inputs: dict[str, Sequence[NDArray[Any]]] = {}

    def run(self, graph: str, *arrays: NDArray[Any]) -> Sequence[NDArray[Any]]:
        if graph not in self.inputs or arrays[0].size > self.inputs[graph][0].size:
            self.inputs[graph] = [array.copy() for array in arrays]
        return super().run(graph, *arrays)


class _Graph(nn.Module):
    def __init__(self, network: nn.Module, name: str) -> None:
        super().__init__()
        self.network = network
        self.name = name

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return getattr(self.network, self.name)(*inputs)


def export(checkpoint: Checkpoint) -> None:
    if not checkpoint.weights.exists() and checkpoint.graphs:
        raise DoraError(f"{checkpoint.path} is int8 already, and has no other weights to export")
    network = load_network(checkpoint)
    weights = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
    with tempfile.TemporaryDirectory() as scratch:
        graphs = {
            name: quantise(_trace(network, name, inputs), weights, Path(scratch) / name)
            for name, inputs in _example_inputs(network, checkpoint).items()
        }
    try:
        for name, graph in graphs.items():
            write_atomically(checkpoint.path / f"{name}.onnx", graph.SerializeToString())
    except OSError as error:
        raise DoraError(f"cannot write to {checkpoint.path}: {error.strerror}") from None


def _example_inputs(
    network: nn.Module, checkpoint: Checkpoint
) -> dict[str, Sequence[NDArray[Any]]]:
    recorder = _Recorder(network)
    model = model_on(recorder, checkpoint.config, checkpoint.tokenizer)
    texts = ("a table for two", "a room for three")
    tracked = model.track([Context(text=text) for text in texts])
    situations = [
        Situation(text=text, memory=turn.memory, domains=("hotel",), belief={}, matches={})
        for text, turn in zip(texts, tracked, strict=True)
    ]
    model.decide(situations)
    model.respond(situations, [(Action("hotel", Act.REQUEST, "area"),)] * len(texts))
    if checkpoint.config.preset == "paper":  # its value decoder runs only if a gate says Update
        recorder.inputs["spell"] = recorder.inputs["act"]
    return recorder.inputs


def _trace(network: nn.Module, name: str, inputs: Sequence[NDArray[Any]]) -> onnx.ModelProto:
    names = [f"in{at}" for at in range(len(inputs))]
    # Every axis may vary but the last of an array that has three: its width.
    axes = {
        n: {axis: f"{n}_{axis}" for axis in (0, 1)[: a.ndim]}
        for n, a in zip(names, inputs, strict=True)
    }
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _Graph(network, name).eval(),
            tuple(map(torch.from_numpy, inputs)),
            file,  # type: ignore[arg-type]
            input_names=names,
            dynamic_axes=axes,
            opset_version=_OPSET,
            dynamo=False,
        )
    return onnx.load_from_string(file.getvalue())
