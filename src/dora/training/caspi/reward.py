"""The reward network R(state, action, goal), and the preference that it gives over a pair.

As in the authors' code, each input has a bidirectional LSTM, and three tanh layers lead to one
sigmoid. Here an input's token is a triple such as `hotel-inform-phone`, whose three embeddings are
learned and summed, where theirs are GloVe's words; and no padded turn adds to a roll-out's reward.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence

from dora.dialogue.actions import GENERAL, Act
from dora.dialogue.schema import DOMAINS
from dora.evaluation.corpus.dialogues import Dialogue
from dora.model.compact.features import ACTION_SLOTS
from dora.training.caspi.rollouts import Keys
from dora.training.caspi.settings import Phi

WIDTH = 100

_NAMES = ("", *DOMAINS, GENERAL, *Act, *ACTION_SLOTS, "on", "filled", "wanted")
_WORDS = {word: index for index, word in enumerate(dict.fromkeys(_NAMES))}

Triples = tuple[str, ...]


class Inputs(NamedTuple):
    """One turn's. They name domains and slots, and hold no values."""

    state: Triples
    action: Triples
    goal: Triples


def turn_inputs(dialogue: Dialogue, actions: Keys) -> list[Inputs]:
    """A roll-out's actions, beside the dialogue's gold states and its goal."""
    goal = tuple(
        f"{domain}-{role}-{slot}"
        for domain, part in dialogue.goal.items()
        for role, slots in (
            ("wanted", part.constraints),
            (Act.BOOK, part.booking),
            (Act.REQUEST, part.requests),
        )
        for slot in sorted(slots)
    )
    states = (
        (
            *(f"{d}-filled-{slot}" for d, slots in e.belief.items() for slot in sorted(slots)),
            *(f"{domain}-on" for domain in e.domains),
        )
        for e in dialogue.exchanges
    )
    return [Inputs(s, tuple(sorted(a)), goal) for s, a in zip(states, actions, strict=True)]


class RewardNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embedding = nn.Embedding(len(_WORDS), WIDTH)
        self.readers = nn.ModuleList(
            nn.LSTM(WIDTH, WIDTH, batch_first=True, bidirectional=True) for _ in Inputs._fields
        )
        self.head = nn.Sequential(
            *(nn.Linear(2 * WIDTH * len(Inputs._fields), WIDTH), nn.Tanh()),
            *(nn.Linear(WIDTH, WIDTH), nn.Tanh()),
            *(nn.Linear(WIDTH, WIDTH), nn.Tanh()),
            *(nn.Linear(WIDTH, 1), nn.Sigmoid()),
        )

    def forward(self, turns: Sequence[Inputs]) -> Tensor:
        """Each turn's reward, between 0 and 1."""
        columns = zip(self.readers, zip(*turns, strict=True), strict=True)
        return self.head(torch.cat([self._read(*column) for column in columns], -1))[:, 0]

    def _read(self, reader: nn.Module, sequences: Sequence[Triples]) -> Tensor:
        # A dialogue's roll-outs share their goal, their states and many actions: each is read once.
        distinct = {sequence: at for at, sequence in enumerate(dict.fromkeys(sequences))}
        lengths = [max(1, len(sequence)) for sequence in distinct]
        padded = [[*map(_ids, s), *[_ids("")] * (max(lengths) - len(s))] for s in distinct]
        embedded = self.embedding(torch.tensor(padded, device=self.embedding.weight.device)).sum(2)
        _, (last, _) = reader(pack_padded_sequence(embedded, torch.tensor(lengths), True, False))
        return torch.cat(list(last), -1)[[distinct[sequence] for sequence in sequences]]


def preference_logit(first: Tensor, second: Tensor, *, phi: Phi) -> Tensor:
    """The logit of P[τ¹ ≻ τ²] = φ(R(τ¹)) / (φ(R(τ¹)) + φ(R(τ²))), from the sums of rewards."""
    return first - second if phi == "exp" else (first + 1e-9).log() - (second + 1e-9).log()


def normalised_metric(first: float, second: float) -> float:
    """μ(τ¹) = M(τ¹) / (M(τ¹) + M(τ²))."""
    return first / (first + second) if first + second else 0.5


@cache
def _ids(triple: str) -> tuple[int, ...]:
    return tuple(_WORDS.get(word, 0) for word in [*triple.split("-"), "", ""][:3])
