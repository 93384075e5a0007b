"""Beam search for templates, held to the placeholders that the actions call for."""

from collections.abc import Sequence

import numpy as np

from dora.model.backends import Backend
from dora.model.compact.features import Floats
from dora.model.compact.words import END, join_words

BEAMS = 6
MAX_WORDS = 48
LENGTH_BONUS = 0.2  # for each word; without it the shortest sentence always wins
_BARRED = -1e9


class Writer:
    def __init__(self, backend: Backend, words: Sequence[str]) -> None:
        self._backend = backend
        self._words = words
        self._placeholders = np.array([word.startswith("[") for word in words])
        self._index = {word: at for at, word in enumerate(words)}

    def write(self, features: Floats, mask: Floats, slots: Sequence[str]) -> tuple[str, ...]:
        """Templates for one turn, best first, each with exactly one placeholder for each slot."""
        if any(f"[{slot}]" not in self._index for slot in slots):
            return ()
        owed = np.zeros((1, len(self._words)), np.int8)
        np.add.at(owed[0], [self._index[f"[{slot}]"] for slot in slots], 1)
        memory, hidden = self._backend.run("recite", features, mask)
        beams, scores = np.full((1, 1), END), np.zeros(1, np.float32)
        finished: list[tuple[float, str]] = []
        while len(finished) < BEAMS and beams.shape[1] <= MAX_WORDS:
            tokens = np.ascontiguousarray(beams[None, :, -1])
            logs, hidden = self._backend.run("write", tokens, hidden, memory, mask)
            totals = scores[:, None] + logs[0] + LENGTH_BONUS
            totals[self._placeholders & (owed == 0)] = _BARRED
            totals[owed.any(1) | (beams.shape[1] == 1), END] = _BARRED
            best = np.argpartition(-totals.ravel(), min(BEAMS, totals.size - 1))[:BEAMS]
            parents, words = np.divmod(best[totals.ravel()[best] > _BARRED], totals.shape[1])
            for parent in parents[words == END]:
                text = join_words(self._words[word] for word in beams[parent, 1:])
                finished.append((float(totals[parent, END]), text))
            parents, words = parents[words != END], words[words != END]
            if not len(words):
                break
            beams = np.column_stack([beams[parents], words])
            scores, hidden, owed = totals[parents, words], hidden[:, parents], owed[parents]
            owed[np.arange(len(words)), words] -= self._placeholders[words]
        return tuple(text for _, text in sorted(finished, reverse=True))
