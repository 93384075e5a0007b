"""The supervised baseline: a fresh policy learns the clerks' actions over a frozen tracker."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor

from dora.training.caspi.settings import PRESETS
from dora.training.options import Options
from dora.training.policy.descent import Phase
from dora.training.policy.episodes import Step
from dora.training.policy.interface import forget, token_mean
from dora.training.policy.optimiser import PolicyOptimiser
from dora.training.policy.workbench import Material, Workbench, read_start
from dora.training.run import Run


def clone_the_clerks(options: Options, material: Material) -> None:
    start = read_start(options)
    preset = PRESETS[start.config.preset]
    run, bench = Run(options, stage="cloning"), Workbench.load(start, material)
    torch.manual_seed(options.seed)
    forget(bench.policy.deciding)
    bench.policy.network.to(run.accelerator.device)
    schedule = replace(preset, learning_rate=preset.fold_rate, validations=1)
    optimiser = PolicyOptimiser(run, bench, schedule)
    steps = [step for each in bench.episodes(run) for step in each.steps if step.exchange.actions]

    def loss(batch: Sequence[Step]) -> tuple[Tensor, dict[str, float]]:
        situations, actions = [s.situation for s in batch], [s.exchange.actions for s in batch]
        return token_mean(bench.policy.action_losses(situations, actions)), {}

    with run:
        optimiser.fit(steps, loss, phase=Phase(run, "training"))
