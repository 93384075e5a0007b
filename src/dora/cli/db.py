"""`dora db`: load venues and FAQs, list bookings, and erase customers' details."""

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
    from dora.dialogue.faq import Encoder
    from dora.dialogue.schema import Assistant, Schema

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    help="Load venues and FAQs, list bookings, and erase customers' details.",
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
    keep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="COLUMN", help="Also keep this unknown column, or `all`. It may be repeated."
        ),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Retire the domain's venues that the files lack.")
    ] = False,
    database_url: _DatabaseUrl = None,
) -> None:
    """Add or update venues and FAQs, all or nothing. The first import removes the sample town."""
    from dora.db.importing.files import read_sheets
    from dora.model.linker import load_encoder

    assistant = _assistant()
    named = _domain_named(domain, assistant.schema) if domain else None
    sheets = [s for path in paths for s in read_sheets(path, assistant.schema, domain=named)]
    with closing(_open(database_url, assistant, load_encoder())) as database:
        report = database.import_sheets(sheets, keep=keep or (), replace=replace)
    if not report.changes:
        raise DoraError(
            f"{', '.join(map(str, paths))}: found no {named or 'venue'} table; "
            "it needs a header row that names the columns, and rows under it"
        )
    for note in report.notes:
        typer.echo(note, err=True)
    for name, made in report.changes.items():
        typer.echo(
            f"{name}: {made.added:,} added, {made.updated:,} updated, "
            f"{made.unchanged:,} unchanged, {made.retired:,} retired"
        )
        for field in report.kept[name]:
            typer.echo(f"  kept {field.name} as {field.kind}")
    if any(report.kept.values()):
        typer.echo("To correct a kind, declare its field in the assistant file.")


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
    with closing(_open(database_url, _assistant())) as database:
        write_bookings(database.staff, sys.stdout, since=since)


@app.command()
def forget(
    phone: Annotated[str | None, typer.Option(help="The customer with this number.")] = None,
    email: Annotated[str | None, typer.Option(help="The customer with this address.")] = None,
    before: Annotated[
        dt.datetime | None,
        typer.Option(formats=["%Y-%m-%d"], help="Only what is from before this date."),
    ] = None,
    database_url: _DatabaseUrl = None,
) -> None:
    """Erase customers' details, notes and transcripts. The bookings stay."""
    with closing(_open(database_url, _assistant())) as database:
        gone = database.staff.forget(
            phone=phone, email=email, before=before.date() if before else None
        )
    typer.echo(
        f"erased from bookings: {gone.bookings:,}, requests for a person: {gone.handoffs:,}, "
        f"turns of transcripts: {gone.turns:,}"
    )


def _domain_named(typed: str, schema: "Schema") -> str:
    from dora.db.importing.headers import FAQ, domain_from_name

    if named := schema.get(typed) or domain_from_name(typed, schema):
        return named.name
    raise DoraError(f"{typed!r} is not a domain; use one of {', '.join((*schema, FAQ.name))}")


def _assistant() -> "Assistant":
    from dora.dialogue.schema import load_assistant
    from dora.settings import load_settings

    return load_assistant(load_settings().assistant)


def _open(url: str | None, assistant: "Assistant", encoder: "Encoder | None" = None) -> "Database":
    from dora.db.database import Database
    from dora.settings import load_settings

    settings = load_settings(database_url=url)
    return Database(settings.database_url, assistant=assistant, encoder=encoder, zone=settings.zone)
