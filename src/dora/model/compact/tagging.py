"""Reads the tag head's logits as spans. A word is tagged by its first piece."""

from collections.abc import Sequence
from math import tanh

from tokenizers import Encoding

from dora.dialogue.model import Tag, Tagged
from dora.model.compact.features import Floats

INSIDE, BEGINS = range(2)


def sigmoid(logit: float) -> float:
    return 0.5 + tanh(logit / 2) / 2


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
    columns, tokens = (logits.T[INSIDE::2] > 0).nonzero()
    words = word_spans(encoding) if len(tokens) else {}
    before = dict(zip(list(words)[1:], words, strict=False))
    found: list[Tagged] = []
    last = None
    for column, at in zip(columns.tolist(), tokens.tolist(), strict=True):
        if at not in words:
            continue
        (start, end), odds = words[at], sigmoid(logits.item(at, 2 * column + INSIDE))
        if last == (column, before.get(at)) and logits.item(at, 2 * column + BEGINS) < 0:
            begun = found.pop()
            start, odds = begun.span[0], max(odds, begun.confidence)
        found.append(Tagged(Tag(names[column]), (start, end), odds))
        last = column, at
    return tuple(sorted(found, key=lambda tagged: tagged.span))
