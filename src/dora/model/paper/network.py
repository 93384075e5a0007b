"""The network of DORA's section 3.2. It departs from the paper in these ways:

- The paper does not say where the decoders' embedding E comes from. Here it is the encoder's.
- Booking acts carry their real domain, and a placeholder carries none, as everywhere in the engine.

Where the authors' code differs from their equations, this follows the equations.
"""

from typing import Any

import torch
from torch import Tensor, nn

from dora.dialogue.schema import DOMAINS, SLOTS, Gate
from dora.model.config import Config
from dora.model.decoder import AttentionDecoder
from dora.model.encoder import attention_bias, build_encoder

DROPOUT = 0.2  # Table 5


def paper_config(encoder: dict[str, Any]) -> Config:
    """Around an encoder's settings, with MultiWOZ's 31 slots."""
    return Config(
        preset="paper",
        encoder=encoder,
        width=encoder.get("hidden_size") or encoder["dim"],
        dropout=DROPOUT,
        domains=tuple(DOMAINS),
        slots=tuple(slot for slot in SLOTS if slot != ("taxi", "day")),
    )


class Decoder(AttentionDecoder):
    """Equations 17 to 19. The three decoders share E and W_pool, so those are the network's."""

    def __init__(self, vocabulary: int, width: int) -> None:
        super().__init__(vocabulary, width)
        del self.embedding, self.pool
        self.scale = 1.0


class PaperNetwork(nn.Module):
    """Each of `GRAPHS` is a method from arrays to arrays, which a back end runs."""

    GRAPHS = ("embed", "encode", "track", "spell", "act", "write")

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.encoder = build_encoder(config.encoder)
        width, vocabulary = config.width, self.encoder.config.vocab_size
        self.dropout = nn.Dropout(config.dropout)
        self.pool = nn.Linear(width, width)
        self.domains = nn.Linear(width, 1)
        self.gates = nn.Linear(width, len(Gate))
        self.values = Decoder(vocabulary, width)
        self.policy = Decoder(vocabulary, width)
        self.generator = Decoder(vocabulary, width)

    def embed(self, tokens: Tensor) -> tuple[Tensor]:
        return (self.encoder.get_input_embeddings()(tokens),)

    def encode(self, embedded: Tensor, segments: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """H and the pooled output o (equations 4 and 5), for any of the three contexts."""
        segmented = getattr(self.encoder.config, "type_vocab_size", 0) > 1
        output = self.encoder(
            inputs_embeds=embedded,
            attention_mask=attention_bias(mask),
            **({"token_type_ids": segments} if segmented else {}),
        )
        hidden = self.dropout(output.last_hidden_state)
        return hidden, torch.tanh(self.pool(hidden[:, :1]))

    def track(self, domains: Tensor, slots: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of equations 6 and 12, from the rows of H at `[DOMAIN]` and at `[SLOT]`."""
        return self.domains(domains), self.gates(slots)

    def spell(
        self, inputs: Tensor, hidden: Tensor, memory: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """A value's next piece (equations 17 to 19)."""
        return self.values.advance(inputs, hidden, memory, mask)

    def act(
        self, inputs: Tensor, hidden: Tensor, memory: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The system actions' next piece (equations 28 to 30)."""
        return self.policy.advance(inputs, hidden, memory, mask)

    def write(
        self, inputs: Tensor, hidden: Tensor, memory: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The response's next piece (equations 35 to 37)."""
        return self.generator.advance(inputs, hidden, memory, mask)
