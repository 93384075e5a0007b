"""Writes the linker's weights into the package: `python -m scripts.linking.export`.

The picker shares some of them, so train it again afterwards.
"""

import hashlib
import io
import json
import tempfile
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from dora.model.checkpoint import digest
from dora.model.encoder import pretrained_encoder
from dora.model.int8 import quantise
from dora.model.linker.encoder import (
    FOLDER,
    GRAPH,
    MANIFEST,
    MOST_TOKENS,
    WEIGHTS,
    WIDTH,
    WORD,
    WORDS,
)

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"


def places_of(encoder: nn.Module) -> nn.Parameter:
    """What the encoder adds to a word's embedding at each place in a text."""
    tables = encoder.embeddings
    places = tables.position_embeddings.weight + tables.token_type_embeddings.weight[0]
    return nn.Parameter(places[:MOST_TOKENS].detach().clone())


class _Layers(nn.Module):
    """From word embeddings to the sum over a text's tokens, whose direction is their mean's."""

    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.places, self.norm = places_of(encoder), encoder.embeddings.LayerNorm
        self.layers = encoder.encoder

    def forward(self, words: Tensor) -> Tensor:
        hidden = self.norm(words + self.places[: words.shape[0]])
        return self.layers(hidden[None])[0][0].sum(0)


def int8_graph(network: nn.Module) -> onnx.ModelProto:
    """Of a network that reads one text's word embeddings."""
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            (torch.zeros(5, WIDTH),),
            file,
            input_names=["words"],
            dynamic_axes={"words": {0: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
    with tempfile.TemporaryDirectory() as scratch:
        graph = quantise(onnx.load_from_string(file.getvalue()), {}, Path(scratch) / GRAPH)
    for node in graph.graph.node:
        node.doc_string = ""  # a stack trace, with the exporter's paths
    return graph


def _words(encoder: nn.Module) -> np.ndarray:
    table = encoder.embeddings.word_embeddings.weight.detach().numpy()
    words = np.empty(len(table), WORD)
    words["scale"] = np.abs(table).max(axis=1) / 127
    words["steps"] = np.round(table / words["scale"][:, None])
    return words


def main() -> None:
    encoder, tokenizer = pretrained_encoder(SOURCE)
    encoder.set_attn_implementation("eager")
    graph = int8_graph(_Layers(encoder))
    (FOLDER / WEIGHTS).unlink(missing_ok=True)  # onnx appends to it
    onnx.save(graph, FOLDER / GRAPH, save_as_external_data=True, location=WEIGHTS)
    (FOLDER / WEIGHTS).chmod(0o644)
    _words(encoder).tofile(FOLDER / WORDS)
    vocabulary = json.dumps(sorted(tokenizer.get_vocab().items())).encode()
    manifest = {
        "version": 1,
        "source": SOURCE,
        "licence": "Apache-2.0",
        "hash": digest([FOLDER / name for name in (GRAPH, WEIGHTS, WORDS)])[:16],
        "vocabulary": hashlib.sha256(vocabulary).hexdigest()[:16],
    }
    (FOLDER / MANIFEST).write_text(json.dumps(manifest, indent=1) + "\n")


if __name__ == "__main__":
    main()
