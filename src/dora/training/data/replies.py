"""The clerks' replies as lessons for the generator: only what the verifier would accept.

Clerks state facts in plain words ("it is held for 15 minutes"), and many acts are mislabelled.
A generator that learnt those would write mostly sentences that the engine must reject.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.replies.verifier import can_generate, says_exactly
from dora.dialogue.schema import FLAGS
from dora.model.compact.words import join_words, split_sentences, split_words

Lesson = tuple[tuple[Action, ...], str]

_RESPELT = (
    (r"\s+(?=[.,?!:])", ""),
    (r"\s+", " "),
    (r"([.?!])[.?!]+", r"\1"),
    (r"(?i)\bfree (?=parking|wifi|internet)", ""),
    (r"(?i)\b(?:the )?Cambridge Town ?Info Cent(?:re|er)\b", "our service"),
    (r"(?i) in Cambridge\b|^(?:yes|no),? (?!problem)", ""),
    (
        r"(?i)\bThe total fee is \[price\],? payable at the station",
        "The price is [price] per ticket",
    ),
    (r"(?i),? the table will be reserved for 15 minutes", ""),
    (r"(?i)(?<=[.!] )reference number is", "Your reference number is"),
    (r"\bis: ?", "is "),
    (r"^((?:Would|What|Do|Can|Is|Where|How|Shall)\b[^.?!]*)\.?$", r"\1?"),
    (r"(?<![.?!])$", "."),
)
_LEAST_WRITTEN = 5
_POLITE = tuple(Action(GENERAL, act) for act in (Act.WELCOME, Act.REQMORE, Act.BYE))


def reply_lesson(actions: Sequence[Action], template: str) -> Lesson | None:
    """The reply with the actions that it says, less one sentence if need be; or None."""
    held = set(re.findall(r"\[(\w+)\]", template))
    plain = (
        replace(a, value="yes" if a.slot in FLAGS else "x" if a.slot in held and a.value else None)
        for a in actions
        if a.domain != GENERAL
    )
    return _lesson(tuple(plain), template)


def common_sentences(lessons: Iterable[Lesson]) -> set[str]:
    """Those that several clerks wrote, as a generator would spell them."""
    counts = Counter(each for _, text in lessons for each in split_sentences(text))
    return {join_words(split_words(each)) for each, n in counts.items() if n >= _LEAST_WRITTEN}


@cache
def _lesson(actions: tuple[Action, ...], template: str) -> Lesson | None:
    for pattern, new in _RESPELT:
        template = re.sub(pattern, new, template.strip())
    sentences = [sentence.strip() for sentence in split_sentences(template)]
    sentences = [sentence[:1].upper() + sentence[1:] for sentence in sentences]
    spare = [at for at, sentence in enumerate(sentences) if "[" not in sentence]
    actions = tuple(map(_as_the_engine_would, actions))
    if template.count("[address]") == 1:  # its lines are labelled one by one
        actions = tuple(dict.fromkeys(actions))
    actions = tuple(a for a in actions if a.value or a.act not in (Act.INFORM, Act.RECOMMEND))
    for dropped in (None, *spare):
        text = " ".join(sentence for at, sentence in enumerate(sentences) if at != dropped)
        for polite in (each for count in range(3) for each in combinations(_POLITE, count)):
            said = (*actions, *polite)
            if said and can_generate(said) and says_exactly(text, said):
                return said, text
    return None


def _as_the_engine_would(action: Action) -> Action:
    """Only a venue is recommended or booked. Its other facts are informed."""
    if action.act is Act.RECOMMEND and action.slot not in ("name", "id"):
        return replace(action, act=Act.INFORM)
    if action.act is Act.BOOK and action.slot in ("price", "phone", "address", "arrive"):
        return replace(action, act=Act.INFORM)
    return replace(action, value=None) if action.act is Act.REQUEST else action
