from contextlib import closing

from dora.db.database import Database
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold
from dora.evaluation.simulation.town import generate_town
from dora.evaluation.simulation.world import all_venues


def values(tables, column):
    return {fold(row[column]) for rows in tables.values() for row in rows if column in row}


def test_a_seed_fixes_the_town():
    assert generate_town(3) == generate_town(3) != generate_town(4)


def test_every_row_survives_an_import():
    town = generate_town(3, 40)
    with closing(Database.in_memory(town)) as database:
        assert database.catalogue.sizes() == {domain: len(town[domain]) for domain in DOMAINS}
    assert sum(len(town[domain]) for domain in ("restaurant", "hotel", "attraction")) == 40


def test_no_name_area_cuisine_or_station_is_the_sample_towns():
    with closing(Database.in_memory()) as database:
        database.seed()
        sample = {"all": [venue.facts for venue in all_venues(database.catalogue)]}
    town = generate_town(3)
    for column in ("name", "area", "food", "departure"):
        assert values(town, column)
        assert not values(town, column) & values(sample, column)
