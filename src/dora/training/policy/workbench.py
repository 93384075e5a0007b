"""A checkpoint whose policy is about to move, with the corpus as its frozen tracker sees it."""

import weakref
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import cast

from torch import nn

from dora.db.database import Database
from dora.dialogue.model import Model
from dora.errors import DoraError
from dora.evaluation.corpus.dialogues import Corpus
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.scores.tables import Tables
from dora.model.checkpoint import Checkpoint, read_checkpoint
from dora.model.compact.network import CompactNetwork
from dora.model.loading import LoadedModel, load_model, model_of
from dora.model.paper.network import PaperNetwork
from dora.model.weights import load_network
from dora.training.data.loading import training_dialogues
from dora.training.options import Options
from dora.training.policy.compact import CompactPolicy
from dora.training.policy.episodes import Episode, record
from dora.training.policy.frozen import Frozen, WithPolicy, frozen_identity
from dora.training.policy.interface import Policy
from dora.training.policy.paper import PaperPolicy
from dora.training.run import Run


def policy_of(network: nn.Module, checkpoint: Checkpoint) -> Policy:
    if checkpoint.config.preset == "paper":
        return PaperPolicy(cast(PaperNetwork, network), checkpoint.config, checkpoint.tokenizer)
    return CompactPolicy(cast(CompactNetwork, network), checkpoint.config, checkpoint.tokenizer)


class Material:
    """All that takes long to prepare and that no policy changes. Several runs may share one."""

    def __init__(self, data: Path, *, cache: Path | None = None) -> None:
        self._data = data
        self._cache = cache
        self._frozen: dict[str, Frozen] = {}
        self._episodes: dict[str, dict[str, Episode]] = {}

    @cached_property
    def corpus(self) -> Corpus:
        return read_corpus(self._data, splits=["train", "val"])

    @cached_property
    def _database(self) -> Database:
        """It stays open, because action control searches it in every roll-out."""
        database = Database.in_memory(self.corpus.tables)
        weakref.finalize(self, database.close)
        return database

    def frozen(self, checkpoint: Checkpoint, policy: Policy) -> Frozen:
        identity = frozen_identity(policy.network, policy.deciding)
        if identity not in self._frozen:
            model = load_model(checkpoint.path)  # int8 and faster, if it has been exported
            self._frozen[identity] = Frozen(model, identity=identity, folder=self._cache)
        return self._frozen[identity]

    def episodes(self, frozen: Frozen, *, fraction: float, seed: int) -> list[Episode]:
        dialogues = training_dialogues(self.corpus, fraction=fraction, seed=seed)
        dialogues = [d for d in dialogues if d.goal and any(e.actions for e in d.exchanges)]
        if not dialogues:
            raise DoraError("no training dialogue has a goal and acts; raise --fraction")
        known = self._episodes.setdefault(frozen.identity, {})
        if new := [dialogue for dialogue in dialogues if dialogue.id not in known]:
            tables = Tables(self.corpus.raw_tables)
            recorded = record(new, frozen, catalogue=self._database.catalogue, tables=tables)
            known |= {episode.dialogue.id: episode for episode in recorded}
        return [known[dialogue.id] for dialogue in dialogues]


@dataclass(frozen=True)
class Workbench:
    start: Checkpoint
    policy: Policy
    frozen: Frozen
    model: Model  # it decides with the weights of the moment
    material: Material

    @classmethod
    def load(cls, start: Checkpoint, material: Material) -> "Workbench":
        policy = policy_of(load_network(start), start)
        frozen = material.frozen(start, policy)
        moving = WithPolicy(frozen, model_of(policy.network, start.config, start.tokenizer))
        model = LoadedModel(moving, start.config, start.path, "torch", [])  # which tells its preset
        return cls(start, policy, frozen, model, material)

    def episodes(self, run: Run) -> list[Episode]:
        options = run.options
        episodes = self.material.episodes(self.frozen, fraction=options.fraction, seed=options.seed)
        if run.accelerator.is_main_process:
            self.frozen.save()
        return episodes


def read_start(options: Options) -> Checkpoint:
    """The checkpoint of --from, or the shipped one."""
    start = read_checkpoint(options.start)
    if options.preset not in (None, start.config.preset):
        raise DoraError(f"{start.path} is a {start.config.preset} checkpoint; leave out --preset")
    if options.out.resolve() == start.path.resolve():
        raise DoraError(f"{start.path} is needed until the run ends; give --out another folder")
    return start
