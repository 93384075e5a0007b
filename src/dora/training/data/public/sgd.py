"""Schema-Guided Dialogue: appointments, tables and rooms, with read-backs and corrections."""

import random
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from dora.dialogue.actions import GENERAL, Act
from dora.dialogue.model import GENERIC, Intent, Tag, Tagged
from dora.evaluation.public.readers import sgd
from dora.training.data.examples import Example
from dora.training.data.intents import possible_intents
from dora.training.data.public.placing import WISHES, placed, search_slots
from dora.training.data.scenes import Scene
from dora.training.data.tags import SLOT_TAGS, found, tagged_by_rule, with_unit

Frame = Mapping[str, Any]

_DOMAINS = {
    **dict.fromkeys(("Services", "Homes", "Events", "RentalCars"), GENERIC),
    **{"Restaurants": "restaurant", "Hotels": "hotel"},
}
_SLOTS = {
    "day": r"date$",
    "time": r"time$",
    "people": r"party_size|number_of_(?:adults|seats|tickets|rooms)",
    "stay": r"number_of_days",
    "phone": r"phone",
    "address": r"address",
    "price": r"price|rent",
    "stars": r"rating",
    "internet": r"wifi",
    "food": r"cuisine",
    "name": r"(?:restaurant|hotel)_name",
}
_BOOKING = ("day", "time", "people", "stay")
_TOPIC = r"unisex|cosmetic(?: \w+)?|alcohol|liquor|live music|laundry|\bpets?\b|furnished"
_ACTS = {
    "REQUEST": Act.REQUEST,
    "CONFIRM": Act.OFFERBOOK,
    "OFFER_INTENT": Act.OFFERBOOK,
    "OFFER": Act.INFORM,
    "INFORM": Act.INFORM,
    "NOTIFY_SUCCESS": Act.BOOK,
    "NOTIFY_FAILURE": Act.NOBOOK,
}
# The intents that each of a user's acts has, and those that it may have.
_MEANT = {
    "AFFIRM": ("affirm", ""),
    "AFFIRM_INTENT": ("affirm", "book"),
    "NEGATE": ("decline", "change"),
    "NEGATE_INTENT": ("decline", "hold"),
    "SELECT": ("", "affirm"),
    "REQUEST_ALTS": ("", "another list decline"),
    "THANK_YOU": ("", "thanks bye"),
    "GOODBYE": ("bye", "thanks"),
}
_NUMBERS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905


def source(folder: Path) -> Callable[[random.Random], Example]:
    turns = [turn for dialogue in sgd(folder, "train") for turn in _turns(dialogue)]
    weights = list(accumulate(_weight(frame, scene) for _, frame, scene in turns))
    return lambda rng: _example(*rng.choices(turns, cum_weights=weights)[0])


def _weight(frame: Frame, scene: Scene) -> float:
    timed = any(each["slot"].endswith(("date", "time")) for each in frame["slots"])
    answers = any(action.act is Act.OFFERBOOK for action in scene.actions)
    return (0.25 + 2 * timed + answers) * (1.5 if scene.domain == GENERIC else 1)


def _turns(dialogue: Mapping[str, Any]) -> Iterator[tuple[str, Frame, Scene]]:
    scene = Scene("")
    for turn in dialogue["turns"]:
        frame = turn["frames"][0]
        domain = _DOMAINS.get(frame["service"].partition("_")[0])
        if not domain or len(turn["frames"]) > 1:
            scene = Scene("")
        elif turn["speaker"] == "SYSTEM":
            _reply(frame, scene)
        else:
            if domain != scene.domain:
                scene = Scene(domain, in_hand=(domain,))
            yield turn["utterance"], frame, scene
            filled = {_slot(slot, domain) for slot in frame["state"]["slot_values"]}
            scene = Scene(domain, in_hand=(domain,), focus=set(scene.focus))
            scene.fill(*((domain, slot) for slot in sorted(filled) if slot in (*_BOOKING, "term")))


@cache
def _slot(name: str, domain: str) -> str:
    other = "term" if domain == GENERIC else "area"
    return next((slot for slot, pattern in _SLOTS.items() if re.search(pattern, name)), other)


def _reply(frame: Frame, scene: Scene) -> None:
    failed = any(action["act"] == "NOTIFY_FAILURE" for action in frame["actions"])
    for action in frame["actions"] if scene.domain else ():
        named = action["slot"] not in ("", "intent")
        if action["act"] == "REQ_MORE":
            scene.say(Act.REQMORE, domain=GENERAL)
        elif act := _ACTS.get(action["act"]):
            act = Act.ALTERNATIVE if failed and action["act"] == "OFFER" else act
            scene.say(act, _slot(action["slot"], scene.domain) if named else None)
            scene.focus |= {scene.domain} if act is not Act.REQUEST else set()


def _example(text: str, frame: Frame, scene: Scene) -> Example:
    domain = scene.domain
    spans = {each["slot"]: (each["start"], each["exclusive_end"]) for each in frame["slots"]}
    sure: set[Intent] = set()
    unsure = set(possible_intents(text))
    tags: list[Tagged] = []
    untagged: set[Tag] = set()
    ungated: set[tuple[str, str]] = set()
    requests = []
    for action in frame["actions"]:
        act, name, slot = action["act"], action["slot"], _slot(action["slot"], domain)
        has, may = _MEANT.get(act, ("", ""))
        sure.update(map(Intent, has.split()))
        unsure.update(map(Intent, may.split()))
        if act == "INFORM_INTENT":
            untagged.add(Tag.WANTED)
            if re.match("Book|Reserve|Buy|Schedule", action["values"][0]):
                (unsure if Intent.AVAILABILITY in unsure else sure).add(Intent.BOOK)
        elif act == "REQUEST" and slot in ("term", "area"):
            topics = found(Tag.ASKED, _TOPIC, text)
            tags += topics
            (sure if topics else unsure).add(Intent.AMENITY)
            untagged |= set() if topics else {Tag.ASKED}
        elif act == "REQUEST":
            requests.append(
                (domain, "pricerange" if slot == "price" and domain != GENERIC else slot)
            )
            untagged |= {Tag.ASKED} if slot in (*_BOOKING, "name") else set()
        elif act == "INFORM" and slot in _BOOKING:
            span = spans.get(name) or _count(text, action["values"][0], spans)
            tags += [Tagged(SLOT_TAGS[slot], with_unit(text, span))] if span else []
            untagged |= set() if span else {SLOT_TAGS[slot]}
            ungated |= {(domain, slot)} if not span or re.search("rooms|check_out", name) else set()
            unsure |= {Intent.BOOK} if Intent.DECLINE in sure else set()
        elif act == "INFORM":
            untagged |= WISHES
            ungated |= search_slots(domain)
    example = placed(
        text,
        scene,
        tags,
        intents=sure,
        unsure=unsure,
        ungated=ungated if domain != GENERIC else (),
        requests=tuple(requests),
        untagged=frozenset(untagged),
    )
    ruled = tagged_by_rule(replace(example, values={}), slips=False)
    return replace(ruled, values=example.values)


def _count(text: str, value: str, taken: Mapping[str, tuple[int, int]]) -> tuple[int, int] | None:
    """Where a party's size stands: the corpus gives it no span."""
    if not value.isdigit() or int(value) >= len(_NUMBERS):
        return None
    places = [
        match.span()
        for match in re.finditer(rf"(?i)\b(?:{value}|{_NUMBERS[int(value)]})\b", text)
        if not any(start <= match.start() < end for start, end in taken.values())
    ]
    return places[0] if len(places) == 1 else None
