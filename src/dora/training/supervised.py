"""Supervised learning (DORA's section 3.3), for either preset."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from torch import Tensor, nn

from dora.errors import DoraError
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.public.readers import FILES
from dora.model.checkpoint import read_checkpoint
from dora.training.data.examples import Example
from dora.training.data.generated import read_lesson
from dora.training.data.loading import examples_by_dialogue, training_dialogues
from dora.training.data.public import read_sources
from dora.training.feeding import feed
from dora.training.options import Options
from dora.training.recipe import Recipe
from dora.training.run import Run
from dora.training.validation import JOINT_SPREAD, Validator, noise

_LOG_STEPS = 50


class _Losses(nn.Module):
    """The losses as a forward pass, which is what Accelerate casts and synchronises."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.network = recipe.network
        self.losses = recipe.losses

    def forward(self, batch: Any) -> dict[str, Tensor]:
        return self.losses(batch)


def train_supervised(options: Options) -> None:
    """Leaves in `options.out` the last checkpoint that val does not show to be worse."""
    run = Run(options, stage="supervised")
    start = read_checkpoint(options.start) if options.start else None
    if start and options.preset not in (None, start.config.preset):
        raise DoraError(f"{start.path} is a {start.config.preset} checkpoint; leave out --preset")
    paper = (start.config.preset if start else options.preset) == "paper"
    if (options.keep_policy or options.teach) and (paper or not start):
        flag = "--keep-policy" if options.keep_policy else "--teach"
        raise DoraError(f"{flag} needs a compact checkpoint; give one as --from")
    lesson = read_lesson(options.teach) if options.teach else ()
    sources = read_sources(options.corpora) if options.corpora and not paper else {}
    if not paper and (lacking := [name for name in FILES if name not in sources]):
        run.say(f"Training without {', '.join(lacking)}; run `dora data fetch`, or give --corpora.")
    corpus = read_corpus(options.data, splits=["train", "val"])
    dialogues = training_dialogues(corpus, fraction=options.fraction, seed=options.seed)
    examples = [example for some in examples_by_dialogue(corpus, dialogues) for example in some]
    recipe: Recipe
    if paper:
        from dora.training.paper.recipe import PaperRecipe

        recipe = PaperRecipe(examples, start=start, encoder=options.encoder)
    else:
        from dora.training.compact.recipe import CompactRecipe

        recipe = CompactRecipe(
            examples,
            start=start,
            encoder=options.encoder,
            sources=sources,
            keep_policy=options.keep_policy,
            gpu=run.on_gpu,
            lesson=lesson,
        )
    validator = Validator(corpus, limit=options.val_limit)

    def validate() -> None:
        val = validator.score(recipe.network, recipe.config, recipe.tokenizer)
        score = run.agree(val["joint_goal_accuracy"] + val["combined"])
        record = {
            "corpus_sha256": corpus.sha256,
            "corpora": list(sources),
            "keep_policy": options.keep_policy,
            **({"teach": options.teach.name} if options.teach else {}),
            "val": val,
        }
        best = run.keep_if_best(
            score,
            recipe.network,
            recipe.config,
            recipe.tokenizer,
            record=record,
            noise=noise(val, JOINT_SPREAD),
        )
        run.log("validation", {**val, "best": best})

    with run:
        fit(run, recipe, examples, validate)


def fit(
    run: Run, recipe: Recipe, examples: Sequence[Example], validate: Callable[[], None]
) -> None:
    """Train until the epochs, the minutes or the patience run out."""
    count = run.options.validations
    accelerator, epochs = run.accelerator, run.options.epochs or recipe.epochs
    recipe.network.to(accelerator.device).train()
    optimizer = recipe.optimizer()
    rates = [group["lr"] for group in optimizer.param_groups]
    run.restore(recipe.network, optimizer)
    objective, optimizer = accelerator.prepare(_Losses(recipe), optimizer)
    at, steps = run.position, feed(run, recipe, examples)
    totals: Counter[str] = Counter()
    while at.stale < recipe.patience or at.epoch < recipe.min_epochs:
        began, step = time.monotonic(), next(steps)
        if (done := run.progress((step.epoch + step.batch / step.batches) / epochs)) >= 1:
            break
        at.epoch, at.batch = step.epoch, step.batch
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * recipe.rate(at.step, done)
        losses = objective(step.prepared)
        accelerator.backward(sum(losses.values()))
        accelerator.clip_grad_norm_(objective.parameters(), recipe.clip)
        optimizer.step()
        optimizer.zero_grad()
        run.count_step(began)
        totals.update({name: loss.item() for name, loss in losses.items()} | {"steps": 1})
        if at.step % _LOG_STEPS == 1:
            _log_means(run, totals)
        after = run.progress((at.epoch + at.batch / step.batches) / epochs)
        due = int(after * count) > int(done * count) if count else at.batch == step.batches
        run.save(recipe.network, optimizer, now=due or after >= 1)
        if due and after < 1:
            validate()
            at.epoch, at.batch = divmod(at.epoch * step.batches + at.batch, step.batches)
    else:
        return
    validate()


def _log_means(run: Run, totals: Counter[str]) -> None:
    steps = totals.pop("steps")
    means = {"loss": totals.total(), **totals}
    run.log("training", {name: round(total / steps, 4) for name, total in means.items()})
    totals.clear()
