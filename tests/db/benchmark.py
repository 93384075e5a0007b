"""Times imports and uncached searches at several sizes: `python -m tests.db.benchmark [URL]`.

With a PostgreSQL admin URL it makes and drops scratch databases there; otherwise it uses SQLite.
"""

import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial

from dora.db.catalogue import _Edition
from dora.db.database import Database
from dora.db.filters import to_filter
from dora.dialogue.schema import WEEKDAYS
from dora.dialogue.venues import Query
from tests.db.stores import scratch_postgres

SIZES = (100, 10_000, 100_000)
PRICES = ("cheap", "moderate", "expensive")


def town(size: int) -> dict[str, list[dict[str, str]]]:
    """`size` rows in each of three domains: 40 cuisines, 20 areas and 12 stations."""
    draw = random.Random(size)

    def place(number: int) -> dict[str, str]:
        area, price = f"area {draw.randrange(20)}", draw.choice(PRICES)
        return {"name": f"Place {number}", "area": area, "pricerange": price}

    def hotel(number: int) -> dict[str, str]:
        flags = {slot: draw.choice(("yes", "no")) for slot in ("parking", "internet")}
        kind = draw.choice(("hotel", "guesthouse"))
        return place(number) | flags | {"type": kind, "stars": str(draw.randint(1, 5))}

    def train(number: int) -> dict[str, str]:
        start, end = draw.sample(range(12), 2)
        hour, minute = draw.randrange(5, 24), draw.randrange(60)
        return {
            **{"id": f"T{number}", "departure": f"s{start}", "destination": f"s{end}"},
            **{"day": draw.choice(WEEKDAYS), "leave": f"{hour}:{minute:02}"},
            "arrive": f"{hour + 1}:{minute:02}",
        }

    return {
        "restaurant": [place(n) | {"food": f"food {draw.randrange(40)}"} for n in range(size)],
        "hotel": [hotel(n) for n in range(size)],
        "train": [train(n) for n in range(size)],
    }


def cases(tables: dict[str, list[dict[str, str]]]) -> dict[str, tuple[Query, str | None]]:
    def like_first(domain: str, *slots: str, **more: str) -> Query:
        return Query(domain, {slot: tables[domain][0][slot] for slot in slots} | more)

    route = ("departure", "destination", "day")
    other = Query("restaurant", {"pricerange": "cheap"}, {"food": ("food 1",)}, (1, 2, 3))
    return {
        "every restaurant": (Query("restaurant"), None),
        "food, area, price": (like_first("restaurant", "food", "area", "pricerange"), None),
        "name and area": (like_first("restaurant", "name", "area"), None),
        "exclusion and skip": (other, None),
        "hotel area, stars, parking": (like_first("hotel", "area", "stars", "parking"), None),
        "options: food in an area": (like_first("restaurant", "area"), "food"),
        "options with exclusion, skip": (other, "area"),
        "train route, day, leave": (like_first("train", *route, leave="05:00"), None),
        "train route, day, arrive": (like_first("train", *route, arrive="24:59"), None),
        "train destination, day, leave": (like_first("train", *route[1:], leave="05:00"), None),
        "train destination, arrive": (like_first("train", "destination", arrive="12:00"), None),
        "train day, leave": (like_first("train", "day", leave="12:00"), None),
        "train leave alone": (like_first("train", leave="12:00"), None),
    }


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main(admin_url: str | None = None) -> None:
    runs: dict[str, list[Callable[[], object]]] = {}
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        for size in SIZES:
            url = f"sqlite:///{folder}/{size}.db"
            if admin_url:
                url = stack.enter_context(scratch_postgres(admin_url))
            database = stack.enter_context(closing(Database(url)))
            tables = town(size)
            print(f"import of 3 x {size:,} rows: {seconds(partial(database.load, tables)):.2f} s")
            uncached = _Edition(database._store, revision=None)
            for name, (query, column) in cases(tables).items():
                find = partial(uncached.options, column=column) if column else uncached.search
                runs.setdefault(name, []).append(partial(find, to_filter(query), limit=4))
            runs.setdefault("revision check", []).append(database.catalogue.refresh)

        print(f"{'median ms':32}", *(f"{size:8,}" for size in SIZES))
        for name, works in runs.items():
            times = zip(*([seconds(work) for work in works] for _ in range(101)), strict=True)
            print(f"{name:32}", *(f"{statistics.median(each) * 1000:8.2f}" for each in times))


if __name__ == "__main__":
    main(*sys.argv[1:])
