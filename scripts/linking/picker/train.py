"""Trains the picker, and writes it into the package: `python -m scripts.linking.picker.train`."""

import random
from collections.abc import Sequence

import onnx
import torch
from onnx.external_data_helper import convert_model_to_external_data, set_external_data
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from dora.dialogue.faq import FaqEntry
from dora.dialogue.hearing.linking.picking import of_entry, of_service, of_turn
from dora.model.encoder import pretrained_encoder
from dora.model.linker import picker
from dora.model.linker.encoder import FOLDER, MOST_TOKENS, WEIGHTS
from dora.training.data.firms import Business, businesses
from scripts.linking.export import SOURCE, int8_graph
from scripts.linking.picker.everyday import with_everyday_turns
from scripts.linking.picker.network import Picker

_EPOCHS, _WARM_UP = 3, 15
_RATES = 1.2e-4, 2e-3, 3e-2  # of the layers, the heads and the scales
_SERVICES, _WITHHELD = 0.8, 0.05  # the weights of their losses, where the entries' is 1
_BATCH = 24  # texts of about one length
_UNKNOWN = -100


class Lessons:
    def __init__(self, network: Picker, words: nn.Module, tokenizer: Tokenizer) -> None:
        self._network, self._words, self._tokenizer = network, words, tokenizer
        tokenizer.enable_truncation(MOST_TOKENS)

    def loss(self, business: Business, rng: random.Random) -> Tensor:
        said = with_everyday_turns(business, rng)
        entries = [of_entry(FaqEntry(0, e["question"], e["answer"])) for e in business.faq]
        services = [of_service(s["name"], s.get("description", "")) for s in business.services]
        vectors, tokens, weights, leanings, _ = self._read([of_turn(each.text) for each in said])
        wholes, their_tokens, _, _, mask = self._read([*entries, *services])
        matches = torch.einsum("qid,ojd->qoij", tokens, their_tokens) + (mask[:, None] - 1) * 9
        scores = vectors @ wholes.T + (matches.amax(-1) * weights[:, None]).sum(-1)
        of_entries, of_services = (
            pad(part + leanings[:, at, None], (1, 0))
            for at, part in enumerate(scores.split([len(entries), len(services)], 1))
        )
        entry, service = (
            torch.tensor([_UNKNOWN if each[at] is None else each[at] for each in said])
            for at in (1, 2)
        )
        # With its entry withheld, a question has no answer.
        withheld = of_entries[entry > 0].scatter(1, entry[entry > 0, None], -torch.inf)
        loss = cross_entropy(of_entries, entry)
        loss = loss - _WITHHELD * withheld.log_softmax(1)[:, 0].sum() / max(1, len(withheld))
        return loss + _SERVICES * cross_entropy(of_services, service) if services else loss

    def _read(self, texts: Sequence[str]) -> list[Tensor]:
        """`Picker.finish`'s parts and the mask, with a row for each text."""
        ids = [torch.tensor(self._tokenizer.encode(text).ids) for text in texts]
        order, rows = sorted(range(len(ids)), key=lambda at: len(ids[at])), {}
        for start in range(0, len(order), _BATCH):
            some = order[start : start + _BATCH]
            batch = pad_sequence([ids[at] for at in some], batch_first=True)
            mask = (batch > 0).float()
            with torch.autocast("cpu", torch.bfloat16, torch.cpu._is_avx512_bf16_supported()):
                with torch.no_grad():
                    hidden = self._network.begin(self._words(batch), mask)
                parts = (*self._network.finish(hidden, mask), mask)
            rows |= zip(some, zip(*parts, strict=True), strict=True)
        columns = zip(*(rows[at] for at in range(len(ids))), strict=True)
        return [pad_sequence(list(column), batch_first=True) for column in columns]


def train() -> Picker:
    torch.manual_seed(0)
    rng, (encoder, tokenizer) = random.Random(0), pretrained_encoder(SOURCE)
    encoder.set_attn_implementation("eager")
    network = Picker(encoder).eval()
    lessons = Lessons(network, encoder.embeddings.word_embeddings, tokenizer)
    taught = [each for each in businesses() if not each.held_out]
    steps = [each for _ in range(_EPOCHS) for each in rng.sample(taught, len(taught))]
    groups = network.upper.parameters(), network.heads.parameters(), [network.scales]
    optimiser = torch.optim.AdamW(
        [{"params": group, "lr": rate} for group, rate in zip(groups, _RATES, strict=True)],
        weight_decay=0,
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1 - step / len(steps))
    )
    for business in tqdm(steps, "Businesses", mininterval=10):
        lessons.loss(business, rng).backward()
        nn.utils.clip_grad_norm_(network.upper.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    return network


def save(network: Picker) -> None:
    """The frozen layers' weights are the sentence encoder's own, and stay in its file."""
    graph, shared = int8_graph(network), (FOLDER / WEIGHTS).read_bytes()
    convert_model_to_external_data(graph, location=picker.WEIGHTS)
    for weight in graph.graph.initializer:
        if weight.external_data and (offset := shared.find(weight.raw_data)) >= 0:
            set_external_data(weight, WEIGHTS, offset, len(weight.raw_data))
            weight.ClearField("raw_data")
    (FOLDER / picker.WEIGHTS).unlink(missing_ok=True)  # onnx appends to it
    onnx.save(graph, FOLDER / picker.GRAPH)
    (FOLDER / picker.WEIGHTS).chmod(0o644)


if __name__ == "__main__":
    save(train())
