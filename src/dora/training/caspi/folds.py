"""Algorithm 1's first half: K baselines, each rolled out after every epoch on unseen dialogues."""

import copy
import time
from collections.abc import Sequence
from itertools import islice
from statistics import fmean

import torch
from torch import Tensor, nn

from dora.dialogue.rules import load_rules
from dora.training.caspi.rollouts import Pool, Rollout, dialogue_bleu, keys_of, metric, pool_of
from dora.training.caspi.settings import Settings
from dora.training.policy.descent import Descent, Phase, batches
from dora.training.policy.episodes import Episode, Step
from dora.training.policy.interface import token_mean, train_only
from dora.training.policy.workbench import Workbench
from dora.training.run import Run

_DIALOGUES = 16  # decoded at once


def split(episodes: Sequence[Episode], fold: int, folds: int) -> tuple[list[Step], list[Episode]]:
    """The turns that a baseline learns from, and its own fold. Each dialogue is in just one."""
    others = (episode for at, episode in enumerate(episodes) if at % folds != fold)
    return [s for e in others for s in e.steps if s.exchange.actions], list(episodes[fold::folds])


class Baselines:
    """They borrow the workbench's network, and give its weights back."""

    def __init__(self, run: Run, bench: Workbench, settings: Settings, *, phase: Phase) -> None:
        self._run, self._bench, self._settings, self._phase = run, bench, settings, phase
        self._rules = load_rules(settings.rules)
        policy = bench.policy
        self._retrained = nn.ModuleList(
            [policy.deciding] if settings.keep_generator else [policy.deciding, policy.writing]
        )

    def pools(self, episodes: Sequence[Episode], fold: int) -> list[Pool]:
        """Train that fold's baseline from fresh weights, and gather its dialogues' roll-outs."""
        run, settings, network = self._run, self._settings, self._bench.policy.network
        steps, held_out = split(episodes, fold, settings.folds)
        original = copy.deepcopy(self._retrained.state_dict())
        torch.manual_seed(run.options.seed + fold)
        for module in self._retrained.modules():
            if reset := getattr(module, "reset_parameters", None):
                reset()
        optimizer = torch.optim.Adam(train_only(network, self._retrained), lr=settings.fold_rate)
        descent = Descent(run, optimizer, clip=settings.clip, event="baseline")
        slices, epochs = settings.folds * settings.fold_epochs, []
        for epoch in range(settings.fold_epochs):
            own = batches(run, steps, size=settings.batch, seed=f"fold {fold} {epoch}")
            before = fold * settings.fold_epochs + epoch
            train_only(network, self._retrained)
            for count, batch in enumerate(own, 1):
                descent.step(self._cross_entropy, batch)
                # Each epoch has an equal slice of the minutes, and is cut short at its end.
                if self._phase.done((before + count / len(own)) / slices) >= (before + 1) / slices:
                    break
            descent.flush()
            began = time.monotonic()
            epochs.append(self._roll_out(held_out, source=f"fold {fold + 1}, epoch {epoch + 1}"))
            run.position.seconds += run.agree(time.monotonic() - began)
            mean = round(fmean(rollout.metric for rollout in epochs[-1]), 3)
            run.log("roll-outs", {"fold": fold + 1, "fold_epoch": epoch + 1, "metric": mean})
        self._retrained.load_state_dict(original)
        return [pool_of(e.dialogue, rest) for e, *rest in zip(held_out, *epochs, strict=True)]

    def _cross_entropy(self, steps: Sequence[Step]) -> tuple[Tensor, dict[str, float]]:
        policy = self._bench.policy
        situations, exchanges = [s.situation for s in steps], [s.exchange for s in steps]
        loss = token_mean(policy.action_losses(situations, [e.actions for e in exchanges]))
        if not self._settings.keep_generator:
            loss = loss + policy.response_loss(situations, exchanges)
        return loss, {}

    def _roll_out(self, episodes: Sequence[Episode], *, source: str) -> list[Rollout]:
        rollouts = []
        for at in range(0, len(episodes), _DIALOGUES):
            some = episodes[at : at + _DIALOGUES]
            situations = [step.situation for episode in some for step in episode.steps]
            decided = self._bench.model.decide(situations)
            turns = zip(decided, self._bench.policy.replies(situations, decided), strict=True)
            for episode in some:
                actions, replies = zip(*islice(turns, len(episode.steps)), strict=True)
                outcome = episode.outcome(episode.said(actions, self._rules))
                bleu = dialogue_bleu(episode.dialogue, replies)
                rollouts.append(
                    Rollout(
                        source=source,
                        actions=keys_of(actions),
                        replies=replies,
                        metric=round(metric(outcome, bleu, soft=self._settings.soft), 4),
                    )
                )
        return rollouts
