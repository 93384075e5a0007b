"""The paper preset's policy: word by word, over the frozen encoder's reading of the belief."""

from collections.abc import Sequence

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from dora.dialogue.actions import Action
from dora.dialogue.model import Situation
from dora.evaluation.corpus.dialogues import Exchange
from dora.model.config import Config
from dora.model.loading import model_of
from dora.model.paper.contexts import Batch, Contexts
from dora.model.paper.network import Decoder, PaperNetwork
from dora.model.paper.vocabulary import ACTIONS_LIMIT, Vocabulary
from dora.training.compact.targets import IGNORED
from dora.training.policy.interface import Decoding, token_mean


class PaperPolicy:
    limit = ACTIONS_LIMIT

    def __init__(self, network: PaperNetwork, config: Config, tokenizer: Tokenizer) -> None:
        self.network: nn.Module = network
        self.deciding = nn.ModuleList([network.policy])
        self.writing = nn.ModuleList([network.generator])
        self._network = network
        self._words = Vocabulary(tokenizer)
        self._contexts = Contexts(config, self._words)
        self._model = model_of(network, config, tokenizer)
        self.first, self.end = self._words.first, self._words.end

    def begin(self, situations: Sequence[Situation]) -> Decoding:
        return self._encode(self._contexts.belief(situations))

    def advance(self, tokens: Tensor, state: Decoding) -> tuple[Tensor, Decoding]:
        scores, hidden = self._network.act(*self._network.embed(tokens[:, None]), *state)
        return scores[:, 0], state._replace(hidden=hidden)

    def read(self, tokens: Sequence[int]) -> tuple[Action, ...]:
        return self._words.read_actions([token for token in tokens if token != self.end])

    def action_losses(
        self, situations: Sequence[Situation], actions: Sequence[Sequence[Action]]
    ) -> Tensor:
        rows = [[*self._words.actions(turn), self.end] for turn in actions]
        return self._losses(self._network.policy, self.begin(situations), rows)

    def response_loss(
        self, situations: Sequence[Situation], exchanges: Sequence[Exchange]
    ) -> Tensor:
        state = self._encode(self._contexts.action(situations, [e.actions for e in exchanges]))
        rows = [[*self._words.template(e.template), self._words.separator] for e in exchanges]
        return token_mean(self._losses(self._network.generator, state, rows))

    def replies(
        self, situations: Sequence[Situation], actions: Sequence[tuple[Action, ...]]
    ) -> list[str]:
        return [some[0] if some else "" for some in self._model.respond(situations, actions)]

    @torch.no_grad()
    def _encode(self, batch: Batch) -> Decoding:
        device = self._network.pool.weight.device
        ids, segments, mask = (
            torch.tensor(array, device=device) for array in (batch.ids, batch.segments, batch.mask)
        )
        memory, pooled = self._network.encode(*self._network.embed(ids), segments, mask)
        return Decoding(pooled, memory, mask)

    def _losses(self, decoder: Decoder, state: Decoding, rows: list[list[int]]) -> Tensor:
        sequences = [torch.tensor([self.first, *row]) for row in rows]
        padded = pad_sequence(sequences, True, IGNORED).to(state.mask.device)
        logits = decoder.unroll(*self._network.embed(padded[:, :-1].clamp(min=0)), *state)
        return functional.cross_entropy(logits.transpose(1, 2), padded[:, 1:], reduction="none")
