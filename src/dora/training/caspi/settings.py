"""CASPI's settings for each preset."""

from dataclasses import dataclass
from typing import Literal

from dora.training.policy.optimiser import Schedule

Phi = Literal["identity", "exp"]


@dataclass(frozen=True, kw_only=True)
class Settings(Schedule):
    """The defaults are those of the authors' released code."""

    folds: int = 10  # K
    fold_epochs: int = 5
    fold_growth: int = 1  # each of a fold's epochs is so many times as long as the one before
    fold_rate: float = 2e-3
    keep_generator: bool = False  # in the folds, where retraining it is most of the work
    soft: bool = True  # the form of the metric M
    phi: Phi = "identity"
    reward_epochs: int = 10
    gamma: float = 0.0  # of the return G
    deterministic_weight: float = 10.0  # of L_det beside L_sto
    stochastic_weight: float = 1.0  # 0 leaves L_det alone
    eta: float = 0.2  # the bound on the KL divergence from the behaviour policy
    kl_weight: float = 0.1  # of the squared excess over that bound


PRESETS = {
    "paper": Settings(
        optimizer="adam",
        learning_rate=3e-5,
        decay=False,
        clip=10.0,
        batch=32,
        epochs=40,
        validations=None,
        fold_rate=3e-4,
    ),
    "compact": Settings(
        optimizer="adam",
        learning_rate=3e-4,
        decay=True,
        clip=1.0,
        batch=64,
        epochs=3,
        validations=3,
        spam_limit=1.5,
        folds=5,
        fold_epochs=3,
        fold_growth=3,  # over a trained tracker, one whole epoch already gives a good policy
    ),
}
