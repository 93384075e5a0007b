"""`python -m scripts.faults`: run the drill, print its counts, and fail if anything was lost."""

import json
import sys
from typing import Annotated

import typer

from scripts.faults import drill
from scripts.faults.processes import missing_programs


def main(
    conversations: Annotated[int, typer.Option(min=1)] = 2000,
    rounds: Annotated[int, typer.Option(min=1, help="Each kills a replica and both stores.")] = 3,
) -> None:
    """Book, change, cancel and undo over two replicas, while they and both stores are killed."""
    if missing := missing_programs():
        sys.exit(f"error: the drill starts servers of its own; install {' and '.join(missing)}")
    report = drill.run(conversations=conversations, rounds=rounds)
    print(json.dumps({**vars(report), "passed": report.passed}, indent=2))
    sys.exit(not report.passed)


typer.run(main)
