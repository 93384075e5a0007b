"""Tries every command's help, a chat turn and the service, with DORA's dependencies alone."""

import os
import tempfile
from contextlib import closing

from fastapi.testclient import TestClient
from typer.testing import CliRunner

from dora.assembly import load_engine, open_database
from dora.cli.main import COMMANDS, app
from dora.service.app import create_app
from dora.settings import load_settings

WISH = "a cheap italian place in the centre"


def dora(*arguments: str, typed: str | None = None) -> str:
    result = CliRunner().invoke(app, list(arguments), input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def main() -> None:
    for command in ((), *zip(COMMANDS)):
        assert "Usage" in dora(*command, "--help")
    assert "italian" in dora("chat", typed=f"{WISH}\n").lower()

    settings = load_settings()
    with closing(open_database(settings)) as database:
        engine = load_engine(settings, database=database)
        with TestClient(create_app(settings=settings, engine=engine, database=database)) as http:
            http.get("/openapi.json").raise_for_status()
            turn = http.post("/turn", json={"text": WISH}).raise_for_status()
            assert "italian" in turn.text.lower()
    print("The commands, a chat and the service work.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DORA_DATABASE_URL"] = f"sqlite:///{folder}/dora.db"
        main()
