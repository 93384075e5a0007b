"""Accepts a template only if it says every action, and nothing that no action stands behind."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.replies.book import read
from dora.dialogue.schema import FLAGS

_SENTENCE = re.compile(r"[^.?!]+[.?!]")
_PLACEHOLDER = re.compile(r"\[(\w+)\]")
_STUTTER = re.compile(r"(\b\w+ \w+ \w+\b).*\1|\b(\w+) \2\b")
_BROKEN = re.compile(r"(?:^|[.?!] )\[\w+\][.!]|, (?!I\b)[A-Z]|\[name\] (?:phone|post|address)")
_WORD = re.compile(r"\[\w+\]|[\w']+|[^\w\s.,?!:-]")

_CUES = read("verifier.yaml")
_QUESTIONS = {
    slot: rf"(?:{cue}).*\?" for slot, cue in (_CUES["topics"] | _CUES["questions"]).items()
}
_ASKING = frozenset({Act.REQUEST, Act.SELECT, Act.OFFERBOOK, Act.REQMORE})
_NEVER = "(?!)"

_Said = tuple[tuple[str, Act, str, bool], ...]  # domain, act, slot, and if it has a placeholder


def can_generate(actions: Sequence[Action]) -> bool:
    """The corpus teaches no other acts; and a generator cannot know which value goes where."""
    domains = {action.domain for action in actions} - {GENERAL}
    valued = {(a.act, a.slot) for a in actions if a.placeholder}
    return (
        len(domains) < 2
        and len(valued) == len({slot for _, slot in valued})
        and all(a.act in _CUES["acts"] for a in actions)
        and not any(a.slot in FLAGS and a.value == "no" for a in actions)
        and not any(a.act is Act.OFFERBOOK and a.slot for a in actions)
        and sum(a.act is Act.SELECT for a in actions) < 3
        and all(a.slot in (None, *_CUES["slot_words"]) for a in actions)
    )


def says_exactly(template: str, actions: Sequence[Action]) -> bool:
    return _verdict(template, _said(actions))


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
        or _STUTTER.search(text)
        or _BROKEN.search(template)
    ):
        yield "it is not made of whole sentences, each said once"
    if Counter(_PLACEHOLDER.findall(text)) != Counter(slot for *_, slot, held in said if held):
        yield "its placeholders are not those of the actions"
    words = _WORD.findall(re.sub(_CUES["idioms"], " ", _PLACEHOLDER.sub(" ", text)))
    if strays := set(words) - _allowed(said):
        yield f"no action stands behind {sorted(strays)}"
    if re.search(_CUES["claims"], text):
        yield "it makes a claim in plain words"
    for sentence in sentences:
        for found in _PLACEHOLDER.finditer(sentence):
            role = _CUES["roles"].get(found[1])
            if role and not re.search(
                role, f"{sentence[: found.start()]}@{sentence[found.end() :]}"
            ):
                yield f"{found[0]} is given as something else"
            if found[1] in _CUES["stated"] and sentence.endswith("?"):
                yield f"{found[0]} is put as a question"
    wanted = [cue for _, act, slot, _ in said if (cue := _cue(act, slot))]
    for cue in wanted:
        if not any(re.search(cue, sentence) for sentence in sentences):
            yield f"nothing says {cue}"
    yield from _stray_questions([s for s in sentences if s.endswith("?")], wanted, said)


def _stray_questions(questions: Sequence[str], wanted: Sequence[str], said: _Said) -> Iterator[str]:
    asked = {slot for _, act, slot, _ in said if act in (Act.REQUEST, Act.SELECT)}
    acts = {act for _, act, _, _ in said}
    if Act.RECOMMEND in acts and _ASKING.isdisjoint(acts):
        wanted = [*wanted, _CUES["suggestion"]]
    unasked = [topic for slot, topic in _CUES["topics"].items() if asked and slot not in asked]
    if len(questions) > max(1, len(asked)):
        yield "it asks too many questions"
    for question in questions:
        if not any(re.search(cue, question) for cue in wanted):
            yield "it asks a question that no action does"
        if any(re.search(topic, _PLACEHOLDER.sub("", question)) for topic in unasked):
            yield "it asks for more than the actions do"


def _cue(act: Act, slot: str) -> str | None:
    if act is Act.REQUEST:
        return _QUESTIONS.get(slot, _NEVER)
    cue: str | None = _CUES["flags"].get(slot) or _CUES["acts"].get(act, _NEVER)
    return cue


def _allowed(said: _Said) -> set[str]:
    words = [_CUES["neutral"]]
    for domain, act, slot, _ in said:
        words += (_CUES["domain_words"].get(domain, ""), _CUES["act_words"].get(act, ""))
        words.append(_CUES["slot_words"].get(slot, ""))
    return set(" ".join(words).split())
