from contextlib import closing

import pytest

from dora.db.database import Database
from dora.db.importing.files import read_sheets
from dora.db.importing.merge import Changes
from dora.dialogue.bookings import Order, Origin
from dora.dialogue.schema import load_assistant
from dora.dialogue.venues import Matches, Query
from dora.errors import DoraError
from tests.db.cases import FRIDAY, find, labels, rows

FILE = """
version: 1
domains:
  salon:
    label: service
    fields:
      service: {kind: term, synonyms: {gents cut: [trim]}}
      stylist: term
      duration: minutes
    booking: {kind: appointment, holds: stylist, lasts: duration}
"""
COLUMNS = "Service,Stylist,Duration"


@pytest.fixture
def assistant(tmp_path):
    (path := tmp_path / "assistant.yaml").write_text(FILE)
    return load_assistant(path)


@pytest.fixture
def salon(assistant):
    return Database.in_memory(assistant=assistant)


@pytest.mark.parametrize("name", ["salon.csv", "prices.csv", "hotel spa.csv"])
def test_its_sheet_is_known_by_its_name_or_its_columns(salon, tmp_path, name):
    (path := tmp_path / name).write_text("Stylist;Service;Duration (mins)\nJo;Gents cut;1h\n")
    salon.import_sheets(read_sheets(path, salon.assistant.schema))
    (row,) = find(salon, "salon", stylist="jo")
    assert (row.label, row.facts["duration"]) == ("Gents cut", "60 minutes")
    assert salon.catalogue.lexicon().resolve(("salon", "service"), "trim") == ("Gents cut",)


def test_a_row_is_known_by_its_label_and_what_it_holds(salon):
    salon.load({"salon": rows(COLUMNS, "Cut,Jo / Al,30")})
    changes = salon.load({"salon": rows(COLUMNS, "Cut,Al,45", "Colour,Al,90")})
    assert changes == {"salon": Changes(added=1, updated=1, unchanged=0, retired=0)}
    assert [row.numbers["duration"] for row in find(salon, "salon", service="cut")] == [30, 45]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Cut,,30", "'Stylist': it is blank"),
        ("Cut,Jo,", "'Duration': it is blank"),
        ("Cut,Jo,a while", "'Duration': 'a while' is not a length"),
    ],
)
def test_a_row_that_could_not_be_booked_is_refused(salon, line, message):
    with pytest.raises(DoraError, match=message):
        salon.load({"salon": rows(COLUMNS, line)})


def test_an_empty_database_gets_no_sample_town(salon):
    salon.seed()
    assert salon.catalogue.sizes() == {}


def test_a_domain_that_leaves_the_file_keeps_its_rows_and_bookings(url, assistant, database):
    with closing(Database(url, assistant=assistant)) as before:
        before.load({"salon": rows(COLUMNS, "Cut,Jo,30")})
        (cut,) = find(before, "salon")
        order = Order(cut, FRIDAY, {"day": "friday", "time": "10:00"})
        made = before.ledger.book(order, Origin("c", 1))

    database.load({"hotel": rows("name", "Wren House")}, replace=True)
    catalogue = database.catalogue
    assert "salon" not in catalogue.schema() and catalogue.sizes() == {"hotel": 1}
    assert (catalogue.venue(cut.id), catalogue.search(Query("salon"))) == (None, Matches(0, ()))
    assert database.staff.get(made.reference).booking == made

    with closing(Database(url, assistant=assistant)) as again:
        assert labels(again, "salon") == ["Cut"]
