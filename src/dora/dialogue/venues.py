"""What the engine needs from a catalogue of venues."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from dora.dialogue.lexicon import Lexicon
from dora.dialogue.schema import Schema
from dora.dialogue.values.readings import Bound


@dataclass(frozen=True, slots=True)
class Venue:
    """One catalogue row. `facts` holds the columns that are known, spelt as the operator did.

    Times are `HH:MM` below 24:00, days are lower case, and flags are `yes` or `no`.
    """

    id: int
    domain: str
    facts: Mapping[str, str]
    labelled_by: str = "name"
    terms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # of a cell with several
    numbers: Mapping[str, float] = field(default_factory=dict)  # of each measure; times in minutes
    remarks: Mapping[str, str] = field(default_factory=dict)  # a flag's own words: "Valet $35"

    @property
    def label(self) -> str:
        return self.facts.get(self.labelled_by) or self.facts["id"]

    def values(self, name: str) -> tuple[str, ...]:
        return self.terms.get(name) or ((self.facts[name],) if name in self.facts else ())


@dataclass(frozen=True)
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
    any_of: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    bounds: Mapping[str, Bound] = field(default_factory=dict)  # on `Venue.numbers`
    open_at: dt.datetime | None = None  # local; a row whose hours are unknown does not match
    ranked_by: str | None = None  # least first; a row without that number does not match
    descending: bool = False


@dataclass(frozen=True, slots=True)
class Matches:
    count: int
    venues: tuple[Venue, ...]  # the first few


class Catalogue(Protocol):
    def lexicon(self) -> Lexicon:
        """The words of today's rows. The engine calls this once a batch, before the others."""

    def schema(self) -> Schema:
        """The assistant's domains, with the fields that imports have kept."""

    def sizes(self) -> Mapping[str, int]:
        """The number of rows in each domain that has any."""

    def search(self, query: Query, *, limit: int = 4) -> Matches: ...

    def venue(self, venue_id: int) -> Venue | None:
        """The row, unless it is unknown or retired."""

    def options(self, query: Query, column: str, *, limit: int = 4) -> tuple[str, ...]:
        """The column's distinct values among the matches, commonest first."""
