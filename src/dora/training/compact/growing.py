"""Gives a checkpoint the flags, intents, tags and generic domain that it lacks."""

from dataclasses import replace

import torch
from tokenizers import Tokenizer

from dora.dialogue.model import GENERIC, Intent, Tag
from dora.model.compact.features import schema_features
from dora.model.compact.network import CompactNetwork
from dora.model.config import FORMAT_VERSION, Config
from dora.training.compact.fresh import RARELY, meaning

# The learnt flags that a new one starts nearest to, by the start of its name.
_KIN = {
    "mark:business": ("mark:restaurant food", "mark:attraction type", "mark:hospital department"),
    "domain:business": ("domain:restaurant", "domain:hotel"),
    "filled:business term": ("filled:restaurant food",),
    "filled:business people": ("filled:restaurant people",),
    "filled:business day": ("filled:restaurant day",),
    "filled:business time": ("filled:restaurant time",),
    "filled:business stay": ("filled:hotel stay",),
    "act:available": ("act:offerbook", "act:alternative"),
    "act:": ("act:inform",),
    "slot:term": ("slot:food", "slot:type"),
}


@torch.no_grad()
def grown(
    old: CompactNetwork, before: Config, tokenizer: Tokenizer
) -> tuple[CompactNetwork, Config]:
    """Every list grows at its end, so each learnt weight keeps its place."""
    config = replace(
        before,
        format_version=FORMAT_VERSION,
        domains=tuple(dict.fromkeys((*before.domains, GENERIC))),
        features=tuple(dict.fromkeys((*before.features, *schema_features()))),
        intents=tuple(dict.fromkeys((*before.intents, *map(str, Intent)))),
        tags=tuple(dict.fromkeys((*before.tags, *map(str, Tag)))),
    )
    network = CompactNetwork(config)
    network.intents.get_parameter("2.bias").fill_(RARELY)
    network.tags.get_parameter("2.bias")[::2] = RARELY
    network.policy_flags.weight.zero_()
    network.generator_flags.get_parameter("0.0.weight").zero_()
    weights = network.state_dict()
    for name, learnt in old.state_dict().items():
        weights[name][tuple(map(slice, learnt.shape))] = learnt
    if GENERIC not in before.domains:
        learnt = old.queries[len(before.slots) :]
        network.queries[-1] = learnt.mean(0) + 0.5 * torch.randn(config.width)
    flags = network.flags.weight
    for column, flag in enumerate(config.features[len(before.features) :], len(before.features)):
        kin = next((kin for start, kin in _KIN.items() if flag.startswith(start)), ())
        flags[:, column] = meaning(network, tokenizer, flag) * (0.7 if kin else 1.5)
        if columns := [config.features.index(each) for each in kin if each in before.features]:
            flags[:, column] += 0.8 * flags[:, columns].mean(1)
    return network, config
