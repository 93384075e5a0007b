"""What policy optimisation needs to know of a preset."""

import copy
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from torch import Tensor, nn

from dora.dialogue.actions import Action
from dora.dialogue.model import Situation
from dora.evaluation.corpus.dialogues import Exchange


class Decoding(NamedTuple):
    """The policy's state between two tokens. Each tensor has one row for each sequence."""

    hidden: Tensor
    memory: Tensor
    mask: Tensor

    def select(self, rows: Tensor) -> "Decoding":
        return Decoding(*(tensor.index_select(0, rows) for tensor in self))


class Policy(Protocol):
    network: nn.Module
    deciding: nn.ModuleList  # the policy's own weights
    writing: nn.ModuleList  # the generator's
    first: int  # the token that decoding starts from
    end: int
    limit: int  # tokens in a turn, with the end

    def begin(self, situations: Sequence[Situation]) -> Decoding: ...

    def advance(self, tokens: Tensor, state: Decoding) -> tuple[Tensor, Decoding]:
        """The log-probabilities of each sequence's next token (equation 46)."""

    def read(self, tokens: Sequence[int]) -> tuple[Action, ...]: ...

    def action_losses(
        self, situations: Sequence[Situation], actions: Sequence[Sequence[Action]]
    ) -> Tensor:
        """Each token's cross-entropy, [turns, tokens], with zeros after a turn's end.

        A situation with no text and no memory is decided from its states alone.
        """

    def response_loss(
        self, situations: Sequence[Situation], exchanges: Sequence[Exchange]
    ) -> Tensor:
        """The generator's mean cross-entropy on the clerks' replies."""

    def replies(
        self, situations: Sequence[Situation], actions: Sequence[tuple[Action, ...]]
    ) -> list[str]:
        """Each turn's template, decoded greedily with the generator's weights of the moment."""


def forget(part: nn.Module) -> None:
    """Give it fresh weights."""
    for module in part.modules():
        if reset := getattr(module, "reset_parameters", None):
            reset()


def train_only(network: nn.Module, modules: Iterable[nn.Module]) -> list[nn.Parameter]:
    """Freeze all the rest, with its dropout off."""
    network.eval().requires_grad_(False)
    return list(nn.ModuleList(modules).train().requires_grad_(True).parameters())


def snapshot(policy: Policy) -> nn.Module:
    """A network that keeps today's policy, and shares every other weight."""
    own = set(policy.deciding.parameters())
    shared = {id(weight): weight for weight in policy.network.parameters() if weight not in own}
    return copy.deepcopy(policy.network, shared)


def token_mean(losses: Tensor, weights: Tensor | None = None) -> Tensor:
    """The mean over a batch's real tokens, with a weight for each turn."""
    turns = losses.sum(1) if weights is None else losses.sum(1) * weights
    return turns.sum() / (losses != 0).sum().clamp(min=1)
