import os
import zipfile
from pathlib import Path

import pytest

from dora.db.database import Database
from dora.db.importing.files import read_sheets
from dora.db.importing.rows import clean
from dora.db.multiwoz import TAXI_FIRM, read_tables
from dora.errors import DoraError
from tests.db.cases import find, labels
from tests.evaluation.tiny_corpus import tiny_files, write_tiny_corpus, write_zip


def imported(path, *, domain=None):
    database = Database.in_memory()
    database.store_tables(clean(read_sheets(path, domain=domain)))
    return database


def test_the_tables_arrive_in_our_columns_and_fit_to_be_said(tmp_path):
    database = imported(write_tiny_corpus(tmp_path))
    (ladle,) = find(database, "restaurant", name="copper ladle")
    assert (ladle.label, ladle.facts["postcode"]) == ("Copper Ladle", "ZZ1 1AA")
    assert ladle.facts["phone"] == "01632960101"
    (courts,) = find(database, "attraction", type="multiple sports")
    assert "price" not in courts.facts  # "?" in the table
    (night,) = find(database, "train", day="friday", leave="23:00")
    assert (night.label, night.facts["arrive"]) == ("TR1004", "00:20")


def test_the_missing_taxi_firm_and_hospital_name_are_supplied(tmp_path):
    database = imported(write_tiny_corpus(tmp_path))
    assert [venue.facts for venue in find(database, "taxi")] == [TAXI_FIRM]
    assert labels(database, "hospital", department="cardiology") == ["Addenbrookes Hospital"]


def test_the_unpacked_folder_and_its_parent_read_as_the_zip_does(tmp_path):
    path = write_tiny_corpus(tmp_path)
    with zipfile.ZipFile(path) as archive:
        archive.extractall(tmp_path)
    assert read_tables(path) == read_tables(tmp_path) == read_tables(tmp_path / "MultiWOZ_2.1")


def test_one_domain_can_be_picked(tmp_path):
    assert imported(write_tiny_corpus(tmp_path), domain="hotel").catalogue.sizes() == {"hotel": 3}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.txt": "hello"}, "holds no MultiWOZ tables"),
        (tiny_files() | {"hotel_db.json": "[{"}, "hotel_db.json is not valid JSON"),
        (tiny_files() | {"hotel_db.json": "[1]"}, "hotel_db.json is not a list of venues"),
    ],
)
def test_a_wrong_zip_is_named(tmp_path, files, message):
    with pytest.raises(DoraError, match=message):
        read_tables(write_zip(tmp_path / "corpus.zip", files))


def test_a_truncated_zip_is_named(tmp_path):
    path = write_tiny_corpus(tmp_path)
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(DoraError, match="not a whole zip file; download it again"):
        read_tables(path)


@pytest.mark.skipif("DORA_TEST_CORPUS" not in os.environ, reason="DORA_TEST_CORPUS is not set")
def test_the_real_corpus_loses_no_row():
    path = Path(os.environ["DORA_TEST_CORPUS"])
    sizes = imported(path).catalogue.sizes()
    assert sizes == {domain: len(rows) for domain, rows in read_tables(path).items()}
    assert (sizes["restaurant"], sizes["hotel"], sizes["train"]) == (110, 33, 2828)
