"""The frozen tracker and generator. Each context is read once, and can be kept in a file."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from torch import nn

from dora.dialogue.model import Context, Model, Tracked
from dora.errors import DoraError
from dora.model.checkpoint import write_atomically

FORMAT_VERSION = 1

_ARRAY = 1  # the MessagePack extension's code


class Frozen:
    def __init__(self, model: Model, *, identity: str, folder: Path | None = None) -> None:
        """It serves every checkpoint that has that `identity`, and so does its file."""
        self.identity = identity
        self.respond = model.respond
        self._model = model
        self._file = folder / f"tracker-{FORMAT_VERSION}-{identity}.msgpack" if folder else None
        self._known = _read(self._file) if self._file else {}
        self._stored = len(self._known)

    def track(self, contexts: Sequence[Context]) -> Sequence[Tracked]:
        keys = [hashlib.blake2b(repr(c).encode(), digest_size=16).digest() for c in contexts]
        if new := {key: c for key, c in zip(keys, contexts, strict=True) if key not in self._known}:
            self._known |= zip(new, self._model.track(list(new.values())), strict=True)
        return [self._known[key] for key in keys]

    def save(self) -> None:
        if self._file is None or len(self._known) == self._stored:
            return
        try:
            write_atomically(self._file, msgspec.msgpack.encode(self._known, enc_hook=_pack))
        except OSError as error:
            raise DoraError(
                f"cannot write {self._file}: {error.strerror}; change --cache"
            ) from None
        self._stored = len(self._known)


class WithPolicy:
    """The frozen parts around a model's policy."""

    def __init__(self, frozen: Frozen, model: Model) -> None:
        self.track, self.decide, self.respond = frozen.track, model.decide, frozen.respond


def frozen_identity(network: nn.Module, policy: nn.Module) -> str:
    """A hash of the weights that are not the policy's."""
    moving = set(policy.parameters())
    total = hashlib.sha256()
    for weight in network.parameters():
        if weight not in moving:
            total.update(weight.detach().cpu().contiguous().numpy().data)
    return total.hexdigest()[:16]


def _read(file: Path) -> dict[bytes, Tracked]:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            return {}
        decoder = msgspec.msgpack.Decoder(dict[bytes, Tracked], ext_hook=_unpack)
        return decoder.decode(file.read_bytes())
    except OSError as error:
        raise DoraError(f"cannot use {file.parent}: {error.strerror}; change --cache") from None
    except (msgspec.DecodeError, ValueError):
        raise DoraError(f"the cache {file} is damaged; delete it") from None


def _pack(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    parts = (value.shape, value.astype("<f4").tobytes())
    return msgspec.msgpack.Ext(_ARRAY, msgspec.msgpack.encode(parts))


def _unpack(code: int, data: memoryview) -> Any:
    shape, content = msgspec.msgpack.decode(data)
    return np.frombuffer(content, "<f4").reshape(shape)
