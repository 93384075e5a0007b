"""Replays the corpus's users through the engine that serves, in batches across dialogues."""

import datetime as dt
from collections import deque
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Literal

from tqdm import tqdm

from dora.assembly import shared_encoder
from dora.db.database import Database, Records
from dora.dialogue.engine import Engine
from dora.dialogue.faq import NO_FAQ
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.model import Model
from dora.dialogue.rules import Rule
from dora.dialogue.schema import Assistant
from dora.dialogue.state import Belief, State
from dora.dialogue.turns import Reply, Turn
from dora.evaluation.corpus.dialogues import Dialogue
from dora.evaluation.ledgers import GrantingLedger, RememberingLedger
from dora.evaluation.scores.predictions import PredictedTurn, Predictions
from dora.evaluation.scores.responses import standard_response
from dora.evaluation.scores.states import standard_state
from dora.model.loading import voice_of

__all__ = ["MONDAY", "GrantingLedger", "PreviousActions", "Replay", "Trace", "replay"]

PreviousActions = Literal["corpus", "own"]

MONDAY = dt.datetime(2024, 1, 1, tzinfo=dt.UTC)
"""The replay's clock. At the first minute of a week, no day or time that a user names is past."""


@dataclass(frozen=True, slots=True)
class Trace:
    """What the engine made of one turn."""

    belief: Belief
    domains: tuple[str, ...]
    reply: Reply


@dataclass(frozen=True, slots=True)
class Replay:
    traces: dict[str, list[Trace]]  # by dialogue id

    @property
    def predictions(self) -> Predictions:
        return {name: [_predicted(t) for t in traces] for name, traces in self.traces.items()}


def replay(
    dialogues: Sequence[Dialogue],
    *,
    model: Model,
    rules: Sequence[Rule],
    tables: Records,
    previous_actions: PreviousActions = "corpus",
    oracle_state: bool = False,
    voice: Literal["phrases", "model"] = "phrases",
    batch_size: int = 64,
    progress: bool = True,
) -> Replay:
    """The engine's replies over a scratch database of `tables`."""
    if previous_actions not in ("corpus", "own") or batch_size < 1:
        raise ValueError("previous_actions is 'corpus' or 'own', and batch_size at least 1")
    traces: dict[str, list[Trace]] = {dialogue.id: [] for dialogue in dialogues}
    waiting = deque((d, State(conversation=d.id)) for d in dialogues if d.exchanges)
    total = sum(len(dialogue.exchanges) for dialogue in dialogues)
    bar = tqdm(desc="Replaying turns", total=total, mininterval=1, disable=not progress)
    with closing(Database.in_memory(tables)) as database, bar:
        engine = Engine(
            model=model,
            catalogue=database.catalogue,
            # A replayed clerk may have refused what we granted, so then it is not remembered.
            ledger=RememberingLedger() if previous_actions == "own" else GrantingLedger(),
            rules=rules,
            linker=Linker(shared_encoder(), NO_FAQ),
            assistant=Assistant(voice=voice_of(model, voice)),
            clock=lambda: MONDAY,
        )
        while waiting:
            batch = [waiting.popleft() for _ in range(min(batch_size, len(waiting)))]
            turns = [
                _turn(engine, d, len(traces[d.id]), state, previous_actions, oracle_state)
                for d, state in batch
            ]
            for (dialogue, _), (state, reply) in zip(batch, engine.step(turns), strict=True):
                traces[dialogue.id].append(Trace(state.belief, state.domains, reply))
                if len(traces[dialogue.id]) < len(dialogue.exchanges):
                    waiting.append((dialogue, state))
            bar.update(len(batch))
    return Replay(traces)


def _turn(
    engine: Engine,
    dialogue: Dialogue,
    index: int,
    state: State,
    previous_actions: PreviousActions,
    oracle_state: bool,
) -> Turn:
    """The only place where anything of the corpus's dialogues reaches the engine."""
    if previous_actions == "corpus" and index:
        previous = dialogue.exchanges[index - 1]
        actions = tuple(replace(action, value=None) for action in previous.actions)
        state = engine.told(state, actions, previous.named)
    exchange = dialogue.exchanges[index]
    return Turn(state, exchange.user, oracle_belief=exchange.belief if oracle_state else None)


def _predicted(trace: Trace) -> PredictedTurn:
    return PredictedTurn(standard_response(trace.reply.template), standard_state(trace.belief))
