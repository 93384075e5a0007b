"""What can be checked of training on a GPU without one."""

import pytest
import torch

from dora.model.decoder import AttentionDecoder
from dora.training import gpu
from dora.training.options import Options
from dora.training.run import Run


@pytest.fixture
def card(tmp_path, monkeypatch):
    """The device file of a GPU that torch cannot use."""
    monkeypatch.setattr(gpu, "DEVICES", tmp_path)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    (tmp_path / "nvidia0").touch()
    return tmp_path / "nvidia0"


@pytest.mark.parametrize(("cuda", "cause"), [("13.0", "driver 580"), (None, "without CUDA")])
def test_an_unusable_gpu_is_explained(card, monkeypatch, cuda, cause):
    monkeypatch.setattr(torch.version, "cuda", cuda)
    assert cause in gpu.unused_gpu()


def test_a_run_gives_the_warning(card, tmp_path, capsys):
    Run(Options(data=tmp_path, out=tmp_path / "out"), stage="supervised")
    assert "warning: there is an NVIDIA GPU" in capsys.readouterr().err


def test_a_hidden_or_absent_gpu_is_no_fault(card, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert gpu.unused_gpu() is None
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES")
    card.unlink()
    assert gpu.unused_gpu() is None


def test_the_gru_stays_in_fp32_under_autocast():
    decoder, kinds = AttentionDecoder(5, 8), []
    decoder.gru.register_forward_hook(lambda _, __, output: kinds.append(output[0].dtype))
    with torch.autocast("cpu", torch.bfloat16):
        logits = decoder(torch.tensor([[1, 2]]), torch.ones(1, 3, 8), torch.ones(1, 3))
    assert (kinds, logits.dtype) == ([torch.float32], torch.bfloat16)
