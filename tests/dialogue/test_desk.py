import datetime as dt

import pytest

from tests.dialogue.scripted import Chat, acts


@pytest.fixture
def chat():
    return Chat()


def test_a_request_with_every_detail_books_at_once_and_reads_it_back(chat):
    reply = chat.book()
    assert chat.held == [reply.booking]
    assert "Thimble for 2 people on Friday 8 January at 19:00" in reply.text
    assert reply.booking.reference in reply.text


def test_the_policy_alone_never_books(chat):
    reply = chat.say(name="Thimble", people="2", day="friday", time="7pm", policy="book-reference")
    assert not chat.held
    assert reply.text.startswith("Shall I book a table at Thimble")
    assert chat.say("affirm").booking.details["people"] == "2"


def test_with_no_intent_head_a_yes_confirms_the_policys_guess(chat):
    chat.say(None, name="Thimble", people="2", day="friday", time="7pm", policy="book-reference")
    assert not chat.held
    assert chat.say(None, text="Yes please").booking


@pytest.mark.parametrize(
    "text", ["please don't book it", "no need to reserve", "do not make a booking"]
)
def test_a_plain_refusal_overrules_the_tracker(chat, text):
    chat.book(text=text)
    assert not chat.held


def test_a_yes_with_another_question_is_not_consent(chat):
    chat.say(name="Thimble", people="2", day="friday", time="7pm")
    chat.say("affirm", ask="phone")
    assert not chat.held


def test_a_retry_after_a_lost_state_finds_the_first_booking(chat):
    first = chat.book()
    ((_, again),) = chat.engine.step([chat.turn])
    assert again.booking == first.booking
    assert len(chat.held) == 1


def test_the_same_request_twice_is_read_back_and_not_doubled(chat):
    first = chat.book()
    assert first.booking.reference in chat.book().text
    assert len(chat.held) == 1


def test_a_second_venue_does_not_inherit_details_unasked(chat):
    chat.book()
    chat.say(name="Ember")
    assert "offerbook-day" in acts(chat.say("book"))
    assert len(chat.held) == 1
    assert chat.say("affirm").booking.venue == "Ember"


def test_another_day_is_another_booking(chat):
    chat.book()
    chat.book(day="saturday")
    assert len(chat.held) == 2


def test_a_change_that_was_not_plainly_asked_for_waits_for_a_yes(chat):
    made = chat.book().booking
    assert chat.say(time="8pm").text.startswith("Shall I change")
    assert chat.held == [made]
    changed = chat.say("affirm").booking
    assert (changed.reference, changed.details["time"]) == (made.reference, "20:00")


def test_a_declined_change_does_not_leak_into_the_next(chat):
    chat.book()
    chat.say(people="3")
    chat.say("decline")
    assert chat.say("change", time="9pm").booking.details["people"] == "2"


def test_a_change_with_no_detail_asks_for_one(chat):
    chat.book()
    assert acts(chat.say("change"))[-1] == "request-change"
    assert chat.say(day="sunday").booking.date == dt.date(2027, 1, 10)


def test_a_refused_change_keeps_the_booking_and_a_yes_moves_it(chat):
    made = chat.book().booking
    assert "Long Barn" in chat.say("change", people="9 people").text
    assert chat.held == [made]
    moved = chat.say("affirm").booking
    assert (moved.reference, moved.venue, moved.details["people"]) == (
        made.reference,
        "Long Barn",
        "9",
    )


def test_a_closed_venue_gives_its_hours_and_the_nearest_time(chat):
    reply = chat.book(time="1pm")
    assert "open from 17:00 to 23:00" in reply.text
    assert chat.say("affirm").booking.details["time"] == "17:00"


def test_a_booking_of_another_domain_is_cancelled_only_after_a_yes(chat):
    chat.book()
    assert acts(chat.say("cancel", domain="hotel", text="cancel the hotel"))[-1] == "request-cancel"
    assert chat.held
    assert chat.say("affirm").booking.status == "cancelled"


def test_cancelling_everything_goes_through_each_booking(chat):
    chat.book()
    chat.say("book", domain="hotel", name="Tor Hotel", people="2", day="friday", stay="2")
    chat.say("cancel", text="cancel everything")
    assert len(chat.held) == 1
    chat.say("affirm")
    assert not chat.held


@pytest.mark.parametrize(
    ("slot", "phrase"),
    [("people", "0"), ("time", "25:00"), ("day", "30 February"), ("day", "yesterday")],
)
def test_an_impossible_value_gets_a_question(chat, slot, phrase):
    assert acts(chat.book(**{slot: phrase})) == [f"invalid-{slot}", f"request-{slot}"]
    assert not chat.held


def test_a_time_that_has_passed_today_gets_a_question():
    chat = Chat(now=dt.datetime(2027, 1, 6, 20, 0))
    assert "invalid-time" in acts(chat.book(day="today"))


def test_a_taxi_is_for_the_day_of_the_table_it_serves(chat):
    chat.book()
    reply = chat.say(domain="taxi", departure="the station", destination="Thimble", arrive="6:45pm")
    assert reply.booking.date == dt.date(2027, 1, 8)
    assert "an orange Volvo" in reply.text


def test_a_taxi_for_a_time_that_has_passed_asks_the_day(chat):
    reply = chat.say(domain="taxi", departure="Ember", destination="Thimble", leave="7am")
    assert acts(reply) == ["request-day"]


def test_a_cancel_that_the_words_do_not_bear_out_is_only_a_question(chat):
    chat.book()
    assert acts(chat.say("cancel", text="it should be dropping us off"))[-1] == "request-cancel"
    assert chat.held


def test_details_that_come_with_a_no_are_confirmed_first(chat):
    chat.say("book", name="Thimble", day="friday", time="7pm")
    assert chat.say("decline", text="no, I said", people="one", area="north").text.startswith(
        "Shall I book"
    )


def test_asking_a_taxis_fare_orders_none(chat):
    chat.say(domain="taxi", ask="price", departure="Ember", destination="Thimble", leave="6pm")
    assert not chat.held


def test_why_dont_we_book_is_no_refusal(chat):
    assert chat.book(text="why don't we book").booking


def test_a_taxi_between_the_two_places_needs_only_one_end(chat):
    chat.book()
    chat.say(domain="hotel", name="Tor Hotel")
    assert not chat.say(domain="taxi", text="a cab between the two places").booking
    details = chat.say(text="leave the hotel in time for our table").booking.details
    assert (details["departure"], details["destination"]) == ("tor hotel", "thimble")
    assert details["arrive"] == "19:00"


def test_not_wanting_to_miss_a_reservation_is_no_refusal(chat):
    assert chat.book(text="I don't want to miss my reservation").booking


def test_asking_to_book_does_not_agree_to_a_change(chat):
    made = chat.book().booking
    chat.say(people="3")
    chat.say("book affirm", text="could you reserve one", people="3")
    assert chat.held == [made]


def test_amending_a_booking_never_makes_a_second(chat):
    made = chat.book().booking
    changed = chat.say("book", text="please amend my table booking to", day="monday").booking
    assert changed.reference == made.reference
