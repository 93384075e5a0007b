"""The part of a task that ends with a venue which the user accepts."""

import random
from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue.actions import Act
from dora.dialogue.schema import DOMAINS, DONTCARE
from dora.dialogue.venues import Venue
from dora.evaluation.simulation.goals import Task, searched
from dora.evaluation.simulation.hearing import Heard
from dora.evaluation.simulation.moves import Acts, Intent, Move, Patience
from dora.evaluation.simulation.world import BOUNDS, World, meets


class Search:
    def __init__(self, task: Task, world: World, rng: random.Random, patience: Patience) -> None:
        self._task, self._world, self._rng, self._patience = task, world, rng, patience
        self.wanted = {**task.wanted, **task.at_first}
        self.rows: tuple[Venue, ...] = ()  # those that the venue in hand can be
        self._undecided = bool(task.at_first)
        self._fussy = task.another
        self._told: set[str] = set()
        self._passed: set[str] = set()
        self._chosen: tuple[Venue, ...] = ()  # once chosen, no other venue will do

    @property
    def settled(self) -> bool:
        return not self._undecided and not self._fussy

    def open(self) -> Move:
        rng, slots = self._rng, list(self.wanted)
        if len(slots) > 1 and rng.random() < 0.45:
            slots = rng.sample(slots, rng.randint(1, len(slots) - 1))
        self._told.update(slots)
        # Naming the venue, or a domain's only one, leaves nothing to be offered.
        domain = DOMAINS[self._task.domain]
        timetabled = bool(domain.search and domain.required)
        if "name" in self.wanted or ("name" not in domain.search and not timetabled):
            self.rows = tuple(self._world.matching(domain.name, searched(self.wanted)))
        told = {slot: self.wanted[slot] for slot in slots}
        return Move(Intent.SEARCH, self._task.domain, told, excluded=self._task.excluded)

    def complete(self) -> bool:
        return self._told >= self.wanted.keys()

    def fits(self, venue: Venue) -> bool:
        disliked = any(meets(venue, slot, value) for slot, value in self._task.excluded.items())
        wanted = searched(self.wanted)
        if disliked or venue.label in self._passed:
            return False
        if "day" in wanted:
            return venue in self._world.matching(venue.domain, wanted)
        return all(meets(venue, slot, value) for slot, value in wanted.items())

    def pass_over(self) -> Move:
        self._passed.update(row.label for row in self.rows)
        self.rows = self._chosen = ()
        return Move(Intent.ANOTHER, self._task.domain)

    def others(self) -> list[Venue]:
        rows = self._world.matching(self._task.domain, searched(self.wanted))
        return [row for row in rows if row not in self.rows and self.fits(row)]

    def choose(self, rows: Sequence[Venue]) -> None:
        self.rows = self._chosen = tuple(rows)

    def notice(self, heard: Heard, acts: Acts) -> None:
        """Take in hand the first venue named that will do, or keep the one in hand."""
        if named := heard.named(self._task.domain):
            fitting = (
                tuple(r for r in rows if self.fits(r) and r in (self._chosen or rows))
                for rows in named
            )
            self.rows = next(filter(None, fitting), ())
        elif Act.NOOFFER in acts and DOMAINS[self._task.domain].search:
            self.rows = ()

    def react(self, heard: Heard, acts: Acts) -> Move | None:
        """The next move, or None if the user is content with the venue in hand."""
        named = heard.named(self._task.domain)
        if self._undecided and self.complete() and (self.rows or self._truly_none(acts)):
            return self._rethink(named, acts)
        if not self.rows or self._undecided:
            return self._press(named, acts)
        if self._fussy and not self.complete():
            return self._tell(Intent.TELL, [s for s in self.wanted if s not in self._told])
        if self._fussy and len(named) == 1:
            self._fussy = False
            return self.pass_over()
        self._fussy = False
        self.choose(self.rows)
        # "Other than A, there is B" names two venues and offers one.
        listed = [rows for rows in named if rows[0].label not in self._passed]
        if len(listed) > 1 or (Act.ALTERNATIVE in acts and named):
            position = next(at for at, rows in enumerate(listed) if self.rows[0] in rows)
            return self._pick(position, among=len(listed))
        return None

    def answer(self, slots: Sequence[str]) -> Move:
        # A traveller who is asked when to leave says when to arrive, if that is what matters.
        swaps = {"leave": "arrive", "arrive": "leave"}
        slots = [s if s in self.wanted or s not in swaps else swaps[s] for s in slots]
        known = [slot for slot in slots if slot in self.wanted]
        move = self._tell(Intent.ANSWER, known or slots[:1])
        if disliked := {s: v for s, v in self._task.excluded.items() if s in move.slots}:
            move = replace(move, slots={}, excluded=disliked)
        return self._patience.spend(move, "kept asking for the {}", *(known or slots[:1]))

    def _truly_none(self, acts: Acts) -> bool:
        refused = Act.NOOFFER in acts or Act.ALTERNATIVE in acts
        return refused and not self._world.matching(self._task.domain, searched(self.wanted))

    def _rethink(self, named: Sequence[Sequence[Venue]], acts: Acts) -> Move:
        self._undecided, self.wanted, self.rows = False, dict(self._task.wanted), ()
        if Act.ALTERNATIVE in acts and len(named) == 1:
            self.rows = tuple(filter(self.fits, named[0]))
            if self.rows:
                self.choose(self.rows)
                return Move(Intent.AGREE, self._task.domain)
        return self._tell(Intent.RETHINK, list(self._task.at_first))

    def _pick(self, position: int | None, *, among: int) -> Move:
        domain = DOMAINS[self._task.domain]
        move = Move(Intent.AGREE, domain.name)
        if among > 1:
            move = Move(Intent.PICK, domain.name, {domain.label: self.rows[0].label})
        return self._patience.spend(replace(move, position=position), "did not take the choice")

    def _press(self, named: Sequence[Sequence[Venue]], acts: Acts) -> Move:
        """No venue fits yet: answer, say more, or complain."""
        domain, spend = DOMAINS[self._task.domain], self._patience.spend
        asked = acts.slots(Act.REQUEST, Act.SELECT, Act.INVALID)
        asked = [s for s in asked if s in domain.search and (s != "name" or s in self.wanted)]
        if asked and not named:
            return self.answer(asked)
        if untold := [slot for slot in self.wanted if slot not in self._told]:
            return self._tell(Intent.TELL, untold)
        if named:
            return self._object(named[0])
        if Act.NOOFFER in acts or not acts:
            move = replace(self._tell(Intent.SEARCH, list(self.wanted)), again=True)
            cause = "found nothing though a venue fits" if Act.NOOFFER in acts else "did not search"
            return spend(replace(move, excluded=self._task.excluded), cause)
        return spend(Move(Intent.SUGGEST, domain.name), "named no venue")

    def _object(self, rows: Sequence[Venue]) -> Move:
        domain, spend, wanted = self._task.domain, self._patience.spend, searched(self.wanted)
        if rows[0].label in self._passed:
            return spend(Move(Intent.ANOTHER, domain), "offered a venue that was turned down")
        wrong = min(([s for s in wanted if not meets(r, s, wanted[s])] for r in rows), key=len)
        if self._chosen and not wrong:
            move = Move(Intent.PICK, domain, {DOMAINS[domain].label: self._chosen[0].label})
            return spend(replace(move, again=True), "left the venue that was chosen")
        if not wrong and self._task.excluded:
            move = Move(Intent.TELL, domain, excluded=self._task.excluded)
            return spend(move, "offered what was ruled out")
        # A train may meet the time asked for and still not be the nearest to it.
        wrong = wrong or [slot for slot in wanted if slot in BOUNDS]
        move = replace(self._tell(Intent.CORRECT, wrong), again=True)
        return spend(move, "offered a venue with the wrong {}", *wrong)

    def _tell(self, intent: Intent, slots: Sequence[str]) -> Move:
        self._told.update(slots)
        return Move(intent, self._task.domain, {s: self.wanted.get(s, DONTCARE) for s in slots})
