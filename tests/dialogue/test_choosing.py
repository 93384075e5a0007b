import pytest

from dora.dialogue.actions import Action
from dora.dialogue.model import Tracked, Update
from dora.dialogue.schema import Gate
from tests.dialogue.scripted import Chat, acts


@pytest.fixture
def chat():
    return Chat()


def told(chat, *keys):
    chat.state = chat.engine.told(chat.state, list(map(Action.from_key, keys)), None)


def test_left_to_choose_it_recommends_and_asks_no_more(chat):
    chat.say(policy="request-food")
    reply = chat.say(ask="name", policy="request-area")
    assert "recommend-name" in acts(reply) and "request-area" not in acts(reply)


def test_a_venue_that_was_neither_chosen_nor_named_is_confirmed_first(chat):
    chat.say("book")
    assert chat.say(people="2", day="friday", time="7pm").text.startswith("Shall I book")
    assert not chat.held


def test_the_user_can_go_back_to_a_venue(chat):
    first = chat.say(food="Thai").venue
    assert chat.say("another").venue != first
    assert chat.say("another", text="I liked the first one").venue == first


def test_a_hotel_comes_first_for_someone_who_says_hotel(chat):
    assert chat.say(domain="hotel", text="a hotel", internet="yes").venue.label == "Tor Hotel"


def test_no_with_a_question_is_about_the_alternative(chat):
    assert "Ember" in chat.say(food="Indian", area="north").text
    assert "3 Coal Quay" in chat.say("decline", ask="address").text


def test_the_only_route_is_assumed_after_one_question_and_is_said(chat):
    assert "request-departure" in acts(chat.say(domain="train", destination="Oakmere"))
    assert "Ashby" in chat.say(day="friday", leave="10:00").text


@pytest.mark.parametrize(("text", "train"), [("the last train", "NB3"), ("earliest one", "NB1")])
def test_the_first_and_the_last_train(chat, text, train):
    route = {"departure": "Ashby", "destination": "Oakmere", "day": "friday"}
    assert train in chat.say(domain="train", text=text, **route).text


def test_a_cancellation_at_the_start_is_told_that_nothing_is_booked(chat):
    chat.say("cancel", text="cancel my booking")
    assert chat.state.last_actions[0].key == "general-recall"


def test_a_booking_whose_reference_was_never_heard_is_still_awaited(chat):
    chat.book()
    booked = chat.state
    told(chat, "restaurant-request-time")
    assert chat.state.wanted == ("restaurant",)
    chat.state = booked
    told(chat, "restaurant-book-reference")
    assert chat.state.wanted == ()


def test_thanks_for_a_read_back_is_not_left_to_pass_for_a_booking(chat):
    chat.say(name="Thimble", people="2", day="friday", time="7pm")
    assert "Shall I book" in chat.say("thanks").text
    assert "isn't booked" in chat.say("thanks bye").text
    assert not chat.held


def test_an_amendment_of_a_read_back_is_read_back_again(chat):
    chat.say(name="Thimble", people="2", day="friday", time="7pm")
    assert "3 people" in chat.say(text="add one person").text
    assert not chat.held


def test_a_change_at_the_start_is_told_that_nothing_is_booked(chat):
    assert acts(chat.say("change", text="move our table to", time="8pm"))[0] == "recall"


@pytest.mark.parametrize("said", ["Long Barn", "the Long Barn diner", "Long Barm"])
def test_a_clerk_may_add_to_a_name_or_misspell_it(chat, said):
    chat.say(food="Thai")
    state = chat.engine.told(chat.state, [], ("restaurant", said))
    assert chat.engine.world().venue(state.focus["restaurant"]).label == "Long Barn"


def test_the_wish_behind_a_question_waits_for_the_next_search(chat):
    chat.say(domain="hotel", area="north")
    tracked = Tracked(
        domains=("hotel",),
        updates={("hotel", "parking"): Update(Gate.UPDATE, "yes", confidence=0.7)},
        requests=(("hotel", "parking"),),
    )
    reply = chat.hear("has it got parking?", tracked)
    assert reply.venue.label == "Quay House" and "no parking" in reply.text
    assert chat.state.value("parking") == "yes"
    assert chat.say("book", people="2", day="friday", stay="1").booking.venue == "Quay House"
