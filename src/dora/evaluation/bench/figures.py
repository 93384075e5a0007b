"""What a run measured, which is what `dora bench --json` prints."""

import os
import platform
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

FORMAT_VERSION = 1

_LIBRARIES = ("dora-dialogue", "onnxruntime", "torch", "transformers", "ctranslate2")
_INT8_FLAGS = ("avx2", "avx512f", "avx512_vnni", "avx_vnni", "amx_int8", "asimddp", "i8mm")


@dataclass(frozen=True, kw_only=True)
class Point:
    """Medians at one turn number of the long conversations."""

    turn: int
    ms: float
    t5_ms: float | None  # measured at every fifth turn
    state_bytes: float
    history_bytes: float


@dataclass(frozen=True, kw_only=True)
class Machine:
    cpu: str
    cores: int | None
    flags: tuple[str, ...]  # those that decide the speed of int8
    system: str
    versions: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class Figures:
    """docs/speed.md says how each is measured. `hints` says how to get one that is None."""

    format_version: int = FORMAT_VERSION
    p50_ms: float
    p99_ms: float
    padded_ms: float | None = None
    http_p50_ms: float
    floor_p50_ms: float | None
    paper_p50_ms: float | None
    t5_p50_ms: float | None
    t5_int8_p50_ms: float | None = None
    sample_p50_ms: float | None  # the engine's, on just the turns that the baselines took
    turns_per_second: float
    load_p99_ms: float
    load_errors: int
    cuda_turns_per_second: float | None
    rss_mb: float
    ready_seconds: float
    # The method.
    turns: int
    baseline_turns: int
    load_turns: int
    words_per_turn: float
    turns_per_conversation: float
    threads: int
    sessions: str
    seed: int
    machine: Machine
    by_turn: tuple[Point, ...]
    hints: tuple[str, ...]

    @property
    def ratios(self) -> dict[str, float | None]:
        return {
            "paper_p50_ms / p50_ms": _ratio(self.paper_p50_ms, self.p50_ms),
            "t5_p50_ms / p50_ms": _ratio(self.t5_p50_ms, self.p50_ms),
            "t5_int8_p50_ms / p50_ms": _ratio(self.t5_int8_p50_ms, self.p50_ms),
            "p99_ms / p50_ms": _ratio(self.p99_ms, self.p50_ms),
            "padded_ms / p50_ms": _ratio(self.padded_ms, self.p50_ms),
            "p50_ms / floor_p50_ms": _ratio(self.p50_ms, self.floor_p50_ms),
            "http_p50_ms / p50_ms": _ratio(self.http_p50_ms, self.p50_ms),
            "turns_per_second * p50_ms / 1000": _ratio(self.turns_per_second * self.p50_ms, 1000),
        }


def this_machine() -> Machine:
    facts: dict[str, str] = {}
    with suppress(OSError):  # only Linux has it
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            name, _, value = line.partition(":")
            facts[name.strip()] = value.strip()
    flags = facts.get("flags", facts.get("Features", "")).split()
    versions = {"python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):
            versions[library] = version(library)
    return Machine(
        cpu=facts.get("model name") or platform.processor() or platform.machine(),
        cores=os.cpu_count(),
        flags=tuple(flag for flag in _INT8_FLAGS if flag in flags),
        system=platform.system(),
        versions=versions,
    )


def _ratio(top: float | None, bottom: float | None) -> float | None:
    return round(top / bottom, 2) if top is not None and bottom else None
