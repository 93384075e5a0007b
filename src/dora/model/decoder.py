"""The GRU decoder with attention that writes DORA's values, actions and replies."""

import torch
from torch import Tensor, nn
from torch.nn import functional

MASKED = -1e4


class AttentionDecoder(nn.Module):
    """Starts from the memory's first row, and attends to all its rows after each step.

    `forward` reads whole sequences for training, and `step` one token for decoding.
    """

    def __init__(self, vocabulary: int, width: int, *, deep_output: bool = False) -> None:
        super().__init__()
        self.embedding = nn.Embedding(vocabulary, width)
        self.pool = nn.Linear(width, width)
        self.gru = nn.GRU(width, width, batch_first=True)
        self.output: nn.Module = (
            nn.Sequential(nn.Linear(2 * width, width), nn.Tanh(), nn.Linear(width, vocabulary))
            if deep_output
            else nn.Linear(2 * width, vocabulary)
        )
        self.scale = width**-0.5

    def start(self, memory: Tensor) -> Tensor:
        """The first hidden state, [batch, 1, width]."""
        return torch.tanh(self.pool(memory[:, :1]))

    def forward(self, tokens: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        """The logits of the token after each of `tokens`."""
        return self.read(self.embedding(tokens), memory, mask)

    def read(self, inputs: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        return self.unroll(inputs, self.start(memory), memory, mask)

    def unroll(self, inputs: Tensor, hidden: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        """The logits after each of the embedded inputs, for training."""
        # Under any autocast cuDNN runs a GRU in fp16, and bf16 has no scaler to save its gradients.
        with torch.autocast(inputs.device.type, enabled=False):
            states, _ = self.gru(inputs.float(), hidden.transpose(0, 1).float().contiguous())
        return self._logits(states, memory, mask)

    def step(
        self, tokens: Tensor, hidden: Tensor, memory: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Log-probabilities and new states for [batch, beams] tokens that share a memory."""
        return self.advance(self.embedding(tokens), hidden, memory, mask)

    def advance(
        self, inputs: Tensor, hidden: Tensor, memory: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        # The cell is spelt out because ONNX's own GRU operator has no int8 form.
        weight_in, weight_hidden, bias_in, bias_hidden = self.gru.parameters()
        thirds = [self.gru.hidden_size] * 3
        reset_x, keep_x, new_x = functional.linear(inputs, weight_in, bias_in).split(thirds, -1)
        reset_h, keep_h, new_h = functional.linear(hidden, weight_hidden, bias_hidden).split(
            thirds, -1
        )
        new = torch.tanh(new_x + torch.sigmoid(reset_x + reset_h) * new_h)
        hidden = new + torch.sigmoid(keep_x + keep_h) * (hidden - new)
        return self._logits(hidden, memory, mask).log_softmax(-1), hidden

    def _logits(self, states: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        scores = states @ memory.transpose(1, 2) * self.scale + (1 - mask[:, None]) * MASKED
        return self.output(torch.cat([states, scores.softmax(-1) @ memory], -1))
