"""Choices between two roll-outs of a dialogue, as `dora prefer` saves them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import msgspec

from dora.dialogue.actions import Action
from dora.errors import DoraError
from dora.evaluation.corpus.dialogues import Dialogue
from dora.model.checkpoint import write_atomically
from dora.training.caspi.lines import Line, read_lines
from dora.training.caspi.rollouts import Keys

Choice = Literal["a", "b", "tie"]
Labeller = Literal["person", "model"]

_MEND = "give a file that `dora prefer` wrote"


class Preference(Line, frozen=True, kw_only=True):
    dialogue: str
    a: Keys
    b: Keys
    choice: Choice
    labeller: Labeller

    def __post_init__(self) -> None:
        for key in {key for turn in (*self.a, *self.b) for key in turn}:
            try:
                Action.from_key(key)
            except ValueError:
                raise ValueError(f"{key!r} is not an action such as hotel-inform-phone") from None


def read_preferences(path: Path) -> list[Preference]:
    return read_lines(path, Preference, mend=_MEND)


def check_preferences(
    path: Path, preferences: list[Preference], train: Mapping[str, Dialogue]
) -> None:
    if not preferences:
        raise DoraError(f"{path} holds no choices; make some with `dora prefer`")
    for preference in preferences:
        if preference.dialogue not in train:
            raise DoraError(
                f"{path}: dialogue {preference.dialogue!r} is not in the train split; remove it"
            )
        turns = len(train[preference.dialogue].exchanges)
        if not len(preference.a) == len(preference.b) == turns:
            raise DoraError(f"{path}: dialogue {preference.dialogue} has {turns} turns; {_MEND}")


def append_preference(path: Path, preference: Preference) -> None:
    # An editor may have left the last line without its end.
    unended = path.exists() and path.read_bytes()[-1:] not in (b"", b"\n")
    with path.open("ab") as file:
        file.write(b"\n" * unended + msgspec.json.encode(preference) + b"\n")


def remove_preference(path: Path, preference: Preference) -> None:
    """Take back what `append_preference` wrote, and leave every other line as it is."""
    lines, unwanted = path.read_bytes().splitlines(keepends=True), msgspec.json.encode(preference)
    write_atomically(path, b"".join(line for line in lines if line.strip() != unwanted))
