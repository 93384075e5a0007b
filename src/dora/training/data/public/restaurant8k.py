"""RESTAURANTS-8K: its authors' spans, with intents and notes by rule."""

import random
import re
from collections import Counter
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

from dora.dialogue.actions import GENERAL, Act
from dora.dialogue.model import GENERIC, Intent, Tag, Tagged
from dora.evaluation.public.callers import has_booking
from dora.evaluation.public.readers import Said, labelled_spans, restaurant8k
from dora.training.data.examples import Example
from dora.training.data.intents import plain_intents, possible_intents
from dora.training.data.public.placing import WISHES, placed, search_slots
from dora.training.data.scenes import Scene, make_scene
from dora.training.data.tags import found

_SEAT = (
    r"\b(?:(?:out|in)(?: ?side|doors?)|(?:in|on) the (?:garden|patio|terrace)|(?:by the )?window"
    r"|booth|high ?chairs?)\b"
)
_SHIFT = r"\b(?:(?:\w+ more|another|an extra|\w+ (?:less|fewer)) (?:person|people|guests?))"
_ROOM = (
    r"availab|\b(?:free|empty|left|open|spare)\b.*\b(?:tables?|seats?)\b"
    r"|\b(?:tables?|seats?) (?:\w+ )?(?:free|left|open)\b"
    r"|\b(?:is there|are there|do you have|have you got|would there be|if you have|if there is) "
    r"(?:an? |any |enough )?(?:\w+ )?(?:tables?|room|space|seats?|openings?|spots?)\b"
)
_ORDER = (
    r"(?<!pre )(?<!pre-)\b(?:book|reserve)\b|\b(?:make|place|like|want|need|get) "
    r"(?:an? |the |my )"
    r"(?:\w+ )?(?:booking|reservation)|\b(?:like|want|need|get|give me"
    r"|(?:can|could|may) (?:i|we) (?:please )?have)"
    r" (?:to have )?an? (?:\w+ )?table|^(?:a )?table for"
)
_DOING = {
    Intent.CANCEL: r"cancel|can'?t make (?:it|my|our|the)",
    Intent.CHANGE: r"\b(?:chang(?:e|ing)|move|update|adjust|amend|modify|reschedule|add|alter)\b",
    Intent.MESSAGE: r"\b(?:running|be|are|we're) (?:\w+ ){0,3}late\b",
    Intent.RECALL: r"\b(?:check\w*|confirm|remind|what time|when is|verify)\b",
}


def source(folder: Path) -> Callable[[random.Random], Example]:
    turns = [turn for turn in restaurant8k(folder, "train") if turn.text.strip()]
    repeats = Counter(turn.sentence for turn in turns)
    weights = list(
        accumulate(
            (1 if turn.labels or has_booking(turn.text) else 0.4) / repeats[turn.sentence] ** 0.3
            for turn in turns
        )
    )
    return lambda rng: example(rng.choices(turns, cum_weights=weights)[0], rng)


def example(turn: Said, rng: random.Random) -> Example:
    text = turn.text
    tags = [Tagged(tag, (start, end)) for tag, start, end in labelled_spans(turn)]
    shifts = found(Tag.SHIFT, _SHIFT, text)
    intents, unsure = _intents(text)
    seats = found(Tag.NOTE, _SEAT, text)
    wished = Intent.HAS_BOOKING not in intents and not re.search(
        r"(?i)\bnot\b|n't|seating|find", text
    )
    scene = _scene(turn, rng)
    answers = any(action.act is Act.REQUEST for action in scene.actions)
    if answers and re.match(r"(?i)the (?:booking|reservation)", text):  # the one being made
        intents.discard(Intent.HAS_BOOKING)
    # A turn without spans may be a search or a question, which the corpus does not label.
    plain = bool(turn.labels or seats or intents & {Intent.HAS_BOOKING, Intent.BOOK})
    if not plain:
        unsure |= {Intent.AMENITY, Intent.OFFTOPIC, Intent.HELP, Intent.PERSON, Intent.REOPEN}
    # Its labellers missed some days, most of all in turns about a booking.
    days = found(Tag.DAY, r"\b(?:to(?:morrow|night|day)|yesterday)\b", text)
    missed = days and not any(each.tag is Tag.DAY for each in tags)
    ungated = search_slots(scene.domain) if not plain else frozenset()
    if scene.domain != GENERIC:
        ungated |= {(scene.domain, "day")} if missed else set()
        ungated |= {(scene.domain, "people")} if shifts else set()
    return placed(
        text,
        scene,
        [*tags, *shifts, *(seats if wished else ())],
        intents=intents,
        unsure=unsure,
        ungated=ungated,
        maybe=(*seats, *days, *(Tagged(Tag.WANTED, each.span) for each in seats)),
        untagged=frozenset() if plain else WISHES | {Tag.ASKED, Tag.NOTE},
        may_request=not plain,
        may_switch=not scene.in_hand and not re.search(r"(?i)table|restaurant", text),
    )


def _intents(text: str) -> tuple[set[Intent], set[Intent]]:
    lower = text.lower()
    sure, unsure = set(plain_intents(text)), set(possible_intents(text))
    doing = {intent for intent, pattern in _DOING.items() if re.search(pattern, lower)}
    existing = has_booking(text)
    unsure -= {Intent.HAS_BOOKING, Intent.AVAILABILITY}
    if existing:
        return sure | doing | {Intent.HAS_BOOKING}, (unsure - {Intent.BOOK}) | {Intent.RECALL}
    unsure |= doing
    if existing is None:
        unsure.add(Intent.HAS_BOOKING)
    room, order = re.search(_ROOM, lower), re.search(_ORDER, lower)
    if room and not order:
        sure.add(Intent.AVAILABILITY)
    elif order and not room and not doing and Intent.HOLD not in unsure:
        sure.add(Intent.BOOK)
    elif room or re.search(r"book|reserv|table|\bfit\b|accom|\bseat", lower):
        unsure |= {Intent.BOOK, Intent.AVAILABILITY}
    return sure, unsure


def _scene(turn: Said, rng: random.Random) -> Scene:
    dining = re.search(r"(?i)table|rest|din|lunch|eat|food|side|door|cuisine", turn.text)
    domain = GENERIC if turn.labels and not dining and rng.random() < 0.35 else "restaurant"
    bare = len(turn.text.split()) < 3 and not any(e.slot.endswith("name") for e in turn.labels)
    asked = turn.asked or [each.slot for each in turn.labels if bare or rng.random() < 0.2]
    if not asked or (not bare and rng.random() < 0.3):
        return make_scene(rng.choice(("site",) * 5 + ("opening", "answered", "told")), domain, rng)
    scene = make_scene("site", domain, rng)
    scene.actions.clear()
    slots = ["day" if slot == "date" else slot for slot in asked if not slot.endswith("name")]
    others = [slot for slot in ("people", "day", "time") if slot not in slots]
    scene.fill(*((domain, slot) for slot in others if rng.random() < 0.6))
    if slots:
        scene.say(Act.REQUEST, *slots)
    if len(slots) < len(asked):
        scene.say(Act.REQUEST, "customer_name", domain=GENERAL)
    return scene
