"""One task under way: what the user has said and heard, and so what they do next."""

import datetime as dt
import random
from collections.abc import Collection, Sequence
from dataclasses import replace

from dora.dialogue.actions import Act
from dora.dialogue.bookings import Booking
from dora.dialogue.schema import DOMAINS, DONTCARE
from dora.dialogue.state import clip
from dora.dialogue.text import fold
from dora.dialogue.turns import Reply
from dora.dialogue.venues import Venue
from dora.evaluation.simulation.goals import NOW, Task
from dora.evaluation.simulation.hearing import Heard
from dora.evaluation.simulation.moves import Acts, GaveUpError, Intent, Move, Patience
from dora.evaluation.simulation.search import Search
from dora.evaluation.simulation.world import (
    BOUNDS,
    World,
    clock,
    near_closing,
    obstacle,
    opening_time,
    room_for,
)


class Errand:
    def __init__(self, task: Task, world: World, rng: random.Random) -> None:
        self.task, self._world, self._rng = task, world, rng
        self._patience = Patience()
        self._spend = self._patience.spend
        self.search = Search(task, world, rng, self._patience)
        self.details = dict(task.booking or {})  # of the booking as the user wants it now
        self.booking: Booking | None = None  # as last read back
        self.consented = self.changing = self.cancelling = False
        self._afterwards = task.afterwards
        self._told: set[str] = set()
        self._asked: tuple[str, ...] = ()
        self._learnt: set[tuple[int, str]] = set()  # a row's id, and a column
        self._declined = False
        # A task with nothing to search for, such as a taxi, begins with its booking.
        self._searchless = not DOMAINS[task.domain].search and task.booking is not None
        self._asks_first = not self._searchless and rng.random() < 0.5

    def open(self) -> Move:
        move, rng = self.search.open(), self._rng
        known = "name" in move.slots or "name" not in DOMAINS[move.domain].slots
        ready = self.search.settled and self.search.complete() and self.task.booking is not None
        if self._searchless or (ready and rng.random() < (0.6 if known else 0.25)):
            return replace(move, details=self._give(self._some_details()))
        if known and self.search.rows and self.task.requests and rng.random() < 0.7:
            self._asked = self.task.requests
            return replace(move, facts=self._asked)
        return move

    def react(self, reply: Reply, heard: Heard, crowded: Collection[int]) -> Move | None:
        """The next move, or None when the task is done. Others have booked the `crowded` rows."""
        acts = Acts(reply.actions, self.task.domain)
        self._listen(reply, heard, acts)
        if Act.NOBOOK in acts and self.consented and self.search.rows:
            move = self._refused(heard, acts, crowded)
            if move is not None:
                return move
        if self.booking is not None:
            return self._mend(acts) or self._ask(acts) or self._follow_up(heard, acts)
        if self.consented and self.search.rows and self._reads_back(heard, acts):
            return self._spend(self._check(acts), "kept reading back", self.search.rows[0].label)
        asked = self._details_asked(acts)
        misled = not self.search.rows and heard.named(self.task.domain)
        if asked and self.search.settled and self.search.complete() and not misled:
            return self._spend(self._answer(asked), "kept asking for the {}", *asked)
        if not self._searchless and (move := self.search.react(heard, acts)):
            return move
        if self.task.booking is None:
            return self._ask(acts) or self._decline(acts)
        return (self._ask(acts) if self._asks_first else None) or self._book(acts)

    def wrong_details(self, booking: Booking) -> list[str]:
        wanted = {**self.details, **{s: v for s, v in self.search.wanted.items() if s == "day"}}
        booked = {**booking.details, "day": booking.date.isoformat()}
        return [slot for slot, value in wanted.items() if not _same(booked.get(slot, ""), value)]

    def invented_details(self, booking: Booking) -> list[str]:
        given = {"day", *self.details, *self.search.wanted}
        given |= {"rooms"}  # the ledger works them out
        return [s for s, v in booking.details.items() if s not in given and v != DONTCARE]

    def _listen(self, reply: Reply, heard: Heard, acts: Acts) -> None:
        booking = (
            reply.booking if reply.booking and reply.booking.domain == self.task.domain else None
        )
        if self.booking is None:
            self.search.notice(heard, acts)
        if booking and (self.booking or booking.reference in heard.references):
            venue = self._world.by_id[booking.venue_id]
            if venue not in self.search.rows:
                raise GaveUpError(f"{self.task.domain}: booked the wrong venue")
            self.booking = booking
            self.search.choose([venue])
        elif booking:
            raise GaveUpError(f"{self.task.domain}: booked without saying the reference")
        for row in self.search.rows:
            askable = (c for c in self.task.requests if c in row.facts or c in self._asked)
            self._learnt.update((row.id, column) for column in askable if heard.tells(row, column))
        self._asked = ()

    def _reads_back(self, heard: Heard, acts: Acts) -> bool:
        named = heard.named(self.task.domain)
        ours = not named or any(row in self.search.rows for rows in named for row in rows)
        return ours and not self.details.keys().isdisjoint(acts.slots(Act.OFFERBOOK))

    def _check(self, acts: Acts) -> Move:
        """Agree to a read-back, or correct its party, time or nights."""
        read = acts.values(Act.OFFERBOOK)
        counted = (s for s in ("people", "time", "stay") if s in read and s in self.details)
        wrong: list[str] = [slot for slot in counted if read[slot] != self.details[slot]]
        if wrong := wrong or [slot for slot in self.details if slot not in self._told]:
            return Move(Intent.BOOK, self.task.domain, self._give(wrong), again=True)
        return Move(Intent.AGREE, self.task.domain)

    def _ask(self, acts: Acts) -> Move | None:
        unknown = (
            [column for column in self.task.requests if (row.id, column) not in self._learnt]
            for row in self.search.rows
        )
        if not (columns := min(unknown, key=len, default=[])):
            return None
        self._asked = tuple(columns[: self._rng.choice((1, 3))])
        intent = Intent.DECLINE if self._declines(acts) else Intent.ASK
        move = Move(intent, self.task.domain, facts=self._asked)
        return self._spend(move, "did not tell the {}", *self._asked)

    def _declines(self, acts: Acts) -> bool:
        offered = Act.OFFERBOOK in acts and self.task.booking is None and not self._declined
        self._declined |= offered
        return offered and self._rng.random() < 0.6

    def _decline(self, acts: Acts) -> Move | None:
        return Move(Intent.DECLINE, self.task.domain) if self._declines(acts) else None

    def _some_details(self) -> list[str]:
        untold = [slot for slot in self.details if slot not in self._told]
        if self._rng.random() < 0.5:
            return untold
        return [slot for slot in untold if self._rng.random() < 0.5]

    def _give(self, slots: Sequence[str]) -> dict[str, str]:
        self.consented = True
        self._told.update(slots)
        return {slot: self.details[slot] for slot in slots}

    def _details_asked(self, acts: Acts) -> list[str]:
        if self.task.booking is None:
            return []
        asked = acts.slots(Act.REQUEST, Act.INVALID, Act.SELECT)
        if self._searchless and "day" in asked:
            self.details.setdefault("day", NOW.date().isoformat())
        timed = any(slot in BOUNDS for slot in asked)
        return [slot for slot in self.details if slot in asked or (timed and slot in BOUNDS)]

    def _answer(self, asked: Sequence[str]) -> Move:
        more = self._some_details() if self._rng.random() < 0.25 else []
        return Move(Intent.ANSWER, self.task.domain, self._give([*asked, *more]))

    def _book(self, acts: Acts) -> Move:
        intent = Intent.ACCEPT if Act.OFFERBOOK in acts else Intent.BOOK
        insisting = self.consented and intent is Intent.BOOK
        details = self._give(list(self.details) if insisting else self._some_details())
        # A new venue, after a true refusal, earns new patience.
        venue = self.search.rows[0].label
        return self._spend(Move(intent, self.task.domain, details), "did not book", venue)

    def _refused(self, heard: Heard, acts: Acts, crowded: Collection[int]) -> Move | None:
        venue, domain = self.search.rows[0], self.task.domain
        blocked = obstacle(venue, self.details) or (
            "time" if near_closing(venue, self.details) else None
        )
        if not blocked and not (venue.facts.keys() & {"capacity", "rooms"} and venue.id in crowded):
            intent = Intent.CHANGE if self.booking else Intent.BOOK
            move = Move(intent, domain, self._give(list(self.details)), again=True)
            return self._spend(move, "refused a booking that was possible")
        if self.booking is not None:  # the booking stands as it was
            self.details |= {s: self.booking.details[s] for s in self.details}
            self.details |= {"day": self.booking.date.isoformat()} if "day" in self.details else {}
            return None
        self._spend(Move(Intent.BOOK, domain), "refused again and again")
        return self._take_alternative(heard, acts) or self._adapt(venue, blocked or "day")

    def _take_alternative(self, heard: Heard, acts: Acts) -> Move | None:
        named = [row for rows in heard.named(self.task.domain) for row in rows]
        others = [row for row in named if row not in self.search.rows]
        if others and self.search.fits(others[0]):
            self.search.choose(others[:1])
        elif not others and (time := acts.values(Act.ALTERNATIVE).get("time")) in heard.times:
            if acts.values(Act.ALTERNATIVE).keys() & {"day", "date"} and obstacle(
                self.search.rows[0], {**self.details, "time": str(time)}
            ):
                return None
            self.details["time"] = str(time)
        else:
            return None
        return Move(Intent.AGREE, self.task.domain)

    def _adapt(self, venue: Venue, slot: str) -> Move:
        if slot == "people":
            if any(not obstacle(other, self.details) for other in self.search.others()):
                return self.search.pass_over()
            self.details[slot] = str(room_for(venue))
        elif slot == "time":
            self.details[slot] = clock(opening_time(venue, self.details["day"]) + 30)
        else:  # a week later, when the same trains run
            holder = self.details if slot in self.details else self.search.wanted
            later = dt.date.fromisoformat(holder.get(slot, NOW.date().isoformat())) + dt.timedelta(
                7
            )
            if holder is self.details and obstacle(venue, self.details) == "day":
                later -= dt.timedelta(6)  # a day later, since it may close on that weekday
            holder[slot] = later.isoformat()
            return Move(Intent.BOOK, self.task.domain, {slot: holder[slot]})
        return Move(Intent.BOOK, self.task.domain, self._give([slot]))

    def _mend(self, acts: Acts) -> Move | None:
        """Object to a read-back that is not what the user wants."""
        assert self.booking is not None
        wrong = self.wrong_details(self.booking)
        agreeing, self.changing = self.changing and Act.OFFERBOOK in acts, bool(wrong)
        if not wrong:
            return None
        slots = {slot: (self.search.wanted | self.details)[slot] for slot in wrong}
        move = Move(Intent.CHANGE, self.task.domain, slots, again=True)
        move = Move(Intent.AGREE, self.task.domain) if agreeing else move
        return self._spend(move, "booked the wrong {}", *wrong)

    def _follow_up(self, heard: Heard, acts: Acts) -> Move | None:
        assert self.booking is not None
        domain = self.task.domain
        if self._afterwards == "change":
            self._afterwards, self.changing = None, True
            self.details |= self.task.change
            move = Move(Intent.CHANGE, domain, self.task.change)
            return self._spend(move, "booked the wrong {}", *self.task.change)
        if self._afterwards == "cancel" and self.booking.status != "cancelled":
            asked = self.cancelling and "cancel" in acts.slots(Act.OFFERBOOK)
            self.cancelling = True
            move = Move(Intent.AGREE if asked else Intent.CANCEL, domain)
            return self._spend(move, "did not cancel")
        repeated = self._patience.tried(_NO_RECALL) and self.booking.reference in heard.references
        if self._afterwards == "recall" and not repeated:
            return self._spend(Move(Intent.RECALL, domain), _NO_RECALL)
        return None


_NO_RECALL = "did not repeat the reference"


def _same(booked: str, wanted: str) -> bool:
    forms = {fold(form).removeprefix("the ") for form in (wanted, clip(wanted.lower()))}
    return fold(booked).removeprefix("the ") in forms
