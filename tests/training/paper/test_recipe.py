"""The paper preset, end to end, around a tiny random encoder."""

import random
from dataclasses import replace

import pytest
import torch

from dora.dialogue.model import Context, Update
from dora.dialogue.schema import Gate
from dora.evaluation.corpus.reader import read_corpus
from dora.model.checkpoint import read_checkpoint
from dora.model.export import export
from dora.model.loading import load_model, model_of
from dora.model.weights import load_network, save_checkpoint
from dora.training.data.loading import examples_by_dialogue
from dora.training.paper.losses import slot_gates
from dora.training.paper.recipe import PaperRecipe
from tests.evaluation.tiny_corpus import write_tiny_corpus
from tests.training.tiny_encoder import write_tiny_encoder

STEPS = 160


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    corpus = read_corpus(write_tiny_corpus(tmp_path_factory.mktemp("corpus")), splits=["train"])
    restaurant, hotel = examples_by_dialogue(corpus, list(corpus.splits["train"]))[:2]
    return [*restaurant, *hotel]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return str(write_tiny_encoder(tmp_path_factory.mktemp("encoder")))


@pytest.fixture(scope="module")
def overfitted(examples, encoder):
    torch.manual_seed(0)
    recipe = PaperRecipe(examples, start=None, encoder=encoder)
    recipe.network.eval()  # dropout would only slow the memorising
    recipe.network.encoder.set_attn_implementation("sdpa")  # twice as fast in fp32
    optimizer = recipe.optimizer()
    # By default Adam remembers the first, large gradients for a thousand steps. Its steps are then
    # too short to part the last two gates that look alike, and the loss stalls near 0.006.
    optimizer.param_groups[0]["betas"] = (0.9, 0.9)
    for step in range(STEPS):
        optimizer.param_groups[0]["lr"] = 0.01 * min((step + 1) / 10, 1, 3 * (1 - step / STEPS))
        losses = recipe.losses(examples)
        (sum(losses.values()) + 9 * losses["gate"]).backward()  # few gates are not Copy
        torch.nn.utils.clip_grad_norm_(recipe.network.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
    return recipe


def outputs(model, examples):
    situations = [example.situation for example in examples]
    return (
        [(t.domains, t.updates, t.intents) for t in model.track([e.context for e in examples])],
        [{action.key for action in actions} for actions in model.decide(situations)],
        model.respond(situations, [example.actions for example in examples]),
    )


def labels(examples):
    def updates(example):
        return {
            slot: Update(gate, example.values[slot].text if gate is Gate.UPDATE else "")
            for slot, gate in slot_gates(example).items()
        }

    return (
        [(example.domains, updates(example), None) for example in examples],
        [{action.key for action in example.actions} for example in examples],
        [[example.template] for example in examples],
    )


def test_one_step_of_table_5_moves_every_weight(examples, encoder):
    recipe = PaperRecipe(examples, start=None, encoder=encoder)
    before = {name: weight.clone() for name, weight in recipe.network.named_parameters()}
    batches = recipe.batches(examples * 3, random.Random(0))
    assert [len(batch) for batch in batches] == [8, 8, 5]
    losses = recipe.losses(examples)
    assert list(losses) == ["domain", "gate", "value", "action", "response"]
    sum(losses.values()).backward()
    recipe.optimizer().step()
    # A softmax does not change when all its scores do, so a key's bias has no gradient.
    moved = {n: (p - before[n]).abs().max().item() for n, p in recipe.network.named_parameters()}
    assert all(0 < change < 3.1e-5 for name, change in moved.items() if "key.bias" not in name)


def test_it_learns_two_dialogues_by_heart(overfitted, examples):
    model = model_of(overfitted.network, overfitted.config, overfitted.tokenizer)
    assert outputs(model, examples) == labels(examples)
    assert outputs(model, examples[1:2]) == labels(examples[1:2])
    assert outputs(model, []) == ([], [], [])


def test_a_name_that_only_the_clerk_said_is_no_label(examples):
    booking = examples[1]
    assert ("restaurant", "name") in booking.gates
    assert set(booking.gates) - set(slot_gates(booking)) == {("restaurant", "name")}


def test_a_turn_without_a_reply_trains_the_tracker_alone(overfitted, examples):
    silent = replace(examples[-1], context=Context(text="thanks"), situation=None)
    assert list(overfitted.losses([silent])) == ["domain", "gate"]


def test_it_is_served_as_int8_and_goes_on_from_there(overfitted, examples, tmp_path):
    save_checkpoint(tmp_path, overfitted.network, overfitted.config, overfitted.tokenizer)
    export(read_checkpoint(tmp_path))
    read_checkpoint(tmp_path).weights.unlink()
    served = load_model(tmp_path, threads=1)
    assert served.backend == "onnx"
    assert outputs(served, examples) == labels(examples)
    assert outputs(served, examples[:1]) == labels(examples[:1])
    rounded = load_network(read_checkpoint(tmp_path)).state_dict()
    torch.testing.assert_close(rounded, overfitted.network.state_dict(), atol=0.03, rtol=0)


def test_an_encoder_with_few_unused_positions_grows(examples, tmp_path):
    recipe = PaperRecipe(examples, start=None, encoder=str(write_tiny_encoder(tmp_path, unused=5)))
    assert recipe.config.encoder["vocab_size"] == recipe.tokenizer.get_vocab_size()
    assert all(loss.isfinite() for loss in recipe.losses(examples[:2]).values())
