"""Builds a checkpoint's torch network, and writes its weights."""

from pathlib import Path

import safetensors.torch
import torch
from safetensors import SafetensorError
from tokenizers import Tokenizer
from torch import nn

from dora.errors import DoraError
from dora.model import checkpoint as files
from dora.model.checkpoint import Checkpoint
from dora.model.config import Config


def build_network(config: Config) -> nn.Module:
    if config.preset == "paper":
        from dora.model.paper.network import PaperNetwork

        return PaperNetwork(config)
    from dora.model.compact.network import CompactNetwork

    return CompactNetwork(config)


def load_network(checkpoint: Checkpoint) -> nn.Module:
    """The network in fp32. A checkpoint that is only int8 gives its rounded weights."""
    network = build_network(checkpoint.config)
    try:
        if checkpoint.weights.exists() or not checkpoint.graphs:
            weights = safetensors.torch.load_file(checkpoint.weights)
        else:
            from dora.model.int8 import read_weights

            weights = {k: torch.tensor(v) for k, v in read_weights(checkpoint.graphs).items()}
        network.load_state_dict(weights)
    except (OSError, SafetensorError, RuntimeError) as error:
        cause = " ".join(str(error).split())[:160]
        raise DoraError(
            f"the weights in {checkpoint.path} are damaged ({cause}); copy the checkpoint again"
        ) from None
    return network.eval()


def save_checkpoint(folder: Path, network: nn.Module, config: Config, tokenizer: Tokenizer) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for graph in folder.glob("*.onnx"):  # exported from the weights that are being replaced
        graph.unlink()
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    files.write_atomically(folder / files.TOKENIZER, tokenizer.to_str().encode())
    files.write_atomically(folder / files.WEIGHTS, safetensors.torch.save(weights))
    files.write_config(folder, config)
