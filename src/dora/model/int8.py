"""Quantises a graph, and reads the rounded weights back so that `--from` can go on from them."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from numpy.typing import NDArray
from onnx import numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic

Weights = Mapping[str, NDArray[Any]]

_ORIGINS = "dora.weights"  # metadata: each torch weight's initializer, and whether it is transposed


def quantise(graph: onnx.ModelProto, weights: Weights, scratch: Path) -> onnx.ModelProto:
    origins = dict(_origins(graph, weights))
    logging.disable(logging.WARNING)  # it advises a step that only static quantisation needs
    try:
        quantize_dynamic(
            graph,
            scratch,
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            # Seven-bit weights: with eight, sums saturate on x86 CPUs that lack VNNI.
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
    finally:
        logging.disable(logging.NOTSET)
    quantised = onnx.load(scratch, format="protobuf")
    onnx.helper.set_model_props(quantised, {_ORIGINS: json.dumps(origins)})
    return quantised


def read_weights(graphs: Sequence[Path]) -> dict[str, NDArray[np.float32]]:
    weights = {}
    for path in graphs:
        try:
            graph = onnx.load(path)
        except DecodeError as error:
            raise OSError(f"{path.name}: {error}") from None
        stored = {each.name: numpy_helper.to_array(each) for each in graph.graph.initializer}
        notes = {note.key: note.value for note in graph.metadata_props}
        for weight, (name, transposed) in json.loads(notes.get(_ORIGINS, "{}")).items():
            if (values := stored.get(name)) is None:
                steps = (
                    stored[f"{name}_quantized"].astype(np.float32) - stored[f"{name}_zero_point"]
                )
                values = steps * stored[f"{name}_scale"]
            weights[weight] = values.T if transposed else values
    return weights


def _origins(graph: onnx.ModelProto, weights: Weights) -> Iterator[tuple[str, tuple[str, bool]]]:
    """The exporter renames, transposes and merges weights, so they are found by their values."""
    for initializer in graph.graph.initializer:
        stored = numpy_helper.to_array(initializer)
        for name, weight in weights.items():
            for transposed, form in ((True, weight.T), (False, weight)):
                if np.array_equal(stored, form):
                    yield name, (initializer.name, transposed)
