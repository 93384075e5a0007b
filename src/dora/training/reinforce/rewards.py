"""From roll-outs to returns: DORA's Algorithms 1 and 2, and equations 48 and 49."""

import math
from collections.abc import MutableMapping, Sequence
from functools import cache
from statistics import fmean
from typing import Any

import torch
from torch import Tensor

from dora.dialogue.actions import Action
from dora.dialogue.rules import load_rules
from dora.evaluation.scores.success import Outcome
from dora.training.policy.episodes import Episode, Said
from dora.training.reinforce.action_rates import action_rate
from dora.training.reinforce.settings import Settings

Rollout = Sequence[Sequence[Action]]
"""Each turn's actions."""


class Standardiser:
    """The set Φ of every value so far, held as a count, a mean and a sum of squared deviations."""

    def __init__(self, moments: list[float], *, epsilon: float) -> None:
        """`moments` is changed in place, so that it is saved with the run."""
        self._moments = moments
        self._epsilon = epsilon

    @property
    def deviation(self) -> float:
        count, _, squares = self._moments
        return max(math.sqrt(squares / max(count, 1)), self._epsilon)

    def __call__(self, value: float) -> float:
        """Append the value, and then standardise it."""
        count, before, squares = self._moments
        mean = before + (value - before) / (count + 1)
        self._moments[:] = count + 1, mean, squares + (value - before) * (value - mean)
        return (value - mean) / self.deviation


def success_rate(outcome: Outcome, *, by_domain: bool = False) -> float:
    """S: nothing without Inform, and then the share of domains whose requests were all met.

    `by_domain` asks Inform only of each domain itself. In the train split even the clerks often
    fail it somewhere, and those dialogues would otherwise teach nothing.
    """
    met = sum(domain.match and not domain.missing for domain in outcome.domains.values())
    return met / len(outcome.domains) if by_domain or outcome.inform else 0.0


def returns(rewards: Tensor, lengths: Tensor, *, gamma: float) -> Tensor:
    """Equation 49, when a turn's whole reward is its last word's. No discount crosses turns."""
    ahead = lengths[:, None] - 1 - torch.arange(int(lengths.max()), device=lengths.device)
    return rewards[:, None] * gamma ** ahead.clamp(min=0) * (ahead >= 0)


class Rewards:
    def __init__(self, settings: Settings, notes: MutableMapping[str, Any]) -> None:
        self._settings = settings
        self._rules = load_rules(settings.rules)
        self._success, self._action = (
            Standardiser(notes.setdefault(name, [0, 0.0, 0.0]), epsilon=settings.epsilon)
            for name in ("success rates", "action rates")
        )

    def __call__(
        self, episode: Episode, rollouts: Sequence[Rollout]
    ) -> tuple[list[list[float]], list[Outcome]]:
        """Equation 48's reward for the last word of each [roll-out][turn], and how each ended."""
        settings, judge = self._settings, cache(episode.outcome)

        @cache
        def worth(said: Said) -> float:
            outcome = judge(said)
            rate = success_rate(outcome, by_domain=settings.by_domain)
            return rate - settings.unrequested * outcome.unrequested

        told = [episode.said(rollout, self._rules) for rollout in rollouts]
        rates = [
            [
                action_rate(settings.action_rate, actions, step.exchange.actions)
                for actions, step in zip(rollout, episode.steps, strict=True)
            ]
            for rollout in rollouts
        ]
        success = [[self._success(worth(said))] * len(said) for said in told]
        action = [[self._action(rate) for rate in row] for row in rates]
        if len(rollouts) > 1:
            # No action changes a later turn, so each can be set against what the other roll-outs
            # did in its place, with the rest of the dialogue held still. That baseline adds no
            # bias, and leaves no credit to a turn that made no difference.
            for own, said in enumerate(told):
                others = [other for other in range(len(told)) if other != own]
                for turn in range(len(said)):
                    swapped = ((*said[:turn], told[o][turn], *said[turn + 1 :]) for o in others)
                    gain = worth(said) - fmean([worth(each) for each in swapped])
                    success[own][turn] = gain / self._success.deviation
                    gain = rates[own][turn] - fmean([rates[other][turn] for other in others])
                    action[own][turn] = gain / self._action.deviation
        totals = [
            [one + settings.beta * other for one, other in zip(*rows, strict=True)]
            for rows in zip(success, action, strict=True)
        ]
        return totals, list(map(judge, told))
