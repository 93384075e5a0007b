import gzip
import json

import pytest
from typer.testing import CliRunner

from dora.cli.score import app
from dora.errors import DoraError
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.scores.responses import standard_response
from dora.evaluation.scores.states import standard_state
from tests.evaluation.tiny_corpus import write_tiny_corpus


@pytest.fixture
def predictions(tmp_path):
    return {
        d.id: [
            {"response": standard_response(e.template), "state": standard_state(e.belief)}
            for e in d.exchanges
        ]
        for d in read_corpus(write_tiny_corpus(tmp_path)).splits["test"]
    }


@pytest.fixture
def score(tmp_path):
    def run(content, *options, name="predictions.json"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        arguments = [str(path), "--data", str(write_tiny_corpus(tmp_path)), *options]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run


def test_the_guards_stand_beside_success(score, predictions):
    scores = json.loads(score(predictions, "--json").stdout)
    assert (scores["dialogues"], scores["success"], scores["joint_goal_accuracy"]) == (3, 100, 100)
    assert {"unrequested", "unrequested_clerks", "fallback_rate", "spam"} <= scores.keys()
    text = score(predictions).stdout
    assert all(word in text for word in ("Success", "Unrequested", "Placeholder spam", "Richness"))


def test_files_as_people_save_them_score_the_same(score, predictions):
    clean, text = score(predictions, "--json").stdout, json.dumps(predictions)
    named = {f"{name.upper()}.json": turns for name, turns in predictions.items()}
    for content in (text.encode("utf-8-sig"), text.encode("utf-16"), named):
        assert score(content, "--json").stdout == clean
    assert score(gzip.compress(text.encode()), "--json", name="p.json.gz").stdout == clean


@pytest.mark.parametrize(
    ("remove", "message", "kind", "reported"),
    [
        (lambda p: p.pop("mul0011"), "mul0011 is missing", "dialogues", ["mul0011"]),
        (lambda p: p["sng0010"].pop(), "sng0010, turn 3 is missing", "turns", {"sng0010": 1}),
        (lambda p: p["mul0012"][1].pop("state"), "mul0012, turn 2 has no state",
         "states", {"mul0012": 1}),
    ],
)  # fmt: skip
def test_gaps_are_refused_or_reported(score, predictions, remove, message, kind, reported):
    remove(predictions)
    with pytest.raises(DoraError, match=f"{message}.*--allow-missing"):
        score(predictions)
    scores = json.loads(score(predictions, "--allow-missing", "--json").stdout)
    assert scores["missing"][kind] == reported
    assert (scores["joint_goal_accuracy"] is None) == (kind == "states")
    assert f"Missing {kind}: 1" in score(predictions, "--allow-missing").stdout


@pytest.mark.parametrize(
    ("turn", "fault"),
    [
        ("hello", "is a string"),
        ({"state": {}}, 'has no "response"'),
        ({"response": None}, '"response" is null'),
        ({"response": "x" * 10_001}, "over 10,000 characters"),
        ({"response": "", "state": []}, '"state" is a list'),
        ({"response": "", "state": {"a\nb": "east"}}, "is a string"),
        ({"response": "", "state": {"hotel": {"stars": 4}}}, "hotel stars is a number"),
        ({"response": "", "active_domains": "hotel"}, '"active_domains" is a string'),
        ({"response": "", "active_domains": [["hotel"]]}, "domain is a list"),
    ],
)
def test_a_malformed_turn_is_named_in_one_line(score, predictions, turn, fault):
    predictions["mul0011"][1] = turn
    with pytest.raises(DoraError, match=f"dialogue mul0011, turn 2.*{fault}") as raised:
        score(predictions, "--allow-missing")
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"sng0010": [', "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        ([], "holds a list"),
        ({}, "no turns"),
        ({"sng0010": {}}, "sng0010 is an object"),
        ({"sng0010": [], "SNG0010.json": []}, "appears twice"),
        ({"sng0007": []}, "sng0007 is not in the test split"),
        ({"sng0010": [{"response": ""}] * 4}, "sng0010, turn 4: the corpus has only 3"),
    ],
    ids=range(8),
)
def test_a_malformed_file_is_refused(score, content, message):
    with pytest.raises(DoraError, match=message):
        score(content, "--allow-missing")


def test_unknown_placeholders_are_a_warning(score, predictions):
    predictions["sng0010"][2]["response"] = "At [leave]."
    assert "[leave]" in score(predictions).stderr
