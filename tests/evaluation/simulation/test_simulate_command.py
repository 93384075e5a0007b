import json

import pytest
from typer.testing import CliRunner

from dora.cli.simulate import app
from dora.errors import DoraError
from dora.evaluation.simulation import scratch
from tests.evaluation.simulation.clerk import Clerk, answer
from tests.evaluation.tiny_corpus import write_tiny_corpus


class Mute(Clerk):
    def step(self, turns):
        return [(turn.state, answer("Pardon?")) for turn in turns]


def simulate(*options):
    arguments = ["--database-url", "sqlite://", "--dialogues", "6", *options]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_failed_conversations_are_printed_up_to_a_limit(monkeypatch):
    monkeypatch.setattr(scratch, "engine_maker", lambda settings: lambda db, now: Mute(db))
    printed = simulate("--show", "2").stdout
    assert printed.count("Dialogue ") == 2
    assert "dora   Pardon?" in printed


def test_json_keeps_standard_output_for_the_figures(monkeypatch, tmp_path):
    monkeypatch.setattr(scratch, "engine_maker", lambda settings: lambda db, now: Mute(db))
    corpus = str(write_tiny_corpus(tmp_path))
    result = simulate("--json", "--catalogue", "multiwoz", "--data", corpus)
    figures = json.loads(result.stdout)
    assert (figures["dialogues"], figures["success"]) == (6, 0)
    assert figures["mean_turns"] > 1
    assert "Pardon?" in result.stderr


def test_multiwoz_without_the_corpus_names_the_flag():
    with pytest.raises(DoraError, match="--data"):
        simulate("--catalogue", "multiwoz")
