import datetime as dt
import re
from dataclasses import replace

import pytest

from dora.db import events, writes
from dora.dialogue.bookings import Booking, Customer, Order, Origin, Refusal
from dora.errors import DoraError
from tests.db.cases import FRIDAY, add, find, rows, table


@pytest.fixture
def book(database):
    """Books in a new turn each time, and checks that `check` foresaw the outcome."""
    turns = iter(range(1000))

    def book(order):
        foreseen = database.ledger.check(order)
        outcome = database.ledger.book(order, Origin("c", next(turns)))
        assert foreseen == (outcome if isinstance(outcome, Refusal) else None)
        return getattr(outcome, "status", outcome)

    return book


def test_a_booking_is_a_row_that_any_replica_reads(database, replica):
    order = table(add(database), 4, "19:30")
    made = database.ledger.book(order, Origin("c", 1))
    assert re.fullmatch("[A-Z][A-Z0-9]{7}", made.reference)
    assert made == Booking(
        made.reference, "confirmed", "restaurant", "Copper Ladle", 1, FRIDAY, order.details
    )
    assert replica().ledger.bookings("c") == (made,)
    assert database.ledger.bookings("another") == ()


def test_a_retry_finds_what_it_wrote_even_when_that_filled_the_venue(database):
    ledger, order = database.ledger, table(add(database, capacity="2"))
    assert ledger.recorded(Origin("c", 1, "r")) is None
    made = ledger.book(order, Origin("c", 1, "r"))
    assert ledger.book(order, Origin("c", 2, "r")) == made
    assert ledger.recorded(Origin("c", 2, "r")) == ("book", made)
    assert ledger.book(order, Origin("another", 1, "r")) == Refusal.FULL
    assert ledger.recorded(Origin("another", 1, "r")) is None


def test_a_reference_that_is_taken_is_drawn_again(database, monkeypatch):
    drawn = iter(["BBBBBBBB", "BBBBBBBB", "CCCCCCCC"])
    monkeypatch.setattr(writes, "new_reference", lambda: next(drawn))
    order = table(add(database))
    made = [database.ledger.book(order, Origin("c", turn)).reference for turn in (1, 2)]
    assert made == ["BBBBBBBB", "CCCCCCCC"]


def test_a_write_that_fails_midway_leaves_no_booking(database, monkeypatch):
    monkeypatch.setattr(writes, "record", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        database.ledger.book(table(add(database)), Origin("c", 1))
    assert database.staff.search() == ()
    assert not database._store.read(events.any_pending)


def test_a_change_keeps_the_reference_and_customer_and_may_use_its_own_seats(database):
    ledger, venue = database.ledger, add(database, capacity="4")
    made = ledger.book(table(venue, 3, customer=Customer(phone="01632")), Origin("c", 1))
    assert ledger.check(table(venue, 4), replacing=made.reference) is None
    changed = ledger.change(made.reference, table(venue, 4), Origin("c", 2))
    assert changed == replace(made, details={**made.details, "people": "4"}, version=2)
    assert ledger.recorded(Origin("c", 2)) == ("change", changed)
    assert database.staff.get(made.reference).customer == Customer(phone="01632")

    assert ledger.change(made.reference, table(venue, 5), Origin("c", 3)) == Refusal.TOO_LARGE
    assert ledger.bookings("c") == (changed,)


def test_cancelling_frees_the_seats_and_ends_changes(database):
    ledger, order = database.ledger, table(add(database, capacity="2"))
    made = ledger.book(order, Origin("c", 1))
    assert ledger.cancel(made.reference, Origin("c", 2)) == replace(
        made, status="cancelled", version=2
    )
    assert ledger.recorded(Origin("c", 2))[0] == "cancel"
    assert ledger.check(order) is None
    assert ledger.check(order, replacing=made.reference) == Refusal.GONE
    assert ledger.change(made.reference, order, Origin("c", 3)) == Refusal.GONE
    with pytest.raises(DoraError, match="no booking has that reference"):
        ledger.cancel("NOSUCH", Origin("c", 4))


def test_an_order_meets_the_venue_as_it_is_now(database, book):
    stale = add(database, capacity="10")
    add(database, capacity="1")
    assert book(table(stale)) == Refusal.TOO_LARGE
    database.load({"restaurant": [{"name": "Another"}]}, replace=True)
    assert book(table(stale)) == Refusal.GONE


def test_opening_hours_hold(database, book):
    for opens, closes, served, refused in (
        ("12:00", "22:00", ("12:00", "21:59"), ("11:59", "22:00", "01:00", "soon")),
        ("18:00", "02:00", ("18:00", "23:59", "00:00", "01:30"), ("02:00", "17:59")),
        ("18:00", "midnight", ("23:59",), ("00:00", "12:00")),
        ("", "22:00", ("00:00",), ("22:30",)),
        ("", "", ("00:00", "04:00", "23:59"), ()),
    ):
        venue = add(database, opens=opens, closes=closes)
        assert {book(table(venue, time=time)) for time in served} == {"confirmed"}
        assert all(book(table(venue, time=time)) == Refusal.CLOSED for time in refused)


def test_capacity_counts_the_people_in_overlapping_sittings(database, book):
    venue = add(database, capacity="6")
    assert book(table(venue, 7)) == Refusal.TOO_LARGE
    assert book(table(venue, 4, "18:00")) == book(table(venue, 4, "20:00")) == "confirmed"
    assert book(table(venue, 3, "19:00")) == book(table(venue, 3, "21:59")) == Refusal.FULL
    assert book(table(venue, 2, "19:00")) == "confirmed"  # it meets both, but never both at once
    assert book(table(venue, 6, "22:00")) == "confirmed"


def test_a_late_sitting_holds_its_seats_into_the_next_date(database, book):
    venue, saturday = add(database, capacity="2", sitting="90"), FRIDAY + dt.timedelta(1)
    assert book(table(venue, time="23:30")) == "confirmed"
    assert book(table(venue, time="00:59", date=saturday)) == Refusal.FULL
    assert book(table(venue, time="01:00", date=saturday)) == "confirmed"


def test_a_hotel_counts_each_night(database, book):
    venue = add(database, "hotel", capacity="2")

    def stay(offset, nights):
        details = {"people": "2", "stay": str(nights)}
        return book(Order(venue, FRIDAY + dt.timedelta(offset), details))

    assert stay(0, 3) == "confirmed"
    assert stay(2, 1) == stay(-1, 2) == stay(-5, 20) == Refusal.FULL
    assert stay(3, 1) == stay(-1, 1) == "confirmed"


def test_a_train_counts_each_date(database, book):
    columns = "id,departure,destination,day,leave,arrive,capacity"
    database.load({"train": rows(columns, "T1,Marlow,Eastwick,friday,23:30,00:40,3")})
    order = Order(find(database, "train")[0], FRIDAY, {"people": "2", "day": "friday"})
    assert [book(order), book(order)] == ["confirmed", Refusal.FULL]
    assert book(replace(order, date=FRIDAY + dt.timedelta(7))) == "confirmed"


def test_blank_capacity_is_unlimited_and_zero_is_full(database, book):
    assert book(table(add(database), 10**12)) == "confirmed"
    assert book(table(add(database, name="Shut", capacity="0"), 1)) == Refusal.FULL


def test_a_customers_odd_characters_stay_text(database):
    odd, kept = "a\x00b\ud800'; --<b>", "a\ufffdb\ufffd'; --<b>"
    order = Order(add(database, "taxi"), FRIDAY, {"departure": odd}, Customer(name=odd))
    made = database.ledger.book(order, Origin(odd, 1, odd))
    assert made.details == {"departure": kept}
    assert database.ledger.bookings(odd) == (made,)
    assert database.staff.get(made.reference).customer.name == kept
    assert database.staff.get(odd) is None
