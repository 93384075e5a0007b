import datetime as dt
import io

import openpyxl
import pytest

from dora.db.importing import workbooks
from dora.errors import DoraError


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def test_each_visible_sheet_is_a_domain_and_cells_keep_their_types(read, notes):
    book = workbook(
        Readme=[["Kept by the front desk"]],
        Dining=[
            ["Spring list"],
            [],
            [None, "Name", "Seats", "Opens", "Closes", "Phone"],
            [None, 1847, 40.0, dt.time(17, 30), dt.timedelta(hours=25), "01632960101"],
        ],
        Sheet3=[["Name", "Stars", "Parking"], ["Wren House", 4, True]],
        Hotels=[["Name", "Stars"], ["Closed Down", 1]],
    )
    book["Hotels"].sheet_state = "hidden"
    hours = {"opens": "17:30", "closes": "01:00"}
    assert read("town.xlsx", saved(book)) == {
        "restaurant": [{"name": "1847", "capacity": "40", "phone": "01632960101"} | hours],
        "hotel": [{"name": "Wren House", "stars": "4", "parking": "yes"}],
    }
    assert notes == ["town.xlsx, sheet 'Readme': skipped, as it lists no venues"]


def formatted(column, value, code):
    book = workbook(Sights=[["name", column], ["Clock Museum", value]])
    book["Sights"]["B2"].number_format = code
    return saved(book)


@pytest.mark.parametrize(
    ("column", "value", "code", "shown"),
    [
        ("phone", 1632960101, "00000000000", "01632960101"),
        ("phone", 1632960101, r"00000\ 000000", "01632 960101"),
        ("phone", 199001234, '0#" "##" "##" "##" "##', "01 99 00 12 34"),
        ("phone", 1632960101, r"\+\4\4\ ####\ ######", "+44 1632 960101"),
        ("phone", 2025550143, r"[<=9999999]###\-####;\(###\)\ ###\-####", "(202) 555-0143"),
        ("phone", 5550143, r"[<=9999999]###\-####;\(###\)\ ###\-####", "555-0143"),
        ("phone", "01632 960101", "00000000000", "01632 960101"),
        ("postcode", 2134, "00000", "02134"),
        ("price", 8.5, '"£"#,##0.00', "£8.50"),
        ("price", 8, '"$"#,##0_);[Red]\\("$"#,##0\\)', "$8"),
        ("price", 8.5, "_-[$£-809]* #,##0.00_-;\\-[$£-809]* #,##0.00_-", "£8.50"),
        ("price", 8.5, r"#,##0.00\ [$€-407]", "8.50 €"),
        ("price", 8.5, "[$CHF] #,##0", "CHF 8.50"),
        ("price", 8.5, "[$-409]0.0", "8.50"),
        ("price", 8.5, "000", "8.50"),
    ],
)
def test_a_number_keeps_the_zeros_and_currency_that_the_sheet_shows(
    read, column, value, code, shown
):
    assert read("town.xlsx", formatted(column, value, code))["attraction"][0][column] == shown


@pytest.mark.parametrize("code", ["General", "0", "00000", "############", "#,##0"])
def test_a_phone_number_that_may_have_lost_its_zero_is_refused(read, code):
    with pytest.raises(DoraError, match=r"sheet 'Sights', row 2, column 'phone'.*leading 0"):
        read("town.xlsx", formatted("phone", 1632960101, code))


def test_a_failed_formula_is_not_an_unlimited_capacity(read):
    book = workbook(Cafes=[["name", "seats"], ["Alder", 4], ["Birch", "#DIV/0!"]])
    with pytest.raises(DoraError, match=r"row 3, column 'seats'.*mend the formula"):
        read("town.xlsx", saved(book))


def test_a_stray_cell_far_away_is_refused_before_the_grid_is_built(read):
    book = workbook(Cafes=[["name"], ["Alder"]])
    book["Cafes"]["XFD1048576"] = "x"
    with pytest.raises(DoraError, match="reaches row 1048576 and column XFD"):
        read("town.xlsx", saved(book))


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_ROWS", "at most"), ("MAX_UNPACKED_BYTES", "unpacks to over")]
)
def test_a_workbook_past_a_limit_is_refused(read, monkeypatch, limit, message):
    monkeypatch.setattr(workbooks, limit, 10)
    with pytest.raises(DoraError, match=message):
        read("town.xlsx", saved(workbook(Cafes=[["name"], *[["Alder"]] * 40])))
