import pytest

from dora.db.importing.cells import clean_cell
from dora.db.importing.sheets import Number


@pytest.mark.parametrize(
    ("column", "stored", "typed"),
    [
        ("parking", "yes", ["Yes", "y", "TRUE", "1", "✓"]),
        ("parking", "Valet $35", ["Valet $35"]),
        ("internet", "no", ["No", "N", "FALSE", "0", "none"]),
        ("opens", "19:05", ["19:05", "7:05 PM", "7.05pm", "7:05\u202fp.m.", "1905", "19h05"]),
        ("opens", "07:00", ["7", "7am", "07:00:00", "7:00:00 AM", "0700"]),
        ("opens", "00:30", ["12:30 AM", "0:30"]),
        ("closes", "12:00", ["12 PM", "noon", "12 noon"]),
        ("capacity", "1200", ["1200", "1,200", "1 200", "1200.0", "1200 seats"]),
        ("capacity", "60", [" 60 ", "\uff16\uff10", "60,00", "6.0E+01"]),
        ("postcode", "97141", ["97141", "97141.0"]),
        ("capacity", None, ["", "unlimited", "n/a", "-", "#N/A", "NaN"]),
        ("sitting", "90", ["90", "90 mins", "1.5 hours", "1,5h", "1:30", "1h 30m"]),
        ("stars", "4", ["4", "4.0", "Four", "4 stars", "4*", "★★★★☆", "4/5"]),
        ("pricerange", "moderate", ["Moderate", "mid-range", "££", "$$"]),
        ("pricerange", "Pay what you like", ["Pay what you like"]),
        ("day", "saturday sunday", ["Sat-Sun", "weekends", "Sun, Sat", "daily except Mon to Fri"]),
        ("day", "monday saturday sunday", ["Sat \u2013 Mon", "Mondays & weekend"]),
        ("phone", "01632960101", ["01632960101", "'01632960101", '="01632960101"']),
        ("phone", "+44 1632 960101", ["+44 1632\xa0960101"]),
        ("price", "8.50", [Number("8.5"), "8.50", "8.5", "\uff18\uff0e\uff15"]),
        ("price", "£8.50", ["£8.5", "£8.50"]),
        ("price", "8,50 €", ["8,5 €"]),
        ("price", "£1,200", ["£1,200"]),
        ("price", "£4 for 1.5 hours", ["£4 for 1.5 hours"]),
        ("name", "Zoë Bar", ["Zoe\u0308 Bar", " Zoë\r\nBar\u200b", "\x1b[32mZoë Bar\x1b[0m"]),
        ("name", "Nan", ["Nan"]),
    ],
)
def test_every_spelling_of_a_value_is_stored_alike(column, stored, typed):
    assert [clean_cell(column, cell) for cell in typed] == [stored] * len(typed)


@pytest.mark.parametrize(
    ("column", "cause", "typed"),
    [
        ("parking", "not yes or no", ["maybe", "2"]),
        ("opens", "not a time", ["31:00", "7:61", "13 am", "0.75", "late"]),
        ("capacity", "not a whole number", ["1.200", "-4", "4.5", "about 60", "inf"]),
        ("sitting", "not a sitting", ["2", "0", "48 hours"]),
        ("stars", "not a number of stars", ["9", "good"]),
        ("day", "day", ["T", "someday", "daily except daily"]),
        ("phone", "rounded by a spreadsheet", ["1.63296E+09", "4,41633E+11"]),
        ("phone", "drops a leading 0", [Number("1632960101")]),
        ("price", "not a price", [Number("inf"), Number("-4")]),
        ("food", "spreadsheet's error", ["#REF!", "#####"]),
        ("name", "longer than 200", ["x" * 201]),
    ],
)
def test_a_doubtful_value_is_refused_and_never_guessed(column, cause, typed):
    for cell in typed:
        with pytest.raises(ValueError, match=cause):
            clean_cell(column, cell)
