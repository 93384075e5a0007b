"""A simulated user: works through a goal's tasks, reacting to each reply."""

import random
from collections.abc import Collection, Sequence
from dataclasses import replace

from dora.dialogue.turns import Reply
from dora.evaluation.simulation.errand import Errand
from dora.evaluation.simulation.goals import Task
from dora.evaluation.simulation.hearing import Heard
from dora.evaluation.simulation.moves import GaveUpError, Intent, Move, contacts_asked
from dora.evaluation.simulation.world import World

TURNS_PER_TASK = 14


class User:
    def __init__(self, goal: Sequence[Task], world: World, rng: random.Random) -> None:
        self.goal, self._world, self._rng = goal, world, rng
        self.errands: list[Errand] = []
        self.leaving = False
        self._turns = 0

    def open(self) -> Move:
        """Begin the next task."""
        task = self.goal[len(self.errands)]
        booking = dict(task.booking or {})
        ends = {slot: value[1:] for slot, value in booking.items() if value.startswith("@")}
        if ends:
            found = {errand.task.domain: errand.search.rows for errand in self.errands}
            booking |= {slot: found[domain][0].label for slot, domain in ends.items()}
            task = replace(task, booking=booking, same_as={**task.same_as, **ends})
        self.errands.append(Errand(task, self._world, self._rng))
        self._turns = 0
        return self._referring(self.errands[-1].open())

    def react(self, reply: Reply, heard: Heard, crowded: Collection[int]) -> Move | None:
        """The next move, or None after the goodbye. Raises GaveUpError."""
        if self.leaving:
            return None
        errand = self.errands[-1]
        if asked := contacts_asked(reply.actions):
            move: Move | None = Move(Intent.IDENTIFY, errand.task.domain, facts=asked)
        else:
            move = errand.react(reply, heard, crowded)
        self._turns += 1
        if reply.handoff:
            raise GaveUpError(f"{errand.task.domain}: handed over to a person")
        if move is not None and self._turns >= TURNS_PER_TASK:
            raise GaveUpError(f"{errand.task.domain}: took too many turns")
        if move is not None:
            return self._referring(move)
        if len(self.errands) < len(self.goal):
            return self.open()
        self.leaving = True
        return Move(Intent.BYE, errand.task.domain)

    def _referring(self, move: Move) -> Move:
        """Let the move say "the same day" or "the hotel", wherever that is still true."""
        said = {**move.slots, **(move.details or {})}
        same_as = {}
        for slot, domain in self.errands[-1].task.same_as.items():
            source = next(errand for errand in self.errands if errand.task.domain == domain)
            value = (source.search.wanted | source.details).get(slot)
            if slot in said and said[slot] in (value, *(row.label for row in source.search.rows)):
                same_as[slot] = domain
        return move if move.again else replace(move, same_as=same_as)
