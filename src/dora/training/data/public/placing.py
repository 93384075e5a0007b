"""What the corpora's readers share: a labelled turn, put in a scene."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from dora.dialogue.model import Intent, Tag, Tagged
from dora.dialogue.schema import DOMAINS, Gate, Slot
from dora.training.data.examples import Example, Value
from dora.training.data.scenes import Scene

WISHES = frozenset({Tag.WANTED, Tag.UNWANTED, Tag.BOUND, Tag.RANK})
_SLOTS = {Tag.DAY: "day", Tag.TIME: "time", Tag.PEOPLE: "people", Tag.LENGTH: "stay"}


def search_slots(domain: str) -> frozenset[Slot]:
    return frozenset((domain, s) for s in (DOMAINS[domain].search if domain in DOMAINS else ()))


def placed(
    text: str,
    scene: Scene,
    tags: Sequence[Tagged],
    *,
    intents: Collection[Intent],
    unsure: Iterable[Intent],
    ungated: Iterable[Slot] = (),
    **labels: Any,
) -> Example:
    """A built-in domain's booking slots take their values from the tags."""
    domain = scene.domain
    slots = DOMAINS[domain].slots if domain in DOMAINS else {}
    values = {
        (domain, slot): Value(text="", spans=spans[:1] if slot == "day" else spans)
        for tag, slot in _SLOTS.items()
        if slot in slots and (domain, slot) not in ungated
        if (spans := tuple(sorted(each.span for each in tags if each.tag is tag)))
    }
    return Example(
        context=scene.context(text),
        domains=(domain,),
        gates=dict.fromkeys(values, Gate.UPDATE),
        values=values,
        tags=tuple(tags),
        intents=frozenset(intents),
        unsure=frozenset(unsure).difference(intents),
        ungated=frozenset(ungated),
        **labels,
    )
