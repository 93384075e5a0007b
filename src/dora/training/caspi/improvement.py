"""Safe policy improvement: L = L_sto + L_det, in two passes over the clerks' turns."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean

from torch import Tensor

from dora.dialogue.model import Situation
from dora.training.caspi.settings import Settings
from dora.training.policy.episodes import Step
from dora.training.policy.interface import Policy, token_mean


@dataclass(frozen=True, slots=True, kw_only=True)
class Logged:
    """A clerk's turn."""

    step: Step
    weight: float  # G
    behaviour: float  # π_b(a | b)
    value: float  # Q(b, a)


def belief_only(situation: Situation) -> Situation:
    """b: the domains in hand and their slots, without the user's words or the search."""
    belief = {d: slots for d, slots in situation.belief.items() if d in situation.domains}
    return Situation(text="", memory=None, domains=situation.domains, belief=belief, matches={})


def tabulate(steps: Sequence[Step], weights: Sequence[float]) -> list[Logged]:
    """π_b is how often the clerks did just that with the same slots filled, and Q their mean G."""
    keys = [(_belief_key(step), frozenset(a.key for a in step.exchange.actions)) for step in steps]
    seen = Counter(belief for belief, _ in keys)
    gains = defaultdict(list)
    for key, weight in zip(keys, weights, strict=True):
        gains[key].append(weight)
    values = {key: fmean(some) for key, some in gains.items()}
    return [
        Logged(
            step=step, weight=weight, behaviour=len(gains[key]) / seen[key[0]], value=values[key]
        )
        for step, weight, key in zip(steps, weights, keys, strict=True)
    ]


def stochastic_loss(
    log_probabilities: Tensor, behaviour: Tensor, values: Tensor, *, eta: float, kl_weight: float
) -> tuple[Tensor, Tensor]:
    """L_sto with its constraint as a penalty, and the estimate of KL(π_b ‖ π_e) that it bounds.

    The logged actions were drawn from π_b, so the mean of log π_b - log π_e estimates the KL.
    """
    log_ratios = log_probabilities - behaviour.log()
    divergence = -log_ratios.mean()
    penalty = kl_weight * (divergence - eta).clamp(min=0) ** 2
    return penalty - (log_ratios.exp() * values).mean(), divergence


def improvement_loss(
    policy: Policy, settings: Settings, turns: Sequence[Logged]
) -> tuple[Tensor, dict[str, float]]:
    situations = [turn.step.situation for turn in turns]
    actions = [turn.step.exchange.actions for turn in turns]
    observed = policy.action_losses(situations, actions)
    weights, behaviour, values = observed.new_tensor(
        [(turn.weight, turn.behaviour, turn.value) for turn in turns]
    ).T
    deterministic = token_mean(observed, weights)
    blind = policy.action_losses(list(map(belief_only, situations)), actions)
    stochastic, divergence = stochastic_loss(
        -blind.sum(1), behaviour, values, eta=settings.eta, kl_weight=settings.kl_weight
    )
    figures = {"deterministic": deterministic, "stochastic": stochastic, "kl": divergence}
    loss = settings.stochastic_weight * stochastic + settings.deterministic_weight * deterministic
    return loss, {name: figure.item() for name, figure in figures.items()}


def _belief_key(step: Step) -> Hashable:
    situation = step.situation
    return frozenset((d, frozenset(situation.belief.get(d, ()))) for d in situation.domains)
