"""Reads RESTAURANTS-8K, NLU++, CLINC150 and SGD from one folder, each in its source's format."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dora.dialogue.model import Tag
from dora.errors import DoraError

FILES = {
    "restaurant8k": "restaurant8k/train_0.json",
    "nlupp": "nlupp/hotels/fold0.json",
    "clinc150": "clinc150/data_oos_plus.json",
    "sgd": "sgd.zip",
}
"""Each corpus, with a file by which it is known to be there."""

_TAGS = {"date": Tag.DAY, "time": Tag.TIME, "people": Tag.PEOPLE}
FOLDS = {"train": range(12), "val": range(12, 14), "test": range(14, 16)}
# CLINC150's intents that a business's assistant could fairly take up.
ON_TOPIC = frozenset(
    """confirm_reservation how_busy restaurant_reviews restaurant_reservation meal_suggestion
    restaurant_suggestion cancel_reservation accept_reservations book_hotel uber directions distance
    travel_suggestion goodbye thank_you greeting are_you_a_bot what_can_i_ask_you what_is_your_name
    who_do_you_work_for who_made_you yes no maybe repeat cancel user_name change_user_name
    """.split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True)
class Label:
    slot: str
    span: tuple[int, int]
    value: Any = None


@dataclass(frozen=True, slots=True)
class Said:
    """A turn, with its authors' labels in their own names."""

    text: str
    labels: tuple[Label, ...] = ()
    intents: frozenset[str] = field(default_factory=frozenset)
    asked: tuple[str, ...] = ()  # the slots that the system had just asked for

    def words(self, label: Label) -> str:
        return self.text[label.span[0] : label.span[1]]

    @property
    def sentence(self) -> str:
        """Its words without names and figures, in which the same sentence recurs."""
        text = self.text
        for label in self.labels:
            if label.slot.endswith("name") and len(text.split()) > 2:
                text = text.replace(self.words(label), "")
        return " ".join(re.findall(r"[a-z]+", text.lower())) or self.text


def present(folder: Path) -> list[str]:
    return [name for name, file in FILES.items() if (folder / file).exists()]


def restaurant8k(folder: Path, split: str) -> list[Said]:
    """Val is a tenth of the training sentences."""
    turns = [
        Said(
            row["userInput"]["text"],
            tuple(
                Label(each["slot"], (span.get("startIndex", 0), span["endIndex"]))
                for each in row.get("labels", ())
                if (span := each["valueSpan"])
            ),
            asked=tuple(dict.fromkeys(row.get("context", {}).get("requestedSlots", ()))),
        )
        for row in _json(
            folder / "restaurant8k" / f"{'test' if split == 'test' else 'train_0'}.json"
        )
    ]
    if split == "test":
        return turns
    return [t for t in turns if (zlib.crc32(t.sentence.encode()) % 10 == 0) == (split == "val")]


def labelled_spans(turn: Said) -> list[tuple[Tag, int, int]]:
    """A first name and the last name beside it are joined."""
    names: list[tuple[int, int]] = []
    for start, end in sorted(each.span for each in turn.labels if each.slot.endswith("name")):
        joined = names and not turn.text[names[-1][1] : start].strip()
        names.append((names.pop()[0] if joined else start, end))
    others = [(_TAGS[each.slot], *each.span) for each in turn.labels if each.slot in _TAGS]
    return [*others, *((Tag.PERSON, *span) for span in names)]


def nlupp(folder: Path, split: str) -> list[Said]:
    return [
        Said(
            row["text"],
            tuple(
                Label(k, tuple(v["span"]), v.get("value")) for k, v in row.get("slots", {}).items()
            ),
            frozenset(row.get("intents", ())),
        )
        for fold in FOLDS[split]
        for row in _json(folder / "nlupp" / "hotels" / f"fold{fold}.json")
    ]


def clinc150(folder: Path, split: str) -> list[Said]:
    """`split` is train or val."""
    data = _json(folder / FILES["clinc150"])
    rows = data[split] + data[f"oos_{split}"]
    return [Said(text, intents=frozenset({intent})) for text, intent in rows]


def sgd(folder: Path, split: str) -> Iterator[Mapping[str, Any]]:
    """The dialogues of train or dev, as published."""
    path = folder / FILES["sgd"]
    try:
        with zipfile.ZipFile(path) as archive:
            for name in sorted(archive.namelist()):
                if re.search(rf"(?:^|/){split}/dialogues_\d+\.json$", name):
                    yield from json.loads(archive.read(name))
    except (OSError, ValueError, zipfile.BadZipFile) as error:
        raise DoraError(f"cannot read {path} ({error}); run `dora data fetch`") from None


def appointments(folder: Path, split: str, service: str) -> Iterator[Said]:
    """The turns in which an SGD user gives one service a day or a time."""
    for dialogue in sgd(folder, split):
        asked: tuple[str, ...] = ()
        for turn in dialogue["turns"]:
            frames = [frame for frame in turn["frames"] if frame["service"] == service]
            actions = [action for frame in frames for action in frame["actions"]]
            values = {a["slot"]: a["canonical_values"] for a in actions if a["act"] == "INFORM"}
            labels = tuple(
                Label(s["slot"], (s["start"], s["exclusive_end"]), values[s["slot"]][0])
                for frame in frames
                for s in frame["slots"]
                if s["slot"].startswith("appointment") and s["slot"] in values
            )
            if labels and turn["speaker"] == "USER":
                yield Said(turn["utterance"], labels, asked=asked)
            asked = tuple(action["slot"] for action in actions if action["act"] == "REQUEST")


def _json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise DoraError(f"cannot read {path} ({error}); run `dora data fetch`") from None
