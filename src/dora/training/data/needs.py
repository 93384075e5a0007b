"""What the invented businesses' customers need, as turns that say only what they are not.

"I need my hat altered" changes no booking, and is not off topic in any trade.
"""

import random
from functools import cache

from dora.dialogue.model import GENERIC, Intent, Tag
from dora.training.data.examples import Example
from dora.training.data.firms import businesses
from dora.training.data.scenes import make_scene

_NEVER = frozenset(
    {
        *(Intent.CHANGE, Intent.CANCEL, Intent.RECALL, Intent.HAS_BOOKING, Intent.MESSAGE),
        *(Intent.UNDO, Intent.REOPEN, Intent.RESTART, Intent.OFFTOPIC, Intent.PERSON, Intent.BYE),
    }
)


def need(rng: random.Random) -> Example:
    scene = make_scene(rng.choice(("site", "site", "told")), GENERIC, rng)
    return Example(
        context=scene.context(rng.choice(_needs())),
        domains=(GENERIC,),
        unsure=frozenset(Intent) - _NEVER,
        untagged=frozenset(Tag) - {Tag.WAS},
        may_request=True,
    )


@cache
def service_names() -> tuple[str, ...]:
    """Those that are plain words, and so can stand in a pattern."""
    names = (s["name"] for each in businesses() if not each.held_out for s in each.services)
    return tuple(name for name in names if name.replace(" ", "").replace("-", "").isalnum())


@cache
def _needs() -> tuple[str, ...]:
    taught = (each for each in businesses() if not each.held_out)
    return tuple(said.text for each in taught for said in each.said if said.service)
