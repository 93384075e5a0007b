"""A template as the generator's words, and back."""

import re
from collections.abc import Iterable

END = 0
"""In both decoders' vocabularies, the token that starts and ends a sequence."""

END_WORD = "<end>"

_WORD = re.compile(r"\[\w+\]|\w+(?:'\w+)?|[^\w\s]")
_SENTENCE = re.compile(r"[^\s.?!][^.?!]*[.?!]*")
_LOOSE = re.compile(r" (?=[.,?!:;])|(?<=-) | (?=-)")


def split_words(template: str) -> list[str]:
    return _WORD.findall(template)


def split_sentences(template: str) -> list[str]:
    return _SENTENCE.findall(template)


def join_words(words: Iterable[str]) -> str:
    return _LOOSE.sub("", " ".join(words))
