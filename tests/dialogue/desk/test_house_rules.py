import datetime as dt
from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from dora.dialogue.bookings import Order, Refusal
from dora.dialogue.desk import holds, house_rules, rates
from dora.dialogue.schema import DOMAINS, Way
from dora.dialogue.venues import Venue

LONDON = ZoneInfo("Europe/London")
NOW = "2027-01-06 09:00"  # a Wednesday
BISTRO = {"hours": "Tue-Sun 12:00-14:30, 18:00-22:00", "closed": "25-26 December"}
BAR = {"hours": "Fri-Sun 18:00-02:00"}


def ruled(name="restaurant", **rules):
    return replace(DOMAINS[name], rules=replace(DOMAINS[name].rules, **rules))


def order(facts, when, **details):
    date, _, time = when.partition(" ")
    details |= {"time": time} if time else {}
    return Order(Venue(1, "any", facts), dt.date.fromisoformat(date), details)


def refusal(wish, domain=DOMAINS["restaurant"], now=NOW, zone=LONDON, fold=0):
    moment = dt.datetime.fromisoformat(now).replace(tzinfo=zone, fold=fold)
    return house_rules.refusal(wish, domain, moment)


@pytest.mark.parametrize("zone", [LONDON, None])
@pytest.mark.parametrize(
    ("facts", "when", "expected"),
    [
        (BISTRO, "2027-01-08 12:00", None),
        (BISTRO, "2027-01-08 21:59", None),
        (BISTRO, "2027-01-08 22:00", Refusal.CLOSED),
        (BISTRO, "2027-01-08 16:00", Refusal.CLOSED),
        (BISTRO, "2027-01-08 04:00", Refusal.CLOSED),
        (BISTRO, "2027-01-11 19:00", Refusal.CLOSED_DAY),
        (BISTRO, "2027-12-25 13:00", Refusal.CLOSED_DAY),
        (BISTRO, "2027-01-05 19:00", Refusal.PAST),
        (BAR, "2027-01-09 00:30", None),
        (BAR, "2027-01-08 00:30", Refusal.CLOSED),  # that is Thursday night
        (BAR, "2027-01-11 01:30", None),  # Sunday's service, on a Monday with none of its own
        (BAR, "2027-01-11 02:00", Refusal.CLOSED_DAY),
        ({}, "2027-01-06 09:00", None),
        ({}, "2027-01-06 08:59", Refusal.PAST),
        ({}, "9999-12-31 23:00", None),
        ({"hours": "ring first"}, "2027-01-11 04:00", None),
    ],
)
def test_a_sitting_begins_within_the_hours(facts, when, expected, zone):
    assert refusal(order(facts, when), zone=zone) == expected


@pytest.mark.parametrize(
    ("facts", "allowed", "late"),
    [
        (BISTRO, "2027-01-08 21:15", "2027-01-08 21:16"),
        (BISTRO, "2027-01-08 13:45", "2027-01-08 14:00"),
        (BAR, "2027-01-08 23:45", "2027-01-09 01:30"),
    ],
)
def test_the_last_seating_is_before_each_closing(facts, allowed, late):
    domain = ruled(last_seating_minutes=45)
    assert refusal(order(facts, allowed), domain) is None
    assert refusal(order(facts, late), domain) is Refusal.LATE
    assert house_rules.limit(order(facts, late), domain, Refusal.LATE) == 45


@pytest.mark.parametrize("facts", [{"hours": "24/7"}, {"closed": "Saturdays"}, {}])
def test_midnight_is_no_closing_time_unless_the_hours_say_so(facts):
    assert refusal(order(facts, "2027-01-08 23:45"), ruled(last_seating_minutes=45)) is None


def test_an_appointment_ends_by_closing_time():
    salon, facts = ruled(way=Way.APPOINTMENT, lasts="duration"), {"hours": "9-18", "duration": "45"}
    assert refusal(order(facts, "2027-01-08 17:15"), salon) is None
    assert refusal(order(facts, "2027-01-08 17:30"), salon) is Refusal.LATE


def test_the_smaller_of_the_two_party_limits_counts():
    domain = ruled(max_people=8)
    for facts, most in (({}, 8), ({"max_people": "6"}, 6), ({"max_people": "12"}, 8)):
        assert refusal(order(facts, "2027-01-08 19:00", people=str(most)), domain) is None
        large = order(facts, "2027-01-08 19:00", people=str(most + 1))
        assert refusal(large, domain) is Refusal.PARTY
        assert house_rules.limit(large, domain, Refusal.PARTY) == most


def test_notice_and_the_horizon_include_their_own_figure():
    domain = ruled(notice_minutes=60, horizon_days=10)
    times = ("2027-01-06 09:59", "2027-01-06 10:00", "2027-01-16 23:00", "2027-01-17 09:00")
    assert [refusal(order({}, when), domain) for when in times] == [
        *(Refusal.NOTICE, None, None, Refusal.HORIZON)
    ]


def test_a_stay_has_a_longest_length_and_spans_no_closure():
    hotel, inn = ruled("hotel", max_nights=7, notice_minutes=60), {"closed": "11-12 January"}
    assert refusal(order(inn, "2027-01-06", stay="5"), hotel) is None  # it leaves on the 11th
    assert refusal(order(inn, "2027-01-06", stay="6"), hotel) is Refusal.CLOSED_DAY
    assert refusal(order(inn, "2027-01-13", stay="8"), hotel) is Refusal.TOO_LONG
    assert refusal(order(inn, "2027-01-05", stay="2"), hotel) is Refusal.PAST


def test_a_journey_that_has_left_or_does_not_run_is_refused():
    train = {"day": "wednesday", "leave": "08:30"}
    assert refusal(order(train, "2027-01-06"), DOMAINS["train"]) is Refusal.PAST
    assert refusal(order(train, "2027-01-13"), DOMAINS["train"]) is None
    assert refusal(order(train, "2027-01-14"), DOMAINS["train"]) is Refusal.CLOSED_DAY
    assert refusal(order({}, "2027-01-06", arrive="08:45"), DOMAINS["taxi"]) is Refusal.PAST
    assert refusal(order({}, "2027-01-06", leave="09:15"), DOMAINS["taxi"]) is None


def test_when_the_clocks_go_forward_an_hour_is_missing():
    assert refusal(order({}, "2027-03-28 01:30")) is Refusal.SKIPPED
    assert refusal(order({}, "2027-03-28 01:30"), zone=None) is None
    soon, domain = order({}, "2027-03-28 02:15"), ruled(notice_minutes=60)
    assert refusal(soon, domain, now="2027-03-28 00:30") is Refusal.NOTICE
    held = holds.hold(order({}, "2027-03-28 00:30"), domain, LONDON)
    assert holds.moment(held.ends) == dt.datetime(2027, 3, 28, 3, 30)


def test_when_the_clocks_go_back_an_hour_comes_twice():
    later, domain = order({}, "2027-10-31 02:00"), ruled(notice_minutes=60)
    assert refusal(later, domain, now="2027-10-31 01:30") is None
    assert refusal(later, domain, now="2027-10-31 01:30", fold=1) is Refusal.NOTICE
    twice = order({}, "2027-10-31 01:15")
    assert refusal(twice, now="2027-10-31 01:30") is None
    assert refusal(twice, now="2027-10-31 01:30", fold=1) is Refusal.PAST


@pytest.mark.parametrize(
    ("rate", "number", "total"),
    [
        ("£85", 85, "£510"),
        ("$329 / night", 329, "$1,974"),
        ("€79.95 per room per night", 79.95, "€479.70"),
        ("CHF 120", 120, "CHF 720"),
        ("90 €", 90, "540 €"),
        ("70", 70, "420"),
        ("from £80", 80, None),
        ("£80-£120", 80, None),
        ("£40 pp", 40, None),
    ],
)
def test_only_a_plain_rate_gives_a_total(rate, number, total):
    assert rates.total(Venue(1, "hotel", {"rate": rate}, numbers={"rate": number}), 6) == total
