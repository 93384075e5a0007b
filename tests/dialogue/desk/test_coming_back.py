import pytest

from dora.dialogue.desk.lookup import MOST_GUESSES
from tests.dialogue.scripted import TOWN, Chat, acts, assistant_of, said

ONE = {"restaurant": TOWN["restaurant"][1:2]}


def with_a_booking(assistant=None):
    first = Chat(ONE, assistant=assistant)
    first.tell("I'm Ada Finch, 07700 900321", person="Ada Finch")
    booking = first.book(name="Long Barn").booking
    return first, first.anew(), booking.reference


def test_a_booking_that_is_only_described_makes_no_second():
    first, chat, _ = with_a_booking()
    text = "is my table for 2 on Friday at 7pm still on?"
    reply = chat.tell(text, "has_booking", people="2", day="Friday", time="7pm")
    assert acts(reply) == ["request-reference"]
    assert not chat.state.belief and len(first.held) == 1


def test_a_reference_reads_the_booking_back_without_its_contact_details():
    _, chat, reference = with_a_booking()
    reply = chat.tell(f"can you check {reference.lower()}", "recall has_booking")
    assert said(reply, "recall")["reference"] == reference
    assert "900321" not in reply.text and "Finch" not in reply.text


def test_a_cancellation_with_its_reference_is_made_at_once():
    first, chat, reference = with_a_booking()
    text = f"cancel {reference}, the one at 7pm"
    assert chat.tell(text, "cancel has_booking", time="7pm").booking.status == "cancelled"
    assert not first.held


def test_a_change_waits_for_the_reference_and_then_for_a_yes():
    first, chat, reference = with_a_booking()
    chat.tell("move my table to 8pm", "change has_booking", time="8pm")
    assert said(chat.tell(reference), "offerbook")["time"] == "20:00"
    assert first.held[0].details["time"] == "19:00"
    assert chat.tell("yes", "affirm").booking.details["time"] == "20:00"


def test_a_name_and_a_phone_find_it_only_where_the_file_allows(tmp_path):
    allowed = assistant_of(tmp_path, "booking: {lookup: [reference, contact]}")
    for assistant, found in ((allowed, True), (None, False)):
        _, chat, reference = with_a_booking(assistant)
        chat.tell("about my booking", "has_booking")
        reply = chat.tell("ada finch 07700900321", person="ada finch")
        assert (reference in reply.text) is found


def test_a_name_alone_finds_nothing(tmp_path):
    _, chat, reference = with_a_booking(assistant_of(tmp_path, "booking: {lookup: [contact]}"))
    reply = chat.tell("my booking is under Ada Finch", "has_booking", person="Ada Finch")
    assert acts(reply) == ["request-customer_phone"] and reference not in reply.text


def test_with_lookup_off_a_reference_opens_nothing_and_staff_are_told(tmp_path):
    first, chat, reference = with_a_booking(assistant_of(tmp_path, "booking: {lookup: []}"))
    assert "noted-message" in acts(chat.tell(f"cancel {reference}", "cancel has_booking"))
    assert first.held and chat.database.staff.handoffs()[0].reference == reference


@pytest.mark.parametrize("limited", ["session", "address"])
def test_wrong_guesses_are_limited(limited):
    _, chat, reference = with_a_booking()
    for guess in range(MOST_GUESSES if limited == "session" else 0):
        assert chat.tell(f"B{guess + 6 if guess < 4 else 2}CD7FGH").missed_lookup
    chat.caller = {"may_look_up": limited == "session"}
    assert "recall-reference" not in acts(reply := chat.tell(reference))
    assert "Friday" not in reply.text


def test_without_a_reference_their_words_go_to_the_staff():
    _, chat, _ = with_a_booking()
    chat.tell("I need to alter tonight's table", "has_booking change")
    assert "noted-message" in acts(chat.tell("no idea, sorry", "decline"))
    chat.tell("Bo Lark, 07700 900555", person="Bo Lark")
    (handoff,) = chat.database.staff.handoffs()
    assert "alter tonight's table" in handoff.message
    assert (handoff.customer.name, handoff.customer.phone) == ("Bo Lark", "07700 900555")


def test_running_late_is_a_message_and_no_booking():
    chat = Chat(ONE)
    text = "our table for 2 at 6pm today, we are stuck in traffic"
    chat.tell(text, "message has_booking", people="2", time="6pm", day="today")
    assert not chat.held and chat.database.staff.handoffs()[0].message == text


def test_asking_for_a_person_is_stored_and_asks_how_to_reach_them(tmp_path):
    chat = Chat(ONE, assistant=assistant_of(tmp_path, "contact: 01632 960999"))
    reply = chat.tell("get me the manager", "person")
    assert reply.handoff and "01632 960999" in reply.text
    assert "request-customer_phone" in acts(reply)
    assert chat.database.staff.handoffs()[0].message == "get me the manager"


def test_a_cancellation_from_another_conversation_is_undone_after_a_yes():
    first, chat, reference = with_a_booking()
    first.tell("cancel it", "cancel")
    chat.tell(f"about {reference}", "recall has_booking")
    assert "offerbook-undo" in acts(chat.tell("undo that", "undo")) and not first.held
    assert chat.tell("yes", "affirm").booking.reference == reference
    assert len(first.held) == 1


@pytest.mark.parametrize("purpose", ["change", "cancel"])
def test_a_yes_does_not_reach_a_booking_that_was_changed_since_it_was_read(purpose):
    first, chat, reference = with_a_booking()
    text, time = (
        (f"{reference} at 8pm", {"time": "8pm"}) if purpose == "change" else (reference, {})
    )
    chat.tell(text, f"{purpose} has_booking", **time)
    assert first.say("change", people="3").booking.details["people"] == "3"

    again = chat.tell("yes", "affirm")
    assert not again.booking and "3 people" in again.text
    written = chat.tell("yes", "affirm").booking
    assert (written.version, written.details["people"]) == (3, "3")
