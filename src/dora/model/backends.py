"""The two ways to run a network's graphs: int8 ONNX, and torch."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from numpy.typing import NDArray

from dora.errors import DoraError

if TYPE_CHECKING:
    from torch import nn


class Backend(Protocol):
    def run(self, graph: str, *arrays: NDArray[Any]) -> Sequence[NDArray[Any]]: ...


class OnnxBackend:
    def __init__(self, graphs: Sequence[Path], *, threads: int) -> None:
        import onnxruntime

        self._sessions = {}
        for path in graphs:
            options = onnxruntime.SessionOptions()
            # The other graphs are too small to gain from threads.
            options.intra_op_num_threads = threads if path.stem == "encode" else 1
            # Idle threads that spin would take the core on which the service answers.
            options.add_session_config_entry("session.force_spinning_stop", "1")
            options.log_severity_level = 4
            try:
                session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
            except Exception as error:  # its errors share no narrower base
                cause = " ".join(str(error).split())[-120:]
                raise DoraError(f"{path} is damaged ({cause}); run `dora export` again") from None
            inputs = [
                (each.name, int(each.name.removeprefix("in"))) for each in session.get_inputs()
            ]
            self._sessions[path.stem] = session, inputs, [o.name for o in session.get_outputs()]

    def run(self, graph: str, *arrays: NDArray[Any]) -> Sequence[NDArray[Any]]:
        if graph not in self._sessions:
            raise DoraError(f"the checkpoint lacks {graph}.onnx; run `dora export` again")
        session, inputs, outputs = self._sessions[graph]
        return session.run(outputs, {name: arrays[at] for name, at in inputs})


class TorchBackend:
    """Runs on whichever device holds the network."""

    def __init__(self, network: "nn.Module") -> None:
        self.network = network

    def run(self, graph: str, *arrays: NDArray[Any]) -> Sequence[NDArray[Any]]:
        import torch

        device = next(self.network.parameters()).device
        with torch.no_grad():
            outputs = getattr(self.network, graph)(
                *(torch.tensor(a, device=device) for a in arrays)
            )
        return [output.float().cpu().numpy() for output in outputs]
