"""Every part of a query, on fields of every kind."""

import datetime as dt
import random
from collections import Counter

import pytest

from dora.db.database import Database
from dora.dialogue.values.hours import timetable
from dora.dialogue.values.readings import Bound
from dora.dialogue.venues import Matches, Query
from tests.db.cases import find, rows

CELLS = {
    "food": ("Thai", "Thai, Greek", "greek / Basque", "Basque", ""),
    "pricerange": ("$", "$$", "$$$", "$$$$", "by donation", ""),
    "hours": ("Daily 9am-5pm", "Tue-Sun 18:00-02:00", "Sat 10:00-14:00", "when we like", ""),
    "closed": ("Mondays", "9 January", "", ""),
    "dogs": ("Yes", "No", "Yes, £5", "Guide dogs only", ""),
    "rating": ("3.5", "4", "4.7", ""),
    "corkage": ("Free", "£8", "£12.50", "£12.50", "Varies", ""),
    "last_orders": ("9 PM", "22:30", "1am", ""),
}
WISHES = {"food": ("thai", "GREEK", "basque"), "dogs": ("yes", "no"), "pricerange": ("expensive",)}
LIMITS = {"rating": (3.5, 4, 4.6), "corkage": (0, 8, 12), "pricerange": (1, 2, 3)}


def by_hand(venues, query):
    def holds(venue, field, values):
        return bool({v.lower() for v in venue.values(field)} & {v.lower() for v in values})

    def within(number, bound):
        return number is not None and (bound.least or 0) <= number <= (
            9999 if bound.most is None else bound.most
        )

    def is_open(venue):
        opening = timetable(venue.facts)
        return opening and opening.hours and opening.is_open(query.open_at)

    found = [
        venue
        for venue in venues
        if all(holds(venue, field, [value]) for field, value in query.constraints.items())
        and all(holds(venue, field, values) for field, values in query.any_of.items())
        and not any(holds(venue, field, values) for field, values in query.excluded.items())
        and all(within(venue.numbers.get(f), bound) for f, bound in query.bounds.items())
        and (not query.open_at or is_open(venue))
        and (not query.ranked_by or query.ranked_by in venue.numbers)
    ]
    return sorted(found, key=lambda v: v.numbers.get(query.ranked_by, 0), reverse=query.descending)


def draw_query(draw):
    def some(table):
        return draw.sample(sorted(table), draw.choice((0, 0, 1)))

    def several():
        return {f: tuple(draw.choices(WISHES[f], k=2)) for f in some(WISHES)}

    ends = {f: sorted(draw.choices(LIMITS[f], k=2)) for f in some(LIMITS)}
    moment = dt.datetime(2027, 1, draw.randint(8, 12), draw.choice((1, 2, 9, 13, 17, 23)))
    return Query(
        "restaurant",
        {field: draw.choice(WISHES[field]) for field in some(WISHES)},
        excluded=several(),
        any_of=several(),
        bounds={f: Bound(*(draw.choice((end, None)) for end in two)) for f, two in ends.items()},
        open_at=draw.choice((None, None, moment)),
        ranked_by=draw.choice((None, *LIMITS, "last_orders")),
        descending=draw.random() < 0.5,
    )


def test_any_query_agrees_with_reading_every_row(database):
    draw = random.Random(3)
    records = [{"name": f"Inn {n}"} | {f: draw.choice(CELLS[f]) for f in CELLS} for n in range(300)]
    database.load({"restaurant": records}, keep=["all"])
    venues, answered = find(database, "restaurant"), 0
    for _ in range(200):
        query, limit = draw_query(draw), draw.choice((0, 1, 4, 40))
        expected = by_hand(venues, query)
        answered += bool(expected)
        found = database.catalogue.search(query, limit=limit)
        assert found == Matches(len(expected), tuple(expected[:limit])), query

        sizes = Counter(food.lower() for venue in expected for food in venue.values("food"))
        offered = database.catalogue.options(query, "food", limit=2)
        assert [sizes[food.lower()] for food in offered] == [n for _, n in sizes.most_common(2)]
    assert answered > 100


def labels(database, domain, *arguments, **parts):
    return [v.label for v in database.catalogue.search(Query(domain, *arguments, **parts)).venues]


def test_a_blank_flag_is_neither_a_yes_nor_a_no():
    hotels = rows("name,parking", "A,Valet $35", "B,No", "C,", "D,Ask at the desk")
    database = Database.in_memory({"hotel": hotels})
    assert labels(database, "hotel", {"parking": "yes"}) == ["A"]
    assert labels(database, "hotel", {"parking": "no"}) == ["B"]
    vague = find(database, "hotel", name="D")[0]
    assert (vague.facts, vague.remarks) == ({"name": "D"}, {"parking": "Ask at the desk"})


def test_the_cheapest_is_found_by_its_band():
    places = rows("name,price", "A,$$$$", "B,luxury", "C,budget", "D,$$", "E,")
    database = Database.in_memory({"restaurant": places})
    assert labels(database, "restaurant", ranked_by="pricerange") == ["C", "D", "B", "A"]
    assert labels(database, "restaurant", {"pricerange": "expensive"}) == ["A", "B"]


@pytest.mark.parametrize(
    ("bounds", "expected"),
    [
        ({"leave": Bound(9 * 60, 11 * 60)}, ["T2"]),
        ({"leave": Bound(23 * 60, 60)}, ["T4"]),
        ({"arrive": Bound(None, 12 * 60)}, ["T2", "T1"]),
        ({"arrive": Bound(23 * 60, 60)}, ["T4"]),
    ],
)
def test_a_train_window_has_two_ends(bounds, expected):
    times = ("08:05,09:00", "09:05,10:00", "11:05,12:05", "23:30,00:40")
    trains = (f"T{number},Ash,Elm,friday,{each}" for number, each in enumerate(times, 1))
    database = Database.in_memory({"train": rows("id,from,to,day,leave,arrive", *trains)})
    assert labels(database, "train", bounds=bounds) == expected


def test_an_address_picks_a_branch():
    chain = rows("name,address", "Grill,1 Quay Road", "Grill,9 Bell Lane")
    catalogue = Database.in_memory({"restaurant": chain}).catalogue
    named = {"name": "grill"}
    assert catalogue.options(Query("restaurant", named), "address") == (
        "1 Quay Road",
        "9 Bell Lane",
    )
    (branch,) = catalogue.search(Query("restaurant", named | {"address": "9 bell lane"})).venues
    assert branch.id == 2
