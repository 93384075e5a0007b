import datetime as dt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dora.dialogue.dates import parse_date

WEDNESDAY = dt.date(2027, 1, 6)


@pytest.mark.parametrize(
    ("phrase", "date"),
    [
        ("Friday", "2027-01-08"),
        ("on firday", "2027-01-08"),
        ("thurs", "2027-01-07"),
        ("sat night", "2027-01-09"),
        ("wednesday", "2027-01-06"),
        ("next Wednesday", "2027-01-13"),
        ("next Friday", "2027-01-08"),
        ("Friday next week", "2027-01-15"),
        ("the Friday after next", "2027-01-15"),
        ("tonight", "2027-01-06"),
        ("this evening", "2027-01-06"),
        ("tommorrow", "2027-01-07"),
        ("the day after tomorrow", "2027-01-08"),
        ("in three days", "2027-01-09"),
        ("in a fortnight", "2027-01-20"),
        ("a week on Monday", "2027-01-18"),
        ("two weeks from tomorrow", "2027-01-21"),
        ("for a week from Monday", "2027-01-11"),
        ("3 days from Monday", "2027-01-14"),
        ("this weekend", "2027-01-09"),
        ("next weekend", "2027-01-16"),
        ("3 March", "2027-03-03"),
        ("March 3rd", "2027-03-03"),
        ("the twenty-first of Feb", "2027-02-21"),
        ("the 3rd", "2027-02-03"),
        ("the 9th of next month", "2027-02-09"),
        ("Friday 8 January", "2027-01-08"),
        ("2 January", "2028-01-02"),
        ("29 February", "2028-02-29"),
        ("2027-05-01", "2027-05-01"),
        ("25/03", "2027-03-25"),
        ("3/25/2028", "2028-03-25"),
        ("New Year's Eve", "2027-12-31"),
        ("yesterday", "2027-01-05"),
        ("last Friday", "2027-01-01"),
        ("last Wednesday", "2026-12-30"),
        ("3 March 2020", "2020-03-03"),
    ],
)
def test_reads_a_date(phrase, date):
    assert parse_date(phrase, today=WEDNESDAY) == dt.date.fromisoformat(date)


@pytest.mark.parametrize(
    "phrase",
    [
        *("31 February", "2027-13-01", "the 32nd", "03/04", "Monday 8 January"),
        *("monday or tuesday", "next week", "March", "someday", "3 days", "7.30", ""),
    ],
)
def test_refuses_what_is_impossible_or_ambiguous(phrase):
    assert parse_date(phrase, today=WEDNESDAY) is None


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.dates(dt.date(2024, 1, 1), dt.date(2040, 1, 1)), st.integers(0, 364))
def test_a_date_as_replies_say_it_is_read_back(today, ahead):
    date = today + dt.timedelta(ahead)
    assert parse_date(f"{date:%A} {date.day} {date:%B}", today=today) == date
