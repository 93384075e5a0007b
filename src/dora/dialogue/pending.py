"""The question that the last reply left open, and so what a yes would mean."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Stage = Literal["asking", "offering", "read_back"]
Purpose = Literal["recall", "change", "cancel"]


@dataclass(frozen=True, slots=True)
class Offer:
    """A yes sets these slots, and takes the venue that was offered. A day is an ISO date."""

    values: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Choice:
    """One of a slot's values, or else of the venues offered. Then `asked` is answered of it."""

    slot: str = ""
    options: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ReadBack:
    """A yes books what the belief state holds."""

    overlaps: bool = False  # they were told that they have a booking then


@dataclass(frozen=True, slots=True)
class Amendment:
    """A change in the making. The belief state keeps the booking's details until it is made."""

    reference: str
    values: Mapping[str, str] = field(default_factory=dict)
    stage: Stage = "asking"
    version: int = 0  # of the booking when we asked; 0 if the state does not say


@dataclass(frozen=True, slots=True)
class Cancellation:
    reference: str
    every: bool = False  # go on to the other bookings
    version: int = 0


@dataclass(frozen=True, slots=True)
class Undoing:
    reference: str
    version: int = 0


@dataclass(frozen=True, slots=True)
class Which:
    """Several bookings were found."""

    purpose: Purpose
    references: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Lookup:
    """We asked how to find a booking. Failing that, `message` goes to the staff."""

    purpose: Purpose
    message: str = ""
    values: Mapping[str, str] = field(default_factory=dict)  # the details that they gave


@dataclass(frozen=True, slots=True)
class Reach:
    """We asked how the staff can reach them."""

    kind: Literal["person", "message"] = "person"


Pending = Offer | Choice | ReadBack | Amendment | Cancellation | Undoing | Which | Lookup | Reach


OF_A_BOOKING = (Amendment, Cancellation, Undoing)
"""The questions about one booking that exists. Each holds its reference and version."""
