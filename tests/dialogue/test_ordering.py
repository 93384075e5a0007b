"""Orders that never say "book", and wishes that point at another task."""

import pytest

from dora.dialogue.model import Intent, Tracked, Update
from dora.dialogue.schema import Gate
from tests.dialogue.scripted import Chat, acts, mishear

DETAILS = {"people": "2", "day": "friday", "time": "7pm"}


@pytest.fixture
def chat():
    return Chat()


@pytest.mark.parametrize(
    "text", ["I need to know if it is free for", "is it available for", "I might want it for"]
)
def test_an_enquiry_only_gets_a_read_back(chat, text):
    chat.say(name="Thimble")
    chat.say(ask="phone")
    assert "offerbook-day" in acts(chat.say(text=text, **DETAILS))
    assert not chat.held


def test_a_need_for_a_fact_is_no_order(chat):
    chat.say(text="I need the phone number of", ask="phone", name="Thimble", **DETAILS)
    assert not chat.held


def test_asking_for_a_cancelled_reference_does_not_book_again(chat):
    chat.book()
    chat.say("cancel", text="cancel it")
    chat.say("affirm recall", text="ok, and what was the reference", ask="reference")
    assert not chat.held


def test_a_stated_need_does_not_book_a_venue_nobody_chose(chat):
    chat.say(text="I need somewhere", food="thai", **DETAILS)
    assert not chat.held


def test_an_order_stands_when_the_choice_is_left_to_us(chat):
    assert not chat.say("book", **DETAILS).booking
    assert chat.say(text="you pick", ask="name").booking


def test_myself_is_a_party_of_one_unless_others_follow(chat):
    chat.say("book", name="Thimble", day="friday", time="7pm")
    assert not mishear(chat, "for myself and some friends", "restaurant").booking
    assert mishear(chat, "it is just me this time", "restaurant").booking.details["people"] == "1"


def test_a_name_much_like_a_real_one_is_offered_and_not_assumed(chat):
    assert "alternative-name" not in acts(chat.book(name="Long Table"))
    reply = chat.book(name="Song Barn")
    assert {"nooffer-name", "alternative-name"} <= set(acts(reply))
    assert not chat.held
    assert chat.say("affirm").booking.venue == "Long Barn"


def test_a_venue_that_was_declined_can_be_asked_for_again(chat):
    chat.say(food="indian", area="north")
    chat.say("decline", food="thai", pricerange="cheap")
    assert "960001" in chat.say(ask="phone").text


def test_a_value_that_ran_on_ends_with_its_sentence(chat):
    text = "how about indian? I heard it is good"
    assert mishear(chat, text, "restaurant", food="indian? I heard").venue.label == "Ember"


def test_too_is_no_negation_before_a_preposition(chat):
    mishear(chat, "a restaurant too in the north", "restaurant", area="north")
    assert chat.state.belief["restaurant"] == {"area": "north"}


@pytest.fixture
def journey(chat):
    chat.say(domain="train", departure="Ashby", destination="Oakmere", day="friday", leave="5am")
    return chat


def test_getting_back_to_us_is_not_the_way_back(journey):
    mishear(journey, "I will get back to you", "train", "thanks")
    assert journey.state.belief["train"]["departure"] == "ashby"


@pytest.mark.parametrize(("intents", "day"), [("change", "friday"), ("", None)])
def test_a_corrected_route_keeps_its_day(journey, intents, day):
    journey.say(intents, departure="Oakmere", destination="Ashby")
    assert journey.state.belief["train"].get("day") == day


@pytest.mark.parametrize(
    ("said", "time"), [("6:30", "18:30"), ("06:30", "06:30"), ("9:15", "21:15")]
)
def test_a_taxi_time_is_read_as_near_the_dinner(chat, said, time):
    chat.book()
    reply = chat.say(domain="taxi", departure="1 Elm Row", destination="Thimble", leave=said)
    assert reply.booking.details["leave"] == time


def test_no_gives_up_on_an_unknown_name(chat):
    chat.say(name="Quince Garden")
    assert "nooffer-name" not in acts(chat.say("decline"))
    assert "name" not in chat.state.belief.get("restaurant", {})


def test_details_before_a_second_task_finish_the_first(journey):
    text = "Yes, for 3 people. I also need a hotel in the south"
    tracked = Tracked(
        domains=("hotel",),
        updates={
            ("train", "people"): Update(Gate.UPDATE, "3", (9, 10)),
            ("hotel", "area"): Update(Gate.UPDATE, "south", (len(text) - 5, len(text))),
        },
        intents=frozenset({Intent.AFFIRM, Intent.BOOK}),
    )
    assert journey.hear(text, tracked).booking.venue == "NB1"
    assert journey.state.belief["hotel"] == {"area": "south"}
