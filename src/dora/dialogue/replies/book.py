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

    def part(found: re.Match[str]) -> str:
        choices = [found[0]] if found[1] is None else found[1].split("|")
        whole = (each for each in choices if all(map(values.get, _PLACEHOLDER.findall(each))))
        return _PLACEHOLDER.sub(lambda name: values[name[1]], next(whole, ""))

    return _PART.sub(part, phrase)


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
