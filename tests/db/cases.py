"""Short ways to say what the database's tests keep saying."""

import datetime as dt
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from dora.dialogue.bookings import Order
from dora.dialogue.venues import Query
from dora.errors import StoreUnavailableError

FRIDAY = dt.date(2027, 1, 8)


def rows(columns, *lines):
    return [dict(zip(columns.split(","), line.split(","), strict=True)) for line in lines]


def find(database, domain, **constraints):
    database.catalogue.refresh()
    return database.catalogue.search(Query(domain, constraints), limit=1000).venues


def labels(database, domain, **constraints):
    return [venue.label for venue in find(database, domain, **constraints)]


def add(database, domain="restaurant", **facts):
    """Import one venue, and return it."""
    facts = {"name": "Copper Ladle"} | facts
    database.load({domain: [facts]})
    return find(database, domain, name=facts["name"])[0]


def table(venue, people=2, time="19:00", *, date=FRIDAY, customer=None):
    return Order(venue, date, {"people": str(people), "day": "friday", "time": time}, customer)


def together(count, work):
    """Run `work(0)` to `work(count - 1)` on threads that start at the same moment."""
    barrier = threading.Barrier(count)

    def run(number):
        barrier.wait()
        return work(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def slowed(function):
    """So that a rival has time to act between a count of the seats and their taking."""

    def slowly(*args, **kwargs):
        result = function(*args, **kwargs)
        time.sleep(0.02)
        return result

    return slowly


def retried(write, *args):
    """As a client does, for a busy machine may keep a writer waiting past its deadline."""
    for _ in range(5):
        try:
            return write(*args)
        except StoreUnavailableError:
            continue
    return write(*args)
