"""The system action rates of DORA's section 4.2.1."""

from collections.abc import Iterable
from enum import StrEnum

from dora.dialogue.actions import Action

_CONTACT = ("name", "address", "postcode", "phone")

# Appendix C. An action of its `Booking` domain stands for a hotel's and a restaurant's.
IMPORTANT = frozenset(
    {
        *(f"{d}-inform-{slot}" for d in ("hotel", "restaurant", "attraction") for slot in _CONTACT),
        *(
            f"{domain}-{rest}"
            for domain in ("hotel", "restaurant")
            for rest in ("inform-reference", "offerbook-name", "book-name", "book-reference")
        ),
        *(f"train-{act}-{slot}" for act in ("inform", "book") for slot in ("id", "reference")),
        *("train-offerbook-id", "taxi-inform-phone"),
    }
)


class ActionRate(StrEnum):
    NONE = "none"
    BASE = "base"  # equation 50
    NEGATIVE = "negative"  # 51
    WEIGHTED = "weighted"  # 52
    COMBINED = "combined"  # 53


def action_rate(method: ActionRate, generated: Iterable[Action], true: Iterable[Action]) -> float:
    """The precision of one turn's actions, with the method's bonus and penalty."""
    keys = {action.key for action in generated}
    if method is ActionRate.NONE or not keys:
        return 0.0
    positive = keys & {action.key for action in true}
    credit = len(positive)
    if method in (ActionRate.WEIGHTED, ActionRate.COMBINED):
        credit += len(positive & IMPORTANT)
    if method in (ActionRate.NEGATIVE, ActionRate.COMBINED):
        credit -= len(keys - positive)
    return credit / len(keys)
