"""The reward, on pairs in which no clerk gives the answer away."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

from dora.evaluation.corpus.reader import read_corpus
from dora.training.caspi.pairwise import learn_reward, scored_pairs
from dora.training.caspi.rollouts import Pool, Rollout, clerk_actions
from dora.training.caspi.settings import PRESETS
from dora.training.options import Options
from dora.training.policy.descent import Phase
from dora.training.run import Run
from tests.evaluation.tiny_corpus import write_tiny_corpus


def pool(dialogue, good, bad):
    """Roll-outs of equal length, which differ only in how many turns have the good action."""
    rng, plain, rollouts = random.Random(dialogue.id), clerk_actions(dialogue), []
    for _ in range(12):
        extras = [rng.choice((good, bad)) for _ in plain]
        actions = tuple((*turn, extra) for turn, extra in zip(plain, extras, strict=True))
        silent, metric = ("",) * len(plain), 1.0 + extras.count(good)
        rollouts.append(Rollout(source="baseline", actions=actions, replies=silent, metric=metric))
    return Pool(dialogue=dialogue.id, goal=(), users=silent, rollouts=tuple(rollouts))


# Both ways round, since an untrained network has a favourite of its own.
@pytest.mark.parametrize(("good", "bad"), list(permutations(("general-greet", "general-reqmore"))))
def test_the_reward_orders_the_roll_outs_of_a_dialogue_that_it_never_saw(tmp_path, good, bad):
    data = write_tiny_corpus(tmp_path)
    groups = [scored_pairs(pool(d, good, bad), d) for d in read_corpus(data).splits["train"]]
    settings = replace(PRESETS["compact"], reward_epochs=25)
    with Run(Options(data=data, out=tmp_path / "out"), stage="caspi") as run:
        _, figures = learn_reward(run, groups, (), settings, phase=Phase(run, "reward"))
    assert figures["pairs_without_clerks"] == figures["held_out_pairs"] >= 25
    assert figures["accuracy_without_clerks"] >= 90
