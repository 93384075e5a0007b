"""The other public corpora as examples. Each turn is put in a scene when it is drawn."""

import random
from collections.abc import Callable
from pathlib import Path

from dora.evaluation.public.readers import present
from dora.training.data.examples import Example
from dora.training.data.public import clinc150, nlupp, restaurant8k, sgd

Source = Callable[[random.Random], Example]

_SOURCES = {
    "restaurant8k": restaurant8k.source,
    "nlupp": nlupp.source,
    "clinc150": clinc150.source,
    "sgd": sgd.source,
}


def read_sources(folder: Path) -> dict[str, Source]:
    """The training parts of the corpora that the folder holds."""
    return {name: _SOURCES[name](folder) for name in present(folder)}
