"""Each baseline does the whole work of a turn, whatever its random weights would choose."""

from collections import Counter

import pytest

from dora.dialogue.actions import Act, Action
from dora.dialogue.schema import Gate
from dora.dialogue.state import State
from dora.dialogue.turns import Reply
from dora.evaluation.bench import baselines
from dora.evaluation.bench.turns import Taken
from dora.model.backends import TorchBackend
from dora.model.encoder import pretrained_encoder
from tests.evaluation.bench.small import shrink_baselines
from tests.training.tiny_encoder import write_tiny_encoder

ACTIONS = (Action("hotel", Act.INFORM, "name"), Action("hotel", Act.INFORM, "phone"))
TURN = Taken(
    history=("a hotel", "what area?", "any area, alder lodge for 2"),
    before=State(belief={"hotel": {"type": "hotel"}}),
    after=State(
        domains=("hotel",),
        belief={"hotel": {"area": "dontcare", "name": "alder lodge", "people": "2"}},
    ),
    reply=Reply(
        text="Alder Lodge is on 01632960201.",
        template="[name] is on [phone].",
        actions=ACTIONS,
        policy_actions=ACTIONS,
        rules=(),
        matches={"hotel": 1},
        venue=None,
        booking=None,
        handoff=False,
        fallback=False,
    ),
    milliseconds=1.0,
)


@pytest.fixture(scope="module")
def tokenizer(tmp_path_factory):
    return pretrained_encoder(str(write_tiny_encoder(tmp_path_factory.mktemp("encoder"))))[1]


def test_the_baselines_have_the_published_shapes():
    bert = baselines.BertConfig(**baselines.BERT_BASE)
    assert (bert.num_hidden_layers, bert.hidden_size, bert.vocab_size) == (12, 768, 30522)
    t5 = baselines.T5Config(**baselines.T5_SMALL)
    assert (t5.num_layers, t5.num_decoder_layers, t5.d_model, t5.d_ff) == (6, 6, 512, 2048)


def test_the_paper_preset_decodes_what_the_engine_did(tokenizer, monkeypatch):
    shrink_baselines(monkeypatch)
    calls, run = Counter(), TorchBackend.run
    monkeypatch.setattr(
        TorchBackend, "run", lambda self, graph, *a: calls.update([graph]) or run(self, graph, *a)
    )
    (tracked,), (actions,), (templates,) = baselines.PaperBaseline(tokenizer)(TURN)()
    assert {
        slot: (update.gate, update.phrase) for (_, slot), update in tracked.updates.items()
    } == {
        "name": (Gate.UPDATE, "alder lodge"),
        "people": (Gate.UPDATE, "2"),
        "area": (Gate.DONTCARE, ""),
        "type": (Gate.DELETE, ""),
    }
    assert (actions, templates) == (ACTIONS, [TURN.reply.template])
    assert [calls[graph] for graph in ("encode", "spell", "act", "write")] == [3, 3, 13, 6]


def test_t5_reads_the_history_and_writes_state_actions_and_reply(tokenizer, monkeypatch):
    shrink_baselines(monkeypatch)
    work = baselines.T5Baseline(tokenizer)(TURN)
    assert work.keywords["input_ids"].shape == (1, 2 + 3 + 7 + 1)
    state, actions, reply, ends, start = 1 + 3 + 4, 1 + 1 + 2, 5, 3, 1
    assert work().shape == (1, state + actions + reply + ends + start)


def test_t5_in_int8_writes_as_much_as_in_torch(tokenizer, monkeypatch):
    shrink_baselines(monkeypatch)
    written = baselines.T5Baseline(tokenizer)(TURN)().shape[1] - 1  # less its first token
    (result,) = baselines.T5Int8Baseline(tokenizer, threads=1)(TURN)()
    assert len(result.hypotheses[0]) == written
