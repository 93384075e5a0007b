"""Runs the picker: the sentence encoder, trained on to choose one of a business's few texts."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dora.dialogue.faq import Among, Vectors

GRAPH = "picker.onnx"
WEIGHTS = "picker.bin"  # its upper layers. The graph finds the lower ones in the encoder's file

_CACHED = 256  # texts, of up to 26 KB


class Reading(NamedTuple):
    vector: Vectors
    tokens: Vectors  # a row of length one for each word piece
    weights: Vectors  # how much each piece counts, in a customer's text
    leanings: Vectors  # for each `Among`: whether such a text means any option at all


class Picker:
    def __init__(self, run: Callable[[str], Sequence[Vectors]]) -> None:
        self._read = lru_cache(_CACHED)(lambda text: Reading(*run(text)))

    def pick(self, text: str, options: Sequence[str], among: Among) -> list[float]:
        """An option scores by the two texts' likeness, and by each word's best match in it."""
        said = self._read(text)
        scores = [
            said.vector @ option.vector + said.weights @ (said.tokens @ option.tokens.T).max(1)
            for option in map(self._read, options)
        ]
        odds = np.exp(np.array(scores) + said.leanings[among])
        return [float(each) for each in odds / (1 + odds.sum())]
