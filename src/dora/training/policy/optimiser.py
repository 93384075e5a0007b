"""The loop in which only the policy moves, and from which the best checkpoint by val is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

import torch

from dora.dialogue.rules import load_rules
from dora.errors import DoraError
from dora.training.policy.descent import Descent, Item, Objective, Phase, batches
from dora.training.policy.interface import train_only
from dora.training.policy.workbench import Workbench
from dora.training.run import Run
from dora.training.validation import COMBINED_SPREAD, Validator, noise

_SPAM_COST = 100  # points of the combined score, for each unrequested item a dialogue too many


@dataclass(frozen=True, kw_only=True)
class Schedule:
    optimizer: Literal["sgd", "adam"]
    learning_rate: float
    decay: bool  # linearly to zero
    clip: float  # of the gradient's norm
    batch: int
    epochs: int
    validations: int | None  # evenly spaced; None is one for each epoch
    patience: int = 5
    rules: str = "none"  # in roll-outs and in validation
    spam_limit: float | None = None  # `unrequested`, as a multiple of the clerks'


def merit(val: Mapping[str, float], *, spam_limit: float | None) -> float:
    """Success can be bought by saying everything, so past the limit that costs more than it won."""
    if spam_limit is None:
        return val["combined"]
    excess = val["unrequested"] - spam_limit * val["unrequested_clerks"]
    return val["combined"] - _SPAM_COST * max(0, excess)


class PolicyOptimiser:
    def __init__(self, run: Run, bench: Workbench, schedule: Schedule) -> None:
        """With --resume, this goes back to the saved state."""
        self._run, self._bench, self._schedule = run, bench, schedule
        load_rules(schedule.rules)  # a bad file is refused now, and not after the tracking
        self._validator = Validator(
            bench.material.corpus, limit=run.options.val_limit, rules=schedule.rules
        )
        kind = torch.optim.SGD if schedule.optimizer == "sgd" else torch.optim.Adam
        self._optimizer = kind(self._unfreeze(), lr=schedule.learning_rate)
        run.restore(bench.policy.deciding, self._optimizer)
        mine = {**asdict(schedule), "frozen": bench.frozen.identity}
        if run.position.notes.setdefault("settings", mine) != mine:
            raise DoraError(
                f"the run in {run.options.out} had another --from or other settings; use its flags"
            )

    def save(self, *, now: bool = True) -> None:
        self._run.save(self._bench.policy.deciding, self._optimizer, now=now)

    def fit(
        self,
        items: Sequence[Item],
        objective: Objective[Item],
        *,
        phase: Phase,
        record: Mapping[str, Any] | None = None,
    ) -> None:
        """Train until the epochs, the phase's minutes or the patience run out."""
        run, schedule, at = self._run, self._schedule, self._run.position
        descent = Descent(run, self._optimizer, clip=schedule.clip, event="training")
        epochs = run.options.epochs or schedule.epochs
        marks = schedule.validations or epochs
        if "validated" not in at.notes:
            at.notes["validated"], at.epoch, at.batch = 0, 0, 0
        self._unfreeze()
        while at.notes["validated"] < marks and at.stale < schedule.patience:
            own = batches(run, items, size=schedule.batch, seed=f"epoch {at.epoch}")
            while at.batch < len(own) and at.notes["validated"] < marks:
                before = phase.done((at.epoch + at.batch / len(own)) / epochs)
                descent.step(objective, own[at.batch], rate=1 - before * schedule.decay)
                reached = int(marks * phase.done((at.epoch + at.batch / len(own)) / epochs) + 1e-9)
                if due := reached > at.notes["validated"]:
                    descent.flush()
                    self._validate(record or {})
                    at.notes["validated"] = reached
                self.save(now=due)
                if at.stale >= schedule.patience:
                    break
            at.epoch, at.batch = at.epoch + 1, 0

    def _validate(self, record: Mapping[str, Any]) -> None:
        run, bench = self._run, self._bench
        val = self._validator.score_model(bench.model)
        best = run.keep_if_best(
            run.agree(merit(val, spam_limit=self._schedule.spam_limit)),
            bench.policy.network,
            bench.start.config,
            bench.start.tokenizer,
            noise=noise(val, COMBINED_SPREAD),
            record={
                "corpus_sha256": bench.material.corpus.sha256,
                "settings": asdict(self._schedule),
                "val": val,
                **record,
            },
        )
        run.log("validation", {**val, "best": best})
        if run.accelerator.is_main_process:
            bench.frozen.save()
        self._unfreeze()

    def _unfreeze(self) -> list[torch.nn.Parameter]:
        return train_only(self._bench.policy.network, self._bench.policy.deciding)
