"""What all the turns of one batch share."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from dora.dialogue.bookings import Ledger
from dora.dialogue.lexicon import Lexicon
from dora.dialogue.schema import Assistant, Domain, Schema, Way
from dora.dialogue.venues import Catalogue, Query, Venue

_SAMPLE = 16  # rows, which the catalogue keeps between turns


@dataclass(frozen=True)
class World:
    catalogue: Catalogue
    ledger: Ledger
    assistant: Assistant
    lexicon: Lexicon
    schema: Schema
    sizes: Mapping[str, int]  # of the domains that have rows
    now: dt.datetime

    @classmethod
    def of(
        cls, catalogue: Catalogue, ledger: Ledger, assistant: Assistant, now: dt.datetime
    ) -> "World":
        lexicon = catalogue.lexicon()  # first, since it is what notices an import
        return cls(
            catalogue, ledger, assistant, lexicon, catalogue.schema(), catalogue.sizes(), now
        )

    @property
    def today(self) -> dt.date:
        return self.now.date()

    @cached_property
    def sole(self) -> Mapping[str, Venue]:
        """The venue of each domain that has no other. A train runs only where it runs."""
        alone = (d for d, size in self.sizes.items() if size == 1 and not self.schema[d].timetabled)
        return {d: venue for d in alone for venue in self.catalogue.search(Query(d)).venues}

    @cached_property
    def own(self) -> frozenset[str]:
        """The domains that are this site's one business, and no directory of others'."""
        own = {d for d in self.sizes if d in self.sole or self._lists_its_own(self.schema[d])}
        return frozenset(own if len(own) == len(self.sizes) else own - set(self.sole))

    def venue(self, venue_id: int | None) -> Venue | None:
        return None if venue_id is None else self.catalogue.venue(venue_id)

    def _lists_its_own(self, domain: Domain) -> bool:
        """Its rows are services or rooms, or they have names of their own and one address."""
        if not domain.declared or domain.way is Way.APPOINTMENT or domain.label != "name":
            return domain.declared
        rows = self.catalogue.search(Query(domain.name), limit=_SAMPLE).venues
        addresses = {row.facts.get("address") for row in rows}
        return bool(domain.way) and len(addresses) == 1 and None not in addresses
