"""What is kept of a finished run, so that the page can be written at any time."""

from pathlib import Path
from typing import Any

import msgspec

from dora.errors import DoraError
from dora.model.checkpoint import write_atomically

FORMAT_VERSION = 1
FILE = "result.json"


class Scored(msgspec.Struct, kw_only=True):
    measures: dict[str, float]
    intervals: dict[str, list[float]]
    successes: str  # a 0 or a 1 for each dialogue, for paired differences


class Record(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    given: str | None = None  # the hash of --from, if the run descends from it
    int8: bool = False  # whether that checkpoint's frozen parts ran as int8
    minutes: float  # spent on training
    steps: int
    fraction: float
    machine: str = ""
    reward: dict[str, Any] | None = None  # CASPI's
    scores: dict[str, dict[str, Scored]] = {}  # by `scope`, and then by rules


def scope(split: str, limit: int | None) -> str:
    return f"the first {limit} dialogues of {split}" if limit else f"all of {split}"


def seeded(work: Path, seed: int) -> Path:
    """The folder of that seed's runs."""
    return work / f"seed-{seed}" if seed else work


def read_record(folder: Path) -> Record | None:
    if not (file := folder / FILE).exists():
        return None
    try:
        record = msgspec.json.decode(file.read_bytes(), type=Record)
    except msgspec.DecodeError as error:
        raise DoraError(f"{file} is damaged ({error}); delete it to repeat the run") from None
    if record.format_version > FORMAT_VERSION:
        raise DoraError(f"{file} is of a newer format; upgrade DORA, or change --work")
    return record


def write_record(folder: Path, record: Record) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / FILE, msgspec.json.format(msgspec.json.encode(record), indent=1))
