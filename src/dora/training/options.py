"""The flags that every trainer shares."""

from dataclasses import dataclass
from pathlib import Path

from dora.model.config import Preset

_VAL_PER_MINUTE = 10  # dialogues, which take a CPU about a tenth of that time


@dataclass(frozen=True, kw_only=True)
class Options:
    data: Path
    out: Path
    preset: Preset | None = None  # that of `start` if there is one, else compact
    start: Path | None = None  # --from
    minutes: float | None = None  # of training; reading the corpus and validating come on top
    fraction: float = 1.0  # of the training dialogues
    seed: int = 0
    resume: bool = False
    encoder: str | None = None  # replaces the preset's, for a fresh model
    epochs: int | None = None  # replaces the recipe's
    val_dialogues: int | None = None  # validate on the first so many
    corpora: Path | None = None  # the folder of the other public corpora
    keep_policy: bool = False  # of `start`, and its generator
    teach: Path | None = None  # a file of written turns, for a short run from `start`
    validations: int | None = None  # of supervised learning, evenly spaced; else one an epoch

    @property
    def val_limit(self) -> int | None:
        """The dialogues to validate on: a short run gets few."""
        if self.val_dialogues or not self.minutes:
            return self.val_dialogues
        return round(_VAL_PER_MINUTE * max(1, self.minutes))
