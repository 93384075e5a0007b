"""Delexicalising a clerk's reply.

The corpus's span indexes count the tokens of a text that it does not store, so values are found
by their letters, and an index only chooses between several places.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dora.dialogue.actions import Action
from dora.dialogue.schema import DONTCARE

_TOKEN = re.compile(r"\w+(?:[:.]\d+)?|[^\w\s]")
_NUMBER_JOINT = re.compile(r"\d[:.]\d")
_ADDRESSES = re.compile(r"\[address\](?:[ ,]+\[address\])+")
_FLAGS = ("parking", "internet")  # said in words, never by their value
# The other slots' values are common words ("one", "hotel"), whose repeats mean something else.
_REPEATABLE = frozenset(
    {"name", "id", "reference", "phone", "postcode", "address", "food", "departure", "destination"}
    | {"day", "leave", "arrive", "time"}
)


class Span(NamedTuple):
    start: int
    end: int
    slot: str


def locate(text: str, actions: Sequence[Action], hints: Sequence[int | None]) -> list[Span | None]:
    """Each action's place in the text. A hint is the index of the value's first token."""
    spans: list[Span | None] = [None] * len(actions)
    taken: list[Span] = []
    # Longest first, so that the "centre" of an address is not taken for the area.
    for index in sorted(range(len(actions)), key=lambda i: -len(actions[i].value or "")):
        free = list(_free_places(text, actions[index], taken))
        hint = hints[index]
        if len(free) > 1 and hint is not None:
            misses = {span: abs(len(_TOKEN.findall(text, 0, span.start)) - hint) for span in free}
            free.sort(key=misses.__getitem__)
        if free:
            spans[index] = free[0]
            taken.append(free[0])
    return spans


def template(text: str, actions: Sequence[Action], spans: Sequence[Span]) -> str:
    """What a generator should learn: repeats are replaced too, and an address is one slot."""
    taken = list(spans)
    for action in actions:
        if action.slot in _REPEATABLE:
            taken += list(_free_places(text, action, taken))
    return _ADDRESSES.sub("[address]", replace(text, taken))


def replace(text: str, spans: Sequence[Span]) -> str:
    for start, end, slot in sorted(spans, reverse=True):
        text = f"{text[:start]}[{slot}]{text[end:]}"
    return text


def _free_places(text: str, action: Action, taken: Sequence[Span]) -> Iterator[Span]:
    if not action.slot or action.slot in _FLAGS or not action.value or action.value == DONTCARE:
        return
    letters, offsets = _squeezed(text)
    wanted = _lower("".join(action.value.split()))
    at = letters.find(wanted)
    while at >= 0:
        start, end = offsets[at], offsets[at + len(wanted) - 1] + 1
        free = not any(start < span.end and span.start < end for span in taken)
        if free and _is_boundary(text, start) and _is_boundary(text, end):
            yield Span(start, end, action.slot)
            at += len(wanted) - 1
        at = letters.find(wanted, at + 1)


@lru_cache(maxsize=1)
def _squeezed(text: str) -> tuple[str, list[int]]:
    """The text in lower case without its spaces, and where each character came from."""
    offsets = [index for index, character in enumerate(text) if character != " "]
    return _lower(text.replace(" ", "")), offsets


def _lower(text: str) -> str:
    return text.replace("İ", "i").lower()  # the one letter that would lower to two characters


def _is_boundary(text: str, at: int) -> bool:
    if at in (0, len(text)):
        return True
    if text[at - 1].isalnum() and text[at].isalnum():
        return False
    return not any(_NUMBER_JOINT.match(text, max(start, 0)) for start in (at - 1, at - 2))
