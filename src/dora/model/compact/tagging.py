"""Reads the tag head's logits as spans. A word is tagged by its first piece."""

from collections.abc import Sequence

import numpy as np
from tokenizers import Encoding

from dora.dialogue.model import Tag, Tagged
from dora.model.compact.features import Floats

INSIDE, BEGINS = range(2)


def word_spans(encoding: Encoding) -> dict[int, tuple[int, int]]:
    """Each word's first token, with the word's place in the text."""
    spans: dict[int, tuple[int, int]] = {}
    words, first = encoding.word_ids, 0
    for at, (start, end) in enumerate(encoding.offsets):
        if at == 0 or words[at] != words[at - 1]:
            first = at + 1
        spans[first] = (spans[first][0] if first in spans else start, end)
    return spans


def read_tags(names: Sequence[str], encoding: Encoding, logits: Floats) -> tuple[Tagged, ...]:
    """`logits` is [tokens, tags * 2]. A span is as sure as its surest word."""
    words = word_spans(encoding)
    spans = list(words.values())
    scores = logits[list(words)].reshape(len(words), len(names), 2)
    found: list[Tagged] = []
    for column, at in np.argwhere(scores[..., INSIDE].T > 0):
        tag, (start, end) = Tag(names[column]), spans[at]
        odds = float(1 / (1 + np.exp(-scores[at, column, INSIDE])))
        if at and scores[at - 1, column, INSIDE] > 0 and scores[at, column, BEGINS] < 0:
            before = found.pop()
            start, odds = before.span[0], max(odds, before.confidence)
        found.append(Tagged(tag, (start, end), odds))
    return tuple(sorted(found, key=lambda tagged: tagged.span))
