"""DORA's ablations of the tracker's input (its Table 4), on the compact preset.

The model is the same in all three, and only its `Context` differs, in training and in scoring.
None is augmented, because a generated turn has no history.
"""

import random
from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue.model import Context, Model, Tracked
from dora.evaluation.corpus.dialogues import Corpus, Dialogue
from dora.training.compact.mixing import BATCH
from dora.training.compact.recipe import CompactRecipe
from dora.training.data.examples import Example
from dora.training.data.loading import examples_by_dialogue, training_dialogues
from dora.training.options import Options
from dora.training.run import Run
from dora.training.supervised import fit


def ablate(name: str, context: Context, dialogue: Dialogue, turn: int) -> Context:
    if name == "no-domain-state":
        return replace(context, domains=())
    if name == "history":
        # The latest words come first: spans keep their places, and the oldest are cut off.
        earlier = (f"{e.clerk} | {e.user}" for e in reversed(dialogue.exchanges[:turn]))
        return Context(text=" | ".join([context.text, *earlier]), marks=context.marks)
    return context


class Ablated:
    """A model for one replay of these dialogues."""

    def __init__(self, name: str, model: Model, dialogues: Sequence[Dialogue]) -> None:
        self.decide, self.respond = model.decide, model.respond
        self._name, self._model = name, model
        # A replay takes every dialogue's first turn, then every second turn, and so on.
        turns = [(d, turn) for d in dialogues for turn in range(len(d.exchanges))]
        self._turns = iter(sorted(turns, key=lambda each: each[1]))

    def track(self, contexts: Sequence[Context]) -> Sequence[Tracked]:
        ablated = []
        for context, (dialogue, turn) in zip(contexts, self._turns, strict=False):
            if context.text != dialogue.exchanges[turn].user:
                raise ValueError(f"the replay is not at turn {turn} of {dialogue.id}")
            ablated.append(ablate(self._name, context, dialogue, turn))
        tracked = self._model.track(ablated)
        return [_within(each, c.text) for each, c in zip(tracked, contexts, strict=True)]


class _Unaugmented(CompactRecipe):
    def batches(self, examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
        ordered = sorted(examples, key=lambda e: len(e.context.text) + 20 * rng.random())
        batches = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
        return rng.sample(batches, len(batches))


def train_ablation(name: str, options: Options, corpus: Corpus) -> None:
    """The last checkpoint is kept. It is only of use inside `Ablated`."""
    run = Run(options, stage=name)
    dialogues = training_dialogues(corpus, fraction=options.fraction, seed=options.seed)
    examples = [
        replace(example, context=ablate(name, example.context, dialogue, turn))
        for dialogue, some in zip(dialogues, examples_by_dialogue(corpus, dialogues), strict=True)
        for turn, example in enumerate(some)
    ]
    recipe = _Unaugmented(examples, start=None, encoder=options.encoder)

    def keep() -> None:
        step = run.position.step
        run.keep_if_best(step, recipe.network, recipe.config, recipe.tokenizer, record={})
        run.log("checkpoint", {})

    with run:
        fit(run, recipe, examples, keep)


def _within(tracked: Tracked, text: str) -> Tracked:
    """A phrase of the history stands nowhere in the utterance, which is all the engine has."""
    updates = {
        slot: replace(update, span=None) if update.span and update.span[1] > len(text) else update
        for slot, update in tracked.updates.items()
    }
    return replace(tracked, updates=updates)
