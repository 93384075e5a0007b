"""Scores a network on val, through the engine that serves."""

import math
from collections.abc import Mapping

from tokenizers import Tokenizer
from torch import nn

from dora.dialogue.model import Model
from dora.dialogue.rules import load_rules
from dora.evaluation import job
from dora.evaluation.corpus.dialogues import Corpus
from dora.evaluation.scores.scorer import Scorer
from dora.model.config import Config
from dora.model.loading import model_of

HEADLINE = ("joint_goal_accuracy", "inform", "success", "bleu", "combined", "dialogues")
GUARDS = ("unrequested", "unrequested_clerks")
# Half the 95% interval of a score on val, times the root of its dialogues.
COMBINED_SPREAD = 45.0
JOINT_SPREAD = 70.0


def noise(val: Mapping[str, float], spread: float) -> float:
    """The fall in a score that chance alone could explain, on that many dialogues."""
    return spread / math.sqrt(val["dialogues"])


class Validator:
    def __init__(self, corpus: Corpus, *, limit: int | None, rules: str = "default") -> None:
        self._corpus = corpus
        self._limit = limit
        self._rules = rules
        self._scorer = Scorer(corpus)

    def score(self, network: nn.Module, config: Config, tokenizer: Tokenizer) -> dict[str, float]:
        training = network.training
        figures = self.score_model(model_of(network.eval(), config, tokenizer))
        network.train(training)
        return figures

    def score_model(self, model: Model) -> dict[str, float]:
        scores = job.evaluate(
            self._corpus,
            "val",
            model=model,
            rules=load_rules(self._rules),
            limit=self._limit,
            progress=False,
            scorer=self._scorer,
        ).scores
        return {name: getattr(scores, name) for name in HEADLINE + GUARDS}
