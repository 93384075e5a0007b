import datetime as dt
from itertools import permutations

import pytest

from dora.dialogue.values.almanac import feast
from dora.dialogue.values.hours import parse_closed, parse_hours, timetable

MONDAY = dt.date(2027, 1, 4)


def week(hours):
    """Each weekday's periods, in hours, from Monday."""
    days = (hours.periods(MONDAY + dt.timedelta(n)) for n in range(7))
    return [" ".join(f"{a / 60:g}-{b / 60:g}" for a, b in periods) for periods in days]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tue-Sun 12:00-14:30, 18:00-22:00", ["", *6 * ["12-14.5 18-22"]]),
        ("Mon-Fri 9am-5pm; Sat 10am-2pm", [*5 * ["9-17"], "10-14", ""]),
        ("Mon\u2013Fri: 9.00 \u2013 17.30\nSat: 9-1\nSun: Closed", [*5 * ["9-17.5"], "9-13", ""]),
        ("Tu-Su 17:00-22:00; Mo off", ["", *6 * ["17-22"]]),
        ("Mo-Su 09:00-12:00; We 14:00-18:00; PH off", ["9-12", "9-12", "14-18", *4 * ["9-12"]]),
        ("Mo,We 08:00-12:00,13:00-17:00", ["8-12 13-17", "", "8-12 13-17", *4 * [""]]),
        ("Daily 12-3pm; Fri & Sat 6-10pm", [*4 * ["12-15"], *2 * ["12-15 18-22"], "12-15"]),
        ("Daily 9am-5pm, Sun 10am-4pm", [*6 * ["9-17"], "10-16"]),
        ("Daily 9am-5pm, closed Mondays and Tuesdays", ["", "", *5 * ["9-17"]]),
        ("9am-5pm weekdays, 11-2pm weekends", [*5 * ["9-17"], *2 * ["11-14"]]),
        ("it opens from 10:00 a.m. to 5:00 p.m. from monday to friday", [*5 * ["10-17"], "", ""]),
        ("Lunch 12-2:30, dinner 7-10", 7 * ["12-14.5 19-22"]),
        ("Thu-Sat 8pm-2am", ["", "", "", *3 * ["20-26"], ""]),
        ("Fri-Mon 12-9pm", ["12-21", "", "", "", *3 * ["12-21"]]),
        ("10:00-23:30", 7 * ["10-23.5"]),
        ("6:00-22:00", 7 * ["6-22"]),
        ("10-11pm", 7 * ["10-23"]),
        ("7:30-10pm", 7 * ["19.5-22"]),
        ("noon to midnight", 7 * ["12-24"]),
        ("Always open", 7 * ["0-24"]),
        ("24/7", 7 * ["0-24"]),
        ("Apr-Oct 09:00-18:00; Nov-Mar Sa,Su 10:00-16:00", [*5 * [""], *2 * ["10-16"]]),
        ("Mo-Su 09:00-17:00; Jan 05-06 off", ["9-17", "", "", *4 * ["9-17"]]),
    ],
)
def test_reads_hours(text, expected):
    assert week(parse_hours(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("Daily dawn to dusk", "Daily 9am and 1pm", "Box office 12-6pm", "Mon-Fri 5pm-late"),
        *("Mon-Fri 9-5; Sat by appointment", "Mon 9-5; Tue", "99:00-17:00", "Closed", "?", ""),
    ],
)
def test_hours_are_read_whole_or_not_at_all(text):
    assert parse_hours(text) is None


@pytest.mark.parametrize(
    ("text", "closed", "open_"),
    [
        ("Mondays, 25-26 December", "2027-01-04 2026-12-25 2030-12-26", "2026-12-24 2026-12-27"),
        ("3 May, 25-26 December", "2027-05-03 2027-12-25", "2027-05-25 2027-05-26"),
        ("2027-08-02 to 2027-08-15", "2027-08-02 2027-08-15", "2027-08-16 2028-08-03"),
        ("24 Dec - 2 Jan", "2026-12-31 2027-01-02", "2026-12-23 2027-01-03"),
        ("24 Dec to 2 Jan 2027", "2026-12-31 2027-01-02", "2027-12-31"),
        ("Dec 24, 26 and January 1st", "2026-12-24 2026-12-26 2027-01-01", "2026-12-25"),
        ("25th and 26th of December", "2026-12-25 2026-12-26", "2026-12-24"),
        ("Mondays in January; August", "2027-01-04 2027-08-31", "2027-02-01 2027-01-05"),
        ("Good Friday & New Year's Day", "2027-03-26 2028-01-01", "2027-04-02"),
        ("Sundays and bank holidays", "2027-01-03", "2027-01-04"),
    ],
)
def test_reads_closures(text, closed, open_):
    closures = parse_closed(text)
    assert all(dt.date.fromisoformat(day) in closures for day in closed.split())
    assert not any(dt.date.fromisoformat(day) in closures for day in open_.split())


@pytest.mark.parametrize(
    "text", ["Sunday evenings", "30 February", "2027-08-15 to 2027-08-02", "Mon 1-2pm", "", ","]
)
def test_closures_are_read_whole_or_not_at_all(text):
    assert parse_closed(text) is None


def test_days_with_opening_and_closing_times_are_hours():
    facts = {"days": "Tue-Sat", "opens": "9:00", "closes": "6 PM", "closed": "Wednesdays"}
    assert week(timetable(facts)) == ["", "9-18", "", *3 * ["9-18"], ""]
    assert week(timetable({"opens": "17:00"})) == 7 * ["17-24"]
    assert week(timetable({"closed": "Mondays"})) == ["", *6 * ["0-24"]]
    assert timetable({"hours": "dawn to dusk"}) is None


def test_every_pair_of_24_hour_times_is_read_as_printed():
    for opens, closes in permutations(range(30, 24 * 60, 60), 2):
        texts = ["{:02}:{:02}".format(*divmod(minutes, 60)) for minutes in (opens, closes)]
        period = (opens, opens + (closes - opens) % (24 * 60))
        assert parse_hours("-".join(texts)).periods(MONDAY) == (period,), texts


def test_an_opening_time_does_not_borrow_the_closing_times_pm():
    assert week(timetable({"opens": "9:00", "closes": "11 PM"})) == 7 * ["9-23"]


def test_a_late_service_belongs_to_the_day_on_which_it_began():
    opening = timetable({"hours": "Thu-Sat 8pm-2am"})
    saturday, sunday = dt.datetime(2027, 1, 9, 20), dt.datetime(2027, 1, 10, 2)
    assert opening.period_at(sunday - dt.timedelta(hours=1)) == (saturday, sunday)
    assert opening.is_closed_on(sunday.date())
    assert not opening.is_open(sunday)
    assert not opening.is_open(dt.datetime(2027, 1, 7, 1))


@pytest.mark.parametrize(
    "day", ["2008-03-23", "2011-04-24", "2025-04-20", "2038-04-25", "2049-04-18"]
)
def test_knows_when_easter_is(day):
    assert feast("easter", int(day[:4])).isoformat() == day
