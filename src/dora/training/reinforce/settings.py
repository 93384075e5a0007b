"""REINFORCE's settings for each preset."""

from dataclasses import dataclass

from dora.training.policy.optimiser import Schedule
from dora.training.reinforce.action_rates import ActionRate


@dataclass(frozen=True, kw_only=True)
class Settings(Schedule):
    """The defaults are DORA's Table 5, for MultiWOZ 2.1."""

    action_rate: ActionRate = ActionRate.WEIGHTED  # the best of Table 1
    beta: float = 1e-2  # equation 48
    gamma: float = 0.99  # equation 49
    epsilon: float = 1e-4  # Algorithms 1 and 2
    # The paper has none of these.
    samples: int = 1  # roll-outs of a dialogue; with several, each turn has a baseline
    by_domain: bool = False  # a domain can succeed though another fails Inform
    kl: float = 0.0  # the weight of the divergence from the starting policy
    unrequested: float = 0.0  # taken from an episode's success, for each item not asked for


PRESETS = {
    "paper": Settings(
        optimizer="sgd",
        learning_rate=1e-2,
        decay=False,
        clip=1.0,
        batch=8,
        epochs=40,
        validations=None,
    ),
    "compact": Settings(
        optimizer="adam",
        learning_rate=5e-4,
        decay=True,
        clip=1.0,
        batch=16,
        epochs=10,
        validations=3,
        spam_limit=1.5,
        samples=4,
        by_domain=True,
        kl=0.05,
        unrequested=0.15,
    ),
}
