import datetime as dt
from dataclasses import replace

import pytest
import sqlalchemy as sa

from dora.dialogue.bookings import Refusal
from tests.db.cases import FRIDAY, add


@pytest.fixture
def url(sqlite_url):
    return sqlite_url


def times(orders):
    return [order.details["time"] for order in orders]


def instead(town, *orders, replacing=None):
    """The refusal, and then the alternative's day and time or nights."""
    refusal = town.diary.refusal(orders[0], replacing=replacing)
    other = town.diary.nearest(orders, refusal, replacing=replacing)
    if other is None:
        return refusal, None
    assert town.diary.refusal(other, replacing=replacing) is None
    assert other.details["day"] == f"{other.date:%A}".lower()
    return refusal, (other.date - FRIDAY).days, other.details.get("time") or other.details["stay"]


def test_free_times_spread_over_the_day_or_gather_round_a_wish(town):
    town.book(town.table(8, "19:00"))
    wish = [town.table(4)]
    assert times(town.diary.free_times(wish)) == ["12:00", "13:00", "14:00", "21:30"]
    assert times(town.diary.free_times(wish, around=19 * 60, limit=3)) == [
        "21:00",
        "21:30",
        "14:00",
    ]
    assert times(town.diary.free_times(wish, earliest=13 * 60, latest=14 * 60)) == [
        *("13:00", "13:30", "14:00")
    ]
    assert town.diary.free_times([town.table(days=3)]) == []


def test_a_days_times_are_its_own_service_and_may_run_past_midnight(town):
    saturday = [town.table(name="Night Owl", days=1)]
    assert times(town.diary.free_times(saturday, limit=2)) == ["20:00", "23:30"]
    last = town.diary.free_times(saturday, earliest=23 * 60, latest=27 * 60)[-1]
    assert (last.date - FRIDAY, last.details["time"]) == (dt.timedelta(2), "01:30")


def test_unknown_hours_are_offered_by_day(town):
    wish = [replace(town.table(), venue=add(town.database))]
    assert times(town.diary.free_times(wish, limit=2)) == ["09:00", "21:00"]
    assert times([town.diary.first_free(wish)]) == ["09:00"]


def test_any_free_resource_serves(town):
    town.book(town.visit("Colour", time="12:00"))
    cuts = town.orders("salon", {"service": "Cut"})
    free = town.diary.free_times(cuts, around=11 * 60 + 45, limit=4)
    assert [(o.details["time"], o.venue.facts["stylist"]) for o in free] == [
        *(("12:00", "Marco"), ("12:15", "Marco"), ("11:00", "Jess"), ("12:30", "Marco"))
    ]


def test_the_first_free_slot_keeps_the_notice_and_skips_closed_days(town):
    today, sunday = (town.orders("salon", {"service": "Cut"}, days=days) for days in (-2, 2))
    assert times([town.diary.first_free(today)]) == ["10:00"]
    tuesday = town.diary.first_free(sunday, earliest=15 * 60)
    assert (tuesday.date - FRIDAY, tuesday.details["time"]) == (dt.timedelta(4), "15:00")
    assert town.diary.first_free(sunday, earliest=19 * 60) is None


def test_a_clash_offers_another_resource_and_else_the_nearest_time(town):
    town.book(town.visit())
    jess, marco = town.visit(), town.visit(stylist="Marco")
    assert town.diary.nearest([jess, marco], Refusal.FULL) == marco
    assert instead(town, town.visit(time="14:15")) == (Refusal.FULL, 0, "15:00")


def test_each_refusal_offers_what_would_work(town):
    assert instead(town, town.table(time="04:00")) == (Refusal.CLOSED, 0, "12:00")
    assert instead(town, town.table(days=3)) == (Refusal.CLOSED_DAY, 4, "19:00")
    assert instead(town, town.table(days=3, time="04:00")) == (Refusal.CLOSED_DAY, 4, "12:00")
    assert instead(town, town.table(days=-30)) == (Refusal.PAST, -2, "19:00")
    assert instead(town, town.table(days=200)) == (Refusal.HORIZON, 88, "19:00")
    assert instead(town, town.table(9)) == (Refusal.PARTY, None)
    assert instead(town, town.visit(days=-2, time="09:30")) == (Refusal.NOTICE, -2, "10:00")
    assert instead(town, town.visit(time="17:30")) == (Refusal.LATE, 0, "17:00")
    assert instead(town, town.stay(nights=30)) == (Refusal.TOO_LONG, 0, "7")


def test_a_full_evening_offers_the_next_evening_before_lunch(town):
    for time in ("18:00", "20:00"):
        town.book(town.table(8, time))
    assert instead(town, town.table(4)) == (Refusal.FULL, 1, "19:00")


def test_a_full_hotel_offers_later_dates_or_fewer_nights(town):
    town.book(town.stay(6, nights=1, days=2))
    assert instead(town, town.stay(nights=3)) == (Refusal.FULL, 3, "3")
    town.book(town.stay(6, nights=7, days=3))
    assert instead(town, town.stay(nights=3)) == (Refusal.FULL, 0, "2")


def test_a_refused_change_is_not_offered_the_booking_that_it_has(town):
    made = town.book(town.table(time="21:30"))
    later = town.table(time="22:00")
    assert instead(town, later, replacing=made.reference) == (Refusal.CLOSED, 0, "21:00")


def test_a_note_can_be_added_inside_the_notice(town):
    made = town.book(town.table())
    diary = replace(town.diary, now=dt.datetime.combine(FRIDAY, dt.time(18, 30)))
    assert diary.refusal(town.table(note="Cake"), replacing=made.reference) is None
    assert diary.refusal(town.table(3), replacing=made.reference) is Refusal.NOTICE


def test_a_stay_has_its_rooms_and_a_total(town):
    stay = town.stay(3, nights=2)
    assert (town.diary.rooms(stay), town.diary.total(stay)) == (2, "£320")
    assert town.diary.limit(town.stay(7), Refusal.TOO_LARGE) == 6
    assert town.diary.rooms(town.table()) is town.diary.total(town.table()) is None


def test_a_days_times_cost_a_few_queries(town):
    cuts, queries = town.orders("salon", {"service": "Cut"}), []
    engine = town.database.store._engine
    sa.event.listen(engine, "before_cursor_execute", lambda *args: queries.append(args))
    assert len(town.diary.free_times(cuts, limit=100)) == 33
    assert 0 < len(queries) <= 4
