"""Reads the tracker's logits as a domain state, slot updates, requests and intents."""

from collections.abc import Sequence

import numpy as np
from tokenizers import Encoding

from dora.dialogue.model import FOCUS, Context, Intent, Tracked, Update, can_copy
from dora.dialogue.schema import DOMAINS, DONTCARE, Gate, Kind, Slot
from dora.model.compact.features import Floats
from dora.model.config import Config

MAX_SPAN = 16  # word pieces


class Reader:
    def __init__(self, config: Config, queries: Sequence[Slot]) -> None:
        self._config = config
        self._queries = queries
        self._sources = {
            slot: [at for at, source in enumerate(queries) if can_copy(source, slot)]
            for slot in config.slots
        }
        self._values = {
            slot: [at for at, (name, _) in enumerate(config.values) if name == slot[1]]
            for slot in config.slots
        }

    def read(self, context: Context, encoding: Encoding, outputs: Sequence[Floats]) -> Tracked:
        """`outputs` are one turn's rows of the `track` graph."""
        config = self._config
        gates, domains, intents, starts, ends, summary = outputs
        chosen = gates[:, : len(Gate)].argmax(-1)
        updates = {}
        for at in chosen.nonzero()[0]:
            slot, gate = config.slots[at], Gate(chosen[at])
            odds = np.exp(gates[at, : len(Gate)] - gates[at, gate])
            update: Update | None = Update(gate, confidence=float(1 / odds.sum()))
            if update and gate is Gate.UPDATE:
                found = self._value(slot, context, encoding, starts[at], ends[at])
                excluded = bool(gates[at, -1] > 0)
                update = found and Update(gate, *found, excluded, update.confidence)
            if update:
                updates[slot] = update
        likeliest = np.argsort(-domains[:, 0])
        asked = zip(*(domains[:, 1:] > 0).nonzero(), strict=True)
        return Tracked(
            domains=tuple(config.domains[at] for at in likeliest if domains[at, 0] > 0),
            updates=updates,
            requests=tuple((config.domains[d], config.requests[r]) for d, r in asked),
            intents=frozenset(Intent(config.intents[at]) for at in (intents[0] > 0).nonzero()[0]),
            memory=summary,
        )

    def _value(
        self, slot: Slot, context: Context, encoding: Encoding, starts: Floats, ends: Floats
    ) -> tuple[str, tuple[int, int] | None, Slot | None] | None:
        """The likeliest phrase with its span, source or generated value that could be right."""
        tokens = len(ends)
        words = encoding.word_ids if DOMAINS[slot[0]].slots[slot[1]] is not Kind.FLAG else []
        options = [1 + at for at, word in enumerate(words) if at == 0 or word != words[at - 1]]
        options += [tokens + at for at in self._sources[slot] if _holds(context, self._queries[at])]
        options += [tokens + len(self._queries) + at for at in self._values[slot]]
        if not options:
            return None
        start = options[starts[options].argmax()]
        if start >= tokens + len(self._queries):
            return self._config.values[start - tokens - len(self._queries)][1], None, None
        if start >= tokens:
            return "", None, self._queries[start - tokens]
        reach = range(start, min(start + MAX_SPAN, len(words) + 1))
        lasts = [at for at in reach if at == len(words) or words[at] != words[at - 1]] or [start]
        offsets = encoding.offsets
        span = offsets[start - 1][0], offsets[lasts[ends[lasts].argmax()] - 1][1]
        return context.text[span[0] : span[1]], span, None


def _holds(context: Context, source: Slot) -> bool:
    domain, slot = source
    if slot == FOCUS:
        return domain in context.focus
    return context.belief.get(domain, {}).get(slot, DONTCARE) != DONTCARE
