"""Draws system actions from the policy (DORA's equation 46), keeping the gradient."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from dora.dialogue.actions import Action
from dora.dialogue.model import Situation
from dora.training.policy.interface import Policy


@dataclass(frozen=True)
class Samples:
    """Row `turn * samples + sample`. The tensors are [rows, tokens], and zero after a row's end."""

    actions: list[tuple[Action, ...]]
    lengths: Tensor  # with the end token
    log_probabilities: Tensor
    divergences: Tensor  # KL(policy || reference) over the whole vocabulary, at each token


def sample(
    policy: Policy,
    situations: Sequence[Situation],
    *,
    samples: int,
    reference: Policy | None = None,
) -> Samples:
    """A sequence leaves the batch when it ends, so that no step is spent on padding."""
    state = policy.begin(situations)
    device, count = state.mask.device, len(situations) * samples
    rows = torch.arange(count, device=device)
    kept = rows // samples
    with torch.no_grad():
        anchor = reference.begin(situations) if reference else None
    tokens = torch.full((count,), policy.first, device=device)
    drawn = torch.full((count, policy.limit), -1, device=device)
    chosen, divergences = [], []
    zeros = state.mask.new_zeros(count)
    for position in range(policy.limit):
        scores, state = policy.advance(tokens, state.select(kept))
        divergence = zeros
        if reference and anchor:
            with torch.no_grad():
                before, anchor = reference.advance(tokens, anchor.select(kept))
            divergence = zeros.index_copy(0, rows, (scores.exp() * (scores - before)).sum(-1))
        tokens = _draw(scores.detach())
        drawn[rows, position] = tokens
        chosen.append(zeros.index_copy(0, rows, scores.gather(1, tokens[:, None])[:, 0]))
        divergences.append(divergence)
        kept = (tokens != policy.end).nonzero()[:, 0]
        if not len(kept):
            break
        rows, tokens = rows[kept], tokens[kept]
    return Samples(
        actions=[policy.read([token for token in row if token >= 0]) for row in drawn.tolist()],
        lengths=(drawn >= 0).sum(1),
        log_probabilities=torch.stack(chosen, 1),
        divergences=torch.stack(divergences, 1),
    )


def _draw(scores: Tensor) -> Tensor:
    """One random number a row, where `multinomial` takes one for each word of the vocabulary."""
    totals = scores.exp().cumsum(-1)
    return torch.searchsorted(totals, totals[:, -1:] * torch.rand_like(totals[:, :1]))[:, 0]
