"""Finds the words that a typo may stand for, without scanning the vocabulary."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SHORTEST = 3
_LONGEST = 30
_LONG_ENOUGH_FOR_ANY_LETTER = 6
_LONG_ENOUGH_FOR_TWO_EDITS = 10
_MOST_COMPARED = 256

# Neighbours on a keyboard, and letters that sound alike.
_RUNS = "qwertyuiop asdfghjkl zxcvbnm qaz wsx edc rfv tgb yhn ujm ik ol aeiaoeuoiyau kcsz"
_SLIPS = frozenset(pair for run in (_RUNS, _RUNS[::-1]) for pair in pairwise(run))


class Speller:
    """A vocabulary, filed by length under each word's head and tail: one edit spoils only one."""

    def __init__(self, words: Iterable[str]) -> None:
        buckets = defaultdict(list)
        for word in words:
            if _SHORTEST <= len(word) <= _LONGEST and word.isalpha():
                for key in _ends(word, len(word)):
                    buckets[key].append(word)
        self._buckets = {key: tuple(sorted(found)) for key, found in buckets.items()}

    def corrections(self, typed: str, *, limit: int = 4) -> list[str]:
        """The nearest other words within a typo's reach."""
        if not _SHORTEST <= len(typed) <= _LONGEST or not typed.isalpha():
            return []
        reach = 2 if len(typed) >= _LONG_ENOUGH_FOR_TWO_EDITS else 1
        candidates: list[str] = []
        for length in range(len(typed) - reach, len(typed) + reach + 1):
            for key in _ends(typed, length):
                candidates += self._buckets.get(key, ())[:_MOST_COMPARED]
        if not candidates:
            return []
        near = process.extract(
            typed, candidates, scorer=OSA.distance, score_cutoff=reach, limit=4 * limit
        )
        distances = {word: d for word, d, _ in near if d and _plausible(typed, word)}
        least = min(distances.values(), default=0)
        return [word for word, distance in distances.items() if distance == least][:limit]


def _ends(word: str, length: int) -> tuple[str, str]:
    size = max(1, min(4, (length - 1) // 2))
    return f"{word[:size]}>{length}", f"{length}<{word[-size:]}"


def _plausible(typed: str, word: str) -> bool:
    """Whether a slip explains the difference better than another word does: horse is not house."""
    if len(word) == _SHORTEST:
        return typed[0] == word[0] and set(typed) == set(word)
    changed = [pair for pair in zip(typed, word, strict=False) if pair[0] != pair[1]]
    substituted = len(typed) == len(word) and len(changed) == 1
    slip = not substituted or changed[0] in _SLIPS
    same_initial = typed[0] == word[0] or typed[:2] == word[1::-1]
    if len(word) >= _LONG_ENOUGH_FOR_ANY_LETTER:
        return same_initial or slip
    return same_initial and slip
