"""Scores a predictions file against a copy of the corpus."""

from pathlib import Path
from typing import Any

from dora.evaluation.corpus.fetch import corpus_path
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.scores.predictions import read_predictions
from dora.evaluation.scores.scorer import Scorer


def score_predictions(
    predictions: Path | str,
    *,
    data: Path | str | None = None,
    split: str = "test",
    allow_missing: bool = False,
) -> dict[str, Any]:
    """The figures of `dora score --json`. Without `data` it reads the fetched corpus."""
    predicted = read_predictions(Path(predictions))
    corpus = read_corpus(corpus_path(Path(data) if data else None), splits=[split])
    return Scorer(corpus).score(predicted, split, allow_missing=allow_missing).as_json()
