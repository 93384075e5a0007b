"""What reaches the engine in each setting, with the shipped model."""

import random
from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import pytest

from dora import assembly
from dora.db.database import Database
from dora.dialogue.rules import load_rules
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.replay import MONDAY, replay
from dora.model.loading import load_model
from dora.settings import load_settings
from tests.evaluation.tiny_corpus import write_tiny_corpus


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return read_corpus(write_tiny_corpus(tmp_path_factory.mktemp("corpus")))


@pytest.fixture(scope="module")
def system():
    return {"model": load_model(threads=1), "rules": load_rules("default"), "progress": False}


@pytest.fixture
def run(corpus, system):
    def run(dialogues, **setting):
        return replay(dialogues, tables=corpus.tables, **system, **setting).predictions

    return run


def scrambled(corpus, *, keep=()):
    """Val, with no goals, and each turn's labels and clerk taken from a turn of train."""
    others = [exchange for dialogue in corpus.splits["train"] for exchange in dialogue.exchanges]
    choose = random.Random(0).choice

    def scramble(exchange):
        other = choose([other for other in others if other.actions != exchange.actions])
        return replace(other, **{name: getattr(exchange, name) for name in ("user", *keep)})

    return [
        replace(dialogue, goal={}, exchanges=tuple(map(scramble, dialogue.exchanges)))
        for dialogue in corpus.splits["val"]
    ]


def test_with_own_actions_no_label_and_no_word_of_the_clerk_matters(corpus, run):
    honest = run(corpus.splits["val"], previous_actions="own")
    assert run(scrambled(corpus), previous_actions="own") == honest


def test_with_the_corpus_only_its_previous_actions_and_named_venue_matter(corpus, run):
    honest = run(corpus.splits["val"])
    assert run(scrambled(corpus, keep=("actions", "named"))) == honest
    misled = run(scrambled(corpus))
    assert misled != honest
    # A turn's own actions would give its answer away.
    assert [turns[0] for turns in misled.values()] == [turns[0] for turns in honest.values()]


def test_the_oracles_state_replaces_the_trackers(corpus, system):
    # Nothing in the users' words could lead a tracker to these states.
    dialogues = scrambled(corpus)
    replayed = replay(dialogues, tables=corpus.tables, oracle_state=True, **system)
    for dialogue in dialogues:
        beliefs = [trace.belief for trace in replayed.traces[dialogue.id]]
        assert beliefs == [exchange.belief for exchange in dialogue.exchanges]


@pytest.mark.parametrize(("preset", "generates"), [("paper", True), ("compact", False)])
def test_only_the_paper_preset_generates_unasked(corpus, system, monkeypatch, preset, generates):
    model = replace(system["model"], config=replace(system["model"].config, preset=preset))
    model.respond = Mock(wraps=model.respond)
    replay(corpus.splits["val"], tables=corpus.tables, **system | {"model": model})
    assert model.respond.called is generates

    monkeypatch.setattr(assembly, "load_model", lambda *_, **__: model)
    with closing(Database.in_memory(corpus.tables)) as database:
        served = assembly.engine_factory(load_settings())(database, lambda: MONDAY)
    assert (served.assistant.voice == "model") is generates


def test_dialogues_that_share_a_batch_do_not_affect_each_other(corpus, run):
    alone, together = (run(corpus.splits["val"], batch_size=size) for size in (1, 64))
    # States and not sentences: int8 rounding depends on the batch, and can tip a choice of words.
    for name, turns in alone.items():
        assert [turn.state for turn in together[name]] == [turn.state for turn in turns]
