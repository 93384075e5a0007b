"""The compact preset's policy, which reads the tracker's summary and so needs no encoder pass."""

from collections.abc import Sequence

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from dora.dialogue.actions import Action
from dora.dialogue.model import Situation
from dora.evaluation.corpus.dialogues import Exchange
from dora.model.compact.contexts import Contexts
from dora.model.compact.model import MAX_ACTIONS
from dora.model.compact.network import CompactNetwork
from dora.model.compact.words import END, join_words
from dora.model.compact.writing import MAX_WORDS
from dora.model.config import Config
from dora.training.compact.losses import Losses
from dora.training.policy.interface import Decoding, token_mean


class CompactPolicy:
    first = end = END
    limit = MAX_ACTIONS + 1

    def __init__(self, network: CompactNetwork, config: Config, tokenizer: Tokenizer) -> None:
        self.network: nn.Module = network
        self.deciding = nn.ModuleList([network.policy_flags, network.policy_memory, network.policy])
        self.writing = nn.ModuleList(
            [network.generator_flags, network.generator_memory, network.generator]
        )
        self._network = network
        self._contexts = Contexts(config, tokenizer)
        self._losses = Losses(network, config, tokenizer)
        self._actions = {at: Action.from_key(k) for at, k in enumerate(config.actions) if at != END}
        self._words = config.words
        self._blank = np.zeros((1 + len(config.domains), config.width), np.float32)

    def begin(self, situations: Sequence[Situation]) -> Decoding:
        summary = self._summary(situations)
        flags = torch.from_numpy(self._contexts.belief(situations)).to(summary.device)
        memory, hidden = self._network.plan(summary, flags)
        return Decoding(hidden, memory, memory.new_ones(memory.shape[:2]))

    def advance(self, tokens: Tensor, state: Decoding) -> tuple[Tensor, Decoding]:
        scores, hidden = self._network.act(tokens[:, None], *state)
        return scores[:, 0], state._replace(hidden=hidden)

    def read(self, tokens: Sequence[int]) -> tuple[Action, ...]:
        return tuple(self._actions[token] for token in dict.fromkeys(tokens) if token != END)

    def action_losses(
        self, situations: Sequence[Situation], actions: Sequence[Sequence[Action]]
    ) -> Tensor:
        return self._losses.policy(self._summary(situations), situations, actions)

    def response_loss(
        self, situations: Sequence[Situation], exchanges: Sequence[Exchange]
    ) -> Tensor:
        replies = self._losses.lessons((e.actions, e.template) for e in exchanges)
        if not replies:
            return self._network.queries.new_zeros(())
        return token_mean(self._losses.generator(replies))

    @torch.no_grad()
    def replies(
        self, situations: Sequence[Situation], actions: Sequence[tuple[Action, ...]]
    ) -> list[str]:
        # All at once, since the beam search that serves takes one turn at a time.
        distinct, device = list(dict.fromkeys(actions)), self._network.queries.device
        flags, mask = (torch.from_numpy(a).to(device) for a in self._contexts.actions(distinct))
        memory, hidden = self._network.recite(flags, mask)
        state, rows = Decoding(hidden, memory, mask), torch.arange(len(distinct), device=device)
        written = rows.new_full((len(rows), MAX_WORDS + 1), END)
        for at in range(MAX_WORDS):
            scores, hidden = self._network.write(written[rows, at, None], *state)
            written[rows, at + 1] = words = scores[:, 0].argmax(-1)
            going = (words != END).nonzero()[:, 0]
            if not len(going):
                break
            rows, state = rows[going], state._replace(hidden=hidden).select(going)
        texts = (join_words(self._words[w] for w in row if w != END) for row in written.tolist())
        templates = dict(zip(distinct, texts, strict=True))
        return [templates[turn] for turn in actions]

    def _summary(self, situations: Sequence[Situation]) -> Tensor:
        rows = [self._blank if s.memory is None else s.memory for s in situations]
        return torch.from_numpy(np.stack(rows)).to(self._network.queries.device)
