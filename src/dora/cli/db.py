"""`dora db`: load venues, and list bookings."""

import datetime as dt
import io
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dora.errors import DoraError

if TYPE_CHECKING:
    from dora.db.database import Database

app = typer.Typer(
    add_completion=False, no_args_is_help=True, help="Load venues, and list bookings."
)

_DatabaseUrl = Annotated[
    str | None, typer.Option(help="sqlite:///… or postgresql://…; by default, DORA_DATABASE_URL.")
]


@app.command("import")
def import_venues(
    paths: Annotated[
        list[Path], typer.Argument(help="CSV, XLSX or JSON files, or a MultiWOZ zip or folder.")
    ],
    domain: Annotated[
        str | None,
        typer.Option(help="What the files list, if their names and headers do not say."),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Retire the domain's venues that the files lack.")
    ] = False,
    database_url: _DatabaseUrl = None,
) -> None:
    """Add or update venues, all or nothing. The first import removes the sample town."""
    from dora.db.importing.files import read_sheets
    from dora.db.importing.headers import domain_from_name
    from dora.db.importing.rows import clean
    from dora.dialogue.schema import DOMAINS

    named = domain_from_name(domain) if domain else None
    if domain and not named:
        raise DoraError(f"{domain!r} is not a domain; use one of {', '.join(DOMAINS)}")
    notes: list[str] = []
    tables = clean((s for path in paths for s in read_sheets(path, domain=named)), notes=notes)
    if not tables:
        raise DoraError(
            f"{', '.join(map(str, paths))}: found no {named or 'venue'} table; "
            "it needs a header row that names the columns, and rows under it"
        )
    with closing(_open(database_url)) as database:
        changes = database.store_tables(tables, replace=replace)
    for note in notes:
        typer.echo(note, err=True)
    for name, made in changes.items():
        typer.echo(
            f"{name}: {made.added:,} added, {made.updated:,} updated, "
            f"{made.unchanged:,} unchanged, {made.retired:,} retired"
        )


@app.command()
def bookings(
    since: Annotated[
        dt.datetime | None, typer.Option(help="Only those made or changed since this UTC time.")
    ] = None,
    database_url: _DatabaseUrl = None,
) -> None:
    """Write the bookings as CSV."""
    from dora.db.export import write_bookings

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # the locale's may lack a customer's letters
    with closing(_open(database_url)) as database:
        write_bookings(database.staff, sys.stdout, since=since)


def _open(url: str | None) -> "Database":
    from dora.db.database import Database
    from dora.settings import load_settings

    return Database(load_settings(database_url=url).database_url)
