"""The five losses of DORA's section 3.3. Each is a mean over a turn, and then over the batch."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from dora.dialogue.schema import Gate, Slot
from dora.model.config import Config
from dora.model.paper.contexts import Batch, Contexts
from dora.model.paper.network import Decoder, PaperNetwork
from dora.model.paper.vocabulary import Vocabulary
from dora.training.data.examples import Example

_IGNORED = -100


def slot_gates(example: Example) -> Mapping[Slot, Gate]:
    """A name that the user did not say is no label, since this model never reads the clerk."""
    unsaid = {
        slot for slot, value in example.values.items() if slot[1] == "name" and not value.spans
    }
    return {slot: gate for slot, gate in example.gates.items() if slot not in unsaid}


class Losses:
    def __init__(self, network: PaperNetwork, config: Config, tokenizer: Tokenizer) -> None:
        self._network = network
        self._config = config
        self._words = Vocabulary(tokenizer)
        self._contexts = Contexts(config, self._words)

    def __call__(self, batch: Sequence[Example]) -> dict[str, Tensor]:
        """The terms of equation 45."""
        losses = self._tracker(batch)
        # Some of the corpus's replies have no acts, and some teach nothing once their facts go.
        if turns := [(e.situation, e.actions) for e in batch if e.situation and e.actions]:
            contexts = self._contexts.belief([situation for situation, _ in turns])
            rows = [[*self._words.actions(actions), self._words.end] for _, actions in turns]
            losses["action"] = self._generation(self._network.policy, contexts, rows)
        if replies := [(e.situation, e) for e in batch if e.situation and e.template]:
            contexts = self._contexts.action(
                [s for s, _ in replies], [e.actions for _, e in replies]
            )
            rows = [[*self._words.template(e.template), self._words.separator] for _, e in replies]
            losses["response"] = self._generation(self._network.generator, contexts, rows)
        return losses

    def _tracker(self, batch: Sequence[Example]) -> dict[str, Tensor]:
        """Equations 38, 39 and 42."""
        config, contexts, tensor = self._config, self._contexts, self._tensor
        initial = contexts.initial([example.context for example in batch])
        hidden, pooled, mask = self._encode(initial)
        domain_rows, slot_rows = (
            hidden[tuple(map(tensor, contexts.markers(initial, marker)))]
            for marker in ("DOMAIN", "SLOT")
        )
        domain_logits, gate_logits = self._network.track(domain_rows, slot_rows)
        on = np.array([[d in e.domains for d in config.domains] for e in batch], np.float32)
        gates = np.array(
            [
                [some.get(slot, Gate.COPY) for slot in config.slots]
                for some in map(slot_gates, batch)
            ],
            np.int64,
        )
        losses = {
            "domain": functional.binary_cross_entropy_with_logits(
                domain_logits[..., 0].float(), tensor(on)
            ),
            "gate": functional.cross_entropy(gate_logits.float().transpose(1, 2), tensor(gates)),
        }
        turns, slots = np.nonzero(gates == Gate.UPDATE)
        if len(turns):
            rows = [
                [*self._words.value(batch[turn].values[config.slots[slot]].text), self._words.end]
                for turn, slot in zip(turns.tolist(), slots.tolist(), strict=True)
            ]
            owners = tensor(turns)
            first = slot_rows[owners, tensor(slots)][:, None]
            each = self._sequences(
                self._network.values, rows, first, pooled[owners], hidden[owners], mask[owners]
            )
            losses["value"] = (each / owners.bincount()[owners]).sum() / len(batch)
        return losses

    def _generation(self, decoder: Decoder, contexts: Batch, rows: list[list[int]]) -> Tensor:
        """Equations 43 and 44. Both decoders start from `[CLS]`."""
        hidden, pooled, mask = self._encode(contexts)
        (first,) = self._network.embed(self._tensor(contexts.ids[:, :1]))
        return self._sequences(decoder, rows, first, pooled, hidden, mask).mean()

    def _sequences(
        self,
        decoder: Decoder,
        rows: list[list[int]],
        first: Tensor,
        pooled: Tensor,
        hidden: Tensor,
        mask: Tensor,
    ) -> Tensor:
        """Each row's mean cross-entropy, with the right pieces as the decoder's inputs."""
        targets = pad_sequence([torch.tensor(row) for row in rows], True, _IGNORED).to(mask.device)
        (embedded,) = self._network.embed(targets[:, :-1].clamp(min=0))
        inputs = torch.cat([first, self._network.dropout(embedded)], 1)
        logits = decoder.unroll(inputs, pooled, hidden, mask).float()
        pieces = functional.cross_entropy(logits.flatten(0, 1), targets.flatten(), reduction="none")
        return pieces.view_as(targets).sum(1) / (targets != _IGNORED).sum(1)

    def _encode(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        ids, segments = self._tensor(batch.ids), self._tensor(batch.segments)
        mask = self._tensor(batch.mask)
        return *self._network.encode(*self._network.embed(ids), segments, mask), mask

    def _tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.tensor(array, device=self._network.pool.weight.device)
