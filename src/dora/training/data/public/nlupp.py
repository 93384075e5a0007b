"""NLU++: hotel guests' turns, with their authors' intents and spans in our names."""

import random
import re
from collections.abc import Callable
from pathlib import Path

from dora.dialogue.model import Intent, Tag, Tagged
from dora.evaluation.public.callers import has_booking
from dora.evaluation.public.readers import Said, nlupp
from dora.training.data.examples import Example
from dora.training.data.intents import possible_intents
from dora.training.data.public.placing import WISHES, placed, search_slots
from dora.training.data.scenes import make_scene
from dora.training.data.tags import found, with_unit

_INTENTS = {
    "affirm": Intent.AFFIRM,
    "deny": Intent.DECLINE,
    "greet": Intent.GREET,
    "end_call": Intent.BYE,
    "handoff": Intent.PERSON,
    "thank": Intent.THANKS,
}
_TAGS = {
    **dict.fromkeys(("date", "date_from", "date_to"), Tag.DAY),
    **dict.fromkeys(("time", "time_from", "time_to"), Tag.TIME),
    **dict.fromkeys(("people", "adults", "kids", "rooms"), Tag.PEOPLE),
    **{"date_period": Tag.LENGTH, "person_name": Tag.PERSON},
}
_QUESTIONS = frozenset({"request_info", "how", "why", "when", "how_much", "how_long", "limits"})
_TROUBLES = frozenset(
    {"wrong_notworking_notshowing", "lost_stolen", "housekeeping", "room_service"}
)
_TOPIC = (
    r"\b(?:check[- ]?(?:in|out)|(?:swimming )?pool|parking|pets?|dogs?|cats?|wi-?fi|internet|gym"
    r"|spa|sauna|massages?|room service|wheelchair\w*|breakfast|refund)\b"
)
_KIND = r" (?:kids?|child(?:ren)?|bab(?:y|ies)|toddlers?|teen\w*|infants?)\b"


def source(folder: Path) -> Callable[[random.Random], Example]:
    turns = [t for t in nlupp(folder, "train") if all(e.slot != "number" for e in t.labels)]
    weights = [3 if any(_TAGS.get(e.slot) is Tag.PEOPLE for e in t.labels) else 1 for t in turns]
    return lambda rng: example(rng.choices(turns, weights)[0], rng)


def example(turn: Said, rng: random.Random) -> Example:
    text, meant = turn.text, turn.intents
    tags, maybe = _tags(turn)
    sure = {intent for name, intent in _INTENTS.items() if name in meant}
    unsure = set(possible_intents(text))
    asks = bool(meant & _QUESTIONS)
    doing = {Intent.CHANGE} if "change" in meant else set()
    doing |= {Intent.CANCEL} if "cancel_close_leave_freeze" in meant else set()
    if "existing" in meant or has_booking(text) or (doing and "booking" in meant and not asks):
        sure |= {Intent.HAS_BOOKING} | (set() if asks else doing)
        unsure |= {Intent.RECALL, Intent.MESSAGE}
    elif {"booking", "make_open_apply_setup_get_activate"} <= meant and not asks:
        (unsure if Intent.AVAILABILITY in unsure else sure).add(Intent.BOOK)
    elif "booking" in meant or tags:
        unsure |= {Intent.BOOK, Intent.AVAILABILITY}
    unsure |= doing | ({Intent.HAS_BOOKING} if doing else set())
    if meant & _TROUBLES or "check_out" in meant:
        unsure |= {Intent.MESSAGE, Intent.AMENITY, Intent.HAS_BOOKING}
    topics = found(Tag.ASKED, _TOPIC, text) if asks and "booking" not in meant else []
    if asks:
        (sure if topics and not meant & {"wifi", "parking"} else unsure).add(Intent.AMENITY)
    plain = not meant - {*_INTENTS, "booking", "make_open_apply_setup_get_activate", "existing"}
    ungated = set() if plain or topics else set(search_slots("hotel"))
    ungated |= {("hotel", "people")} if any(e.slot == "rooms" for e in turn.labels) else set()
    ungated |= {("hotel", "day")} if any(each.tag is Tag.DAY for each in maybe) else set()
    elsewhere = "restaurant" in meant or any(each.tag is Tag.TIME for each in tags)
    ungated |= {("restaurant", slot) for slot in ("people", "day", "time") if elsewhere}
    return placed(
        text,
        make_scene(rng.choice(("site", "site", "site", "told", "answered")), "hotel", rng),
        [*tags, *topics],
        intents=sure,
        unsure=unsure,
        ungated=ungated,
        maybe=tuple(maybe),
        untagged=frozenset() if plain else WISHES | {Tag.ASKED, Tag.NOTE, Tag.SHIFT},
        may_request=asks,
    )


def _tags(turn: Said) -> tuple[list[Tagged], list[Tagged]]:
    """Adults and children who stand together are one party, and two days one range."""
    tags: list[Tagged] = []
    maybe: list[Tagged] = []
    for label in sorted(turn.labels, key=lambda each: each.span):
        if tag := _TAGS.get(label.slot):
            start, end = with_unit(turn.text, label.span)
            end += len(kind[0]) if (kind := re.match(_KIND, turn.text[end:])) else 0
            words = turn.words(label).lower()
            if re.search(r"ago|yesterday|\blast\b|^an? (?:\w+ )?room|^room", words):
                maybe.append(Tagged(tag, (start, end)))
                continue
            if tags and tags[-1].tag is tag and start - tags[-1].span[1] < 12:
                start = tags.pop().span[0]
            tags.append(Tagged(tag, (start, end)))
    return tags, maybe
