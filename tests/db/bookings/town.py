"""The venues of the bookings' tests, and short ways to book them."""

import datetime as dt
import itertools

from dora.db import events
from dora.db.database import Database
from dora.dialogue.bookings import Order, Origin
from dora.dialogue.desk.diary import Diary
from dora.dialogue.schema import WEEKDAYS, load_assistant
from tests.db.cases import FRIDAY, find, rows

NOW = dt.datetime(2027, 1, 6, 9)

ASSISTANT = """
version: 1
booking: {max_people: 8, max_nights: 7, notice_minutes: 60, horizon_days: 90}
domains:
  salon:
    noun: appointment
    label: service
    fields:
      service: {kind: term}
      stylist: {kind: term}
      duration: {kind: minutes}
    booking: {kind: appointment, holds: stylist, lasts: duration}
  sauna:
    noun: session
    label: cabin
    fields:
      cabin: {kind: term}
    booking: {kind: appointment, lasts: 90}
"""

TABLES = {
    "restaurant": [
        {"name": "Bistro", "capacity": "10", "hours": "Tue-Sun 12:00-14:30, 18:00-22:00"},
        {"name": "Night Owl", "capacity": "4", "hours": "Fri-Sat 20:00-02:00"},
    ],
    "hotel": [{"name": "Wren House", "rooms": "3", "sleeps": "2", "rate": "£80"}],
    "salon": rows(
        "service,stylist,duration,hours",
        "Cut,Jess,60,Tue-Sat 09:00-18:00",
        "Cut,Marco,60,Wed-Sat 12:00-18:00",
        "Colour,Jess,120,Tue-Sat 09:00-18:00",
    ),
    "sauna": rows("cabin,capacity", "Birch,", "Cedar,2"),
    "train": rows(
        "id,departure,destination,day,leave,arrive",
        "T1,Marlow,Eastwick,friday,09:00,10:00",
        "T2,Eastwick,Marlow,friday,17:00,18:00",
    ),
}


class Town:
    def __init__(self, url, folder, file=ASSISTANT):
        (folder / "assistant.yaml").write_text(file)
        assistant = load_assistant(folder / "assistant.yaml")
        self.database = Database(url, assistant=assistant)
        self.ledger, self.staff = self.database.ledger, self.database.staff
        self.diary = Diary(self.ledger, assistant.schema, NOW)
        self._turns = itertools.count(1)

    def filled(self):
        self.database.load(TABLES)
        return self

    def close(self):
        self.database.close()

    def origin(self, conversation="c"):
        return Origin(conversation, next(self._turns))

    def book(self, order, conversation="c"):
        """The booking or the refusal, which `check` must have foreseen."""
        foreseen = self.ledger.check(order)
        outcome = self.ledger.book(order, self.origin(conversation))
        assert foreseen == (None if hasattr(outcome, "reference") else outcome)
        return outcome

    def orders(self, domain, where, *, days=0, customer=None, **details):
        date = FRIDAY + dt.timedelta(days)
        details = {"day": WEEKDAYS[date.weekday()]} | {k: str(v) for k, v in details.items()}
        found = find(self.database, domain)
        return [
            Order(v, date, details, customer) for v in found if where.items() <= v.facts.items()
        ]

    def table(self, people=2, time="19:00", name="Bistro", **more):
        return self.orders("restaurant", {"name": name}, people=people, time=time, **more)[0]

    def stay(self, people=2, nights=1, **more):
        return self.orders("hotel", {}, people=people, stay=nights, **more)[0]

    def visit(self, service="Cut", stylist="Jess", time="14:00", **more):
        return self.orders("salon", {"service": service, "stylist": stylist}, time=time, **more)[0]

    def taken_events(self):
        return self.database.store.write(events.take)
