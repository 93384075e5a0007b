"""Looks phrases up for one reply. Values stay out of its text, as marks, until it is filled."""

import datetime as dt
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from dora.dialogue.actions import GENERAL, Action
from dora.dialogue.replies.book import PHRASES, WORDS, render, required
from dora.dialogue.schema import Assistant, Domain, Kind
from dora.dialogue.values.dates import spoken_date
from dora.dialogue.values.times import spoken_time

MARK = re.compile(r"\x02(\d+)\x03")
NO_DOMAIN = Domain(name=GENERAL, noun="place", plural="places", fields={}, slots={})

_CLOCK = re.compile(r"\b(?:[01]\d|2[0-3]):[0-5]\d\b")
_ISO_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")
_TWELVE_HOUR = re.compile(r"(?i)\d ?[ap]\.?m\b")


class Value(NamedTuple):
    slot: str  # its placeholder in the template; with none, the template has its text
    text: str
    verbatim: bool  # its capitals are never mended


@dataclass(kw_only=True)
class Wording:
    assistant: Assistant
    variant: int = 0
    domain: Domain = NO_DOMAIN
    own: bool = False  # we speak as the business itself
    before: str = ""  # the act of the run before
    last: bool = True  # no run follows
    values: dict[Value, str] = field(default_factory=dict)  # each with its mark
    excused: str = ""  # marks that need not be said: an operator's phrase may leave them out
    tailored: bool = False  # some phrase was the operator's, or the locale's

    def say(self, name: str, /, *, like: str = "", **values: str) -> str:
        """`like` names a closer phrase for the same thing, which is said if there is one."""
        variants = self.variants(name, like)
        if variants != self._ours(name, like):
            self.excused += "".join(values.values())
        return self.render(variants[self.variant % len(variants)], values)

    def variants(self, name: str, like: str = "") -> Sequence[str]:
        theirs = next(filter(None, map(self.assistant.phrases.get, self._names(name, like))), None)
        self.tailored |= bool(theirs)
        return theirs or self._ours(name, like)

    def render(self, phrase: str, values: Mapping[str, str]) -> str:
        words = {"noun": self.domain.noun, "plural": self.domain.plural}
        words |= {"business": self.assistant.name or "", "contact": self.assistant.contact or ""}
        held = {name: self.hold("", text) for name, text in words.items() if name in phrase}
        return render(phrase, {**values, **held})

    def take(self, name: str, slots: dict[str, str], /, **values: str) -> str:
        """The phrase if it has its values and says any of `slots`, which lose those it says."""
        if not (said := self.uses(name, slots)):
            return ""
        return self.say(name, **{slot: slots.pop(slot) for slot in said} | values)

    def uses(self, name: str, slots: Mapping[str, str]) -> list[str]:
        phrase = self._ours(name)[0]
        fits = slots.keys() >= required(phrase) and any(slot in phrase for slot in slots)
        text = render(phrase, slots) if fits else ""
        return [slot for slot, mark in slots.items() if mark in text]

    def hold(self, slot: str, text: str | None, *, verbatim: bool = True) -> str:
        mark = f"\x02{len(self.values)}\x03"
        return self.values.setdefault(Value(slot, text, verbatim), mark) if text else ""

    def plain(self, marked: str) -> str:
        values = list(self.values)
        return MARK.sub(lambda mark: values[int(mark[1])].text, marked)

    def value(self, action: Action) -> str:
        slot, text, kind = action.slot or "value", action.value or "", self.kind(action)
        if kind is Kind.TIME or (slot in WORDS["timed"] and self.is_plain(slot)):
            text = self.clock(text)
        if slot == "closed" and self.is_plain(slot):
            text = _ISO_DATE.sub(self._date, text.replace("days, ", "days and ", 1))
        elif slot == self.domain.rules.holds != self.domain.label:
            text = listing(text.split(", "), "or")
        elif kind is Kind.MINUTES and (minutes := text.removesuffix(" minutes")).isdigit():
            text = _lasting(int(minutes), in_hours=self.domain.declared)
        return self.hold(slot, text, verbatim=not self.is_plain(slot))

    def clock(self, text: str) -> str:
        if _TWELVE_HOUR.search(text):
            return text
        return _CLOCK.sub(lambda time: spoken_time(time[0], self.assistant.locale), text)

    def _date(self, found: re.Match[str]) -> str:
        try:
            date = dt.date.fromisoformat(found[0])
        except ValueError:
            return found[0]
        return f"{spoken_date(date, locale=self.assistant.locale)} {date.year}"

    def noun(self, slot: str | None) -> str:
        """What the reply calls a field, unmarked."""
        plain = (slot or "answer").replace("_", " ")
        noun = self.domain.fields[slot].noun if slot and slot in self.domain.fields else plain
        if noun in (slot, plain) and f"field_{slot}" in PHRASES:
            noun = self.variants(f"field_{slot}")[0]
            self.tailored |= noun != PHRASES[f"field_{slot}"][0]
        return WORDS["nouns"].get(noun, noun)

    def field(self, slot: str | None) -> str:
        return self.hold("", self.noun(slot))

    def kind(self, action: Action) -> Kind | None:
        return self.domain.kind(action.slot or "")

    def is_plain(self, slot: str | None) -> bool:
        """Whether the book's own words for a slot of that name apply to it."""
        theirs = self.domain.declared and slot in self.domain.fields
        return not theirs or slot in WORDS["shared"] or slot in ("sleeps", "rooms")

    def slots(self, actions: Iterable[Action]) -> dict[str, str]:
        """The values that phrases may name. Several of one slot are alternatives."""
        marks: dict[str, list[str]] = {}
        for action in actions:
            if action.slot and action.value and self.kind(action) is not Kind.FLAG:
                marks.setdefault(action.slot, []).append(self.value(action))
        return {slot: listing(each, "or") for slot, each in marks.items() if self.is_plain(slot)}

    def _ours(self, name: str, like: str = "") -> Sequence[str]:
        return next(PHRASES[each] for each in self._names(name, like) if each in PHRASES)

    def _names(self, name: str, like: str) -> Sequence[str]:
        domain, american = self.domain, self.assistant.locale == "en_US"
        scopes = (not domain.declared and domain.name, domain.way, self.own and "own")
        wider = (domain.declared and "declared", american and "us")
        return _names(name, like, self.before, self.last, (*scopes, *wider))


@lru_cache(maxsize=4096)
def _names(name: str, like: str, before: str, last: bool, scopes: tuple[object, ...]) -> list[str]:
    """All that a phrase may be called here, the closest first."""
    endings = (f"_after_{before}", "_then" * (not last), "")
    bases = dict.fromkeys(b + end for b in (like, name) for end in endings if b + end in PHRASES)
    prefixes = [*(f"{scope}." for scope in scopes if scope), ""]
    return [prefix + base for base in bases for prefix in prefixes]


def _lasting(minutes: int, *, in_hours: bool) -> str:
    """Under two hours, people count the minutes: "90 minutes", but "2 hours 30 minutes"."""
    hours, rest = (
        divmod(minutes, 60) if in_hours and (minutes >= 120 or minutes == 60) else (0, minutes)
    )
    units = [(hours, "hour")] * bool(hours) + [(rest, "minute")] * bool(rest or not hours)
    return " ".join(f"{count} {unit}{'s' * (count != 1)}" for count, unit in units)


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def sentences(parts: Iterable[str]) -> str:
    return " ".join(part[0].upper() + part[1:] for part in parts if part)
