"""DORA's five losses (domain, gate, value, action, response), and those of the extra heads."""

from collections.abc import Iterable, Sequence
from typing import Any

import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from dora.dialogue.actions import Action
from dora.dialogue.model import Situation
from dora.dialogue.schema import Gate
from dora.model.compact.contexts import Contexts
from dora.model.compact.network import CompactNetwork
from dora.model.compact.words import split_words
from dora.model.config import Config
from dora.model.decoder import MASKED
from dora.training.compact.targets import policy_keys, sequences, tag_targets, tracker_targets
from dora.training.compact.teacher import Choices, Teacher
from dora.training.data.examples import Example
from dora.training.data.replies import Lesson, reply_lesson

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
        self._contexts = Contexts(config, tokenizer)
        self._actions = {key: index for index, key in enumerate(config.actions)}
        self._words = {word: index for index, word in enumerate(config.words)}

    def __call__(self, batch: Sequence[Example]) -> dict[str, Tensor]:
        turns = {at: e.situation for at, e in enumerate(batch) if e.situation and e.actions}
        situations, choices = list(turns.values()), None
        if turns and self._teacher:
            choices = self._teacher.choices([batch[at].context for at in turns], situations)
        losses, summary = self.tracker(batch, list(turns), choices)
        if choices:
            losses["action"] = self._imitation(summary[list(turns)], situations, choices) / len(
                batch
            )
        elif turns:
            actions = [batch[at].actions for at in turns]
            losses["action"] = _mean(self.policy(summary[list(turns)], situations, actions))
        said = [] if self._teacher else [(example.actions, example.template) for example in batch]
        if replies := self.lessons(said):
            losses["response"] = _mean(self.generator(replies))
        return {name: WEIGHTS[name] * loss for name, loss in losses.items()}

    def tracker(
        self, batch: Sequence[Example], taught: list[int], choices: Choices | None
    ) -> tuple[dict[str, Tensor], Tensor]:
        """The tracker's losses, and the summary that the policy reads.

        `choices` are the teacher's, for the turns that `taught` lists.
        """
        tensor = self._tensor
        inputs = self._contexts.initial([example.context for example in batch])
        wanted = tracker_targets(batch, inputs, self._contexts, self._config)
        mask = tensor(inputs.mask)
        (hidden,) = self._network.encode(tensor(inputs.ids), tensor(inputs.features), mask)
        *logits, summary = self._network.track(hidden, mask, tensor(inputs.status))
        gates, domains, intents, starts, ends = (each.float() for each in logits)
        values = tuple(tensor(wanted.owners).T)
        barred = (1 - tensor(wanted.allowed)) * MASKED
        start_bars, end_bars = barred.split([starts.shape[-1], ends.shape[-1]], -1)
        labels, right_flags = tensor(wanted.gates), tensor(wanted.domains)
        right_gates = functional.one_hot(labels.clamp(min=0), len(Gate)) * (labels >= 0)[..., None]
        right_gates = right_gates.float()
        if choices:
            odds, known = tensor(choices.gates)[..., :-1].softmax(-1), choices.domains.shape[1]
            right_gates[taught] = right_gates[taught].lerp(odds, TAUGHT)
            odds = tensor(choices.domains).sigmoid()
            right_flags[taught, :known] = right_flags[taught, :known].lerp(odds, TAUGHT)
        flags = _binary(domains, right_flags) * tensor(wanted.known)
        gate = -(gates[..., :-1].log_softmax(-1) * right_gates).sum()
        sums = {
            "domain": flags[..., 0].sum(),
            "gate": gate + _binary(gates[values][:, -1], tensor(wanted.excluded)).sum(),
            "value": _any_of(starts[values] + start_bars, tensor(wanted.starts))
            + _any_of(ends[values] + end_bars, tensor(wanted.ends)),
            "request": flags[..., 1:].sum(),
            "intent": (_binary(intents[:, 0], tensor(wanted.intents)) * tensor(wanted.sure)).sum(),
        }
        if self._config.tags:
            right, counts = map(tensor, tag_targets(batch, inputs, self._config))
            (tags,) = self._network.tag(hidden)
            sums["tag"] = (_binary(tags.float().view_as(right), right) * counts).sum()
        return {name: total / len(batch) for name, total in sums.items()}, summary

    def policy(
        self, summary: Tensor, situations: Sequence[Situation], actions: Sequence[Sequence[Action]]
    ) -> Tensor:
        """Each action's loss, [turns, tokens], with zeros after a turn's end."""
        known = self._actions
        rows = [[known[key] for key in policy_keys(turn) if key in known] for turn in actions]
        inputs, targets = map(self._tensor, sequences(rows))
        memory, _ = self._network.plan(summary, self._tensor(self._contexts.belief(situations)))
        return _tokens(
            self._network.policy(inputs, memory, memory.new_ones(memory.shape[:2])), targets
        )

    def generator(self, replies: Sequence[Lesson]) -> Tensor:
        """Each word's loss, [turns, tokens]."""
        rows = [[self._words[word] for word in split_words(text)] for _, text in replies]
        inputs, targets = map(self._tensor, sequences(rows))
        features, mask = map(self._tensor, self._contexts.actions([said for said, _ in replies]))
        memory, _ = self._network.recite(features, mask)
        return _tokens(self._network.generator(inputs, memory, mask), targets)

    def lessons(self, replies: Iterable[Lesson]) -> list[Lesson]:
        """Those of the clerks' replies that the generator can write, and should."""
        lessons = (reply_lesson(actions, template) for actions, template in replies if template)
        return [lesson for lesson in lessons if lesson and self._can_write(lesson[1])]

    def _imitation(
        self, summary: Tensor, situations: Sequence[Situation], choices: Choices
    ) -> Tensor:
        """The divergence from the teacher's odds, summed over turns and steps."""
        memory, _ = self._network.plan(summary, self._tensor(self._contexts.belief(situations)))
        mask = memory.new_ones(memory.shape[:2])
        logs = self._network.policy(self._tensor(choices.inputs), memory, mask).float()
        return functional.kl_div(logs.log_softmax(-1), self._tensor(choices.odds), reduction="sum")

    def _can_write(self, template: str) -> bool:
        words = split_words(template)
        return 0 < len(words) <= 45 and all(word in self._words for word in words)

    def _tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.from_numpy(array).to(self._network.queries.device)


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
