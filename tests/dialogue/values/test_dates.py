import datetime as dt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dora.dialogue.values.dates import parse_date, parse_stay, spoken_date
from dora.dialogue.values.readings import Refused, Stay, Why

WEDNESDAY = dt.date(2027, 1, 6)
SUNDAY = dt.date(2026, 12, 27)
FROM_SUNDAY = {
    "two weeks from today": "2027-01-10",
    "a week from Tuesday": "2027-01-05",
    "Tuesday week": "2027-01-05",
    "three Saturdays from now": "2027-01-16",
    "22 days from now": "2027-01-18",
    "in 2 weeks and 3 days": "2027-01-13",
    "a month from tomorrow": "2027-01-28",
    "Saturday night 16th January": "2027-01-16",
    "friday 15": "2027-01-15",
    "Friday the 29th": "2027-01-29",
    "tomorrow the 28th": "2026-12-28",
    "the second Saturday of March": "2027-03-13",
    "last day of February": "2027-02-28",
    "next month on the 28th": "2027-01-28",
    "Good Friday": "2027-03-26",
    "Easter Sunday": "2027-03-28",
    "the Saturday before Valentine's Day": "2027-02-13",
    "Tue., 5 Jan 27": "2027-01-05",
    "the first Monday after Easter": "2027-03-29",
    "after tomorrow": "2026-12-29",
    "Friday 1/8": "2027-01-08",
}
REFUSED = {
    Why.IMPOSSIBLE: ["31 February", "2027-13-01", "the 32nd", "the fifth Monday of February"],
    Why.PAST: ["yesterday", "last Wednesday", "Sunday, August 19, 2018", "Tuesday 5 January"],
    Why.FAR: ["9999-12-31", "in 3 years", "in 99999999999 days"],
    Why.CONTRADICTION: ["Monday 8 January", "tomorrow the 9th", "today, Friday"],
    Why.AMBIGUOUS: ["03/04", "monday or tuesday", "next week", "March", "every Friday"],
    Why.PARTLY: ["the Friday after my birthday", "first Monday of term", "in 4 working days"],
    None: ["someday", "3 days", "7.30", "two nights", ""],
}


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
    ],
)
def test_reads_a_date(phrase, date):
    assert parse_date(phrase, today=WEDNESDAY) == dt.date.fromisoformat(date)


@pytest.mark.parametrize(("phrase", "date"), FROM_SUNDAY.items())
def test_reads_all_of_a_long_date(phrase, date):
    assert parse_date(phrase, today=SUNDAY) == dt.date.fromisoformat(date)


@pytest.mark.parametrize(
    ("phrase", "why"), [(phrase, why) for why, phrases in REFUSED.items() for phrase in phrases]
)
def test_says_why_it_refuses_a_date(phrase, why):
    reading = parse_date(phrase, today=WEDNESDAY)
    assert (reading and reading.why) == why


def test_a_refusal_gives_the_dates_that_may_have_been_meant():
    friday, monday = dt.date(2027, 1, 8), dt.date(2027, 1, 11)
    assert parse_date("Monday 8 January", today=WEDNESDAY).dates == (friday, monday)
    assert parse_date("friday or monday", today=WEDNESDAY).dates == (friday, monday)
    assert parse_date("last Friday", today=WEDNESDAY).dates == (dt.date(2027, 1, 1),)


@pytest.mark.parametrize(
    ("phrase", "british", "american"),
    [("1/5", (5, 1), (1, 5)), ("25/3", (3, 25), (3, 25)), ("Mother's Day", (3, 7), (5, 9))],
)
def test_the_locale_settles_what_differs_by_country(phrase, british, american):
    assert parse_date(phrase, today=SUNDAY, locale="en_GB") == dt.date(2027, *british)
    assert parse_date(phrase, today=SUNDAY, locale="en_US") == dt.date(2027, *american)


@pytest.mark.parametrize(
    ("phrase", "start", "nights"),
    [
        ("Jan 15-18", "2027-01-15", 3),
        ("12-15 February", "2027-02-12", 3),
        ("from the 30th to the 2nd of March", None, None),
        ("28th to 2 March", "2027-02-28", 2),
        ("30 Jan - 2 Feb", "2027-01-30", 3),
        ("between the 10th and 14th of May", "2027-05-10", 4),
        ("Fri-Sun", "2027-01-08", 2),
        ("Thursday until Thursday", "2027-01-07", 7),
        ("tonight till tomorrow", "2027-01-06", 1),
        ("Monday, leaving on Thursday", "2027-01-11", 3),
        ("Saturday to Sunday next week", "2027-01-09", 8),
        ("Friday and Saturday nights", "2027-01-08", 2),
        ("for a week from Monday", "2027-01-11", 7),
        ("8 January to 7 January", None, None),
        ("Friday and Sunday nights", None, None),
    ],
)
def test_reads_a_stay(phrase, start, nights):
    stay = parse_stay(phrase, today=WEDNESDAY)
    if start is None:
        assert isinstance(stay, Refused)
    else:
        assert (stay.start.isoformat(), (stay.end - stay.start).days) == (start, nights)


def test_a_stay_may_give_only_its_end():
    start, end = dt.date(2027, 2, 5), dt.date(2027, 2, 7)
    assert parse_stay("until Sunday", today=WEDNESDAY, start=start) == Stay(start, end)
    assert parse_stay("until Sunday", today=WEDNESDAY) == Stay(None, dt.date(2027, 1, 10))


def test_a_weekend_is_a_guess():
    weekend = Stay(dt.date(2027, 1, 1), dt.date(2027, 1, 3), guessed=True)
    assert parse_stay("next weekend", today=SUNDAY) == weekend


def test_a_stay_from_the_last_of_all_dates_is_refused():
    assert parse_stay("9999-12-31 to friday", today=SUNDAY) == Refused(Why.FAR)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.dates(dt.date(2024, 1, 1), dt.date(2040, 1, 1)),
    st.integers(0, 731),
    st.sampled_from([None, "en_US"]),
)
def test_a_date_as_replies_say_it_is_read_back(today, ahead, locale):
    date = today + dt.timedelta(ahead)
    assert parse_date(spoken_date(date, today=today, locale=locale), today=today) == date
