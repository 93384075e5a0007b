"""Prepares the batches, in other processes if a GPU would otherwise wait for them."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain, count, groupby, islice
from typing import Any, NamedTuple

from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from dora.training.data.examples import Example
from dora.training.recipe import Recipe
from dora.training.run import Run


class Step(NamedTuple):
    epoch: int
    batch: int  # within the epoch
    batches: int  # that the epoch has for this process
    prepared: Any


class _Feed(IterableDataset[list[Step]]):
    """Steps from where the run stands, without end. Workers take turns, a part at a time."""

    def __init__(self, run: Run, recipe: Recipe, examples: Sequence[Example]) -> None:
        self._recipe, self._examples, self._seed = recipe, examples, run.options.seed
        self._start = run.position.epoch, run.position.batch
        self._rank, self._ranks = run.accelerator.process_index, run.accelerator.num_processes

    def __iter__(self) -> Iterator[list[Step]]:
        worker = get_worker_info()
        own = (worker.id, None, worker.num_workers) if worker else (None,)
        for epoch, batches, steps, part in islice(self._parts(), *own):
            yield [
                Step(epoch, at, steps, self._recipe.prepare(batches[self._index(at, batches)]))
                for at in part
            ]

    def _parts(self) -> Iterator[tuple[int, Sequence[list[Example]], int, list[int]]]:
        for epoch in count(self._start[0]):
            batches = self._recipe.batches(self._examples, random.Random(f"{self._seed} {epoch}"))
            steps, size = -(-len(batches) // self._ranks), getattr(batches, "part", 1)
            first = self._start[1] if epoch == self._start[0] else 0
            parts = {at: at * self._ranks // size for at in range(first, steps)}
            for _, part in groupby(parts, parts.get):
                yield epoch, batches, steps, list(part)

    def _index(self, step: int, batches: Sequence[list[Example]]) -> int:
        return (step * self._ranks + self._rank) % len(batches)


def feed(run: Run, recipe: Recipe, examples: Sequence[Example]) -> Iterator[Step]:
    """The same steps, whatever the number of workers."""
    parts = _Feed(run, recipe, examples)
    if not run.workers:
        return chain.from_iterable(parts)
    loader = DataLoader(
        parts,
        batch_size=None,
        collate_fn=list,
        num_workers=run.workers,
        multiprocessing_context="fork",  # the corpora's readers cannot be pickled
    )
    return chain.from_iterable(loader)
