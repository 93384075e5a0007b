import pytest

from dora.dialogue.values.amounts import parse_minutes, parse_number

NUMBERS = {
    **{"US$70": 70, "£45": 45, "1,200": 1200, "4,5": 4.5, "Free": 0, "$28 adults, $18 kids": 28},
    **{"1.200,50 €": 1200.5, "$1,200.50": 1200.5, "from £9.50": 9.5, "4.5/5": 4.5, "50p": 0.5},
    **{"-0.125": -0.125, "£20-30": 20, "1 200 kr": 1200, "3.50 pounds": 3.5, "97141": 97141},
    **dict.fromkeys(("Varies", "", "$$", "3 PM", "12:30", "2027-01-05", "Free for kids", "nan")),
    **dict.fromkeys(("01632 960455", "Valet $35", "1.2.3", "5th floor")),
}
MINUTES = {
    **{"60": 60, "1h30": 90, "1:30": 90, "45 min": 45, "1.5 hours": 90, "1 hr 15 mins": 75},
    **{"01:30:00": 90, "PT2H": 120, "": None, "a while": None, "30-60": None},
}


@pytest.mark.parametrize(("cell", "number"), NUMBERS.items())
def test_reads_the_amount_with_which_a_cell_begins(cell, number):
    assert parse_number(cell) == number


@pytest.mark.parametrize(("cell", "minutes"), MINUTES.items())
def test_reads_a_length_of_time(cell, minutes):
    assert parse_minutes(cell) == minutes
