"""CLINC150: turns that are off topic, at any point of a conversation, and a few that are not."""

import random
from collections.abc import Callable
from pathlib import Path

from dora.dialogue.model import GENERIC, Intent, Tag
from dora.evaluation.public.readers import ON_TOPIC, Said, clinc150
from dora.training.data.examples import Example
from dora.training.data.public.placing import search_slots
from dora.training.data.scenes import OUTLINES, make_scene

# For those on topic: the intents that they have, and those that they may have.
_MEANT = {
    "goodbye": ("bye", "thanks"),
    "thank_you": ("thanks", "bye affirm"),
    "greeting": ("greet", "offtopic"),
    "yes": ("affirm", ""),
    "no": ("decline", "reopen"),
    "maybe": ("", "offtopic"),
    "are_you_a_bot": ("help", ""),
    "what_can_i_ask_you": ("help", ""),
    "cancel_reservation": ("cancel has_booking", ""),
    "confirm_reservation": ("recall has_booking", ""),
}
_ABOUT_A_TABLE = ("cancel_reservation", "confirm_reservation")
# A declared business may be a garage, a clinic or the like.
_A_TRADE = ("oil_change", "tire_", "schedule_", "last_maint", "jump", "car_rental", "vaccines")
_SCENES = ("site",) * 8 + ("opening", "opening", "asking", "offered", "made", "told", "naming")


def source(folder: Path) -> Callable[[random.Random], Example]:
    turns = [t for t in clinc150(folder, "train") if not t.intents & (ON_TOPIC - _MEANT.keys())]
    return lambda rng: example(rng.choice(turns), rng)


def example(turn: Said, rng: random.Random) -> Example:
    (name,) = turn.intents
    sure, unsure = (frozenset(map(Intent, s.split())) for s in _MEANT.get(name, ("offtopic", "")))
    if name in _ABOUT_A_TABLE:
        booking = {("restaurant", slot) for slot in OUTLINES["restaurant"].booking}
        return Example(
            context=make_scene("site", "restaurant", rng).context(turn.text),
            domains=("restaurant",),
            intents=sure,
            untagged=frozenset(Tag),
            ungated=search_slots("restaurant") | booking,
        )
    domains = ("restaurant", "restaurant", "hotel", GENERIC)
    domain = rng.choice(domains[:-1] if name.startswith(_A_TRADE) else domains)
    scenes = ("confirming", "changing", "cancelling") if name in ("yes", "no", "maybe") else _SCENES
    scene = make_scene(rng.choice(scenes), domain, rng)
    return Example(
        context=scene.context(turn.text), domains=scene.in_hand, intents=sure, unsure=unsure
    )
