"""Every run that the page can show."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from dora.errors import DoraError
from dora.training.reinforce.action_rates import ActionRate

RULES = ("none", "paper", "default")


@dataclass(frozen=True)
class Experiment:
    name: str
    label: str
    trainer: Literal["given", "shipped", "reinforce", "caspi"]
    after: str | None = None  # the run whose checkpoint it starts from
    changes: Mapping[str, Any] = field(default_factory=dict)


# A few minutes are too few for more folds, or for retraining the generator in each.
_CASPI = {"folds": 3, "keep_generator": True}

PLAN = {
    experiment.name: experiment
    for experiment in (
        Experiment("supervised", "Supervised", "given"),
        *(
            Experiment(
                f"reinforce-{rate}",
                f"REINFORCE, action rate `{rate}`",
                "reinforce",
                after="supervised",
                changes={"action_rate": rate},
            )
            for rate in ActionRate
        ),
        Experiment("caspi", "CASPI", "caspi", after="supervised", changes=_CASPI),
        Experiment("caspi-reinforce", "CASPI, then REINFORCE", "reinforce", after="caspi"),
        Experiment("shipped", "The shipped checkpoint", "shipped"),
    )
}


def select(names: Iterable[str]) -> list[Experiment]:
    """The named runs, with those that they start from, in the plan's order."""
    chosen: set[str] = set()
    for name in names:
        found = [e for e in PLAN.values() if name in (e.name, "all", "comparison")]
        if not found:
            raise DoraError(f"there is no run {name!r}; choose all, or among {', '.join(PLAN)}")
        while found:
            chosen |= {experiment.name for experiment in found}
            found = [PLAN[experiment.after] for experiment in found if experiment.after]
    return [experiment for experiment in PLAN.values() if experiment.name in chosen]
