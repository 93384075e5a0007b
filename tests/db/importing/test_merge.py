import pytest
import sqlalchemy as sa

from dora.db.database import Database
from dora.db.importing import merge
from dora.db.importing.merge import Changes
from dora.dialogue.bookings import Origin, Refusal
from tests.db.cases import add, find, labels, rows, table


def load(database, columns, *lines, replace=False):
    return database.load({"restaurant": rows(columns, *lines)}, replace=replace)["restaurant"]


def test_importing_again_updates_the_venue_and_its_bookings_still_hold_seats(database):
    venue = add(database, address="4 Weir St", food="Thai", capacity="4")
    made = database.ledger.book(table(venue, 4), Origin("c", 1))
    again = ("name,address,capacity", "COPPER LADLE,4 Weir St.,6", "Birch,9 Kiln Rd,")
    assert load(database, *again) == Changes(added=1, updated=1, unchanged=0, retired=0)
    assert load(database, *again) == Changes(added=0, updated=0, unchanged=2, retired=0)

    assert database.catalogue.venue(venue.id).facts["capacity"] == "6"
    assert database.ledger.bookings("c") == (made,)
    assert database.ledger.check(table(venue, 2)) is None
    assert database.ledger.check(table(venue, 3)) is Refusal.FULL


def test_a_blank_cell_clears_a_fact_and_a_missing_column_only_when_replacing(database):
    venue = add(database, food="Thai", area="north")
    load(database, "name,food", "Copper Ladle,")
    assert database.catalogue.venue(venue.id).facts == {"name": "Copper Ladle", "area": "north"}
    load(database, "name", "Copper Ladle", replace=True)
    assert database.catalogue.venue(venue.id).facts == {"name": "Copper Ladle"}


def test_replacing_retires_only_that_domains_venues_and_keeps_their_bookings(database):
    add(database, "hotel", name="Wren House")
    venue = add(database, capacity="4")
    made = database.ledger.book(table(venue, 4), Origin("c", 1))
    assert load(database, "name", "Birch", replace=True) == Changes(1, 0, 0, retired=1)
    assert labels(database, "restaurant") + labels(database, "hotel") == ["Birch", "Wren House"]
    assert database.staff.get(made.reference).booking == made
    assert database.ledger.check(table(venue)) is Refusal.GONE

    assert add(database, capacity="4").id == venue.id
    assert database.ledger.check(table(venue)) is Refusal.FULL


@pytest.mark.parametrize(
    ("before", "after", "ids"),
    [
        (("id,name,address", "7,A,Weir St"), ("id,name,address", "7,B,Kiln Rd"), [1]),
        (("name,address", "A,Weir St"), ("id,name,address", "7,A,Weir St"), [1]),
        (("id,name,address", "7,A,Weir St"), ("name,address", "A,Weir St"), [1]),
        (("name,address", "A,Weir St"), ("name,capacity", "A,4"), [1]),
        (("name", "A"), ("id,name,address", "7,A,Weir St"), [1]),
        (("name,address", "A,Weir St"), ("name,address", "A,Kiln Rd"), [1, 2]),
        (("id,name", "7,A"), ("id,name", "8,A"), [1, 2]),
        (("name", "A"), ("name,address", "A,Weir St", "A,Kiln Rd"), [1, 2, 3]),
    ],
)
def test_a_row_is_known_by_its_id_or_else_its_name_and_address(before, after, ids):
    database = Database.in_memory()
    load(database, *before)
    load(database, *after)
    assert [venue.id for venue in find(database, "restaurant")] == ids


def test_a_train_is_known_by_its_id_day_departure_and_time(database):
    columns = "id,day,departure,leave,destination,arrive"
    database.load({"train": rows(columns, "T1,Mon-Tue,Ash,9:00,Elm,9:30")})
    later = rows(columns, "T1,Mon,Ash,9:00,Elm,9:45", "T1,Mon,Elm,9:50,Oak,10:30")
    assert database.load({"train": later})["train"] == Changes(1, 1, 0, 0)
    (train,) = find(database, "train", day="monday", departure="ash")
    assert (train.id, train.facts["duration"]) == (1, "45 minutes")


def test_spellings_of_one_area_are_one_area():
    database = Database.in_memory()
    load(database, "name,area", "A,Quay", "B,QUAY", "C,Quay.", "D,\uff31uay", "E,Hill")
    assert labels(database, "restaurant", area="quay") == ["A", "B", "C", "D"]
    assert len(database.catalogue.lexicon().values(("restaurant", "area"))) == 2


def test_the_first_import_removes_the_whole_sample_for_good(database):
    database.seed()
    assert len(database.catalogue.sizes()) == 7
    add(database, "hotel", name="Wren House")
    database.seed()
    assert database.catalogue.sizes() == {"hotel": 1}
    assert not database.catalogue.lexicon().values(("restaurant", "food"))


def test_an_import_that_fails_at_its_last_step_changes_nothing(database, replica, monkeypatch):
    venue = add(database, food="Thai")
    monkeypatch.setattr(merge, "_publish", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        load(database, "name,food", "Birch,Thai", replace=True)
    assert find(replica(), "restaurant", food="thai") == (venue,)


def test_an_import_sends_rows_in_batches_and_not_one_by_one(database):
    def statements(size):
        sent = []

        def count(*_):
            sent.append(1)

        sa.event.listen(database._store._engine, "before_cursor_execute", count)
        load(database, "name,food", *(f"Place {n},food {size}" for n in range(size)), replace=True)
        sa.event.remove(database._store._engine, "before_cursor_execute", count)
        return len(sent)

    add(database, name="Place 0")
    assert statements(10) == statements(900)
