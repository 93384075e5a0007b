"""The compact network. It departs from DORA's sections 3.1 to 3.3 in these ways:

- The encoder runs once a turn, over about 25 tokens. The states are flags that are added to a few
  tokens' embeddings, and it also reads the last system actions and the catalogue's marks.
- Slots and domains are queries that attend to the encoder's output, and not tokens of its input.
- A value is a span of the utterance, another slot's value, or one of a few words. It takes one
  step, and so needs no recurrent decoder.
- Extra heads give requested slots, excluded values and intents, and tag spans in any schema.
- An action is one token. The policy reads the tracker's summary with the new state's flags.
- The generator reads the final actions alone, so that its templates can be cached.
"""

import torch
from torch import Tensor, nn

from dora.dialogue.schema import Gate
from dora.model.compact.contexts import STATUSES
from dora.model.config import Config
from dora.model.decoder import AttentionDecoder
from dora.model.encoder import attention_bias, build_encoder

_HEADS = 8


class Attend(nn.Module):
    """One transformer layer in which queries attend to a memory."""

    def __init__(self, width: int, memory_width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width)
        self.key = nn.Linear(memory_width, width)
        self.value = nn.Linear(memory_width, width)
        self.merge = nn.Linear(width, width)
        self.mix = _mlp(width, 2 * width, width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2))
        self.head_width = width // _HEADS

    def forward(self, queries: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        query, key = self._split(self.query(queries)), self._split(self.key(memory))
        scores = query @ key.transpose(2, 3) * self.head_width**-0.5 + attention_bias(mask)
        found = (scores.softmax(-1) @ self._split(self.value(memory))).transpose(1, 2).flatten(2)
        queries = self.norms[0](queries + self.merge(found))
        return self.norms[1](queries + self.mix(queries))

    def _split(self, rows: Tensor) -> Tensor:
        return rows.reshape(rows.shape[0], -1, _HEADS, self.head_width).transpose(1, 2)


class CompactNetwork(nn.Module):
    """Each of `GRAPHS` is a method from arrays to arrays, which a back end runs."""

    GRAPHS = ("encode", "track", "tag", "plan", "act", "recite", "write")

    def __init__(self, config: Config) -> None:
        super().__init__()
        width, flags = config.width, len(config.features)
        self.slot_count = len(config.slots)
        self.encoder = build_encoder(config.encoder)
        self.encoder.get_input_embeddings().requires_grad_(False)
        hidden = self.encoder.config.hidden_size
        self.flags = nn.Linear(flags, hidden, bias=False)

        self.queries = nn.Parameter(torch.zeros(self.slot_count + len(config.domains), width))
        self.status = nn.Linear(STATUSES, width, bias=False)
        self.summary = nn.Sequential(nn.Linear(hidden, width), nn.LayerNorm(width))
        self.attend = Attend(width, hidden)
        self.gates = nn.Linear(width, len(Gate) + 1)  # the last says that the value is excluded
        self.domains = nn.Linear(width, 1 + len(config.requests))
        self.intents = _mlp(width, width, len(config.intents))
        if config.tags:
            self.tags = _mlp(hidden, width, 2 * len(config.tags))
        self.pointer = nn.Linear(width, width)
        self.pointed_tokens = nn.Linear(hidden, width)
        self.pointed_queries = nn.Linear(width, width // 2)
        self.values = nn.Linear(width, len(config.values))

        self.policy_flags = nn.Linear(flags, width, bias=False)
        self.policy_memory = nn.Sequential(_mlp(width, 2 * width, width), nn.LayerNorm(width))
        self.policy = AttentionDecoder(len(config.actions), width, deep_output=True)

        self.generator_flags = nn.Sequential(_mlp(flags, 2 * width, width), nn.LayerNorm(width))
        self.generator_memory = Attend(width, width)
        self.generator = AttentionDecoder(len(config.words), width, deep_output=True)

    def encode(self, ids: Tensor, features: Tensor, mask: Tensor) -> tuple[Tensor]:
        embedded = self.encoder.get_input_embeddings()(ids) + self.flags(features)
        output = self.encoder(inputs_embeds=embedded, attention_mask=attention_bias(mask))
        return (output.last_hidden_state,)

    def track(self, hidden: Tensor, mask: Tensor, status: Tensor) -> tuple[Tensor, ...]:
        """Logits of gates, domains with their requests, intents, starts and ends; and a summary.

        A start is a token, a query whose value is copied, or one of the config's values.
        """
        turn = self.summary(hidden[:, :1])
        queries = self.attend(self.status(status) + self.queries + 0.5 * turn, hidden, mask)
        slots, domains = queries[:, : self.slot_count], queries[:, self.slot_count :]
        halves = [self.pointed_queries.out_features] * 2
        start, end = (self.pointer(slots) * 0.1).split(halves, -1)
        starts, ends = self.pointed_tokens(hidden).transpose(1, 2).split(halves, 1)
        sources = self.pointed_queries(queries).transpose(1, 2)
        return (
            self.gates(slots),
            self.domains(domains),
            self.intents(turn),
            torch.cat([start @ starts, start @ sources, self.values(slots)], -1),
            end @ ends,
            torch.cat([turn, domains], 1),
        )

    def tag(self, hidden: Tensor) -> tuple[Tensor]:
        """For each token and tag, two logits: that it is inside a span, and that it begins one."""
        return (self.tags(hidden),)

    def plan(self, summary: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        """The policy's memory and first state."""
        memory = self.policy_memory(summary + self.policy_flags(features))
        return memory, self.policy.start(memory)

    def act(
        self, tokens: Tensor, hidden: Tensor, memory: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        return self.policy.step(tokens, hidden, memory, mask)

    def recite(self, features: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """The generator's memory and first state."""
        actions = self.generator_flags(features)
        memory = self.generator_memory(actions, actions, mask)
        return memory, self.generator.start(memory)

    def write(
        self, tokens: Tensor, hidden: Tensor, memory: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        return self.generator.step(tokens, hidden, memory, mask)


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))
