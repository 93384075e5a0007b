from dataclasses import replace

import pytest

from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.scores.predictions import PredictedTurn
from dora.evaluation.scores.responses import standard_response
from dora.evaluation.scores.scorer import Scorer
from dora.evaluation.scores.states import standard_state
from tests.evaluation.tiny_corpus import write_tiny_corpus


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return read_corpus(write_tiny_corpus(tmp_path_factory.mktemp("corpus")))


def clerks(corpus, split="test"):
    return {
        d.id: [
            PredictedTurn(standard_response(e.reference), standard_state(e.belief))
            for e in d.exchanges
        ]
        for d in corpus.splits[split]
    }


def edited(corpus, name, edits, split="test"):
    predictions = clerks(corpus, split)
    for index, change in edits.items():
        predictions[name][index] = replace(predictions[name][index], **change)
    return Scorer(corpus).score(predictions, split)


def test_the_clerks_own_replies_are_perfect(corpus):
    scores = Scorer(corpus).score(clerks(corpus), "test")
    assert (scores.inform, scores.success, scores.bleu, scores.combined) == (100, 100, 100, 200)
    assert (scores.joint_goal_accuracy, scores.slot_f1, scores.unrequested) == (100, 100, 0)
    assert scores.intervals["success"] == [100, 100]
    assert scores.causes == []
    assert scores.spam["success"] == 100
    assert scores.spam["unrequested"] > 3


WRONG = {"attraction": {"type": "swimmingpool"}}


@pytest.mark.parametrize(
    ("name", "edits", "inform", "cause", "detail"),
    [
        ("sng0010", {0: {"response": "Yes."}}, 66.7, "no venue named", "name never said"),
        ("sng0010", {0: {"state": {"attraction": {"area": "centre", "type": "park"}}}},
         66.7, "no venue named", "named only before the search was complete"),
        ("sng0010", {i: {"state": WRONG} for i in range(3)}, 66.7, "wrong slot", "type wrong"),
        ("sng0010", {1: {"response": "[address]"}},
         100, "request unanswered", "postcode never said"),
        ("mul0011", {1: {"response": "[name]"}, 3: {"response": "[name] [phone]"}},
         100, "request unanswered", "phone never said while the domain was active"),
        ("mul0012", {0: {"response": "[trainid] [ref]"}, 1: {"response": "Done."}},
         100, "no reference", "reference said only before the clerk booked"),
        ("mul0012", {0: {"response": "Yes."}}, 66.7, "no venue named", "train id never said"),
    ],
)  # fmt: skip
def test_each_failure_has_its_cause(corpus, name, edits, inform, cause, detail):
    scores = edited(corpus, name, edits)
    assert (scores.inform, scores.success) == (inform, 66.7)
    [found] = scores.causes
    assert (found["cause"], found["dialogues"]) == (cause, 1)
    assert [(d["detail"], d["examples"]) for d in found["details"]] == [(detail, [name])]


@pytest.mark.parametrize(
    ("state", "inform"), [({"attraction": {}}, 100), (WRONG, 66.7), ({}, 66.7)]
)
def test_only_a_broader_search_keeps_the_offer(corpus, state, inform):
    assert edited(corpus, "sng0010", {2: {"response": "[name]", "state": state}}).inform == inform


def test_a_domain_loses_its_success_when_another_fails_inform(corpus):
    scores = edited(corpus, "mul0011", {1: {"response": "[phone]"}})
    assert scores.by_domain["restaurant"] == {"dialogues": 1, "inform": 100, "success": 0}


def test_unrequested_counts_each_pair_once(corpus):
    extra = {"response": "[phone] [phone] [ref] [address] [postcode]"}
    scores = edited(corpus, "sng0010", {1: extra, 2: extra})
    assert (scores.success, scores.unrequested, scores.unrequested_clerks) == (100, 0.667, 0)


def test_active_domains_are_taken_only_when_every_turn_has_them(corpus):
    predictions = {
        name: [replace(turn, active_domains=("police",)) for turn in turns]
        for name, turns in clerks(corpus).items()
    }
    given = Scorer(corpus).score(predictions, "test")
    assert (given.active_domains, given.success) == ("given", 0)
    predictions["sng0010"][2] = replace(predictions["sng0010"][2], active_domains=None)
    inferred = Scorer(corpus).score(predictions, "test")
    assert (inferred.active_domains, inferred.success) == ("inferred", 100)
    assert "inferred" in inferred.warnings[0]


def test_one_dialogue_is_judged_from_the_engines_templates_and_beliefs(corpus):
    scorer, dialogue = Scorer(corpus), corpus.splits["train"][2]
    templates = [exchange.template for exchange in dialogue.exchanges]
    beliefs = [exchange.belief for exchange in dialogue.exchanges]
    assert scorer.outcome(dialogue, templates, beliefs).success
    outcome = scorer.outcome(dialogue, [t.replace("[id]", "") for t in templates], beliefs)
    assert {d: o.match for d, o in outcome.domains.items()} == {"attraction": True, "train": False}
