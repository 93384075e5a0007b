"""The learned reward of each clerk's turn, as a weight that any system can train with."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from pathlib import Path

import numpy as np
import torch

from dora.evaluation.corpus.dialogues import Dialogue
from dora.training.caspi.lines import Line, read_lines
from dora.training.caspi.reward import RewardNetwork, turn_inputs
from dora.training.caspi.rollouts import clerk_actions

FILE = "turn-weights.jsonl"

_DIALOGUES = 64  # scored at once


class TurnWeight(Line, frozen=True, kw_only=True):
    dialogue: str
    turn: int  # the clerk's turns, from 0
    reward: float  # R(state, action, goal)
    weight: float  # G


def discounted(rewards: Sequence[float], *, gamma: float) -> list[float]:
    """G(τ, t): each turn's reward, plus the discounted rewards of the later turns."""
    return list(accumulate(reversed(rewards), lambda later, now: now + gamma * later))[::-1]


def turn_weights(
    network: RewardNetwork, dialogues: Sequence[Dialogue], *, gamma: float
) -> Iterator[TurnWeight]:
    for at in range(0, len(dialogues), _DIALOGUES):
        some = dialogues[at : at + _DIALOGUES]
        with torch.no_grad():
            scores = iter(
                network([t for d in some for t in turn_inputs(d, clerk_actions(d))]).tolist()
            )
        for dialogue in some:
            rewards = list(islice(scores, len(dialogue.exchanges)))
            for turn, weight in enumerate(discounted(rewards, gamma=gamma)):
                yield TurnWeight(
                    dialogue=dialogue.id,
                    turn=turn,
                    reward=round(rewards[turn], 6),
                    weight=round(weight, 6),
                )


def spread(weights: Sequence[float]) -> dict[str, float]:
    """With equal weights `effective_share` is 1, and the third phase only imitates the clerks."""
    gains = np.array(weights)
    low, median, high = np.quantile(gains, [0.05, 0.5, 0.95])
    figures = {
        "mean": gains.mean(),
        "deviation": gains.std(),
        "p5": low,
        "p50": median,
        "p95": high,
    }
    figures["effective_share"] = gains.mean() ** 2 / max((gains**2).mean(), 1e-12)  # Kish's
    return {name: round(float(figure), 4) for name, figure in figures.items()}


def read_weights(path: Path) -> list[TurnWeight]:
    return read_lines(path, TurnWeight, mend="start the run again in another --out")
