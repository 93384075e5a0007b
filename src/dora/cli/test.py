"""`dora test`: conversation tests written in YAML."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def test(
    files: Annotated[list[Path], typer.Argument(help="YAML files of conversations.")],
    model: Annotated[Path | None, typer.Option(help="Overrides DORA_MODEL.")] = None,
    rules: Annotated[str | None, typer.Option(help="Overrides DORA_RULES.")] = None,
    database_url: Annotated[str | None, typer.Option(help="Overrides DORA_DATABASE_URL.")] = None,
) -> None:
    """Run conversations against what they expect, on a scratch database."""
    from dora.evaluation.conversations import opened, run_file
    from dora.evaluation.simulation.scratch import engine_maker
    from dora.settings import load_settings

    settings = load_settings(model=model, rules=rules, database_url=database_url)
    for path in files:  # a mistake in the last file should not wait for the model and the rest
        with opened(path, settings):
            pass
    make_engine = engine_maker(settings)
    passed = failed = 0
    for path in files:
        for result in run_file(path, settings=settings, make_engine=make_engine):
            typer.echo(f"{'FAIL' if result.failure else 'ok  '}  {path}: {result.name}")
            if result.failure:
                typer.echo(f"{result.failure}\n")
            passed, failed = passed + (not result.failure), failed + bool(result.failure)
    typer.echo(f"{passed} passed, {failed} failed")
    if failed:
        raise typer.Exit(1)
