import re
from pathlib import Path

import pytest

from dora.dialogue.rules import load_rules
from dora.errors import DoraError
from tests.dialogue.scripted import Chat, acts

FORMAT_1 = Path(__file__).parent / "fixtures" / "rules-format-1.yaml"
MANUAL = Path(__file__).parents[2] / "docs" / "rules.md"


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "rules.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "rules.yaml"

    return write


def test_a_file_of_format_1_adds_replaces_and_removes():
    reply = Chat(rules=FORMAT_1).book()
    assert "01632 960001" in reply.text and "phone-with-a-booking" in reply.rules
    reply = Chat(rules=FORMAT_1).say(name="Ember")
    assert "inform-address" in acts(reply) and "offerbook" not in acts(reply)
    reply = Chat(rules=FORMAT_1).book(name="Long Barn", people="12")
    assert reply.handoff and "reqmore" not in acts(reply)


def test_the_manuals_examples_do_what_it_says(write):
    (example,) = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    rules = write(example)
    assert "01632 960001" in Chat(rules=rules).book().text
    assert Chat(rules=rules).book(name="Long Barn", people="12").handoff
    assert "no parking" in Chat(rules=rules).say(domain="hotel", area="north").text


def test_the_papers_rule_gives_contact_details_with_any_inform():
    reply = Chat(rules="paper").say(name="Thimble", policy="inform-food")
    assert acts(reply) == ["inform-food", "inform-address", "inform-phone"]


def test_without_rules_a_question_is_left_to_the_policy():
    assert "inform-phone" in acts(Chat().say(name="Thimble", ask="phone"))
    assert "inform-phone" not in acts(Chat(rules="none").say(name="Thimble", ask="phone"))


def test_no_rule_can_say_what_is_untrue_or_hide_a_booking(write):
    rules = write(
        "version: 1\nrules:\n- {name: x, remove: [inform], add: [inform-reference, inform-stars]}"
    )
    assert "reference" not in Chat(rules=rules).say(name="Thimble").text
    reply = Chat(rules=rules).book()
    assert reply.booking.reference in reply.text


def test_a_rule_with_a_built_in_name_takes_its_place(write):
    rules = write(
        "version: 1\nextends: default\nrules:\n- {name: offer-to-book, remove: offerbook}"
    )
    assert "offerbook" not in acts(Chat(rules=rules).say(name="Thimble", policy="offerbook"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: it is empty"),
        ("rules: []", "line 1: this release reads `version: 1`"),
        ("version: 2", "line 1: this release reads"),
        ("version: 1\nrules:\n- name: x\n  add: book-reference", "line 4: no rule may edit `book`"),
        ("version: 1\nrules:\n- name: x\n  add: inform-fax", "line 4: there is no slot `fax`"),
        (
            "version: 1\nrules:\n- name: x\n  when: {domain: spa}\n  add: bye",
            "line 4: `spa` is not",
        ),
        ("version: 1\nrules:\n- name: x\n  when:\n    matches: few\n  add: bye", "line 5: `few`"),
        ("version: 1\nrules:\n- name: x", "line 3: a rule needs add, remove or replace"),
        ("version: 1\nrules:\n- {name: x, add: bye}\n- {name: x, add: bye}", "line 4: two rules"),
        ("version: 1\nrules:\n\t- name: x", "line 3: it is not valid YAML"),
        ("#" * 300_000, "over 256 KiB"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_bad_file_is_refused_with_its_line(write, text, message):
    with pytest.raises(DoraError, match=re.escape(message)):
        load_rules(write(text))


def test_a_missing_file_names_the_built_in_sets():
    with pytest.raises(DoraError, match="default, paper, none or a file"):
        load_rules("defualt")
