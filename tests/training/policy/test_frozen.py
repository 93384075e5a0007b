import numpy as np
import pytest
import torch

from dora.dialogue.model import Context
from dora.errors import DoraError
from dora.model.checkpoint import read_checkpoint
from dora.model.weights import load_network
from dora.training.policy.frozen import Frozen, frozen_identity
from dora.training.policy.workbench import policy_of
from tests.training.tiny_policy import GoldTracker

CONTEXTS = [
    Context(text="I want italian food in the centre."),
    Context(text="Thanks, that is all."),
]


def test_a_later_run_reads_the_trackers_answers_from_the_file(gold, tmp_path):
    tracker = GoldTracker(gold.corpus)
    first = Frozen(tracker, identity="one", folder=tmp_path)
    answers = first.track(CONTEXTS * 2)
    first.save()
    again = Frozen(tracker, identity="one", folder=tmp_path).track(CONTEXTS)
    assert tracker.calls == 2
    for old, new in zip(answers, again, strict=False):
        assert (old.domains, old.updates, old.intents) == (new.domains, new.updates, new.intents)
        assert np.array_equal(old.memory, new.memory)
    Frozen(tracker, identity="another", folder=tmp_path).track(CONTEXTS)
    assert tracker.calls == 4


def test_a_damaged_cache_is_named(gold, tmp_path):
    (tmp_path / "tracker-1-one.msgpack").write_bytes(b"\x81cut")
    with pytest.raises(DoraError, match="is damaged; delete it"):
        Frozen(GoldTracker(gold.corpus), identity="one", folder=tmp_path)


@torch.no_grad()
def test_the_identity_follows_every_weight_but_the_policys(compact):
    start = read_checkpoint(compact.start)
    network = load_network(start)
    deciding = policy_of(network, start).deciding
    before = frozen_identity(network, deciding)
    network.policy.pool.bias += 1
    assert frozen_identity(network, deciding) == before
    network.gates.bias += 1
    assert frozen_identity(network, deciding) != before
