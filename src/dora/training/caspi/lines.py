"""CASPI's files: one JSON object a line, each with the version of its format."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec

from dora.errors import DoraError
from dora.model.checkpoint import write_atomically

FORMAT_VERSION = 1


class Line(msgspec.Struct, frozen=True, kw_only=True):
    format_version: int = FORMAT_VERSION


Kind = TypeVar("Kind", bound=Line)


def read_lines(path: Path, kind: type[Kind], *, mend: str) -> list[Kind]:
    try:
        texts = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
    except OSError as error:
        raise DoraError(f"cannot read {path}: {error.strerror}; {mend}") from None
    lines = []
    for number, text in enumerate(texts, 1):
        if not text.strip():
            continue
        try:
            if (version := msgspec.json.decode(text, type=Line).format_version) > FORMAT_VERSION:
                raise DoraError(f"{path} is of a newer format ({version}); upgrade DORA")
            lines.append(msgspec.json.decode(text, type=kind))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise DoraError(f"{path}, line {number}: {error}; {mend}") from None
    return lines


def write_lines(path: Path, lines: Iterable[Line]) -> None:
    write_atomically(path, msgspec.json.Encoder().encode_lines(lines))
