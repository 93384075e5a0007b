"""Algorithm 1's first half: K baselines, each rolled out after every epoch on unseen dialogues."""

import copy
import time
from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil
from statistics import fmean

import torch
from torch import Tensor, nn

from dora.dialogue.rules import load_rules
from dora.training.caspi.rollouts import Pool, Rollout, dialogue_bleu, keys_of, metric, pool_of
from dora.training.caspi.settings import Settings
from dora.training.policy.descent import Descent, Phase, batches
from dora.training.policy.episodes import Episode, Step, said_by
from dora.training.policy.interface import forget, token_mean, train_only
from dora.training.policy.workbench import Workbench
from dora.training.run import Run

_DIALOGUES = 16  # decoded at once
_TRAINING = 0.6  # of an epoch's minutes; the rest are for its roll-outs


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
        forget(self._retrained)
        optimizer = torch.optim.Adam(train_only(network, self._retrained), lr=settings.fold_rate)
        descent = Descent(run, optimizer, clip=settings.clip, event="baseline")
        rollouts: dict[str, list[Rollout]] = {episode.dialogue.id: [] for episode in held_out}
        for epoch in range(settings.fold_epochs):
            slot = fold * settings.fold_epochs + epoch
            own = batches(run, steps, size=settings.batch, seed=f"fold {fold} {epoch}")
            own = own[: ceil(len(own) / settings.fold_growth ** (settings.fold_epochs - 1 - epoch))]
            train_only(network, self._retrained)
            for count, batch in enumerate(own, 1):
                descent.step(self._cross_entropy, batch)
                if self._is_over(slot, _TRAINING * count / len(own), end=_TRAINING):
                    break
            descent.flush()
            network.eval()
            source, metrics = f"fold {fold + 1}, epoch {epoch + 1}", []
            for at in range(0, len(held_out), _DIALOGUES):
                began, some = time.monotonic(), held_out[at : at + _DIALOGUES]
                for episode, rollout in zip(some, self._roll_out(some, source), strict=True):
                    rollouts[episode.dialogue.id].append(rollout)
                    metrics.append(rollout.metric)
                run.position.seconds += run.agree(time.monotonic() - began)
                if self._is_over(slot, _TRAINING + (1 - _TRAINING) * at / len(held_out), end=1):
                    break
            figures = {"dialogues": len(metrics), "metric": round(fmean(metrics), 3)}
            run.log("roll-outs", {"fold": fold + 1, "fold_epoch": epoch + 1, **figures})
        self._retrained.load_state_dict(original)
        return [pool_of(episode.dialogue, rollouts[episode.dialogue.id]) for episode in held_out]

    def _is_over(self, slot: int, work: float, *, end: float) -> bool:
        """Each epoch has an equal slot of the minutes. `work` and `end` are shares of that slot."""
        slots = self._settings.folds * self._settings.fold_epochs
        return self._phase.done((slot + work) / slots) >= (slot + end) / slots

    def _cross_entropy(self, steps: Sequence[Step]) -> tuple[Tensor, dict[str, float]]:
        policy = self._bench.policy
        situations, exchanges = [s.situation for s in steps], [s.exchange for s in steps]
        loss = token_mean(policy.action_losses(situations, [e.actions for e in exchanges]))
        if not self._settings.keep_generator:
            loss = loss + policy.response_loss(situations, exchanges)
        return loss, {}

    def _roll_out(self, episodes: Sequence[Episode], source: str) -> Iterator[Rollout]:
        situations = [step.situation for episode in episodes for step in episode.steps]
        decided = self._bench.model.decide(situations)
        # The metric judges what the user would hear, and so the reward must read that too.
        steps = zip((step for episode in episodes for step in episode.steps), decided, strict=True)
        final = [tuple(step.controlled(own, self._rules).actions) for step, own in steps]
        turns = zip(final, self._bench.policy.replies(situations, final), strict=True)
        for episode in episodes:
            actions, replies = zip(*islice(turns, len(episode.steps)), strict=True)
            outcome = episode.outcome(said_by(actions))
            bleu = dialogue_bleu(episode.dialogue, replies)
            score = round(metric(outcome, bleu, soft=self._settings.soft), 4)
            yield Rollout(source=source, actions=keys_of(actions), replies=replies, metric=score)
