"""`dora data`: MultiWOZ and the other public corpora."""

import sys
from typing import Annotated

import typer

from dora.errors import DoraError

app = typer.Typer(add_completion=False, no_args_is_help=True)


@app.callback()
def data() -> None:
    """Get the public corpora, for training and evaluation."""


@app.command()
def fetch(
    url: Annotated[
        str | None,
        typer.Option(help="A mirror of MultiWOZ's zip. The other corpora then need --host."),
    ] = None,
    blob_id: Annotated[
        str | None,
        typer.Option(help="The `git hash-object` of a zip that is not the official one."),
    ] = None,
    host: Annotated[
        str | None, typer.Option(help="A mirror of GitHub, for the other corpora.")
    ] = None,
) -> None:
    """Download MultiWOZ 2.1 and four other corpora into the user's cache. Print MultiWOZ's path."""
    from dora.evaluation.corpus import fetch as source
    from dora.evaluation.public.fetch import HOST, SOURCES, fetch_corpus

    print(source.fetch(url=url or source.URL, blob_id=(blob_id or source.BLOB_ID).lower()))
    for name in SOURCES if host or not url else ():
        try:
            fetch_corpus(name, host=host or HOST)
        except DoraError as error:  # everything runs without them, and says what it lacks
            print(f"Left out {name}: {error}", file=sys.stderr)
