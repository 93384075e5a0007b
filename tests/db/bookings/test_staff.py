import csv
import datetime as dt
import io

import pytest

from dora.db.export import write_bookings
from dora.db.staff_orders import REASONS, InvalidBookingError
from dora.dialogue.bookings import Customer, Refusal
from tests.db.cases import FRIDAY, add, retried, together

ZOE = Customer("Zoë O'Neil", "+44 7700 900123")
DINNER = {"people": "2", "time": "19:00"}
MONDAY = FRIDAY + dt.timedelta(3)


def exported(town):
    out = io.StringIO()
    write_bookings(town.staff, out)
    return list(csv.DictReader(io.StringIO(out.getvalue())))


def test_a_day_is_listed_by_time_and_found_by_any_part(town):
    dinner = town.book(town.table(customer=ZOE))
    lunch = town.book(town.table(time="12:30", customer=Customer("Al", "01632 960101")))
    cut, tomorrow = town.book(town.visit()), town.book(town.table(days=1))

    def found(**wanted):
        return [record.booking for record in town.staff.search(**wanted)]

    assert found(date=FRIDAY) == [lunch, cut, dinner]
    assert found(venue="bistro", limit=2, offset=1) == [dinner, tomorrow]
    assert found(venue="Jess") == found(venue=str(cut.venue_id)) == [cut]
    for part in ("ZOE", "o'nei", "07700 900", "900123", dinner.reference[1:].lower()):
        assert found(text=part) == [dinner]
    assert found(text="%") == found(text="_") == found(venue="%") == found(text="\x00") == []


def test_occupancy_is_in_each_venues_own_unit(town):
    for order in (
        *(town.table(4, "18:00"), town.table(3, "19:00"), town.table(2, "21:00")),
        *(town.stay(3, nights=5, days=-2), town.stay(2, nights=1, days=-1)),
        *(town.visit(), town.visit("Colour", time="09:00")),
    ):
        town.book(order)
    town.staff.cancel(town.book(town.table(2, "19:00")).reference)

    hotel, bistro, jess = town.staff.occupancy(FRIDAY)
    assert [(o.venue, o.unit, o.bookings, o.taken, o.capacity) for o in (hotel, bistro, jess)] == [
        ("Wren House", "rooms", 1, 2, 3),
        ("Bistro", "people", 3, 7, 10),
        ("Jess", "minutes", 2, 180, 540),
    ]
    assert bistro.periods[:2] == ((18 * 60, 19 * 60, 4), (19 * 60, 20 * 60, 7))
    assert town.staff.occupancy(MONDAY) == ()


def test_staff_keep_the_capacity_and_the_hours_but_not_the_customers_limits(town):
    def book(date=FRIDAY, **details):
        return town.staff.add("restaurant", "bistro", date, DINNER | details, ZOE)

    party = book(people="9", time="19:05")
    assert (party.customer, party.booking.details["day"]) == (ZOE, "friday")
    refusals = [book(), book(MONDAY), book(time="4:00"), book(people="11")]
    assert refusals == [Refusal.FULL, Refusal.CLOSED_DAY, Refusal.CLOSED, Refusal.TOO_LARGE]
    assert set(refusals) <= REASONS.keys()
    assert town.book(town.table()) is Refusal.FULL


def test_one_key_books_once_and_any_free_stylist_serves(town, open_town):
    staff = [town.staff, open_town().staff]

    def book(key, n=0, **details):
        return staff[n % 2].add("salon", "Cut", FRIDAY, {"time": "14:00"} | details, key=key)

    first, *again = together(4, lambda n: retried(book, "k", n))
    assert again == [first] * 3
    assert book(None, stylist="jess") is Refusal.FULL
    assert book(None).booking.details["stylist"] == "Marco"
    assert book(None) is Refusal.FULL


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("domain", "venue", "details", "message"),
    [
        ("police", "Bistro", DINNER, "domain must be one that takes bookings: restaurant"),
        ("restaurant", "Nowhere", DINNER, "venue is not a name or an id"),
        ("restaurant", "9" * 40, DINNER, "venue is not a name or an id"),
        ("restaurant", "Bistro", {"people": "2"}, "details lacks time"),
        ("restaurant", "Bistro", DINNER | {"people": "0"}, "people must be a whole number"),
        ("restaurant", "Bistro", DINNER | {"time": "7pm"}, "time must be a time such as"),
        ("restaurant", "Bistro", DINNER | {"stay": "2"}, "'stay', which restaurant does not"),
        ("restaurant", "Bistro", DINNER | {"note": "x" * 1001}, "note may have at most 1000"),
        ("salon", "Colour", {"time": "10:00", "stylist": "Marco"}, "stylist is not one that"),
    ],
)
def test_a_mistake_is_named_and_books_nothing(town, domain, venue, details, message):
    with pytest.raises(InvalidBookingError, match=message):
        town.staff.add(domain, venue, FRIDAY, details)
    assert town.staff.search() == ()


def test_an_amendment_is_merged_and_a_refused_one_changes_nothing(town):
    reference = town.book(town.table(customer=ZOE, note="Cake")).reference
    amended = town.staff.amend(
        reference,
        date=FRIDAY + dt.timedelta(1),
        details={"people": "6", "note": None},
        customer={"phone": "", "email": "zoe@example.org"},
    )
    assert amended.booking.details == {"people": "6", "day": "saturday", "time": "19:00"}
    assert amended.customer == Customer(ZOE.name, None, "zoe@example.org")

    assert town.staff.amend(reference, date=MONDAY, customer={"name": "X"}) is Refusal.CLOSED_DAY
    assert town.staff.amend(reference) == town.staff.get(reference) == amended
    town.staff.cancel(reference)
    assert town.staff.amend(reference, details={"people": "2"}) is Refusal.GONE
    assert town.staff.amend("NOSUCH") is None


def test_rooms_follow_the_party_unless_they_were_asked_for(town):
    needed, asked = town.book(town.stay(4)), town.book(town.stay(2, days=1, rooms=2))
    amended = [town.staff.amend(b.reference, details={"people": "1"}) for b in (needed, asked)]
    assert [record.booking.details["rooms"] for record in amended] == ["1", "2"]


def test_naming_another_stylist_or_service_moves_the_appointment(town):
    reference = town.book(town.visit()).reference
    assert town.staff.amend(reference, details={"stylist": "marco"}).booking.venue == "Cut"
    assert town.ledger.check(town.visit(stylist="Marco")) is Refusal.FULL
    moved = town.staff.amend(reference, details={"service": "Colour"}).booking
    assert (moved.venue, moved.details["stylist"]) == ("Colour", "Jess")


def test_two_venues_of_one_name_need_an_id(town):
    for code in ("north", "south"):
        add(town.database, id=code, address=f"1 {code} Road")
    with pytest.raises(InvalidBookingError, match="send one of the ids north, south"):
        town.staff.add("restaurant", "Copper Ladle", FRIDAY, DINNER)
    assert town.staff.add("restaurant", "south", FRIDAY, DINNER).booking.venue == "Copper Ladle"


def test_the_export_adds_its_new_columns_after_the_released_ones(town):
    town.book(town.visit(note="=1+1"))
    town.book(town.stay(3))
    cut, stay = exported(town)
    assert list(cut) == [
        *("reference", "status", "domain", "venue", "date", "people", "day", "time", "stay"),
        *("departure", "destination", "leave", "arrive", "customer_name", "customer_phone"),
        *("customer_email", "created_at", "updated_at", "note", "rooms", "service", "stylist"),
    ]
    assert (cut["note"], cut["stylist"], stay["rooms"]) == ("'=1+1", "Jess", "2")


def test_a_domain_that_leaves_the_file_loses_no_booking(town, open_town):
    order = town.visit()
    made, after = town.book(order), open_town("version: 1")

    assert [record.booking for record in after.staff.search(date=FRIDAY)] == [made]
    assert [each.venue for each in after.staff.occupancy(FRIDAY)] == ["Jess"]
    assert exported(after)[0]["stylist"] == "Jess"
    assert after.ledger.check(order) is after.diary.refusal(order) is Refusal.GONE
    assert after.staff.amend(made.reference, details={"time": "15:00"}) is Refusal.GONE
    assert after.staff.amend(made.reference, details={"note": "Ring her"}).booking.version == 2
    assert after.staff.cancel(made.reference).booking.status == "cancelled"
