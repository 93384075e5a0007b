import json

import lxml.html
import pytest

from dora.dialogue.actions import Act, Action
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.output import write_evaluation
from tests.evaluation.scripted_run import scripted_run
from tests.evaluation.tiny_corpus import tiny_data, tiny_files, write_tiny_corpus, write_zip

POOL = {"attraction": {"type": "swimmingpool"}}
MISTAKES = {
    ("sng0010", 0): {"belief": POOL},
    ("sng0010", 1): {
        "belief": POOL,
        "template": "It is at [address].",
        "actions": (Action("attraction", Act.INFORM, "address"),),
        "policy_actions": (Action("general", Act.BYE),),
        "rules": ("answer-requests",),
        "fallback": True,
    },
    ("sng0010", 2): {"belief": POOL},
    ("mul0011", 1): {"template": "Try [name]."},
}


@pytest.fixture
def corpus(tmp_path):
    return read_corpus(write_tiny_corpus(tmp_path))


@pytest.fixture
def report(tmp_path):
    def write(run, rules="default"):
        write_evaluation(run, tmp_path / "out", checkpoint_sha256="c0ffee", rules=rules)
        return lxml.html.parse(tmp_path / "out" / "report.html").getroot()

    return write


def texts(node, path):
    return [" ".join(found.text_content().split()) for found in node.xpath(path)]


def test_it_shows_the_figures_of_scores_json_among_the_published(tmp_path, corpus, report):
    page = report(scripted_run(corpus, MISTAKES))
    scores = json.loads((tmp_path / "out" / "scores.json").read_text())
    cards = {texts(c, "dt")[0]: texts(c, "dd")[0] for c in page.xpath("//dl[@class='cards']/div")}
    assert (cards["Inform"], cards["Success"], cards["Fallback rate"]) == ("66.7", "33.3", "12.5%")
    assert cards["Success of placeholder spam"] == "66.7"

    rows = {texts(r, "th")[0]: texts(r, "td") for r in page.find_class("systems")[0][1:]}
    assert rows["DiactTOD"] == ["89.5", "84.2", "17.5", "104.4"]
    assert rows["This run"] == [
        f"{scores[m]:.1f}" for m in ("inform", "success", "bleu", "combined")
    ]
    assert rows["Human clerks"][:2] == ["100.0", "100.0"]
    assert "c0ffee" in texts(page, "//footer")[0]


def test_scores_are_broken_down_by_domain_and_depth(corpus, report):
    page = report(scripted_run(corpus, MISTAKES))
    assert texts(page, "//tr[th='hotel (1)']/td") == ["100.0", "0.0"]
    joint = texts(page, "//g[@class='joint']//title")
    assert (joint[0], joint[-1]) == ("Turn 1: 66.7 (n = 3)", "Turn 6: 100.0 (n = 1)")


def test_causes_are_ranked_and_lead_to_their_dialogues(corpus, report):
    page = report(scripted_run(corpus, MISTAKES))
    assert texts(page, "//details[@class='cause']/summary") == [
        "Request unanswered: 2 dialogues",
        "Wrong slot: 1 dialogue",
    ]
    targets = {link.removeprefix("#") for link in page.xpath("//a/@href")}
    assert (
        targets == set(page.xpath("//div[@class='goal']/@id")) == {"goal-sng0010", "goal-mul0011"}
    )


def test_a_failed_dialogue_opens_turn_by_turn(corpus, report):
    dialogue = report(scripted_run(corpus, MISTAKES)).find_class("dialogue")[0]
    assert texts(dialogue, "div[@class='goal']/p") == [
        "attraction: type = museum. Ask for address, postcode."
    ]
    _, turn, _ = dialogue.find_class("turn")
    shown = dict(zip(texts(turn, ".//dt"), texts(turn, ".//dd"), strict=True))
    assert shown["2. User"] == "What are the address and postcode?"
    assert shown["DORA"] == "It is at [address]. fallback"
    assert (shown["Actions"], shown["Policy"]) == ("attraction-inform-address", "general-bye")
    assert shown["Rules"] == "answer-requests"
    assert texts(turn, ".//tr[@class='wrong']/td") == [
        "✗ attraction type",
        "swimmingpool",
        "museum",
    ]


def test_the_turn_that_decided_a_failure_is_marked(corpus, report):
    dialogue = report(scripted_run(corpus, MISTAKES)).find_class("dialogue")[0]
    assert [texts(turn, "p[@class='verdict']") for turn in dialogue.find_class("turn")] == [
        ["Decided here: attraction, wrong slot: type wrong"],
        [],
        ["Decided here: attraction, request unanswered: postcode never said"],
    ]


def test_a_tracker_that_agrees_with_the_labels_is_not_blamed(tmp_path, report):
    data = tiny_data()
    data["SNG0010.json"]["goal"]["attraction"]["info"]["type"] = "swimmingpool"
    corpus = read_corpus(write_zip(tmp_path / "astray.zip", tiny_files(data)))
    page = report(scripted_run(corpus))
    assert texts(page, "//details[@class='cause']/summary") == ["Labels miss the goal: 1 dialogue"]


def test_a_run_without_failures_says_so(corpus, report):
    page = report(scripted_run(corpus))
    assert "No dialogue failed." in texts(page, "//p")
    assert not page.find_class("dialogue")


def test_a_run_that_is_not_on_test_carries_a_caveat(corpus, report):
    assert not report(scripted_run(corpus)).find_class("note")
    assert (
        "whole test split"
        in texts(report(scripted_run(corpus, split="val")), "//p[@class='note']")[0]
    )


def test_text_stays_text_and_the_page_needs_nothing_else(tmp_path, report):
    markup = '"></style><script>alert(1)</script><img src=x>'
    data = tiny_data()
    data["SNG0010.json"]["log"][0]["text"] = markup
    corpus = read_corpus(write_zip(tmp_path / "marked.zip", tiny_files(data)))
    said = {"template": markup, "text": markup, "belief": {"attraction": {"type": markup}}}
    page = report(scripted_run(corpus, {("sng0010", 0): said}), rules=markup)
    assert page.text_content().count(markup) == 5
    assert not page.xpath("//script | //*[@src]")
    assert all(link.startswith(("#", "data:")) for *_, link, _ in page.iterlinks())
