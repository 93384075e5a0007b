"""What a simulated user came for. A goal depends on the seed and the catalogue alone."""

import datetime as dt
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from dora.dialogue.schema import DOMAINS, NAMED_DOMAINS, WEEKDAYS
from dora.dialogue.venues import Venue
from dora.evaluation.simulation.world import (
    CONTACTS,
    NOW,
    TRAITS,
    Slots,
    World,
    clock,
    meets,
    minutes,
)

_WEIGHTS = {
    **{"restaurant": 30, "hotel": 26, "attraction": 17, "train": 20},
    **{"taxi": 5, "hospital": 1.2, "police": 0.8},
}
_ASKABLE = {
    "restaurant": (*CONTACTS, "food", "area", "pricerange"),
    "hotel": (*CONTACTS, "area", "pricerange", "stars", "parking", "internet"),
    "attraction": (*CONTACTS, "area", "price", "openhours"),
    "train": ("price", "duration", "leave", "arrive"),
    "taxi": ("phone", "car"),
    "hospital": CONTACTS,
    "police": CONTACTS,
}
_RARE_FOODS = ("Faroese", "Bhutanese", "Paraguayan", "Maltese", "Namibian", "Tongan")


@dataclass(frozen=True, kw_only=True)
class Task:
    """One domain's part of a goal. A day is an ISO date, and a taxi's end may be `@domain`."""

    domain: str
    wanted: Slots
    at_first: Slots = field(default_factory=dict)  # said in place of the wanted value, then changed
    excluded: Slots = field(default_factory=dict)
    another: bool = False  # turns down the first venue that fits
    requests: tuple[str, ...] = ()
    booking: Slots | None = None
    afterwards: Literal["change", "cancel", "recall"] | None = None
    change: Slots = field(default_factory=dict)
    same_as: Mapping[str, str] = field(default_factory=dict)  # slot to the domain that shares it

    def __str__(self) -> str:
        parts = {
            "wants": _pairs(self.wanted),
            "at first": _pairs(self.at_first),
            "not": _pairs(self.excluded),
            "turns down": "the first offer" if self.another else "",
            "asks": ", ".join(self.requests),
            "books": "" if self.booking is None else _pairs(self.booking) or "it",
            "then": f"{self.afterwards or ''} {_pairs(self.change)}".strip(),
        }
        return f"{self.domain}: " + "; ".join(f"{k} {v}" for k, v in parts.items() if v)


def _pairs(slots: Slots) -> str:
    return ", ".join(f"{slot}={value}" for slot, value in slots.items())


def searched(slots: Slots) -> dict[str, str]:
    """The slots as the catalogue has them: a date becomes its weekday."""
    days = (
        {"day": WEEKDAYS[dt.date.fromisoformat(slots["day"]).weekday()]} if "day" in slots else {}
    )
    return {**slots, **days}


def has_goals(world: World) -> bool:
    """Goals are drawn from the built-in domains."""
    return not world.venues.keys().isdisjoint(_WEIGHTS)


def draw_goal(world: World, rng: random.Random) -> tuple[Task, ...]:
    """One to three tasks, each of which the catalogue can meet."""
    domains: list[str] = []
    for _ in range(rng.choices((1, 2, 3), (4, 4, 2))[0]):
        places = sum(domain in NAMED_DOMAINS for domain in domains)
        weights = {d: w for d, w in _WEIGHTS.items() if d in world.venues and d not in domains}
        if "taxi" in weights:
            weights["taxi"] *= 1 + 5 * places**2
        if weights:
            domains += rng.choices(list(weights), list(weights.values()))
    tasks: list[Task] = []
    for domain in domains:
        drawer = _Drawer(world, rng, domain, tasks)
        tasks.append({"train": drawer.journey, "taxi": drawer.ride}.get(domain, drawer.venue)())
    return tuple(tasks)


class _Drawer:
    def __init__(self, world: World, rng: random.Random, domain: str, before: Sequence[Task]):
        self._world, self._rng, self._domain, self._before = world, rng, domain, before
        self._same_as: dict[str, str] = {}
        self._rules = world.schema[domain].rules

    def venue(self) -> Task:
        rng, domain = self._rng, DOMAINS[self._domain]
        rows: Sequence[Venue] = self._world.venues[domain.name]
        if "area" in domain.search and (area := self._shared("area")):
            rows = self._world.matching(domain.name, {"area": area}) or rows
        row = rng.choice(rows)
        slots = [s for s in domain.search if s != "name" and row.facts.get(s, "no") != "no"]
        if "name" in domain.search and (not slots or rng.random() < 0.25):
            slots = ["name"]
        else:
            slots = rng.sample(slots, min(len(slots), rng.randint(1, 3)))
            slots += [slot for slot in self._same_as if slot in row.facts and slot not in slots]
        task = Task(domain=domain.name, wanted={slot: row.values(slot)[0] for slot in slots})
        if domain.booking and rng.random() < 0.7:
            task = replace(task, booking={slot: self._detail(slot, row) for slot in domain.booking})
        return self._finished(self._complicated(task, row) if "name" not in slots else task)

    def journey(self) -> Task:
        rng, rows = self._rng, self._world.venues[self._domain]
        date = self._detail("day")
        running = self._world.matching(self._domain, searched({"day": date}))
        if not running or date == NOW.date().isoformat():
            row = rng.choice(rows)
            ahead = (WEEKDAYS.index(row.facts["day"]) - NOW.weekday()) % 7 or 7
            date = (NOW.date() + dt.timedelta(ahead)).isoformat()
        else:
            row = rng.choice(running)
        wanted = {end: row.facts[end] for end in ("departure", "destination")} | {"day": date}
        if row.facts["leave"] < row.facts["arrive"] <= "23:45" and rng.random() < 0.5:
            wanted["arrive"] = clock(-(-minutes(row.facts["arrive"]) // 15) * 15)
        else:
            wanted["leave"] = clock(minutes(row.facts["leave"]) // 15 * 15)
        task = Task(domain=self._domain, wanted=wanted)
        other = {"day": self._date(unlike=date, earliest=1)}
        if rng.random() < 0.12 and self._world.matching(self._domain, searched(wanted | other)):
            task = replace(task, at_first=other)
        if rng.random() < 0.65:
            task = replace(task, booking={"people": self._detail("people", row)})
        return self._finished(task)

    def ride(self) -> Task:
        rng = self._rng
        ends = [f"@{task.domain}" for task in self._before if task.domain in NAMED_DOMAINS]
        for domain in rng.sample(NAMED_DOMAINS, len(NAMED_DOMAINS)):
            if domain in self._world.venues and f"@{domain}" not in ends:
                ends.append(rng.choice(self._world.venues[domain]).label)
        departure, destination = rng.sample([*ends, "14 Larkspur Close", "3 Tanyard Mews"][:2], 2)
        booking = {"departure": departure, "destination": destination}
        booking[rng.choice(("leave", "arrive"))] = clock(15 * rng.randrange(10 * 4, 24 * 4))
        if rng.random() < 0.5:
            booking["day"] = self._detail("day")
        return self._finished(Task(domain=self._domain, wanted={}, booking=booking))

    def _complicated(self, task: Task, row: Venue) -> Task:
        """Sometimes add a first wish that matches nothing, a change of mind, or a dislike."""
        rng, world, chance = self._rng, self._world, self._rng.random()
        traits = [slot for slot in task.wanted if slot in TRAITS and slot not in self._same_as]
        if chance < 0.3 and traits:
            for _ in range(12):
                slot = rng.choice(traits)
                values = list(world.values[task.domain, slot].values())
                other = rng.choice([*values, rng.choice(_RARE_FOODS)] if slot == "food" else values)
                matches = world.matching(task.domain, {**task.wanted, slot: other})
                if not meets(row, slot, other) and bool(matches) == (chance < 0.14):
                    return replace(task, at_first={slot: other})
        elif chance < 0.38:
            rival = rng.choice(world.matching(task.domain, task.wanted)[:3])
            for slot in ("food", "area"):
                ours, theirs = row.values(slot), rival.values(slot)
                if ours and theirs and not meets(row, slot, theirs[0]):
                    return replace(task, excluded={slot: theirs[0]})
        elif chance < 0.46:
            labels = {venue.label for venue in world.matching(task.domain, task.wanted)[:9]}
            return replace(task, another=len(labels) > 1)
        return task

    def _finished(self, task: Task) -> Task:
        rng = self._rng
        askable = [column for column in _ASKABLE[task.domain] if column not in task.wanted]
        count = rng.choice((1, 1, 2, 3) if task.booking is None else (0, 0, 1, 2))
        requests = tuple(rng.sample(askable, min(count, len(askable))))
        task = replace(task, requests=requests, same_as=self._same_as)
        if task.booking is None or (chance := rng.random()) > 0.25:
            return task
        if chance > 0.12:
            return replace(task, afterwards="cancel" if chance > 0.18 else "recall")
        slot = rng.choice([s for s in task.booking if s not in ("departure", "destination")])
        old = task.booking[slot]
        if slot == "day":
            new = self._date(unlike=old)
            if new < str(NOW.date() + dt.timedelta(7)) <= old:
                return task  # its weekday would mean the one beside the booking
        elif old.isdigit():
            new = str(int(old) + 1 if old == "1" else int(old) + rng.choice((-1, 1)))
            most = self._rules.max_nights or 99
            if int(new) > (
                self._world.largest_party(task.domain, 99) if slot == "people" else most
            ):
                return task
        else:
            new = clock(minutes(old) + (30 if old < "19:00" else -45))
        return replace(task, afterwards="change", change={slot: new})

    def _shared(self, slot: str) -> str | None:
        """Sometimes, the value that the previous task gave the slot."""
        for task in self._before[-1:]:
            value = {**task.wanted, **(task.booking or {}), **task.change}.get(slot)
            if value and task.afterwards != "cancel" and self._rng.random() < 0.45:
                self._same_as[slot] = task.domain
                return value
        return None

    def _detail(self, slot: str, row: Venue | None = None) -> str:
        rng = self._rng
        if shared := slot in ("day", "people") and self._shared(slot):
            return shared
        if slot == "day":
            return self._date()
        if slot == "time":
            return clock(15 * rng.choice([*range(12 * 4, 14 * 4), *range(17 * 4, 21 * 4)]))
        if slot == "stay":
            nights = rng.choice((1, 1, 2, 2, 3, 4, 5, 7))
            return str(min(nights, self._rules.max_nights or nights))
        largest = int(row.facts.get("capacity", 8)) if row else 8
        largest = self._world.largest_party(self._domain, largest)
        return str(max(1, min(largest, rng.choice((1, 2, 2, 2, 3, 4, 4, 5, 6, 7, 8)))))

    def _date(self, *, unlike: str = "", earliest: int = 0) -> str:
        while True:
            ahead = self._rng.randint(earliest, 6 if self._rng.random() < 0.75 else 70)
            ahead = min(ahead, max(self._rules.horizon_days or ahead, 2))
            if (date := (NOW.date() + dt.timedelta(ahead)).isoformat()) != unlike:
                return date
