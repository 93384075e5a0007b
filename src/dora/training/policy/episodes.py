"""Corpus dialogues, replayed once as far as the policy's step and then open to any actions.

A roll-out runs the engine's own action control on each turn. The next turn begins as if
the clerk had answered, so no action changes it, just as in DORA's offline environment.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from tqdm import tqdm

from dora.assembly import shared_encoder
from dora.dialogue.actions import Action
from dora.dialogue.control.pipeline import control
from dora.dialogue.engine import understand
from dora.dialogue.faq import NO_FAQ
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.model import Situation
from dora.dialogue.overheard import told
from dora.dialogue.rules import Rule
from dora.dialogue.scene import Outcome as Controlled
from dora.dialogue.scene import Scene
from dora.dialogue.schema import Assistant
from dora.dialogue.state import State
from dora.dialogue.turns import Turn
from dora.dialogue.venues import Catalogue
from dora.dialogue.world import World
from dora.evaluation.corpus.dialogues import Dialogue, Exchange
from dora.evaluation.replay import MONDAY, GrantingLedger
from dora.evaluation.scores import responses
from dora.evaluation.scores.states import ScoredState, active_domains, standard_state
from dora.evaluation.scores.success import Outcome, ScoredTurn, judge
from dora.evaluation.scores.tables import Tables
from dora.training.policy.frozen import Frozen

_DIALOGUES = 64  # tracked side by side

Said = tuple[frozenset[str], ...]
"""For each turn, the items of its reply that the standard scores look for."""


@dataclass(frozen=True, slots=True)
class Step:
    situation: Situation
    exchange: Exchange
    scene: Scene  # after the search

    def controlled(self, actions: Sequence[Action], rules: Sequence[Rule] = ()) -> Controlled:
        return control(self.scene, actions, rules)


@dataclass(frozen=True, slots=True, kw_only=True)
class Episode:
    dialogue: Dialogue
    steps: Sequence[Step]
    states: Sequence[ScoredState]  # the tracker's
    active: Sequence[tuple[str, ...]]
    tables: Tables

    def said(self, rollout: Sequence[Sequence[Action]], rules: Sequence[Rule] = ()) -> Said:
        """Every final action is always said, so this needs no words from the generator."""
        turns = zip(self.steps, rollout, strict=True)
        return said_by(step.controlled(actions, rules).actions for step, actions in turns)

    def outcome(self, said: Said) -> Outcome:
        booked = (exchange.booked for exchange in self.dialogue.exchanges)
        turns = list(map(ScoredTurn, said, self.states, self.active, booked))
        return judge(self.dialogue.goal, turns, self.tables)


def said_by(finals: Iterable[Sequence[Action]]) -> Said:
    return tuple(_items(frozenset(a.placeholder for a in final)) for final in finals)


def record(
    dialogues: Sequence[Dialogue], frozen: Frozen, *, catalogue: Catalogue, tables: Tables
) -> Iterator[Episode]:
    world = World.of(catalogue, GrantingLedger(), Assistant(), MONDAY)
    for at in tqdm(range(0, len(dialogues), _DIALOGUES), "tracking", leave=False, mininterval=1):
        some = dialogues[at : at + _DIALOGUES]
        for dialogue, turns in zip(some, _replay(some, frozen, world), strict=True):
            states = [tables.normalise(standard_state(state.belief)) for _, state in turns]
            yield Episode(
                dialogue=dialogue,
                steps=[step for step, _ in turns],
                states=states,
                active=active_domains(states),
                tables=tables,
            )


def _replay(
    dialogues: Sequence[Dialogue], frozen: Frozen, world: World
) -> list[list[tuple[Step, State]]]:
    """Each dialogue's turns, with the states that follow them."""
    turns: dict[str, list[tuple[Step, State]]] = {dialogue.id: [] for dialogue in dialogues}
    states = {dialogue.id: State(conversation=dialogue.id) for dialogue in dialogues}
    linker = Linker(shared_encoder(), NO_FAQ)
    for depth in range(max(len(dialogue.exchanges) for dialogue in dialogues)):
        going = {d.id: d.exchanges[depth] for d in dialogues if depth < len(d.exchanges)}
        said = [Turn(states[name], exchange.user) for name, exchange in going.items()]
        understood = understand(said, world, frozen.track, linker)
        for (name, exchange), (scene, situation) in zip(going.items(), understood, strict=True):
            step = Step(situation, exchange, scene)
            actions = [replace(action, value=None) for action in exchange.actions]
            states[name] = told(step.controlled(actions).state, actions, exchange.named, world)
            turns[name].append((step, states[name]))
    return list(turns.values())


@lru_cache(maxsize=4096)
def _items(slots: frozenset[str]) -> frozenset[str]:
    return responses.items(responses.standard_response(" ".join(f"[{s}]" for s in slots if s)))
