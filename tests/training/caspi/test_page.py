import re
import socket

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from dora.cli.main import app
from dora.errors import DoraError
from dora.training.caspi.lines import write_lines
from dora.training.caspi.page import create_app
from dora.training.caspi.preferences import check_preferences, read_preferences
from dora.training.caspi.rollouts import Rollout, pool_of


@pytest.fixture
def rollouts(episodes, tmp_path):
    """Three dialogues, each with the clerk's roll-out and a mute one."""
    pools = []
    for episode in list(episodes.values())[:3]:
        turns = len(episode.steps)
        actions, replies = (("general-greet",),) * turns, ("<b>Hello</b>",) * turns
        mute = Rollout(source="fold 1, epoch 1", actions=actions, replies=replies, metric=0)
        pools.append(pool_of(episode.dialogue, [mute]))
    write_lines(tmp_path / "rollouts.jsonl", pools)
    return tmp_path / "rollouts.jsonl"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "preferences.jsonl"


def open_page(rollouts, out):
    return TestClient(create_app(rollouts, out, labeller="model"), base_url="http://127.0.0.1")


def button(client, label):
    return re.search(f'formaction="([^"]+)">{label}', client.get("/").text)[1]


def test_a_choice_is_saved_as_it_was_shown_and_only_once(rollouts, out, episodes):
    client = open_page(rollouts, out)
    html = client.get("/").text
    assert "&lt;b&gt;Hello" in html
    assert "clerk" not in html and "fold 1" not in html
    left_is_mute = "Hello" in html.split("<td>")[1]
    action = button(client, "A is better")
    client.post(action)
    assert "1 saved" in client.post(action).text
    (saved,) = read_preferences(out)
    assert (saved.choice, saved.labeller) == ("a", "model")
    assert (saved.a[0] == ("general-greet",)) == left_is_mute
    check_preferences(out, [saved], {name: episode.dialogue for name, episode in episodes.items()})


def test_a_new_start_goes_on_where_the_last_stopped(rollouts, out):
    first = open_page(rollouts, out)
    first.post(button(first, "About equal"))
    stale = button(first, "A is better")
    out.write_text(out.read_text().rstrip())
    second = open_page(rollouts, out)
    refusal = second.post(stale)
    assert refusal.status_code == 403
    assert "nothing was saved" in refusal.text and button(second, "Skip") in refusal.text
    second.post(button(second, "Skip"))
    assert "No pairs are left" in second.post(button(second, "B is better")).text
    assert [saved.choice for saved in read_preferences(out)] == ["tie", "b"]
    assert second.get("/", headers={"host": "example.test"}).status_code == 400


def test_undo_takes_back_one_choice_and_shows_its_pair_again(rollouts, out):
    client = open_page(rollouts, out)
    client.post(button(client, "About equal"))
    kept, before = out.read_bytes(), client.get("/").text
    client.post(button(client, "A is better"))
    undo = button(client, "Undo")
    assert client.post(undo).text == client.post(undo).text == before
    assert out.read_bytes() == kept


def test_a_second_tab_hears_that_its_choice_came_too_late(rollouts, out):
    client = open_page(rollouts, out)
    skip, first, second = (button(client, label) for label in ("Skip", "A is", "B is"))
    client.post(skip)
    client.post(first)
    assert "another tab had judged that pair as “A is better”" in client.post(second).text
    assert [saved.choice for saved in read_preferences(out)] == ["a"]


def test_an_empty_reply_is_shown_as_one(episodes, tmp_path, out):
    episode = next(iter(episodes.values()))
    turns = len(episode.steps)
    silent = Rollout(source="fold 1", actions=((),) * turns, replies=("",) * turns, metric=0)
    write_lines(tmp_path / "silent.jsonl", [pool_of(episode.dialogue, [silent])])
    assert open_page(tmp_path / "silent.jsonl", out).get("/").text.count("Said nothing") == turns


def test_mistakes_are_one_line(rollouts, out, tmp_path):
    def error(*arguments):
        failure = CliRunner().invoke(app, ["prefer", *map(str, arguments)]).exception
        assert isinstance(failure, DoraError)
        return str(failure)

    assert "cannot read" in error(tmp_path / "nothing", "--out", out)
    assert "cannot write" in error(rollouts, "--out", tmp_path / "no" / "such.jsonl")
    assert "line 1" in error(rollouts, "--out", rollouts)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in error(tmp_path, "--out", out, "--port", taken.getsockname()[1])
