"""Says why a GPU goes unused, since torch falls back on the CPU without an error."""

import os
from pathlib import Path

import torch

DEVICES = Path("/dev")
_DRIVERS = {"12": 525, "13": 580}  # the oldest for each major version of CUDA


def unused_gpu() -> str | None:
    """A warning, if this machine has an NVIDIA GPU that torch cannot use and nobody has hidden."""
    hidden = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    if hidden or torch.cuda.is_available() or not any(DEVICES.glob("nvidia[0-9]*")):
        return None
    if (cuda := torch.version.cuda) is None:
        cause = "this torch was built without CUDA; install one that has it"
    else:
        driver = _DRIVERS.get(cuda.partition(".")[0])
        needed = f"driver {driver} or later" if driver else "a driver that supports it"
        cause = f"this torch has CUDA {cuda}, which needs {needed}; check `nvidia-smi`"
    return f"warning: there is an NVIDIA GPU, but training cannot use it: {cause}"
