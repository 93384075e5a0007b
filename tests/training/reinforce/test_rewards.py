"""The arithmetic, against examples worked by hand."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from dora.dialogue.actions import Action
from dora.training.reinforce.action_rates import ActionRate, action_rate
from dora.training.reinforce.rewards import Rewards, Standardiser, returns, success_rate
from dora.training.reinforce.settings import PRESETS


def actions(keys):
    return [Action.from_key(key) for key in keys.split()]


@pytest.mark.parametrize(
    ("method", "rate"),
    [("none", 0), ("base", 3 / 5), ("negative", 1 / 5), ("weighted", 4 / 5), ("combined", 2 / 5)],
)
def test_the_action_rates(method, rate):
    # Three are right, and one of those is important. The phone is important, but wrong.
    right = "hotel-inform-name hotel-inform-area general-reqmore"
    generated = actions(f"{right} hotel-inform-phone hotel-inform-stars")
    true = actions(f"{right} hotel-inform-address")
    assert action_rate(ActionRate(method), generated, true) == pytest.approx(rate)
    assert action_rate(ActionRate(method), [], true) == 0


def test_a_value_is_standardised_by_all_so_far_and_itself():
    moments, values = [0, 0.0, 0.0], [1, 1, 0, 0.5]
    found = [Standardiser(moments, epsilon=1e-4)(value) for value in values]
    assert found[:3] == pytest.approx([0, 0, -(2**0.5)])
    assert found[3] == pytest.approx((0.5 - np.mean(values)) / np.std(values))


def test_the_discount_starts_afresh_in_each_turn():
    found = returns(torch.tensor([8.0, 8.0, -2.0]), torch.tensor([3, 1, 2]), gamma=0.5)
    assert found.tolist() == [[2, 4, 8], [8, 0, 0], [-1, -2, 0]]


@pytest.fixture
def rollouts(episodes):
    """Of a museum and a train: the clerk's, one with no address, and one that names no museum."""
    clerk = [step.exchange.actions for step in episodes["mul0003"].steps]
    mute = actions("general-reqmore")
    return clerk, [clerk[0], mute, *clerk[2:]], [mute, *clerk[1:]]


def test_success_is_graded_by_domain_and_needs_inform(episodes, rollouts):
    episode = episodes["mul0003"]
    assert [success_rate(episode.outcome(episode.said(r))) for r in rollouts] == [1, 0.5, 0]


def test_the_papers_reward_gives_every_turn_the_episodes_success(episodes, rollouts):
    rewards = Rewards(replace(PRESETS["paper"], action_rate=ActionRate.BASE, beta=0.1), {})
    assert rewards(episodes["mul0003"], rollouts[:1])[0] == [[0] * 5]
    (found,), _ = rewards(episodes["mul0003"], rollouts[1:2])
    # Success has been 1 and 0.5. The action rate has been 1 six times, then 0, and then 1 again.
    assert found == pytest.approx([-1 + 0.1 * z for z in (0, -(6**0.5), 7**-0.5, 8**-0.5, 1 / 3)])


def test_the_baseline_credits_only_the_turn_that_made_the_difference(episodes, rollouts):
    rewards = Rewards(replace(PRESETS["compact"], beta=0, unrequested=0), {})
    found, _ = rewards(episodes["mul0003"], rollouts[:2])
    assert found == [[0, 2, 0, 0, 0], [0, -2, 0, 0, 0]]  # a half, in deviations of a quarter


def test_an_item_that_nobody_asked_for_costs_its_turn(episodes, rollouts):
    clerk = rollouts[0]
    eager = [[*clerk[0], *actions("attraction-inform-phone")], *clerk[1:]]
    rewards = Rewards(replace(PRESETS["compact"], beta=0, unrequested=0.1), {})
    (_, found), _ = rewards(episodes["mul0003"], [clerk, eager])
    assert found == pytest.approx([-2, 0, 0, 0, 0])
