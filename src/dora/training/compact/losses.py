"""DORA's five losses (domain, gate, value, action, response), and those of the extra heads."""

from collections.abc import Iterable, Mapping, Sequence

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from dora.dialogue.actions import Action
from dora.dialogue.model import Situation
from dora.dialogue.schema import Gate
from dora.model.compact.network import CompactNetwork
from dora.model.config import Config
from dora.model.decoder import MASKED
from dora.training.compact.batches import Arrays, Preparer
from dora.training.compact.teacher import Choices, Teacher
from dora.training.data.examples import Example
from dora.training.data.replies import Lesson

Tensors = Mapping[str, Tensor]

# Each tracker loss is summed over a turn's slots, and each decoder's is a mean over its tokens.
WEIGHTS = {
    **{"domain": 0.4, "gate": 0.7, "value": 0.7, "request": 0.6, "intent": 1.4, "tag": 0.5},
    **{"action": 0.5, "response": 0.5},
}
TAUGHT = 0.25  # a teacher's share in the targets of gates, domains and requests


class Losses:
    def __init__(
        self,
        network: CompactNetwork,
        config: Config,
        tokenizer: Tokenizer,
        *,
        teacher: Teacher | None = None,
    ) -> None:
        self._teacher = teacher
        self._network = network
        self._config = config
        self._preparer = Preparer(config, tokenizer)

    def prepare(self, batch: Sequence[Example]) -> Arrays:
        return self._preparer.turns(batch, replies=not self._teacher)

    def __call__(self, batch: Sequence[Example] | Arrays) -> dict[str, Tensor]:
        given = self._tensors(batch if isinstance(batch, dict) else self.prepare(batch))
        clerks, choices = given.get("clerks"), None
        if clerks is not None and self._teacher:
            inputs = {name: given[name][clerks] for name in ("ids", "features", "mask", "status")}
            choices = self._teacher.choices(**inputs, belief=given["belief"])
        losses, summary = self._tracker(given, choices)
        if choices:
            logs = self._action_logits(summary[clerks], given["belief"], choices.inputs).float()
            divergence = functional.kl_div(logs.log_softmax(-1), choices.odds, reduction="sum")
            losses["action"] = divergence / len(summary)
        elif clerks is not None:
            losses["action"] = _mean(self._actions(summary[clerks], given))
        if "words" in given:
            losses["response"] = _mean(self._words(given))
        return {name: WEIGHTS[name] * loss for name, loss in losses.items()}

    def policy(
        self, summary: Tensor, situations: Sequence[Situation], actions: Sequence[Sequence[Action]]
    ) -> Tensor:
        """Each action's loss, [turns, tokens], with zeros after a turn's end."""
        return self._actions(summary, self._tensors(self._preparer.choices(situations, actions)))

    def generator(self, replies: Sequence[Lesson]) -> Tensor:
        """Each word's loss, [turns, tokens]."""
        return self._words(self._tensors(self._preparer.replies(replies)))

    def lessons(self, replies: Iterable[Lesson]) -> list[Lesson]:
        return self._preparer.lessons(replies)

    def _tracker(self, given: Tensors, choices: Choices | None) -> tuple[dict[str, Tensor], Tensor]:
        """The tracker's losses, and the summary that the policy reads."""
        (hidden,) = self._network.encode(given["ids"], given["features"], given["mask"])
        *logits, summary = self._network.track(hidden, given["mask"], given["status"])
        gates, domains, intents, starts, ends = (each.float() for each in logits)
        values = tuple(given["owners"].T)
        barred = (1 - given["allowed"]) * MASKED
        start_bars, end_bars = barred.split([starts.shape[-1], ends.shape[-1]], -1)
        kinds = torch.arange(len(Gate), device=hidden.device)
        right_gates, right_flags = (given["gates"][..., None] == kinds).float(), given["domains"]
        if choices:
            taught, known = given["clerks"], choices.domains.shape[1]
            odds = choices.gates[..., :-1].softmax(-1)
            right_gates[taught] = right_gates[taught].lerp(odds, TAUGHT)
            odds = choices.domains.sigmoid()
            right_flags[taught, :known] = right_flags[taught, :known].lerp(odds, TAUGHT)
        flags = _binary(domains, right_flags) * given["known"]
        gate = -(gates[..., :-1].log_softmax(-1) * right_gates).sum()
        sums = {
            "domain": flags[..., 0].sum(),
            "gate": gate + _binary(gates[values][:, -1], given["excluded"]).sum(),
            "value": _any_of(starts[values] + start_bars, given["starts"])
            + _any_of(ends[values] + end_bars, given["ends"]),
            "request": flags[..., 1:].sum(),
            "intent": (_binary(intents[:, 0], given["intents"]) * given["sure"]).sum(),
        }
        if self._config.tags:
            tags = self._network.tag(hidden)[0].float().view_as(given["tags"])
            sums["tag"] = (_binary(tags, given["tags"]) * given["tagged"]).sum()
        return {name: total / len(hidden) for name, total in sums.items()}, summary

    def _actions(self, summary: Tensor, given: Tensors) -> Tensor:
        logits = self._action_logits(summary, given["belief"], given["acted"])
        return _tokens(logits, given["actions"])

    def _action_logits(self, summary: Tensor, belief: Tensor, before: Tensor) -> Tensor:
        memory, _ = self._network.plan(summary, belief)
        return self._network.policy(before, memory, memory.new_ones(memory.shape[:2]))

    def _words(self, given: Tensors) -> Tensor:
        memory, _ = self._network.recite(given["said"], given["said_mask"])
        logits = self._network.generator(given["written"], memory, given["said_mask"])
        return _tokens(logits, given["words"])

    def _tensors(self, arrays: Arrays) -> Tensors:
        device = self._network.queries.device
        moved = {k: torch.from_numpy(a).to(device, non_blocking=True) for k, a in arrays.items()}
        return {k: t.float() if t.dtype is torch.bool else t for k, t in moved.items()}


def _binary(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")


def _any_of(logits: Tensor, right: Tensor) -> Tensor:
    """The negative log-likelihood of choosing any right position."""
    return (logits.logsumexp(-1) - (logits + (1 - right) * MASKED).logsumexp(-1)).sum()


def _tokens(logits: Tensor, targets: Tensor) -> Tensor:
    losses = functional.cross_entropy(
        logits.float().flatten(0, 1), targets.flatten(), reduction="none"
    )
    return losses.view_as(targets)


def _mean(token_losses: Tensor) -> Tensor:
    return token_losses.sum() / (token_losses != 0).sum().clamp(min=1)
