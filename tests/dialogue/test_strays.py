"""Words that are taken for a name or a refusal, and a way out of an unknown name."""

import pytest

from tests.dialogue.scripted import Chat, acts, mishear


def test_a_known_name_ends_where_the_next_clause_begins():
    text = "long barn can you give me the number"
    reply = mishear(Chat(), text, "restaurant", ask="phone", name="long barn can you give")
    assert "01632 960002" in reply.text


def test_a_longer_name_is_not_cut_down_to_a_known_one():
    reply = mishear(Chat(), "long barn bakehouse", "restaurant", name="long barn bakehouse")
    assert reply.venue is None


@pytest.mark.parametrize(
    ("ending", "name", "booked"),
    [("at saffron", "saffron", False), ("Saffron", "Saffron", False)],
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
