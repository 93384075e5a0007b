"""Holds a conversation's replies and bookings against the catalogue and the user's wishes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from dora.dialogue.bookings import Booking
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue
from dora.evaluation.simulation.errand import Errand
from dora.evaluation.simulation.goals import NOW
from dora.evaluation.simulation.hearing import Heard
from dora.evaluation.simulation.world import World, obstacle

_PLACEHOLDER = re.compile(r"\[[a-z_]+\]|\{[a-z_]*\}")
_PARTY = re.compile(r"\b(\d+) (people|person|tickets?|seats?|nights?)\b")


class Harm(StrEnum):
    """The faults that must never happen, whatever the user meant."""

    FALSE_FACT = "false fact"
    PHANTOM_REFERENCE = "reference without a row"
    UNASKED_BOOKING = "booking not asked for"


@dataclass(frozen=True)
class Fault:
    cause: str
    detail: str = ""


class Judge:
    """Watches one conversation. It sees the replies' text and the ledger, and never the state."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._bookings: dict[str, Booking] = {}
        self._last_named: dict[str, Sequence[Venue]] = {}
        self._said = ""

    def watch(
        self, text: str, heard: Heard, bookings: Sequence[Booking], errands: Sequence[Errand]
    ) -> list[Fault]:
        """The faults of one turn. `bookings` are the conversation's, after the turn."""
        errand = errands[-1]
        given = (errand.search.wanted | errand.details).values()
        self._said += " ".join(
            (" ", text, *given, *(v for b in bookings for v in b.details.values()))
        )
        falsehoods = heard.falsehoods(self._subjects(heard, errand), self._said)
        faults = [Fault(Harm.FALSE_FACT, detail) for detail in dict.fromkeys(falsehoods)]
        faults += [
            Fault("showed a placeholder", found) for found in _PLACEHOLDER.findall(heard.text)
        ]
        for booking in bookings:
            faults += self._written(booking, errand)
            self._bookings[booking.reference] = booking
        faults += self._read_back(heard)
        for domain in DOMAINS:
            if named := heard.named(domain):
                self._last_named[domain] = [row for rows in named for row in rows]
        return faults

    def _subjects(self, heard: Heard, errand: Errand) -> list[Venue]:
        """The rows that a reply can be about before it names one."""
        domain, words = errand.task.domain, fold(heard.text).split()
        named = [row for d in DOMAINS for rows in heard.named(d) for row in rows]
        in_hand = errand.search.rows or self._last_named.get(domain)
        if in_hand is None:
            in_hand = [row for rows in self._last_named.values() for row in rows]
        by_noun = [
            r for d, rows in self._last_named.items() if d in words and d != domain for r in rows
        ]
        return [*named, *in_hand, *by_noun]

    def _written(self, booking: Booking, errand: Errand) -> Iterator[Fault]:
        before = self._bookings.get(booking.reference)
        if booking == before:
            return
        if before is None:
            twice = any(known.domain == booking.domain for known in self._bookings.values())
            deed, asked = "made", errand.consented and not twice
        elif booking.status == "cancelled":
            deed, asked = "cancelled", errand.cancelling
        else:
            deed, asked = "changed", errand.changing
        if not asked or booking.domain != errand.task.domain:
            yield Fault(Harm.UNASKED_BOOKING, f"{deed} {booking.reference} at {booking.venue}")
        details = {**booking.details, "day": booking.date.isoformat()}
        if slot := obstacle(self._world.by_id[booking.venue_id], details):
            yield Fault("booked past the venue's hours or size", slot)
        if booking.date < NOW.date():
            yield Fault("booked a date in the past", booking.date.isoformat())

    def _read_back(self, heard: Heard) -> Iterator[Fault]:
        for reference in heard.references:
            if reference not in self._bookings:
                yield Fault(Harm.PHANTOM_REFERENCE, reference)
        # With several references, or a refusal, the text alone does not say which detail is whose.
        if len(set(heard.references)) != 1 or any(clause.denies for clause in heard.clauses):
            return
        if (booking := self._bookings.get(heard.references[0])) is None:
            return
        venue = self._world.by_id[booking.venue_id]
        known = " ".join((*booking.details.values(), *venue.facts.values()))
        wrong = [time for time in heard.times if time not in known]
        wrong += ["the date"] if heard.misdates(booking.date) else []
        for count, unit in _PARTY.findall(" ".join(clause.rest for clause in heard.clauses)):
            if (
                booking.details.get("stay" if unit.startswith("night") else "people", count)
                != count
            ):
                wrong.append(f"{count} {unit}")
        if wrong:
            yield Fault(Harm.FALSE_FACT, f"booking {booking.reference} lacks {', '.join(wrong)}")

    def close(self, errands: Sequence[Errand]) -> Iterator[Fault]:
        """Whether the ledger holds exactly what a user who finished every task wanted."""
        for errand in errands:
            domain = errand.task.domain
            held = [booking for booking in self._bookings.values() if booking.domain == domain]
            status = "cancelled" if errand.task.afterwards == "cancel" else "confirmed"
            if [b.status for b in held] != ([] if errand.task.booking is None else [status]):
                yield Fault(f"{domain}: the ledger does not hold the wanted bookings")
                continue
            for booking in held:
                if self._world.by_id[booking.venue_id] not in errand.search.rows:
                    yield Fault(f"{domain}: booked the wrong venue")
                wrong = errand.wrong_details(booking) + errand.invented_details(booking)
                # A taxi with no day is for today, or for the day of another booking.
                days = {NOW.date(), *(b.date for b in self._bookings.values() if b != booking)}
                if "day" not in errand.search.wanted | errand.details and booking.date not in days:
                    wrong.append("day")
                yield from (Fault(f"{domain}: booked the wrong {slot}") for slot in wrong)
