"""A checkpoint's folder: a config, a tokenizer, and weights as safetensors, ONNX or both."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

import msgspec
from tokenizers import Tokenizer

from dora.errors import DoraError
from dora.model.config import FORMAT_VERSION, Config

SHIPPED = Path(__file__).parent / "shipped"
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "weights.safetensors"


class _Version(msgspec.Struct):
    format_version: int


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    config: Config
    tokenizer: Tokenizer

    @property
    def weights(self) -> Path:
        return self.path / WEIGHTS

    @property
    def graphs(self) -> list[Path]:
        return sorted(self.path.glob("*.onnx"))


def read_checkpoint(path: Path | str | None = None) -> Checkpoint:
    """Open a folder, or the shipped checkpoint if there is no path or it is `shipped`."""
    folder = Path(path or SHIPPED)
    if str(path) == "shipped" and not folder.exists():
        folder = SHIPPED
    try:
        text = (folder / CONFIG).read_bytes()
        version = msgspec.json.decode(text, type=_Version).format_version
        if version > FORMAT_VERSION:
            raise DoraError(f"{folder} is a checkpoint of a newer format ({version}); upgrade DORA")
        config = msgspec.json.decode(text, type=Config)
        tokenizer = Tokenizer.from_buffer((folder / TOKENIZER).read_bytes())
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise DoraError(
            f"{folder} is not a DORA checkpoint ({error}); give the --out folder of `dora train`"
        ) from None
    tokenizer.encode_special_tokens = True  # a user's "[SEP]" is text
    return Checkpoint(folder, config, tokenizer)


def write_config(folder: Path, config: Config) -> None:
    write_atomically(folder / CONFIG, msgspec.json.format(msgspec.json.encode(config), indent=1))


def write_atomically(path: Path, content: bytes) -> None:
    """A reader, or a kill, finds the old file or the new one, and never half of either."""
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("wb") as file:
        file.write(content)
        os.fsync(file.fileno())
    partial.replace(path)


def digest(files: list[Path]) -> str:
    total = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            total.update(hashlib.file_digest(file, "sha256").digest())
    return total.hexdigest()
