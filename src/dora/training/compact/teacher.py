"""Keeps what a checkpoint knows of MultiWOZ while it learns more: its own odds are the targets.

The clerks' actions would undo what REINFORCE gained, and the corpus's states are noisy.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np
from numpy.typing import NDArray

from dora.dialogue.model import Context, Situation
from dora.model.checkpoint import Checkpoint
from dora.model.compact.features import Floats
from dora.model.compact.model import MAX_ACTIONS, CompactModel
from dora.model.compact.words import END
from dora.model.loading import load_model


@dataclass(frozen=True, slots=True)
class Choices:
    gates: Floats  # logits, as `track` gives them
    domains: Floats
    inputs: NDArray[np.int64]  # [turns, steps]: the action before each step
    odds: Floats  # [turns, steps, actions], with zeros after a turn's end


class Teacher:
    def __init__(self, start: Checkpoint) -> None:
        self._model = cast(CompactModel, load_model(start.path, threads=1).model)

    def choices(self, contexts: Sequence[Context], situations: Sequence[Situation]) -> Choices:
        """The odds of each action, along the path that serving would take."""
        backend = self._model.backend
        given = self._model.contexts.initial(contexts)
        (encoded,) = backend.run("encode", given.ids, given.features, given.mask)
        gates, domains, *_, summary = backend.run("track", encoded, given.mask, given.status)
        memory, hidden = backend.run("plan", summary, self._model.contexts.belief(situations))
        mask = np.ones(memory.shape[:2], np.float32)
        inputs = np.full((len(contexts), 1), END)
        going = np.ones(len(contexts), bool)
        odds: list[Floats] = []
        while going.any() and len(odds) < MAX_ACTIONS:
            logs, hidden = backend.run("act", inputs[:, -1:].copy(), hidden, memory, mask)
            odds.append(np.exp(logs[:, 0]) * going[:, None])
            np.put_along_axis(logs[:, 0], inputs[:, 1:] if len(odds) > 1 else inputs, -np.inf, 1)
            inputs = np.concatenate([inputs, logs.argmax(-1)], 1)
            going &= inputs[:, -1] != END
        return Choices(gates, domains, inputs[:, :-1].copy(), np.stack(odds, 1))
