"""The `dora` command: finds the subcommand, and turns a user's mistake into one line."""

import importlib
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from dora.errors import DoraError

COMMANDS = (
    "init", "serve", "chat", "db", "test", "simulate", "data", "train", "export", "gate", "prefer",
    "evaluate", "corpora", "score", "bench",
)  # fmt: skip


class _Commands(TyperGroup):
    """Each command is the `app` of the module with its name."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        command = typer.main.get_command(importlib.import_module(f"dora.cli.{cmd_name}").app)
        command.name = cmd_name
        return command


app = typer.Typer(
    cls=_Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
)


@app.callback()
def _dora() -> None:
    """DORA, a booking assistant for restaurants, hotels, attractions, trains and taxis."""


def main() -> None:
    try:
        app(prog_name="dora")
    except DoraError as error:
        sys.exit(f"error: {error}")
