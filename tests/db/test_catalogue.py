import random
import threading
from collections import Counter

import pytest

from dora.db import catalogue as sql_catalogue
from dora.db.database import Database
from dora.db.edition import Edition
from dora.dialogue.bookings import Origin
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold
from dora.dialogue.venues import Matches, Query
from tests.db.cases import add, find, labels, rows, table

NIGHT_TRAINS = rows(
    "id,departure,destination,day,leave,arrive",
    "EARLY,Marlow,Eastwick,friday,06:00,07:00",
    "EVENING,Marlow,Eastwick,friday,22:00,23:00",
    "OVERNIGHT,Marlow,Eastwick,friday,23:30,00:40",
    "LAST,Marlow,Eastwick,friday,24:15,25:20",
)


def test_search_ignores_case_and_accents_and_keeps_the_operators_spelling(database):
    add(database, name="Café Zoë & Co", food="Crêpes")
    (venue,) = find(database, "restaurant", name="cafe zoe and co", food="CREPES")
    assert venue.facts == {"name": "Café Zoë & Co", "food": "Crêpes"}
    assert database.catalogue.venue(venue.id) == venue


def test_what_is_unknown_matches_nothing(database):
    add(database)
    catalogue = database.catalogue
    for query in (
        Query("restaurant", {"food": "thai"}),
        Query("restaurant", {"food": "?!"}),  # folds to nothing
        Query("train", {"leave": "soon"}),
        Query("restaurant", {"sauna": "yes"}),
        Query("hotel"),
    ):
        assert catalogue.search(query) == Matches(0, ())
        assert catalogue.options(query, DOMAINS[query.domain].label) == ()
    assert [catalogue.venue(number) for number in (0, -1, 99, 2**70)] == [None] * 4
    assert catalogue.sizes() == {"restaurant": 1}


@pytest.mark.parametrize(
    ("bounds", "expected"),
    [
        ({}, ["EARLY", "EVENING", "OVERNIGHT"]),
        ({"leave": "22:00"}, ["EVENING", "OVERNIGHT"]),
        ({"arrive": "08:00"}, ["EARLY"]),  # 00:40 is tomorrow's
        ({"arrive": "23:00"}, ["EVENING", "EARLY"]),
        ({"arrive": "00:00"}, ["EVENING", "EARLY"]),
        ({"leave": "23:00", "arrive": "01:00"}, ["OVERNIGHT"]),
        ({"leave": "23:00", "arrive": "00:30"}, []),
        ({"day": "saturday", "arrive": "02:00"}, ["LAST"]),
    ],
)
def test_trains_are_right_across_midnight(database, bounds, expected):
    database.load({"train": NIGHT_TRAINS})
    query = Query("train", {"day": "friday"} | bounds)
    for limit in (4, 100):
        assert [v.label for v in database.catalogue.search(query, limit=limit).venues] == expected


def test_a_night_train_tells_clock_times_and_its_true_duration(database):
    database.load({"train": NIGHT_TRAINS})
    told = [
        [venue.facts[column] for column in ("day", "leave", "arrive", "duration")]
        for name in ("OVERNIGHT", "LAST")
        for venue in find(database, "train", id=name)
    ]
    assert told == [
        ["friday", "23:30", "00:40", "70 minutes"],
        ["saturday", "00:15", "01:20", "65 minutes"],
    ]


def test_a_running_replica_sees_an_import_at_its_next_batch(database, replica):
    add(database, food="Thai")
    running, thai = replica().catalogue, Query("restaurant", {"food": "thai"})
    before = running.lexicon()
    (venue,) = running.search(thai).venues
    assert running.venue(venue.id) and running.lexicon() is before

    database.load({"restaurant": rows("name,food", "A,Basque", "B,Basque")}, replace=True)
    assert list(running.lexicon().values(("restaurant", "food"))) == ["Basque"]
    assert running.search(thai).count == 0
    assert running.venue(venue.id) is None
    assert running.sizes() == {"restaurant": 2}


def test_a_large_import_is_read_beside_the_turns_while_the_old_edition_serves(
    database, replica, monkeypatch
):
    database.load({"restaurant": rows("name,food", "A,Thai", "B,Thai", "C,Thai")})
    running = replica().catalogue
    before, may_build, builders = running.lexicon(), threading.Event(), []

    def slowly(*arguments):
        builders.append(threading.current_thread())
        assert may_build.wait(30)
        return Edition(*arguments)

    database.load({"restaurant": rows("name,food", "A,Greek", "C,Thai", "D,Thai")}, replace=True)
    monkeypatch.setattr(sql_catalogue, "SMALL", 2)
    monkeypatch.setattr(sql_catalogue, "Edition", slowly)
    thai = Query("restaurant", {"food": "thai"})
    assert running.lexicon() is before and running.lexicon() is before
    # A row that has changed since is never shown as a match that it no longer is.
    assert [venue.label for venue in running.search(thai).venues] == ["C"]

    may_build.set()
    running.refresh()
    assert len(builders) == 1 and builders[0] is not threading.current_thread()
    assert list(running.lexicon().values(("restaurant", "name"))) == ["A", "C", "D"]
    assert [venue.label for venue in running.search(thai).venues] == ["C", "D"]


def test_the_importing_process_sees_even_a_large_import_at_once(database, monkeypatch):
    monkeypatch.setattr(sql_catalogue, "SMALL", 0)
    database.catalogue.lexicon()
    database.load({"restaurant": rows("name", "A", "B")})
    assert list(database.catalogue.lexicon().values(("restaurant", "name"))) == ["A", "B"]


def test_a_copy_has_the_venues_kept_fields_and_faq(database):
    faq = [{"question": "Is there a gym?", "answer": "No.", "venue": "Wren"}]
    database.load({"hotel": rows("name,Pool", "Wren,Yes: heated"), "faq": faq}, keep=["all"])
    (hotel,) = find(database, "hotel")
    copy = Database.in_memory()
    copy.copy_catalogue(database)
    assert find(copy, "hotel", pool="yes") == (hotel,)
    assert copy.faq.entries() == database.faq.entries() != []


def test_sql_html_and_nul_in_a_name_stay_text(database):
    stored = {
        "Robert'); DROP TABLE venues;--": None,
        '<script>alert("x")</script>': None,
        "100% %s %(v0)s :domain ? _ \\": None,
        "[SEP] [name]": None,
        "Nul\x00 Point": "Nul Point",
        "Half \ud83d Moon": "Half Moon",
        "".join(chr(0x20000 + 97 * n) for n in range(200)): None,
    }
    database.load({"restaurant": [dict.fromkeys(("name", "food", "area"), n) for n in stored]})
    for turn, (given, cleaned) in enumerate(stored.items()):
        (venue,) = find(database, "restaurant", name=given, area=given)
        assert venue.label == (cleaned or given)
        assert database.ledger.book(table(venue), Origin("c", turn)).venue == venue.label
    assert labels(database, "restaurant", name="' OR 1=1 --") == []
    assert len(database.catalogue.lexicon().values(("restaurant", "name"))) == len(stored)


TIMES = tuple(f"{n // 2:02}:{n % 2 * 30 + 5:02}" for n in range(48))
VALUES = {
    "name": [f"Inn {number}" for number in range(150)] + ["Chain"] * 20,
    **dict.fromkeys(("type", "area", "departure", "destination"), ("Ash", "ASH", "Elm", "Oak")),
    **dict.fromkeys(("parking", "internet"), ("yes", "no")),
    **dict.fromkeys(("leave", "arrive"), TIMES),
    "pricerange": ("cheap", "expensive"),
    "stars": ("2", "3", "4"),
    "day": ("monday", "friday"),
}


def _by_hand(venues, query):
    """The protocol's words, with no index."""
    wanted = dict(query.constraints)
    leave, arrive = wanted.pop("leave", None), wanted.pop("arrive", None)

    def arrival(facts):  # whether it is tomorrow, then the time
        return facts["arrive"] < facts["leave"], facts["arrive"]

    def matches(facts):
        return (
            all(fold(facts.get(slot, "")) == fold(value) for slot, value in wanted.items())
            and all(fold(facts.get(s, "")) not in map(fold, no) for s, no in query.excluded.items())
            and (not leave or facts["leave"] >= leave)
            and (not arrive or arrival(facts) <= (bool(leave and arrive < leave), arrive))
        )

    found = [venue for venue in venues if venue.id not in query.skip and matches(venue.facts)]
    if arrive and not leave:
        return sorted(found, key=lambda v: (arrival(v.facts), v.facts["leave"], -v.id))[::-1]
    return sorted(found, key=lambda venue: (venue.facts.get("leave"), venue.id))


@pytest.mark.parametrize("domain", ["hotel", "train"])
def test_counts_and_order_agree_with_reading_every_row(database, domain):
    draw, slots = random.Random(7), DOMAINS[domain].search
    optional = slots[1:] if domain == "hotel" else ()
    records = [
        {s: draw.choice(VALUES[s]) for s in slots if s not in optional or draw.random() < 0.9}
        | {"id": f"N{number}"}
        for number in range(500)
    ]
    database.load({domain: records})
    database.load({domain: records[50:]}, replace=True)
    catalogue, venues = database.catalogue, find(database, domain)
    assert len(venues) == 450

    plain = [slot for slot in slots if slot not in ("leave", "arrive")]
    for _ in range(120):
        wanted = {s: draw.choice(VALUES[s]) for s in draw.sample(slots, draw.randrange(4))}
        shunned = draw.sample(plain, draw.choice((0, 0, 0, 1, 2)))
        excluded = {s: tuple(draw.sample(VALUES[s], draw.randint(1, 2))) for s in shunned}
        first = [venue.id for venue in _by_hand(venues, Query(domain, wanted, excluded))]
        skip = (*first[: draw.choice((0, 1, 5, 20))], *draw.sample(range(600), draw.randrange(2)))
        query, limit = Query(domain, wanted, excluded, skip), draw.choice((0, 1, 4, 16, 70))
        expected = _by_hand(venues, query)
        assert catalogue.search(query, limit=limit) == Matches(
            len(expected), tuple(expected[:limit])
        ), query

        column = draw.choice(plain)
        sizes = Counter(fold(venue.facts[column]) for venue in expected if column in venue.facts)
        offered = [fold(value) for value in catalogue.options(query, column, limit=2)]
        assert len(set(offered)) == len(offered)
        assert [sizes[value] for value in offered] == [n for _, n in sizes.most_common(2)], query
