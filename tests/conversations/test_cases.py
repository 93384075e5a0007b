"""Runs the conversations in this folder, and a few that YAML cannot say, on the real engine."""

from contextlib import closing
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from dora.db.database import Database
from dora.dialogue.state import State
from dora.dialogue.turns import Turn
from dora.evaluation.conversation_files import read_file
from dora.evaluation.conversations import run_file
from dora.evaluation.simulation.goals import NOW
from dora.evaluation.simulation.scratch import engine_maker
from dora.settings import load_settings

CASES = [
    pytest.param(path, number, id=f"{path.stem}: {script.name}")
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for number, script in enumerate(read_file(path).scripts)
]


@pytest.fixture(scope="module")
def settings():
    return load_settings(
        database_url="sqlite://",  # empty, so a file without venues gets the sample town
        rules="default",
        greeting="Ahoy from the quay.",
        handoff_text="Ring the harbour office.",
    )


@pytest.fixture(scope="module")
def make_engine(settings):
    return engine_maker(settings)


@pytest.fixture(scope="module")
def results(settings):
    # The built-in sentences are among what the files test.
    plain = settings.model_copy(update={"greeting": None, "handoff_text": None})
    make_plain = engine_maker(plain)
    return cache(lambda path: run_file(path, settings=plain, make_engine=make_plain))


@pytest.mark.parametrize(("path", "number"), CASES)
def test_a_conversation_goes_as_written(results, path, number):
    if failure := results(path)[number].failure:
        pytest.fail(failure, pytrace=False)


def talk(make_engine, *texts):
    with closing(Database.in_memory({"restaurant": [{"name": "Thimble"}]})) as database:
        engine, state, replies = make_engine(database, NOW), State(), []
        for text in texts:
            ((state, reply),) = engine.step([Turn(state, text)])
            replies.append(reply)
        return replies


def test_the_operator_sets_the_greeting_and_the_handoff(make_engine):
    greeting, handoff = talk(make_engine, "Hello", "I want to talk to a real person")
    assert "Ahoy from the quay." in greeting.text
    assert "Ring the harbour office." in handoff.text


@pytest.mark.parametrize("text", ["hmm", "Book a table", "I need a hotel"])
def test_a_repeated_turn_does_not_loop_on_one_reply(make_engine, text):
    replies = talk(make_engine, *[text] * 4)
    assert replies[-1].handoff
    assert not all(a.text == b.text for a, b in pairwise(replies[:3]))
