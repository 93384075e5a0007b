"""The common topics, read from topics.yaml and terms.yaml."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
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
    hints: tuple[str, ...]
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
        self._by_column = {c: at for at, topic in enumerate(self.all) for c in topic.columns}
        self.near = tuple(tuple(self.position[name] for name in t.near) for t in self.all)
        self.stands_in_for: Mapping[int, list[int]] = {at: [] for at in range(len(self.all))}
        for at, others in enumerate(self.near):
            for other in others:
                self.stands_in_for[other].append(at)
        self.careful = frozenset(at for at, topic in enumerate(self.all) if topic.careful)
        self._words = _Phrases(topic.words for topic in self.all)
        self._hints = _Phrases(topic.hints for topic in self.all)

    def named(self, gist: str) -> frozenset[int]:
        return self._words.found_in(gist)[0]

    def masked(self, gist: str) -> frozenset[int]:
        """Those whose word is only part of another's: "bike parking" does not name parking."""
        named, every = self._words.found_in(gist)
        return every - named

    def hinted(self, gist: str) -> frozenset[int]:
        return self._hints.found_in(gist)[0]

    def of_column(self, name: str) -> int | None:
        """The topic of `price`, `total_price` or `price_per_person`, but not `parking_price`."""
        if name not in self._by_column and self.named(fold(name)):
            return None
        words = name.split("_")
        heads = (name.partition(f"_{link}_")[0] for link in ("of", "per"))
        tails = ("_".join(words[at:]) for at in range(len(words)))
        forms = (name, f"{words[0]}_", *heads, *tails)
        return next((self._by_column[form] for form in forms if form in self._by_column), None)

    def narrowest(self, topics: Collection[int]) -> frozenset[int]:
        """Without the general ones: "a nut allergy" is about nuts, and not all allergies."""
        general = {at for each in topics for at in self.near[each] if each not in self.near[at]}
        return frozenset(topics) - general


class _Phrases:
    """Each topic's phrases, to be found word for word."""

    def __init__(self, phrases: Iterable[tuple[str, ...]]) -> None:
        self._by_first: dict[str, list[tuple[tuple[str, ...], int]]] = defaultdict(list)
        for topic, own in enumerate(phrases):
            for words in map(stems, own):
                self._by_first[words[0]].append((words, topic))

    def found_in(self, gist: str) -> tuple[frozenset[int], frozenset[int]]:
        """The topics of the matches that no longer one covers, and those of all matches."""
        words = stems(gist)
        found = [
            (start, start + len(phrase), topic)
            for start, word in enumerate(words)
            for phrase, topic in self._by_first.get(word, ())
            if words[start : start + len(phrase)] == phrase
        ]
        longest = frozenset(
            topic
            for start, end, topic in found
            if not any(s <= start and end <= e and e - s > end - start for s, e, _ in found)
        )
        return longest, frozenset(topic for _, _, topic in found)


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
        hints=tuple(map(fold, _parts(entry.get("hints", "")))),
        says=tuple(map(fold, _parts(entry.get("says", "")))),
        columns=_parts(entry.get("columns", "")),
        near=_parts(entry.get("near", "")),
        careful=entry.get("careful", False),
    )


def _parts(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(";") if part.strip())
