"""Checking, read-backs, who is coming, and taking a write back."""

import pytest

from dora.dialogue.bookings import Customer
from tests.dialogue.scripted import TOWN, Chat, acts, assistant_of, said

SMALL = {"restaurant": TOWN["restaurant"][:1]}
ORDER = {"people": "2", "day": "Friday", "time": "7pm"}


def order(chat, intents="book", more="", **tags):
    return chat.tell(f"a table for 2 on Friday at 7pm {more}", intents, **ORDER, **tags)


def test_asking_about_room_books_nothing_until_a_yes():
    chat = Chat(SMALL)
    assert {"available-time", "offerbook"} <= set(acts(order(chat, "availability")))
    assert not chat.held
    assert chat.tell("yes", "affirm").booking


def test_an_answer_while_checking_is_no_consent():
    chat = Chat(SMALL)
    chat.tell("anything on Friday at 7pm?", "availability", day="Friday", time="7pm")
    assert "available-people" in acts(chat.tell("3 of us", "book", people="3 of us"))
    assert not chat.held


def test_the_free_times_leave_out_those_that_are_full():
    chat = Chat(SMALL)
    chat.anew().book(people="4")
    reply = chat.tell(
        "what have you got on Friday for 2?", "availability", day="Friday", people="2"
    )
    times = [action.value for action in reply.actions if action.key.endswith("available-time")]
    assert times and all(time <= "17:00" or time >= "21:00" for time in times)


def test_a_question_about_another_time_offers_the_change():
    chat = Chat(SMALL)
    order(chat)
    reply = chat.tell("is 9pm free instead?", "availability", time="9pm")
    assert {"available-time", "offerbook-change"} <= set(acts(reply)) and not reply.booking


@pytest.mark.parametrize(("more", "odds"), [("and maybe 15 later", None), ("", {"book": 0.55})])
def test_a_turn_that_is_not_sure_is_read_back(more, odds):
    chat = Chat(SMALL)
    assert "offerbook-day" in acts(order(chat, more=more, odds=odds))
    assert not chat.held


def test_a_doubt_lasts_until_the_read_back():
    chat = Chat(SMALL)
    chat.tell("book for 2 on Friday, 15 of them", "book", people="2", day="Friday")
    assert "offerbook-time" in acts(chat.tell("7pm", time="7pm"))


def test_the_end_of_a_very_long_turn_is_unheard_and_stops_the_write():
    chat = Chat(SMALL)
    reply = order(chat, more="so " * 300 + "but on no account book it")
    assert reply.commands[-1].type == "unheard" and not chat.held


def test_confirm_always_reads_back_every_kind_of_write(tmp_path):
    chat = Chat(SMALL, assistant=assistant_of(tmp_path, "booking: {confirm: always}"))
    for turn in (
        lambda: order(chat),
        lambda: chat.tell("make it 8pm", "change", time="8pm"),
        lambda: chat.tell("undo that", "undo"),
        lambda: chat.tell("cancel it", "cancel"),
    ):
        question = turn()
        assert not question.booking and any(act.startswith("offerbook") for act in acts(question))
        assert chat.tell("yes", "affirm").booking


def test_what_would_be_refused_is_never_read_back(tmp_path):
    chat = Chat(SMALL, assistant=assistant_of(tmp_path, "booking: {confirm: always}"))
    reply = chat.book(time="4pm")
    assert "alternative-time" in acts(reply) and not said(reply, "offerbook")


def test_a_party_over_the_limit_goes_to_a_person(tmp_path):
    chat = Chat(SMALL, assistant=assistant_of(tmp_path, "booking: {max_people: 3}"))
    assert chat.book(people="4").handoff and not chat.held


def test_who_is_coming_is_asked_for_stored_and_then_forgotten(tmp_path):
    chat = Chat(SMALL, assistant=assistant_of(tmp_path, "booking: {ask: [name, phone]}"))
    reply = order(chat, more="with a high chair", note="a high chair")
    assert acts(reply)[-2:] == ["request-customer_name", "request-customer_phone"]
    chat.tell("Ida McKay", person="Ida McKay")
    reply = chat.tell("07700 900222")
    record = chat.database.staff.get(reply.booking.reference)
    assert record.customer == Customer("Ida McKay", "07700 900222") and "900222" in reply.text
    assert record.booking.details["note"] == "a high chair"
    assert (chat.state.customer, chat.state.note) == (Customer(), "")


def test_a_front_end_that_sends_the_customer_is_asked_for_nothing(tmp_path):
    chat = Chat(SMALL, assistant=assistant_of(tmp_path, "booking: {ask: [name, phone]}"))
    chat.caller = {"customer": Customer(name="Ida McKay")}
    assert order(chat).booking


def test_a_booking_that_overlaps_one_of_the_same_phone_waits_for_a_yes():
    chat = Chat(SMALL)
    order(chat.anew(), more="07700 900222")
    assert "offerbook-overlap" in acts(order(chat, more="+44 7700 900222"))
    assert chat.tell("yes", "affirm").booking


def test_past_the_days_limit_a_person_takes_over():
    chat = Chat(SMALL)
    chat.caller = {"may_book": False}
    assert order(chat).handoff and not chat.held


def test_undo_restores_the_version_before():
    chat = Chat(SMALL)
    made = order(chat).booking
    chat.tell("make it 8pm", "change", time="8pm")
    assert chat.tell("undo", "undo").booking.details == made.details
    chat.tell("cancel it", "cancel")
    assert chat.tell("undo", "undo").booking.status == "confirmed"


def test_undo_keeps_what_they_have_when_the_room_has_gone():
    chat = Chat(SMALL)
    order(chat)
    moved = chat.tell("make it 9pm", "change", time="9pm").booking
    chat.anew().book(people="4")
    assert {"nobook-reason", "undo-kept"} <= set(acts(chat.tell("undo", "undo")))
    assert chat.held == [moved]


def test_undo_never_reverses_what_staff_did():
    chat = Chat(SMALL)
    chat.database.staff.cancel(order(chat).booking.reference)
    assert acts(chat.tell("undo", "undo"))[0] == "undo-staff" and not chat.held


def test_everything_that_is_booked_is_listed():
    chat = Chat()
    made = [chat.book(day=day).booking for day in ("friday", "saturday", "sunday", "monday")]
    reply = chat.tell("what have I got booked?", "recall")
    assert all(booking.reference in reply.text for booking in made)


@pytest.mark.parametrize(
    ("odds", "booked"),
    [({"hedge": 0.001}, True), ({"hedge": 0.1}, False), ({}, False)],
    ids=["no hedge", "perhaps one", "a checkpoint that cannot tell"],
)
def test_a_long_yes_stands_only_if_the_tracker_hears_no_hedge(odds, booked):
    chat = Chat(SMALL)
    order(chat, "availability")
    text = "yes, my mother has been on about your green curry for weeks"
    assert bool(chat.tell(text, "affirm", odds={"affirm": 0.999, **odds}).booking) is booked


def test_an_order_that_hangs_on_something_is_read_back():
    chat = Chat(SMALL)
    reply = order(chat, "book hedge", "assuming my shift allows", odds={"hedge": 0.9})
    assert "offerbook-day" in acts(reply) and not chat.held
    assert chat.tell("yes", "affirm").booking


def test_a_change_that_hangs_on_something_is_read_back():
    chat = Chat(SMALL)
    order(chat)
    reply = chat.tell("move it to 8pm, I suppose", "change", time="8pm", odds={"hedge": 0.9})
    assert "offerbook-change" in acts(reply) and chat.held[0].details["time"] == "19:00"


def test_a_likely_no_to_a_read_back_is_not_asked_again():
    chat = Chat(SMALL)
    order(chat, odds={"book": 0.55})
    reply = chat.tell("is a bit much for me, I must think", odds={"hold": 0.3, "decline": 0.2})
    assert "nobook" in acts(reply) and not chat.held
