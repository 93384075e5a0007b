import math

import pytest
import sacrebleu

from dora.dialogue.schema import DOMAINS
from dora.evaluation.scores import language, responses
from dora.evaluation.scores.fuzzy import partial_ratio
from dora.evaluation.scores.states import active_domains, slot_value, standard_state
from dora.evaluation.scores.tables import Tables
from dora.evaluation.scores.tracking import compare
from tests.evaluation.tiny_corpus import TABLES


@pytest.mark.parametrize(
    ("response", "normal"),
    [
        ("[value_choice] [Hotel_Type]s , [value_price]-ly priced .", "COUNT TYPE, PRICE priced."),
        ("A four-star at 10:15", "a fourtar at 10: 15"),
        ("[train_id] [restaurant_id] [leave at] [address]-es", "TRAINID ID TIME ADDRESS"),
        ("a [hotel_ref] [value_trainid] [train_phone] [taxi_name] [taxi_phone]", "a PHONE"),
        ("a [leave] [taxi_leave] [hotel_day] PHONE", "a phone"),
    ],
)
def test_responses_are_normalised(response, normal):
    assert responses.normalise(response) == normal


def test_every_slot_of_ours_becomes_a_placeholder_that_the_evaluator_knows():
    slots = {slot for domain in DOMAINS.values() for slot in (*domain.slots, *domain.columns)}
    template = " ".join(f"[{slot}]" for slot in (*slots, "reference", "choice"))
    assert responses.unknown_placeholders(responses.standard_response(template)) == []


@pytest.mark.parametrize(
    ("slot", "value", "normal"),
    [
        ("leave", "after 9:30 am", "09:30"),
        ("arrive", "by 5pm.", "17:00"),
        ("time", "12:15pm", "24:15"),
        ("time", "1745", "17:45"),
        ("leave", "17 : 15", "17:15"),
        ("leave", "lunch", "12:00"),
        ("leave", "", "00:00"),
        ("type", "guest house", "guesthouse"),
        ("type", "concert hall", "concert hall"),
        ("name", " Ann 's B & B", "ann's b and b"),
        ("name", "B&B", "b and b"),
        ("name", "Christ College", "christ's college"),
        ("food", " English", "british"),
        ("parking", "free", "yes"),
        ("area", "North", "North"),
    ],
)
def test_values_are_normalised(slot, value, normal):
    assert slot_value(slot, value) == normal


def test_our_beliefs_take_the_conventions_of_the_gold_states():
    state = standard_state(
        {
            "train": {"day": "monday", "people": "2"},
            "attraction": {"area": "dontcare"},
            "hotel": {"day": "monday", "stay": "3", "area": "dontcare"},
            "taxi": {"day": "monday", "leave": "10:00"},
        }
    )
    assert list(state.items()) == [
        ("train", {"day": "monday", "bookpeople": "2"}),
        ("hotel", {"bookday": "monday", "bookstay": "3"}),
        ("taxi", {"leave": "10:00"}),
    ]


def test_the_active_domain_follows_the_changes():
    both = {"hotel": {"area": "east"}, "train": {"day": "friday", "leave": "10:00"}}
    deleted = {"hotel": {"area": "east"}, "train": {"day": "friday"}}
    moved = {"hotel": {"area": "west"}, "train": {"day": "monday"}}
    assert active_domains([{}, both, both, deleted, moved, moved]) == [
        (), ("train",), ("hotel",), ("hotel",), ("hotel",), ("train",)
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("domain", "constraints", "ids"),
    [
        ("restaurant", {}, {"1", "2", "3", "4"}),
        ("restaurant", {"food": "italian", "area": "dontcare", "bookday": "monday"}, {"1", "4"}),
        ("restaurant", {"area": "none"}, set()),
        ("restaurant", {"name": "The Copper Ladle"}, {"1"}),
        ("restaurant", {"name": "kopper ladel"}, set()),
        ("restaurant", {"food": "itallian"}, set()),
        ("restaurant", {"food": "indonesian"}, set()),
        ("restaurant", {"name": "silver spoon"}, set()),
        ("restaurant", {"name": "copper ladle", "area": "north"}, set()),
        ("attraction", {"type": "multiple sports"}, {"3"}),
        ("attraction", {"entrance fee": "free"}, {"1", "3"}),
        ("train", {"day": "monday", "leaveAt": "9:01"}, {"TR1002"}),
        ("train", {"day": "friday", "arriveBy": "11:05"}, {"TR1003"}),
    ],
)
def test_the_tables_are_searched(domain, constraints, ids):
    tables = Tables(TABLES)
    assert tables.search(domain, tables.normalise({domain: constraints})[domain]) == ids


@pytest.mark.parametrize(
    ("name", "label"),
    [("the junction", "junction theatre"), ("parkside pools", "parkside swimming pool")],
)
def test_a_venue_that_the_public_evaluator_renames_agrees_with_its_label_and_is_not_found(
    name, label
):
    tables = Tables({"attraction": [{"id": "1", "name": name}]})
    ours, gold = (tables.normalise({"attraction": {"name": each}}) for each in (name, label))
    assert tables.search("attraction", ours["attraction"]) == set()
    assert not compare(tables.respell(ours), tables.respell(gold)).wrong


def test_a_misspelt_label_is_taken_for_the_tables_nearest_value():
    labels = {"restaurant": {"name": "kopper ladel", "food": "indonesian"}}
    mended = Tables(TABLES).respell(labels)["restaurant"]
    assert mended == {"name": TABLES["restaurant"][0]["name"], "food": "indonesian"}


def test_the_partial_ratio():
    assert [partial_ratio(a, b) for a, b in [("", ""), ("", "a"), ("ab", "xaby")]] == [100, 0, 100]
    assert partial_ratio("abcd", "xxabydxx") == 75


def test_a_wrong_value_is_both_a_false_positive_and_a_false_negative():
    predicted = {"hotel": {"area": "east", "name": "wren", "stars": "4"}}
    gold = {"hotel": {"area": "north", "name": "wren house"}}
    assert compare(predicted, gold) == (1, 3, 2, (("hotel", "area"), ("hotel", "stars")))


def test_bleu_counts_add_up_to_corpus_bleu():
    said = ["NAME is in the AREA of town.", "shall i book it for you?", "goodbye now."]
    references = ["NAME is in the AREA.", "shall i book a table for you?", "goodbye."]
    parts = [language.bleu_counts(said[a:b], references[a:b]) for a, b in [(0, 1), (1, 3)]]
    total = [sum(counts) for counts in zip(*parts, strict=True)]
    assert language.bleu(total) == pytest.approx(sacrebleu.corpus_bleu(said, [references]).score)


def test_richness_of_a_worked_example():
    assert language.richness(["NAME, a name.", "a b ?"]) == {
        "unigrams": 4,  # name, a, b and the empty token
        "bigrams": 4,
        "trigrams": 2,
        "mean_length": 3,
        "entropy": round(2 / 3 * math.log2(3) + 1 / 3 * math.log2(6), 3),
        "conditional_entropy": 0.5,
        "msttr": 0.667,
    }
