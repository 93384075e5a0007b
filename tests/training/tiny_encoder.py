"""A random BERT of a few thousand weights, in a folder that `--encoder` accepts."""

import re
import string
from pathlib import Path

import torch
from transformers import BertConfig, BertModel, BertTokenizer

from dora.dialogue.schema import DOMAINS, SLOTS
from tests.evaluation.tiny_corpus import tiny_data


def write_tiny_encoder(folder: Path, *, width: int = 32, layers: int = 1, unused: int = 99) -> Path:
    """The tiny corpus's words are whole pieces, and any other English text is spelt out.

    `width` must be a multiple of 8. BERT's own vocabulary has `[unused…]` positions too.
    """
    said = " ".join(turn["text"] for each in tiny_data().values() for turn in each["log"])
    words = {*re.findall("[a-z]+", said.lower()), *DOMAINS, *(slot for _, slot in SLOTS), "none"}
    characters = string.ascii_lowercase + string.digits
    pieces = [
        "[PAD]",
        *(f"[unused{index}]" for index in range(unused)),
        *("[UNK]", "[CLS]", "[SEP]", "[MASK]"),
        *sorted({*words, *characters, *string.punctuation}),
        *(f"##{character}" for character in characters),
    ]
    config = BertConfig(
        vocab_size=len(pieces),
        hidden_size=width,
        intermediate_size=2 * width,
        num_hidden_layers=layers,
        num_attention_heads=8,
    )
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        BertModel(config).save_pretrained(folder)
    BertTokenizer(vocab={piece: at for at, piece in enumerate(pieces)}).save_pretrained(folder)
    return Path(folder)
