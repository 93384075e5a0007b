"""What it costs to open the staff page's day, among few bookings and among many.

    python -m tests.db.bookings.benchmark [POSTGRES_ADMIN_URL]

The day always has the same 50 bookings. The others lie in the 500 days on each side of it.
"""

import datetime as dt
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing

from dora.db.booking_rows import derived
from dora.db.database import Database
from dora.db.tables.ledger import bookings
from dora.dialogue.clock import DAY
from tests.db.cases import FRIDAY, add, table
from tests.db.stores import scratch_postgres

SIZES = (100, 100_000)
THAT_DAY = 50
REPEATS = 100


def row(number, restaurant, hotel):
    """One in ten is a stay of up to a fortnight, though never over the day itself."""
    nights = 1 + number % 14 if number % 10 == 0 and number >= THAT_DAY else 0
    days = 0 if number < THAT_DAY else number // 10 % 1000 - 500
    date = FRIDAY + dt.timedelta(days + 15 if number >= THAT_DAY and -14 <= days <= 0 else days)
    starts = date.toordinal() * DAY + (0 if nights else 19 * 60)
    venue, now = hotel if nights else restaurant, dt.datetime.now(dt.UTC)
    columns = {
        **{"reference": f"B{number:07}", "status": "confirmed", "conversation": str(number)},
        **{"domain": venue.domain, "venue_id": venue.id, "venue": venue.label, "date": date},
        **{"details": {"people": "2"}, "people": 2, "created_at": now, "updated_at": now},
        **{"starts": starts, "ends": starts + (nights * DAY or 120)},
        **{"customer_name": f"Guest {number}", "customer_phone": f"07700 9{number:05}"},
    }
    return columns | derived(columns)


def filled(url, size):
    database = Database(url)
    venues = add(database, capacity="500"), add(database, "hotel")
    rows = [row(number, *venues) for number in range(size)]
    database.store.maintain(lambda connection: connection.execute(bookings.insert(), rows))
    if url.startswith("postgres"):  # as autovacuum would have
        database.store.maintain(lambda connection: connection.exec_driver_sql("ANALYZE"))
    return database, table(venues[0])


def main(admin=None):
    # PostgreSQL works in another process, which only the wall clock sees.
    clock = time.perf_counter if admin else time.process_time
    with ExitStack() as stack:
        jobs = {}
        for size in SIZES:
            if admin:
                url = stack.enter_context(scratch_postgres(admin))
            else:
                url = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/dora.db"
            database, order = filled(url, size)
            staff = stack.enter_context(closing(database)).staff
            assert len(staff.search(date=FRIDAY)) == staff.occupancy(FRIDAY)[0].bookings == THAT_DAY
            jobs["the day", size] = lambda s=staff: (s.search(date=FRIDAY), s.occupancy(FRIDAY))
            jobs["room for a table", size] = lambda d=database, o=order: d.ledger.check(o)
        times = {key: [] for key in sorted(jobs)}
        for _ in range(REPEATS):
            for key, job in jobs.items():
                began = clock()
                job()
                times[key].append(clock() - began)
    for (name, size), seconds in times.items():
        print(f"{name}, among {size:,}: {1000 * statistics.median(seconds):.2f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
