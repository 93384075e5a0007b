"""The check for the optional libraries that training and the torch back end need."""

from importlib.util import find_spec

from dora.errors import DoraError

_TRAIN = ("torch", "transformers", "accelerate", "safetensors", "onnx")
INSTALL_HINT = "install it with `pip install '.[train]'` in a checkout of DORA"


def has_train() -> bool:
    return all(find_spec(library) for library in _TRAIN)


def require_train(purpose: str) -> None:
    if not has_train():
        raise DoraError(f"{purpose} needs the extra `train` of dora-dialogue; {INSTALL_HINT}")
