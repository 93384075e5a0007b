import math
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from dora.cli.main import app
from dora.errors import DoraError
from dora.model.checkpoint import read_checkpoint
from dora.training.policy.optimiser import PolicyOptimiser
from dora.training.reinforce.trainer import train_reinforce
from dora.training.run import STATE
from dora.training.validation import Validator
from tests.training.tiny_policy import events, moved


def command(options, *flags):
    paths = ["--data", options.data, "--from", options.start, "--out", options.out]
    return CliRunner().invoke(app, ["train", "reinforce", *map(str, paths), *flags])


def test_the_command_moves_only_the_policy_and_records_its_settings(compact, tmp_path):
    flags = f"--epochs 1 --action-rate negative --beta 0.5 --cache {tmp_path / 'cache'}"
    result = command(compact, *flags.split())
    assert result.exit_code == 0, result.exception
    assert moved(compact.start, compact.out) - {"policy_flags"} == {"policy_memory", "policy"}
    (stage,) = read_checkpoint(compact.out).config.provenance["stages"]
    assert (stage["settings"]["action_rate"], stage["settings"]["beta"]) == ("negative", 0.5)
    assert stage["val"]["dialogues"] == 3
    assert len(list((tmp_path / "cache").iterdir())) == 1
    assert not (compact.out / STATE).exists()


def test_the_paper_preset_trains_with_table_5(paper, gold):
    train_reinforce(replace(paper, epochs=1), material=gold)
    assert moved(paper.start, paper.out) == {"policy"}
    settings = read_checkpoint(paper.out).config.provenance["stages"][0]["settings"]
    table = {"optimizer": "sgd", "learning_rate": 1e-2, "batch": 8, "clip": 1, "beta": 1e-2}
    assert settings.items() >= (table | {"gamma": 0.99, "epsilon": 1e-4, "kl": 0}).items()
    assert math.isfinite(events(paper, "training")[0]["loss"])


@pytest.mark.parametrize("samples", [1, 4])
def test_success_rises_on_a_toy_task(compact, gold, episodes, samples, monkeypatch):
    """The task is to name a museum, and to give the address and postcode that are asked for."""
    whole = episodes["mul0003"]
    goal = {"attraction": whole.dialogue.goal["attraction"]}
    toy = replace(whole, dialogue=replace(whole.dialogue, goal=goal), steps=whole.steps[:2])
    monkeypatch.setattr(gold, "episodes", lambda *_, **__: [toy] * (8 // samples))
    changes = {"samples": samples, "learning_rate": 0.01, "validations": 1}
    train_reinforce(replace(compact, epochs=50), changes, material=gold)
    first, last = (line["success"] for line in events(compact, "training"))
    assert last > max(first, 70)


def test_the_best_validation_is_kept_and_patience_ends_the_run(compact, gold, monkeypatch):
    scores = iter([50, 70, 60, 65, 99])
    guards = {"unrequested": 0, "unrequested_clerks": 0, "dialogues": 1000}
    monkeypatch.setattr(Validator, "score_model", lambda *_: {"combined": next(scores), **guards})
    train_reinforce(replace(compact, epochs=9), {"validations": 9, "patience": 2}, material=gold)
    assert [line["best"] for line in events(compact, "validation")] == [True, True, False, False]
    assert read_checkpoint(compact.out).config.provenance["stages"][0]["steps"] == 2


def test_minutes_end_the_run(compact, gold):
    train_reinforce(replace(compact, epochs=10**6, minutes=1e-6), material=gold)
    assert [line["step"] for line in events(compact, "validation")] == [1]


def test_a_resumed_run_ends_as_an_unbroken_one(compact, gold, tmp_path, monkeypatch):
    changes, whole = {"batch": 2, "validations": 1}, replace(compact, out=tmp_path / "whole")
    train_reinforce(whole, changes, material=gold)
    save = PolicyOptimiser.save

    def save_and_die(self, *, now=True):
        save(self)
        if self._run.position.step == 4:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(PolicyOptimiser, "save", save_and_die)
        train_reinforce(compact, changes, material=gold)
    with pytest.raises(DoraError, match="other settings"):
        train_reinforce(replace(compact, resume=True), changes | {"kl": 1}, material=gold)
    train_reinforce(replace(compact, resume=True), changes, material=gold)
    assert not moved(whole.out, compact.out)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--preset paper", "is a compact checkpoint"),
        ("--kl inf", "--kl is inf"),
        ("--rules missing.yaml", "missing.yaml"),
        ("--resume", "no unfinished run"),
    ],
)
def test_a_mistake_is_one_line(compact, flags, cause):
    error = command(compact, *flags.split()).exception
    assert isinstance(error, DoraError)
    assert cause in str(error)


def test_the_start_is_never_overwritten(compact):
    with pytest.raises(DoraError, match="another folder"):
        train_reinforce(replace(compact, out=compact.start))
