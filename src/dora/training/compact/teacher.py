"""Keeps what a checkpoint knows of MultiWOZ while it learns more: its own odds are the targets.

The clerks' actions would undo what REINFORCE gained, and the corpus's states are noisy.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from dora.model.compact.model import MAX_ACTIONS
from dora.model.compact.network import CompactNetwork
from dora.model.compact.words import END


class Choices(NamedTuple):
    gates: Tensor  # logits, as `track` gives them
    domains: Tensor
    inputs: Tensor  # [turns, steps]: the action before each step
    odds: Tensor  # [turns, steps, actions], with zeros after a turn's end


class Teacher:
    def __init__(self, network: CompactNetwork) -> None:
        self._network = network.eval()

    @torch.no_grad()
    def choices(
        self, ids: Tensor, features: Tensor, mask: Tensor, status: Tensor, belief: Tensor
    ) -> Choices:
        """The odds of each action, along the path that serving would take.

        The inputs are the student's, whose flags and queries may go on past the teacher's.
        """
        network = self._network
        if network.queries.device != ids.device:
            network.to(ids.device)
        flags = network.flags.in_features
        (encoded,) = network.encode(ids, features[..., :flags], mask)
        gates, domains, *_, summary = network.track(
            encoded, mask, status[:, : len(network.queries)]
        )
        memory, hidden = network.plan(summary, belief[:, : summary.shape[1], :flags])
        rows = memory.new_ones(memory.shape[:2])
        inputs = ids.new_full((len(ids), 1), END)
        going = torch.ones_like(inputs, dtype=torch.bool)
        odds: list[Tensor] = []
        while len(odds) < MAX_ACTIONS and going.any():
            logs, hidden = network.act(inputs[:, -1:], hidden, memory, rows)
            logs = logs[:, 0].float()
            odds.append(logs.exp() * going)
            chosen = logs.scatter(1, inputs[:, 1:] if odds[1:] else inputs, -torch.inf).argmax(1)
            inputs = torch.cat([inputs, chosen[:, None]], 1)
            going &= inputs[:, -1:] != END
        return Choices(gates.float(), domains.float(), inputs[:, :-1], torch.stack(odds, 1))
