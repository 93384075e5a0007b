import random
from itertools import islice

import pytest

from dora.db.database import Database
from dora.dialogue.actions import Act, Action
from dora.dialogue.model import GENERIC, GENERIC_TERM, Intent, Tag
from dora.dialogue.schema import Gate
from dora.evaluation.corpus.dialogues import Dialogue, Exchange
from dora.training.data.corpus import dialogue_examples
from dora.training.data.generated import generated_turns
from dora.training.data.markup import label
from dora.training.data.needs import need
from dora.training.data.replies import common_sentences
from dora.training.data.scenes import Scene
from dora.training.data.variations import prefixed, with_another_task
from tests.dialogue.scripted import TOWN

AREA, DAY, PEOPLE = (("restaurant", slot) for slot in ("area", "day", "people"))


def examples(*turns):
    """Each turn is its text, the slots that its acts inform, and the labelled state."""
    exchanges, before = [], {}
    for text, informed, slots in turns:
        exchanges.append(
            Exchange(
                user=text,
                clerk="",
                domains=("restaurant",),
                belief={"restaurant": slots},
                gates={("restaurant", s): Gate.UPDATE for s in slots if slots[s] != before.get(s)},
                informed=tuple(Action("restaurant", Act.INFORM, s) for s in informed.split()),
                requests=(),
                actions=(),
                template="",
                named=None,
                booked=frozenset(),
            )
        )
        before = slots
    catalogue = Database.in_memory(TOWN).catalogue
    dialogue = Dialogue(id="d", goal={}, exchanges=tuple(exchanges))
    return list(dialogue_examples(dialogue, catalogue, catalogue.lexicon()))


def test_a_late_label_goes_back_to_the_turn_that_said_it():
    said, labelled = examples(("for 4 people", "people", {}), ("go on", "", {"people": "4"}))
    assert (said.gates, labelled.gates) == ({PEOPLE: Gate.UPDATE}, {})
    assert labelled.context.belief == {"restaurant": {"people": "4"}}


def test_a_value_that_is_said_again_is_taught_as_heard():
    state = {"area": "north", "people": "2"}
    _, again = examples(("north, for 2", "area people", state), ("in the north at 2", "", state))
    assert again.gates == {AREA: Gate.UPDATE}


def test_a_day_that_the_corpus_cannot_label_is_left_out_of_the_loss():
    (example,) = examples(("a table tonight", "", {}))
    assert DAY in example.restated and not example.gates


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("tell me more", {"address", "phone"}),
        ("which would you recommend?", {"name"}),
        ("does it have wifi", {"internet"}),
        ("I need no more information", set()),
        ("Thanks, that's all the information I need.", set()),
        ("Can I have all the information?", {"address", "phone", "postcode"}),
    ],
)
def test_plain_questions_are_labelled(text, asked):
    assert {slot for _, slot in examples((text, "", {}))[0].requests} == asked


def test_to_ask_for_a_suggestion_leaves_the_choice_to_us_unless_it_ends_a_wish():
    state = {"area": "north"}
    wish, asks = examples(
        ("north, any suggestions?", "area", state), ("Make a suggestion", "", state)
    )
    assert (wish.requests, asks.requests) == ((), (("restaurant", "name"),))


def test_generated_spans_hold_their_values_even_in_a_turn_with_two_tasks():
    turns = list(islice(generated_turns(random.Random(0)), 1500))
    assert any(len(turn.domains) == 2 for turn in turns)
    for turn in turns:
        assert not set("<>{}[]|").intersection(turn.context.text)
        for value in turn.values.values():
            assert all(turn.context.text[a:b].lower() == value.text for a, b in value.spans)


def test_generated_turns_teach_every_intent_and_tag():
    turns = list(islice(generated_turns(random.Random(1)), 10000))
    assert {intent for turn in turns for intent in turn.intents} == set(Intent)
    assert {tagged.tag for turn in turns for tagged in turn.tags} == set(Tag)
    for turn in turns:
        if turn.intents & {Intent.BOOK, Intent.HAS_BOOKING, Intent.ALSO} == {
            Intent.BOOK,
            Intent.HAS_BOOKING,
        }:
            more = ("second", "extra", "as well")  # one who has a booking and asks for more
            assert any(words in turn.context.text.lower() for words in more)
        assert not (GENERIC in turn.domains and turn.gates)
        assert not (Intent.OFFTOPIC in turn.intents and (turn.tags or turn.gates))


def test_tags_nest_and_follow_the_text_through_an_edit():
    phrase = "[wanted:[term:a trim]] at {time:5} [*note:if poss]"
    example = prefixed(label(phrase, Scene(GENERIC), random.Random(0)), "hi, ")
    text, (mark,) = example.context.text, example.context.marks
    said = [(t.tag, text[slice(*t.span)]) for t in (*example.tags, *example.maybe)]
    assert said == [(Tag.WANTED, "a trim"), (Tag.TIME, "5"), (Tag.NOTE, "if poss")]
    assert (mark.slot, text[mark.start : mark.end]) == (GENERIC_TERM, "a trim")


def test_a_corpus_turn_is_tagged_from_its_slots_and_requests():
    (example,) = examples(("4 people, and the postcode", "people", {"people": "4"}))
    said = [(t.tag, example.context.text[slice(*t.span)]) for t in example.tags]
    assert said == [(Tag.PEOPLE, "4 people"), (Tag.ASKED, "postcode")]


def test_a_sentence_is_common_once_five_clerks_wrote_it():
    lessons = [((), "Good day. Take care.")] * 4 + [((), "Take care.")]
    assert common_sentences(lessons) == {"Take care."}


def test_a_turn_with_a_second_task_keeps_the_labels_of_both():
    rng = random.Random(0)
    first = label("a table in the {area:north}", Scene("restaurant"), rng)
    second = label("a room on {day:Friday}", Scene("hotel"), rng)
    both = with_another_task(first, [second], rng)
    said = {slot: both.context.text[slice(*v.spans[0])] for slot, v in both.values.items()}
    assert said == {AREA: "north", ("hotel", "day"): "Friday"}
    assert with_another_task(first, [first], rng) is first


def test_a_need_teaches_only_what_it_is_not():
    example = need(random.Random(0))
    assert not example.intents and Intent.BOOK in example.unsure
    assert example.unsure.isdisjoint({Intent.CANCEL, Intent.CHANGE, Intent.OFFTOPIC})
