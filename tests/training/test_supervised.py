"""The supervised trainer, on the tiny corpus with a tiny encoder."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from dora.dialogue.model import GENERIC, Context, Intent, Tag
from dora.errors import DoraError
from dora.evaluation.corpus.reader import read_corpus
from dora.model.checkpoint import WEIGHTS, read_checkpoint
from dora.model.export import export
from dora.model.loading import load_model
from dora.training import run, supervised
from dora.training.compact import mixing
from dora.training.compact.recipe import CompactRecipe
from dora.training.data.loading import training_dialogues
from dora.training.options import Options
from dora.training.paper.recipe import PaperRecipe
from dora.training.supervised import train_supervised
from dora.training.validation import Validator
from tests.evaluation.public.tiny_corpora import write_public_corpora
from tests.evaluation.tiny_corpus import write_tiny_corpus
from tests.training.tiny_encoder import write_tiny_encoder

FORMAT_1 = Path(__file__).parents[1] / "model" / "fixtures" / "format-1"


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The options of a finished run, which was validated through the real engine."""
    folder = tmp_path_factory.mktemp("trained")
    encoder = str(write_tiny_encoder(folder / "encoder"))
    options = Options(data=write_tiny_corpus(folder), out=folder / "out", encoder=encoder, epochs=2)
    train_supervised(options)
    return options


@pytest.fixture
def options(trained, tmp_path):
    return replace(trained, out=tmp_path / "out")


@pytest.fixture
def script_scores(monkeypatch):
    """Gives each validation its score, and returns the weights that each one saw."""

    def script(*scores, dialogues=10**6):
        seen = []

        def score(self, network, config, tokenizer):
            seen.append({k: v.detach().cpu().clone() for k, v in network.state_dict().items()})
            return {
                "joint_goal_accuracy": 0,
                "combined": scores[len(seen) - 1],
                "dialogues": dialogues,
            }

        monkeypatch.setattr(Validator, "score", score)
        return seen

    return script


def events(options, kind):
    lines = map(json.loads, (options.out / run.LOG).read_text().splitlines())
    return [line for line in lines if line["event"] == kind]


def stages(options):
    return read_checkpoint(options.out).config.provenance["stages"]


def weights(options):
    return load_file(options.out / WEIGHTS)


def kill_at(step, options, monkeypatch):
    """Saves after every step, and dies as that one is counted."""
    count_step = run.Run.count_step

    def dying(self, began):
        count_step(self, began)
        if self.position.step == step:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(run, "_SAVE_SECONDS", -1)
        patch.setattr(run.Run, "count_step", dying)
        train_supervised(options)


def test_a_run_leaves_a_checkpoint_and_a_log(trained):
    names = {path.name for path in trained.out.iterdir()}
    assert names == {"config.json", "tokenizer.json", WEIGHTS, run.LOG}
    assert len(load_model(trained.out).track([Context(text="a cheap hotel")])) == 1
    first = events(trained, "training")[0]
    parts = ("domain", "gate", "value", "request", "intent", "tag", "action", "response")
    assert first["loss"] == pytest.approx(sum(first.get(part, 0) for part in parts), abs=1e-3)
    validations = events(trained, "validation")
    assert [(line["epoch"], line["dialogues"]) for line in validations] == [(0, 3), (1, 3)]
    (stage,) = stages(trained)
    best = [line for line in validations if line["best"]][-1]
    assert (stage["steps"], stage["val"]["combined"]) == (best["step"], best["combined"])
    assert stage["corpus_sha256"] == read_corpus(trained.data, splits=["val"]).sha256


def test_it_keeps_the_best_and_stops_when_patience_runs_out(options, script_scores):
    seen = script_scores(1, 5, 4, 3, 2, 9)
    train_supervised(replace(options, epochs=10))
    assert [line["best"] for line in events(options, "validation")] == [True, True] + [False] * 3
    torch.testing.assert_close(weights(options), seen[1], rtol=0, atol=0)
    assert not torch.equal(seen[1]["gates.weight"], seen[-1]["gates.weight"])
    last = load_file(options.out / run.LAST / WEIGHTS)
    torch.testing.assert_close(last, seen[-1], rtol=0, atol=0)


def test_a_small_val_s_noise_does_not_outweigh_more_training(options, script_scores):
    seen = script_scores(105, 80, 101, dialogues=100)
    train_supervised(replace(options, epochs=3))
    assert [line["best"] for line in events(options, "validation")] == [True, False, True]
    torch.testing.assert_close(weights(options), seen[-1], rtol=0, atol=0)
    assert not (options.out / run.LAST).exists()


@pytest.mark.parametrize(
    ("minutes", "given", "limit"), [(None, None, None), (2, None, 20), (0.1, None, 10), (2, 7, 7)]
)
def test_validation_is_scaled_to_the_minutes(options, minutes, given, limit):
    assert replace(options, minutes=minutes, val_dialogues=given).val_limit == limit


def test_it_names_its_device_and_the_corpora_that_it_lacks(
    options, script_scores, capsys, tmp_path
):
    script_scores(1)
    write_public_corpora(tmp_path / "corpora")
    (tmp_path / "corpora" / "sgd.zip").unlink()
    train_supervised(replace(options, epochs=1, corpora=tmp_path / "corpora"))
    device, lacking, *_ = capsys.readouterr().err.splitlines()
    assert device.startswith(("Training on cpu", "Training on cuda"))
    assert lacking.startswith("Training without sgd;")
    assert stages(options)[0]["corpora"] == ["restaurant8k", "nlupp", "clinc150"]


def test_format_1_grows_into_format_2_and_can_keep_its_policy(options, script_scores):
    script_scores(1)
    train_supervised(replace(options, start=FORMAT_1, encoder=None, epochs=1, keep_policy=True))
    before, after = read_checkpoint(FORMAT_1).config, read_checkpoint(options.out).config
    assert (before.format_version, after.format_version) == (1, 2)
    assert after.features[: len(before.features)] == before.features
    assert (set(after.intents), set(after.tags)) == (set(Intent), set(Tag))
    old, new = load_file(FORMAT_1 / WEIGHTS), weights(options)
    assert torch.equal(old["generator.embedding.weight"], new["generator.embedding.weight"])
    assert 0 < (old["gates.weight"] - new["gates.weight"]).abs().max() < 0.01
    export(read_checkpoint(options.out))
    (tracked,) = load_model(options.out).track([Context(text="a trim", domains=(GENERIC,))])
    assert tracked.tags is not None and tracked.odds.keys() == set(Intent)
    with pytest.raises(DoraError, match="--from"):
        train_supervised(replace(options, keep_policy=True))


def test_a_lesson_is_dwelt_on_at_lower_rates(options, script_scores, tmp_path, monkeypatch):
    lesson = tmp_path / "lesson.yaml"
    lesson.write_text("- {scenes: offered, domains: hotel, turns: 'pip pip{+bye}'}")
    said, rates, prepare = [], [], CompactRecipe.prepare

    def watched(recipe, batch):
        said.extend(example.context.text for example in batch)
        rates.append(recipe.optimizer().param_groups[0]["lr"])
        return prepare(recipe, batch)

    monkeypatch.setattr(CompactRecipe, "prepare", watched)
    script_scores(1)
    train_supervised(replace(options, start=FORMAT_1, encoder=None, epochs=1, teach=lesson))
    assert said.count("pip pip") > 1 and max(rates) < 1e-4
    assert stages(options)[-1]["teach"] == "lesson.yaml"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot read"),
        ("[]", "no turns"),
        ("just words", "no file of written turns"),
        ("- {scenes: offered, domains: hotel, turns: 'hi{+wave}'}", "hi.*wave"),
    ],
)
def test_a_bad_lesson_is_refused_before_training(options, tmp_path, text, cause):
    if text:
        (tmp_path / "lesson.yaml").write_text(text)
    with pytest.raises(DoraError, match=cause):
        train_supervised(replace(options, start=FORMAT_1, teach=tmp_path / "lesson.yaml"))


def test_the_paper_preset_trains_its_least_epochs_first(options, script_scores, monkeypatch):
    monkeypatch.setattr(PaperRecipe, "min_epochs", 3)
    monkeypatch.setattr(PaperRecipe, "patience", 1)
    seen = script_scores(5, 4, 3, 2)
    train_supervised(replace(options, preset="paper", epochs=10, fraction=0.1))
    assert len(seen) == 3
    assert read_checkpoint(options.out).config.preset == "paper"


def test_minutes_end_a_run_in_mid_epoch(options, script_scores, monkeypatch):
    script_scores(1)
    monkeypatch.setattr(mixing, "BATCH", 2)
    monkeypatch.setattr(run.Run, "agree", lambda self, number: 25.0)  # each step's seconds
    train_supervised(replace(options, minutes=1))
    (validation,) = events(options, "validation")
    assert (validation["epoch"], validation["step"], validation["seconds"]) == (0, 3, 75)


@pytest.mark.skipif(torch.cuda.is_available(), reason="CUDA's sums are not repeatable")
def test_a_resumed_run_ends_as_an_unbroken_one(options, script_scores, monkeypatch, tmp_path):
    monkeypatch.setattr(mixing, "BATCH", 12)
    unbroken = replace(options, out=tmp_path / "unbroken")
    script_scores(1, 2)
    train_supervised(unbroken)
    script_scores(1, 2)
    kill_at(events(unbroken, "validation")[0]["step"] + 2, options, monkeypatch)
    with pytest.raises(DoraError, match="add --resume"):
        train_supervised(options)
    train_supervised(replace(options, resume=True))
    torch.testing.assert_close(weights(options), weights(unbroken), rtol=0, atol=0)
    assert stages(options)[0]["steps"] == stages(unbroken)[0]["steps"]
    with pytest.raises(DoraError, match="leave out --resume"):
        train_supervised(replace(options, resume=True))


def test_resume_refuses_other_flags_and_a_damaged_state(options, monkeypatch):
    kill_at(2, options, monkeypatch)
    with pytest.raises(DoraError, match="--seed 0"):
        train_supervised(replace(options, resume=True, seed=1))
    state = options.out / run.STATE
    state.write_bytes(state.read_bytes()[:1000])
    with pytest.raises(DoraError, match="damaged"):
        train_supervised(replace(options, resume=True))


def test_from_goes_on_with_a_checkpoint(trained, options, script_scores):
    script_scores(1)
    further = replace(options, start=trained.out, encoder=None, epochs=1, seed=1, fraction=0.5)
    train_supervised(further)
    assert [(stage["seed"], stage["fraction"]) for stage in stages(options)] == [(0, 1), (1, 0.5)]
    assert read_checkpoint(options.out).config.words == read_checkpoint(trained.out).config.words
    change = (weights(options)["gates.weight"] - weights(trained)["gates.weight"]).abs().max()
    assert 0 < change < 0.01
    with pytest.raises(DoraError, match="leave out --preset"):
        train_supervised(replace(further, preset="paper"))


def test_fraction_trains_on_a_share_that_larger_ones_contain(options, monkeypatch):
    corpus = read_corpus(options.data, splits=["train"])
    third, half = (training_dialogues(corpus, fraction=f, seed=0) for f in (1 / 3, 0.5))
    assert (len(third), len(half), half[:2]) == (2, 3, third)
    given = []
    monkeypatch.setattr(supervised, "fit", lambda run, recipe, examples, _: given.extend(examples))
    train_supervised(replace(options, fraction=0.5))
    assert [e.context.text for e in given] == [x.user for d in half for x in d.exchanges]


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
@pytest.mark.parametrize("preset", ["compact", "paper"])
def test_it_trains_on_cuda_in_mixed_precision(options, preset):
    options = replace(options, preset=preset)
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    train_supervised(options)
    assert torch.cuda.max_memory_allocated() > before
    assert run.Run(options, stage="supervised").accelerator.mixed_precision in ("bf16", "fp16")
    assert all(w.dtype == torch.float32 and w.isfinite().all() for w in weights(options).values())


def test_validations_are_evenly_spaced(options, script_scores, monkeypatch):
    monkeypatch.setattr(mixing, "BATCH", 12)
    script_scores(1, 2, 3)
    train_supervised(replace(options, epochs=1, validations=3))
    first, second, third = (line["step"] for line in events(options, "validation"))
    assert abs(third - second - first) <= 1 and abs(second - 2 * first) <= 1


@pytest.mark.skipif(torch.cuda.is_available(), reason="CUDA's sums are not repeatable")
def test_batches_that_other_processes_prepare_are_the_same(options, script_scores, monkeypatch):
    alone = replace(options, out=options.out.with_name("alone"))
    script_scores(1, 2)
    train_supervised(alone)
    monkeypatch.setattr(run.Run, "workers", 2)
    script_scores(1, 2)
    train_supervised(options)
    assert [line["loss"] for line in events(options, "training")] == [
        line["loss"] for line in events(alone, "training")
    ]
    torch.testing.assert_close(weights(options), weights(alone), rtol=0, atol=0)
