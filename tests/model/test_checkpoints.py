import json
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from dora.dialogue.actions import Act, Action
from dora.dialogue.model import Context
from dora.dialogue.state import State
from dora.dialogue.turns import Turn
from dora.errors import DoraError
from dora.model.checkpoint import SHIPPED, read_checkpoint
from dora.model.compact.words import split_sentences
from dora.model.loading import load_model
from tests.dialogue.scripted import Chat

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"
TEXTS = ["a table for two tonight", "is there a hotel with parking in the north? " * 9, "[SEP]"]


@pytest.fixture
def copy(tmp_path):
    return Path(shutil.copytree(FORMAT_1, tmp_path / "checkpoint"))


@pytest.fixture(scope="module")
def shipped():
    return load_model(threads=1)


def logits(model):
    inner = model.model
    inputs = inner.contexts.initial([Context(text=text) for text in TEXTS])
    (hidden,) = inner.backend.run("encode", inputs.ids, inputs.features, inputs.mask)
    return inner.backend.run("track", hidden, inputs.mask, inputs.status)[1]


@pytest.mark.parametrize("backend", ["onnx", "torch"])
def test_a_checkpoint_of_format_1_still_gives_its_outputs_and_takes_turns(backend):
    model = load_model(FORMAT_1, backend=backend)
    stored = json.loads((FORMAT_1.parent / "format-1-logits.json").read_text())
    np.testing.assert_allclose(logits(model)[..., 0], stored, atol=0.1)
    engine = Chat().engine
    engine.model = model
    assert all(reply.text for _, reply in engine.step([Turn(State(), text) for text in TEXTS]))


def test_export_keeps_the_outputs_and_int8_alone_can_be_trained_from(copy):
    from dora.model.export import export

    for graph in copy.glob("*.onnx"):
        graph.unlink()
    assert load_model(copy).backend == "torch"
    before = logits(load_model(copy))
    export(read_checkpoint(copy))
    (copy / "weights.safetensors").unlink()
    np.testing.assert_allclose(logits(load_model(copy)), before, atol=0.1)
    np.testing.assert_allclose(logits(load_model(copy, backend="torch")), before, atol=0.1)


def test_the_shipped_checkpoint_is_one_small_int8_copy():
    files = list(SHIPPED.iterdir())
    assert sum(file.stat().st_size for file in files) <= 35_000_000
    assert not [file for file in files if file.suffix == ".safetensors"]


def test_the_shipped_weights_cannot_saturate_a_cpu_without_vnni():
    import onnx

    for graph in SHIPPED.glob("*.onnx"):
        arrays = map(onnx.numpy_helper.to_array, onnx.load(graph).graph.initializer)
        # Two products of a weight and an unsigned byte must fit in sixteen bits.
        assert max(np.abs(a.astype(int)).max() for a in arrays if a.dtype == np.int8) <= 64


def test_a_batch_is_tracked_as_its_turns_are_alone(shipped):
    contexts = [Context(text=text) for text in ("a cheap hotel in the north", *TEXTS[:2])]
    alone = [shipped.track([context])[0] for context in contexts]
    assert [t.domains for t in shipped.track(contexts)] == [t.domains for t in alone]


def test_every_candidate_has_exactly_the_placeholders_of_its_actions(shipped):
    said = tuple(
        Action("hotel", Action.from_key("x-inform").act, s, "x") for s in ("name", "phone")
    )
    (candidates,) = shipped.respond([None], [said])
    assert candidates
    assert all(c.count("[") == 2 and "[name]" in c and "[phone]" in c for c in candidates)


def test_serving_imports_no_torch():
    load = "dora.load_engine(dora.Settings(database_url='sqlite://'))"
    code = f"import sys, dora; {load}; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("config.json", b'{"format_version": 99}', "newer format"),
        ("config.json", b"{", "not a DORA checkpoint"),
        ("encode.onnx", b"rubbish", "damaged"),
    ],
)
def test_a_bad_checkpoint_gets_one_clear_line(copy, name, content, message):
    (copy / name).write_bytes(content)
    with pytest.raises(DoraError, match=message):
        load_model(copy)


def test_the_torch_back_end_uses_cuda():
    torch = pytest.importorskip("torch")
    if not torch.cuda.is_available():
        pytest.skip("needs CUDA")
    model = load_model(FORMAT_1, backend="torch")
    assert next(model.model.backend.network.parameters()).is_cuda
    np.testing.assert_allclose(logits(model), logits(load_model(FORMAT_1)), atol=0.1)


def test_the_generator_writes_only_the_sentences_of_its_checkpoint(shipped):
    facts = ("name", "type", "area", "price", "phone")
    replies = [
        tuple(Action("attraction", Act.INFORM, slot, "x") for slot in slots)
        for slots in combinations(facts, 2)
    ]
    written = [text for texts in shipped.respond([], replies) for text in texts]
    known = set(read_checkpoint(SHIPPED).config.sentences)
    assert written and all(known.issuperset(split_sentences(text)) for text in written)
