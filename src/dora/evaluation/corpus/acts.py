"""MultiWOZ's dialogue acts as this project's actions."""

from collections.abc import Iterable, Sequence

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.schema import DOMAINS
from dora.evaluation.corpus.records import Acts

BOOKING = "booking"
"""The corpus's pseudo-domain, which `booking_domain` resolves."""

BOOKABLE = ("restaurant", "hotel", "train")

_ACTS = {act.value: act for act in Act} | {"offerbooked": Act.BOOK, "thank": Act.WELCOME}
_SLOTS = {
    "addr": "address",
    "post": "postcode",
    "ref": "reference",
    "depart": "departure",
    "dest": "destination",
    "fee": "price",
    "ticket": "price",
    "price": "pricerange",
    "open": "openhours",
    "none": None,
}
_DOMAIN_SLOTS = {("train", "time"): "duration", ("attraction", "price"): "price"}
_TELLING_SLOTS = {"stay": "hotel", "time": "restaurant"}

# Where an action has no span to place it. Those not listed stand between the two ends.
_RANKS = {
    **{Act.GREET: -3, Act.WELCOME: -3, Act.NOOFFER: -2, Act.NOBOOK: -2, Act.BOOK: -1},
    **{Act.REQUEST: 1, Act.OFFERBOOK: 2, Act.REQMORE: 3, Act.BYE: 4},
}


def parse(label: str, slot: str, value: str, *, booking: str | None = None) -> Action | None:
    """One annotation as an action, or None if it has no counterpart."""
    domain, _, name = label.lower().partition("-")
    domain = "train" if domain == "bus" else domain
    act, slot = _ACTS.get(name), slot.lower()
    ours = _DOMAIN_SLOTS.get((domain, slot)) or _SLOTS.get(slot, slot)
    if domain == BOOKING and booking:
        domain, act = booking, Act.OFFERBOOK if act is Act.INFORM else act
    if act is None or (domain != GENERAL and domain not in DOMAINS):
        return None
    value = value.strip()
    empty = ours is None or act is Act.REQUEST or value in ("", "?", "none")
    return Action(domain, act, ours, None if empty else value)


def parse_all(acts: Acts, *, booking: str | None = None) -> list[Action]:
    parsed = (
        parse(label, slot, value, booking=booking)
        for label, pairs in acts.items()
        for slot, value in pairs
    )
    return [action for action in parsed if action]


def act_domains(labels: Iterable[str]) -> list[str]:
    names = (label.partition("-")[0].lower() for label in labels)
    return ["train" if name == "bus" else name for name in names if name in (*DOMAINS, "bus")]


def booking_domain(acts: Acts, context: Sequence[str]) -> str | None:
    """What the turn's `Booking` acts are about. `context` lists domains, likeliest first."""
    slots = [
        slot.lower()
        for label, pairs in acts.items()
        if label.lower().startswith(BOOKING)
        for slot, _ in pairs
    ]
    told = [_TELLING_SLOTS[slot] for slot in slots if _TELLING_SLOTS.get(slot) in context]
    # Trains have booking acts of their own, and no names.
    candidates = BOOKABLE[:2] if "name" in slots or "Train-OfferBooked" in acts else BOOKABLE
    return next((domain for domain in (*told, *context) if domain in candidates), None)


def spoken_order(actions: Sequence[Action], starts: Sequence[int | None]) -> tuple[Action, ...]:
    """Sort actions by where their values stand. Those without a place go by their act."""
    ends: dict[tuple[str, Act], int] = {}
    for action, start in zip(actions, starts, strict=True):
        if start is not None:
            ends[action.domain, action.act] = max(start, ends.get((action.domain, action.act), 0))

    def place(index: int) -> tuple[int, float]:
        action, start = actions[index], starts[index]
        if start is None:
            start = ends.get((action.domain, action.act))  # "free parking" follows its inform
            return (_RANKS.get(action.act, 0), float("inf")) if start is None else (0, start + 0.5)
        return 0, start

    return tuple(actions[index] for index in sorted(range(len(actions)), key=place))
