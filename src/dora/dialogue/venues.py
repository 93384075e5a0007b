"""What the engine needs from a catalogue of venues."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from dora.dialogue.lexicon import Lexicon
from dora.dialogue.schema import DOMAINS


@dataclass(frozen=True, slots=True)
class Venue:
    """One catalogue row. `facts` holds the columns that are known, spelt as the operator did.

    Times are `HH:MM` below 24:00, days are lower case, and flags are `yes` or `no`.
    """

    id: int
    domain: str
    facts: Mapping[str, str]

    @property
    def label(self) -> str:
        return self.facts[DOMAINS[self.domain].label]


@dataclass(frozen=True, slots=True)
class Query:
    """A search. Values are compared after `text.fold`.

    A train's `leave` is a lower bound, and its `arrive` an upper bound on the same day. Any other
    constraint is an equality. Trains come latest first when only `arrive` is given, and otherwise
    earliest first; other venues come in the catalogue's order.
    """

    domain: str
    constraints: Mapping[str, str] = field(default_factory=dict)
    excluded: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    skip: tuple[int, ...] = ()  # ids to leave out


@dataclass(frozen=True, slots=True)
class Matches:
    count: int
    venues: tuple[Venue, ...]  # the first few


class Catalogue(Protocol):
    def lexicon(self) -> Lexicon:
        """The words of today's rows. The engine calls this once a batch, before the others."""

    def sizes(self) -> Mapping[str, int]:
        """The number of rows in each domain that has any."""

    def search(self, query: Query, *, limit: int = 4) -> Matches: ...

    def venue(self, venue_id: int) -> Venue | None:
        """The row, unless it is unknown or retired."""

    def options(self, query: Query, column: str, *, limit: int = 4) -> tuple[str, ...]:
        """The column's distinct values among the matches, commonest first."""
