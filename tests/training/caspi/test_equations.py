"""The arithmetic, against examples worked by hand."""

import math
from dataclasses import replace

import pytest
import torch

from dora.evaluation.scores.success import DomainOutcome, Outcome
from dora.training.caspi.folds import split
from dora.training.caspi.improvement import belief_only, improvement_loss, stochastic_loss, tabulate
from dora.training.caspi.pairwise import Pair, accuracy, pairwise_loss
from dora.training.caspi.reward import normalised_metric, preference_logit
from dora.training.caspi.rollouts import dialogue_bleu, metric
from dora.training.caspi.settings import PRESETS
from dora.training.caspi.weights import discounted, spread


def test_the_metric_is_soft_or_hard(episodes):
    met = DomainOutcome(match=True, missing=frozenset(), offered_at=0)
    outcome = Outcome(domains={"hotel": met, "train": replace(met, match=False)}, unrequested=0)
    assert metric(outcome, 0.2, soft=True) == pytest.approx(0.5 + 1 + 0.4)
    assert metric(outcome, 0.2, soft=False) == pytest.approx(0.4)
    dialogue = episodes["sng0001"].dialogue
    assert dialogue_bleu(dialogue, [e.reference for e in dialogue.exchanges]) == pytest.approx(1)


def test_the_preference_and_its_target():
    three, one = torch.tensor(3.0), torch.tensor(1.0)
    assert preference_logit(three, one, phi="identity").sigmoid() == pytest.approx(3 / 4)
    assert preference_logit(three, one, phi="exp").sigmoid() == pytest.approx(1 / (1 + math.e**-2))
    assert (normalised_metric(4, 1), normalised_metric(0, 0)) == (0.8, 0.5)


def test_the_rewards_loss_sums_turns_without_padding():
    network = torch.tensor  # each turn is its own reward
    long, short = Pair([0.5, 0.5, 0.5], [0.25, 0.125, 0.125], 0.8), Pair([0.25], [0.5], 1)
    loss, _ = pairwise_loss(network, [[long, long], [short]], phi="identity")
    expected = -(0.8 * math.log(3 / 4) + 0.2 * math.log(1 / 4)), -math.log(1 / 3)
    assert loss.item() == pytest.approx(sum(expected) / 2)
    assert accuracy(network, [long, short, replace(short, target=0.5)]) == 50


def test_the_return_discounts_later_turns():
    assert discounted([1, 2, 4], gamma=0.5) == [3, 4, 4]
    assert discounted([1, 2, 4], gamma=0) == [1, 2, 4]


def test_the_spread_shows_weights_that_change_nothing():
    assert spread([0.6] * 4).items() >= {"deviation": 0, "effective_share": 1}.items()
    assert spread([1, 0, 0, 0])["effective_share"] == 0.25


def test_each_dialogue_is_held_out_once_and_unseen_by_its_baseline(episodes):
    every = list(episodes.values())
    folds = [split(every, fold, 4) for fold in range(4)]
    assert sorted(e.dialogue.id for _, own in folds for e in own) == sorted(episodes)
    for steps, own in folds:
        assert len(steps) + sum(len(e.steps) for e in own) == sum(len(e.steps) for e in every)
        assert not {id(step) for step in steps} & {id(step) for e in own for step in e.steps}


@pytest.fixture
def logged(episodes):
    """Three turns with one belief, of which two act alike, and one with another."""
    first, second, *_ = episodes["sng0001"].steps
    return tabulate([first, first, replace(first, exchange=second.exchange), second], [1, 3, 5, 7])


def test_the_behaviour_policy_is_a_frequency_and_q_a_mean(logged):
    assert [turn.behaviour for turn in logged] == [2 / 3, 2 / 3, 1 / 3, 1]
    assert [turn.value for turn in logged] == [2, 2, 5, 7]


def test_the_kl_bound_costs_nothing_until_it_is_passed():
    inputs = torch.tensor([0.25, 0.5]).log(), torch.tensor([0.5, 0.5]), torch.tensor([4.0, 1.0])
    loss, divergence = stochastic_loss(*inputs, eta=0.5, kl_weight=10)
    assert (loss.item(), divergence.item()) == pytest.approx((-1.5, math.log(2) / 2))
    loss, _ = stochastic_loss(*inputs, eta=0.1, kl_weight=10)
    assert loss.item() == pytest.approx(-1.5 + 10 * (math.log(2) / 2 - 0.1) ** 2)


def test_one_pass_is_weighted_by_the_reward_and_the_other_sees_only_the_belief(logged):
    class Policy:
        def action_losses(self, situations, actions):
            passes.append(situations)
            return torch.tensor([[1.0, 1.0], [2.0, 0.0]])

    passes, turns = [], logged[2:]
    loss, figures = improvement_loss(Policy(), PRESETS["compact"], turns)
    assert figures["deterministic"] == pytest.approx((5 * 2 + 7 * 2) / 3)
    assert figures["kl"] == pytest.approx(2 - math.log(3) / 2)
    assert loss.item() == pytest.approx(figures["stochastic"] + 10 * figures["deterministic"])
    assert passes[1] == [belief_only(turn.step.situation) for turn in turns]
    assert all(s.belief and not s.text and s.memory is None and not s.matches for s in passes[1])
