"""`dora bench`: latency, throughput and memory beside the baselines."""

import json
import signal
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def bench(
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    rounds: Annotated[
        int, typer.Option(min=1, max=1000, help="Each has about 30 turns, and one a baseline.")
    ] = 15,
    baselines: Annotated[bool, typer.Option(help="They take most of the time.")] = True,
    page: Annotated[
        Path | None,
        typer.Option(help="A Markdown file to hold the figures, with a plot beside it."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Fixes what the users say.")] = 0,
    model: Annotated[Path | None, typer.Option(help="Overrides DORA_MODEL.")] = None,
    rules: Annotated[str | None, typer.Option(help="Overrides DORA_RULES.")] = None,
    redis_url: Annotated[str | None, typer.Option(help="Overrides DORA_REDIS_URL.")] = None,
    threads: Annotated[int | None, typer.Option(help="Overrides DORA_THREADS.")] = None,
) -> None:
    """Measure latency, throughput and memory, on a scratch copy of the sample town."""
    from dora.evaluation.bench.page import check_page, table, write_page
    from dora.evaluation.bench.run import measure
    from dora.settings import load_settings

    settings = load_settings(model=model, rules=rules, redis_url=redis_url, threads=threads)
    if page:
        check_page(page)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the service is ended too
    figures = measure(settings, rounds=rounds, seed=seed, baselines=baselines)
    for hint in figures.hints:
        typer.echo(hint, err=True)
    fields = asdict(figures) | {"ratios": figures.ratios}
    typer.echo(json.dumps(fields, indent=2) if as_json else table(figures))
    if page:
        write_page(page, figures)
