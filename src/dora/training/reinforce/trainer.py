"""`dora train reinforce`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from torch import Tensor

from dora.evaluation.scores.success import Outcome
from dora.training.options import Options
from dora.training.policy.descent import Phase
from dora.training.policy.episodes import Episode
from dora.training.policy.interface import Policy, snapshot
from dora.training.policy.optimiser import PolicyOptimiser
from dora.training.policy.sampling import sample
from dora.training.policy.workbench import Material, Workbench, policy_of, read_start
from dora.training.reinforce.rewards import Rewards, returns
from dora.training.reinforce.settings import PRESETS, Settings
from dora.training.run import Run


class PolicyGradient:
    """Equation 47, as a loss."""

    def __init__(
        self, policy: Policy, settings: Settings, rewards: Rewards, *, reference: Policy | None
    ) -> None:
        self._policy = policy
        self._settings = settings
        self._rewards = rewards
        self._reference = reference

    def __call__(self, episodes: Sequence[Episode]) -> tuple[Tensor, dict[str, float]]:
        settings, count = self._settings, self._settings.samples
        situations = [step.situation for episode in episodes for step in episode.steps]
        drawn = sample(self._policy, situations, samples=count, reference=self._reference)
        rewards: list[float] = []
        outcomes: list[Outcome] = []
        for episode in episodes:
            rows = drawn.actions[len(rewards) : len(rewards) + count * len(episode.steps)]
            totals, ends = self._rewards(episode, [rows[at::count] for at in range(count)])
            rewards += [reward for turn in zip(*totals, strict=True) for reward in turn]
            outcomes += ends
        scores = drawn.log_probabilities
        gain = scores * returns(scores.new_tensor(rewards), drawn.lengths, gamma=settings.gamma)
        divergence = drawn.divergences.sum()
        return (settings.kl * divergence - gain.sum()) / len(outcomes), {
            "success": 100 * fmean(outcome.success for outcome in outcomes),
            "unrequested": fmean(outcome.unrequested for outcome in outcomes),
            "actions": fmean(map(len, drawn.actions)),
            "kl": divergence.item() / len(rewards),
        }


def train_reinforce(
    options: Options, changes: Mapping[str, Any] | None = None, *, material: Material | None = None
) -> None:
    """Leaves the best checkpoint in `options.out`. `changes` replace the preset's settings."""
    start = read_start(options)
    settings = replace(PRESETS[start.config.preset], **changes or {})
    run = Run(options, stage="reinforce")
    bench = Workbench.load(start, material or Material(options.data))
    bench.policy.network.to(run.accelerator.device)
    # Before a resumed run's weights come back, since the anchor is the start.
    reference = policy_of(snapshot(bench.policy), start) if settings.kl else None
    optimiser = PolicyOptimiser(run, bench, settings)
    episodes = bench.episodes(run)
    rewards = Rewards(settings, run.position.notes)
    objective = PolicyGradient(bench.policy, settings, rewards, reference=reference)
    with run:
        optimiser.fit(episodes, objective, phase=Phase(run, "training"))
