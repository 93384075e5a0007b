"""A predicted state against the gold one: joint goal accuracy and slot F1."""

from typing import NamedTuple

from dora.dialogue.schema import Slot
from dora.evaluation.scores.fuzzy import partial_ratio
from dora.evaluation.scores.states import ScoredState


class Comparison(NamedTuple):
    agreed: int
    predicted: int
    gold: int
    wrong: tuple[Slot, ...]  # extra, missing or disagreeing


def agree(first: str, second: str) -> bool:
    return partial_ratio(first, second) > 95


def flatten(state: ScoredState) -> dict[Slot, str]:
    return {(domain, slot): v for domain, slots in state.items() for slot, v in slots.items()}


def compare(predicted: ScoredState, gold: ScoredState) -> Comparison:
    ours, theirs = flatten(predicted), flatten(gold)
    agreed = {slot for slot in ours.keys() & theirs.keys() if agree(ours[slot], theirs[slot])}
    wrong = tuple(slot for slot in ours | theirs if slot not in agreed)
    return Comparison(len(agreed), len(ours), len(theirs), wrong)
