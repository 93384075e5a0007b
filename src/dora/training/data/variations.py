"""Varies an example's text and its labels together: other values, typos, case and marks."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue.lexicon import Mark
from dora.dialogue.model import GENERIC_TERM, Tagged
from dora.dialogue.schema import DOMAINS, SLOTS, Kind, Slot
from dora.training.data.examples import Example, Span, Value
from dora.training.data.invented import invent

_TERMS = (*((d, s) for d, s in SLOTS if DOMAINS[d].slots[s] is Kind.TERM), GENERIC_TERM)
_LONG_WORD = re.compile(r"[A-Za-z]{4,}")
_WORD = re.compile(r"\w+")
_TRIES = 20


def swap_values(example: Example, rng: random.Random) -> Example:
    """Put invented values where the user said the corpus's own."""
    for slot in [*example.values, *example.restated]:
        value = example.values.get(slot) or example.restated[slot]
        # "Hotel" names the domain as well as a type.
        if len(value.spans) == 1 and value.text != "hotel" and rng.random() < 0.8:
            example = _edit(example, value.spans[0], invent(slot, rng))
    return example


def roughen(example: Example, rng: random.Random, *, typos: float) -> Example:
    """Typos and lost punctuation; and marks dropped and added, so that they stay hints."""
    if rng.random() < typos and (words := list(_LONG_WORD.finditer(example.context.text))):
        word = rng.choice(words)
        example = _edit(example, word.span(), _typo(word[0], rng), inexact=True)
    if rng.random() < 0.3:
        text = re.sub(r"[.,?!](?= |$)", " ", example.context.text)
        example = replace(example, context=replace(example.context, text=text))
    marks = list(example.context.marks)
    if marks and rng.random() < 0.12:
        dropped = rng.choice(marks).start
        marks = [mark for mark in marks if mark.start != dropped]
    if marks and rng.random() < 0.15:  # an operator may have venues of only some domains
        marks = [
            m for m in marks if m.slot[0] in (*example.domains, "general") or m.slot[1] == "name"
        ]
    if rng.random() < 0.05 and (words := list(_WORD.finditer(example.context.text))):
        marks.append(Mark(*rng.choice(words).span(), rng.choice(_TERMS), exact=False))
    return replace(example, context=replace(example.context, marks=tuple(marks)))


def prefixed(example: Example, words: str) -> Example:
    return _edit(example, (0, 0), words)


def joined(first: Example, second: Example, rng: random.Random) -> Example:
    """One turn with two tasks."""
    stop = "" if first.context.text.endswith((".", "?", "!")) else rng.choice("..,")
    second = prefixed(second, f"{first.context.text}{stop} ")
    return replace(
        first,
        context=replace(
            first.context,
            text=second.context.text,
            marks=(*first.context.marks, *second.context.marks),
        ),
        domains=first.domains + second.domains,
        gates={**first.gates, **second.gates},
        values={**first.values, **second.values},
        restated={**first.restated, **second.restated},
        requests=first.requests + second.requests,
        tags=first.tags + second.tags,
        maybe=first.maybe + second.maybe,
        untagged=first.untagged | second.untagged,
        intents=first.intents | second.intents,
        unsure=(first.unsure | second.unsure) - first.intents - second.intents,
    )


def with_another_task(example: Example, others: Sequence[Example], rng: random.Random) -> Example:
    """Goes on as another dialogue began. The corpus has few turns with two tasks."""
    known = {*example.domains, *example.context.belief, *example.context.focus}
    tried = rng.choices(others, k=_TRIES) if example.values or example.requests else ()
    for other in tried:
        if not other.context.last_actions and other.values and known.isdisjoint(other.domains):
            other = prefixed(other, rng.choice(("", "Also, ", "And ")))
            return replace(joined(example, other, rng), situation=None, actions=(), template="")
    return example


def _typo(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    slips = ("", letter * 2, rng.choice("aeiourstnl"))
    return rng.choice([head + tail[0] + letter + tail[1:], *(head + slip + tail for slip in slips)])


def _edit(example: Example, span: Span, new: str, *, inexact: bool = False) -> Example:
    """Replace a stretch of the text. Labels and marks that touch it come to cover it."""
    start, end = span
    growth = len(new) - (end - start)

    def moved(old: Span) -> Span:
        if old[1] <= start:
            return old
        if old[0] >= end:
            return old[0] + growth, old[1] + growth
        return min(old[0], start), max(old[1], end) + growth

    def moved_values(values: dict[Slot, Value]) -> dict[Slot, Value]:
        return {s: replace(v, spans=tuple(map(moved, v.spans))) for s, v in values.items()}

    def moved_tags(tags: tuple[Tagged, ...]) -> tuple[Tagged, ...]:
        return tuple(Tagged(each.tag, moved(each.span)) for each in tags)

    text = example.context.text
    marks = tuple(
        Mark(
            *moved((mark.start, mark.end)),
            mark.slot,
            exact=mark.exact and not (inexact and mark.start < end and start < mark.end),
        )
        for mark in example.context.marks
    )
    return replace(
        example,
        context=replace(example.context, text=text[:start] + new + text[end:], marks=marks),
        values=moved_values(dict(example.values)),
        restated=moved_values(dict(example.restated)),
        tags=moved_tags(example.tags),
        maybe=moved_tags(example.maybe),
    )
