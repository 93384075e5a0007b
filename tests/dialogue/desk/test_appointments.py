import datetime as dt

import pytest

from dora.db.database import Database
from dora.dialogue.model import GENERIC
from tests.dialogue.scripted import TOWN, Chat, acts, assistant_of, rows, said

GROOMER = """
domains:
  groomer:
    noun: appointment
    label: service
    fields:
      service: {kind: term, synonyms: {bath: [wash]}}
      groomer: {kind: term}
      price: {kind: money}
      length: {kind: minutes}
    booking: {kind: appointment, holds: groomer, lasts: length}
"""
ROWS = rows(
    "service,groomer,price,length,hours",
    "Bath,Noor,£20,30,Mon-Fri 9am-5pm",
    "Bath,Teo,£20,30,Mon-Fri 9am-5pm",
    "Full clip,Noor,£55,90,Mon-Fri 9am-5pm",
)


@pytest.fixture
def chat(tmp_path):
    chat = Chat({"groomer": ROWS}, assistant=assistant_of(tmp_path, GROOMER))
    chat.domain = GENERIC
    return chat


def book(chat, what, time="3"):
    return chat.tell(f"{what} on Friday at {time}", "book", day="Friday", time=time)


def test_with_no_wish_any_free_resource_serves(chat):
    book(chat.anew(), "a full clip")
    details = book(chat, "a wash").booking.details
    assert (details["service"], details["groomer"], details["time"]) == ("Bath", "Teo", "15:00")


def test_a_clash_offers_what_would_work_and_a_yes_takes_it(chat):
    book(chat.anew(), "a full clip")
    assert any(act.startswith("alternative") for act in acts(book(chat, "a bath with Noor")))
    assert chat.tell("yes", "affirm").booking


def test_what_would_end_after_closing_is_refused(chat):
    assert "nobook-reason" in acts(book(chat, "a full clip", "4pm")) and not chat.held


def test_a_service_is_asked_for_and_never_assumed(chat):
    assert acts(book(chat, "an appointment")) == ["select-service"] * 2
    assert chat.tell("the second").booking.venue == "Full clip"


def test_the_first_free_slot_is_read_back(chat):
    reply = chat.tell("a bath, as soon as you can", "book soonest")
    assert said(reply, "available")["day"] == "Wednesday 6 January" and not chat.held
    assert chat.tell("yes", "affirm").booking


def test_a_question_is_answered_of_each_service(chat):
    reply = chat.tell("your prices?", ask="price")
    assert "£20" in reply.text and "£55" in reply.text


def test_a_domain_that_leaves_the_file_breaks_no_session_and_loses_no_booking(tmp_path):
    url = f"sqlite:///{tmp_path}/dora.db"
    database = Database(url, assistant=assistant_of(tmp_path, GROOMER))
    database.load({"groomer": ROWS, "restaurant": TOWN["restaurant"]})
    chat = Chat(database=database)
    chat.domain = GENERIC
    reference = book(chat, "a bath").booking.reference
    chat.tell("make it later", "change")
    after = Chat(database=Database(url))
    after.state = chat.state
    assert after.book().booking.venue == "Thimble"
    assert after.database.staff.get(reference).booking.status == "confirmed"


def test_a_second_service_is_offered_for_when_the_first_ends_and_needs_its_own_yes(chat):
    text, wanted = "a full clip and a bath on Friday at 2", ["full clip", "bath"]
    assert "Bath next" in chat.tell(text, "book", day="Friday", time="2", wanted=wanted).text
    reply = chat.tell("yes", "affirm")
    assert said(reply, "offerbook")["time"] == "15:30"
    assert [booking.venue for booking in chat.held] == ["Full clip"]
    second = chat.tell("yes", "affirm").booking
    assert (second.venue, second.details["time"], len(chat.held)) == ("Bath", "15:30", 2)


def test_a_yes_that_adds_a_service_keeps_the_first_and_a_no_drops_only_the_second(chat):
    chat.tell("a full clip on Friday at 2?", "availability", day="Friday", time="2")
    assert (
        chat.tell("yes, and a bath after", "affirm also", wanted="bath").booking.venue
        == "Full clip"
    )
    chat.tell("no", "decline")
    assert [booking.venue for booking in chat.held] == ["Full clip"]


def test_someone_else_is_never_the_one_just_named(chat):
    chat.tell("a bath with Noor on Friday at 2?", "availability", day="Friday", time="2")
    reply = chat.tell("is anyone else free?", "another availability")
    assert said(reply, "available")["groomer"] == "Teo"


def test_a_question_leaves_the_question_of_cancelling_open(chat):
    book(chat, "a bath")
    chat.tell("I may not come", "cancel")
    assert "request-cancel" in acts(chat.tell("yes. What was the price?", "affirm", ask="price"))
    assert chat.held and chat.tell("yes", "affirm").booking.status == "cancelled"


def test_a_piece_of_a_word_is_no_note(chat):
    chat.tell("a bath on Friday at 2?", "availability", day="Friday", time="2")
    assert "note" not in chat.tell("yes, you're kind", "affirm", note="'re kind").booking.details


def test_a_yes_that_the_tracker_missed_still_answers_our_question(chat):
    book(chat, "a bath")
    chat.tell("I may not come", "cancel")
    assert chat.tell("yes, and apologies", "has_booking").booking.status == "cancelled"


def test_asking_whether_it_is_off_undoes_nothing(chat):
    book(chat, "a bath")
    chat.tell("cancel it", "cancel")
    assert not chat.tell("was it called off?", "undo").booking and not chat.held


def test_two_people_are_told_that_an_appointment_is_for_one(chat):
    reply = chat.tell("a bath for my sister and me on Friday at 2", "book", day="Friday", time="2")
    assert "one at a time" in reply.text and not chat.held


def test_cancel_that_after_a_change_undoes_nothing_unasked(chat):
    book(chat, "a bath")
    chat.tell("make it 4pm", "change", time="4pm")
    reply = chat.tell("cancel that", "undo")
    assert not reply.booking and "request-cancel" in acts(reply)


def test_details_are_no_answer_to_the_question_of_cancelling(chat):
    book(chat, "a bath")
    chat.tell("I may not come", "cancel")
    assert not chat.tell("a full clip at 11", time="11").booking


def test_a_reference_ends_an_open_change_of_another_booking(chat):
    other = book(chat.anew(), "a bath", time="11").booking
    mine = book(chat, "a bath").booking
    chat.tell("make it 11pm", "change", time="11pm")
    chat.tell(f"move {other.reference} to 1pm", "change", time="1pm")
    assert chat.tell("yes", "affirm").booking.reference == other.reference
    assert chat.database.ledger.find(mine.reference) == mine


def test_a_request_that_the_booking_has_already_changes_nothing(chat):
    book(chat, "a bath")
    for note in ("he is nervous", "no perfume", "he is nervous"):
        reply = chat.tell(note, note=note)
    assert not reply.booking


def test_a_yes_to_a_change_never_takes_another_resource(chat):
    book(chat, "a bath")
    heard = chat.tell("could it be 11?", "change", odds={"change": 0.55}, time="11")
    who = next(action.value for action in heard.actions if action.slot == "groomer")
    assert book(chat.anew(), f"a bath with {who}", time="11").booking
    assert not chat.tell("yes", "affirm").booking


def test_a_change_by_reference_never_completes_an_open_order(chat):
    other = book(chat.anew(), "a bath", time="11").booking
    chat.tell("a full clip on Friday", "book", day="Friday")
    assert not chat.tell(f"move {other.reference} to 1pm", "change", time="1pm").booking


def test_the_last_slot_of_a_day_ends_by_closing_time(chat):
    text = "a full clip on Friday, as late as you can"
    reply = chat.tell(text, "book", day="Friday", time="as late as you can")
    assert said(reply, "available")["time"] == "15:30" and not chat.held


def test_when_a_booking_now_stands_is_no_wish(chat):
    book(chat, "a bath")
    text = "could it be Thursday, rather than Friday at 3"
    chat.tell(text, "change", day="Thursday", was="Friday at 3")
    (booking,) = chat.held
    assert (booking.date.isoformat(), booking.details["time"]) == ("2027-01-07", "15:00")


def test_when_an_unknown_booking_stands_is_heard_and_moves_nothing(chat):
    reference = book(chat, "a bath").booking.reference
    later = chat.anew()
    text = "I'm booked on Friday at 4pm and need to move it"
    heard = later.tell(text, "change has_booking", was="Friday at 4pm").commands
    assert ("16:00",) in [each.values for each in heard if getattr(each, "field", "") == "time"]
    later.tell(reference)
    assert [booking.details["time"] for booking in chat.held] == ["15:00"]


def test_a_bare_day_of_the_month_stays_near_the_booking_that_it_moves(chat):
    text = "a bath on 14 May at 3"
    reference = chat.tell(text, "book", day="14 May", time="3").booking.reference
    later = chat.anew()
    reply = later.tell(f"move {reference} to the 21st", "change has_booking", day="the 21st")
    assert "Friday 21 May" in reply.text


@pytest.mark.parametrize(("later", "booked"), [(5, True), (15, False)])
def test_a_time_that_was_offered_outlives_its_notice_for_a_few_minutes(tmp_path, later, booked):
    rules = GROOMER.replace("lasts: length", "lasts: length, notice_minutes: 30")
    chat = Chat({"groomer": ROWS}, assistant=assistant_of(tmp_path, rules))
    chat.domain, start = GENERIC, dt.datetime(2027, 1, 6, 9)
    chat.engine.now = lambda: start
    assert "09:30" in chat.tell("your first free bath", "availability soonest").text
    chat.engine.now = lambda: start + dt.timedelta(minutes=later)
    assert bool(chat.tell("yes", "affirm").booking) is booked


def test_a_time_that_was_not_offered_gets_no_such_grace(tmp_path):
    rules = GROOMER.replace("lasts: length", "lasts: length, notice_minutes: 30")
    now = dt.datetime(2027, 1, 6, 9, 5)
    chat = Chat({"groomer": ROWS}, assistant=assistant_of(tmp_path, rules), now=now)
    chat.domain = GENERIC
    reply = chat.tell("a bath today at 9:30", "book", day="today", time="9:30")
    assert not reply.booking and "notice" in reply.text
