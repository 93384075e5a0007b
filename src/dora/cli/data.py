"""`dora data`: the MultiWOZ corpus."""

from typing import Annotated

import typer

app = typer.Typer(add_completion=False, no_args_is_help=True)


@app.callback()
def data() -> None:
    """Get the MultiWOZ corpus, for training and evaluation."""


@app.command()
def fetch(
    url: Annotated[str | None, typer.Option(help="A mirror of the official zip.")] = None,
    blob_id: Annotated[
        str | None,
        typer.Option(help="The `git hash-object` of a zip that is not the official one."),
    ] = None,
) -> None:
    """Download MultiWOZ 2.1 into the user's cache, check it, and print its path."""
    from dora.evaluation.corpus import fetch as source

    print(source.fetch(url=url or source.URL, blob_id=(blob_id or source.BLOB_ID).lower()))
