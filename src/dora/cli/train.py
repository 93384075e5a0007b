"""`dora train`: supervised learning, and the two ways to optimise the policy."""

import math
import sys
from collections.abc import Mapping
from dataclasses import fields
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from dora.cli.score import Data
from dora.errors import DoraError
from dora.model.extras import require_train
from dora.training.options import Options
from dora.training.reinforce.action_rates import ActionRate

app = typer.Typer(add_completion=False, no_args_is_help=True)


class Preset(StrEnum):
    COMPACT = "compact"
    PAPER = "paper"


class Phi(StrEnum):
    IDENTITY = "identity"
    EXP = "exp"


def _setting(text: str, **bounds: Any) -> Any:
    """An option that replaces one of the preset's settings."""
    return typer.Option(help=text, show_default="the preset's", **bounds)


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
    int | None,
    typer.Option(min=1, help="Validate on the first so many.", show_default="all, or 10 a minute"),
]
Start = Annotated[
    Path | None, typer.Option("--from", help="A supervised checkpoint.", show_default="shipped")
]
Cache = Annotated[
    Path | None, typer.Option(help="A folder that keeps the tracker's output for later runs.")
]
Rules = Annotated[str, typer.Option(help="In roll-outs and validation: a set's name or a file.")]
LearningRate = Annotated[float | None, _setting("The policy's.", min=0)]
Validations = Annotated[int | None, _setting("How many, evenly spaced.", min=1)]


@app.callback()
def _train() -> None:
    """Train a model on MultiWOZ and the other public corpora."""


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
    corpora: Annotated[
        Path | None,
        typer.Option(help="The folder of the other corpora.", show_default="the fetched copies"),
    ] = None,
    keep_policy: Annotated[
        bool,
        typer.Option("--keep-policy", help="Teach the tracker, and keep the policy of --from."),
    ] = False,
    teach: Annotated[
        Path | None,
        typer.Option(help="A file of written turns to dwell on, at lower learning rates."),
    ] = None,
    validations: Validations = None,
) -> None:
    """Learn to track, decide and respond as the corpus's clerks did."""
    flags = dict(locals())
    from dora.evaluation.public.fetch import corpora_folder

    options = _options(flags | {"corpora": corpora_folder(corpora)})
    from dora.training.supervised import train_supervised

    train_supervised(options)
    print(out)


@app.command()
def reinforce(
    out: Out,
    data: Data = None,
    preset: PresetName = None,
    start: Start = None,
    minutes: Minutes = None,
    fraction: Fraction = 1.0,
    seed: Seed = 0,
    resume: Resume = False,
    epochs: Epochs = None,
    val_dialogues: ValDialogues = None,
    validations: Validations = None,
    cache: Cache = None,
    learning_rate: LearningRate = None,
    rules: Rules = "none",
    action_rate: Annotated[ActionRate | None, _setting("The reward for each turn.")] = None,
    beta: Annotated[float | None, _setting("The action rate's weight.", min=0, max=1)] = None,
    gamma: Annotated[float | None, _setting("The discount within a turn.", min=0, max=1)] = None,
    samples: Annotated[int | None, _setting("Roll-outs of a dialogue at once.", min=1)] = None,
    kl: Annotated[float | None, _setting("The cost of leaving the first policy.", min=0)] = None,
    unrequested: Annotated[float | None, _setting("The cost of such an item.", min=0)] = None,
) -> None:
    """Optimise the policy for Success and the action rate, as DORA's section 3.4 does."""
    flags = dict(locals())
    options = _options(flags)
    from dora.training.policy.workbench import Material
    from dora.training.reinforce.settings import Settings
    from dora.training.reinforce.trainer import train_reinforce

    train_reinforce(options, _given(flags, Settings), material=Material(options.data, cache=cache))
    print(out)


@app.command()
def caspi(
    out: Out,
    data: Data = None,
    preset: PresetName = None,
    start: Start = None,
    minutes: Minutes = None,
    fraction: Fraction = 1.0,
    seed: Seed = 0,
    resume: Resume = False,
    epochs: Epochs = None,
    val_dialogues: ValDialogues = None,
    validations: Validations = None,
    cache: Cache = None,
    learning_rate: LearningRate = None,
    rules: Rules = "none",
    folds: Annotated[int | None, _setting("K, the number of baselines.", min=2)] = None,
    fold_epochs: Annotated[int | None, _setting("Each ends in roll-outs.", min=1)] = None,
    keep_generator: Annotated[
        bool, typer.Option("--keep-generator", help="Folds retrain only the policy: faster.")
    ] = False,
    soft: Annotated[
        bool, typer.Option("--soft/--hard", help="Whether M gives credit for each domain.")
    ] = True,
    phi: Annotated[Phi | None, _setting("In the preference between two roll-outs.")] = None,
    gamma: Annotated[float | None, _setting("The discount over turns.", min=0, max=1)] = None,
    eta: Annotated[float | None, _setting("The bound on the KL divergence.", min=0)] = None,
    preferences: Annotated[Path | None, typer.Option(help="Choices from `dora prefer`.")] = None,
) -> None:
    """Learn a reward for each turn from pairs of roll-outs, and improve the policy with it."""
    flags = dict(locals())
    options = _options(flags)
    from dora.training.caspi.settings import Settings
    from dora.training.caspi.trainer import train_caspi
    from dora.training.policy.workbench import Material

    material = Material(options.data, cache=cache)
    reward = train_caspi(
        options, _given(flags, Settings), preferences=preferences, material=material
    )
    if reward["held_out_pairs"]:
        order = f"{reward['accuracy']}% of {reward['held_out_pairs']} held-out pairs"
        print(f"The reward puts {order} in the right order.", file=sys.stderr)
    if count := reward.get("pairs_without_clerks"):
        order = f"{reward['accuracy_without_clerks']}% of the {count}"
        print(f"It orders {order} that have no clerk, which are harder.", file=sys.stderr)
    print(out)


def _options(flags: Mapping[str, Any]) -> Options:
    from dora.evaluation.corpus.fetch import corpus_path

    require_train("dora train")
    for name, value in flags.items():
        if isinstance(value, float) and not math.isfinite(value):
            raise DoraError(f"--{name.replace('_', '-')} is {value}; give a finite number")
    return Options(**_given({**flags, "data": corpus_path(flags["data"])}, Options))


def _given(flags: Mapping[str, Any], settings: type) -> dict[str, Any]:
    """The flags that were given, and that are named as fields of the dataclass."""
    given = {f.name: flags[f.name] for f in fields(settings) if flags.get(f.name) is not None}
    return {name: v.value if isinstance(v, Preset) else v for name, v in given.items()}
