"""The phrase book: reads its YAML, renders a phrase, and checks an operator's own."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


def read(name: str) -> dict[str, Any]:
    return dict(yaml.safe_load((files(__package__) / name).read_bytes()))


WORDS = read("words.yaml")
PHRASES: Mapping[str, tuple[str, ...]] = {
    name: (said,) if isinstance(said, str) else tuple(said)
    for name, said in read("phrases.yaml")["phrases"].items()
}

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_PART = re.compile(r"\[([^\[\]]*)\]|\{[^{}]*\}")
_SCOPES = {name.rpartition(".")[0] for name in PHRASES} | {"sitting"}
_EVERYWHERE = ("noun", "plural", "business", "contact")


def render(phrase: str, values: Mapping[str, str]) -> str:
    """In one pass, so that nothing put in is read again."""

    said = []
    for choices in _parsed(phrase):
        for pieces in choices:
            if all(map(values.get, pieces[1::2])):
                said += [values[each] if at % 2 else each for at, each in enumerate(pieces)]
                break
    return "".join(said)


@cache
def _parsed(phrase: str) -> list[list[list[str]]]:
    """Each part's choices, as text and placeholders by turns."""
    parts, end = [], 0
    for found in _PART.finditer(phrase):
        choices = [found[0]] if found[1] is None else found[1].split("|")
        parts += [[[phrase[end : found.start()]]], [*map(_PLACEHOLDER.split, choices)]]
        end = found.end()
    return [*parts, [[phrase[end:]]]]


@cache
def required(phrase: str) -> frozenset[str]:
    """The placeholders outside its optional parts, but for those that every phrase has."""
    return frozenset(_PLACEHOLDER.findall(re.sub(r"\[.*?\]", "", phrase))) - {*_EVERYWHERE}


def check_phrase(name: str, text: str) -> str | None:
    """What is wrong with an operator's phrase, if anything."""
    scope, _, base = name.rpartition(".")
    if base not in PHRASES or scope not in _SCOPES:
        near = "".join(f"; did you mean '{n}'?" for n in get_close_matches(name, PHRASES, 1))
        return f"there is no phrase called '{name}'{near or '; see docs/phrases.md'}"
    ours = " ".join(" ".join(said) for n, said in PHRASES.items() if n.split(".")[-1] == base)
    known = dict.fromkeys((*_PLACEHOLDER.findall(ours), *_EVERYWHERE))
    wrong = [f"{{{each}}}" for each in _PLACEHOLDER.findall(text) if each not in known]
    wrong += [each for each in re.findall(r"\[[^\[\]]*\]", text) if "{" not in each]
    if wrong:
        offered = ", ".join(f"{{{each}}}" for each in known)
        return f"the phrase '{name}' has no placeholder {wrong[0]}; it has {offered}"
    if re.search(r"[\[\]{}\x00-\x08]", _PART.sub("", text)):
        return f"the phrase '{name}' has a bracket that is not paired, or a control character"
    return None if text.strip() else f"the phrase '{name}' is empty"
