"""Writes the mean of some checkpoints that went on from one: python -m scripts.average OUT IN..."""

import sys
from pathlib import Path

from dora.model.checkpoint import read_checkpoint
from dora.model.weights import load_network, save_checkpoint


def average(out: Path, folders: list[Path]) -> None:
    """The config and the tokenizer are the first's."""
    checkpoints = [read_checkpoint(folder) for folder in folders]
    networks = [load_network(checkpoint) for checkpoint in checkpoints]
    states = [network.state_dict() for network in networks]
    mean = {name: sum(state[name] for state in states) / len(states) for name in states[0]}
    networks[0].load_state_dict(mean)
    save_checkpoint(out, networks[0], checkpoints[0].config, checkpoints[0].tokenizer)


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    average(Path(sys.argv[1]), [*map(Path, sys.argv[2:])])
