"""Reads MultiWOZ: the official 2.1 and 2.0 layouts, and ConvLab's file for each split."""

import gc
import logging
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from dora.db.multiwoz import read_tables
from dora.errors import DoraError
from dora.evaluation.corpus.beliefs import read_goal
from dora.evaluation.corpus.dialogues import Corpus, Dialogue
from dora.evaluation.corpus.exchanges import read_exchanges
from dora.evaluation.corpus.files import SCORED_TABLES, SPLITS, fingerprint, read_files
from dora.evaluation.corpus.records import Acts, DialogueRecord

_Undecoded = dict[str, msgspec.Raw]
_ActsApart = dict[str, dict[str, Acts | str]]

_MOST_SKIPPED = 0.01  # of the train split; more is a broken copy


def read_corpus(path: Path, *, splits: Sequence[str] = SPLITS) -> Corpus:
    """The given splits of a zip or a folder. `tables` is empty if the copy has none."""
    path = Path(path)
    for split in splits:
        if split not in SPLITS:
            raise DoraError(f"MultiWOZ has no split {split!r}; choose train, val or test")
    files = read_files(path)
    with _collector_paused():
        undecoded = _split(path, files, splits)
        apart: _ActsApart = {}
        if "dialogue_acts.json" in files:
            apart = _decode(path, "dialogue_acts.json", files["dialogue_acts.json"], _ActsApart)
            apart = {dialogue_id(name): turns for name, turns in apart.items()}
        dialogues = {split: _dialogues(path, split, undecoded[split], apart) for split in splits}
    raw_tables = {
        domain: _decode(path, name, files[name], list[dict[str, Any]])
        for domain in SCORED_TABLES
        if (name := f"{domain}_db.json") in files
    }
    return Corpus(
        splits=dialogues,
        tables=read_tables(path) if raw_tables else {},
        sha256=fingerprint(files),
        raw_tables=raw_tables,
    )


def dialogue_id(name: str) -> str:
    return name.strip().lower().removesuffix(".json")


def _split(path: Path, files: Mapping[str, bytes], splits: Sequence[str]) -> dict[str, _Undecoded]:
    if "data.json" not in files:
        return {split: _split_file(path, files, split) for split in splits}
    everything = _by_id(path, "data.json", files)
    listed = {split: _listed(path, files, split) for split in ("val", "test")}
    for split, ids in listed.items():
        if split in splits and (lost := [name for name in ids if name not in everything]):
            raise DoraError(
                f"{path}: data.json lacks {len(lost)} of the {split} dialogues, such as "
                f"{lost[0]}; download it again with `dora data fetch`"
            )
    held_out = {*listed["val"], *listed["test"]}
    listed["train"] = [name for name in everything if name not in held_out]
    return {split: {name: everything[name] for name in listed[split]} for split in splits}


def _split_file(path: Path, files: Mapping[str, bytes], split: str) -> _Undecoded:
    if f"{split}.json" in files:
        return _by_id(path, f"{split}.json", files)
    if held := [other for other in SPLITS if f"{other}.json" in files]:
        raise DoraError(
            f"{path} lacks the {split} split ({split}.json) and holds only {' and '.join(held)}; "
            "choose that split, or run `dora data fetch` for the whole corpus"
        )
    raise DoraError(
        f"{path} is not MultiWOZ 2.1 or 2.0: it lacks data.json; run `dora data fetch` for a copy"
    )


def _by_id(path: Path, name: str, files: Mapping[str, bytes]) -> _Undecoded:
    return {
        dialogue_id(key): raw for key, raw in _decode(path, name, files[name], _Undecoded).items()
    }


def _listed(path: Path, files: Mapping[str, bytes], split: str) -> list[str]:
    # The 2.0 lists are named .json, and are plain lines all the same.
    for name in (f"{split}ListFile.txt", f"{split}ListFile.json"):
        if name in files:
            return list(map(dialogue_id, files[name].decode("utf-8-sig", "replace").split()))
    raise DoraError(
        f"{path} lacks {split}ListFile.txt, the list of {split} dialogues; put it beside "
        "data.json, or run `dora data fetch`"
    )


def _records(path: Path, split: str, undecoded: _Undecoded) -> Iterator[tuple[str, DialogueRecord]]:
    """Only train may lose a dialogue: without one, a score on val or test would mislead."""
    spare = math.ceil(_MOST_SKIPPED * len(undecoded)) if split == "train" else 0
    for name, raw in undecoded.items():
        try:
            yield name, _decode(path, f"dialogue {name}", raw, DialogueRecord)
        except DoraError as error:
            if (spare := spare - 1) < 0:
                raise
            logging.getLogger(__name__).warning(
                "warning: training dialogue %s is skipped (%s)", name, error.__cause__
            )


def _dialogues(
    path: Path, split: str, undecoded: _Undecoded, apart: _ActsApart
) -> tuple[Dialogue, ...]:
    dialogues = []
    for name, record in _records(path, split, undecoded):
        for number, turn in enumerate(record.log[1::2], start=1):
            if turn.dialog_act is None:
                turn.dialog_act = apart.get(name, {}).get(str(number))
        goal = read_goal(record.goal)
        exchanges = tuple(read_exchanges(record.log, list(goal)))
        dialogues.append(Dialogue(id=name, goal=goal, exchanges=exchanges))
    if dialogues and not any(e.actions for dialogue in dialogues for e in dialogue.exchanges):
        raise DoraError(
            f"{path} lacks the clerks' dialogue acts; put dialogue_acts.json beside data.json, "
            "or run `dora data fetch`"
        )
    return tuple(dialogues)


def _decode(path: Path, what: str, data: bytes | msgspec.Raw, shape: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DoraError(
            f"{path}: {what} is not as MultiWOZ 2.1 or 2.0 has it ({error}); "
            "download it again with `dora data fetch`"
        ) from error


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes a million containers and no cycles, which the collector would keep scanning."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
