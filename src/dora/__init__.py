"""DORA, a booking assistant. These names are the Python API; every other one is internal."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dora.assembly import load_engine
    from dora.dialogue.bookings import Customer
    from dora.dialogue.state import State
    from dora.dialogue.turns import Reply, Turn
    from dora.errors import DoraError
    from dora.evaluation.scores.files import score_predictions
    from dora.settings import Settings

# ONNX Runtime reports its use to its makers unless this is set before it loads.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__all__ = [
    "Customer", "DoraError", "Reply", "Settings", "State", "Turn", "load_engine",
    "score_predictions",
]  # fmt: skip

# Each is imported on first use, so that `dora --help` answers at once.
_HOMES = {
    "Customer": "dialogue.bookings",
    "DoraError": "errors",
    "Reply": "dialogue.turns",
    "Settings": "settings",
    "State": "dialogue.state",
    "Turn": "dialogue.turns",
    "load_engine": "assembly",
    "score_predictions": "evaluation.scores.files",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'dora' has no attribute {name!r}")
    return getattr(import_module(f"dora.{_HOMES[name]}"), name)
