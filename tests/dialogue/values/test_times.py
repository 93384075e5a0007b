import pytest

from dora.dialogue.values.readings import Bound, Refused, Unit, Why
from dora.dialogue.values.times import is_bare, parse_delay, parse_time, parse_window, spoken_time


@pytest.mark.parametrize(
    ("phrase", "travel", "meal"),
    [
        ("7pm", "19:00", "19:00"),
        ("at 7:05 P.M.", "19:05", "19:05"),
        ("12am", "00:00", "00:00"),
        ("7.30", "07:30", "19:30"),
        ("730pm", "19:30", "19:30"),
        ("1930", "19:30", "19:30"),
        ("19h30", "19:30", "19:30"),
        ("nineteen hundred", "19:00", "19:00"),
        ("24:30", "00:30", "00:30"),
        ("half seven", "07:30", "19:30"),
        ("half five", "17:30", "17:30"),
        ("half past twelve", "12:30", "12:30"),
        ("a quarter to eight", "07:45", "19:45"),
        ("quarter to one", "12:45", "12:45"),
        ("quarter to midnight", "23:45", "23:45"),
        ("twenty-five to nine", "08:35", "20:35"),
        ("ten past 6", "18:10", "18:10"),
        ("seven thirty", "07:30", "19:30"),
        ("eight forty five", "08:45", "20:45"),
        ("nine oh five", "09:05", "21:05"),
        ("by noon", "12:00", "12:00"),
        ("midnight", "00:00", "00:00"),
        ("8ish", "08:00", "20:00"),
        ("half past eleevn", "11:30", "11:30"),
        ("eightish", "08:00", "20:00"),
        ("around 8 o'clock", "08:00", "20:00"),
        ("8 in the morning", "08:00", "08:00"),
        ("8 in the evening", "20:00", "20:00"),
        ("1", "13:00", "13:00"),
        ("11", "11:00", "11:00"),
        ("10:30", "10:30", "10:30"),
        ("half ten", "10:30", "22:30"),
        ("at 5", "17:00", "17:00"),
        ("5:15", "05:15", "17:15"),
        ("after 05:15", "05:15", "05:15"),
        ("an hour before 7:30pm", "18:30", "18:30"),
        ("quarter to 12 in the morning", "11:45", "11:45"),
        ("evening at 9", "21:00", "21:00"),
        ("evening", "18:00", None),
        ("lunchtime", "12:00", None),
    ],
)
def test_reads_a_time_for_travel_and_for_a_meal(phrase, travel, meal):
    assert (parse_time(phrase), parse_time(phrase, dining=True)) == (travel, meal)


REFUSED = {
    Why.IMPOSSIBLE: ["25:00", "7:75", "7:5", "99", "14am"],
    Why.ZONE: ["2pm EST", "19:00 New York time"],
    Why.AMBIGUOUS: ["7 or 8pm", "7 to 8"],
    Why.PARTLY: ["for 4 people at 6pm"],
    None: ["-3", "", "soon", "two people", "in 2 hours", "3rd"],
}


@pytest.mark.parametrize(
    ("phrase", "why"), [(phrase, why) for why, phrases in REFUSED.items() for phrase in phrases]
)
def test_says_why_it_refuses_a_time(phrase, why):
    assert parse_time(phrase) == parse_time(phrase, dining=True) == (why and Refused(why))


@pytest.mark.parametrize(
    ("phrase", "dining", "context", "time"),
    [
        ("8", True, "breakfast at 8", "08:00"),
        ("8", True, "Good morning, a table at 8", "20:00"),
        ("8", True, "at 8, near my bed and breakfast", "20:00"),
        ("9:15", False, "a train tonight after 9:15", "21:15"),
        ("1", False, "a taxi tonight at 1", "01:00"),
        ("6", False, "tomorrow morning at 6", "06:00"),
        ("11:30", False, "leave at 11:30 for an afternoon out", "11:30"),
        ("7:40", False, "after 7:40 in the evenign", "19:40"),
        ("2:10 in the afternon", False, "", "14:10"),
        ("8", True, "Good mornnig, a table at 8", "20:00"),
        ("9am", False, "not tonight, 9am", "09:00"),
    ],
)
def test_the_utterance_settles_the_half_of_the_day(phrase, dining, context, time):
    assert parse_time(phrase, dining=dining, context=context) == time


def test_every_time_on_a_timetable_is_read_as_printed():
    for minutes in range(0, 24 * 60, 7):
        time = "{:02}:{:02}".format(*divmod(minutes, 60))
        assert parse_time(time) == time


@pytest.mark.parametrize(
    ("phrase", "hours", "time"),
    [("3:30", (9, 18), "15:30"), ("9", (9, 18), "09:00"), ("1", (20, 26), "01:00")],
)
def test_opening_hours_settle_the_half_of_the_day(phrase, hours, time):
    assert parse_time(phrase, dining=True, periods=[(60 * hours[0], 60 * hours[1])]) == time


def test_a_time_is_bare_unless_its_own_words_fix_its_half_of_the_day():
    assert all(map(is_bare, ["7.45", "at 8", "half seven"]))
    assert not any(map(is_bare, ["7pm", "07:45", "19:45", "noon", "7 in the evening", "soon"]))


@pytest.mark.parametrize(
    ("phrase", "least", "most"),
    [
        ("between 9am and 11am", 9, 11),
        ("between 11 and 2", 11, 14),
        ("7-9pm", 19, 21),
        ("from 10pm until 1am", 22, 25),
        ("in the afternoon", 12, 18),
        ("lunchtime", 12, 14),
        ("after lunch", 14, None),
        ("any time after 5", 17, None),
        ("after midnight", 24, None),
        ("8pm or later", 20, None),
        ("before noon", None, 12),
        ("no later than 9:30", None, 9.5),
        ("any time", None, None),
    ],
)
def test_reads_a_window(phrase, least, most):
    assert parse_window(phrase) == Bound(least and 60 * least, most and 60 * most, Unit.CLOCK)


DELAYS = {
    **{"in 1 hour 30 minutes": 90, "in three quarters of an hour": 45, "asap": 0, "right now": 0},
    **{"in half an hour": 30, "in an hour and a half": 90, "a couple of hours from now": 120},
    **{"in a quarter of an hour": 15, "in two and a half hours": 150, "in about 20 mins": 20},
    **{"in a few hours": None, "in 2 days": None, "7pm": None},
}


@pytest.mark.parametrize(("phrase", "minutes"), DELAYS.items())
def test_reads_a_delay(phrase, minutes):
    assert parse_delay(phrase) == minutes


@pytest.mark.parametrize("locale", [None, "en_GB", "en_US"])
def test_a_time_as_replies_say_it_is_read_back(locale):
    for time in ("00:05", "07:30", "12:00", "19:30"):
        assert parse_time(spoken_time(time, locale)) == time
    assert spoken_time("19:30", locale) == ("7:30 PM" if locale == "en_US" else "19:30")
