"""A new compact model: vocabularies from the examples, and embeddings from the encoder's words."""

from collections import Counter
from collections.abc import Sequence

import torch
from tokenizers import Tokenizer
from torch import Tensor

from dora.dialogue.model import FOCUS, GENERIC, Intent, Tag
from dora.dialogue.schema import DOMAINS, SLOTS, Kind
from dora.model.compact.features import schema_features
from dora.model.compact.network import CompactNetwork
from dora.model.compact.words import END_WORD, split_words
from dora.model.config import Config
from dora.model.encoder import describe, pretrained_encoder
from dora.training.compact.targets import policy_keys
from dora.training.data.examples import Example

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 256
WORDS = 1000
REQUESTS = (
    *("name", "food", "type", "area", "pricerange", "stars", "parking", "internet", "department"),
    *("address", "phone", "postcode", "price", "openhours", "car", "reference"),
    *("id", "departure", "destination", "day", "leave", "arrive", "duration"),
)
_ALWAYS = (
    *((slot, value) for slot in ("parking", "internet") for value in ("yes", "no")),
    *(("people", "1"), ("people", "2"), ("stay", "1")),
)
RARELY = -4.0  # the first bias of an intent or a tag
_RARE = 1 / 5000  # of the turns


def fresh_model(
    examples: Sequence[Example], encoder_name: str
) -> tuple[CompactNetwork, Config, Tokenizer]:
    encoder, tokenizer = pretrained_encoder(encoder_name)
    rare = _RARE * len(examples)
    actions = Counter(key for example in examples for key in policy_keys(example.actions))
    words = Counter(word for example in examples for word in split_words(example.template))
    unsaid = Counter(
        (slot, value.text)
        for example in examples
        for (domain, slot), value in example.values.items()
        if not value.spans and not value.sources
        if DOMAINS[domain].slots[slot] is Kind.TERM and slot != "name"
    )
    config = Config(
        preset="compact",
        encoder=describe(encoder, dropout=0.0),
        width=min(WIDTH, encoder.config.hidden_size),
        domains=(*DOMAINS, GENERIC),
        slots=SLOTS,
        features=schema_features(),
        requests=REQUESTS,
        intents=tuple(map(str, Intent)),
        tags=tuple(map(str, Tag)),
        values=(*_ALWAYS, *sorted(value for value, n in unsaid.items() if n > 2 * rare)),
        actions=(END_WORD, *sorted(key for key, n in actions.items() if n > rare)),
        words=(END_WORD, *(word for word, _ in words.most_common(WORDS))),
    )
    network = CompactNetwork(config)
    network.encoder.load_state_dict(encoder.state_dict(), strict=False)
    _embed(network, config, tokenizer)
    return network, config, tokenizer


def meaning(network: CompactNetwork, tokenizer: Tokenizer, flag: str) -> Tensor:
    """A flag's first embedding: that of its words."""
    kind, words = flag.replace("_", " ").split(":")
    table = network.encoder.get_input_embeddings().get_parameter("weight")
    mean = table[tokenizer.encode(words, add_special_tokens=False).ids].mean(0)
    # Many of these are raised on one token, and would drown its word.
    return mean * (0.2 if kind in ("mark", "filled") else 0.5)


@torch.no_grad()
def _embed(network: CompactNetwork, config: Config, tokenizer: Tokenizer) -> None:
    for column, flag in enumerate(config.features):
        network.flags.weight[:, column] = meaning(network, tokenizer, flag)
    queries = (*config.slots, *((domain, FOCUS) for domain in config.domains))
    parts = {part: torch.randn(config.width) for query in queries for part in query}
    for row, (domain, slot) in enumerate(queries):
        network.queries[row] = 0.6 * (parts[domain] + parts[slot]) + 0.3 * torch.randn(config.width)
    for flags in (network.status, network.policy_flags):
        flags.weight.normal_(std=0.4)
    network.generator_flags.get_parameter("0.0.weight").normal_(std=0.4)
    network.gates.bias[0] = 5.0  # nearly every gate is Copy
    network.domains.bias[1:] = -5.0
    network.tags.get_parameter("2.bias")[::2] = RARELY
