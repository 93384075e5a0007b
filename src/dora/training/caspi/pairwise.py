"""Algorithm 1's second half: the reward is learned from pairs of roll-outs of one dialogue."""

import copy
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from dora.evaluation.corpus.dialogues import Dialogue
from dora.training.caspi.preferences import Preference
from dora.training.caspi.reward import (
    Inputs,
    RewardNetwork,
    normalised_metric,
    preference_logit,
    turn_inputs,
)
from dora.training.caspi.rollouts import CLERK, Pool
from dora.training.caspi.settings import Phi, Settings
from dora.training.policy.descent import Descent, Phase, batches
from dora.training.run import Run

BATCH = 12  # dialogues, with all their pairs
PREFERENCES = 4  # drawn into each batch
HELD_OUT = 5  # one dialogue in so many
PATIENCE = 3


@dataclass(frozen=True)
class Pair:
    first: list[Inputs]
    second: list[Inputs]
    target: float  # μ(τ¹)
    with_clerk: bool = False


def scored_pairs(pool: Pool, dialogue: Dialogue) -> list[Pair]:
    inputs = {rollout: turn_inputs(dialogue, rollout.actions) for rollout in pool.rollouts}
    return [
        Pair(inputs[a], inputs[b], normalised_metric(a.metric, b.metric), b.source == CLERK)
        for a, b in pool.pairs()
    ]


def preferred_pair(preference: Preference, dialogue: Dialogue) -> Pair:
    target = {"a": 1.0, "b": 0.0, "tie": 0.5}[preference.choice]
    return Pair(turn_inputs(dialogue, preference.a), turn_inputs(dialogue, preference.b), target)


def logits(network: RewardNetwork, pairs: Sequence[Pair], *, phi: Phi) -> Tensor:
    turns: dict[Inputs, int] = {}
    sides = [side for pair in pairs for side in (pair.first, pair.second)]
    rows = [turns.setdefault(turn, len(turns)) for side in sides for turn in side]
    rewards = network(list(turns))[rows]
    owners = torch.tensor([at for at, side in enumerate(sides) for _ in side]).to(rewards.device)
    sums = rewards.new_zeros(len(sides)).index_add(0, owners, rewards)
    return preference_logit(sums[::2], sums[1::2], phi=phi)


def pairwise_loss(
    network: RewardNetwork, groups: Sequence[Sequence[Pair]], *, phi: Phi
) -> tuple[Tensor, dict[str, float]]:
    """L_R. Each group weighs the same, as if one of its pairs had been drawn at random."""
    pairs = [pair for group in groups for pair in group]
    found = logits(network, pairs, phi=phi)
    targets = found.new_tensor([pair.target for pair in pairs])
    weights = found.new_tensor([1 / len(group) for group in groups for _ in group])
    loss = functional.binary_cross_entropy_with_logits(found, targets, weights, reduction="sum")
    return loss / len(groups), {}


@torch.no_grad()
def accuracy(network: RewardNetwork, pairs: Sequence[Pair]) -> float | None:
    """The percentage of unequal pairs whose better roll-out has the greater sum of rewards."""
    unequal = [pair for pair in pairs if pair.target != 0.5]
    right = 0
    for at in range(0, len(unequal), 256):
        some = unequal[at : at + 256]
        found = logits(network, some, phi="exp").tolist()
        right += sum(x * (pair.target - 0.5) > 0 for x, pair in zip(found, some, strict=True))
    return round(100 * right / len(unequal), 1) if unequal else None


def learn_reward(
    run: Run,
    groups: Sequence[list[Pair]],
    preferred: Sequence[Pair],
    settings: Settings,
    *,
    phase: Phase,
) -> tuple[RewardNetwork, dict[str, Any]]:
    """The network of the epoch with the least held-out loss, and how well it orders pairs."""
    held_out = list(groups[1::HELD_OUT])
    training = [group for at, group in enumerate(groups) if at % HELD_OUT != 1]
    torch.manual_seed(run.options.seed)
    network = RewardNetwork().to(run.accelerator.device)
    objective = partial(pairwise_loss, network, phi=settings.phi)
    descent = Descent(run, torch.optim.Adam(network.parameters()), clip=1.0, event="reward")
    rng = random.Random(f"{run.options.seed} {run.accelerator.process_index}")
    best, least, stale, done = network.state_dict(), float("inf"), 0, 0.0
    for epoch in range(settings.reward_epochs):
        own = batches(run, training, size=BATCH, seed=f"reward {epoch}")
        for count, batch in enumerate(own, 1):
            drawn = rng.sample(preferred, min(PREFERENCES, len(preferred)))
            descent.step(objective, [*batch, *([pair] for pair in drawn)])
            if (done := phase.done((epoch + count / len(own)) / settings.reward_epochs)) >= 1:
                break
        descent.flush()
        with torch.no_grad():
            # A person's choices may disagree with the metric, so they have a say here too.
            loss = objective(held_out or training)[0].item() * BATCH
            loss += objective([preferred])[0].item() * PREFERENCES if preferred else 0
        stale += 1
        if (loss := run.agree(loss)) < least:
            best, least, stale = copy.deepcopy(network.state_dict()), loss, 0
        if done >= 1 or stale >= PATIENCE:
            break
    network.load_state_dict(best)
    pairs = [pair for group in held_out for pair in group]
    hard = [pair for pair in pairs if not pair.with_clerk]
    return network, {
        "held_out_pairs": sum(pair.target != 0.5 for pair in pairs),
        "accuracy": accuracy(network, pairs),
        "pairs_without_clerks": sum(pair.target != 0.5 for pair in hard),
        "accuracy_without_clerks": accuracy(network, hard),
        "preferences": len(preferred),
        "preferences_fitted": accuracy(network, preferred),
    }
