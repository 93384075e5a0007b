"""`dora corpora`."""

import sys
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from dora.errors import DoraError

app = typer.Typer(add_completion=False)


class Split(StrEnum):
    VAL = "val"
    TEST = "test"


@app.command()
def corpora(
    split: Split = Split.VAL,
    corpora: Annotated[
        Path | None, typer.Option(help="Their folder.", show_default="the fetched copies")
    ] = None,
    model: Annotated[
        Path | None, typer.Option(help="A checkpoint.", show_default="shipped")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Turns of each corpus.")] = None,
    misses: Annotated[bool, typer.Option("--misses", help="Also list each wrong turn.")] = False,
) -> None:
    """Score the engine on public corpora of other people's words."""
    from dora.evaluation.public import readers
    from dora.evaluation.public.fetch import corpora_folder
    from dora.evaluation.public.measures import MEASURES
    from dora.evaluation.public.spans import span_f1
    from dora.model.loading import load_model

    folder = corpora_folder(corpora)
    present = readers.present(folder)
    if not present:
        raise DoraError(
            f"{folder} has none of the corpora; run `dora data fetch`, or give --corpora"
        )
    if lacking := [name for name in MEASURES if name not in present]:
        print(f"Left out {', '.join(lacking)}; run `dora data fetch`.", file=sys.stderr)
    loaded = load_model(model)
    for name in (name for name in MEASURES if name in present):
        verdicts = sorted(MEASURES[name](folder, split, loaded, limit), key=lambda v: v.measure)
        for measure, group in groupby(verdicts, key=lambda verdict: verdict.measure):
            judged = list(group)
            wrong = [verdict for verdict in judged if not verdict.right]
            share = 100 * (1 - len(wrong) / len(judged))
            print(f"{name:<13}{measure:<56}{share:5.1f}% of {len(judged)}")
            for verdict in wrong if misses else ():
                print(f"    {verdict.text!r} -> {verdict.reply.text!r}")
    turns = readers.restaurant8k(folder, split)[:limit] if "restaurant8k" in present else []
    for kind, score in span_f1(turns, loaded).items():
        print(f"{'restaurant8k':<13}{f'Span F1, {kind}':<56}{score:5.3f}")
