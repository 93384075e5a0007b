"""A dialogue's pool of roll-outs, and the metric M that scores each."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean

import msgspec

from dora.dialogue.actions import Action
from dora.evaluation.corpus.dialogues import Dialogue, DomainGoal
from dora.evaluation.scores import language
from dora.evaluation.scores.success import Outcome
from dora.training.caspi.lines import Line, read_lines

FILE = "rollouts.jsonl"
CLERK = "clerk"
BLEU_WEIGHT = 2  # λ
BEST = 2.0 + BLEU_WEIGHT  # which the clerk is given, unscored

Keys = tuple[tuple[str, ...], ...]
"""Each turn's actions, as `hotel-inform-phone`."""


class Rollout(msgspec.Struct, frozen=True, kw_only=True):
    source: str  # the clerk, or a baseline's fold and epoch
    actions: Keys
    replies: tuple[str, ...]
    metric: float


class Pool(Line, frozen=True, kw_only=True):
    """It holds the goal and the user's words too, so that it can be shown without the corpus."""

    dialogue: str
    goal: tuple[str, ...]
    users: tuple[str, ...]
    rollouts: tuple[Rollout, ...]

    def __post_init__(self) -> None:
        if any({len(r.actions), len(r.replies)} != {len(self.users)} for r in self.rollouts):
            raise ValueError("a roll-out needs actions and a reply for each of the user's turns")

    def pairs(self) -> Iterator[tuple[Rollout, Rollout]]:
        """Those whose actions differ, since the reward reads nothing else that could."""
        return (p for p in combinations(self.rollouts, 2) if p[0].actions != p[1].actions)


def metric(outcome: Outcome, bleu: float, *, soft: bool) -> float:
    """M = Inform + Success + λ BLEU. The soft form counts the share of the goal's domains."""
    domains = outcome.domains.values()
    inform = fmean(domain.match for domain in domains) if soft else outcome.inform
    success = fmean(not domain.missing for domain in domains) if soft else outcome.success
    return inform + success + BLEU_WEIGHT * bleu


def dialogue_bleu(dialogue: Dialogue, replies: Sequence[str]) -> float:
    """From 0 to 1."""
    references = [exchange.reference.lower() for exchange in dialogue.exchanges]
    return language.bleu(language.bleu_counts([r.lower() for r in replies], references)) / 100


def keys_of(turns: Iterable[Iterable[Action]]) -> Keys:
    return tuple(tuple(sorted({action.key for action in turn})) for turn in turns)


def clerk_actions(dialogue: Dialogue) -> Keys:
    return keys_of(exchange.actions for exchange in dialogue.exchanges)


def pool_of(dialogue: Dialogue, rollouts: Sequence[Rollout]) -> Pool:
    """The baselines' roll-outs, and the clerk's."""
    clerk = Rollout(
        source=CLERK,
        actions=clerk_actions(dialogue),
        replies=tuple(exchange.template for exchange in dialogue.exchanges),
        metric=BEST,
    )
    return Pool(
        dialogue=dialogue.id,
        goal=tuple(_describe(domain, goal) for domain, goal in dialogue.goal.items()),
        users=tuple(exchange.user for exchange in dialogue.exchanges),
        rollouts=(*rollouts, clerk),
    )


def read_pools(path: Path) -> list[Pool]:
    return read_lines(path, Pool, mend=f"give the {FILE} that `dora train caspi` wrote")


def _describe(domain: str, goal: DomainGoal) -> str:
    parts = {
        "find": [f"{slot} {value}" for slot, value in goal.constraints.items()],
        "book": [f"{slot} {value}" for slot, value in goal.booking.items()],
        "ask for": list(goal.requests),
    }
    return f"{domain}: " + "; ".join(f"{verb} {', '.join(p)}" for verb, p in parts.items() if p)
