import json

import pytest

from dora.db.importing import files
from dora.errors import DoraError

VENUES = [
    {"name": "Café Zoë", "food": "Crêpes", "address": "4, Weir Street", "phone": "01632960101"},
    {"name": "Jade Heron", "food": "Chinese", "address": "9 Kiln Road", "phone": "01632960102"},
]
HEADER = "name,food,address,phone\n"
FIRST = 'Café Zoë,Crêpes,"4, Weir Street",01632960101\n'
SECOND = "Jade Heron,Chinese,9 Kiln Road,01632960102\n"
PLAIN = HEADER + FIRST + SECOND


def separated(sign):
    return "".join(sign.join(row) + "\n" for row in [VENUES[0], *map(dict.values, VENUES)])


SAVED = {
    "plain": PLAIN,
    "windows": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "old mac": PLAIN.replace("\n", "\r").rstrip(),
    "semicolons": separated(";"),
    "separator hint": "sep=;\n" + separated(";"),
    "tabs": separated("\t"),
    "title": "Our restaurants; spring, 2027\n\nName of the list: all\n" + PLAIN,
    "empty rows": "\n" + HEADER + ",,,\n" + FIRST + " \n" + SECOND + ",,,\n\n",
    "empty columns": "".join(f",{line},,\n" for line in PLAIN.splitlines()),
    "spaces": PLAIN.replace(",0", " , 0").replace(',"', ', "'),
    "capitals": HEADER.upper() + FIRST + SECOND,
    "synonyms": "Restaurant Name,Cuisine,Street_Address,Tel. (day)\n" + FIRST + SECOND,
    "joined files": HEADER + FIRST + HEADER + SECOND + FIRST,
    "ruled with totals": HEADER + "----,----,----,----\n" + FIRST + SECOND + "Total,2,,\n",
}


@pytest.mark.parametrize("form", SAVED)
def test_a_csv_file_reads_the_same_however_it_was_saved(read, form):
    assert read("export.csv", SAVED[form]) == {"restaurant": VENUES}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.json", json.dumps(VENUES)),
        ("marked.json", "\ufeff" + json.dumps(VENUES, ensure_ascii=False)),
        ("wrapped.json", json.dumps({"version": 2, "data": VENUES})),
        ("mixed.json", json.dumps([VENUES[0], {k.title(): v for k, v in VENUES[1].items()}])),
        ("lines.jsonl", "\n\n".join(map(json.dumps, VENUES))),
    ],
)
def test_json_reads_the_same_in_every_shape(read, name, text):
    assert read(name, text) == {"restaurant": VENUES}


def test_one_json_file_may_hold_several_domains_with_typed_values(read):
    hotel = {"name": "Wren House", "stars": 4.0, "parking": True, "wifi": False, "capacity": None}
    text = json.dumps({"restaurants": VENUES, "hotels": [hotel]})
    hotels = [{"name": "Wren House", "stars": "4", "parking": "yes", "internet": "no"}]
    assert read("town.json", text) == {"restaurant": VENUES, "hotel": hotels}
    assert read("town.json", text, domain="hotel") == {"hotel": hotels}


def test_the_domain_comes_from_the_option_then_the_name_then_the_headers(read):
    text = "name,cuisine\nAlder,Thai\n"
    assert list(read("hotels.csv", text, domain="attraction")) == ["attraction"]
    assert list(read("Hotels 2027.csv", text)) == ["hotel"]
    assert list(read("export.csv", text)) == ["restaurant"]
    with pytest.raises(DoraError, match="give --domain"):
        read("export.csv", "name,phone\nAlder,01632 960101\n")


def test_a_timetable_row_is_a_train_on_each_of_its_days(read):
    text = "Train No,From,To,Days,Departure,Arrival\nT1,Marlow,Eastwick,Fri-Sat,11:30 PM,0:40\n"
    train = {"id": "T1", "departure": "Marlow", "destination": "Eastwick"}
    train |= {"leave": "23:30", "arrive": "00:40", "duration": "70 minutes"}
    assert read("export.csv", text) == {
        "train": [train | {"day": "friday"}, train | {"day": "saturday"}]
    }


def test_what_was_passed_over_or_looks_odd_is_noted(read, notes):
    read("cafes.csv", "name,food,area,Owner\nAlder,Thai,north,Jo\nSee overleaf\nTotal,1\n")
    assert notes == [
        "cafes.csv: ignored the columns 'Owner'; to answer from them, give --keep all or "
        "--keep COLUMN",
        "cafes.csv, row 4: skipped, as it holds totals",
        "cafes.csv: imported with a name and nothing else: row 3",
    ]


FAULTS = {
    "cafes.csv, row 5, column 'Seats': 'lots' is not": "Cafes\n\nName,Seats\nA,4\nB,lots\n",
    "cafes.csv, row 3, column 'seats': 'x' is not": 'name,seats\n"A\nB",4\nC,x\n',
    "cafes.csv, row 2, column 'name': it is blank": "name,food\n,Thai\n",
    "cafes.csv, row 2, column 3: the row has more cells": "name,address\nA,4, Weir Street\n",
    "cafes.csv, row 3, column 'food': this restaurant is also in row 2": "name,food\nA,x\nA,y\n",
    "cafes.csv, row 1, column 'PHONE': phone is given twice": "name,phone,PHONE\nA,1,2\n",
    "cafes.csv, row 1: a restaurant table needs the column 'name'": "food,area\nThai,north\n",
    "cafes.csv, row 2: a quotation mark is out of place": 'name,food\n"A,Thai\nB,Thai\n',
    "cafes.csv, row 2: a value is over": "name,food\nA," + "x" * 200_000,
    "cafes.csv, line 2: the text is not UTF-8": "name\nCafé\n".encode("cp1252"),
    "cafes.csv has no header row": "Alder,Thai\n",
    "cafes.csv has no rows under its header": "name,food\n,\n",
    "cafes.json, row 2, column 'phone': '1632960101' is stored as a number":
    '[{"name": "A"}, {"name": "B", "phone": 1632960101}]',
    "cafes.json, row 2 is not an object": '[{"name": "A"}, "B"]',
    "cafes.json is not valid JSON": '[{"name": "A"},]',
    "cafes.json lists no venues": '{"restaurants": []}',
    "cafes.xlsx is not a whole workbook": PLAIN,
    "cafes.pdf is not a kind of file": PLAIN,
}  # fmt: skip


@pytest.mark.parametrize("message", FAULTS)
def test_an_error_is_one_line_that_starts_with_the_place(read, message):
    with pytest.raises(DoraError) as caught:
        read(message.split()[0].rstrip(","), FAULTS[message])
    assert str(caught.value).startswith(message)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cafes.csv", "name,seats\n" + "A,lots\n" * 250_001),
        ("cafes.csv", "name,seats\n" + "A,lots\n" * 251_000 + '"never read'),
        ("cafes.json", json.dumps([{"name": ""}] * 250_001)),
    ],
    ids=["just over", "far over", "json"],
)
def test_too_many_rows_are_refused_before_any_is_examined(read, name, text):
    with pytest.raises(DoraError, match="at most 250,000 rows; import it in parts"):
        read(name, text)


def test_a_file_over_the_size_limit_is_refused_unparsed(tmp_path):
    path = tmp_path / "cafes.json"
    with path.open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    with pytest.raises(DoraError, match="over the limit of 100 MB"):
        files.read_sheets(path)
