"""How the paper preset is trained: DORA's Table 5, on the corpus alone."""

import random
from collections.abc import Sequence
from typing import cast

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from dora.dialogue.actions import GENERAL
from dora.errors import DoraError
from dora.model.checkpoint import Checkpoint
from dora.model.config import Config
from dora.model.encoder import describe, pretrained_encoder
from dora.model.paper.contexts import MAX_LENGTH
from dora.model.paper.network import DROPOUT, PaperNetwork, paper_config
from dora.model.paper.vocabulary import Vocabulary, with_special_words
from dora.model.weights import load_network
from dora.training.data.examples import Example
from dora.training.paper.losses import Losses

ENCODER = "google-bert/bert-base-uncased"
BATCH = 8
RATE = 3e-5


class PaperRecipe:
    epochs = 40
    min_epochs = 20
    patience = 5
    clip = 10.0

    def __init__(
        self, examples: Sequence[Example], *, start: Checkpoint | None, encoder: str | None
    ) -> None:
        """The vocabulary is the encoder's, so a fresh model takes nothing from the examples."""
        self.network: nn.Module
        if start:
            self.network, self.config = load_network(start), start.config
            self.tokenizer = start.tokenizer
        else:
            self.network, self.config, self.tokenizer = _fresh_model(encoder or ENCODER)
        self._losses = Losses(cast(PaperNetwork, self.network), self.config, self.tokenizer)

    def optimizer(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.network.parameters(), lr=RATE, fused=True)

    def rate(self, step: int, done: float) -> float:
        return 1.0

    def batches(self, examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
        shuffled = rng.sample(examples, len(examples))
        return [shuffled[at : at + BATCH] for at in range(0, len(shuffled), BATCH)]

    def prepare(self, batch: Sequence[Example]) -> Sequence[Example]:
        return batch

    def losses(self, batch: Sequence[Example]) -> dict[str, Tensor]:
        return self._losses(batch)


@torch.no_grad()
def _fresh_model(encoder_name: str) -> tuple[PaperNetwork, Config, Tokenizer]:
    encoder, plain = pretrained_encoder(encoder_name)
    if getattr(encoder.config, "max_position_embeddings", MAX_LENGTH) < MAX_LENGTH:
        raise DoraError(f"{encoder_name} reads fewer than {MAX_LENGTH} tokens; change --encoder")
    tokenizer = with_special_words(plain)
    if tokenizer.get_vocab_size() > encoder.config.vocab_size:
        encoder.resize_token_embeddings(tokenizer.get_vocab_size(), mean_resizing=False)
    config = paper_config(describe(encoder, dropout=DROPOUT))
    network = PaperNetwork(config)
    network.encoder.load_state_dict(encoder.state_dict(), strict=False)
    if pooler := getattr(encoder, "pooler", None):  # BERT's own is equation 5
        network.pool.load_state_dict(pooler.dense.state_dict())
    words = Vocabulary(tokenizer)
    table = network.encoder.get_input_embeddings().get_parameter("weight")
    for domain in (*config.domains, GENERAL):
        table[words.special(domain)] = table[words.text(domain)].mean(0)
    return network, config, tokenizer
