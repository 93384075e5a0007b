from dataclasses import replace

from dora.dialogue.bookings import Booking, Origin, Refusal
from dora.dialogue.desk import holds
from tests.db.cases import add, retried, slowed, together


def test_a_party_takes_the_rooms_that_it_needs_or_asks_for(town):
    assert town.book(town.stay(7)) is Refusal.TOO_LARGE
    assert town.book(town.stay(3, nights=2)).details["rooms"] == "2"
    assert town.book(town.stay(2, days=1, rooms=2)) is Refusal.FULL
    assert town.book(town.stay(1, days=1)).details["rooms"] == "1"
    assert town.book(town.stay(1, days=1)) is Refusal.FULL  # though beds are left
    assert town.book(town.stay(2, days=2, rooms=3)).details["rooms"] == "3"


def test_bookings_from_before_a_hotel_counted_rooms_still_take_theirs(town):
    def stay(people, **facts):
        return replace(town.stay(people), venue=add(town.database, "hotel", name="Inn", **facts))

    assert "rooms" not in town.book(stay(3)).details
    assert town.book(stay(3, rooms="3")) is Refusal.FULL
    assert town.book(stay(2, rooms="3")).details["rooms"] == "1"


def test_a_resource_is_held_across_its_rows_for_their_own_lengths(town):
    colour = town.book(town.visit("Colour", time="13:00"))
    assert colour.details == {
        "day": "friday", "time": "13:00", "service": "Colour", "stylist": "Jess"
    }  # fmt: skip
    assert (
        town.book(town.visit(time="14:45")) is town.book(town.visit(time="12:15")) is Refusal.FULL
    )
    for free in (town.visit(time="15:00"), town.visit(time="12:00"), town.visit(stylist="Marco")):
        assert town.book(free).status == "confirmed"


def test_a_resource_keeps_its_own_hours_and_finishes_by_closing(town):
    assert town.book(town.visit(stylist="Marco", time="10:00")) is Refusal.CLOSED
    assert town.book(town.visit("Colour", time="16:15")) is Refusal.LATE
    assert town.book(town.visit(days=3)) is Refusal.CLOSED_DAY


def test_a_change_of_row_takes_the_new_resource_and_frees_the_old(town):
    made = town.book(town.visit())
    moved = replace(town.visit(stylist="Marco"), details=made.details)
    assert town.ledger.change(made.reference, moved, town.origin()).details["stylist"] == "Marco"
    assert town.ledger.checks([town.visit(), moved]) == (None, Refusal.FULL)


def test_a_cell_that_names_several_resources_shares_each_of_them(town):
    town.database.load({"salon": [{"service": "Fringe", "stylist": "Jess, Priya"}]})
    town.book(town.visit())
    fringes = town.orders("salon", {"service": "Fringe"}, time="14:00")
    assert town.ledger.checks(fringes) == (Refusal.FULL, None)


def test_without_a_resource_each_row_takes_its_capacity_or_one(town):
    birch, cedar = town.orders("sauna", {}, time="10:00")
    outcomes = [town.book(order) for order in (birch, birch, cedar, cedar, cedar)]
    assert [outcome is Refusal.FULL for outcome in outcomes] == [False, True, False, False, True]
    later = [town.orders("sauna", {}, time=time)[0] for time in ("11:29", "11:30")]
    assert town.ledger.checks(later) == (Refusal.FULL, None)


def test_a_booking_keeps_its_place_when_an_import_takes_room_away(town):
    made = town.book(town.table(6))
    add(town.database, name="Bistro", capacity="4")
    noted = town.ledger.change(made.reference, town.table(6, note="A window"), town.origin())
    assert noted.details["note"] == "A window"


def test_two_replicas_never_book_one_resource_twice(town, open_town, monkeypatch):
    monkeypatch.setattr(holds, "refusal", slowed(holds.refusal))
    ledgers, orders = [town.ledger, open_town().ledger], [town.visit(), town.visit("Colour")]

    outcomes = together(
        6, lambda n: retried(ledgers[n % 2].book, orders[n % 2], Origin(f"c{n}", 1))
    )
    assert sum(isinstance(outcome, Booking) for outcome in outcomes) == 1
    assert outcomes.count(Refusal.FULL) == 5


def test_an_undo_and_a_new_booking_never_both_take_the_last_place(town, open_town, monkeypatch):
    made, other, rival = town.book(town.visit()), open_town(), town.visit("Colour")
    town.ledger.cancel(made.reference, town.origin())
    monkeypatch.setattr(holds, "refusal", slowed(holds.refusal))

    writes = [(town.ledger.undo, made.reference), (other.ledger.book, rival)]
    assert together(2, lambda n: retried(*writes[n], Origin("d", n))).count(Refusal.FULL) == 1
