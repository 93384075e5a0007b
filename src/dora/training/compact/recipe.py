"""How the compact preset is trained: its mix of examples, its optimiser and its schedule."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import cast

import torch
from torch import Tensor, nn

from dora.model.checkpoint import Checkpoint
from dora.model.compact.network import CompactNetwork
from dora.model.weights import load_network
from dora.training.compact.fresh import ENCODER, fresh_model
from dora.training.compact.losses import Losses
from dora.training.data.examples import Example
from dora.training.data.generated import generated_turns
from dora.training.data.replies import common_sentences
from dora.training.data.variations import roughen, swap_values

BATCH = 32
ENCODER_RATE = 2.5e-4
HEAD_RATE = 1.2e-3
FINE_TUNING = 0.4  # the factor on both rates, when going on from a checkpoint
WARM_UP = 100  # steps
SWAPPED = 0.4  # the share of corpus turns that get invented values
GENERATED = 0.7  # generated turns for each of the corpus's


class CompactRecipe:
    epochs = 10
    min_epochs = 0
    patience = 3
    clip = 1.0

    def __init__(
        self, examples: Sequence[Example], *, start: Checkpoint | None, encoder: str | None
    ) -> None:
        self.network: nn.Module
        if start:
            self.network, self.config = load_network(start), start.config
            self.tokenizer = start.tokenizer
        else:
            self.network, self.config, self.tokenizer = fresh_model(examples, encoder or ENCODER)
        self._peak = FINE_TUNING if start else 1.0
        self._losses = Losses(cast(CompactNetwork, self.network), self.config, self.tokenizer)
        lessons = self._losses.lessons((e.actions, e.template) for e in examples)
        sentences = sorted(common_sentences(lessons).union(self.config.sentences))
        self.config = replace(self.config, sentences=tuple(sentences))

    def optimizer(self) -> torch.optim.Optimizer:
        trained = {n: p for n, p in self.network.named_parameters() if p.requires_grad}
        groups = [
            {
                "params": [p for n, p in trained.items() if n.startswith("encoder.") == inner],
                "lr": lr,
            }
            for inner, lr in ((True, ENCODER_RATE), (False, HEAD_RATE))
        ]
        return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    def rate(self, step: int, done: float) -> float:
        return self._peak * min(1, max((step + 1) / WARM_UP, done * 20)) * (1 - done)

    def batches(self, examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
        mixed = [swap_values(e, rng) if rng.random() < SWAPPED else e for e in examples]
        mixed = [roughen(example, rng, typos=0.06) for example in mixed]
        generated = islice(generated_turns(rng), round(GENERATED * len(examples)))
        mixed += [roughen(example, rng, typos=0.2) for example in generated]
        # Turns of about one length go together, so that little of a batch is padding.
        mixed.sort(key=lambda example: _length(example) + 3 * rng.random())
        batches = [mixed[at : at + BATCH] for at in range(0, len(mixed), BATCH)]
        rng.shuffle(batches)
        return batches

    def losses(self, batch: Sequence[Example]) -> dict[str, Tensor]:
        return self._losses(batch)


def _length(example: Example) -> float:
    context = example.context
    return len(context.text) / 3.8 + len(context.last_actions) + len(context.belief)
