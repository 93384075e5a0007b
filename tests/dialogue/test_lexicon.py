import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dora.dialogue.lexicon import Lexicon
from dora.dialogue.state import clip

NAME, FOOD, AREA = (("restaurant", column) for column in ("name", "food", "area"))
PRICE, HOTEL, TYPE = ("restaurant", "pricerange"), ("hotel", "name"), ("attraction", "type")
FROM, TO = ("train", "departure"), ("train", "destination")
LONG = "The Old Wheelwright's Yard and Garden Dining Rooms of Upper Séverin"
STATIONS = ("London Kings Cross", "London Liverpool Street", "Ely", "Peterborough")
PIZZA_HUTS = ("Pizza Hut Fen Ditton", "Pizza Hut City Centre")

LEXICON = Lexicon(
    {
        NAME: (
            *("Golden Wok", "Golden House", "Ask", "The Place", "Café Zoë", "Number 7 Italian"),
            *("Nandos", "Nandos City Centre", "Marlow Grill", "Marlon Grill", *PIZZA_HUTS, LONG),
        ),
        FOOD: ("Italian", "italian", "Australian", "Indian", "Modern European", "Pizza"),
        AREA: ("Centre", "North", "Old Harbour"),
        PRICE: ("cheap", "moderate", "expensive"),
        HOTEL: ("Acorn Guest House", "The Elm Hotel", "Elm Lodge"),
        ("hotel", "area"): ("North",),
        ("hotel", "type"): ("guesthouse", "hotel"),
        TYPE: ("nightclub", "Concert Hall", "swimmingpool", "gallery", "theatre"),
        FROM: STATIONS,
        TO: STATIONS,
    }
)


def marks(text):
    return [(text[mark.start : mark.end], mark.slot, mark.exact) for mark in LEXICON.mark(text)]


@pytest.mark.parametrize(
    ("slot", "phrase", "values"),
    [
        (NAME, "CAFE ZOE", ["Café Zoë"]),
        (NAME, "the golden wok restaurant", ["Golden Wok"]),
        (NAME, "goldne wok", ["Golden Wok"]),
        (NAME, "golden wokk", ["Golden Wok"]),
        (NAME, "number seven italian", ["Number 7 Italian"]),
        (NAME, "nando's", ["Nandos"]),
        (NAME, "marlow grill", ["Marlow Grill"]),
        (NAME, "marlo grill", ["Marlon Grill", "Marlow Grill"]),
        (NAME, "pizza hut", PIZZA_HUTS),
        (NAME, "pizza hut in fen ditton", ["Pizza Hut Fen Ditton"]),
        (NAME, clip(LONG.lower()), [LONG]),
        (HOTEL, "the Acorn", ["Acorn Guest House"]),
        (HOTEL, "acorn guesthouse", ["Acorn Guest House"]),
        (HOTEL, "the acorn hotel", ["Acorn Guest House"]),
        (HOTEL, "the elm", ["The Elm Hotel", "Elm Lodge"]),
        (HOTEL, "elm hotel", ["The Elm Hotel"]),
        (FOOD, "some italian food", ["Italian"]),
        (FOOD, "itallian", ["Italian"]),
        (FOOD, "european", ["Modern European"]),
        (FOOD, "curry", ["Indian"]),
        (FOOD, "pizza", ["Pizza"]),
        (AREA, "the northern part of town", ["North"]),
        (AREA, "downtown", ["Centre"]),
        (AREA, "the harbour", ["Old Harbour"]),
        (PRICE, "moderately priced", ["moderate"]),
        (PRICE, "mid-range", ["moderate"]),
        (PRICE, "inexpensive", ["cheap"]),
        (("hotel", "type"), "a B&B", ["guesthouse"]),
        (TYPE, "night clubs", ["nightclub"]),
        (TYPE, "concerthall", ["Concert Hall"]),
        (TYPE, "pool", ["swimmingpool"]),
        (TYPE, "galleries", ["gallery"]),
        (FROM, "london", STATIONS[:2]),
        (FROM, "king's cross station", ["London Kings Cross"]),
        (TO, "peterboro", []),
        (TO, "peterbourough", ["Peterborough"]),
    ],
)
def test_resolves(slot, phrase, values):
    assert sorted(LEXICON.resolve(slot, phrase)) == sorted(values)


@pytest.mark.parametrize(
    ("slot", "phrase"),
    [
        (NAME, "Golden Dragon"),
        (NAME, "Golden Horse"),
        (NAME, "Golden Kitchen"),
        (NAME, "the restaurant"),
        (NAME, "city"),
        (NAME, "7"),
        (NAME, ""),
        (HOTEL, "the hotel"),
        (FOOD, "austrian"),
        (FOOD, "sushi"),
        (FOOD, "north indian"),
        (AREA, "north indian"),
        (AREA, "south"),
        (AREA, "worth"),
        (TYPE, "movies"),
        (FROM, "london bridge"),
        (("taxi", "name"), "anything"),
    ],
)
def test_an_unknown_value_is_not_snapped_to_another(slot, phrase):
    assert LEXICON.resolve(slot, phrase) == ()


def test_a_name_that_fits_many_gives_four():
    lexicon = Lexicon({NAME: [f"Noodle Box {number}" for number in range(2000)]})
    assert len(lexicon.resolve(NAME, "noodle box")) == 4
    assert lexicon.resolve(NAME, "noodle box 1999") == ("Noodle Box 1999",)


def test_a_stretch_has_a_mark_for_each_slot():
    assert marks("from Ely, up north") == [
        ("Ely", FROM, True),
        ("Ely", TO, True),
        ("north", AREA, True),
        ("north", ("hotel", "area"), True),
    ]


def test_the_longest_stretch_wins():
    assert marks("book Number 7 Italian") == [("Number 7 Italian", NAME, True)]
    assert marks("nandos city cenrte") == [("nandos city cenrte", NAME, False)]


def test_offsets_are_in_the_text_as_typed():
    assert marks("🙂 “Cafe\u0301 ZOË”—or the Acorn?") == [
        ("Cafe\u0301 ZOË", NAME, True),
        ("Acorn", HOTEL, True),
    ]


def test_everyday_words_are_weak_evidence_of_a_name():
    assert marks("can I ask about a place") == [("ask", NAME, False)]
    assert marks("is The Place open") == [("Place", NAME, False)]


def test_part_of_an_unknown_value_is_not_marked():
    assert marks("Golden Dragon") == []
    assert marks("north indian") == [("indian", FOOD, True)]


def test_values_keep_the_operators_spelling():
    assert list(LEXICON.values(AREA)) == ["Centre", "North", "Old Harbour"]
    assert not LEXICON.values(("police", "name"))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*STATIONS, "the", "&", "golden", "wok"]) | st.text(max_size=6)))
def test_any_text_gives_marks_inside_it_and_values_of_the_catalogue(pieces):
    text = " ".join(pieces)
    assert all(0 <= mark.start < mark.end <= len(text) for mark in LEXICON.mark(text))
    for slot in (NAME, AREA, FROM):
        assert set(LEXICON.resolve(slot, text)) <= set(LEXICON.values(slot))
