"""What the engine does when the tracker is wrong."""

import pytest

from dora.assembly import shared_encoder
from dora.dialogue.faq import NO_FAQ
from dora.dialogue.hearing.linking import Linker
from dora.dialogue.model import FOCUS, Intent, Tag, Tagged, Tracked, Update
from dora.dialogue.schema import Gate
from tests.dialogue.scripted import TOWN, Chat, acts, appointments, assistant_of, mishear, rows

SIGHTS = rows("name,type,phone", "Heron Marsh,park,01632 960020", "Signal Box,museum,01632 960021")


@pytest.fixture
def chat():
    return Chat({**TOWN, "attraction": SIGHTS})


def test_a_name_that_the_tracker_missed_is_the_one_booked(chat):
    chat.say(name="Thimble", people="2", day="friday", time="7pm")
    reply = mishear(chat, "book Long Barn", "restaurant", "book")
    assert reply.booking.venue == "Long Barn"


def test_a_named_venue_of_another_domain_takes_the_question(chat):
    chat.say(name="Thimble")
    assert "960020" in mishear(chat, "phone for Heron Marsh", "restaurant", ask="phone").text


def test_a_landmark_is_not_the_venue_wanted(chat):
    chat.say(name="Thimble")
    assert mishear(chat, "is it near Heron Marsh", "restaurant").venue.label == "Thimble"


def test_a_bare_question_stays_with_the_venue_last_spoken_of(chat):
    chat.say(domain="attraction", name="Signal Box")
    chat.say(domain="restaurant", name="Thimble")
    assert "960001" in mishear(chat, "their number?", "attraction", ask="phone").text
    assert "960021" in mishear(chat, "the museum's number?", "attraction", ask="phone").text


def test_a_change_with_no_subject_is_to_the_last_booking(chat):
    table = chat.book().booking
    chat.say("book", domain="hotel", name="Tor Hotel", people="2", day="friday", stay="1")
    reply = mishear(chat, "change that to monday", "restaurant", "change", day="monday")
    assert (reply.booking.domain, reply.booking.details["day"]) == ("hotel", "monday")
    assert table in chat.held


@pytest.mark.parametrize("text", ["how good is that hotel", "what about this hotel"])
def test_a_type_that_is_only_mentioned_is_not_wanted(chat, text):
    chat.say(domain="hotel", area="north")
    mishear(chat, text, "hotel", type="hotel")
    assert "type" not in chat.state.belief["hotel"]


@pytest.mark.parametrize(
    ("text", "words"), [("is there one on monday", "one"), ("the fare of a ticket", "a ticket")]
)
def test_a_pronoun_or_an_article_buys_no_ticket(chat, text, words):
    chat.say(domain="train", departure="Ashby", destination="Oakmere", day="friday", leave="10:00")
    mishear(chat, text, "train", people=words)
    assert not chat.held


def test_a_taxi_needs_more_than_the_word_hotel(chat):
    chat.say("book", domain="taxi", departure="Ashby", destination="my hotel", leave="5pm")
    assert not chat.held
    assert chat.say(destination="Tor Hotel").booking.details["destination"] == "tor hotel"


@pytest.mark.parametrize("text", ["I'll see", "let me stay a moment"])
def test_a_passing_word_opens_no_domain(chat, text):
    chat.say(name="Thimble")
    mishear(chat, text, "restaurant")
    assert chat.state.domains == ("restaurant",)


def test_an_answer_goes_to_the_booking_that_asked(chat):
    chat.book()
    chat.say("book", domain="hotel", name="Tor Hotel", day="friday", stay="1")
    assert mishear(chat, "for 3", "restaurant", people="3").booking.domain == "hotel"


def test_an_unheard_wish_for_parking_counts(chat):
    assert mishear(chat, "a room with free parking", "hotel").venue.label == "Tor Hotel"


def test_a_time_said_again_brings_back_its_train(chat):
    chat.say(domain="train", departure="Ashby", destination="Oakmere", day="friday", leave="10:00")
    assert "NB1" in chat.say("earlier").text
    assert "NB2" in chat.say(leave="10:00").text


def test_the_hour_before_a_part_of_the_day_counts(chat):
    chat.say(domain="train", departure="Ashby", destination="Oakmere", day="friday")
    assert "NB1" in mishear(chat, "6 o'clock in the morning", "train", leave="morning").text


@pytest.mark.parametrize(
    ("said", "heard", "time"),
    [
        ("at two twenty in the afternoon", "twenty in the afternoon", "14:20"),
        ("at seven forty-five pm", "seven", "19:45"),
        ("at a quarter to nine in the evening", "nine in the evening", "20:45"),
        ("at half past six", "six", "18:30"),
        ("at seven ten people", "seven", "19:00"),
        ("for four ten pm", "ten pm", "22:00"),
    ],
)
def test_a_time_in_words_counts_whole_though_only_part_was_heard(chat, said, heard, time):
    chat.say(name="Long Barn")
    mishear(chat, f"a table {said}", "restaurant", time=heard)
    assert chat.state.belief["restaurant"]["time"] == time


@pytest.mark.parametrize(
    ("text", "slots", "bound"),
    [
        ("it has to arrive at 11:45", {}, "arrive"),
        ("I want to leave by 11:45", {}, "leave"),
        ("it should arrive by 11:45", {"leave": "11:45"}, "arrive"),
        ("I can't get away from work before 11:45", {"arrive": "11:45"}, "leave"),
    ],
)
def test_a_clock_time_belongs_to_the_word_before_it(chat, text, slots, bound):
    chat.say(domain="train", departure="Ashby")
    mishear(chat, text, "train", **slots)
    assert [s for s, value in chat.state.belief["train"].items() if value == "11:45"] == [bound]


def test_an_arrival_that_is_said_again_is_no_departure(chat):
    chat.say(domain="train", departure="Ashby", arrive="12:00")
    mishear(chat, "yes, leaving Ashby for Oakmere by 12:00", "train", leave="12:00")
    assert (chat.state.value("arrive"), chat.state.value("leave")) == ("12:00", None)


def test_any_time_after_that_keeps_the_time(chat):
    chat.say(domain="train", departure="Ashby", leave="10:00")
    chat.say(text="whenever, after that", leave="dontcare")
    assert chat.state.value("leave") == "10:00"


def test_where_the_one_in_hand_is_names_no_other(chat):
    chat.say(name="Thimble")
    mishear(chat, "I mean the one on Pin", "restaurant", name="Pin")
    assert chat.state.value("name") == "thimble"


def test_a_name_may_follow_its_kind(chat):
    reply = mishear(chat, "the restaurant Long Barn", "restaurant", name="restaurant Long")
    assert reply.venue.label == "Long Barn"


def test_a_reference_is_of_the_booking_that_they_name(chat):
    booked = chat.book().booking
    chat.say(domain="hotel", name="Tor Hotel")
    reply = mishear(chat, "what was the reference for the restaurant?", "hotel", ask="reference")
    assert booked.reference in reply.text


def test_an_unsure_order_of_one_detail_asks_whether_to_change(chat):
    chat.book()
    reply = chat.tell("make it 8pm instead", "book", odds={"book": 0.85}, time="8pm")
    assert "Shall I change" in reply.text and len(chat.held) == 1


def test_a_new_time_after_a_taxi_leaves_the_table(chat):
    chat.book()
    ends = {"departure": "Tor Hotel", "destination": "Thimble"}
    assert chat.say("book", domain="taxi", leave="18:15", day="friday", **ends).booking
    mishear(chat, "make it 18:00 instead", "restaurant", "change", time="18:00")
    assert chat.held[0].details["time"] == "19:00"


def test_a_quarter_to_the_hour_is_whole_after_a_verb_of_moving(chat):
    mishear(chat, "put me down for Friday quarter to nine", "restaurant", day="Friday", time="nine")
    assert chat.state.value("time") == "20:45"


def test_an_ordinal_alone_moves_no_booking_to_another_month(chat):
    made = chat.book().booking
    mishear(chat, "no, the third", "restaurant", "change decline", day="the third")
    assert chat.held == [made]


def test_an_unheard_day_in_an_order_counts(chat):
    chat.say(name="Thimble", people="2", time="7pm")
    assert mishear(chat, "book it for next friday", "restaurant", "book").booking.date.day == 8


def test_a_word_for_the_domain_is_no_area(chat):
    mishear(chat, "somewhere to dine", "restaurant", area="dine")
    assert not chat.state.belief


def test_a_question_is_about_the_venue_that_follows_it():
    chat = Chat()
    chat.say(name="Thimble")
    chat.say(domain="hotel", name="Tor Hotel")
    text = "what is the phone number of Thimble?"
    reply = chat.tell(text, ask="phone", asked="phone number")
    assert "01632 960001" in reply.text


@pytest.mark.parametrize(
    ("text", "said", "name"),
    [("Yes, that's right. Obrigada!", "Obrigada", "Rita Sousa"), ("Yes. Souza.", "Souza", None)],
)
def test_a_foreign_thanks_is_no_new_name(chat, text, said, name):
    chat.tell("I'm Rita Sousa", person="Rita Sousa")
    chat.tell(text, "affirm", person=said)
    assert chat.state.customer.name == (name or said)


def test_a_value_after_an_if_is_only_a_second_choice(chat):
    chat.say(name="Thimble", people="2", day="friday")
    reply = chat.tell("book it for 7pm, or if that is gone then 8pm", "book", time=["7pm", "8pm"])
    assert reply.booking.details["time"] == "19:00"


def test_the_slightest_sign_of_a_booking_gets_a_first_order_read_back():
    chat = Chat({"restaurant": TOWN["restaurant"][:1]})
    details = {"people": "2 people", "day": "Friday", "time": "7pm"}
    text = "2 people, Friday, 7pm"
    assert not chat.tell(text, "book", odds={"has_booking": 0.01}, **details).booking
    assert chat.anew().tell(text, "book", odds={"has_booking": 0.0001}, **details).booking


@pytest.mark.parametrize(
    ("text", "area"),
    [("Not in the north.", None), ("why not the north?", "north"), ("If not, north", "north")],
)
def test_a_not_rules_out_the_value_that_it_governs(chat, text, area):
    mishear(chat, text, "restaurant", area="north")
    assert chat.state.value("area") == area


def test_an_order_for_another_venue_does_not_answer_how_many_tickets(chat):
    chat.say("book", domain="train", departure="Ashby", day="friday", leave="10:00")
    assert not mishear(chat, "book Tor Hotel for three", "train", "book", people="three").booking
    assert chat.say("affirm").booking.details["people"] == "3"


def test_a_tag_alone_makes_no_wish_of_a_flag_that_is_not_needed(chat):
    chat.domain = "hotel"
    chat.engine.linker = Linker(shared_encoder(), NO_FAQ)
    chat.tell("I don't need free parking or internet", wanted="internet")
    assert not chat.state.value("internet")
    chat.tell("I do need internet", wanted="internet")
    assert chat.state.value("internet") == "yes"


def test_part_of_another_name_outranks_the_venue_in_hand(chat):
    chat.say(name="Thimble")
    tracked = Tracked(
        domains=("restaurant",),
        updates={("restaurant", "name"): Update(Gate.UPDATE, source=("restaurant", FOCUS))},
    )
    assert chat.hear("make it the barn", tracked).venue.label == "Long Barn"


def test_an_order_for_a_ride_that_is_taken_for_a_table_is_only_read_back(chat):
    chat.book()
    text = "book a minicab to the restaurant on saturday"
    assert not mishear(chat, text, "restaurant", "book", day="saturday").booking
    assert mishear(chat, "yes", "restaurant", "affirm").booking


def test_an_order_with_another_tasks_details_does_not_confirm_a_read_back(chat):
    chat.say(name="Thimble", people="2", day="friday", time="7pm")
    text = "Great, book it for 5 nights"
    tracked = Tracked(
        domains=("restaurant", "hotel"),
        updates={("hotel", "stay"): Update(Gate.UPDATE, "5", (19, 20))},
        intents=frozenset({Intent.AFFIRM, Intent.BOOK}),
    )
    assert "offerbook-name" in acts(chat.hear(text, tracked)) and not chat.held


def test_what_the_venue_has_is_not_the_name_of_another(chat):
    chat.say(name="Thimble")
    reply = mishear(chat, "and their stret address?", "restaurant", ask="address", name="stret")
    assert "1 Pin Lane" in reply.text


def test_a_yes_to_another_venue_on_another_day_is_read_back(chat):
    order = {"domain": "hotel", "name": "Quay House", "people": "4", "day": "friday", "stay": "1"}
    chat.anew().say("book", **order)
    assert "alternative-name" in acts(chat.say("book", **order))
    assert "Tor Hotel" in chat.say("affirm book", day="saturday").text and not chat.held


def test_to_park_is_no_wish_for_a_park(chat):
    chat.say(domain="hotel", name="Tor Hotel")
    assert "has parking" in mishear(chat, "may we park there?", "attraction", type="park").text


def test_the_least_expensive_is_not_an_expensive_one(chat):
    text = "the least expensive restaurant"
    tracked = Tracked(
        domains=("restaurant",),
        updates={("restaurant", "pricerange"): Update(Gate.UPDATE, "expensive", (10, 19))},
        tags=(Tagged(Tag.RANK, (4, 19)),),
    )
    assert chat.hear(text, tracked).venue.facts["pricerange"] == "cheap"


def test_a_ranking_that_answers_the_question_of_a_name_is_no_name(tmp_path):
    chat = Chat(assistant=assistant_of(tmp_path, "booking: {ask: [name]}"))
    assert "request-customer_name" in acts(chat.book())
    chat.tell("whichever's cheapest", rank="cheapest")
    assert not chat.state.customer.name


def test_the_number_of_others_is_no_wish(chat):
    chat.say(domain="hotel", area="north")
    mishear(chat, "try one of the 5 other options", "hotel", "another", stars="5")
    assert not chat.state.value("stars")
    mishear(chat, "one of the 4 star places", "hotel", stars="4")
    assert chat.state.value("stars") == "4"


def test_a_guessed_question_does_not_hold_up_a_yes(chat):
    chat.say(name="Thimble", people="2", day="friday", time="7pm")
    assert chat.tell("Yes please, phew", "affirm", ask="phone").booking


def test_a_month_is_no_name_unless_one_was_asked_for(chat):
    chat.tell("hmm, it's march", person="march")
    assert not chat.state.customer.name


def test_a_day_that_is_ruled_out_is_not_the_one_booked(chat):
    chat.say(name="Thimble", people="2", time="7pm")
    text = "book it, not tomorrow but the week after"
    assert "request-day" in acts(chat.tell(text, "book", day="the week after"))


def test_whose_it_is_does_not_unseat_the_service(tmp_path):
    menu = ("Small dog groom,Ada", "Large dog groom,Ada", "Nail trim,Ada")
    chat = appointments(tmp_path, "service,groomer", *menu)
    chat.tell("can you do my dog's nails?", "book", wanted=["dog'", "nails"])
    assert chat.state.value("service") == "nail trim"


def test_details_with_no_order_are_read_back_at_first_contact_too():
    chat = Chat({"restaurant": TOWN["restaurant"][:1]})
    reply = chat.tell("we were 2 people, Friday, 7pm", people="2 people", day="Friday", time="7pm")
    assert "offerbook-time" in acts(reply) and not chat.held


def test_to_ask_about_a_listed_venue_does_not_book_it(chat):
    chat.say("book list", food="Thai", people="2", day="friday", time="7pm")
    chat.say(name="Long Barn", ask="phone")
    assert not chat.held


def test_a_certain_order_of_one_detail_beside_a_booking_is_asked_as_a_change(chat):
    chat.book()
    odds = {"book": 1.0, "also": 0.0}
    reply = chat.tell("amend the booking, it's for Saturday", "book", odds=odds, day="Saturday")
    assert "offerbook-change" in acts(reply) and len(chat.held) == 1


def test_a_past_day_in_a_remark_yields_to_the_day_that_is_wanted(chat):
    chat.tell("I moved here 3 months ago. Any tables on Friday?", "availability", day="Friday")
    assert chat.state.value("day") == "friday"


def test_a_name_in_lower_case_takes_in_the_word_that_the_tag_left_out(chat):
    chat.tell("it's me, tig ollery 07700 900321", person="ollery")
    assert chat.state.customer.name == "tig ollery"
