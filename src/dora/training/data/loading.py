"""The training split, or a share of it, as examples."""

import random
from contextlib import closing

from dora.db.database import Database
from dora.errors import DoraError
from dora.evaluation.corpus.dialogues import Corpus, Dialogue
from dora.training.data.corpus import dialogue_examples
from dora.training.data.examples import Example


def training_dialogues(corpus: Corpus, *, fraction: float, seed: int) -> list[Dialogue]:
    """With one seed, a smaller share is part of every larger one."""
    dialogues = list(corpus.splits["train"])
    if not dialogues:
        raise DoraError("the corpus has no train dialogues; check --data")
    random.Random(seed).shuffle(dialogues)
    return dialogues[: max(1, round(fraction * len(dialogues)))]


def examples_by_dialogue(corpus: Corpus, dialogues: list[Dialogue]) -> list[list[Example]]:
    with closing(Database.in_memory(corpus.tables)) as database:
        lexicon = database.catalogue.lexicon()
        return [list(dialogue_examples(d, database.catalogue, lexicon)) for d in dialogues]
