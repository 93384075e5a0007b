"""Puts a user's moves into words, in one of three styles."""

import random
import re
import unicodedata
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from dora.dialogue.bookings import Customer
from dora.dialogue.schema import DOMAINS, DONTCARE, Kind
from dora.evaluation.simulation import values
from dora.evaluation.simulation.borrowed import Borrowed
from dora.evaluation.simulation.moves import Intent, Move
from dora.evaluation.simulation.world import Slots

_POSITIONS = ("first", "second", "third", "fourth")
_COMPASS = ("north", "south", "east", "west", "centre")
_PRICES = {
    "cheap": ("cheap", "cheap", "budget", "inexpensive"),
    "moderate": ("moderate", "moderately priced", "mid-range"),
    "expensive": ("expensive", "expensive", "upmarket", "high-end"),
}


class Style(StrEnum):
    FULL = "full"
    TERSE = "terse"
    SLOPPY = "sloppy"


@cache
def _phrases() -> Mapping[str, Any]:
    text = files("dora.evaluation.simulation").joinpath("phrases.yaml").read_text("utf-8")
    return dict(yaml.safe_load(text))


def phrase(rng: random.Random, *path: str, plain: bool = False, **fields: str) -> str:
    found: Any = _phrases()
    for key in path:
        found = found[key]
    ways = found.split(" | ")
    return str(ways[0] if plain else rng.choice(ways)).format(**fields)


def say_contacts(customer: Customer, details: Sequence[str], rng: random.Random) -> str:
    return " ".join(phrase(rng, "contact", each, v=getattr(customer, each)) for each in details)


class Voice:
    def __init__(self, style: Style, rng: random.Random, borrowed: Borrowed | None = None) -> None:
        self.style, self._rng, self._borrowed = style, rng, borrowed
        self._domains: list[str] = []
        self._customer: Customer | None = None
        self._move = Move(Intent.BYE, "")

    def say(self, move: Move) -> str:
        self._move = move
        if move.intent is Intent.IDENTIFY:
            self._customer = self._customer or values.customer(self._rng)
            return say_contacts(self._customer, move.facts, self._rng)
        opening = move.domain not in self._domains
        text = self._borrow(opening=opening) or " ".join(filter(None, self._sentences()))
        if opening and not self._terse and self._rng.random() < 0.3:
            text = f"{self._pick('next' if self._domains else 'hello')} {text}"
        self._domains += [move.domain] * opening
        text = re.sub(r" +([.?,])", r"\1", " ".join(text.split()))
        if self._terse:
            return text.lower() if self._rng.random() < 0.7 else text
        text = re.sub(r"(?:^|(?<=[.?!] ))[a-z]", lambda first: first[0].upper(), text)
        return _sloppy(text, self._rng) if self.style is Style.SLOPPY and not move.again else text

    @property
    def _terse(self) -> bool:
        return self.style is Style.TERSE and not self._move.again

    def _pick(self, *path: str, **fields: str) -> str:
        """One of the phrases filed under the path, filled in; empty if there are none."""
        found: Any = _phrases()
        if self._terse and path[0] in found["curt"]:
            found = found["curt"]
        for key in path:
            found = found.get(key, {})
        if not found:
            return ""
        ways = found.split(" | ")
        way: str = self._rng.choice(ways[:2] if self._move.again else ways)
        return way.format(booked=_phrases()["booked"].get(self._move.domain), **fields)

    def _borrow(self, *, opening: bool) -> str | None:
        move = self._move
        if self._borrowed is None or self._terse or move.again or self._rng.random() < 0.4:
            return None
        template = self._borrowed.template(move, self._rng, opening=opening)
        fields = {slot: self._fields(slot, value) for slot, value in move.slots.items()}
        # The real sentence has its own "the" and "priced" around a value.
        plain = {slot: move.slots[slot] for slot in ("area", "pricerange") if slot in fields}
        said = {slot: field["v"] for slot, field in fields.items()} | plain
        return template and template.format(on=fields.get("day", {}).get("on"), **said)

    def _sentences(self) -> list[str]:
        move = self._move
        dislikes = [
            self._pick("excluded", s, **self._fields(s, v)) for s, v in move.excluded.items()
        ]
        parts = [self._core(), *dislikes, self._questions()]
        # Even a terse user keeps "no" apart from "parking?".
        return [", ".join(p.strip(" .") for p in parts if p)] if self._terse else parts

    def _core(self) -> str:
        move, intent = self._move, self._move.intent
        if intent is Intent.SEARCH:
            return self._request()
        if intent is Intent.PICK:
            position = move.position
            if (
                position is not None
                and position < 4
                and not move.again
                and self._rng.random() < 0.5
            ):
                return self._pick("pick_position", v=_POSITIONS[position])
            return self._pick("pick", v=next(iter(move.slots.values())))
        if intent is Intent.ANSWER and len(move.slots) == 1 and (answer := self._short_answer()):
            return answer
        if intent is Intent.ASK or (intent in (Intent.TELL, Intent.ANSWER) and not move.slots):
            return ""
        return self._pick(intent, x=self._list(move.slots))

    def _short_answer(self) -> str:
        ((slot, value),) = self._move.slots.items()
        if value == DONTCARE:
            return self._pick("dontcare", v=self._pick("topic", slot) or slot)
        kind = DOMAINS[self._move.domain].slots[slot]
        if slot in self._move.same_as or kind is Kind.FLAG or slot == "arrive":
            return ""
        fields = self._fields(slot, value)
        return fields["v"] if self._terse else self._pick("alone", slot, **fields)

    def _request(self) -> str:
        move, slots = self._move, dict(self._move.slots)
        booking = "" if move.details is None else "_and_book"
        details = self._list(move.details or {})
        if "name" in slots:
            name = slots["name"]
            name = name.removeprefix("The ") if self._rng.random() < 0.3 else name
            return self._pick("named" + booking, v=name, noun=move.domain, x=details)
        kind = slots.pop("type", None)
        if self._terse:
            noun = kind or self._pick("keyword", move.domain)
        else:
            noun = kind or self._pick("noun", move.domain)
        front = [s for s in _phrases()["before"] if s in slots and self._rng.random() < 0.7]
        adjectives = [self._pick("before", s, **self._fields(s, slots.pop(s))) for s in front]
        thing = " ".join([*adjectives, noun, self._list(slots)])
        thing = thing if self._terse else _with_article(thing)
        if not DOMAINS[move.domain].search and self._rng.random() < 0.6:
            return self._pick("search", it=f"{thing} {details}")  # to want a taxi is to book one
        return self._pick("search" + booking, it=thing, x=details)

    def _list(self, slots: Slots) -> str:
        order = list(slots)
        if self._rng.random() < 0.4:
            self._rng.shuffle(order)
        separator = ", " if self._rng.random() < 0.3 else " "
        return separator.join(self._slot(slot, slots[slot]) for slot in order)

    def _slot(self, slot: str, value: str) -> str:
        move, fields = self._move, self._fields(slot, value)
        if slot in move.same_as and (same := self._pick("same", slot, v=move.same_as[slot])):
            return same
        ride = DOMAINS[move.domain].slots.get("departure") is Kind.PLACE
        tables = ["terse"] * self._terse + ["ride"] * ride + ["after"]
        return next(filter(None, (self._pick(table, slot, **fields) for table in tables)))

    def _fields(self, slot: str, value: str) -> dict[str, str]:
        rng, plain = self._rng, self._move.again
        kind = DOMAINS[self._move.domain].slots[slot]
        if kind is Kind.DAY:
            return dict(zip(("v", "on"), values.say_day(value, rng, plain=plain), strict=True))
        if kind is Kind.TIME:
            return {"v": values.say_time(value, rng, plain=plain, meal=slot == "time")}
        if kind is Kind.COUNT:
            party = values.say_party(value, rng, plain=plain)
            nights = values.say_nights(value, rng, plain=plain)
            return {"v": values.say_number(value, rng), "party": party, "nights": nights}
        if kind is Kind.PLACE and slot in self._move.same_as:
            value = f"the {self._move.same_as[slot]}"
        elif slot == "area" and value.lower() in _COMPASS and not self._terse:
            value = rng.choice(("the {}", "the {}", "the {} of town")).format(value)
        elif slot == "pricerange" and not plain:
            value = rng.choice(_PRICES.get(value, (value,)))
        return {"v": value, "a": _with_article(value)}

    def _questions(self) -> str:
        facts: Sequence[str] = self._move.facts
        if self._terse:
            return " and ".join(self._pick("terse_fact", f) or f for f in facts) + "?" * bool(facts)
        whole = len(facts) == 1 and not self._move.again and self._rng.random() < 0.5
        nouns = {fact: self._pick("fact", fact) for fact in facts}
        questions = {f: self._pick("question", f) for f in facts if whole or not nouns[f]}
        listed = " and ".join(noun for fact, noun in nouns.items() if not questions.get(fact))
        return " ".join([self._pick("ask", x=listed) if listed else "", *questions.values()])


def _with_article(thing: str) -> str:
    return f"{'an' if thing[0].lower() in 'aeiou' else 'a'} {thing}"


def _sloppy(text: str, rng: random.Random) -> str:
    """No capitals, accents or stops, and often one slip in a long word."""
    plain = "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    words = re.sub(r"[.?!,](?= |$)|'", "", plain.lower()).replace("please", "pls").split()
    long = [at for at, word in enumerate(words) if len(word) > 5 and word.isalpha()]
    if long and rng.random() < 0.6:
        word = words[at := rng.choice(long)]
        cut = rng.randrange(1, len(word) - 1)
        head, letter, tail = word[:cut], word[cut], word[cut + 1 :]
        words[at] = head + rng.choice((tail, letter * 2 + tail, tail[0] + letter + tail[1:]))
    return " ".join(words).upper() if rng.random() < 0.05 else " ".join(words)
