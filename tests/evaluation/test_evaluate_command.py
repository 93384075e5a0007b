"""`dora evaluate` and `dora gate`, with the shipped model on the tiny corpus."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from dora.cli import evaluate, gate, score
from dora.errors import DoraError
from dora.model import loading
from dora.model.checkpoint import SHIPPED
from dora.settings import Settings
from tests.evaluation.tiny_corpus import write_tiny_corpus

# None in sys.modules makes an import fail, as it would without the extra `train`.
WITHOUT_TORCH = """
import sys
sys.modules.update(dict.fromkeys(["torch", "transformers", "accelerate", "safetensors", "onnx"]))
from dora.cli.main import main
main()
"""


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(f"DORA_{name.upper()}", raising=False)
    monkeypatch.setenv("DORA_THREADS", "1")


@pytest.fixture
def data(tmp_path):
    return write_tiny_corpus(tmp_path)


@pytest.fixture
def dora(data):
    def run(command, *arguments):
        arguments = [*map(str, arguments), "--data", str(data)]
        return CliRunner().invoke(command.app, arguments, catch_exceptions=False)

    return run


def test_it_writes_three_files_without_torch_or_the_operators_database(
    tmp_path, data, dora, monkeypatch
):
    out = tmp_path / "out"
    monkeypatch.setenv("DORA_DATABASE_URL", f"sqlite:///{out / 'operator.db'}")
    options = ["evaluate", "--data", data, "--split", "val", "--out", out]
    subprocess.run([sys.executable, "-c", WITHOUT_TORCH, *options], check=True)
    assert {f.name for f in out.iterdir()} == {"predictions.json", "scores.json", "report.html"}

    scores = json.loads((out / "scores.json").read_text())
    assert scores["dialogues"] == 3
    assert scores["checkpoint_sha256"] == loading.load_model().sha256
    assert min(scores["inform"], scores["bleu"], scores["joint_goal_accuracy"]) > 0
    again = json.loads(dora(score, out / "predictions.json", "--split", "val", "--json").stdout)
    for measure in gate.Measure:
        assert again[measure] == scores[measure]


def test_each_option_reaches_the_run_and_is_recorded(tmp_path, dora):
    result = dora(
        *(evaluate, "--out", tmp_path, "--split", "val", "--limit", 2, "--batch-size", 3),
        *("--oracle-state", "--previous-actions", "own", "--rules", "none"),
    )
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert scores["setting"] == {
        "split": "val",
        "previous_actions": "own",
        "oracle_state": True,
        "limit": 2,
        "batch_size": 3,
    }
    assert (scores["dialogues"], scores["rules"]) == (2, "none")
    assert (scores["states"], scores["joint_goal_accuracy"]) == ("gold", 100)
    assert "gold states" in result.stdout


def test_the_generator_speaks_and_has_a_fallback_rate_only_if_the_assistant_file_asks(
    tmp_path, dora, monkeypatch
):
    def run(out):
        printed = dora(evaluate, "--out", out, "--split", "val").stdout
        shown = ["Fallback rate" in text for text in (printed, (out / "report.html").read_text())]
        voice = json.loads((out / "scores.json").read_text())["voice"]
        return voice, shown, (out / "predictions.json").read_text()

    *plain, phrased = run(tmp_path / "plain")
    (tmp_path / "assistant.yaml").write_text("version: 1\nvoice: model\n")
    monkeypatch.setenv("DORA_ASSISTANT", str(tmp_path / "assistant.yaml"))
    *asked, generated = run(tmp_path / "asked")
    assert (plain, asked) == (["phrases", [False, False]], ["model", [True, True]])
    assert generated != phrased


def test_a_folder_that_is_no_checkpoint_is_named_and_nothing_is_written(tmp_path, dora):
    with pytest.raises(DoraError, match="is not a DORA checkpoint"):
        dora(evaluate, "--out", tmp_path / "out", "--split", "val", "--model", tmp_path)
    assert not (tmp_path / "out").exists()


def test_the_gate_passes_an_equal_checkpoint(dora):
    result = dora(gate, "shipped", SHIPPED, "--zeta", 0, "--json")
    verdict = json.loads(result.stdout)
    assert (result.exit_code, verdict["passed"], verdict["lower_bound"]) == (0, True, 0)
    assert verdict["old"] == verdict["new"] > 0


def test_the_gate_refuses_a_checkpoint_that_hears_nothing(dora, monkeypatch):
    hearing, deaf = (loading.load_model(threads=1) for _ in range(2))
    deaf.track = lambda contexts: hearing.track([replace(c, text="", marks=()) for c in contexts])
    monkeypatch.setattr(loading, "load_model", lambda path, **_: deaf if path else hearing)
    result = dora(gate, "shipped", "deaf", "--measure", "joint_goal_accuracy")
    assert result.exit_code == gate.REFUSED
    assert result.stdout.startswith("Refused: joint_goal_accuracy goes from")
