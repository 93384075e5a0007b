import pytest
import torch

from dora.dialogue.actions import Action
from dora.model.checkpoint import read_checkpoint
from dora.model.weights import load_network
from dora.training.policy.interface import snapshot
from dora.training.policy.optimiser import merit
from dora.training.policy.sampling import sample
from dora.training.policy.workbench import policy_of


@pytest.fixture
def start(compact):
    return read_checkpoint(compact.start)


@pytest.fixture
def policy(start):
    policy = policy_of(load_network(start), start)
    with torch.no_grad():
        policy.network.policy.output[-1].bias[policy.end] = 3  # short turns, of several lengths
    torch.manual_seed(0)
    return policy


@pytest.fixture
def situations(episodes):
    return [step.situation for step in episodes["sng0002"].steps]


def test_a_samples_probability_is_the_one_that_training_gives_its_actions(policy, situations):
    drawn = sample(policy, situations, samples=30)
    assert len(set(drawn.lengths.tolist())) > 3
    assert torch.equal((drawn.log_probabilities != 0).sum(1), drawn.lengths)
    rows = (drawn.lengths <= 2).nonzero()[:, 0].tolist()  # longer ones are put in another order
    losses = policy.action_losses(
        [situations[row // 30] for row in rows], [drawn.actions[row] for row in rows]
    )
    assert torch.allclose(drawn.log_probabilities[rows].sum(1), -losses.sum(1), atol=1e-4)


def test_samples_come_as_often_as_their_probability(policy, situations):
    drawn = sample(policy, situations[:1], samples=2000)
    empty = (-policy.action_losses(situations[:1], [()]).sum()).exp().item()
    assert drawn.actions.count(()) / 2000 == pytest.approx(empty, abs=0.04)


def test_the_divergence_is_zero_until_the_policy_leaves_its_snapshot(policy, start, situations):
    reference = policy_of(snapshot(policy), start)
    assert reference.network.gates.weight is policy.network.gates.weight
    assert sample(policy, situations, samples=2, reference=reference).divergences.abs().max() < 1e-6
    with torch.no_grad():
        policy.network.policy.output[-1].bias[1] += 3
    assert sample(policy, situations, samples=2, reference=reference).divergences[:, 0].min() > 0.1


def test_the_papers_policy_steps_as_it_is_trained(paper, situations):
    start = read_checkpoint(paper.start)
    policy = policy_of(load_network(start), start)
    pieces = ["[ACTION]", "[hotel]", "-", "[inform]", "-", "phone", "[EOS]"]
    tokens = [start.tokenizer.token_to_id(piece) for piece in pieces]
    state, total = policy.begin(situations[:1]), 0
    for last, token in zip([policy.first, *tokens], tokens, strict=False):
        scores, state = policy.advance(torch.tensor([last]), state)
        total += scores[0, token].item()
    actions = policy.read(tokens)
    assert actions == (Action.from_key("hotel-inform-phone"),)
    assert -policy.action_losses(situations[:1], [actions]).sum().item() == pytest.approx(total)


def test_a_checkpoint_that_spams_is_not_the_best():
    modest = {"combined": 95, "unrequested": 0.6, "unrequested_clerks": 0.4}
    spamming = modest | {"combined": 105, "unrequested": 0.9}
    assert merit(modest, spam_limit=1.5) == 95
    assert merit(spamming, spam_limit=1.5) == pytest.approx(75)
    assert merit(spamming, spam_limit=None) == 105
