"""An epoch: each MultiWOZ turn once, among generated turns and those of the other corpora."""

import random
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import overload

from dora.training.data.examples import Example
from dora.training.data.gaps import with_gaps
from dora.training.data.generated import Written, generated_turns
from dora.training.data.needs import need
from dora.training.data.public import Source
from dora.training.data.variations import roughen, swap_values, with_another_task

BATCH = 24
SWAPPED = 0.3  # the share of MultiWOZ's turns that get invented values
DOUBLED = 0.06  # and a second task
# Turns for each of MultiWOZ's, which are longer and so keep over half of the tokens.
GENERATED, NEEDS = 0.75, 0.05
SHARES = {"restaurant8k": 0.15, "sgd": 0.06, "clinc150": 0.08, "nlupp": 0.025}
_PART = 21  # of MultiWOZ's turns that are mixed at one time, for each turn of a batch


class Epoch(Sequence[list[Example]]):
    """Batches, made a part at a time so that a short run waits for no more than it uses."""

    def __init__(
        self,
        examples: Sequence[Example],
        sources: Mapping[str, Source],
        rng: random.Random,
        batch: int | None = None,
        lesson: Sequence[Written] = (),
    ) -> None:
        batch = batch or BATCH
        self._examples = rng.sample(examples, len(examples))
        self._sources = sources
        self._lesson = lesson
        self._seed = rng.random()
        self._parts = -(-len(examples) // (_PART * batch))
        turns = len(examples) * (1 + GENERATED + NEEDS + sum(SHARES[name] for name in sources))
        self.part = max(1, round(turns / self._parts / batch))  # its batches
        self._made: dict[int, list[list[Example]]] = {}

    def __len__(self) -> int:
        return self._parts * self.part

    @overload
    def __getitem__(self, index: int) -> list[Example]: ...
    @overload
    def __getitem__(self, index: slice) -> list[list[Example]]: ...
    def __getitem__(self, index: int | slice) -> list[Example] | list[list[Example]]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        part, at = divmod(range(len(self))[index], self.part)
        if part not in self._made:
            self._made = {part: self._mix(part)}
        return self._made[part][at]

    def _mix(self, part: int) -> list[list[Example]]:
        rng = random.Random(f"{self._seed} {part}")
        own = self._examples[part :: self._parts]
        mixed = [swap_values(e, rng) if rng.random() < SWAPPED else e for e in own]
        mixed = [with_another_task(e, own, rng) if rng.random() < DOUBLED else e for e in mixed]
        for name, source in self._sources.items():
            mixed += [source(rng) for _ in range(round(SHARES[name] * len(own)))]
        mixed = [roughen(with_gaps(example), rng, typos=0.06) for example in mixed]
        mixed += [roughen(need(rng), rng, typos=0.06) for _ in range(round(NEEDS * len(own)))]
        generated = islice(generated_turns(rng, self._lesson), round(GENERATED * len(own)))
        mixed += [roughen(example, rng, typos=0.15) for example in generated]
        # Turns of about one length go together, so that little of a batch is padding.
        mixed.sort(key=lambda example: _length(example) + 2 * rng.random())
        cuts = [len(mixed) * at // self.part for at in range(self.part + 1)]
        batches = [mixed[cuts[at] : cuts[at + 1]] for at in range(self.part)]
        rng.shuffle(batches)
        return batches


def _length(example: Example) -> float:
    """About how many tokens it takes."""
    context = example.context
    words = sum(1 + len(word) // 9 for word in context.text.split())
    signs = sum(1.5 for letter in context.text if not letter.isalnum() and letter != " ")
    states = {*context.belief, *context.domains, *context.focus}
    return words + signs + len({action.key for action in context.last_actions}) + len(states)
