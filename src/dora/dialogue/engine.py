"""The one engine: a batch of (state, text) in, and a batch of (state, reply) out."""

import datetime as dt
from collections.abc import Callable, Sequence

from dora.dialogue import overheard
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Ledger
from dora.dialogue.control.pipeline import control
from dora.dialogue.hearing.hear import hear
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.hearing.marking import context_of, mark
from dora.dialogue.model import Context, Model, Situation, Tracked
from dora.dialogue.replies.voice import Voice
from dora.dialogue.reporting import reply_of, speech_of, suggestions_for, variant_of
from dora.dialogue.rules import Rule
from dora.dialogue.scene import Caller, Scene
from dora.dialogue.schema import Assistant
from dora.dialogue.searching import search
from dora.dialogue.state import State
from dora.dialogue.tracking import apply, obeying
from dora.dialogue.turns import Reply, Turn
from dora.dialogue.venues import Catalogue
from dora.dialogue.world import World

_WARMING = ("hello", "is there anything under 50 for two next Friday evening, after half past 7?")


class Engine:
    def __init__(
        self,
        *,
        model: Model,
        catalogue: Catalogue,
        ledger: Ledger,
        rules: Sequence[Rule],
        linker: Linker | None = None,
        assistant: Assistant | None = None,
        greeting: str | None = None,
        handoff_text: str | None = None,
        clock: Callable[[], dt.datetime] = dt.datetime.now,
    ) -> None:
        self.model, self.catalogue, self.ledger, self.rules = model, catalogue, ledger, rules
        self.linker, self.assistant, self.now = linker, assistant or Assistant(), clock
        self._voice = Voice(self.assistant, model, greeting=greeting, handoff_text=handoff_text)

    def step(self, turns: Sequence[Turn]) -> list[tuple[State, Reply]]:
        if not turns:
            return []
        world = self.world()
        scenes, situations = zip(
            *understand(turns, world, self.model.track, self.linker), strict=True
        )
        decided = self._decide(situations)
        outcomes = [control(*each, self.rules) for each in zip(scenes, decided, strict=True)]
        speeches = [
            speech_of(
                world, outcome.actions, variant=variant_of(scene, outcome), situation=situation
            )
            for scene, outcome, situation in zip(scenes, outcomes, situations, strict=True)
        ]
        suggested = [suggestions_for(self._voice, speech, world) for speech in speeches]
        parts = zip(scenes, outcomes, self._voice.say(speeches), decided, suggested, strict=True)
        return [(each[1].state, reply_of(*each)) for each in parts]

    def _decide(self, situations: Sequence[Situation]) -> list[tuple[Action, ...]]:
        """The policy knows only the built-in domains, and is not asked about any other turn."""
        known = [each for each in situations if each.domains]
        decided = iter(self.model.decide(known) if known else ())
        return [next(decided) if each.domains else () for each in situations]

    def warm(self) -> None:
        """Does now what would otherwise be done on first use, while a customer waits."""
        world = self.world()
        if self.linker:
            self.linker.warm(
                [world.schema[name] for name in world.sizes], of_ones_own=bool(world.own)
            )
        self.step([Turn(State(), text) for text in _WARMING])

    def opening(self) -> tuple[str, tuple[str, ...]]:
        """The greeting, and a few things that a customer might say first."""
        world = self.world()
        (said,) = self._voice.say([speech_of(world, [Action(GENERAL, Act.GREET)])])
        return said.text, suggestions_for(self._voice, speech_of(world), world)

    def told(self, state: State, actions: Sequence[Action], named: tuple[str, str] | None) -> State:
        """The state if somebody else had given the last reply, naming that domain's venue."""
        return overheard.told(state, actions, named, self.world())

    def world(self) -> World:
        return World.of(self.catalogue, self.ledger, self.assistant, self.now())


def understand(
    turns: Sequence[Turn],
    world: World,
    track: Callable[[Sequence[Context]], Sequence[Tracked]],
    linker: Linker | None,
) -> list[tuple[Scene, Situation]]:
    """Steps 1 to 5: mark, track, hear, apply and search."""
    utterances = [mark(turn.text, turn.state, world, linker) for turn in turns]
    tracked = track([context_of(utterance) for utterance in utterances])
    understood = []
    for turn, utterance, output in zip(turns, utterances, tracked, strict=True):
        applied = apply(utterance.state, hear(utterance, output), world.schema, world.now)
        if turn.oracle_belief is not None:
            applied = obeying(applied, turn.oracle_belief, world.today)
        scene = search(applied, world, Caller.of(turn))
        understood.append((scene, scene.situation(utterance.text, output.memory)))
    return understood
