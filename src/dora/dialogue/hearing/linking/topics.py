"""The common topics, read from topics.yaml and terms.yaml."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from dora.dialogue.text import fold

FOLDER = Path(__file__).parent


@dataclass(frozen=True, slots=True, kw_only=True)
class Topic:
    """The head of topics.yaml says what each part means."""

    name: str
    section: str
    words: tuple[str, ...]
    says: tuple[str, ...]
    columns: tuple[str, ...]
    near: tuple[str, ...]
    careful: bool

    @property
    def phrasings(self) -> tuple[str, ...]:
        return (*self.words, *self.says)


class Topics:
    """One file's topics, each known by its position."""

    def __init__(self, name: str) -> None:
        content = yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
        self.frames: Mapping[str, tuple[str, ...]] = {
            kind: _parts(frames) for kind, frames in content.get("frames", {}).items()
        }
        self.all = tuple(
            _topic(topic, section, entry)
            for section, entries in content["sections"].items()
            for topic, entry in entries.items()
        )
        self.position = {topic.name: at for at, topic in enumerate(self.all)}
        self.by_column = {c: at for at, topic in enumerate(self.all) for c in topic.columns}
        self.near = tuple(tuple(self.position[name] for name in t.near) for t in self.all)
        self.careful = frozenset(at for at, topic in enumerate(self.all) if topic.careful)
        self._by_word: dict[str, list[tuple[tuple[str, ...], int]]] = defaultdict(list)
        for at, topic in enumerate(self.all):
            for words in map(stems, topic.words):
                self._by_word[words[0]].append((words, at))

    def named(self, gist: str) -> frozenset[int]:
        """The topics that a text names. "Bike parking" does not name "parking" too."""
        words = stems(gist)
        found = [
            (start, start + len(name), topic)
            for start, word in enumerate(words)
            for name, topic in self._by_word.get(word, ())
            if words[start : start + len(name)] == name
        ]
        return frozenset(
            topic
            for start, end, topic in found
            if not any(s <= start and end <= e and e - s > end - start for s, e, _ in found)
        )


def stems(gist: str) -> tuple[str, ...]:
    """The words, with plurals made singular."""
    return tuple(map(_singular, gist.split()))


def _singular(word: str) -> str:
    if len(word) < 4 or word.endswith("ss"):
        return word
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    return word[:-2] if word.endswith(("shes", "ches", "sses")) else word.removesuffix("s")


def _topic(name: str, section: str, entry: Mapping[str, Any]) -> Topic:
    return Topic(
        name=name,
        section=section,
        words=tuple(map(fold, _parts(entry.get("words", "")))),
        says=tuple(map(fold, _parts(entry.get("says", "")))),
        columns=_parts(entry.get("columns", "")),
        near=_parts(entry.get("near", "")),
        careful=entry.get("careful", False),
    )


def _parts(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(";") if part.strip())
