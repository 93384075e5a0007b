"""The picker in torch: the sentence encoder, with its upper layers trained, and three heads."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from dora.model.encoder import attention_bias
from dora.model.linker.encoder import WIDTH
from scripts.linking.export import places_of

FROZEN = 2  # layers, which it shares with the sentence encoder
_TOKEN_WIDTH = 96


class Picker(nn.Module):
    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.places, self.norm = places_of(encoder), encoder.embeddings.LayerNorm
        self.lower, self.upper = encoder.encoder.layer[:FROZEN], encoder.encoder.layer[FROZEN:]
        self.heads = nn.ModuleDict(
            {
                "tokens": nn.Linear(WIDTH, _TOKEN_WIDTH, bias=False),
                "weights": nn.Linear(WIDTH, 1),
                "leanings": nn.Linear(WIDTH, 2),
            }
        )
        nn.init.orthogonal_(self.heads.tokens.weight)
        for weight in (*self.heads.weights.parameters(), *self.heads.leanings.parameters()):
            nn.init.zeros_(weight)
        # Of the cosine and of the words' matches, and the leanings for an entry and a service.
        self.scales = nn.Parameter(torch.tensor([15.0, 5.0, -7.8, -7.0]))

    def forward(self, words: Tensor) -> tuple[Tensor, ...]:
        """One text, as `dora.model.linker.picker` runs it."""
        return tuple(each[0] for each in self.finish(self.begin(words[None], None), None))

    def begin(self, words: Tensor, mask: Tensor | None) -> Tensor:
        return _through(self.lower, self.norm(words + self.places[: words.shape[1]]), mask)

    def finish(self, hidden: Tensor, mask: Tensor | None) -> tuple[Tensor, ...]:
        """The parts of `picker.Reading`."""
        hidden = _through(self.upper, hidden, mask).float()
        kept = torch.ones_like(hidden[..., :1]) if mask is None else mask[..., None]
        with torch.autocast("cpu", enabled=False):
            vector = normalize((hidden * kept).sum(1), dim=-1)
            weights = (self.heads.weights(hidden) + (kept - 1) * 99)[..., 0].softmax(-1)
            return (
                vector * self.scales[0].sqrt(),
                normalize(self.heads.tokens(hidden), dim=-1),
                weights * self.scales[1],
                self.heads.leanings(vector) * 3 + self.scales[2:],
            )


def _through(layers: nn.ModuleList, hidden: Tensor, mask: Tensor | None) -> Tensor:
    for layer in layers:
        hidden = layer(hidden, attention_mask=None if mask is None else attention_bias(mask))
    return hidden
