"""Amounts, and limits on them."""

from typing import Literal

from dora.dialogue.values.cells import parse_minutes, parse_number
from dora.dialogue.values.phrases import Phrase, phrase_of
from dora.dialogue.values.readings import Bound, Unit
from dora.dialogue.values.times import minutes_in

__all__ = ["parse_bound", "parse_minutes", "parse_number", "parse_rank"]

End = Literal["least", "most"]

_JUST = 0.01  # how far short of 150 "under 150" ends
_UNITS = {
    **dict.fromkeys(("<currency>", "money", "budget", "cheaper", "price", "pp", "per"), Unit.MONEY),
    **{"star": Unit.STARS, "distance": Unit.DISTANCE, "minute": Unit.MINUTES, "hour": Unit.MINUTES},
    **{"people": Unit.PEOPLE, "nights": Unit.NIGHTS},
}
_RANKS: dict[str, tuple[End, Unit | None]] = {
    "CHEAPEST": ("least", Unit.MONEY),
    "DEAREST": ("most", Unit.MONEY),
    "MOST_STARS": ("most", Unit.STARS),
    "FEWEST_STARS": ("least", Unit.STARS),
    "QUICKEST": ("least", Unit.MINUTES),
    "SLOWEST": ("most", Unit.MINUTES),
    "BIGGEST": ("most", Unit.PEOPLE),
    "SMALLEST": ("least", Unit.PEOPLE),
    "NEAREST": ("least", Unit.DISTANCE),
    "FURTHEST": ("most", Unit.DISTANCE),
    "EARLIEST": ("least", Unit.CLOCK),
    "LATEST": ("most", Unit.CLOCK),
    "BEST": ("most", None),
    "WORST": ("least", None),
}


def parse_bound(phrase: str) -> Bound | None:
    """A bare amount is the most that will do, but bare stars are exact and a rating is a floor."""
    said = phrase_of(phrase)
    if (parts := said.read("SAID_BOUND")) is None:
        return None
    if "free" in parts:
        return Bound(None, 0, Unit.MONEY)
    unit = next((unit for word, unit in _UNITS.items() if word in said), None)
    unit = unit or (Unit.MONEY if said.find("PER") else None)
    value = _amount(parts["value"])
    if "other" in parts:
        other = _amount(parts["other"])
        if unit is Unit.MINUTES and not parts["value"].has("hour", "minute"):
            value *= 60 if "hour" in parts["other"] else 1
        least, most = sorted((value, other))
        return Bound(least + _JUST * ("over" in parts), most - _JUST * ("under" in parts), unit)
    if "over" in parts or "least" in parts:
        return Bound(round(value + _JUST * ("over" in parts), 2), None, unit)
    if "under" in parts or "most" in parts:
        return Bound(None, round(value - _JUST * ("under" in parts), 2), unit)
    if unit is Unit.STARS:
        return Bound(value, value, unit)
    return Bound(value, None, unit) if "rated" in said else Bound(None, value, unit)


def parse_rank(phrase: str) -> tuple[End, Unit | None] | None:
    """Which end of which scale the phrase asks for. With no unit, the scale is a rating."""
    parts = phrase_of(phrase).read("SAID_RANK")
    return next((rank for rule, rank in _RANKS.items() if parts and parts["rank"].fits(rule)), None)


def _amount(value: Phrase) -> float:
    if value.fits("SPELL"):
        return minutes_in(value)
    metres = value.tokens[-1].text in ("metres", "meters")
    return value.numbers[0] * (1000 if "k" in value else 1) / (1000 if metres else 1)
