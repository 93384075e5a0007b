"""The string similarity of the standard scores."""

from functools import lru_cache

from rapidfuzz.distance import Indel, Levenshtein


@lru_cache(maxsize=65536)
def partial_ratio(first: str, second: str) -> int:
    """fuzzywuzzy's measure, 0 to 100. RapidFuzz's own tries more windows, so it is more lenient."""
    if first == second:
        return 100
    shorter, longer = sorted((first, second), key=len)
    if not shorter:
        return 0
    blocks = Levenshtein.editops(shorter, longer).as_matching_blocks()
    starts = {max(block.b - block.a, 0) for block in blocks}
    windows = (longer[start : start + len(shorter)] for start in starts)
    return round(100 * max(Indel.normalized_similarity(shorter, window) for window in windows))
