"""BLEU and lexical richness, of normalised responses."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from sacrebleu.metrics.bleu import BLEU

_PUNCTUATION = re.compile(r"``|['.,?!()%/\-_:;]")
_SEGMENT = 50


def bleu_counts(responses: Sequence[str], references: Sequence[str]) -> tuple[int, ...]:
    """Ten counts whose sum over any dialogues gives those dialogues' corpus BLEU."""
    if not responses:
        return (0,) * 10
    score = _metric().corpus_score(responses, [references])
    return (score.sys_len, score.ref_len, *score.counts, *score.totals)


def bleu(counts: Sequence[int]) -> float:
    length, reference_length, *grams = counts
    score = BLEU.compute_bleu(grams[:4], grams[4:], length, reference_length, smooth_method="exp")
    return float(score.score)


def richness(responses: Sequence[str]) -> dict[str, float]:
    # Untrimmed, as in the public evaluator: a space at either end makes an empty token.
    turns = [re.split(r"\s+", _PUNCTUATION.sub("", text).lower()) for text in responses]
    tokens = [token for turn in turns for token in turn]
    total = len(tokens)
    unigrams, bigrams, trigrams = (
        Counter(tuple(turn[i : i + n]) for turn in turns for i in range(len(turn) - n + 1))
        for n in (1, 2, 3)
    )
    segments = [tokens[i : i + _SEGMENT] for i in range(0, total - _SEGMENT + 1, _SEGMENT)]
    ratios = [len(set(segment)) / len(segment) for segment in segments or [tokens]]
    entropy = sum(n * math.log2(total / n) for n in unigrams.values())
    conditional = sum(n * math.log2(unigrams[pair[:1]] / n) for pair, n in bigrams.items())
    return {
        "unigrams": len(unigrams),
        "bigrams": len(bigrams),
        "trigrams": len(trigrams),
        "mean_length": round(total / len(turns), 2),
        "entropy": round(entropy / total, 3),
        "conditional_entropy": round(conditional / total, 3),
        "msttr": round(sum(ratios) / len(ratios), 3),
    }


@cache
def _metric() -> BLEU:
    return BLEU()
