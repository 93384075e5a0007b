"""The batch job: replay a split and score it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from dora.dialogue.model import Model
from dora.dialogue.rules import Rule
from dora.errors import DoraError
from dora.evaluation.corpus.dialogues import Corpus, Dialogue
from dora.evaluation.replay import PreviousActions, Replay, replay
from dora.evaluation.scores.scorer import Scorer
from dora.evaluation.scores.totals import Scores
from dora.model.loading import voice_of


@dataclass(frozen=True, kw_only=True)
class Setting:
    split: str
    previous_actions: PreviousActions
    oracle_state: bool
    limit: int | None
    batch_size: int


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    scores: Scores
    setting: Setting
    dialogues: Sequence[Dialogue]
    replay: Replay
    replay_seconds: float
    corpus_sha256: str


def evaluate(
    corpus: Corpus,
    split: str,
    *,
    model: Model,
    rules: Sequence[Rule],
    previous_actions: PreviousActions = "corpus",
    oracle_state: bool = False,
    voice: Literal["phrases", "model"] = "phrases",
    limit: int | None = None,
    batch_size: int = 64,
    progress: bool = True,
    scorer: Scorer | None = None,
) -> Evaluation:
    """Score the split's first `limit` dialogues, or all. `output.write_evaluation` saves it."""
    scorer = scorer or Scorer(corpus)
    dialogues = corpus.splits[split][:limit]
    if not dialogues:
        raise DoraError(f"the corpus has no {split} dialogues; check --data and --split")
    start = time.perf_counter()
    replayed = replay(
        dialogues,
        model=model,
        rules=rules,
        tables=corpus.tables,
        previous_actions=previous_actions,
        oracle_state=oracle_state,
        voice=voice,
        batch_size=batch_size,
        progress=progress,
    )
    seconds = time.perf_counter() - start
    scores = scorer.score(replayed.predictions, split, limit=limit)
    fallbacks = sum(trace.reply.fallback for some in replayed.traces.values() for trace in some)
    return Evaluation(
        scores=replace(
            scores,
            states="gold" if oracle_state else scores.states,
            voice=voice_of(model, voice),
            fallback_rate=round(fallbacks / scores.turns, 4),
        ),
        setting=Setting(
            split=split,
            previous_actions=previous_actions,
            oracle_state=oracle_state,
            limit=limit,
            batch_size=batch_size,
        ),
        dialogues=dialogues,
        replay=replayed,
        replay_seconds=seconds,
        corpus_sha256=corpus.sha256,
    )
