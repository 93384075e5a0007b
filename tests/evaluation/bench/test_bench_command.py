"""One short real run, with the service as a subprocess. No figure's size is tested."""

import json
import signal

import psutil
import pytest
from typer.testing import CliRunner

from dora.cli.bench import app
from dora.errors import DoraError
from dora.evaluation.bench import references, run, workload
from dora.settings import Settings
from tests.evaluation.bench.small import shrink_baselines

KEYS = (
    *("p50_ms", "p99_ms", "http_p50_ms", "floor_p50_ms", "paper_p50_ms", "t5_p50_ms"),
    *("t5_int8_p50_ms", "turns_per_second", "load_p99_ms", "rss_mb", "ready_seconds"),
)


@pytest.fixture(autouse=True)
def short(monkeypatch):
    for name in ("MODEL", "RULES", "REDIS_URL"):
        monkeypatch.delenv(f"DORA_{name}", raising=False)
    monkeypatch.setattr(workload, "ROUND_TURNS", 4)
    monkeypatch.setattr(workload, "LONG_TURNS", 6)
    monkeypatch.setattr(workload, "CLIENTS", 4)
    monkeypatch.setattr(workload, "LOAD_CONVERSATIONS", 1)
    monkeypatch.setattr(run, "CLIENTS", 4)
    monkeypatch.setattr("dora.evaluation.simulation.run._BATCH", 2)
    handler = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, handler)


def bench(*flags):
    flags = ["--json", "--rounds", "1", "--threads", "1", *map(str, flags)]
    return CliRunner().invoke(app, flags, catch_exceptions=False)


def test_a_run_gives_every_figure_and_leaves_nothing_behind(monkeypatch, tmp_path):
    shrink_baselines(monkeypatch)
    monkeypatch.setenv("DORA_DATABASE_URL", f"sqlite:///{tmp_path / 'real.db'}")
    monkeypatch.setenv("DORA_API_KEYS", "a-key-that-the-clients-lack")
    monkeypatch.setenv("DORA_RATE_LIMIT", "1")
    children = set(psutil.Process().children())
    figures = json.loads(bench("--page", tmp_path / "speed.md").stdout)
    assert all(figures[key] > 0 for key in KEYS)
    assert (figures["load_errors"], figures["threads"], figures["hints"]) == (0, 1, [])
    assert [point["turn"] for point in figures["by_turn"] if point["t5_ms"]] == [1, 6]
    assert {path.name for path in tmp_path.iterdir()} == {"speed.md", "speed.svg"}
    assert set(psutil.Process().children()) <= children


def test_without_the_extra_the_baselines_are_null_with_a_hint(monkeypatch):
    monkeypatch.setattr(references, "has_train", lambda: False)
    result = bench()
    figures = json.loads(result.stdout)
    assert [key for key in KEYS if figures[key] is None] == [*KEYS[4:7]]
    assert figures["cuda_turns_per_second"] is None
    assert "pip install" in result.stderr


def test_a_service_that_cannot_start_gives_its_own_line(tmp_path):
    with pytest.raises(DoraError, match=r"^\S+ is not a DORA checkpoint"):
        bench("--model", tmp_path)


def test_batched_throughput_runs_on_whichever_device_torch_has():
    talks = [["a cheap hotel", "in the north"], ["a train"]]
    small = workload.Workload(warm_up=talks[:1], rounds=[], long=[], load=talks)
    assert references.torch_rate(Settings(), small) > 0
