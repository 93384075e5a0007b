import datetime as dt

import pytest

from tests.dialogue.scripted import TOWN, Chat, acts, mishear, rows


@pytest.fixture
def chat():
    return Chat()


def stay(chat):
    return chat.say("book", domain="hotel", name="Tor Hotel", people="2", day="friday", stay="2")


@pytest.mark.parametrize(
    ("text", "slot", "value"),
    [
        ("add another person", "people", "4"),
        ("we have two more coming", "people", "5"),
        ("one fewer please", "people", "2"),
        ("two of us can't make it", "people", "1"),
        ("could we come half an hour later", "time", "19:30"),
        ("bring it forward by 45 minutes", "time", "18:15"),
        ("push it back 2 hours", "time", "21:00"),
        ("a day earlier", "day", "thursday"),
    ],
)
def test_a_relative_change_counts_from_the_booking(chat, text, slot, value):
    before = chat.book(name="Long Barn", people="3").booking
    after = chat.say(text=text).booking
    assert after.reference == before.reference
    assert after.details == {**before.details, slot: value}


def test_one_more_person_is_not_a_call_for_a_person(chat):
    chat.book()
    reply = chat.say("person", text="add one more person")
    assert (reply.handoff, reply.booking.details["people"]) == (False, "3")


def test_those_who_drop_out_are_not_the_party(chat):
    chat.say("book", name="Thimble", day="friday", time="7pm")
    chat.say(text="one of us can't come", people="one")
    assert not chat.held


@pytest.mark.parametrize("text", ["two of us can't come", "six hours later"])
def test_a_shift_past_what_is_possible_gets_a_question(chat, text):
    made = chat.book().booking
    assert acts(chat.say(text=text))[0].startswith("invalid")
    assert chat.held == [made]


def test_half_past_keeps_the_hour(chat):
    chat.book()
    assert chat.say("change", time="half past").booking.details["time"] == "19:30"


@pytest.mark.parametrize(
    ("text", "nights"),
    [("an extra night please", "3"), ("one night less", "1")],
)
def test_a_stay_grows_and_shrinks_from_the_same_day(chat, text, nights):
    stay(chat)
    changed = chat.say(text=text).booking
    assert (changed.date, changed.details["stay"]) == (dt.date(2027, 1, 8), nights)


@pytest.mark.parametrize(
    ("text", "day", "nights"),
    [
        ("friday to sunday", 8, "2"),
        ("from Saturday until Saturday", 9, "7"),
        ("12 January - 15 January", 12, "3"),
        ("tomorrow, checking out on Monday", 7, "4"),
    ],
)
def test_a_first_and_a_last_day_give_the_nights(chat, text, day, nights):
    chat.say("book", domain="hotel", name="Tor Hotel", people="2")
    made = chat.say(text=text).booking
    assert (made.date, made.details["stay"]) == (dt.date(2027, 1, day), nights)


def test_a_move_from_one_day_to_another_is_no_range(chat):
    stay(chat)
    moved = chat.say("change", text="move it from friday to", day="monday").booking
    assert (moved.date, moved.details["stay"]) == (dt.date(2027, 1, 11), "2")


def test_a_detail_added_to_a_proposed_change_keeps_the_first(chat):
    chat.book()
    assert chat.say(day="saturday").text.startswith("Shall I change")
    chat.say(text="and we are", people="3")
    changed = chat.say("affirm").booking
    assert (changed.details["day"], changed.details["people"]) == ("saturday", "3")


def test_later_without_a_time_asks_for_the_time(chat):
    chat.book()
    assert acts(chat.say("change", text="a bit later?"))[-1] == "request-time"
    assert chat.say(time="8").booking.details["time"] == "20:00"


def test_a_bare_number_after_an_open_question_is_confirmed_first(chat):
    made = chat.book(name="Long Barn").booking
    chat.say("change", text="I need to alter it")
    assert chat.say(people="8").text.startswith("Shall I change")
    assert chat.held == [made]


def test_the_day_after_is_the_bookings_next_day(chat):
    chat.book()
    assert chat.say(text="I meant the day after").booking.details["day"] == "saturday"


def test_children_count_towards_the_party(chat):
    chat.say("book", name="Long Barn", day="friday", time="7pm")
    assert chat.say(text="2 adults 3 kids").booking.details["people"] == "5"


def test_the_train_back_that_evening_keeps_the_day():
    back = rows("id,departure,destination,day,leave,arrive", "SB1,Oakmere,Ashby,daily,18:30,19:10")
    chat = Chat({"train": TOWN["train"] + back})
    chat.say(domain="train", departure="Ashby", destination="Oakmere", day="friday", leave="10:00")
    assert "SB1" in chat.say(text="and one back that evening at", leave="6").text


@pytest.mark.parametrize(("day", "date"), [("thursday", 14), ("7 January", 7)])
def test_a_weekday_for_the_way_back_comes_after_the_way_out(chat, day, date):
    chat.say(domain="train", departure="Ashby", destination="Oakmere", day="monday", leave="10:00")
    chat.say(text="and the return", day=day)
    assert chat.state.dates["train"] == dt.date(2027, 1, date)


def test_an_evening_train_is_not_the_first_of_the_day(chat):
    route = {"departure": "Ashby", "destination": "Oakmere", "day": "Friday"}
    assert "NB3" in mishear(chat, "Ashby to Oakmere, Friday evening", "train", **route).text


@pytest.mark.parametrize(
    ("text", "nights"),
    [
        ("Friday and Saturday night", "2"),
        ("Friday, Saturday and Sunday nights", "3"),
        ("Friday and Monday nights", None),
    ],
)
def test_nights_that_follow_one_another_are_one_stay(chat, text, nights):
    chat.say(domain="hotel", name="Tor Hotel")
    mishear(chat, text, "hotel", "book", day="Friday")
    assert chat.state.belief["hotel"].get("stay") == nights


def test_a_new_last_day_changes_the_nights(chat):
    stay(chat)
    changed = chat.tell("we'll stay till Tuesday", "change", day="till Tuesday").booking
    assert (changed.date, changed.details["stay"]) == (dt.date(2027, 1, 8), "4")
