import errno
import json
from pathlib import Path

import pytest

from dora.errors import DoraError
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.output import prepare_folder, write_evaluation
from tests.evaluation.scripted_run import scripted_run
from tests.evaluation.tiny_corpus import write_tiny_corpus


@pytest.fixture
def corpus(tmp_path):
    return read_corpus(write_tiny_corpus(tmp_path))


def write(run, folder):
    write_evaluation(run, folder, checkpoint_sha256="c0ffee", rules="paper")


def test_predictions_are_in_the_public_evaluators_conventions(tmp_path, corpus):
    write(scripted_run(corpus), tmp_path)
    turns = json.loads((tmp_path / "predictions.json").read_text())["mul0012"]
    assert turns[0]["response"].startswith("[trainid] leaves at [leaveat]")
    assert turns[1]["state"]["train"]["bookpeople"] == "3"
    assert all(turn.keys() == {"response", "state"} for turn in turns)


def test_scores_say_where_they_came_from(tmp_path, corpus):
    write(scripted_run(corpus, {("sng0010", i): {"rules": ("polite",)} for i in (0, 1)}), tmp_path)
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert (scores["checkpoint_sha256"], scores["corpus_sha256"]) == ("c0ffee", corpus.sha256)
    assert (scores["rules"], scores["rules_fired"]) == ("paper", {"polite": 2})
    assert (scores["format_version"], scores["setting"]["previous_actions"]) == (1, "own")
    assert scores["intervals"]["success"] == [100, 100]


def test_a_full_disk_leaves_the_last_run_whole(tmp_path, corpus, monkeypatch):
    folder = tmp_path / "out"
    write(scripted_run(corpus), folder)
    before = {file.name: file.read_bytes() for file in folder.iterdir()}
    write_text = Path.write_text

    def full(path, text, **options):
        if path.name == "report.html":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_text(path, text, **options)

    monkeypatch.setattr(Path, "write_text", full)
    with pytest.raises(DoraError, match="No space left"):
        write(scripted_run(corpus, split="val"), folder)
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == before


def test_a_file_in_the_folders_place_is_named(tmp_path):
    (tmp_path / "out").write_text("kept")
    with pytest.raises(DoraError, match=r"cannot write into .*out"):
        prepare_folder(tmp_path / "out")
    assert (tmp_path / "out").read_text() == "kept"
