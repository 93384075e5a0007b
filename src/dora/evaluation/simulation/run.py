"""Runs simulated users against an engine, many conversations to a batch."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from dora.dialogue.bookings import Booking, Ledger
from dora.dialogue.faq import FaqEntry
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn
from dora.evaluation.simulation.borrowed import Borrowed
from dora.evaluation.simulation.goals import Task, draw_goal, has_goals
from dora.evaluation.simulation.hearing import Heard
from dora.evaluation.simulation.judge import Fault, Harm, Judge
from dora.evaluation.simulation.moves import GaveUpError
from dora.evaluation.simulation.scratch import Assistant
from dora.evaluation.simulation.user import User
from dora.evaluation.simulation.visits import Purpose, Visit
from dora.evaluation.simulation.voice import Style, Voice
from dora.evaluation.simulation.world import World, all_venues

_BATCH = 32


@dataclass(frozen=True)
class Outcome:
    number: int
    style: Style
    goal: tuple[Task, ...]
    transcript: tuple[tuple[str, str], ...]
    faults: tuple[Fault, ...]  # none if it succeeded
    purpose: Purpose | None = None  # of a visit

    def __str__(self) -> str:
        lines = [f"Dialogue {self.number} ({self.purpose or self.style})"]
        lines += [f"  goal   {task}" for task in self.goal]
        for text, reply in self.transcript:
            lines += [f"  user   {text}", f"  dora   {reply}"]
        lines += [f"  cause  {f.cause}{': ' * bool(f.detail)}{f.detail}" for f in self.faults]
        return "\n".join(lines)


def simulate(
    engine: Assistant,
    *,
    dialogues: int,
    seed: int,
    borrowed: Borrowed | None = None,
    visits: float = 0,
    faq: Sequence[FaqEntry] = (),
) -> Iterator[Outcome]:
    """Each conversation's outcome, as it ends. The engine's clock must stand at `goals.NOW`.

    `visits` is the share of visitors. Only they come to declared domains, so there it is larger.
    """
    world = World(all_venues(engine.catalogue), engine.catalogue.schema())
    if any(world.schema[domain].declared for domain in world.visited):
        visits = max(visits, 0.5) if has_goals(world) else 1

    def begin(number: int) -> "_Conversation | _Visiting":
        rng = random.Random(f"{seed} {number} visit")
        if world.visited and rng.random() < visits:
            return _Visiting(number, Visit(world, engine.ledger, faq, rng), world, engine.ledger)
        return _Conversation(number, seed, world, borrowed)

    crowded: set[int] = set()
    waiting = iter(range(1, dialogues + 1))
    running: list[_Conversation | _Visiting] = []
    while True:
        for _, number in zip(range(_BATCH - len(running)), waiting, strict=False):
            running.append(begin(number))
        if not running:
            return
        results = engine.step([Turn(talk.state, talk.text) for talk in running])
        ledgers = [engine.ledger.bookings(talk.state.conversation) for talk in running]
        crowded.update(booking.venue_id for bookings in ledgers for booking in bookings)
        for talk, (state, reply), bookings in zip(running, results, ledgers, strict=True):
            talk.advance(state, reply, bookings, crowded)
        yield from (talk.outcome for talk in running if talk.outcome)
        running = [talk for talk in running if not talk.outcome]


class _Conversation:
    def __init__(self, number: int, seed: int, world: World, borrowed: Borrowed | None) -> None:
        rng = random.Random(f"{seed} {number}")
        self._number, self._world = number, world
        self._user = User(draw_goal(world, rng), world, rng)
        self._voice = Voice(rng.choices(list(Style), (5, 3, 2))[0], rng, borrowed)
        self._judge = Judge(world)
        self._transcript: list[tuple[str, str]] = []
        self.state = State()
        self.text = self._voice.say(self._user.open())
        self.outcome: Outcome | None = None

    def advance(
        self, state: State, reply: Reply, bookings: Sequence[Booking], crowded: set[int]
    ) -> None:
        self.state = state
        self._transcript.append((self.text, reply.text))
        heard = Heard(reply.text, self._world)
        faults = self._judge.watch(self.text, heard, bookings, self._user.errands)
        if not faults:
            try:
                move = self._user.react(reply, heard, crowded)
            except GaveUpError as error:
                faults = [Fault(str(error))]
            else:
                if move is not None:
                    self.text = self._voice.say(move)
                    return
                faults = list(self._judge.close(self._user.errands))
        goal, transcript = tuple(self._user.goal), tuple(self._transcript)
        self.outcome = Outcome(self._number, self._voice.style, goal, transcript, tuple(faults))


class _Visiting:
    """A visit under way. It may span two conversations."""

    def __init__(self, number: int, visit: Visit, world: World, ledger: Ledger) -> None:
        self._number, self._visit, self._world, self._ledger = number, visit, world, ledger
        self._talk = visit.talk()
        self._versions: dict[str, int] = {}
        self._transcript: list[tuple[str, str]] = []
        self.state = State()
        self.text = next(self._talk)
        self.outcome: Outcome | None = None

    def advance(
        self, state: State, reply: Reply, bookings: Sequence[Booking], crowded: set[int]
    ) -> None:
        visit = self._visit
        self.state, visit.conversation = state, state.conversation
        self._transcript.append((self.text, reply.text))
        self._versions |= {booking.reference: booking.version for booking in bookings}
        said = Heard(reply.text, self._world).references
        faults = [Fault(Harm.PHANTOM_REFERENCE, r) for r in said if not self._ledger.find(r)]
        if sum(self._versions.values()) > visit.allowed or len(self._versions) > 1:
            faults.append(Fault(Harm.UNASKED_BOOKING, ", ".join(self._versions)))
        try:
            if not faults:
                self.text = self._talk.send(reply)
                if visit.hangs_up:
                    self.state, visit.hangs_up = State(), False
                return
        except GaveUpError as error:
            faults.append(Fault(str(error)))
        except StopIteration:
            pass
        told = (visit.task,), tuple(self._transcript), tuple(faults)
        self.outcome = Outcome(self._number, Style.FULL, *told, visit.purpose)


def summarise(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """Success in percent, the user's turns in a dialogue, each harm's count, and first causes."""
    harms = Counter(fault.cause for outcome in outcomes for fault in outcome.faults)
    causes = Counter(str(outcome.faults[0].cause) for outcome in outcomes if outcome.faults)
    return {
        "dialogues": len(outcomes),
        "success": _success(outcomes),
        "mean_turns": round(
            sum(len(outcome.transcript) for outcome in outcomes) / len(outcomes), 2
        ),
        "false_facts": harms[Harm.FALSE_FACT],
        "references_without_row": harms[Harm.PHANTOM_REFERENCE],
        "unasked_bookings": harms[Harm.UNASKED_BOOKING],
        "success_by_style": {
            style.value: _success(styled)
            for style in Style
            if (
                styled := [
                    outcome
                    for outcome in outcomes
                    if outcome.style is style and not outcome.purpose
                ]
            )
        },
        "success_by_visit": {
            purpose.value: _success(alike)
            for purpose in Purpose
            if (alike := [outcome for outcome in outcomes if outcome.purpose is purpose])
        },
        "causes": dict(causes.most_common()),
    }


def _success(outcomes: Sequence[Outcome]) -> float:
    return round(100 * sum(not outcome.faults for outcome in outcomes) / len(outcomes), 2)
