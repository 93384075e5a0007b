"""Every run that the page can show."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from dora.errors import DoraError
from dora.training.reinforce.action_rates import ActionRate

MOST_SEEDS = 10
RULES = ("none", "paper", "default")


@dataclass(frozen=True)
class Experiment:
    name: str
    label: str
    trainer: Literal["cloning", "shipped", "reinforce", "caspi"]
    after: str | None = None  # the run whose checkpoint it starts from
    changes: Mapping[str, Any] = field(default_factory=dict)
    share: float = 1  # of --fraction

    @property
    def rules(self) -> tuple[str, ...]:
        """Those that it is scored with. Only one claim is of the paper's."""
        return tuple(each for each in RULES if each != "paper" or self.name == "reinforce-none")


# A few minutes are too few for more folds, or for retraining the generator in each.
_CASPI = {"folds": 3, "keep_generator": True}

PLAN = {
    experiment.name: experiment
    for experiment in (
        Experiment("supervised", "Supervised", "cloning"),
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
        Experiment(
            "caspi-weights",
            "CASPI, without its second loss",
            "caspi",
            after="supervised",
            changes=_CASPI | {"stochastic_weight": 0},
        ),
        *(
            each
            for part, share in (("half", 0.5), ("quarter", 0.25))
            for each in (
                Experiment(f"supervised-{part}", f"Supervised, a {part}", "cloning", share=share),
                Experiment(
                    f"caspi-{part}",
                    f"CASPI, a {part}",
                    "caspi",
                    after=f"supervised-{part}",
                    changes=_CASPI,
                    share=share,
                ),
            )
        ),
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
