"""`python -m scripts.results [RUN...]`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from dora.cli.score import Data, Limit, Split
from dora.errors import DoraError
from scripts.results.claims import FEWEST_STEPS
from scripts.results.page import render
from scripts.results.plan import MOST_SEEDS, select
from scripts.results.records import scope, seeded

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def results(
    runs: Annotated[
        list[str] | None,
        typer.Argument(help="all, or runs such as reinforce-base."),
    ] = None,
    data: Data = None,
    given: Annotated[Path | None, typer.Option("--from", help="The frozen tracker.")] = None,
    work: Annotated[Path, typer.Option(help="A folder for each run.")] = Path("runs/results"),
    page: Path = Path("docs/results.md"),
    steps: Annotated[int, typer.Option(min=1, help="The least of each run.")] = FEWEST_STEPS,
    minutes: Annotated[float | None, typer.Option(min=0.001, help="The most of each.")] = None,
    fraction: Annotated[float, typer.Option(min=0.0001, max=1, help="Of the dialogues.")] = 0.2,
    seeds: Annotated[int, typer.Option(min=1, max=MOST_SEEDS, help="Of each run.")] = 1,
    split: Split = Split.VAL,
    limit: Limit = None,
    cache: Annotated[Path | None, typer.Option(show_default="in --work")] = None,
    rescore: Annotated[bool, typer.Option("--rescore", help="Score these runs again.")] = False,
) -> None:
    """Finish the given runs, and write the page from all that have ever finished in --work."""
    if chosen := select(runs or ()):
        from dora.evaluation.corpus.fetch import corpus_path
        from dora.training.policy.workbench import Material
        from scripts.results.runner import Runner

        runner = Runner(
            data=corpus_path(data),
            work=work,
            given=given,
            material=Material(corpus_path(data), cache=cache or work / "cache"),
            minutes=minutes,
            steps=steps,
            fraction=fraction,
            split=split.value,
            limit=limit,
            rescore=rescore,
        )
        for seed in range(seeds):
            repeat = replace(runner, work=seeded(work, seed), seed=seed)
            for experiment in chosen:
                if not seed or experiment.trainer != "shipped":
                    repeat.run(experiment)
                    _write(page, render(work, scope(split.value, limit)))
    else:
        _write(page, render(work, scope(split.value, limit)))
    print(page)


def _write(page: Path, text: str) -> None:
    try:
        page.write_text(text, encoding="utf-8")
    except OSError as error:
        raise DoraError(f"cannot write {page}: {error.strerror}; change --page") from None


if __name__ == "__main__":
    try:
        app(prog_name="python -m scripts.results")
    except DoraError as error:
        sys.exit(f"error: {error}")
