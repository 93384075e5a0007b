"""The flags that stand in for the paper's serialised states, and their multi-hot rows."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.model import GENERIC, GENERIC_TERM
from dora.dialogue.schema import DOMAINS, SLOTS, Kind

Floats = NDArray[np.float32]

MATCH_BUCKETS = (0, 1, 3, 10)  # upper bounds; one more bucket holds the rest
ACTION_SLOTS = tuple(
    dict.fromkeys(
        [slot for domain in DOMAINS.values() for slot in (*domain.slots, *domain.columns)]
        + ["reference", "choice"]
    )
)
GENERIC_SLOTS = ("term", "people", "day", "time", "stay")
CONTACTS = tuple((GENERAL, slot) for slot in ("phone", "email", "reference"))
_DESK_SLOTS = (
    *("term", "change", "cancel", "overlap", "reason", "answer", "note", "message"),
    *("customer_name", "customer_phone", "customer_email"),
)


def schema_features() -> tuple[str, ...]:
    """Every flag of today's schema. The words after a colon give a flag its first embedding."""
    terms = [(d, s) for d, s in SLOTS if DOMAINS[d].slots[s] is Kind.TERM]
    return (
        *(f"mark:{domain} {slot}" for domain, slot in (*terms, GENERIC_TERM, *CONTACTS)),
        *(f"domain:{domain}" for domain in (*DOMAINS, GENERAL, GENERIC)),
        *(f"act:{act}" for act in Act),
        *(f"slot:{slot}" for slot in dict.fromkeys((*ACTION_SLOTS, *_DESK_SLOTS))),
        *(f"filled:{domain} {slot}" for domain, slot in SLOTS),
        *(f"filled:{GENERIC} {slot}" for slot in GENERIC_SLOTS),
        *(f"matches:{bucket}" for bucket in range(len(MATCH_BUCKETS) + 1)),
        *(f"is:{flag}" for flag in ("first", "inexact", "state", "on", "focus", "second", "third")),
    )


def action_flags(action: Action) -> tuple[str, ...]:
    return f"domain:{action.domain}", f"act:{action.act}", f"slot:{action.slot}"


class Features:
    def __init__(self, names: Sequence[str]) -> None:
        self._columns = {name: column for column, name in enumerate(names)}

    def blank(self, *shape: int) -> Floats:
        return np.zeros((*shape, len(self._columns)), np.float32)

    def set(self, rows: Floats, flags: Iterable[str]) -> None:
        """Raise the flags in one row or several. Those that the checkpoint lacks are left out."""
        columns = rows.T
        for flag in flags:
            if (column := self._columns.get(flag)) is not None:
                columns[column] = 1
