"""Words without their endings, by which "hemmed" meets "hemming"."""

from collections.abc import Collection
from functools import lru_cache

from rapidfuzz.distance import OSA

from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS
from dora.dialogue.text import fold

_ENDINGS = (
    "ations",
    "ation",
    "ments",
    "ment",
    "ings",
    "ing",
    "ies",
    "ed",
    "es",
    "er",
    "s",
    "e",
    "y",
)
_SHORTEST = 3
_LONG = 6  # from this length, one slip is forgiven, and so is any ending
_COMMON = 0.5  # the weight of a word that any booking conversation has


# Words by which price lists and customers tell the same variants of a service apart.
_SAME = {
    word: words.split()[0]
    for words in (
        "standard normal ordinary regular basic classic plain",
        "night nite",
        "child children childrens childs kid kids kiddies junior juniors",
        "men man mens gent gents gentleman gentlemans gentlemen gentlemens",
        "women woman womens lady ladies",
        "beginner beginners novice novices starter",
    )
    for word in words.split()
}


@lru_cache(maxsize=4096)
def root(word: str) -> str:
    word = _SAME.get(word, word)
    for _ in range(2):
        fits = (e for e in _ENDINGS if word.endswith(e) and len(word) - len(e) >= _SHORTEST)
        word = word.removesuffix(next(fits, "")) if not word.endswith("ss") else word
    return word[:-1] if word[-1:] == word[-2:-1] and len(word) > _SHORTEST else word


@lru_cache(maxsize=1024)
def roots_of(text: str) -> frozenset[str]:
    words = fold(f"{text} {text.replace('-', '')}").split()  # "de-shedding" is also one word
    return frozenset(root(word) for word in words if len(word) >= _SHORTEST)


def rare_words(text: str) -> set[str]:
    """Its folded words, but for those that any conversation has."""
    return set(fold(text).split()) - EVERYDAY - FUNCTION_WORDS


def positives(word: str) -> set[str]:
    """What a comparative or a superlative may be made from."""
    stem = word.removesuffix("est").removesuffix("er")
    return {stem, f"{stem}e", stem[:-1], f"{stem[:-1]}y"}  # hard, large, big, easy


def is_among(word: str, roots: Collection[str]) -> bool:
    own = root(word)
    near = (o.startswith(own) or OSA.distance(own, o, score_cutoff=1) <= 1 for o in roots)
    if word not in EVERYDAY and any(
        len(o) > _SHORTEST and own.endswith(o) and len(own) - len(o) >= _SHORTEST for o in roots
    ):
        return True  # a toenail is a nail
    if word not in EVERYDAY and word.startswith("re") and own[2:] in roots and own[5:]:
        return True  # to reheel
    if word not in EVERYDAY and f"re{own}" in roots and word[4:]:
        return True  # new heels
    return own in roots or (len(own) >= _LONG and word not in EVERYDAY and any(near))


def shared(words: Collection[str], text: str) -> float:
    """How many of the folded words the text has, in any form."""
    roots = roots_of(text)
    found = {root(w): _COMMON if w in EVERYDAY else 1 for w in words if is_among(w, roots)}
    return sum(found.values())
