"""`dora init`: write an assistant file that fits the operator's spreadsheets."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from dora.errors import DoraError

app = typer.Typer(add_completion=False)


@app.command()
def init(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Your spreadsheets, as `dora db import` takes them.")
    ] = None,
    out: Annotated[Path, typer.Option(help="The folder for assistant.yaml.")] = Path(),
) -> None:
    """Write a commented assistant.yaml, with the fields that your spreadsheets suggest."""
    from dora.db.drafting.guessing import guess_all
    from dora.db.drafting.writing import assistant_text
    from dora.db.importing.files import read_sheets
    from dora.dialogue.schema import Way

    paths = paths or []
    guesses = guess_all(sheet for path in paths for sheet in read_sheets(path))
    target = out / "assistant.yaml"
    _write(target, assistant_text(guesses))

    typer.echo(f"Wrote {target}.")
    for each in guesses:
        domain = each.layout.domain
        booked = f"booked by {domain.way}" if domain.way else "searched, and not booked"
        added = ", ".join(f"{field.name} ({field.kind})" for field in each.added)
        typer.echo(f"  {domain.name}: {booked}" + (f"; fields {added}" if added else ""))
        if domain.rules.holds:
            typer.echo(f"    It holds `{domain.rules.holds}`: each takes one booking at a time.")
        elif domain.way is Way.APPOINTMENT:
            typer.echo("    No column says who does the work: see the note on `holds` in the file.")
    files = shlex.join(map(str, paths)) or "YOUR-FILE.csv"
    typer.echo(
        "\nRead it through, and then:\n"
        f"  export DORA_ASSISTANT={shlex.quote(str(target.resolve()))}\n"
        f"  dora db import {files}\n"
        "  dora chat     # to try it here\n"
        "  dora serve    # to serve it at http://localhost:8000"
    )


def _write(target: Path, text: str) -> None:
    if target.exists():
        raise DoraError(f"{target} exists already; move it, or give another --out")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8")
    except OSError as error:
        raise DoraError(f"cannot write {target}: {error.strerror}; give another --out") from None
