"""Every run that the page can show."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from dora.errors import DoraError
from dora.training.reinforce.action_rates import ActionRate

SHARES = (5, 10, 20)  # percent of the training dialogues
ABLATED_SHARE = 20
RULES = ("none", "paper", "default")


@dataclass(frozen=True, kw_only=True)
class Experiment:
    name: str
    label: str
    group: Literal["comparison", "shares", "ablations"]
    trainer: Literal["given", "shipped", "supervised", "reinforce", "caspi", "ablation"]
    after: str | None = None  # the run whose checkpoint it starts from
    share: int | None = None
    changes: Mapping[str, Any] = field(default_factory=dict)

    @property
    def rules(self) -> tuple[str, ...]:
        return RULES if self.group == "comparison" else ("none",)


def _comparison(name: str, label: str, trainer: Any, **rest: Any) -> Experiment:
    return Experiment(name=name, label=label, group="comparison", trainer=trainer, **rest)


def _share(share: int, trainer: Any, label: str, **rest: Any) -> Experiment:
    name, label = f"{trainer}-{share}", f"{share}%, {label}"
    return Experiment(name=name, label=label, group="shares", trainer=trainer, share=share, **rest)


def _ablation(name: str, label: str) -> Experiment:
    return Experiment(
        name=name, label=label, group="ablations", trainer="ablation", share=ABLATED_SHARE
    )


# A few minutes are too few for more folds, or for retraining the generator in each.
_CASPI = {"folds": 3, "keep_generator": True}

PLAN = {
    experiment.name: experiment
    for experiment in (
        _comparison("supervised", "Supervised", "given"),
        *(
            _comparison(
                f"reinforce-{rate}",
                f"REINFORCE, action rate `{rate}`",
                "reinforce",
                after="supervised",
                changes={"action_rate": rate},
            )
            for rate in ActionRate
        ),
        _comparison("caspi", "CASPI", "caspi", after="supervised", changes=_CASPI),
        _comparison("caspi-reinforce", "CASPI, then REINFORCE", "reinforce", after="caspi"),
        _comparison("shipped", "The shipped checkpoint", "shipped"),
        *(
            experiment
            for share in SHARES
            for experiment in (
                _share(share, "supervised", "supervised"),
                _share(share, "caspi", "then CASPI", after=f"supervised-{share}", changes=_CASPI),
            )
        ),
        _ablation("full-input", "The full input"),
        _ablation("no-domain-state", "No domain state"),
        _ablation("history", "History as the input"),
    )
}


def select(names: Iterable[str]) -> list[Experiment]:
    """The named runs and groups, with those that they start from, in the plan's order."""
    chosen: set[str] = set()
    for name in names:
        found = [e for e in PLAN.values() if name in (e.name, e.group, "all")]
        if not found:
            raise DoraError(
                f"there is no run {name!r}; choose all, comparison, shares, ablations, "
                f"or among {', '.join(PLAN)}"
            )
        while found:
            chosen |= {experiment.name for experiment in found}
            found = [PLAN[experiment.after] for experiment in found if experiment.after]
    return [experiment for experiment in PLAN.values() if experiment.name in chosen]
