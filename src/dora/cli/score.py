"""`dora score`: the standard MultiWOZ scores of any system's predictions."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


class Split(StrEnum):
    TRAIN = "train"
    VAL = "val"
    TEST = "test"


Data = Annotated[
    Path | None, typer.Option(help="The MultiWOZ zip or folder.", show_default="the fetched copy")
]
Limit = Annotated[int | None, typer.Option(min=1, help="Take only the split's first N dialogues.")]


@app.command()
def score(
    predictions: Annotated[Path, typer.Argument(help="In the standard format: .json or .json.gz.")],
    data: Data = None,
    split: Split = Split.TEST,
    allow_missing: Annotated[
        bool,
        typer.Option(
            "--allow-missing", help="Report missing dialogues, turns or states and go on."
        ),
    ] = False,
    limit: Limit = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure as JSON.")] = False,
) -> None:
    """Score any system's MultiWOZ predictions, offline."""
    from dora.evaluation.corpus.fetch import corpus_path
    from dora.evaluation.corpus.reader import read_corpus
    from dora.evaluation.scores.predictions import read_predictions
    from dora.evaluation.scores.scorer import Scorer
    from dora.evaluation.scores.summary import summarise

    predicted = read_predictions(predictions)
    corpus = read_corpus(corpus_path(data), splits=[split.value])
    scores = Scorer(corpus).score(predicted, split.value, allow_missing=allow_missing, limit=limit)
    for warning in scores.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if as_json:
        source = {"setting": {"split": split.value, "limit": limit}, "corpus_sha256": corpus.sha256}
        print(json.dumps(scores.as_json() | source, indent=2))
    else:
        print(summarise(scores))
