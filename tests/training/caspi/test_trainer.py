import json
from dataclasses import replace
from statistics import fmean

import pytest
from typer.testing import CliRunner

from dora.cli.main import app
from dora.errors import DoraError
from dora.model.checkpoint import read_checkpoint
from dora.training.caspi import trainer
from dora.training.caspi.folds import Baselines
from dora.training.caspi.rollouts import clerk_actions, read_pools
from dora.training.caspi.trainer import train_caspi
from dora.training.caspi.weights import read_weights
from tests.training.tiny_policy import events, moved

QUICK = {"folds": 2, "fold_epochs": 2, "reward_epochs": 2, "validations": 1}


def test_the_command_writes_a_checkpoint_roll_outs_and_weights(compact, episodes):
    paths = ["--data", compact.data, "--from", compact.start, "--out", compact.out]
    flags = "--folds 3 --fold-epochs 2 --epochs 1 --phi exp --gamma 0.5 --hard"
    result = CliRunner().invoke(app, ["train", "caspi", *map(str, paths), *flags.split()])
    assert result.exit_code == 0, result.exception
    assert "held-out pairs" in result.stderr
    # The folds retrained the generator too, and gave it back.
    assert moved(compact.start, compact.out) - {"policy_flags"} == {"policy_memory", "policy"}
    pools = read_pools(compact.out / "rollouts.jsonl")
    assert sorted(pool.dialogue for pool in pools) == sorted(episodes)
    assert [r.source for r in pools[0].rollouts] == ["fold 1, epoch 1", "fold 1, epoch 2", "clerk"]
    lines = list(map(json.loads, (compact.out / "turn-weights.jsonl").read_text().splitlines()))
    assert len(lines) == sum(len(episode.steps) for episode in episodes.values())
    assert lines[0].keys() == {"format_version", "dialogue", "turn", "reward", "weight"}
    assert lines[0]["weight"] == pytest.approx(
        lines[0]["reward"] + lines[1]["weight"] / 2, abs=1e-5
    )
    (logged,) = events(compact, "weights")
    assert logged["mean"] == pytest.approx(fmean(line["weight"] for line in lines), abs=1e-4)
    (stage,) = read_checkpoint(compact.out).config.provenance["stages"]
    assert stage["settings"].items() >= {"phi": "exp", "soft": False, "folds": 3}.items()


def test_the_paper_preset_moves_only_its_policy(paper, gold):
    train_caspi(replace(paper, epochs=1), QUICK | {"fold_epochs": 1}, material=gold)
    assert moved(paper.start, paper.out) == {"policy"}


def test_the_baselines_and_the_policy_learn(compact, gold):
    changes = {"fold_epochs": 8, "fold_rate": 0.02, "batch": 4}
    changes |= {"learning_rate": 0.01, "keep_generator": True}
    train_caspi(replace(compact, epochs=16), QUICK | changes, material=gold)
    for kind, last in (("baseline", 7), ("training", -1)):
        assert events(compact, kind)[last]["loss"] < 0.7 * events(compact, kind)[0]["loss"]


def test_only_the_share_is_used(compact, gold):
    train_caspi(replace(compact, fraction=0.5), QUICK, material=gold)
    weighed = {line.dialogue for line in read_weights(compact.out / "turn-weights.jsonl")}
    assert weighed == {pool.dialogue for pool in read_pools(compact.out / "rollouts.jsonl")}
    assert len(weighed) == 3
    with pytest.raises(DoraError, match="lower --folds"):
        train_caspi(replace(compact, fraction=0.5), QUICK | {"folds": 4}, material=gold)


def preference(dialogue, choice="a", **changes):
    """Model-labelled: the clerk's actions, against the same with a greeting in every turn."""
    plain = clerk_actions(dialogue)
    greeting = [[*turn, "general-greet"] for turn in plain]
    line = {"dialogue": dialogue.id, "a": greeting, "b": plain, "choice": choice}
    return json.dumps(line | {"labeller": "model"} | changes) + "\n"


@pytest.mark.parametrize("choice", ["a", "b"])
def test_the_reward_follows_model_labelled_preferences(compact, gold, episodes, tmp_path, choice):
    file = tmp_path / "preferences.jsonl"
    file.write_text("".join(preference(e.dialogue, choice) for e in episodes.values()))
    changes = QUICK | {"reward_epochs": 12, "keep_generator": True}
    reward = train_caspi(compact, changes, preferences=file, material=gold)
    assert (reward["preferences"], reward["preferences_fitted"]) == (6, 100)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"dialogue": "sng0007"}, "not in the train split"),
        ({"a": [["general-bye"]]}, "has 3 turns"),
        ({"a": [["hello"]]}, "line 1: 'hello' is not an action"),
        ({"choice": "left"}, "line 1"),
        ({"format_version": 2}, "newer format"),
        (None, "holds no choices"),
    ],
)
def test_bad_preferences_are_refused_at_once(compact, gold, episodes, tmp_path, changes, cause):
    file, good = tmp_path / "bad.jsonl", json.loads(preference(episodes["sng0001"].dialogue))
    file.write_text(json.dumps(good | changes) if changes else "\n")
    with pytest.raises(DoraError, match=cause):
        train_caspi(compact, QUICK, preferences=file, material=gold)
    assert not compact.out.exists()


def test_a_run_resumes_after_its_last_fold_or_its_reward(compact, gold, tmp_path, monkeypatch):
    whole = replace(compact, out=tmp_path / "whole")
    train_caspi(whole, QUICK, material=gold)
    pools = Baselines.pools

    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Baselines, "pools", lambda s, e, fold: die() if fold else pools(s, e, fold))
        train_caspi(compact, QUICK, material=gold)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer, "tabulate", die)
        train_caspi(replace(compact, resume=True), QUICK, material=gold)
    train_caspi(replace(compact, resume=True), QUICK, material=gold)
    assert [line["fold"] for line in events(compact, "roll-outs")] == [1, 1, 2, 2]
    assert len(events(compact, "reward accuracy")) == 1
    assert not moved(whole.out, compact.out)
