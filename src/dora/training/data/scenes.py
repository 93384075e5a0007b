"""Points in a conversation, with the actions and states that the engine leaves behind."""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.model import FOCUS, GENERIC, Context
from dora.dialogue.schema import DOMAINS, Slot

_TRIPS = ("restaurant", "hotel", "attraction", "train")
_FILLED = "filled"  # the tracker sees which slots are filled, and not their values
_WAYS = (*[("day", "time")] * 4, ("day", "time", "people"), ("day", "stay", "people"))
_CHATTY = ("offered", "answered", "asking", "booked")
_LEFT_AT = {  # where the talk of another domain stood
    "elsewhere": ("offered", "answered", "booked", "booked"),
    "interrupted": ("narrowing", "asking", "nomatch", "listed"),
}


@dataclass(frozen=True)
class Outline:
    """What a scene needs to know of a domain."""

    slots: tuple[str, ...]
    search: tuple[str, ...]
    booking: tuple[str, ...]
    columns: tuple[str, ...]
    label: str
    required: tuple[str, ...] = ()


OUTLINES = {
    name: Outline(tuple(d.slots), d.search, d.booking, d.columns, d.label, d.required)
    for name, d in DOMAINS.items()
} | {
    GENERIC: Outline(
        slots=("term", "people", "day", "time", "stay"),
        search=("term",),
        booking=("day", "time", "people", "stay"),
        columns=("term", "name", "price", "phone", "address", "openhours"),
        label="term",
    )
}


@dataclass
class Scene:
    domain: str  # of the user's next turn
    in_hand: tuple[str, ...] = ()
    belief: dict[str, dict[str, str]] = field(default_factory=dict)
    focus: set[str] = field(default_factory=set)
    actions: list[Action] = field(default_factory=list)

    @property
    def asked(self) -> list[str]:
        asking = (Act.REQUEST, Act.SELECT)
        slots = (a.slot for a in self.actions if a.act in asking and a.domain == self.domain)
        return [s for s in dict.fromkeys(slots) if s and s in OUTLINES[self.domain].slots]

    def fill(self, *slots: Slot) -> None:
        for domain, slot in slots:
            if slot == FOCUS:
                self.focus.add(domain)
            else:
                self.belief.setdefault(domain, {})[slot] = _FILLED

    def say(self, act: Act, *slots: str | None, domain: str | None = None) -> None:
        self.actions += [Action(domain or self.domain, act, slot) for slot in slots or [None]]

    def context(self, text: str) -> Context:
        return Context(
            text=text,
            domains=self.in_hand,
            belief=self.belief,
            last_actions=tuple(self.actions),
            focus=tuple(sorted(self.focus)),
        )


def make_scene(name: str, domain: str, rng: random.Random) -> Scene:
    if name in _LEFT_AT:
        other = rng.choice([d for d in (*_TRIPS, "taxi") if d != domain])
        scene = make_scene(rng.choice(_LEFT_AT[name]), other, rng)
        scene.domain = domain
        return scene
    scene = Scene(domain)
    if name == "site":  # of one business, at its first turn
        scene.in_hand, scene.focus = (domain,), {domain}
        if rng.random() < 0.15:
            scene.say(rng.choice((Act.GREET, Act.HELP, Act.OFFTOPIC)), domain=GENERAL)
        return scene
    if name == "opening":
        if rng.random() < 0.3:
            opener = rng.choice((Act.GREET, Act.HELP, Act.RESTART, Act.OFFTOPIC, Act.HANDOFF))
            scene.say(opener, domain=GENERAL)
        if rng.random() < 0.1 and domain in _TRIPS:  # the catalogue has one venue
            scene.focus.add(domain)
        return scene
    scene.in_hand = (domain,)
    for other in rng.sample(_TRIPS, rng.choice((0, 0, 0, 0, 0, 1, 1, 2)) * (domain != GENERIC)):
        if other != domain:
            scene.fill((other, FOCUS), *((other, s) for s in _some(OUTLINES[other].slots, rng, 4)))
    _STAGES[name](scene, rng)
    if (
        name in _CHATTY and domain in scene.focus and rng.random() < 0.2
    ):  # a policy often adds a fact or two
        scene.say(Act.INFORM, *_some(OUTLINES[domain].columns[:9], rng, 3))
    return scene


def _some(slots: Collection[str], rng: random.Random, most: int) -> list[str]:
    chosen = rng.sample(list(slots), min(len(slots), rng.randint(1, most)))
    return [slot for slot in slots if slot in chosen]


def _searched(scene: Scene, rng: random.Random) -> list[str]:
    domain = OUTLINES[scene.domain]
    slots = [*domain.required, *_some([s for s in domain.search if s != "name"], rng, 3)]
    if "name" in domain.slots and rng.random() < 0.2:
        slots = ["name"]
    if domain.booking and rng.random() < 0.2:
        slots += _some(domain.booking, rng, 2)
    scene.fill(*((scene.domain, slot) for slot in slots))
    return slots


def _narrowing(scene: Scene, rng: random.Random) -> None:
    domain = OUTLINES[scene.domain]
    slots = [slot for slot in domain.search or domain.booking[:-1] if slot != "name"]
    asked = _some(slots, rng, rng.choice((1, 2)))
    scene.fill(*((scene.domain, s) for s in slots if s not in asked and rng.random() < 0.5))
    if rng.random() < 0.5:
        scene.say(Act.INFORM, "choice", *scene.belief.get(scene.domain, ()))
    scene.say(Act.SELECT if rng.random() < 0.15 else Act.REQUEST, *asked)


def _offered(scene: Scene, rng: random.Random) -> None:
    domain = OUTLINES[scene.domain]
    _searched(scene, rng)
    scene.focus.add(scene.domain)
    scene.say(rng.choice((Act.INFORM, Act.INFORM, Act.RECOMMEND)), domain.label)
    scene.say(Act.INFORM, *_some(domain.search[1:] or domain.columns, rng, 3))
    if domain.booking and rng.random() < 0.8:
        scene.say(Act.OFFERBOOK)
    elif rng.random() < 0.5:
        scene.say(Act.REQMORE, domain=GENERAL)


def _answered(scene: Scene, rng: random.Random) -> None:
    _searched(scene, rng)
    scene.focus.add(scene.domain)
    act = Act.UNKNOWN if rng.random() < 0.15 else Act.INFORM
    scene.say(act, *_some(OUTLINES[scene.domain].columns[:9], rng, 4))
    if rng.random() < 0.7:
        scene.say(Act.INFORM, OUTLINES[scene.domain].label)
    if OUTLINES[scene.domain].booking and rng.random() < 0.2:
        scene.say(Act.OFFERBOOK)
    if rng.random() < 0.6:
        scene.say(Act.REQMORE, domain=GENERAL)


def _listed(scene: Scene, rng: random.Random) -> None:
    _searched(scene, rng)
    if rng.random() < 0.6:
        scene.say(Act.INFORM, "choice")
    scene.say(Act.SELECT, OUTLINES[scene.domain].label)


def _nomatch(scene: Scene, rng: random.Random) -> None:
    slots = _searched(scene, rng)
    scene.say(Act.NOOFFER, *_some(slots, rng, 3))
    if rng.random() < 0.8:
        scene.say(Act.ALTERNATIVE, OUTLINES[scene.domain].label, *_some(slots, rng, 2))


def _asking(scene: Scene, rng: random.Random) -> None:
    domain = OUTLINES[scene.domain]
    _offered(scene, rng)
    if not domain.booking:
        return
    scene.actions = scene.actions[: rng.choice((0, 0, 1, 3))]
    scene.actions = [action for action in scene.actions if action.act is not Act.OFFERBOOK]
    needed = rng.choice(_WAYS) if scene.domain == GENERIC else domain.booking
    asked = _some(needed, rng, rng.choice((1, 1, 3, 5)))
    scene.fill(*((scene.domain, slot) for slot in needed[: 2 if "leave" in asked else 3]))
    for slot in asked:
        scene.belief[scene.domain].pop(slot, None)
    if rng.random() < 0.15:
        scene.say(Act.INVALID, asked[0])
    scene.say(Act.REQUEST, *asked)


def _complete(scene: Scene, rng: random.Random) -> tuple[str, ...]:
    domain = OUTLINES[scene.domain]
    _searched(scene, rng)
    slots = rng.choice(_WAYS) if scene.domain == GENERIC else domain.booking[:3]
    scene.fill((scene.domain, FOCUS), *((scene.domain, slot) for slot in slots))
    return (domain.label, *slots)


def _refused(scene: Scene, rng: random.Random) -> None:
    slots = _complete(scene, rng)
    scene.say(Act.NOBOOK, *_some(slots, rng, 3))
    scene.say(rng.choice((Act.ALTERNATIVE, Act.ALTERNATIVE, Act.REQUEST)), rng.choice(slots))


def _booked(scene: Scene, rng: random.Random) -> None:
    act = rng.choice((Act.BOOK, Act.BOOK, Act.BOOK, Act.BOOK, Act.CHANGE, Act.RECALL, Act.CANCEL))
    scene.say(act, *_complete(scene, rng), "reference")
    if rng.random() < 0.7:
        scene.say(Act.REQMORE, domain=GENERAL)


def _confirming(scene: Scene, rng: random.Random) -> None:
    slots = _complete(scene, rng)
    scene.say(Act.OFFERBOOK, *(slots if rng.random() < 0.6 else slots[1:]))
    if rng.random() < 0.1:
        scene.say(Act.OFFERBOOK, "overlap")


def _about(act: Act, *extra: str) -> Callable[[Scene, random.Random], None]:
    """A whole booking is told, or read back."""

    def stage(scene: Scene, rng: random.Random) -> None:
        slots = _complete(scene, rng)
        scene.say(act, *slots[rng.random() < 0.4 :], *extra)

    return stage


def _checked(scene: Scene, rng: random.Random) -> None:
    slots = _complete(scene, rng)
    scene.say(Act.AVAILABLE, *_some(slots, rng, 5))
    if rng.random() < 0.6:
        scene.say(Act.OFFERBOOK)


def _retimed(scene: Scene, rng: random.Random) -> None:
    """Another time is offered, or another day where there are no times."""
    slots = _complete(scene, rng)
    when = "time" if "time" in slots else "day"
    if rng.random() < 0.7:
        scene.say(Act.NOBOOK, *rng.choice(([when], ["reason"], [when, "reason"], slots[1:])))
        scene.say(Act.ALTERNATIVE, when)
    else:
        scene.say(Act.AVAILABLE, *dict.fromkeys(("day", when)))


def _general(act: Act, *choices: str | None) -> Callable[[Scene, random.Random], None]:
    """One of the desk's own questions or remarks, at any point of a booking."""

    def stage(scene: Scene, rng: random.Random) -> None:
        scene.focus.add(scene.domain)
        if rng.random() < 0.6:
            details = _complete(scene, rng)
            if act is Act.REQUEST and "customer" in str(choices) and rng.random() < 0.7:
                scene.say(Act.AVAILABLE, *details)
        if act is Act.REQUEST and rng.random() < 0.15:
            scene.say(rng.choice((Act.HANDOFF, Act.UNKNOWN)), domain=GENERAL)
        slots = rng.choice(choices)
        scene.say(act, *(slots or "").split(), domain=GENERAL)

    return stage


_STAGES = {
    "narrowing": _narrowing,
    "offered": _offered,
    "answered": _answered,
    "listed": _listed,
    "nomatch": _nomatch,
    "asking": _asking,
    "refused": _refused,
    "confirming": _confirming,
    "booked": _booked,
    "made": _about(Act.BOOK, "reference"),
    "changed": _about(Act.CHANGE, "reference"),
    "cancelled": _about(Act.CANCEL, "reference"),
    "recalled": _about(Act.RECALL, "reference"),
    "changing": _about(Act.OFFERBOOK, "change"),
    "cancelling": _about(Act.OFFERBOOK, "cancel"),
    "checked": _checked,
    "retimed": _retimed,
    "naming": _general(
        Act.REQUEST, "customer_name", "customer_name", "customer_name customer_phone"
    ),
    "phoning": _general(Act.REQUEST, "customer_phone", "customer_phone", "customer_email"),
    "finding": _general(Act.REQUEST, "reference"),
    "messaging": _general(Act.REQUEST, "message"),
    "noted": _general(Act.NOTED, "note", "customer_name", "customer_phone", "message"),
    "told": _general(Act.ANSWER, "answer"),
    "stumped": _general(Act.UNKNOWN, None),
    "undone": _general(Act.UNDO, None),
}
