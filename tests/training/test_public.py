"""The other corpora's turns as examples."""

import random

import pytest

from dora.dialogue.model import GENERIC, Intent, Tag
from dora.evaluation.public.callers import has_booking
from dora.training.data.public import read_sources
from tests.evaluation.public.tiny_corpora import write_public_corpora


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    sources = read_sources(write_public_corpora(tmp_path_factory.mktemp("corpora")))
    rng = random.Random(0)
    examples = [source(rng) for source in sources.values() for _ in range(60)]
    return {example.context.text: example for example in examples}


def said(example):
    return {(each.tag, example.context.text[slice(*each.span)]) for each in example.tags}


def test_spans_become_tags_and_a_restaurant_s_slots(drawn):
    order = drawn["a table for 4 at 7pm tomorrow"]
    assert said(order) == {(Tag.PEOPLE, "4"), (Tag.TIME, "7pm"), (Tag.DAY, "tomorrow")}
    assert {slot for _, slot in order.gates} == {"people", "time", "day"}
    assert said(drawn["Ada Quill"]) == {(Tag.PERSON, "Ada Quill")}
    assert said(drawn["2 adults and 1 child"]) == {(Tag.PEOPLE, "2 adults and 1 child")}


def test_a_question_of_room_and_a_booking_that_exists_are_no_orders(drawn):
    assert drawn["is there a table free outside?"].intents == {Intent.AVAILABILITY}
    assert drawn["I booked for 2 and must cancel"].intents == {Intent.HAS_BOOKING, Intent.CANCEL}


def test_only_turns_that_are_off_topic_are_taught_as_such(drawn):
    assert drawn["what is my bank balance"].intents == {Intent.OFFTOPIC}
    assert "find me lodgings" not in drawn


def test_an_appointment_is_of_the_generic_domain_and_knows_what_was_asked(drawn):
    answer = drawn["At 3 pm"]
    assert (answer.domains, said(answer)) == ((GENERIC,), {(Tag.TIME, "3 pm")})
    assert [action.key for action in answer.context.last_actions] == ["business-request-time"]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("we have a booking at nine", True),
        ("please move my reservation", True),
        ("can I have a booking at nine", False),
        ("a table for two", False),
        ("the booking should be for nine", None),
    ],
)
def test_a_caller_s_booking_is_told_by_rule_or_left_open(text, verdict):
    assert has_booking(text) is verdict
