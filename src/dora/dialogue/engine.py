"""The one engine: a batch of (state, text) in, and a batch of (state, reply) out."""

import datetime as dt
from collections.abc import Callable, Sequence

from dora.dialogue.actions import Action
from dora.dialogue.bookings import Ledger
from dora.dialogue.control.pipeline import control
from dora.dialogue.draft import Draft, World
from dora.dialogue.model import Model
from dora.dialogue.replies.plain import Wording
from dora.dialogue.replies.responding import lexicalise, respond
from dora.dialogue.rules import Rule
from dora.dialogue.state import State
from dora.dialogue.turns import Reply, Turn
from dora.dialogue.understanding.grounding import ground, mark
from dora.dialogue.understanding.overheard import told
from dora.dialogue.understanding.searching import search
from dora.dialogue.venues import Catalogue


class Engine:
    def __init__(
        self,
        *,
        model: Model,
        catalogue: Catalogue,
        ledger: Ledger,
        rules: Sequence[Rule],
        greeting: str | None = None,
        handoff_text: str | None = None,
        clock: Callable[[], dt.datetime] = dt.datetime.now,
    ) -> None:
        self.model, self.catalogue, self.ledger, self.rules = model, catalogue, ledger, rules
        self._wording = Wording(greeting=greeting, handoff_text=handoff_text)
        self._clock = clock

    def step(self, turns: Sequence[Turn]) -> list[tuple[State, Reply]]:
        if not turns:
            return []
        world = self._world()
        drafts = [Draft(turn, world) for turn in turns]
        tracked = self.model.track([mark(draft) for draft in drafts])
        for draft, heard in zip(drafts, tracked, strict=True):
            ground(draft, heard)
        situations = [search(draft, heard) for draft, heard in zip(drafts, tracked, strict=True)]
        decided = self.model.decide(situations)
        for draft, actions in zip(drafts, decided, strict=True):
            control(draft, actions, self.rules)
        templates = respond(self.model, drafts, situations)
        return [
            (draft.state(), lexicalise(draft, template, actions, self._wording))
            for draft, template, actions in zip(drafts, templates, decided, strict=True)
        ]

    def told(self, state: State, actions: Sequence[Action], named: tuple[str, str] | None) -> State:
        """The state if somebody else had given the last reply, naming that domain's venue."""
        return told(Draft(Turn(state, ""), self._world()), actions, named)

    def _world(self) -> World:
        lexicon = self.catalogue.lexicon()
        return World(self.catalogue, self.ledger, lexicon, self.catalogue.sizes(), self._clock())
