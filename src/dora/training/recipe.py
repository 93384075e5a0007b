"""What the supervised trainer needs to know of a preset."""

import random
from collections.abc import Sequence
from typing import Any, Protocol

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from dora.model.config import Config
from dora.training.data.examples import Example


class Recipe(Protocol):
    network: nn.Module
    config: Config
    tokenizer: Tokenizer
    epochs: int
    min_epochs: int  # before which patience does not run out
    patience: int  # validations without a better score before it stops
    clip: float  # of the gradient's norm

    def optimizer(self) -> torch.optim.Optimizer: ...

    def rate(self, step: int, done: float) -> float:
        """The factor on each learning rate, when that share of the run is over."""

    def batches(self, examples: Sequence[Example], rng: random.Random) -> Sequence[list[Example]]:
        """One epoch. Its `part`, if it has one, is how many batches it makes at once."""

    def prepare(self, batch: Sequence[Example]) -> Any:
        """What can be done to a batch without the network."""

    def losses(self, batch: Any) -> dict[str, Tensor]:
        """Each loss, already weighted, of a batch as it came or as it was prepared."""
