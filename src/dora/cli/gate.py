"""`dora gate`: refuse a new checkpoint that may be worse than the old."""

import json
import math
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from dora.cli.evaluate import BatchSize, Previous, PreviousActions, Rules
from dora.cli.score import Data, Limit
from dora.errors import DoraError

app = typer.Typer(add_completion=False)

REFUSED = 3  # the exit status; 1 and 2 are mistakes in the command


class Measure(StrEnum):
    COMBINED = "combined"
    SUCCESS = "success"
    INFORM = "inform"
    BLEU = "bleu"
    JOINT_GOAL_ACCURACY = "joint_goal_accuracy"


@app.command()
def gate(
    old: Annotated[str, typer.Argument(help="The checkpoint in use, or `shipped`.")],
    new: Annotated[str, typer.Argument(help="The checkpoint that would replace it.")],
    data: Data = None,
    zeta: Annotated[float, typer.Option(min=0, help="The loss that is tolerated, in points.")] = 1,
    delta: Annotated[float, typer.Option(min=0.001, max=0.5, help="1 - the confidence.")] = 0.05,
    measure: Measure = Measure.COMBINED,
    rules: Rules = None,
    previous_actions: PreviousActions = Previous.CORPUS,
    limit: Limit = None,
    batch_size: BatchSize = 64,
    as_json: Annotated[bool, typer.Option("--json", help="Print the verdict as JSON.")] = False,
) -> None:
    """Exit 0 only if NEW is at most zeta worse than OLD on val, with confidence 1 - delta."""
    from dora.dialogue.rules import load_rules
    from dora.dialogue.schema import load_assistant
    from dora.evaluation.corpus.fetch import corpus_path
    from dora.evaluation.corpus.reader import read_corpus
    from dora.evaluation.gate import compare
    from dora.evaluation.job import evaluate
    from dora.model.loading import load_model
    from dora.settings import load_settings

    if not math.isfinite(zeta + delta):
        raise DoraError("--zeta and --delta must be finite; give numbers such as 1 and 0.05")
    settings = load_settings(rules=rules)
    rule_set = load_rules(settings.rules)
    voice = load_assistant(settings.assistant).voice
    paths = [None if name == "shipped" else Path(name) for name in (old, new)]
    models = [load_model(path, threads=settings.threads) for path in paths]
    corpus = read_corpus(corpus_path(data), splits=["val"])
    before, after = (
        evaluate(
            corpus,
            "val",
            model=model,
            rules=rule_set,
            previous_actions=previous_actions.value,
            voice=voice,
            limit=limit,
            batch_size=batch_size,
        ).scores
        for model in models
    )
    verdict = compare(before, after, measure=measure.value, zeta=zeta, delta=delta)
    print(
        json.dumps(asdict(verdict), indent=2)
        if as_json
        else f"{'Passed' if verdict.passed else 'Refused'}: {measure} goes from {verdict.old:.2f} "
        f"to {verdict.new:.2f} on {verdict.dialogues} val dialogues. With confidence "
        f"{1 - delta:g} the change is at least {verdict.lower_bound:+.2f}; -{zeta:g} is allowed."
    )
    if not verdict.passed:
        raise typer.Exit(REFUSED)
