"""Responses as the standard scores read them: each placeholder becomes its class."""

import re
from functools import cache, lru_cache
from typing import Any

from dora.dialogue.schema import DOMAINS

PLACEHOLDER = re.compile(r"\[([\w ]+)\](?:-?e?s)?")

_BARE = {
    name: kind
    for kind, names in {
        **{word.upper(): (word,) for word in ("name", "phone", "address", "area", "food")},
        **{word.upper(): (word,) for word in ("internet", "parking", "department")},
        "POST": ("postcode",),
        "REFERENCE": ("ref", "reference"),
        "TRAINID": ("trainid", "id", "train"),
        "TIME": ("time", "booktime", "duration", "arriveby", "leaveat", "arrive by", "leave at"),
        "DAY": ("day", "bookday"),
        "PLACE": ("departure", "destination"),
        "PRICE": ("price", "pricerange", "entrancefee", "price range", "entrance fee"),
        "COUNT": ("choice", "stars", "people", "bookpeople", "stay", "bookstay"),
        "TYPE": ("type", "car"),
        "OPEN": ("openhours",),
    }.items()
    for name in names
}
_ONLY_PREFIXED = {"count": "COUNT", "place": "PLACE", "arrive": "TIME", "leave": "TIME"}
# The prefixed forms that the public evaluator lacks. Every one that could earn Success is here.
_GAPS = {
    *("taxi_leave", "restaurant_time", "hotel_day", "hotel_id", "taxi_id", "police_id"),
    *("train_phone", "taxi_reference", "hospital_reference", "police_reference"),
    *(
        f"{prefix}_{name}"
        for prefix in ("taxi", "train")
        for name in ("name", "address", "postcode")
    ),
    *(f"{prefix}_{name}" for prefix in ("value", *DOMAINS) for name in ("ref", "train")),
    *(f"{prefix}_trainid" for prefix in ("value", *DOMAINS) if prefix != "train"),
}
_CLASSES = {
    name: kind
    for name, kind in {
        **_BARE,
        **{
            f"{prefix}_{name}": kind
            for prefix in ("value", *DOMAINS)
            for name, kind in (_BARE | _ONLY_PREFIXED).items()
        },
        **{f"{domain}_id": "ID" for domain in ("hospital", "attraction", "restaurant")},
    }.items()
    if name not in _GAPS
}

# Our slots whose own names the public evaluator does not know.
_STANDARD_NAMES = {
    **{"leave": "leaveat", "arrive": "arriveby", "id": "trainid", "date": "day"},
    **{"opens": "time", "closes": "time", "sitting": "duration", "capacity": "people"},
    **{"hours": "openhours", "closed": "openhours", "days": "day", "rate": "price"},
    **dict.fromkeys(("max_people", "rooms", "sleeps"), "people"),
}
_SLOT = re.compile(r"\[(\w+)\]")
_ITEMS = ("NAME", "TRAINID", "PHONE", "ADDRESS", "POST", "REFERENCE")


@lru_cache(maxsize=65536)
def standard_response(template: str) -> str:
    """One of our templates, with the bare placeholder names that every evaluator knows."""
    return _SLOT.sub(lambda found: f"[{_STANDARD_NAMES.get(found[1], found[1])}]", template)


@lru_cache(maxsize=65536)
def items(response: str) -> frozenset[str]:
    """The classes in a response that Inform and Success look for. Moses changes none of them."""
    text = _classed(response)
    return frozenset(item for item in _ITEMS if item in text)


@lru_cache(maxsize=65536)
def normalise(response: str) -> str:
    """The text that BLEU and richness count."""
    tokenizer, detokenizer = _moses()
    text = _classed(response).replace("-s", "").replace("-ly", "")
    return str(detokenizer.detokenize(tokenizer.tokenize(text)))


def unknown_placeholders(response: str) -> list[str]:
    return [name for name in PLACEHOLDER.findall(response.lower()) if name not in _CLASSES]


def _classed(response: str) -> str:
    return PLACEHOLDER.sub(lambda found: _CLASSES.get(found[1], ""), response.lower())


@cache
def _moses() -> tuple[Any, Any]:
    from sacremoses import MosesDetokenizer, MosesTokenizer  # slow to import

    return MosesTokenizer(lang="en"), MosesDetokenizer(lang="en")
