"""The paper's model as the engine sees it: three passes of the encoder, each decoded greedily."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from dora.dialogue.actions import Action
from dora.dialogue.model import Context, Situation, Tracked, Update
from dora.dialogue.schema import Gate, Slot
from dora.model.backends import Backend
from dora.model.config import Config
from dora.model.paper.contexts import Batch, Contexts
from dora.model.paper.vocabulary import ACTIONS_LIMIT, RESPONSE_LIMIT, VALUE_LIMIT, Vocabulary

Floats = NDArray[np.float32]


class PaperModel:
    def __init__(self, backend: Backend, config: Config, tokenizer: Tokenizer) -> None:
        self.backend = backend
        self._config = config
        self._words = Vocabulary(tokenizer)
        self._contexts = Contexts(config, self._words)

    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        """Sections 3.2.1 and 3.2.2."""
        if not contexts:
            return []
        batch = self._contexts.initial(contexts)
        hidden, pooled = self._encode(batch)
        domain_rows, slot_rows = (
            hidden[self._contexts.markers(batch, marker)] for marker in ("DOMAIN", "SLOT")
        )
        domain_logits, gate_logits = self.backend.run("track", domain_rows, slot_rows)
        gates = gate_logits.argmax(-1)
        turns, slots = np.nonzero(gates == Gate.UPDATE)
        inputs = (slot_rows[turns, slots][:, None], pooled[turns], hidden[turns], batch.mask[turns])
        values = iter(self._decode("spell", *inputs, end=self._words.end, limit=VALUE_LIMIT))
        updates: list[dict[Slot, Update]] = [{} for _ in contexts]
        for turn, slot in zip(*np.nonzero(gates != Gate.COPY), strict=True):
            gate = Gate(gates[turn, slot])
            phrase = self._words.read_value(next(values)) if gate is Gate.UPDATE else ""
            if phrase or gate is not Gate.UPDATE:
                updates[turn][self._config.slots[slot]] = Update(gate, phrase)
        return [
            Tracked(domains=self._domains(logits), updates=some)
            for logits, some in zip(domain_logits[..., 0], updates, strict=True)
        ]

    def decide(self, situations: Sequence[Situation]) -> list[tuple[Action, ...]]:
        """Section 3.2.3."""
        if not situations:
            return []
        batch = self._contexts.belief(situations)
        rows = self._generate("act", batch, end=self._words.end, limit=ACTIONS_LIMIT)
        return [self._words.read_actions(row) for row in rows]

    def respond(
        self, situations: Sequence[Situation], actions: Sequence[tuple[Action, ...]]
    ) -> list[list[str]]:
        """Section 3.2.4. Greedy decoding gives one template a turn."""
        if not situations:
            return []
        batch = self._contexts.action(situations, actions)
        rows = self._generate("write", batch, end=self._words.separator, limit=RESPONSE_LIMIT)
        return [[self._words.read_template(row)] if row else [] for row in rows]

    def _domains(self, logits: Floats) -> tuple[str, ...]:
        """Equation 10: the sigmoid is at least a half."""
        return tuple(self._config.domains[at] for at in np.argsort(-logits) if logits[at] >= 0)

    def _encode(self, batch: Batch) -> Sequence[Floats]:
        (embedded,) = self.backend.run("embed", batch.ids)
        return self.backend.run("encode", embedded, batch.segments, batch.mask)

    def _generate(self, graph: str, batch: Batch, *, end: int, limit: int) -> list[list[int]]:
        hidden, pooled = self._encode(batch)
        (first,) = self.backend.run("embed", batch.ids[:, :1].copy())  # [CLS]
        return self._decode(graph, first, pooled, hidden, batch.mask, end=end, limit=limit)

    def _decode(
        self,
        graph: str,
        inputs: Floats,
        state: Floats,
        memory: Floats,
        mask: Floats,
        *,
        end: int,
        limit: int,
    ) -> list[list[int]]:
        """Each row's pieces, without its end token. A row that has ended leaves the batch."""
        rows: list[list[int]] = [[] for _ in inputs]
        live = np.arange(len(rows))
        for _ in range(limit - 1 if rows else 0):
            scores, state = self.backend.run(graph, inputs, state, memory, mask)
            pieces = scores.argmax(-1)
            going = pieces[:, 0] != end
            if not going.any():
                break
            if not going.all():
                live, pieces, state = live[going], pieces[going], state[going]
                memory, mask = memory[going], mask[going]
            for row, piece in zip(live, pieces[:, 0].tolist(), strict=True):
                rows[row].append(piece)
            (inputs,) = self.backend.run("embed", pieces)
        return rows
