"""CPU time of imports, searches and turns as a catalogue grows: `python -m tests.db.benchmark`.

Arguments are the sizes. Each is a SQLite catalogue of restaurants with 30 kept columns.
"""

import csv
import datetime as dt
import os
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from dora.assembly import load_engine
from dora.dialogue.state import State
from dora.dialogue.turns import Turn
from dora.dialogue.values.readings import Bound
from dora.dialogue.venues import Query
from dora.settings import Settings

FOODS = ("Thai", "Greek", "Italian", "Indian", "French", "Korean", "Basque", "Turkish")
AREAS = ("north", "south", "east", "west", "centre")
SYLLABLES = [onset + vowel for onset in "bdfgklmnprstvz" for vowel in "aeiou"]
QUERIES = {
    "food and area": Query("restaurant", {"food": "thai", "area": "north"}),
    "a flag and a bound": Query("restaurant", {"flag_0": "yes"}, bounds={"fee_0": Bound(0, 30)}),
    "any of, open, ranked": Query(
        "restaurant",
        any_of={"food": ("thai", "greek")},
        open_at=dt.datetime(2027, 1, 8, 21),
        ranked_by="score_0",
    ),
}
TALK = (
    *("a cheap italian place in the centre", "what's the phone number?", "what else is there?"),
    *("thai or greek instead, in the north", "which is the cheapest?", "are they open on Monday?"),
    "is there a table for 4 on Friday at 7pm?",
)


def restaurant(number, draw):
    word = "".join(SYLLABLES[number // 70**place % 70] for place in range(3))
    return {
        **{"name": f"{word.title()} Kitchen", "food": ", ".join(draw.sample(FOODS, 2))},
        **{"area": draw.choice(AREAS), "price": "£" * draw.randint(1, 3)},
        **{"address": f"{number} Weir Street", "phone": f"0{number:010}", "capacity": 40},
        "hours": f"Tue-Sun {draw.randint(7, 12)}:00-{draw.randint(20, 23)}:30",
        **{f"flag {n}": draw.choice(("Yes", "No", "")) for n in range(18)},
        **{f"fee {n}": f"£{draw.randrange(100)}" for n in range(4)},
        **{f"score {n}": draw.randrange(10, 50) / 10 for n in range(4)},
        **{f"style {n}": f"style{draw.randrange(12)}" for n in range(3)},
        "description": f"The story of number {number}, in a line",
    }


def import_seconds(url, path, numbers):
    """The whole command, in a process of its own."""
    draw = random.Random(0)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, restaurant(0, draw))
        writer.writeheader()
        writer.writerows(restaurant(number, draw) for number in numbers)
    before = os.times()
    command = ["db", "import", str(path), "--keep", "all", "--database-url", url]
    subprocess.run([sys.executable, "-m", "dora", *command], check=True, capture_output=True)
    return sum(os.times()[2:4]) - sum(before[2:4])


def milliseconds(work, *arguments):
    """The process's CPU time, so that what another thread takes meanwhile counts too."""
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def turn_times(engine):
    states = [State()]

    def take(text):
        states.append(engine.step([Turn(states[-1], text)])[0][0])

    return [milliseconds(take, text) for text in TALK]


def count_in_sql(size):
    """What "a flag and a bound" would cost on an indexed table with a row for each value."""
    draw = random.Random(0)
    with closing(sqlite3.connect(":memory:")) as sql:
        sql.execute(
            "CREATE TABLE v (venue, field, value, PRIMARY KEY (venue, field)) WITHOUT ROWID"
        )
        cells = ((n, f, draw.randrange(top)) for n in range(size) for f, top in ((0, 3), (1, 100)))
        sql.executemany("INSERT INTO v VALUES (?, ?, ?)", cells)
        sql.executescript("CREATE INDEX i ON v (field, value, venue); ANALYZE")
        count = """SELECT count(*) FROM v a JOIN v b USING (venue)
            WHERE a.field = 0 AND a.value = 1 AND b.field = 1 AND b.value <= 30"""
        return statistics.median(milliseconds(sql.execute, count) for _ in range(5))


def measure(size, folder):
    url, path = f"sqlite:///{folder}/{size}.db", folder / "restaurants.csv"
    yield "import, s", import_seconds(url, path, range(size))
    engine = load_engine(Settings(database_url=url))
    catalogue = engine.catalogue
    yield "indexes and lexicon, s", milliseconds(catalogue.lexicon) / 1000
    for name, query in QUERIES.items():
        times = [milliseconds(catalogue.search, query) for _ in range(21)]
        yield f"search: {name}, ms", statistics.median(times)
    yield "count in SQL: a flag and a bound, ms", count_in_sql(size)
    turn_times(engine)  # loads what is loaded on first use
    yield "turn, mean ms", statistics.mean(t for _ in range(5) for t in turn_times(engine))

    yield "import of one more row, s", import_seconds(url, path, [size])
    times = turn_times(engine)
    while catalogue.sizes()["restaurant"] == size:
        time.sleep(0.5)
        times += turn_times(engine)
    yield "turn while that is read, mean ms", statistics.mean(times)
    yield "turn while that is read, longest ms", max(times)


def main(*sizes):
    with tempfile.TemporaryDirectory() as folder:
        for size in map(int, sizes or (100, 10_000, 100_000)):
            for name, figure in measure(size, Path(folder)):
                print(f"{size:8,} rows  {name:42}{figure:9.2f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
