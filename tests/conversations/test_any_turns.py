"""Turns that were written for other moments and other businesses, in any order."""

import random
from pathlib import Path

import pytest
from typer.testing import CliRunner

import dora
from dora.cli.db import app
from dora.training.data.generated import staged, written_turns

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("name", ["town", "salon", "cabins", "restaurant"])
def test_every_turn_gets_a_reply_and_leaves_a_state_that_can_be_stored(name, tmp_path, monkeypatch):
    monkeypatch.setenv("DORA_DATABASE_URL", f"sqlite:///{tmp_path}/dora.db")
    monkeypatch.setenv("DORA_NOW", "2027-01-06T09:00")
    if name != "town":
        monkeypatch.setenv("DORA_ASSISTANT", str(EXAMPLES / name / "assistant.yaml"))
        sheets = [str(EXAMPLES / name / f"{sheet}.csv") for sheet in (name, "faq")]
        assert CliRunner().invoke(app, ["import", *sheets]).exit_code == 0
    engine, rng = dora.load_engine(), random.Random(name)
    states = [dora.State() for _ in range(30)]
    for _ in range(8):
        texts = (staged(rng.choice(written_turns()), rng).context.text for _ in states)
        states, replies = zip(*engine.step([*map(dora.Turn, states, texts)]), strict=True)
        assert all(reply.text for reply in replies)
        assert [dora.State.decode(state.encode()) for state in states] == list(states)
