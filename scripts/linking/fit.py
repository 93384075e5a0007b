"""Fits the weights of `linking/picking.py`: `python -m scripts.linking.fit`."""

from collections.abc import Iterator
from pathlib import Path

import torch
import yaml
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from dora.dialogue.faq import EmbeddedEntry, FaqEntry, gist
from dora.dialogue.hearing.linking.picking import clues
from dora.dialogue.hearing.linking.reading import Reader
from dora.model.linker import load_encoder

_DECAY = 1e-4
_FOLDS = 4


def cases(reader: Reader) -> Iterator[tuple[int, Tensor, int]]:
    """The business, the clues, and the right entry. Entry 0 is none, and has no clues."""
    businesses = yaml.safe_load(Path(__file__).with_name("businesses.yaml").read_bytes())
    for number, business in enumerate(businesses.values()):
        faq = [FaqEntry(at, e["question"], e["answer"]) for at, e in enumerate(business["faq"])]
        entries = [EmbeddedEntry(e, gist(e.question), reader.embed(gist(e.question))) for e in faq]
        asked = (business["unanswered"], *(each["asked"] for each in business["faq"]))
        for right, texts in enumerate(asked):
            for text in texts:
                rows = torch.from_numpy(clues(reader, entries, text, business["about"]))
                yield number, torch.cat([torch.zeros_like(rows[:1]), rows]), right


def scores(rows: Tensor, weights: Tensor) -> Tensor:
    return (rows.nan_to_num() @ weights).masked_fill(rows[..., 0].isnan(), -torch.inf)


def fit(rows: Tensor, right: Tensor) -> Tensor:
    weights = torch.zeros(rows.shape[-1], requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        value = cross_entropy(scores(rows, weights), right) + _DECAY * weights[:-1].square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    return weights.detach()


def main() -> None:
    numbers, each, answers = zip(*cases(Reader(load_encoder())), strict=True)
    rows = pad_sequence(list(each), batch_first=True, padding_value=torch.nan)
    folds, right = torch.tensor(numbers) % _FOLDS, torch.tensor(answers)
    odds = torch.zeros(rows.shape[:2])
    for held in (folds == fold for fold in range(_FOLDS)):
        odds[held] = scores(rows[held], fit(rows[~held], right[~held])).softmax(1)
    best, entry = odds[:, 1:].max(1)
    print("Of businesses left out of the fit: least odds, right, wrong, answered with no answer")
    for least in (0.4, 0.5, 0.6, 0.7, 0.8):
        given, known, correct = best > least, right > 0, entry + 1 == right
        shares = ((given & correct)[known], (given & ~correct)[known], given[~known])
        print(least, *(f"{share.float().mean():.0%}" for share in shares))
    print([round(weight, 1) for weight in fit(rows, right).tolist()])


if __name__ == "__main__":
    main()
