"""The compact network as the engine's model, on either back end."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer

from dora.dialogue.actions import Action
from dora.dialogue.frozen import replace
from dora.dialogue.model import Context, Situation, Tracked
from dora.model.backends import Backend
from dora.model.compact.contexts import Contexts
from dora.model.compact.tagging import read_tags
from dora.model.compact.tracking import Reader
from dora.model.compact.words import END, split_sentences
from dora.model.compact.writing import Writer
from dora.model.config import Config

MAX_ACTIONS = 10
_CACHED_TEMPLATES = 8192
_MOST_TOKENS = 512  # in one pass of the encoder, which bounds its memory and its padding


class CompactModel:
    def __init__(self, backend: Backend, config: Config, tokenizer: Tokenizer) -> None:
        self.backend = backend
        self.contexts = Contexts(config, tokenizer)
        self._reader = Reader(config, self.contexts.queries)
        self._tags = config.tags
        self._writer = Writer(backend, config.words)
        self._sentences = frozenset(config.sentences)
        self._actions = {at: Action.from_key(k) for at, k in enumerate(config.actions) if at != END}
        self._templates = lru_cache(_CACHED_TEMPLATES)(self._write)

    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        inputs = self.contexts.initial(contexts)
        tracked: dict[int, Tracked] = {}
        for rows, length in _by_length(inputs.lengths):
            ids, features, mask = (
                a[rows, :length] if contexts[1:] else a
                for a in (inputs.ids, inputs.features, inputs.mask)
            )
            (hidden,) = self.backend.run("encode", ids, features, mask)
            outputs = self.backend.run("track", hidden, mask, inputs.status[rows])
            tags = self.backend.run("tag", hidden)[0] if self._tags else None
            for at, row in enumerate(rows):
                encoding = inputs.encodings[row]
                read = self._reader.read(contexts[row], encoding, [each[at] for each in outputs])
                found = None if tags is None else read_tags(self._tags, encoding, tags[at])
                tracked[row] = replace(read, tags=found)
        return [tracked[row] for row in range(len(contexts))]

    def decide(self, situations: Sequence[Situation]) -> list[tuple[Action, ...]]:
        """Greedy decoding, in which no action comes twice."""
        summary = np.array([situation.memory for situation in situations])
        memory, hidden = self.backend.run("plan", summary, self.contexts.belief(situations))
        mask = np.ones(memory.shape[:2], np.float32)
        chosen: list[list[int]] = [[] for _ in situations]
        tokens = np.full((len(situations), 1), END)
        going = set(range(len(situations)))
        for _ in range(MAX_ACTIONS):
            logs, hidden = self.backend.run("act", tokens, hidden, memory, mask)
            for row in tuple(going):
                odds = logs[row, 0]
                for barred in chosen[row] or (END,):
                    odds[barred] = -np.inf
                tokens[row, 0] = token = int(odds.argmax())
                if token == END:
                    going.remove(row)
                else:
                    chosen[row].append(token)
            if not going:
                break
        return [tuple(self._actions[token] for token in turn) for turn in chosen]

    def respond(
        self, situations: Sequence[Situation], actions: Sequence[tuple[Action, ...]]
    ) -> list[tuple[str, ...]]:
        return [self._templates(tuple(sorted((a.key, a.placeholder) for a in t))) for t in actions]

    def _write(self, actions: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
        features, mask = self.contexts.actions([[Action.from_key(key) for key, _ in actions]])
        written = self._writer.write(features, mask, [slot for _, slot in actions if slot])
        known = self._sentences
        return tuple(
            text for text in written if not known or known.issuperset(split_sentences(text))
        )


def _by_length(lengths: Sequence[int]) -> list[tuple[list[int], int]]:
    """Rows in groups of about one length, each with its longest."""
    groups: list[list[int]] = [[]]
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        group = groups[-1]
        crowded = (len(group) + 1) * lengths[row] > _MOST_TOKENS
        if group and (crowded or lengths[row] > 1.25 * lengths[group[0]] + 2):
            groups.append([])
        groups[-1].append(row)
    return [(group, lengths[group[-1]]) for group in groups]
