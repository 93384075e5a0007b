"""Words that are taken for a name or a refusal, and a way out of an unknown name."""

import pytest

from dora.dialogue.model import Tracked, Update
from dora.dialogue.schema import Gate
from tests.dialogue.scripted import Chat, acts, mishear


def test_a_misspelt_word_for_a_fact_asks_for_it_of_the_venue_in_hand():
    chat = Chat()
    chat.say(name="Long Barn")
    reply = mishear(chat, "and the adddress", "hotel", name="adddress")
    assert "2 Hay Road" in reply.text
    assert chat.state.domains == ("restaurant",)


def test_a_known_name_ends_where_the_next_clause_begins():
    text = "long barn can you give me the number"
    reply = mishear(Chat(), text, "restaurant", ask="phone", name="long barn can you give")
    assert "01632 960002" in reply.text


def test_a_longer_name_is_not_cut_down_to_a_known_one():
    reply = mishear(Chat(), "long barn bakehouse", "restaurant", name="long barn bakehouse")
    assert reply.venue is None


@pytest.mark.parametrize(
    ("ending", "name", "booked"),
    [("latest", "latest", True), ("at saffron", "saffron", False), ("Saffron", "Saffron", False)],
)
def test_booking_it_names_no_other_place_by_accident(ending, name, booked):
    chat = Chat()
    chat.say(name="Long Barn")
    text = f"book it for 2 on friday, 8pm {ending}"
    mishear(chat, text, "restaurant", "book", people="2", day="friday", time="8pm", name=name)
    assert bool(chat.held) is booked


def test_the_same_search_again_leaves_an_unknown_name():
    chat = Chat()
    chat.say(food="Indian")
    assert "nooffer-name" in acts(chat.say(name="Purple Heron"))
    assert "Ember" in chat.say(food="Indian").text


def test_a_question_about_no_place_asks_which():
    reply = mishear(Chat(), "phone?", "restaurant", ask="phone")
    assert acts(reply) == ["request-name"]


@pytest.mark.parametrize(
    "words", ["I can't stand", "we dont eat", "she hates", "I don't want to eat"]
)
def test_a_dislike_rules_the_value_out(words):
    reply = mishear(Chat(), f"somewhere cheap, {words} thai", "restaurant", food="thai")
    assert "Ember" in reply.text


def stay(text):
    start = text.index("south")
    updates = {
        ("hotel", "parking"): Update(Gate.UPDATE, "no"),
        ("hotel", "area"): Update(Gate.UPDATE, "south", (start, start + 5), excluded=True),
    }
    return Chat().hear(text, Tracked(domains=("hotel",), updates=updates, requests=()))


def test_what_is_not_needed_rules_out_neither_an_area_nor_a_place_that_has_it():
    reply = stay("I don't need parking, just a room in the south")
    assert reply.venue.label == "Tor Hotel"
    assert "nooffer-parking" not in acts(reply)


def test_what_is_not_wanted_is_still_searched_for():
    assert "nooffer-parking" in acts(stay("a room with no parking in the south"))
