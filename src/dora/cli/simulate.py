"""`dora simulate`: simulated users against the engine."""

import json
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from dora.errors import DoraError

app = typer.Typer(add_completion=False)


class Source(StrEnum):
    CONFIGURED = "configured"
    MULTIWOZ = "multiwoz"
    GENERATED = "generated"


@app.command()
def simulate(
    dialogues: Annotated[int, typer.Option(min=1, help="How many conversations.")] = 200,
    seed: Annotated[int, typer.Option(help="Fixes the goals, the words and the town.")] = 0,
    catalogue: Annotated[Source, typer.Option(help="Whose venues.")] = Source.CONFIGURED,
    town_size: Annotated[
        int, typer.Option(min=12, max=200_000, help="Venues in a generated town.")
    ] = 120,
    data: Annotated[
        Path | None, typer.Option(help="MultiWOZ, for its val users' sentences and its tables.")
    ] = None,
    visits: Annotated[
        float,
        typer.Option(
            min=0, max=1, help="The share who only ask, give a name, regret or come back."
        ),
    ] = 0.2,
    show: Annotated[int, typer.Option(min=0, help="Failed conversations to print.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    model: Annotated[Path | None, typer.Option(help="Overrides DORA_MODEL.")] = None,
    rules: Annotated[str | None, typer.Option(help="Overrides DORA_RULES.")] = None,
    database_url: Annotated[str | None, typer.Option(help="Overrides DORA_DATABASE_URL.")] = None,
) -> None:
    """Have simulated users pursue goals, on a scratch copy of a catalogue."""
    if catalogue is Source.MULTIWOZ and data is None:
        raise DoraError("--catalogue multiwoz needs the corpus; give its zip or folder as --data")

    from tqdm import tqdm

    from dora.assembly import open_database
    from dora.db.multiwoz import read_tables
    from dora.evaluation.corpus.reader import read_corpus
    from dora.evaluation.simulation import run, scratch
    from dora.evaluation.simulation.borrowed import Borrowed
    from dora.evaluation.simulation.goals import NOW
    from dora.evaluation.simulation.town import generate_town
    from dora.settings import load_settings

    settings = load_settings(model=model, rules=rules, database_url=database_url)
    borrowed = Borrowed(read_corpus(data, splits=("val",)).splits["val"]) if data else None
    make_engine = scratch.engine_maker(settings)
    with closing(open_database(settings, "sqlite://")) as database:
        if catalogue is Source.GENERATED:
            database.load(generate_town(seed, town_size))
        elif catalogue is Source.MULTIWOZ and data:
            database.load(read_tables(data))
        else:
            scratch.copy_configured(settings, database)
        if not database.catalogue.sizes():
            raise DoraError("the catalogue is empty; fill it with `dora db import`")
        ended = run.simulate(
            make_engine(database, NOW),
            dialogues=dialogues,
            seed=seed,
            borrowed=borrowed,
            visits=visits,
            faq=database.faq.entries(),
        )
        watched = tqdm(ended, "Simulating", dialogues, disable=None)  # only on a terminal
        outcomes = sorted(watched, key=lambda outcome: outcome.number)
    for outcome in [outcome for outcome in outcomes if outcome.faults][:show]:
        typer.echo(f"{outcome}\n", err=as_json)
    summary = {"catalogue": catalogue.value, "seed": seed, **run.summarise(outcomes)}
    typer.echo(json.dumps(summary, indent=2) if as_json else _table(summary))


def _table(summary: dict[str, Any]) -> str:
    lines = []
    for name, value in summary.items():
        if isinstance(value, dict):
            lines += [name.replace("_", " ")] * bool(value)
            lines += [f"  {count:>6}  {key}" for key, count in value.items()]
        else:
            lines.append(f"{name.replace('_', ' '):<24}{value}")
    return "\n".join(lines)
