"""The staff page's jobs with bookings and handoffs."""

import pytest

from dora.db.database import Database
from dora.dialogue.bookings import Customer, Origin
from dora.dialogue.schema import load_assistant
from tests.service.harness import HOSTILE_NAME, error_of

FRIDAY = "2027-01-08"
THIMBLE = {"name": "Thimble", "id": "17", "capacity": "6", "food": "Thai"}
SALON = """\
version: 1
domains:
  salon:
    noun: appointment
    label: service
    fields: {service: {kind: term}, stylist: {kind: term}}
    booking: {kind: appointment, holds: stylist, lasts: 30}
"""


@pytest.fixture
def http(service):
    service.database.load({"restaurant": [THIMBLE]})
    return service.http


def order(time="19:00", people=4, **changes):
    details = {"people": people, "time": time}
    return {
        "domain": "restaurant",
        "venue": "Thimble",
        "date": FRIDAY,
        "details": details,
    } | changes


def add(http, *args, **changes):
    response = http.post("/bookings", json=order(*args, **changes))
    assert response.status_code == 201, response.text
    return response.json()


def test_a_booking_is_added_by_a_name_or_an_id_and_read_back(http):
    customer = {"name": HOSTILE_NAME, "phone": "01632 960999", "email": None}
    added = add(http, customer=customer)
    assert added["details"] == {"people": "4", "day": "friday", "time": "19:00"}
    assert (added["status"], added["customer"]) == ("confirmed", customer)
    assert http.get(f"/bookings/{added['reference']}").json() == added
    assert add(http, "12:00", venue=17)["venue"] == "Thimble"


def test_the_same_key_adds_one_booking(http):
    first, again = (
        http.post("/bookings", json=order(), headers={"Idempotency-Key": "a"}) for _ in range(2)
    )
    assert (again.status_code, again.json()) == (201, first.json())


def test_a_full_venue_refuses_staff_with_the_reason_and_changes_nothing(http):
    add(http)
    small = add(http, people=2)
    path = f"/bookings/{small['reference']}"
    for refused in (
        http.post("/bookings", json=order()),
        http.patch(path, json={"details": {"people": 3}}),
    ):
        assert error_of(refused) == (409, "conflict")
        assert refused.json()["error"]["reason"] == "full"
    assert http.get(path).json() == small


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"venue": "Nowhere"}, "venue"),
        ({"domain": "zoo"}, "domain"),
        ({"date": "9999-12-31"}, "date"),
        ({"time": "teatime"}, "time"),
        ({"people": -1}, "people"),
        ({"details": {"time": "19:00"}}, "people"),
        ({"customer": {"nmae": "Ada"}}, "nmae"),
    ],
)
def test_a_mistake_is_named(http, changes, named):
    response = http.post("/bookings", json=order(**changes))
    assert error_of(response) == (422, "invalid")
    assert named in response.json()["error"]["message"]


def test_an_amendment_is_merged(http):
    details = {"people": "4", "time": "19:00", "note": "a high chair"}
    added = add(http, details=details, customer={"name": "Ada", "phone": "01632 960999"})
    path = f"/bookings/{added['reference']}"
    moved = http.patch(path, json={"date": "2027-01-09", "customer": {"phone": None}}).json()
    assert moved["details"] == {**details, "day": "saturday"}
    assert moved["customer"] == {"name": "Ada", "phone": None, "email": None}
    # As `curl -d` sends it.
    amended = http.patch(path, content='{"details": {"time": "20:00", "note": ""}}').json()
    assert amended["details"] == {"people": "4", "day": "saturday", "time": "20:00"}
    assert error_of(http.patch("/bookings/NOTHING", json={})) == (404, "not_found")
    assert error_of(http.patch(path, content=b" " * 70000)) == (413, "too_large")


def test_a_day_is_listed_by_time_in_pages_and_searched(http):
    late = add(http, "21:00", customer={"name": "Ada Obi", "phone": "01632 960999"})
    early = add(http, "12:00", venue="Trattoria Sole")
    add(http, date="2027-01-09")

    def found(**query):
        return http.get("/bookings", params=query).json()["bookings"]

    assert found(date=FRIDAY, venue="", q=" ") == [early, late]
    assert found(date=FRIDAY, venue="thimble") == [late]
    assert [found(q=q) for q in ("obi", "960999", late["reference"][:6].lower())] == [[late]] * 3
    assert found(q="%") == []
    first = http.get("/bookings", params={"date": FRIDAY, "limit": 1}).json()
    last = http.get(
        "/bookings", params={"date": FRIDAY, "limit": 1, "cursor": first["next_cursor"]}
    )
    assert (first["bookings"], last.json()) == ([early], {"bookings": [late], "next_cursor": None})


def test_fullness_is_the_most_at_once(http):
    for time, people in (("12:00", 3), ("19:00", 4), ("19:30", 1)):
        add(http, time, people)
    (venue,) = http.get("/fullness", params={"date": FRIDAY}).json()["venues"]
    counts = {"bookings": 3, "people": 8, "taken": 5, "capacity": 6}
    assert venue == {"domain": "restaurant", "venue": "Thimble", "unit": "people", **counts}


def test_venues_are_found_by_part_of_a_name_or_a_fact(http):
    def found(**query):
        page = http.get("/venues", params={"domain": "restaurant", **query}).json()
        return [row["venue"] for row in page["venues"]], page["count"]

    assert found() == (["17", "Trattoria Sole"], 2)
    assert found(limit=1) == (["17"], 2)
    assert found(q="SOLE") == found(q="ital tratt") == (["Trattoria Sole"], 1)
    assert found(q="food") == found(domain="zoo") == ([], 0)


def test_a_form_drawn_from_the_domains_books_each_of_them(start, tmp_path):
    (tmp_path / "assistant.yaml").write_text(SALON)
    database = Database.in_memory(assistant=load_assistant(tmp_path / "assistant.yaml"))
    database.load(
        {
            "salon": [{"service": "Trim", "stylist": "Amy"}],
            "restaurant": [THIMBLE],
            "hotel": [{"name": "The Quay", "rooms": "4"}],
            "train": [
                {
                    "id": "TR1",
                    "departure": "A",
                    "destination": "B",
                    "day": "friday",
                    "leave": "09:00",
                    "arrive": "10:00",
                }
            ],
            "taxi": [{"name": "Quick Cabs"}],
            "attraction": [{"name": "The Keep"}],
        }
    )
    http = start(database=database).http
    typed = {"count": "2", "time": "12:00", "place": "The Quay", "term": "Amy", "text": "Thanks"}
    domains = http.get("/domains").json()["domains"]
    assert {d["name"] for d in domains} == {"salon", "restaurant", "hotel", "train", "taxi"}
    for domain in domains:
        (row,) = http.get("/venues", params={"domain": domain["name"]}).json()["venues"]
        details = {detail["name"]: typed[detail["kind"]] for detail in domain["details"]}
        added = add(http, domain=domain["name"], venue=row["venue"], details=details)
        assert added["details"].items() >= details.items()
    assert http.get("/assistant").json()["domains"]["salon"]["holds"] == "stylist"


def test_a_handoff_is_listed_until_it_is_ticked_off(service):
    service.database.ledger.leave_message(
        Origin("a", 1),
        kind="message",
        message=HOSTILE_NAME,
        customer=Customer("Ada"),
        reference=None,
    )
    (handoff,) = service.http.get("/handoffs").json()["handoffs"]
    assert (handoff["message"], handoff["customer"]["name"]) == (HOSTILE_NAME, "Ada")
    for _ in range(2):
        assert service.http.post(f"/handoffs/{handoff['id']}/close").status_code == 204
    assert service.http.get("/handoffs").json() == {"handoffs": []}
    assert error_of(service.http.post("/handoffs/99/close")) == (404, "not_found")


@pytest.mark.parametrize("keys", [{}, {"api_keys": "key"}])
def test_every_staff_write_from_a_foreign_page_is_refused(start, keys):
    http = start(cors_origins="https://shop.example", **keys).http
    http.headers["Authorization"] = "Bearer key"
    writes = [
        (method, path.format(reference="A", id=1))
        for path, operations in http.get("/openapi.json").json()["paths"].items()
        for method, operation in operations.items()
        if method != "get" and operation["tags"] == ["Staff"]
    ]
    assert len(writes) == 6
    for method, path in writes:
        for origin in ("https://other.example", "null", "http://testserver:81"):
            refused = http.request(method, path, headers={"Origin": origin})
            assert error_of(refused) == (403, "forbidden"), path
        for origin in ("https://shop.example", "http://testserver"):
            assert http.request(method, path, headers={"Origin": origin}).status_code != 403
