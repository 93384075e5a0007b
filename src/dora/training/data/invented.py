"""Invented values, so that a model learns where a value stands and not which values exist."""

import random
from collections.abc import Callable
from importlib.resources import files

import yaml

from dora.dialogue.schema import Slot
from dora.training.data.grammar import Grammar

_ONSETS = "b br c ch cl d dr f g gr h j k l m n p pr qu r s sh st t th tr v w y z".split()  # noqa: SIM905
_VOWELS = ("a", "a", "e", "e", "i", "o", "o", "u", "ai", "ea", "ou", "oo", "é")
_CODAS = ("", "", "", "l", "n", "r", "s", "m", "ck", "nd", "th", "ll", "x")


def _word(rng: random.Random) -> str:
    parts = (rng.choice(part) for _ in range(rng.choice((1, 2, 2))) for part in (_ONSETS, _VOWELS))
    return "".join(parts) + rng.choice(_CODAS)


def _number(low: int, high: int, width: int = 1) -> Callable[[random.Random], str]:
    return lambda rng: str(rng.randint(low, high)).zfill(width)


VALUES = Grammar(
    yaml.safe_load(files(__package__).joinpath("values.yaml").read_text(encoding="utf-8")),
    makers={
        "word": _word,
        "Word": lambda rng: _word(rng).capitalize(),
        "code": lambda rng: "".join(rng.choices("ABCDEFGHJKMNPQRSTUVWXYZ23456789", k=8)),
        "h12": _number(1, 12),
        "h24": _number(0, 24, 2),
        "dom": _number(1, 31),
        "digit": _number(1, 9),
        "many": _number(10, 60),
    },
)


def invent(slot: Slot, rng: random.Random) -> str:
    """A value of the slot, as a user might type it."""
    own = f"{slot[0]}-{slot[1]}"
    return VALUES.expand(f"<{own if own in VALUES else slot[1]}>", rng)
