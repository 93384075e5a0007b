import os
import subprocess
import sys

import pytest

SHOW = (
    "import dora, os, sys; print(os.environ['ORT_DISABLE_TELEMETRY'], 'onnxruntime' in sys.modules)"
)


@pytest.mark.parametrize(("given", "expected"), [({}, "1"), ({"ORT_DISABLE_TELEMETRY": "0"}, "0")])
def test_telemetry_is_off_before_the_runtime_loads_unless_the_operator_wants_it(given, expected):
    env = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"} | given
    shown = subprocess.check_output([sys.executable, "-c", SHOW], env=env, text=True)
    assert shown.split() == [expected, "False"]
