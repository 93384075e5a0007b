"""Scores a network on val, through the engine that serves."""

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
