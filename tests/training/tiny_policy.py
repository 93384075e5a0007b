"""A tiny untrained checkpoint, and a tracker that is always right, for the policy's trainers."""

import json
import zlib

import numpy as np
import torch
from safetensors.torch import load_file

from dora.dialogue.model import Tracked, Update
from dora.dialogue.schema import DOMAINS
from dora.evaluation.corpus.reader import read_corpus
from dora.model.checkpoint import WEIGHTS
from dora.model.weights import save_checkpoint
from dora.training.compact.recipe import CompactRecipe
from dora.training.data.loading import examples_by_dialogue
from dora.training.options import Options
from dora.training.paper.recipe import PaperRecipe
from dora.training.policy.frozen import Frozen
from dora.training.policy.workbench import Material
from dora.training.run import LOG
from tests.evaluation.tiny_corpus import write_tiny_corpus
from tests.training.tiny_encoder import write_tiny_encoder

WIDTH = 32
ROWS = 2 + len(DOMAINS)  # of a summary: the turn, each built-in domain and the generic one


def examples_of(corpus, *splits):
    dialogues = [dialogue for split in splits for dialogue in corpus.splits[split]]
    return [example for some in examples_by_dialogue(corpus, dialogues) for example in some]


def write_start(folder, preset="compact"):
    """The options of a short run from a new checkpoint."""
    data = write_tiny_corpus(folder)
    encoder = str(write_tiny_encoder(folder / "encoder", width=WIDTH))
    torch.manual_seed(0)
    recipe = {"compact": CompactRecipe, "paper": PaperRecipe}[preset](
        examples_of(read_corpus(data), "train"), start=None, encoder=encoder
    )
    save_checkpoint(folder / "start", recipe.network, recipe.config, recipe.tokenizer)
    return Options(data=data, start=folder / "start", out=folder / "out", epochs=2, encoder=encoder)


class GoldTracker:
    """Gives each utterance its labels, and a summary of its own. It writes no templates."""

    def __init__(self, corpus):
        self.examples = {e.context.text: e for e in examples_of(corpus, "train", "val")}
        self.calls = 0

    def track(self, contexts):
        self.calls += len(contexts)
        return [self._tracked(self.examples[context.text]) for context in contexts]

    def respond(self, situations, actions):
        return [() for _ in actions]

    def _tracked(self, example):
        random = np.random.default_rng(zlib.crc32(example.context.text.encode()))
        values = {slot: (v.text, next(iter(v.spans), None)) for slot, v in example.values.items()}
        return Tracked(
            domains=example.domains,
            updates={s: Update(gate, *values.get(s, ())) for s, gate in example.gates.items()},
            requests=example.requests,
            intents=example.intents,
            memory=random.normal(size=(ROWS, WIDTH)).astype(np.float32),
        )


class GoldMaterial(Material):
    def frozen(self, checkpoint, policy):
        return Frozen(GoldTracker(self.corpus), identity="gold")


def events(options, kind):
    lines = map(json.loads, (options.out / LOG).read_text().splitlines())
    return [line for line in lines if line["event"] == kind]


def moved(before, after):
    """The network's modules whose weights differ between two checkpoints."""
    old, new = (load_file(folder / WEIGHTS) for folder in (before, after))
    return {name.partition(".")[0] for name in old if not torch.equal(old[name], new[name])}
