"""`dora train`: supervised learning, and the two ways to optimise the policy."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from dora.model.extras import require_train
from dora.cli.score import Data

app = typer.Typer(add_completion=False, no_args_is_help=True)


class Preset(StrEnum):
    COMPACT = "compact"
    PAPER = "paper"


Out = Annotated[Path, typer.Option(help="The folder that ends as the best checkpoint.")]
PresetName = Annotated[Preset | None, typer.Option(show_default="that of --from, or compact")]
From = Annotated[
    Path | None, typer.Option("--from", help="A checkpoint to go on from, or `shipped`.")
]
Minutes = Annotated[
    float | None, typer.Option(min=0.001, help="Of training. Reading and validating come on top.")
]
Fraction = Annotated[float, typer.Option(min=0.0001, max=1, help="Of the training dialogues.")]
Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1)]
Resume = Annotated[bool, typer.Option("--resume", help="Go on with the run that --out holds.")]
Epochs = Annotated[int | None, typer.Option(min=1, help="At most.", show_default="the preset's")]
ValDialogues = Annotated[
    int | None, typer.Option(min=1, help="Validate on the first so many.", show_default="all")
]


@app.callback()
def _train() -> None:
    """Train a model on MultiWOZ."""


@app.command()
def supervised(
    out: Out,
    data: Data = None,
    preset: PresetName = None,
    start: From = None,
    minutes: Minutes = None,
    fraction: Fraction = 1.0,
    seed: Seed = 0,
    resume: Resume = False,
    epochs: Epochs = None,
    val_dialogues: ValDialogues = None,
    encoder: Annotated[
        str | None,
        typer.Option(help="A BERT-like model's hub name or folder.", show_default="the preset's"),
    ] = None,
) -> None:
    """Learn to track, decide and respond as the corpus's clerks did."""
    require_train("dora train")
    from dora.evaluation.corpus.fetch import corpus_path
    from dora.training.options import Options
    from dora.training.supervised import train_supervised

    train_supervised(
        Options(
            data=corpus_path(data),
            out=out,
            preset=preset.value if preset else None,
            start=start,
            minutes=minutes,
            fraction=fraction,
            seed=seed,
            resume=resume,
            encoder=encoder,
            epochs=epochs,
            val_dialogues=val_dialogues,
        )
    )
    print(out)
