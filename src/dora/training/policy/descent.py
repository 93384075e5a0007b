"""Gradient steps on the run's clock, alike in every process."""

import random
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import torch
from torch import Tensor

from dora.training.run import Run

Item = TypeVar("Item")

Objective = Callable[[Sequence[Item]], tuple[Tensor, Mapping[str, float]]]
"""From a batch to its loss, and to figures for the log."""

_LOG_STEPS = 25


class Descent:
    def __init__(
        self, run: Run, optimizer: torch.optim.Optimizer, *, clip: float, event: str
    ) -> None:
        self._run = run
        self._optimizer = optimizer
        self._clip = clip
        self._event = event
        self._totals: Counter[str] = Counter()
        (self._group,) = optimizer.param_groups
        self._rate = self._group["lr"]

    def step(self, objective: Objective[Item], batch: Sequence[Item], *, rate: float = 1) -> None:
        """`rate` is a factor on the learning rate."""
        run, began, weights = self._run, time.monotonic(), self._group["params"]
        accelerator = run.accelerator
        # Seeded by the step, so that a resumed run draws what the unbroken one would have.
        seed = f"{run.options.seed} {run.position.step} {accelerator.process_index}"
        torch.manual_seed(random.Random(seed).getrandbits(63))
        loss, figures = objective(batch)
        loss.backward()
        if accelerator.num_processes > 1:
            for weight in weights:
                own = torch.zeros_like(weight) if weight.grad is None else weight.grad
                weight.grad = accelerator.reduce(own, "mean")
        torch.nn.utils.clip_grad_norm_(weights, self._clip)
        self._group["lr"] = self._rate * rate
        self._optimizer.step()
        self._optimizer.zero_grad()
        run.count_step(began)
        self._totals.update({"loss": loss.item(), **figures, "steps": 1})
        if self._totals["steps"] == _LOG_STEPS:
            self.flush()

    def flush(self) -> None:
        """Log the means since the last line."""
        if steps := self._totals.pop("steps", 0):
            means = {name: round(total / steps, 4) for name, total in self._totals.items()}
            self._run.log(self._event, means)
        self._totals.clear()


class Phase:
    """The part of a run that lies between two shares of its minutes."""

    def __init__(self, run: Run, name: str, *, first: float = 0, last: float = 1) -> None:
        self._run = run
        self._first, self._length = first, last - first
        self._began = run.position.notes.setdefault(f"{name} began", run.position.seconds)

    def done(self, work: float) -> float:
        """The share that is over: of its work or of its own minutes, whichever is more."""
        run, minutes = self._run, self._run.options.minutes
        spent = (run.position.seconds - self._began) / 60 / self._length
        done = min(1.0, max(work, spent / minutes if minutes else 0))
        run.progress(self._first + done * self._length)
        return done


def batches(run: Run, items: Sequence[Item], *, size: int, seed: str) -> list[list[Item]]:
    """This process's batches of one epoch. Every process gets as many."""
    shuffled = random.Random(f"{run.options.seed} {seed}").sample(items, len(items))
    every = [shuffled[at : at + size] for at in range(0, len(shuffled), size)]
    processes, own = run.accelerator.num_processes, run.accelerator.process_index
    return [every[(at + own) % len(every)] for at in range(0, len(every), processes)]
