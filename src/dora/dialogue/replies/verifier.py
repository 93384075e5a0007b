"""Accepts a template only if it says every action, and nothing that no action stands behind."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.replies import licences
from dora.dialogue.schema import FLAGS

_SENTENCE = re.compile(r"[^.?!]+[.?!]")
_PLACEHOLDER = re.compile(r"\[(\w+)\]")
_WORD = re.compile(r"\[\w+\]|[\w']+|[^\w\s.,?!:-]")

_Said = tuple[
    tuple[str, Act, str, bool], ...
]  # domain, act, slot, and whether it has a placeholder


def can_generate(actions: Sequence[Action]) -> bool:
    """The corpus teaches no other acts; and a generator cannot know which value goes where."""
    domains = {action.domain for action in actions} - {GENERAL}
    valued = {(a.act, a.slot) for a in actions if a.placeholder}
    return (
        len(domains) < 2
        and len(valued) == len({slot for _, slot in valued})
        and all(a.act in licences.ACT_CUES for a in actions)
        and not any(a.slot in FLAGS and a.value == "no" for a in actions)
        and not any(a.act is Act.OFFERBOOK and a.slot for a in actions)
        and all(a.slot in (None, *licences.SLOT_WORDS) for a in actions)
    )


def says_exactly(template: str, actions: Sequence[Action]) -> bool:
    return _verdict(template, _said(actions))


def faults(template: str, actions: Sequence[Action]) -> list[str]:
    return list(_faults(template, _said(actions)))


def _said(actions: Sequence[Action]) -> _Said:
    return tuple((a.domain, a.act, a.slot or "", bool(a.placeholder)) for a in actions)


@lru_cache(maxsize=32768)
def _verdict(template: str, said: _Said) -> bool:
    return next(_faults(template, said), None) is None


def _faults(template: str, said: _Said) -> Iterator[str]:
    text = template.lower()
    sentences = [sentence.strip() for sentence in _SENTENCE.findall(text)]
    if (
        not sentences
        or " ".join(sentences) != text
        or re.search(r"(\b\w+ \w+ \w+\b).*\1|\b(\w+) \2\b", text)
    ):
        yield "it is not made of whole sentences, each said once"
    if Counter(_PLACEHOLDER.findall(text)) != Counter(slot for *_, slot, held in said if held):
        yield "its placeholders are not those of the actions"
    if strays := set(
        _WORD.findall(licences.IDIOMS.sub(" ", _PLACEHOLDER.sub(" ", text)))
    ) - _allowed(said):
        yield f"no action stands behind {sorted(strays)}"
    if licences.CLAIMS.search(text):
        yield "it makes a claim in plain words"
    for sentence in sentences:
        for found in _PLACEHOLDER.finditer(sentence):
            cue = licences.ROLES.get(found[1])
            if cue and not cue.search(f"{sentence[: found.start()]}@{sentence[found.end() :]}"):
                yield f"{found[0]} is given as something else"
    cues = [_cue(act, slot) for _, act, slot, _ in said]
    for cue in cues:
        if cue and not any(cue.search(sentence) for sentence in sentences):
            yield f"nothing says {cue.pattern}"
    asked = {slot for _, act, slot, _ in said if act in (Act.REQUEST, Act.SELECT)}
    acts = {act for _, act, _, _ in said}
    for sentence in sentences:
        if sentence.endswith("?") and not any(cue and cue.search(sentence) for cue in cues):
            if (
                not (licences.SUGGESTION.search(sentence) and acts & {Act.INFORM, Act.RECOMMEND})
                or acts & licences.ASKING
            ):
                yield "it asks a question that no action does"
        elif sentence.endswith("?") and any(
            cue.search(_PLACEHOLDER.sub("", sentence))
            for s, cue in licences.TOPICS.items()
            if s not in asked and asked
        ):
            yield "it asks for more than the actions do"
    if sum(sentence.endswith("?") for sentence in sentences) > max(1, len(asked)):
        yield "it asks too many questions"


def _cue(act: Act, slot: str) -> re.Pattern[str] | None:
    if act is Act.REQUEST:
        return licences.QUESTIONS.get(slot, licences.NEVER)
    return licences.FLAG_CUES[slot] if slot in FLAGS else licences.ACT_CUES.get(act, licences.NEVER)


def _allowed(said: _Said) -> set[str]:
    words = set(licences.NEUTRAL)
    for domain, act, slot, _ in said:
        words.update(licences.DOMAIN_WORDS.get(domain, ()), licences.ACT_WORDS.get(act, ()))
        words.update(licences.SLOT_WORDS.get(slot, ()))
    return words
