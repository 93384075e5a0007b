"""CPU seconds of the whole `dora db import` command: `python -m tests.db.import_benchmark`."""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from dora.db.importing.sheets import MAX_ROWS
from dora.dialogue.schema import DOMAINS

SIZES = (1, 10_000, 100_000, MAX_ROWS + 1)
DORA = (sys.executable, "-c", "from dora.cli.main import main; main()")


def write_restaurants(path: Path, size: int) -> None:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, DOMAINS["restaurant"].columns)
        writer.writeheader()
        writer.writerows(
            {
                **{"name": f"Place {n}", "food": f"food {n % 41}", "area": f"area {n % 20}"},
                **{"pricerange": "£" * (1 + n % 3), "address": f"{n} Weir Street"},
                **{"phone": f"0{n:010}", "postcode": f"ZZ{n % 99} 1AA", "capacity": 20 + n % 90},
                **{"sitting": 90, "opens": "12:00", "closes": "11:00 PM"},
            }
            for n in range(size)
        )


def run(path: Path) -> str:
    url = f"sqlite:///{path.with_suffix('.db')}"
    before = os.times()
    done = subprocess.run(
        [*DORA, "db", "import", str(path), "--database-url", url], capture_output=True, text=True
    )
    after = os.times()
    user = after.children_user - before.children_user
    system = after.children_system - before.children_system
    return f"{user + system:6.1f} s  {(done.stdout or done.stderr).strip()}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            path = Path(folder, f"restaurants-{size}.csv")
            write_restaurants(path, size)
            print(f"{size:8,} rows, first {run(path)}")
            if size <= MAX_ROWS:
                print(f"{size:8,} rows, again {run(path)}")


if __name__ == "__main__":
    main()
