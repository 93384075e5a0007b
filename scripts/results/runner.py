"""Trains and scores one run, and leaves out whatever an earlier call has finished."""

import json
import platform
import sys
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from pathlib import Path

import torch

from dora.dialogue.model import Model
from dora.dialogue.rules import load_rules
from dora.errors import DoraError
from dora.evaluation.corpus.dialogues import Corpus
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.job import evaluate
from dora.evaluation.scores.bootstrap import MEASURES
from dora.evaluation.scores.scorer import Scorer
from dora.model.checkpoint import Checkpoint, digest, read_checkpoint
from dora.model.loading import load_model
from dora.training.caspi import settings as caspi
from dora.training.caspi.trainer import train_caspi
from dora.training.options import Options
from dora.training.policy.workbench import Material, Workbench
from dora.training.reinforce import settings as reinforce
from dora.training.reinforce.trainer import train_reinforce
from dora.training.run import LOG, STATE
from scripts.results.cloning import clone_the_clerks
from scripts.results.plan import PLAN, Experiment
from scripts.results.records import Record, Scored, read_record, scope, write_record


@dataclass(kw_only=True)
class Runner:
    data: Path
    work: Path
    given: Path | None
    material: Material
    minutes: float | None
    steps: int
    fraction: float
    split: str
    limit: int | None
    rescore: bool
    seed: int = 0

    def run(self, experiment: Experiment) -> None:
        folder, given = self.work / experiment.name, self._given(experiment)
        source = digest(given.graphs or [given.weights])
        record = read_record(folder)
        if experiment.trainer == "cloning":
            # It runs first, and so lends the frozen parts, int8 or not, to all that follow from it.
            Workbench.load(given, self.material)
        if record is None or (experiment.trainer == "shipped" and record.given != source):
            print(f"{experiment.name}: starting", file=sys.stderr)
            record = self._train(experiment)
            record.given, record.int8 = source, bool(given.graphs)
            write_record(folder, record)
        if record.given != source:
            raise DoraError(f"{folder} came from another --from; give that one, or change --work")
        scored = record.scores.setdefault(scope(self.split, self.limit), {})
        missing = [rules for rules in experiment.rules if self.rescore or rules not in scored]
        if not missing:
            return
        model = self._model(experiment)
        for rules in missing:
            print(f"{experiment.name}: scoring with rules {rules}", file=sys.stderr)
            scored[rules] = self._score(model, rules)
            write_record(folder, record)

    def _given(self, experiment: Experiment) -> Checkpoint:
        """The checkpoint from outside that the run is, or descends from."""
        return read_checkpoint(None if experiment.trainer == "shipped" else self.given)

    def _path(self, name: str) -> Path | None:
        return None if PLAN[name].trainer == "shipped" else self.work / name

    def _epochs(self, experiment: Experiment) -> int:
        """As many as it takes to make the steps."""
        given = self._given(experiment)
        frozen = Workbench.load(given, self.material).frozen
        share = self.fraction * experiment.share
        episodes = self.material.episodes(frozen, fraction=share, seed=self.seed)
        if experiment.trainer == "reinforce":
            batches = len(episodes) / reinforce.PRESETS[given.config.preset].batch
        else:
            turns = sum(bool(step.exchange.actions) for each in episodes for step in each.steps)
            batches = turns / caspi.PRESETS[given.config.preset].batch
        return ceil(self.steps / ceil(batches))

    def _train(self, experiment: Experiment) -> Record:
        if experiment.trainer == "shipped":
            stages = read_checkpoint().config.provenance.get("stages", [])
            minutes, steps = (sum(stage[key] for stage in stages) for key in ("minutes", "steps"))
            fraction = max((stage["fraction"] for stage in stages), default=0)
            return Record(minutes=minutes, steps=steps, fraction=fraction)
        out, reward = self.work / experiment.name, None
        options = Options(
            data=self.data,
            out=out,
            start=self._path(experiment.after) if experiment.after else self.given,
            minutes=self.minutes,
            fraction=self.fraction * experiment.share,
            resume=(out / STATE).exists(),
            epochs=self._epochs(experiment),
            val_dialogues=20,
            seed=self.seed,
        )
        # The one validation comes at the end, so no run has more chances to be lucky.
        changes = {**experiment.changes, "validations": 1}
        match experiment.trainer:
            case "cloning":
                clone_the_clerks(options, self.material)
            case "reinforce":
                train_reinforce(options, changes, material=self.material)
            case "caspi":
                reward = train_caspi(options, changes, material=self.material)
        last = json.loads((out / LOG).read_text(encoding="utf-8").splitlines()[-1])
        return Record(
            minutes=round(last["seconds"] / 60, 1),
            steps=last["step"],
            fraction=options.fraction,
            machine=_machine(),
            reward=reward,
        )

    def _model(self, experiment: Experiment) -> Model:
        path = self._path(experiment.name)
        if experiment.trainer == "shipped":
            return load_model(path)
        return Workbench.load(read_checkpoint(path), self.material).model

    def _score(self, model: Model, rules: str) -> Scored:
        scores = evaluate(
            self._corpus,
            self.split,
            model=model,
            rules=load_rules(rules),
            limit=self.limit,
            progress=False,
            scorer=self._scorer,
        ).scores
        return Scored(
            measures={name: getattr(scores, name) for name in (*MEASURES, "unrequested_clerks")},
            intervals={name: list(ends) for name, ends in scores.intervals.items()},
            successes="".join(str(int(d.outcome.success)) for d in scores.per_dialogue),
        )

    @cached_property
    def _corpus(self) -> Corpus:
        return read_corpus(self.data, splits=[self.split])

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self._corpus)


def _machine() -> str:
    if torch.cuda.is_available():
        return torch.cuda.get_device_name()
    threads = torch.get_num_threads()
    return f"{threads} CPU thread{'s' * (threads > 1)} ({platform.machine()})"
