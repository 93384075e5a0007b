import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dora.dialogue.times import parse_time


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
        ("for 4 people at 6pm", "18:00", "18:00"),
        ("evening", "18:00", None),
        ("lunchtime", "12:00", None),
    ],
)
def test_reads_a_time_for_travel_and_for_a_meal(phrase, travel, meal):
    assert (parse_time(phrase), parse_time(phrase, dining=True)) == (travel, meal)


@pytest.mark.parametrize(
    "phrase",
    ["25:00", "7:75", "7:5", "99", "14am", "-3", "", "soon", "two people", "in 2 hours", "3rd"],
)
def test_refuses_what_is_not_a_time(phrase):
    assert parse_time(phrase) is None
    assert parse_time(phrase, dining=True) is None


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


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("0123456789:. apmh٣²", max_size=9) | st.text(max_size=20))
def test_any_text_gives_a_real_time_or_none(phrase):
    time = parse_time(phrase)
    assert time is None or re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d", time)
