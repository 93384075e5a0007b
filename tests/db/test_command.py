import csv
import datetime as dt
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from dora.cli.main import main
from dora.dialogue.bookings import Customer, Origin
from tests.db.cases import add, labels, table


@pytest.fixture
def dora_db(url, tmp_path, monkeypatch, capsys):
    """Runs `dora db` in a scratch folder, and returns its exit, output and notes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DORA_DATABASE_URL", url)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["dora", "db", *arguments])
        with pytest.raises(SystemExit) as exited:
            main()
        return exited.value.code, *capsys.readouterr()

    return run


def test_an_import_reports_its_counts_and_a_running_replica_sees_it(dora_db, database):
    database.seed()
    database.catalogue.lexicon()
    Path("cafes.csv").write_text("Name;Cuisine;Owner\nAlder;Basque;Jo\nBirch;Thai;Al\n")
    assert dora_db("import", "cafes.csv") == (
        0,
        "restaurant: 2 added, 0 updated, 0 unchanged, 0 retired\n",
        "cafes.csv: ignored the columns 'Owner'; to answer from them, give --keep all or "
        "--keep COLUMN\n",
    )
    assert list(database.catalogue.lexicon().values(("restaurant", "food"))) == ["Basque", "Thai"]

    Path("new.csv").write_text("name\nAlder\n")
    _, out, _ = dora_db("import", "new.csv", "--domain", "Restaurants", "--replace")
    assert out == "restaurant: 0 added, 1 updated, 0 unchanged, 1 retired\n"
    assert labels(database, "restaurant") == ["Alder"]


def test_kept_columns_are_printed_with_their_kinds_and_an_faq_follows_its_venues(dora_db, database):
    Path("faq.csv").write_text('Question,Answer,Hotel\nIs there a gym?,"Yes.\n\nFloor 2.",Wren\n')
    Path("hotels.csv").write_text("Name,Pet Friendly,Owner\nWren,Yes,Jo\n")
    code, out, notes = dora_db("import", "faq.csv", "hotels.csv", "--keep", "pet friendly")
    assert (code, out.splitlines()[:3]) == (0, [
        "hotel: 1 added, 0 updated, 0 unchanged, 0 retired",
        "  kept pet_friendly as flag",
        "faq: 1 added, 0 updated, 0 unchanged, 0 retired",
    ])  # fmt: skip
    assert "'Owner'" in notes
    assert [(e.answer, e.venue_id) for e in database.faq.entries()] == [("Yes.\n\nFloor 2.", 1)]


def test_forgetting_a_customer_keeps_the_booking(dora_db, database):
    order = table(add(database), customer=Customer("Zoë", "01632 960101"))
    made = database.ledger.book(order, Origin("c", 1))
    assert dora_db("forget")[0].startswith("error:")
    error, out, _ = dora_db("forget", "--phone", "01632960101")
    assert not error and out.startswith("erased from bookings: 1,")
    record = database.staff.get(made.reference)
    assert (record.customer, record.booking.status) == (None, "confirmed")


def test_a_fault_in_the_last_file_keeps_every_file_out(dora_db, database):
    add(database)
    Path("cafes.csv").write_text("name\nAlder\n")
    Path("hotels.csv").write_text("name,WiFi\nWren House,yes\nThe Regatta,soon\n")
    error, out, _ = dora_db("import", "cafes.csv", "hotels.csv", "--replace")
    assert error.startswith("error: hotels.csv, row 3, column 'WiFi': 'soon' is not yes or no;")
    assert not out
    assert labels(database, "restaurant") + labels(database, "hotel") == ["Copper Ladle"]


@pytest.mark.parametrize("url", ["sqlite://"])
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("import cafes.csv", "error: cannot read cafes.csv: No such file"),
        ("import cafes.csv --domain spa", "error: 'spa' is not a domain; use one of restaurant,"),
        ("bookings --database-url mysql://x/y", "error: the database URL is not for SQLite or"),
    ],
)
def test_a_mistake_gives_one_line(dora_db, arguments, message):
    error, out, _ = dora_db(*arguments.split())
    assert error.startswith(message) and "\n" not in error and not out


def test_bookings_are_listed_with_their_details_and_cancellations(dora_db, database):
    venue, customer = add(database), Customer("Zoë, Jr", "01632 960101", "zoe@example.org")
    first = database.ledger.book(table(venue, 4, customer=customer), Origin("c", 1))
    second = database.ledger.book(table(venue), Origin("c", 2))
    later = database.staff.cancel(second.reference).updated_at

    kept, cancelled = csv.DictReader(io.StringIO(dora_db("bookings")[1]))
    assert dt.datetime.fromisoformat(kept.pop("created_at")).tzinfo == dt.UTC
    assert {column: cell for column, cell in kept.items() if cell and column != "updated_at"} == {
        **{"reference": first.reference, "status": "confirmed", "domain": "restaurant"},
        **{"venue": "Copper Ladle", "date": "2027-01-08", "people": "4", "day": "friday"},
        **{"time": "19:00", "customer_name": "Zoë, Jr", "customer_phone": "01632 960101"},
        "customer_email": "zoe@example.org",
    }
    assert (cancelled["reference"], cancelled["status"]) == (second.reference, "cancelled")

    for since, count in ((later - dt.timedelta(days=1), 2), (later + dt.timedelta(days=1), 0)):
        assert len(dora_db("bookings", "--since", str(since.date()))[1].splitlines()) == 1 + count


def test_no_cell_of_the_bookings_runs_as_a_formula(dora_db, database):
    written = {
        "=1+1": "'=1+1",
        "+44 1632 960101": "'+44 1632 960101",
        "-2+3": "'-2+3",
        "@SUM(A1)": "'@SUM(A1)",
        "\t=1+1": "' =1+1",
        "\uff1d1+1": "'\uff1d1+1",
        "Jo;=1+1": "Jo;'=1+1",
        "Jo\r\n=1+1": "Jo  =1+1",
        "01632960101": "'01632960101",
        "Smith-Jones": "Smith-Jones",
    }
    venue = add(database, name="=Equals")
    for turn, name in enumerate(written):
        database.ledger.book(table(venue, customer=Customer(name)), Origin("c", turn))
    listed = list(csv.DictReader(io.StringIO(dora_db("bookings")[1])))
    assert [row["customer_name"] for row in listed] == list(written.values())
    assert {row["venue"] for row in listed} == {"'=Equals"}


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_bookings_are_utf8_whatever_the_locale(url, database):
    database.ledger.book(table(add(database, name="Café 北京")), Origin("c", 1))
    command = [sys.executable, "-c", "from dora.cli.main import main; main()", "db", "bookings"]
    settings = {"DORA_DATABASE_URL": url, "PYTHONIOENCODING": "ascii"}
    assert "Café 北京" in subprocess.check_output(command, env=os.environ | settings).decode()
