"""The three contexts of DORA's section 3.1, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dora.dialogue.actions import Action
from dora.dialogue.model import Context, Situation
from dora.dialogue.state import Belief
from dora.model.config import Config
from dora.model.paper.vocabulary import Vocabulary

MAX_LENGTH = 512

Integers = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Batch:
    ids: Integers
    segments: Integers
    mask: NDArray[np.float32]


class Contexts:
    def __init__(self, config: Config, vocabulary: Vocabulary) -> None:
        self._config = config
        self._words = words = vocabulary
        self._slot_heads = [
            [words.special("SLOT"), words.special(domain), words.dash, *words.text(f"{slot} -")]
            for domain, slot in config.slots
        ]
        self._none = words.text("none")

    def initial(self, contexts: Sequence[Context]) -> Batch:
        """Equation 1: the utterance, and the previous domain state and belief state."""
        rows = [(c.text, self._states(c.domains, c.belief)) for c in contexts]
        return self._batch(rows, state_segment=0)

    def belief(self, situations: Sequence[Situation]) -> Batch:
        """Equation 2: the utterance, the new states and the database's result."""
        return self.action(situations, [()] * len(situations))

    def action(self, situations: Sequence[Situation], actions: Sequence[Sequence[Action]]) -> Batch:
        """Equation 3: the belief context and the system actions."""
        rows = [
            (s.text, self._states(s.domains, s.belief) + self._result(s) + self._words.actions(a))
            for s, a in zip(situations, actions, strict=True)
        ]
        return self._batch(rows, state_segment=1)

    def markers(self, batch: Batch, marker: str) -> tuple[Integers, Integers]:
        """An index that picks [turns, domains] or [turns, slots] from the encoder's output."""
        rows, columns = np.nonzero(batch.ids == self._words.special(marker))
        return rows.reshape(len(batch.ids), -1), columns.reshape(len(batch.ids), -1)

    def _states(self, domains: Sequence[str], belief: Belief) -> list[int]:
        pieces: list[int] = []
        for domain in self._config.domains:
            pieces += map(
                self._words.special, ("DOMAIN", domain, "ON" if domain in domains else "OFF")
            )
        for head, (domain, slot) in zip(self._slot_heads, self._config.slots, strict=True):
            value = belief.get(domain, {}).get(slot)
            pieces += head + (self._words.value(value) if value else self._none)
        return pieces

    def _result(self, situation: Situation) -> list[int]:
        pieces = [self._words.special("DB")]
        for domain in self._config.domains:
            if domain in situation.domains:
                count = situation.matches.get(domain, 0)
                pieces += [self._words.special(domain), *self._words.text(str(count))]
        return pieces

    def _batch(self, rows: Sequence[tuple[str, list[int]]], *, state_segment: int) -> Batch:
        words, room = self._words, MAX_LENGTH - 3
        parts = []
        for text, state in rows:
            # A long utterance gives way, because the tracker needs every marker of the state.
            utterance = words.text(text)[: max(0, room - len(state))]
            parts.append(([words.first, *utterance, words.separator], state[:room]))
        ids = np.zeros((len(rows), 1 + max(len(a) + len(b) for a, b in parts)), np.int64)
        segments, mask = np.full_like(ids, state_segment), np.zeros(ids.shape, np.float32)
        for row, (head, state) in enumerate(parts):
            pieces = [*head, *state, words.separator]
            ids[row, : len(pieces)] = pieces
            mask[row, : len(pieces)] = 1
            segments[row, : len(head)] = 1
        return Batch(ids, segments, mask)
