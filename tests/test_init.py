"""`dora init`: a spreadsheet in, and a file with which it imports and books, unedited."""

import datetime as dt
from pathlib import Path

import pytest
from typer.testing import CliRunner

from dora.cli.init import app
from dora.db.database import Database
from dora.db.importing.files import read_sheets
from dora.dialogue.bookings import Order, Origin
from dora.dialogue.schema import load_assistant
from dora.dialogue.venues import Query
from dora.errors import DoraError
from tests.db.cases import FRIDAY, find

LISTS = Path(__file__).parent / "db" / "importing" / "lists"


@pytest.fixture
def start(tmp_path):
    """Runs `dora init` and the import. Gives the database, and what was printed."""

    def start(*paths):
        done = CliRunner().invoke(app, [*map(str, paths), "--out", str(tmp_path / "new")])
        if done.exception:
            raise done.exception
        assistant = load_assistant(tmp_path / "new" / "assistant.yaml")
        database = Database.in_memory(assistant=assistant)
        sheets = [sheet for path in paths for sheet in read_sheets(path, assistant.schema)]
        assert not [note for note in database.import_sheets(sheets).notes if "ignored" in note]
        return database, done.output

    return start


def test_the_salon_books_within_its_hours(start):
    database, printed = start(LISTS / "salon.csv")
    assert "export DORA_ASSISTANT=" in printed and f"dora db import {LISTS}/salon.csv" in printed
    assert (database.assistant.locale, database.assistant.contact) == ("en_GB", "01632 960777")
    cut, colour = find(database, "salon", stylist="jess")

    def order(service, time, date=FRIDAY):
        return Order(service, date, {"time": time})

    assert database.ledger.book(order(colour, "10:00"), Origin("c", 1)).status == "confirmed"
    monday = FRIDAY + dt.timedelta(days=3)
    asked = (order(cut, "11:00"), order(cut, "17:30"), order(cut, "12:00", monday))
    assert all(database.ledger.checks(asked)) and not database.ledger.check(order(cut, "17:00"))


def test_one_restaurant_gives_the_assistant_its_name_and_its_facts(start):
    database, _ = start(LISTS / "restaurant.csv")
    assert database.assistant.name == "The Copper Pot"
    assert find(database, "restaurant", dogs="yes")[0].facts["parking"] == "Street parking"


def test_the_boards_files_stay_built_in_domains_and_speak_american(start):
    database, _ = start(*LISTS.glob("board-*.csv"))
    assert database.catalogue.sizes() == {"restaurant": 25, "hotel": 12, "attraction": 15}
    assert database.assistant.locale == "en_US"


def test_with_no_file_it_asks_who_is_coming_and_confirms(start):
    rules = start()[0].assistant.booking
    assert (rules.ask, rules.confirm, rules.horizon_days) == (("name", "phone"), "always", 365)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("tennis courts", "Court;Surface;Fee\n1;Clay;£8\n2;Grass;£9", "court appointment court 60"),
        ("rooms", "Room,Seats,WiFi\nOak,8,yes\nElm,4,no", "room appointment room 60"),
        ("clinic", "Our list,,\nVet,Treatment,Length (mins)\nDr Oak,Jabs,15",
         "treatment appointment vet length"),
        ("classes", "Class,Teacher,Places,Duration\nYin,Jo,12,1h", "class sitting None duration"),
        ("museum tours", "Name,Duration,Capacity\nCrypt,45,20", "name sitting None duration"),
        ("cabins", "Cabin,Sleeps,Rooms,Price per night\nPine,4,3,£90", "cabin nights None None"),
        ("barber", "Service,Duration\nShave,20\nFade,30", "service appointment None duration"),
        ("jobs", "Job,Item,Cobbler,Length\nBoot resole,Boot,Ann,30\nBoot stretch,Boot,Ann,20",
         "job appointment cobbler length"),
        ("books", 'Title,Genre\n"Null: #1, {x}",Crime\nEmma,Romance', "title None None None"),
    ],
)  # fmt: skip
def test_the_way_of_booking_is_guessed_from_the_columns(start, tmp_path, name, text, expected):
    (path := tmp_path / f"{name}.csv").write_text(text)
    database, _ = start(path)
    (domain,) = (database.assistant.schema[each] for each in database.catalogue.sizes())
    assert f"{domain.label} {domain.way} {domain.rules.holds} {domain.rules.lasts}" == expected


def test_an_existing_file_is_never_overwritten(start):
    start()
    with pytest.raises(DoraError, match="exists already"):
        start()


def test_boats_are_let_by_the_night_whatever_their_length_and_beds(start, tmp_path):
    sheet = tmp_path / "boats.csv"
    sheet.write_text(
        "Boat,Max guests,Length (ft),Price per night,Beds,Min age\n"
        "Teal,4,50,£135,Two doubles,18\nMoorhen,6,62,£185,Three doubles,21\n",
        encoding="utf-8",
    )
    database, _ = start(sheet)
    boat = database.catalogue.schema()["boat"]
    assert (boat.way, boat.kind("length"), boat.kind("min_age")) == ("nights", "count", "count")
    (teal,) = database.catalogue.search(Query("boat", {"boat": "Teal"})).venues
    assert (teal.facts["sleeps"], teal.facts["beds"]) == ("4", "Two doubles")


def test_a_cottage_with_three_bedrooms_is_let_to_one_party(start, tmp_path):
    sheet = tmp_path / "cottages.csv"
    sheet.write_text("Cottage,Sleeps,Bedrooms,Price per night\nByre,6,3,120\nLoft,2,1,80")
    database, _ = start(sheet)
    (byre,) = find(database, "cottage", cottage="byre")
    stay = Order(byre, FRIDAY, {"people": "2", "stay": "2"})
    assert database.ledger.book(stay, Origin("c", 1)).status == "confirmed"
    assert database.ledger.check(stay) and byre.facts["bedrooms"] == "3"


@pytest.mark.parametrize("title", ["Open", "When", "Days", "Teaching times", "Availability"])
def test_weekly_hours_limit_bookings_under_any_title(start, tmp_path, title):
    sheet = tmp_path / "forge.csv"
    sheet.write_text(
        f"Job,For,Smith,Takes,£,{title}\n"
        "Gate repair,Houses and farms,Ada,60,80,Tue-Fri 9am-5pm\n"
        "Railings,Houses and farms,Ada,90,120,Tue-Fri 9am-5pm\n"
        "Plough share,Farms,Ned,60,70,Tue-Fri 9am-5pm\n",
        encoding="utf-8",
    )
    database, printed = start(sheet)
    (job,) = find(database, "forge", job="railings")
    assert "holds `smith`" in printed and job.numbers["price"] == 120
    assert database.ledger.check(Order(job, FRIDAY, {"time": "16:00"}))
    assert not database.ledger.check(Order(job, FRIDAY, {"time": "15:00"}))


def test_a_class_that_gives_only_its_starts_is_booked_only_then(start, tmp_path):
    sheet = tmp_path / "dances.csv"
    sheet.write_text(
        'Class,When,Mins,Spaces\nTango,"Mon 18:00, Fri 7pm",75,12\nJive,Sat 10am,60,12\n'
    )
    database, _ = start(sheet)
    tango = find(database, "dance")[0]
    assert tango.facts["hours"] == "Mon 18:00-19:15, Fri 19:00-20:15"
    assert database.ledger.check(Order(tango, FRIDAY, {"time": "18:00", "people": "2"}))
    assert not database.ledger.check(Order(tango, FRIDAY, {"time": "19:00", "people": "2"}))
