"""`dora evaluate`: replay a MultiWOZ split through the engine, and score it."""

import hashlib
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from dora.cli.score import Data, Limit, Split

app = typer.Typer(add_completion=False)


class Previous(StrEnum):
    CORPUS = "corpus"
    OWN = "own"


class Backend(StrEnum):
    AUTO = "auto"
    ONNX = "onnx"
    TORCH = "torch"


Rules = Annotated[
    str | None, typer.Option(help="default, paper, none or a rule file.", show_default="DORA_RULES")
]
PreviousActions = Annotated[
    Previous, typer.Option(help="Whose last actions and named venue the tracker reads.")
]
BatchSize = Annotated[int, typer.Option(min=1, max=4096, help="Turns in one pass of the engine.")]


@app.command()
def evaluate(
    out: Annotated[Path, typer.Option(help="For predictions.json, scores.json and report.html.")],
    data: Data = None,
    split: Split = Split.TEST,
    model: Annotated[
        Path | None, typer.Option(help="A checkpoint.", show_default="DORA_MODEL, or the shipped")
    ] = None,
    rules: Rules = None,
    previous_actions: PreviousActions = Previous.CORPUS,
    oracle_state: Annotated[
        bool, typer.Option("--oracle-state", help="Use gold belief states: context to response.")
    ] = False,
    limit: Limit = None,
    batch_size: BatchSize = 64,
    backend: Backend = Backend.AUTO,
) -> None:
    """Replay a MultiWOZ split through the engine; write predictions, scores and a report."""
    from dora.dialogue.rules import load_rules
    from dora.dialogue.schema import load_assistant
    from dora.evaluation import job
    from dora.evaluation.corpus.fetch import corpus_path
    from dora.evaluation.corpus.reader import read_corpus
    from dora.evaluation.output import prepare_folder, write_evaluation
    from dora.evaluation.scores.summary import summarise
    from dora.model.loading import load_model
    from dora.settings import load_settings

    settings = load_settings(model=model, rules=rules)
    rule_set, rules_name = load_rules(settings.rules), _identify(settings.rules)
    voice = load_assistant(settings.assistant).voice
    corpus = read_corpus(corpus_path(data), splits=[split.value])
    network = load_model(settings.model, backend=backend.value, threads=settings.threads)
    prepare_folder(out)
    evaluation = job.evaluate(
        corpus,
        split.value,
        model=network,
        rules=rule_set,
        previous_actions=previous_actions.value,
        oracle_state=oracle_state,
        voice=voice,
        limit=limit,
        batch_size=batch_size,
    )
    write_evaluation(evaluation, out, checkpoint_sha256=network.sha256, rules=rules_name)
    for warning in evaluation.scores.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print(summarise(evaluation.scores))
    print(f"The report is {out / 'report.html'}", file=sys.stderr)


def _identify(rules: str) -> str:
    """A rule file may change, so its hash is recorded with its name."""
    file = Path(rules)
    if not file.is_file():
        return rules
    return f"{file.name} (sha256 {hashlib.sha256(file.read_bytes()).hexdigest()})"
