"""Files in the shapes of real venue lists import as they are."""

import json
from pathlib import Path

import pytest

from dora.db.database import Database
from dora.db.importing.files import read_sheets
from tests.db.cases import find, labels

LISTS = Path(__file__).parent / "lists"


def imported(name, *keep):
    database = Database.in_memory()
    return database, database.import_sheets(read_sheets(LISTS / name), keep=keep)


def test_a_venue_is_found_by_each_of_its_cuisines():
    database, _ = imported("restaurants_cuisines.csv")
    assert labels(database, "restaurant", food="thai") == ["Amber Wok", "Lime Leaf"]
    assert labels(database, "restaurant", food="italian") == ["Fig Yard", "Red Oven"]
    assert labels(database, "restaurant", food="turkish", area="harbour") == ["Olive Post"]
    assert labels(database, "restaurant", food="Thai, Chinese") == ["Amber Wok"]
    foods = database.catalogue.lexicon().values(("restaurant", "food"))
    assert " ".join(foods) == "Thai Chinese Seafood French pizza italian Greek Turkish"


def test_prices_from_one_to_four_are_bands():
    venues = find(imported("restaurants_price_numbers.csv")[0], "restaurant")
    assert [(v.facts["pricerange"], v.numbers["pricerange"]) for v in venues] == [
        *[("cheap", 1), ("moderate", 2), ("expensive", 3), ("expensive", 4)]
    ]


def test_a_review_score_is_not_stars_and_an_amount_is_a_rate():
    database, report = imported("hotels_review_scores.csv")
    fern, _ = find(database, "hotel")
    assert fern.facts == {"name": "Fern Lodge", "area": "Harbour", "rate": "US$70"}
    assert fern.numbers == {"rate": 70} and "'Rating'" in report.notes[0]

    hotels = find(imported("hotels_review_refused.csv", "all")[0], "hotel")
    assert [hotel.numbers for hotel in hotels] == [{"rating": 8.6}, {}]


def test_whole_ratings_up_to_five_are_still_stars(read):
    assert read("hotels.csv", "Name,Rating\nA,4\n") == {"hotel": [{"name": "A", "stars": "4"}]}


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("hotels_schema_org.csv", {"name": "Fern Lodge", "area": "Ashby", "phone": "01632 960211"}),
        ("restaurants_features.json", {"name": "Fig Yard", "food": "italian"}),
        ("restaurants_osm_flat.json", {
            "name": "Fig Yard", "food": "italian", "address": "12 Mill Lane", "postcode": "WX9 1AA",
            "phone": "01632 960221", "hours": "Tu-Su 17:00-22:00; Mo off",
        }),
        ("restaurant.csv", {
            "name": "The Copper Pot", "food": "Modern British", "area": "Ludlow", "capacity": "40",
            "pricerange": "moderate", "address": "14 Mill Street", "postcode": "SY8 1AZ",
            "phone": "01632 960455", "max_people": "8", "closed": "Mondays, 25-26 December",
            "hours": "Tue-Sun 12:00-14:30, 18:00-22:00",
        }),
    ],
)  # fmt: skip
def test_the_first_row_has_these_facts(name, facts):
    assert imported(name)[0].catalogue.venue(1).facts == facts


def test_a_chains_branches_are_separate_venues():
    branches = find(imported("restaurants_chain.csv")[0], "restaurant", name="copper grill")
    assert [branch.facts["area"] for branch in branches] == ["Harbour", "Old Town", "Airport"]


def test_phone_numbers_of_bare_digits_get_a_warning():
    database, report = imported("attractions_phone_digits.csv")
    (note,) = report.notes
    assert "row 2, column 'Telephone'" in note and "spreadsheet" in note and "row 3" in note
    assert database.catalogue.venue(2).facts["phone"] == "1632960232"


def test_the_boards_hotels_keep_their_rates_and_their_own_words():
    database, report = imported("board-hotels.csv", "all")
    assert {field.name: field.kind for field in report.kept["hotel"]} == {
        **{"room_types": "term", "pool": "flag", "pet_friendly": "flag", "website": "text"},
        **{"rating": "number", "check_in": "time"},
    }
    grand = database.catalogue.venue(1)
    told = [grand.facts[field] for field in ("name", "parking", "rate", "stars", "check_in")]
    assert told == ["Harborview Grand", "yes", "$329", "5", "15:00"]
    assert grand.remarks["parking"] == "Valet $35" and not report.notes
    assert [grand.numbers[field] for field in ("rate", "rating", "rooms")] == [329, 4.8, 140]


def test_the_boards_restaurants_and_attractions():
    database, _ = imported("board-restaurants.csv", "all")
    assert labels(database, "restaurant", food="tacos", pricerange="cheap") == ["La Linterna"]

    database, report = imported("board-attractions.csv", "all")
    assert len(labels(database, "attraction", price="free")) == 4
    (lighthouse,) = find(database, "attraction", type="landmark")
    assert lighthouse.facts["hours"] == lighthouse.facts["openhours"] == "Daily dawn to dusk"
    assert "'Daily dawn to dusk' cannot be read" in report.notes[0]
    assert "limits no booking" in report.notes[0]


FIG_YARD = {"name": "Fig Yard", "food": "fish and chips", "address": "12 Mill Lane"}
TAGS = {"name": "Fig Yard", "cuisine": "fish_and_chips"}
TAGS |= {"addr:housenumber": "12", "addr:street": "Mill Lane"}


def test_a_maps_nameless_points_are_skipped_and_counted(read, notes):
    elements = [{"type": "node", "id": 7, "tags": TAGS}, {"type": "node", "id": 8}]
    assert read("export.json", json.dumps({"elements": elements})) == {"restaurant": [FIG_YARD]}
    assert notes == [
        "export.json, 'elements': skipped 1 of the map's features, as they have no name"
    ]


def test_a_pages_linked_data_is_read(read):
    page = {
        **{"@type": "Restaurant", "name": "Fig Yard", "servesCuisine": "fish and chips"},
        "address": {"@type": "PostalAddress", "streetAddress": "12 Mill Lane"},
        "openingHours": ["Tu-Fr 17:00-22:00", "Sa 12:00-22:00"],
        "review": [{"@type": "Review", "name": "Lovely"}],
    }
    hours = {"hours": "Tu-Fr 17:00-22:00; Sa 12:00-22:00"}
    assert read("page.jsonld", json.dumps(page)) == {"restaurant": [FIG_YARD | hours]}


@pytest.mark.parametrize(
    ("header", "facts"),
    [
        ("Sleeps,Owner", {"capacity": "4"}),
        ("Max people,Owner", {"capacity": "4"}),
        ("Sleeps,Rooms", {"sleeps": "4", "rooms": "9"}),
        ("Max people,Capacity", {"max_people": "4", "capacity": "9"}),
        ("max_people,Owner", {"max_people": "4"}),
    ],
)
def test_sleeps_and_max_people_are_the_capacity_where_nothing_else_is(read, header, facts):
    assert read("hotels.csv", f"Name,{header}\nA,4,9\n") == {"hotel": [{"name": "A"} | facts]}


def test_kinds_of_room_and_a_seasons_months_are_not_taken_for_numbers_and_times(read):
    assert read("hotels.csv", "Name,Rooms,Opens\nA,Suites,March\n") == {"hotel": [{"name": "A"}]}
