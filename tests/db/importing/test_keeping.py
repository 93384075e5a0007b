import pytest

from dora.db.database import Database
from dora.db.importing.keeping import infer_kind
from dora.dialogue.schema import load_assistant
from dora.errors import DoraError
from tests.db.cases import find, labels, rows

HOTELS = {"hotel": rows("Name,Pet Friendly,Floors,Owner", "A,Yes,3,Jo", "B,No,12,Al")}


@pytest.mark.parametrize(
    ("header", "kind", "cells"),
    [
        ("Dogs", "flag", ["Yes", "No", "Small ones only"]),
        ("Sauna", "flag", ["1", "0", "0"]),
        ("Terrace", "flag", ["x", "x"]),
        ("Car space", "flag", ["Free", "Valet $35", "Street"]),
        ("Corkage", "money", ["None", "£10", "Free", "£8"]),
        ("Deposit", "money", ["20", "50"]),
        ("Floors", "count", ["3", "12"]),
        ("Score", "number", ["4.5", "Not rated", "3/5"]),
        ("To the beach", "number", ["200 m", "350 m"]),
        ("Length", "minutes", ["45", "1h 30m"]),
        ("Time needed", "minutes", ["60", "90", "3 hours"]),
        ("Check-in", "time", ["3 PM", "14:00"]),
        ("Quiz night", "day", ["Tuesday", "Mon, Wed"]),
        ("Beds", "term", ["King, Queen", "King"]),
        ("Dearness", "term", ["$", "$$$"]),
        ("Description", "text", ["Zoo", "Jazz"]),
        ("Menu", "text", ["a.example/menu", "https://b.example"]),
        ("Bookings line", "text", ["01632 960101", "01632 960102"]),
        ("Story", "text", ["We opened in 1881 beside the quay", "A barn that we rebuilt by hand"]),
    ],
)
def test_a_columns_kind_is_inferred_from_its_cells(header, kind, cells):
    assert infer_kind(header, cells) == kind


def test_only_the_named_columns_are_kept_and_later_imports_keep_them_too(database, replica):
    database.load(HOTELS, keep=["pet-friendly"])
    later = replica()
    later.load({"hotel": rows("name,PET FRIENDLY,owner", "C,y,Cy")})
    assert [hotel.facts for hotel in find(later, "hotel", pet_friendly="yes")] == [
        {"name": "A", "pet_friendly": "yes"},
        {"name": "C", "pet_friendly": "yes"},
    ]
    assert later.catalogue.schema()["hotel"].fields["pet_friendly"].noun == "pet friendly"


def test_replacing_with_a_file_that_lacks_a_kept_column_forgets_it(database):
    database.load(HOTELS, keep=["all"])
    database.load({"hotel": rows("name,floors", "A,3")}, replace=True)
    fields = database.catalogue.schema()["hotel"].fields
    assert "floors" in fields and "owner" not in fields
    assert find(database, "hotel")[0].facts == {"name": "A", "floors": "3"}


def test_the_assistant_file_corrects_a_kind_with_no_new_import(sqlite_url, tmp_path):
    Database(sqlite_url).load(HOTELS, keep=["all"])
    path = tmp_path / "assistant.yaml"
    path.write_text("version: 1\ndomains: {hotel: {fields: {floors: term, owner: text}}}")
    catalogue = Database(sqlite_url, assistant=load_assistant(path)).catalogue
    assert list(catalogue.lexicon().values(("hotel", "floors"))) == ["3", "12"]
    assert not catalogue.lexicon().values(("hotel", "owner")) and not catalogue.venue(1).numbers


def test_the_sample_towns_fields_and_answers_go_with_it():
    database = Database.in_memory()
    database.seed()
    assert labels(database, "hotel", pet_friendly="yes") and database.faq.entries()
    database.load(HOTELS)
    assert "pet_friendly" not in database.catalogue.schema()["hotel"].fields
    assert find(database, "hotel")[0].facts == {"name": "A"} and not database.faq.entries()


def test_a_column_never_takes_the_name_of_a_bookings_detail():
    database = Database.in_memory({"hotel": rows("name,Note", "A,By the quay")}, keep=["all"])
    database.load({"hotel": rows("name,Note", "B,On the hill")})
    assert [v.facts["note_info"] for v in find(database, "hotel")] == ["By the quay", "On the hill"]


def test_a_fault_in_the_faq_keeps_the_venues_and_their_fields_out(database):
    faq = [{"question": "Is there a gym?", "answer": "No.", "venue": "Nowhere"}]
    with pytest.raises(DoraError, match="faq, row 1: no venue has the name or id 'Nowhere'"):
        database.load(HOTELS | {"faq": faq}, keep=["all"])
    assert (
        not find(database, "hotel") and "floors" not in database.catalogue.schema()["hotel"].fields
    )


@pytest.mark.parametrize(
    ("record", "keep", "message"),
    [
        ({"pool": "yes"}, "Sauna", "no file has a column 'Sauna' to keep"),
        ({"Hot tub": "yes", "hot-tub": "no"}, "all", "hot_tub is given twice"),
        ({f"fact {n}": "yes" for n in range(101)}, "all", "at most 100 fields of your own"),
    ],
)
def test_what_cannot_be_kept_is_refused(record, keep, message):
    with pytest.raises(DoraError, match=message):
        Database.in_memory({"hotel": [{"name": "A"} | record]}, keep=[keep])
