"""How the compact preset is trained: its optimiser, its schedule and what it leaves as it is."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

import torch
from torch import Tensor, nn

from dora.model.checkpoint import Checkpoint
from dora.model.compact.network import CompactNetwork
from dora.model.weights import load_network
from dora.training.compact.batches import Arrays
from dora.training.compact.fresh import ENCODER, fresh_model
from dora.training.compact.growing import grown
from dora.training.compact.losses import Losses
from dora.training.compact.mixing import Epoch
from dora.training.compact.teacher import Teacher
from dora.training.data.examples import Example
from dora.training.data.generated import Written
from dora.training.data.public import Source
from dora.training.data.replies import common_sentences

# Peak learning rates by the start of a weight's name: of a fresh model, and from a checkpoint.
RATES = {
    ("encoder.",): (2.5e-4, 1.7e-4),
    ("tags.", "intents."): (1.2e-3, 1.5e-3),
    ("policy",): (1.2e-3, 2e-4),
    ("",): (1.2e-3, 4e-4),
}
GENTLY = 0.35  # of those rates, for a lesson: the rest of what it knows should stay put
WARM_UP = 100  # steps
ANNEALED = 0.4  # the last share of a run, in which the rates fall to nothing
DEEP = 0.2  # from a checkpoint, the share of steps that also train the encoder's lower half
# On a GPU a large batch costs no more than a small one, and a run is long enough to overfit.
GPU_BATCH, GPU_DROPOUT = 160, 0.1


class CompactRecipe:
    epochs = 10
    min_epochs = 0
    patience = 3
    clip = 1.0

    def __init__(
        self,
        examples: Sequence[Example],
        *,
        start: Checkpoint | None,
        encoder: str | None,
        sources: Mapping[str, Source] | None = None,
        keep_policy: bool = False,
        gpu: bool = False,
        lesson: Sequence[Written] = (),
    ) -> None:
        if start:
            self.tokenizer = start.tokenizer
            learnt = cast(CompactNetwork, load_network(start))
            network, self.config = grown(learnt, start.config, self.tokenizer)
        else:
            network, self.config, self.tokenizer = fresh_model(examples, encoder or ENCODER)
        self.network: nn.Module = network
        self._goes_on = start is not None
        self._sources = sources or {}
        self._gpu = gpu
        self._lesson = lesson
        for module in network.encoder.modules() if gpu else ():
            if isinstance(module, nn.Dropout):
                module.p = GPU_DROPOUT
        teacher = Teacher(learnt) if start and keep_policy else None
        self._losses = Losses(network, self.config, self.tokenizer, teacher=teacher)
        layers = next(each for each in network.encoder.modules() if isinstance(each, nn.ModuleList))
        self._middle = layers[len(layers) // 2]
        if not teacher:
            lessons = self._losses.lessons((e.actions, e.template) for e in examples)
            sentences = sorted(common_sentences(lessons).union(self.config.sentences))
            self.config = replace(self.config, sentences=tuple(sentences))

    def optimizer(self) -> torch.optim.Optimizer:
        left = {n: p for n, p in self.network.named_parameters() if p.requires_grad}
        groups = [
            {
                "params": [left.pop(name) for name in list(left) if name.startswith(starts)],
                "lr": rates[self._goes_on] * (GENTLY if self._lesson else 1),
            }
            for starts, rates in RATES.items()
        ]
        return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    def rate(self, step: int, done: float) -> float:
        return min(1, max((step + 1) / WARM_UP, done * 20)) * min(1, (1 - done) / ANNEALED)

    def batches(self, examples: Sequence[Example], rng: random.Random) -> Sequence[list[Example]]:
        return Epoch(examples, self._sources, rng, GPU_BATCH if self._gpu else None, self._lesson)

    def prepare(self, batch: Sequence[Example]) -> Arrays:
        return self._losses.prepare(batch)

    def losses(self, batch: Sequence[Example] | Arrays) -> dict[str, Tensor]:
        batch = batch if isinstance(batch, dict) else self.prepare(batch)
        # The batch decides, so that a resumed run does as an unbroken one.
        deep = random.Random(batch["ids"][0].tobytes()).random() < DEEP
        if deep or self._gpu or not self._goes_on:
            return self._losses(batch)
        with self._middle.register_forward_pre_hook(_detached):  # saves a third of the step
            return self._losses(batch)


def _detached(_: nn.Module, inputs: tuple[Any, ...]) -> tuple[Any, ...]:
    return (inputs[0].detach(), *inputs[1:]) if inputs else inputs
