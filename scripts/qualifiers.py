"""How well a checkpoint hears the qualifiers: `python -m scripts.qualifiers [CHECKPOINT]`."""

import random
import sys
from collections import Counter
from pathlib import Path

from dora.dialogue.model import QUALIFIERS, Intent, Tag
from dora.model.loading import load_model
from dora.training.data.generated import read_written, staged

TURNS = Path(__file__).with_suffix(".yaml")
LABELS = (*sorted(QUALIFIERS - {Intent.HEDGE}), Tag.AGE, Tag.END, Tag.FALLBACK)


def main(checkpoint: str | None = None) -> None:
    model, rng = load_model(checkpoint), random.Random(0)
    true, heard, right = Counter[str](), Counter[str](), Counter[str]()
    for turn in read_written(TURNS.read_text(encoding="utf-8")):
        example = staged(turn, rng)
        assert example, turn.pattern
        (tracked,) = model.track([example.context])
        judged = {*LABELS} - example.unsure - {each.tag for each in example.maybe}
        meant = judged & {*example.intents, *(each.tag for each in example.tags)}
        found = judged & {*(tracked.intents or ()), *(each.tag for each in tracked.tags or ())}
        true.update(meant)
        heard.update(found)
        right.update(meant & found)
    print(f"{'':16}{'true':>6}{'heard':>7}{'right':>7}")
    for label in LABELS:
        print(f"{label:16}{true[label]:6}{heard[label]:7}{right[label]:7}")
    recall, precision = (right.total() / max(1, each.total()) for each in (true, heard))
    print(f"Recall {recall:.0%} of {true.total()}, and precision {precision:.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
