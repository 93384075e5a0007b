from dataclasses import replace

from dora.db import events
from dora.dialogue.bookings import Customer, Origin, Refusal
from tests.db.cases import FRIDAY, retried, together

ANA = Customer("Ana Silva", "07700 900123")


def test_undoing_a_new_booking_cancels_it(town):
    made = town.book(town.table())
    assert town.ledger.previous(made.reference) == replace(made, status="cancelled")
    undone = town.ledger.undo(made.reference, town.origin())
    assert undone == replace(made, status="cancelled", version=2)


def test_undoing_a_change_restores_all_of_it_once_however_often_it_is_retried(town):
    ledger, made = town.ledger, town.book(town.table(4, customer=ANA))
    another = Customer(phone="07700 900456", email="ana@example.org")
    moved = town.table(2, "21:00", "Night Owl", days=1, note="Quiet", customer=another)
    ledger.change(made.reference, moved, town.origin())
    assert town.staff.get(made.reference).customer == replace(another, name="Ana Silva")

    assert ledger.previous(made.reference) == made
    undone = ledger.undo(made.reference, Origin("later", 1, "r"))
    assert (
        undone == replace(made, version=3) == ledger.undo(made.reference, Origin("later", 2, "r"))
    )
    assert ledger.recorded(Origin("later", 1, "r")) == ("undo", undone)
    assert town.staff.get(made.reference).customer == ANA
    assert ledger.checks([town.table(7), replace(moved, customer=None)]) == (Refusal.FULL, None)


def test_when_the_room_has_gone_they_keep_what_they_have(town):
    ledger, made = town.ledger, town.book(town.table(8))
    smaller = ledger.change(made.reference, town.table(2), town.origin())
    rival = town.book(town.table(4), "rival")
    assert ledger.previous(made.reference) == made
    assert ledger.undo(made.reference, town.origin()) is Refusal.FULL
    assert ledger.find(made.reference) == smaller

    ledger.cancel(rival.reference, town.origin("rival"))
    assert ledger.undo(made.reference, town.origin()).details == made.details


def test_a_second_cancellation_does_not_stand_in_the_way_of_undoing_the_first(town):
    made = town.book(town.visit())
    assert len({town.ledger.cancel(made.reference, town.origin()).version for _ in range(2)}) == 1
    assert town.ledger.undo(made.reference, town.origin()) == replace(made, version=3)


def test_what_staff_did_is_never_undone(town):
    ledger, made = town.ledger, town.book(town.table())
    amended = town.staff.amend(made.reference, details={"people": "5"}).booking
    assert amended.by_staff and ledger.undo(made.reference, town.origin()) is Refusal.STAFF
    ledger.change(made.reference, town.table(6), town.origin())
    assert ledger.undo(made.reference, town.origin()).details == amended.details

    town.staff.cancel(made.reference)
    ledger.cancel(made.reference, town.origin())
    added = town.staff.add("restaurant", "Bistro", FRIDAY, made.details).booking
    assert ledger.previous(made.reference) is ledger.previous(added.reference) is Refusal.STAFF
    assert ledger.undo("NOSUCH", town.origin()) is Refusal.GONE


def test_a_change_keeps_the_note_until_it_is_emptied(town):
    made = town.book(town.table(note="High chair"))
    notes = [
        town.ledger.change(made.reference, order, town.origin()).details.get("note")
        for order in (town.table(3), town.table(3, note="Cake"), town.table(3, note=""))
    ]
    assert notes == ["High chair", "Cake", None]


def test_each_version_is_one_event_that_shows_it_as_it_was(town):
    made = town.book(town.table(customer=ANA))
    record = town.staff.get(made.reference)
    for _ in range(2):
        town.ledger.change(made.reference, town.table(3), town.origin())
    last = town.staff.cancel(made.reference)

    taken = town.taken_events()
    assert [e.type for e in taken] == ["booking.created", "booking.changed", "booking.cancelled"]
    assert (taken[0].record, taken[2].record) == (record, last)
    assert len({e.uid for e in taken}) == 3 and len({e.subject for e in taken}) == 1
    assert town.taken_events() == []
    assert town.database.store.read(lambda c: events.read(c, [e.id for e in taken])) == taken


def test_replicas_never_take_the_same_event(town, open_town):
    for day in range(6):
        town.book(town.stay(days=day))
    stores = [town.database.store, open_town().database.store]
    taken = together(4, lambda n: retried(stores[n % 2].write, lambda c: events.take(c, limit=2)))
    assert sorted(event.id for each in taken for event in each) == [1, 2, 3, 4, 5, 6]
