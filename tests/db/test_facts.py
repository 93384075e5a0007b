import pytest

from dora.db.facts import split_terms
from dora.db.flags import read_flag


@pytest.mark.parametrize(
    ("flag", "cells"),
    [
        ("yes", ["Y", "✔️", "Free", "Paid", "Garage £10/night", "Yes, but no cats", "On request"]),
        ("yes", ["No charge", "Heated outdoor", "Street parking", "Dogs welcome"]),
        ("no", ["No", "No dogs", "Not available", "None on site", "No - steps only"]),
        (None, ["Three steps from the street", "Guide dogs welcome", "Closed until May"]),
        (None, ["Not free", "Lobby only", "Please ask", "No steps", "Coming soon, free"]),
    ],
)
def test_a_flag_is_a_yes_or_a_no_only_where_its_words_say_so(flag, cells):
    assert [read_flag(cell) for cell in cells] == [flag] * len(cells)


@pytest.mark.parametrize(
    ("cell", "terms"),
    [
        ("Thai, Chinese", ("Thai", "Chinese")),
        ("pizza;italian;", ("pizza", "italian")),
        ("Greek/Turkish | Grill", ("Greek", "Turkish", "Grill")),
        ("Tea, Cake, and Soup", ("Tea", "Cake", "Soup")),
        ("Bed & Breakfast", ("Bed & Breakfast",)),
        ("Asian (Thai, Lao)", ("Asian (Thai, Lao)",)),
        ("24/7 diner", ("24/7 diner",)),
        ("1,000 Islands", ("1,000 Islands",)),
    ],
)
def test_a_cell_may_list_several_terms(cell, terms):
    assert split_terms(cell) == terms
